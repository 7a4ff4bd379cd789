"""What `check` finds."""

from collections.abc import Iterator, Sequence

from ...errors import CenteringError
from ...marking.marks import Mark, Miss
from ...results import Reason
from .. import words
from ..blocks import Blocks, Heading, Item, Items, Span, Table
from ..data import csv_row


def marks(results: Sequence[Mark]) -> Blocks:
    """The misses come first, so that the table is what stays in view."""
    for mark in results:
        if mark.misses:
            yield Heading(f"{mark.file} ({mark.theory})")
            yield Items(list(_misses(mark)))
    yield Table(
        ["File", "Theory", "Passed", "Failed", "Result"],
        [[mark.file, mark.theory, str(mark.passed), str(mark.failed), _verdict(mark)] for mark in results],
    )


def marks_csv(results: Sequence[Mark]) -> Iterator[str]:
    yield csv_row(["file", "theory", "passed", "failed", "misses", "error"])
    for mark in results:
        misses = " | ".join(
            " ".join([_difference(miss, mark), *(reason.text for reason in miss.reasons)]) for miss in mark.misses
        )
        yield csv_row([mark.file, mark.theory, mark.passed, mark.failed, misses, mark.error and _briefly(mark.error)])


def _misses(mark: Mark) -> Iterator[Item]:
    """A lost candidate often lies behind several misses of an utterance, and is given under the first."""
    said = set[tuple[str, str, Reason]]()
    for miss in mark.misses:
        yield Item(_difference(miss, mark))
        for reason in [r for r in miss.reasons if (miss.document, miss.label, r) not in said] or miss.reasons:
            said.add((miss.document, miss.label, reason))
            yield Item(f"{reason.text} ({words.source(reason)})" if reason.file else reason.text, depth=1)


def _difference(miss: Miss, mark: Mark) -> str:
    where = f"{miss.document} " if any(other.document != miss.document for other in mark.misses) else ""
    subject = f"“{miss.mention}”" if miss.mention else miss.item
    expected = "no answer" if miss.expected is None else f"expected {miss.expected}"
    found = "" if miss.found is None else f", found {miss.found}"
    return f"{where}({miss.label}) {subject}{f', line {miss.line}' if miss.line else ''}: {expected}{found}."


def _verdict(mark: Mark) -> Span:
    if mark.error:
        return Span("not marked", "doubtful")
    return Span("missed", "bad") if mark.failed else Span("ok", "good")


def _briefly(error: CenteringError) -> str:
    return f"{error.place}: {error.message}" if error.place else error.message
