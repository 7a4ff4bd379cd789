"""Runs what is typed into the page in another process, which can be limited and ended."""

import multiprocessing
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from ..asp import watchdog
from ..errors import CenteringError, LimitError

T = TypeVar("T")
MEMORY_BYTES = 2 * 2**30
_SECONDS = 20.0
# A job that nobody waits for any more is ended after this long. A new process costs about as much.
_PATIENCE_SECONDS = 1.0
# A process's first job also pays for starting it. Were that ended too, steady typing would never get an answer.
_FIRST_PATIENCE_SECONDS = 5.0
_POLL_SECONDS = 0.02


class Worker:
    """One job at a time. After a job that had to be ended, the next gets a new process."""

    def __init__(self, memory_bytes: int | None = MEMORY_BYTES, seconds: float = _SECONDS) -> None:
        self._memory_bytes, self._seconds = memory_bytes, seconds
        self._lock = threading.Lock()
        self._running: tuple[BaseProcess, Connection] | None = None

    def run(
        self, function: Callable[..., T], *arguments: object, unwanted: Callable[[], bool] = lambda: False
    ) -> T | CenteringError:
        with self._lock:
            if unwanted():
                return LimitError("nobody waits for this any more")
            patience = _PATIENCE_SECONDS if self._running else _FIRST_PATIENCE_SECONDS
            connection, start = self._connect(), time.monotonic()
            try:
                connection.send((function, arguments))
                while not connection.poll(_POLL_SECONDS):
                    if time.monotonic() - start > (patience if unwanted() else self._seconds):
                        self.stop()
                        return LimitError(f"this took longer than the limit of {self._seconds:g} s")
                result: T | CenteringError = connection.recv()
            except (EOFError, OSError):
                result = LimitError("the rules needed more memory than the workbench allows, or clingo failed on them")
            if isinstance(result, LimitError):
                self.stop()
            return result

    def _connect(self) -> Connection:
        if self._running is None or not self._running[0].is_alive():
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs, self._memory_bytes), daemon=True)
            process.start()
            theirs.close()
            self._running = process, ours
        return self._running[1]

    def stop(self) -> None:
        if self._running:
            (process, connection), self._running = self._running, None
            process.kill()
            process.join()
            connection.close()


def _serve(connection: Connection, memory_bytes: int | None) -> None:
    if memory_bytes and sys.platform == "linux":
        import resource

        with suppress(ValueError):  # a lower limit is already in force
            resource.setrlimit(resource.RLIMIT_AS, (memory_bytes, memory_bytes))
    watchdog.start(report=connection.send)
    with suppress(EOFError, OSError):
        while True:
            function, arguments = connection.recv()
            connection.send(_attempt(function, arguments))


def _attempt(function: Callable[..., Any], arguments: tuple[object, ...]) -> object:
    try:
        return function(*arguments)
    except CenteringError as error:
        return error
    except MemoryError:
        return LimitError("the rules needed more memory than the workbench allows")
