"""Errors and warnings as the page words them."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ..errors import CenteringError, Notice

_COMMAND_LINE_ONLY = re.compile(r"--time-limit|--limit")


@dataclass(frozen=True)
class Problem:
    """`file` is the name that the page knows. A `line` of 0 is none in particular."""

    severity: Literal["error", "warning"]
    message: str
    hint: str = ""
    file: str | None = None
    line: int = 0
    column: int = 0


def as_problem(found: Notice | CenteringError) -> Problem:
    severity: Literal["error", "warning"] = "warning" if isinstance(found, Notice) else "error"
    hint = "\n".join(line for line in found.hint.splitlines() if not _COMMAND_LINE_ONLY.search(line))
    if (place := found.place) is None:
        return Problem(severity, found.message, hint)
    return Problem(severity, found.message, hint, Path(place.file).as_posix(), place.line, place.column)


def as_problems(error: CenteringError) -> tuple[Problem, ...]:
    return tuple(map(as_problem, (error, *error.further)))
