"""Ends the process on Ctrl-C or SIGTERM, or when grounding overruns.

clingo cannot be interrupted while it grounds, and Python runs no signal handler until it returns. So a
thread watches from the side. The command line and worker processes start it; the library never does.
"""

import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

from ..errors import LimitError

LIMIT_REACHED = 3
_ENDING = (signal.SIGINT, signal.SIGTERM)
_SIGNALLED = 128  # plus the signal's number, as in a shell
_POLL_SECONDS = 0.1

_deadlines: dict[int, tuple[float, Callable[[], LimitError]]] = {}

# Ending at once skips atexit, so what must be tidied up is listed here. The last is done first.
before_ending: list[Callable[[], None]] = []


@contextmanager
def uninterruptible(seconds: float, overrun: Callable[[], LimitError]) -> Iterator[None]:
    _deadlines[threading.get_ident()] = (time.monotonic() + seconds, overrun)
    try:
        yield
    finally:
        del _deadlines[threading.get_ident()]


def _print(error: LimitError) -> None:
    print(error, file=sys.stderr, flush=True)


def start(report: Callable[[LimitError], None] = _print) -> None:
    """Watch until the process ends. Call this from the main thread."""
    receiver, sender = socket.socketpair()
    sender.setblocking(False)
    receiver.settimeout(_POLL_SECONDS)
    for ending in _ENDING:
        signal.signal(ending, lambda number, _: _end(_SIGNALLED + number))
    signal.set_wakeup_fd(sender.detach(), warn_on_full_buffer=False)
    threading.Thread(target=_watch, args=(receiver, report), daemon=True).start()


def _watch(signals: socket.socket, report: Callable[[LimitError], None]) -> None:
    while True:
        with suppress(TimeoutError):
            for number in set(signals.recv(16)).intersection(_ENDING):
                _end(_SIGNALLED + number)
        for deadline, overrun in list(_deadlines.values()):
            if time.monotonic() > deadline:
                report(overrun())
                _end(LIMIT_REACHED)


def _end(status: int) -> NoReturn:
    for tidy in before_ending[::-1]:
        tidy()
    os._exit(status)
