"""The standard streams, the exit status, and a line that shows long work going on.

A result that cannot be written is an error, never a cut file.
"""

import errno
import io
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from ..asp.watchdog import LIMIT_REACHED
from ..errors import CenteringError, LimitError, WriteError
from ..files import unwritable

MISSED = 1
BAD_INPUT = 2
NOT_WRITTEN = 4

QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.2
_BAR = 12


def exit_status(*errors: CenteringError) -> int:
    if any(isinstance(error, WriteError) for error in errors):
        return NOT_WRITTEN
    return LIMIT_REACHED if all(isinstance(error, LimitError) for error in errors) else BAD_INPUT


class _Stream(io.TextIOWrapper):
    """Writes at once and in full, which Python's own does not when it is unbuffered. It fails at most once."""

    def __init__(self, descriptor: int) -> None:
        super().__init__(open(descriptor, "wb", closefd=False), "utf-8", "backslashreplace")  # noqa: SIM115

    def write(self, text: str) -> int:
        try:
            super().write(text)
            self.flush()
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            self.fail(error)
        return len(text)

    def fail(self, error: OSError) -> None:
        """A message that cannot be shown must not cost the result."""


class _Results(_Stream):
    def fail(self, error: OSError) -> None:
        # click ends quietly where the reader of a pipe has had enough. Windows calls that EINVAL.
        if error.errno == errno.EPIPE or (error.errno == errno.EINVAL and sys.platform == "win32"):
            raise OSError(errno.EPIPE, os.strerror(errno.EPIPE)) from None
        raise unwritable("<stdout>", error) from None


def take_over() -> None:
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    sys.stdout, sys.stderr = _reopened(sys.stdout, _Results), _reopened(sys.stderr, _Stream)


def shows_colour() -> bool:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()
    return True


def _reopened(stream: TextIO | None, kind: type[_Stream]) -> TextIO:
    if stream is None:  # it was closed from the start, so it gets a stand-in to which nothing can be written
        return kind(os.open(os.devnull, os.O_RDONLY))
    with suppress(io.UnsupportedOperation):
        return kind(stream.fileno())
    return stream


class ProgressLine:
    """Call it with what is done and the total, if they are known. It shows nothing for quick work, or in a pipe.

    A thread draws it, because one grounding or search can take many seconds and reports nothing meanwhile.
    """

    def __init__(self) -> None:
        self._steps, self._drawn = (0, 0), 0
        self._lock, self._over = threading.Lock(), threading.Event()

    def __call__(self, done: int, total: int) -> None:
        self._steps = done, total

    def __enter__(self) -> "ProgressLine":
        if sys.stderr.isatty():
            threading.Thread(target=self._keep_drawing, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        with self.hidden():
            self._over.set()

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """Leaves the terminal to other output."""
        with self._lock:
            if self._drawn:
                self._draw("")
            yield

    def _keep_drawing(self) -> None:
        started, pause = time.monotonic(), QUIET_SECONDS
        while not self._over.wait(pause):
            done, total = self._steps
            bar = f"[{'#' * (_BAR * done // total):-<{_BAR}}] {done}/{total}" if total > 1 else "Working"
            with self._lock:
                if not self._over.is_set():
                    self._draw(f"{bar} {time.monotonic() - started:.0f} s")
            pause = _REDRAW_SECONDS

    def _draw(self, text: str) -> None:
        # Past the stream's buffer: a worker that was forked while this thread held its lock would wait for ever.
        with suppress(OSError):
            os.write(sys.stderr.fileno(), f"{text:{self._drawn}}\r".encode())
        self._drawn = len(text)
