"""Errors and warnings, each with the place that causes it and what to do about it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

# What stands for the file in messages about a query.
QUERY = "<query>"
_EXCERPT_WIDTH = 72
_TOKEN = re.compile(r'"[^"]*"|[#@]?\w+|.?')


@dataclass(frozen=True, slots=True)
class Place:
    """A stretch of a line. Lines and columns count from 1; 0 means unknown.

    Without a `length`, it is the word that starts at the column.
    """

    file: str
    line: int = 0
    column: int = 0
    text: str = ""
    length: int = 0

    @property
    def end(self) -> int:
        """The column after it."""
        word = _TOKEN.match(self.text, self.column - 1) if self.column else None
        return self.column + (self.length or len(word[0]) or 1) if word else 0

    def __str__(self) -> str:
        return ":".join([self.file, *(str(number) for number in (self.line, self.column) if number)])


@dataclass(frozen=True, slots=True)
class Notice:
    """Something to tell the user about their input. `code` names the check in lint/ that found it."""

    message: str
    place: Place | None = None
    hint: str = ""
    code: str = ""

    @property
    def is_about_query(self) -> bool:
        return self.place is not None and self.place.file == QUERY

    def describe(self, severity: str) -> str:
        """The notice as compilers print theirs: place, message, the line and a caret."""
        lines = [f"{self.place}: {severity}: {self.message}" if self.place else f"{severity}: {self.message}"]
        if self.place and self.place.text.strip():
            lines += [f"    {line}" for line in _excerpt(self.place)]
        lines += [f"  {line}" for line in self.hint.splitlines()]
        return "\n".join(lines)

    def __str__(self) -> str:
        return self.describe("warning")


class CenteringError(Exception):
    """The root of every error that this package raises on purpose. `further` has the same file's later mistakes."""

    further: "tuple[CenteringError, ...]" = ()

    def __init__(self, message: str, place: Place | None = None, hint: str = "") -> None:
        super().__init__(message, place, hint)
        self.message, self.place, self.hint = message, place, hint

    def __str__(self) -> str:
        return "\n".join([Notice(self.message, self.place, self.hint).describe("error"), *map(str, self.further)])


class InputError(CenteringError):
    """A mistake in a discourse, a rule file, a query or an option."""


class LimitError(CenteringError):
    """The input or the search is larger than a stated limit."""


class WriteError(InputError):
    """A result could not be written."""


def missing_extra(purpose: str, extra: str) -> InputError:
    hint = f"In the project's folder, run: pip install '.[{extra}]'"
    return InputError(f"{purpose} needs the extra '{extra}', which is not installed", hint=hint)


def suggest(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """A hint that names the choice nearest to a misspelt word."""
    import difflib

    for nearest in difflib.get_close_matches(word, sorted(choices), n=1):
        quoted = nearest if nearest.startswith('"') else f"'{nearest}'"
        return f"Did you mean {quoted}? {otherwise}".strip()
    return otherwise


def _excerpt(place: Place) -> list[str]:
    from wcwidth import width

    text = "".join(character if character.isprintable() else " " for character in place.text)
    start = max(0, min(place.column - _EXCERPT_WIDTH // 2, len(text) - _EXCERPT_WIDTH))
    end = start + _EXCERPT_WIDTH
    lead = "..." if start else ""
    shown = f"{lead}{text[start:end]}{'...' if end < len(text) else ''}".rstrip()
    return [shown, " " * width(lead + text[start : place.column - 1]) + "^"] if place.column else [shown]
