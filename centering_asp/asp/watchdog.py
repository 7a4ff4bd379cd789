"""Ends the process on Ctrl-C or SIGTERM, when grounding overruns, or when a worker has lost its parent.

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
from typing import TYPE_CHECKING, NoReturn

from ..errors import LimitError

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

LIMIT_REACHED = 3
_ENDING = (signal.SIGINT, signal.SIGTERM)
_SIGNALLED = 128  # plus the signal's number, as in a shell
_POLL_SECONDS = 0.1

_deadlines: dict[int, tuple[float, Callable[[], LimitError]]] = {}

# Ending at once skips atexit, so what must be tidied up is listed here.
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
    # Ending at once leaves a process pool's semaphores to Python's tracker, which frees them but would complain.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    receiver, sender = socket.socketpair()
    sender.setblocking(False)
    receiver.settimeout(_POLL_SECONDS)
    for ending in _ENDING:
        signal.signal(ending, lambda number, _: _end(_SIGNALLED + number))
    signal.set_wakeup_fd(sender.detach(), warn_on_full_buffer=False)
    parent = multiprocessing.parent_process() if (multiprocessing := sys.modules.get("multiprocessing")) else None
    threading.Thread(target=_watch, args=(receiver, report, parent), daemon=True).start()


def _watch(signals: socket.socket, report: Callable[[LimitError], None], parent: "BaseProcess | None") -> None:
    while True:
        with suppress(TimeoutError):
            for number in set(signals.recv(16)).intersection(_ENDING):
                _end(_SIGNALLED + number)
        if parent and not parent.is_alive():
            _end(_SIGNALLED + signal.SIGTERM)
        for deadline, overrun in list(_deadlines.values()):
            if time.monotonic() > deadline:
                report(overrun())
                _end(LIMIT_REACHED)


def _end(status: int) -> NoReturn:
    # There are no workers if the module is not there, or is still being imported.
    for worker in getattr(sys.modules.get("multiprocessing"), "active_children", list)():
        worker.kill()
    for tidy in before_ending:
        tidy()
    os._exit(status)
