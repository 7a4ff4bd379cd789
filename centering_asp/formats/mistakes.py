"""Collects a file's mistakes, so that one run reports them all."""

from types import TracebackType

from .. import limits
from ..errors import CenteringError, InputError, LimitError


class Mistakes:
    """On leaving its block, raises the first mistake with the others as its `further`."""

    def __init__(self) -> None:
        self._found: list[CenteringError] = []

    def add(self, mistake: InputError) -> None:
        if len(self._found) >= limits.MISTAKES:
            message = f"more than {limits.MISTAKES} mistakes; the file was not read from here on"
            raise LimitError(message, mistake.place, "Mend those above, and try again.")
        self._found.append(mistake)

    def __enter__(self) -> "Mistakes":
        return self

    def __exit__(self, kind: object, stop: BaseException | None, traceback: TracebackType | None) -> None:
        if self._found and isinstance(stop, CenteringError | None):
            first, *further = self._found
            first.further = (*further, stop) if stop else tuple(further)
            raise first from None
