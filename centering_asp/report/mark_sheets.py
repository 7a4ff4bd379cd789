"""What `check` finds, for a terminal and as CSV."""

from collections.abc import Iterator, Sequence

from ..errors import CenteringError
from ..marking.marks import Mark, Miss
from ..results import Reason
from . import words
from .screen import Screen
from .spreadsheet import csv_row


def text(marks: Sequence[Mark], screen: Screen) -> Iterator[str]:
    """The misses come first, so that the table is what stays in view."""
    for mark in marks:
        if mark.misses:
            yield from screen.heading(f"{mark.file} ({mark.theory})")
            yield from screen.outline(_outline(mark))
            yield ""
    rows = [[mark.file, mark.theory, str(mark.passed), str(mark.failed), _verdict(mark, screen)] for mark in marks]
    yield from screen.table(["File", "Theory", "Passed", "Failed", "Result"], rows)


def csv(marks: Sequence[Mark]) -> Iterator[str]:
    yield csv_row(["file", "theory", "passed", "failed", "misses", "error"])
    for mark in marks:
        misses = " | ".join(
            " ".join([_difference(miss, mark), *(reason.text for reason in miss.reasons)]) for miss in mark.misses
        )
        yield csv_row([mark.file, mark.theory, mark.passed, mark.failed, misses, mark.error and _briefly(mark.error)])


def _outline(mark: Mark) -> Iterator[tuple[int, str]]:
    """A lost candidate often lies behind several misses of an utterance, and is given under the first."""
    said = set[tuple[str, str, Reason]]()
    for miss in mark.misses:
        yield 0, _difference(miss, mark)
        for reason in [r for r in miss.reasons if (miss.document, miss.label, r) not in said] or miss.reasons:
            said.add((miss.document, miss.label, reason))
            yield 1, f"{reason.text} ({words.source(reason)})" if reason.file else reason.text


def _difference(miss: Miss, mark: Mark) -> str:
    where = f"{miss.document} " * any(other.document != miss.document for other in mark.misses)
    subject = f"“{miss.mention}”" if miss.mention else miss.item
    expected = "no answer" if miss.expected is None else f"expected {miss.expected}"
    found = "" if miss.found is None else f", found {miss.found}"
    return f"{where}({miss.label}) {subject}{f', line {miss.line}' * bool(miss.line)}: {expected}{found}."


def _verdict(mark: Mark, screen: Screen) -> str:
    if mark.error:
        return screen.style("not marked", "yellow")
    return screen.style("missed", "red") if mark.failed else screen.style("ok", "green")


def _briefly(error: CenteringError) -> str:
    return f"{error.place}: {error.message}" if error.place else error.message
