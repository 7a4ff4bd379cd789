"""Errors and warnings as the page words them. Its reader has no command line."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ..errors import CenteringError, Notice

_RESTORE = "To start from today's file, choose File, Restore this rule file. Yours is then under Earlier work."
# What the page has in place of a command or an option.
_COUNTERPARTS = {
    r"(Rename your file, run `centering rules edit|`centering rules diff) .*": _RESTORE,
    r"use `centering rules edit`": "pick its file above the rules, and edit it",
    r"To run the edited copy in its place, use --edits .*": "Make your changes in the bundled file, and delete this.",
    r"To write it in the DSL, run: .*": "Save it as a .conllu file, and choose File, Open.",
    r"`centering why FILE '(.*?)'`": r"Why \1, under Ask,",
    r"`centering why`": "Why, under Ask,",
    r"^`why`": "Why",
    r"with `centering query`": "under Ask",
    r"`centering query`": "A query",
    r"Use --theory (\S+),": r"Pick the theory \1,",
    r"`centering explain .*` says why\.": "Assume it under its utterance to see why.",
    r"--assume tries any( referent)?": "You can assume any referent under its utterance",
    r"add it to a theory with --rules": "pick another theory and tick Added",
    r"Name the language with --language CODE, .*": "Name the language with a line such as @language de.",
    r"; --search global tries them all": "",
    r"--time-limit(?= came|,| so)": "the time limit",
}
_COMMAND_LINE = re.compile(
    r"(?<![^\s(`])--[a-z]{3}|`centering |\bcentering [a-z]+ (?:FILE|\S+ --)|pip install|command line"
)
_SENTENCE = re.compile(r".+?(?:(?<!\")[.?](?: +|$)|$)", re.MULTILINE)


@dataclass(frozen=True)
class Problem:
    """`file` is the name that the page knows. A `line` of 0 is none in particular."""

    severity: Literal["error", "warning"]
    message: str
    hint: str = ""
    file: str | None = None
    line: int = 0
    column: int = 0


def for_the_page(advice: str) -> str:
    """A sentence that names a command or an option names the page's counterpart instead, or else is left out."""
    if not _COMMAND_LINE.search(advice):
        return advice
    for pattern, counterpart in _COUNTERPARTS.items():
        advice = re.sub(pattern, counterpart, advice)
    kept = _SENTENCE.sub(lambda sentence: "" if _COMMAND_LINE.search(sentence[0]) else sentence[0], advice)
    return "\n".join(dict.fromkeys(filter(None, map(str.strip, kept.splitlines()))))


def as_problem(found: Notice | CenteringError) -> Problem:
    severity: Literal["error", "warning"] = "warning" if isinstance(found, Notice) else "error"
    hint = for_the_page(found.hint)
    if (place := found.place) is None:
        return Problem(severity, found.message, hint)
    return Problem(severity, found.message, hint, Path(place.file).as_posix(), place.line, place.column)


def as_problems(error: CenteringError) -> tuple[Problem, ...]:
    return tuple(map(as_problem, (error, *error.further)))
