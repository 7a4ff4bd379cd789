"""Gives each job a process of its own, so that one which runs away or crashes takes no other with it."""

import multiprocessing
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Generic, TypeVar

from .. import limits
from ..asp import watchdog
from ..errors import CenteringError, LimitError

T = TypeVar("T")
_LONGEST_WAIT_SECONDS = 60


def isolated(jobs: Sequence[Callable[[], T]], at_once: int, seconds: float) -> Iterator[tuple[int, T | CenteringError]]:
    """Each job's index and outcome, as it ends."""
    running: dict[int, _Process[T]] = {}
    started = 0
    try:
        while running or started < len(jobs):
            while len(running) < at_once and started < len(jobs):
                running[started] = _Process(jobs[started], seconds)
                started += 1
            left = min(process.deadline for process in running.values()) - time.monotonic()
            wait([process.pipe for process in running.values()], min(left, _LONGEST_WAIT_SECONDS))
            for index in [index for index, process in running.items() if process.is_over()]:
                yield index, running.pop(index).outcome()
    finally:
        for process in running.values():
            process.end()


class _Process(Generic[T]):
    def __init__(self, job: Callable[[], T], seconds: float) -> None:
        self.pipe, theirs = multiprocessing.Pipe(duplex=False)
        self._process = multiprocessing.Process(target=_run, args=(job, theirs), daemon=True)
        self._process.start()
        theirs.close()
        self._seconds, self.deadline = seconds, time.monotonic() + seconds

    def is_over(self) -> bool:
        return self.pipe.poll() or time.monotonic() >= self.deadline

    def outcome(self) -> T | CenteringError:
        try:
            if not self.pipe.poll():
                message = f"marking took longer than the limit of {self._seconds:g} s in all"
                return LimitError(message, hint="--time-limit SECONDS allows more time.")
            result: T | CenteringError = self.pipe.recv()
        except (EOFError, OSError):
            hint = "The usual causes are a term that nests too deeply, and running out of memory."
            return CenteringError("clingo crashed on these rules", hint=hint)
        finally:
            self.end()
        return result

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


def _run(job: Callable[[], object], pipe: Connection) -> None:
    watchdog.before_ending.clear()  # those are the parent's to tidy
    watchdog.start(report=pipe.send)
    _limit_memory()
    try:
        outcome = job()
    except CenteringError as error:
        outcome = error
    except MemoryError:
        outcome = LimitError(f"marking needed more than the limit of {limits.SUBMISSION_BYTES:,} bytes of memory")
    except Exception as error:  # whatever a submission provokes is its own failure
        outcome = CenteringError(f"marking stopped at an unforeseen {type(error).__name__}: {error}")
    pipe.send(outcome)


def _limit_memory() -> None:
    """On top of what the process has inherited."""
    if sys.platform == "linux":
        import resource

        most = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize() + limits.SUBMISSION_BYTES
        with suppress(ValueError):  # a lower limit is already in force
            resource.setrlimit(resource.RLIMIT_AS, (most, most))
