"""What `check` finds. The fields are the JSON's."""

from dataclasses import dataclass

from ..errors import CenteringError, Notice
from ..results import Reason


@dataclass(frozen=True, slots=True)
class Miss:
    """A value on which a file and a theory differ. `item` is a key of @expect, or "referent" for a `mention`'s ?NAME.

    Values are written as in @expect. `expected` is None if the file gives no answer, and `found` if the theory has
    no such utterance.
    """

    document: str
    label: str
    item: str
    mention: str | None
    expected: str | None
    found: str | None
    line: int | None
    reasons: tuple[Reason, ...]


@dataclass(frozen=True, slots=True)
class Mark:
    """One file under one theory. `passed` and `failed` count values; with an `error`, none was compared."""

    file: str
    theory: str
    passed: int = 0
    failed: int = 0
    misses: tuple[Miss, ...] = ()
    error: CenteringError | None = None
    warnings: tuple[Notice, ...] = ()


@dataclass(frozen=True, slots=True)
class Marking:
    """`warnings` name the files that were not marked, or that answer less than others."""

    results: tuple[Mark, ...]
    warnings: tuple[Notice, ...]
