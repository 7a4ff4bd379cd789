"""The standard streams, and the exit status. A result that cannot be written is an error, never a cut file."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO

from ..asp.watchdog import LIMIT_REACHED
from ..errors import CenteringError, LimitError, WriteError
from ..files import unwritable

BAD_INPUT = 2
NOT_WRITTEN = 4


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
        # click ends quietly where the reader of a pipe has had enough.
        raise error if error.errno == errno.EPIPE else unwritable("<stdout>", error) from None


def take_over() -> None:
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    sys.stdout, sys.stderr = _reopened(sys.stdout, _Results), _reopened(sys.stderr, _Stream)


def _reopened(stream: TextIO | None, kind: type[_Stream]) -> TextIO:
    if stream is None:  # it was closed from the start, so it gets a stand-in to which nothing can be written
        return kind(os.open(os.devnull, os.O_RDONLY))
    with suppress(io.UnsupportedOperation):
        return kind(stream.fileno())
    return stream
