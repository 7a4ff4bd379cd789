"""What `check` finds."""

from collections.abc import Callable, Iterator, Sequence

from ...errors import CenteringError
from ...marking.marks import Mark, Miss
from ...results import Reason
from .. import words
from ..blocks import Blocks, Heading, Item, Items, Paragraph, Span, Table
from ..data import csv_row


def marks(results: Sequence[Mark]) -> Blocks:
    """The misses come first, so that the table is what stays in view."""
    for mark in results:
        if mark.misses:
            yield Heading(f"{mark.file} ({mark.theory})")
            yield Items(list(_misses(mark, _difference)))
    yield Table(
        ["File", "Theory", "Passed", "Failed", "Result"],
        [[mark.file, mark.theory, str(mark.passed), str(mark.failed), _verdict(mark)] for mark in results],
    )


def feedback(results: Sequence[Mark], on_a_theory: bool) -> Blocks:
    """For the student whose table or theory these are the marks of."""
    for mark in results:
        yield Heading(f"{mark.file} ({mark.theory})")
        if mark.error:
            yield Paragraph(f"This could not be marked. {_briefly(mark.error)}. {mark.error.hint}".strip())
        else:
            yield Paragraph(f"{mark.passed} right, {mark.failed} wrong or left out.")
        if mark.misses:
            yield Items(list(_misses(mark, _to_a_theorist if on_a_theory else _to_a_student)))
        own = (notice for notice in mark.warnings if notice.place and notice.place.file in (mark.file, mark.theory))
        yield from (Paragraph(f"Note on {notice.place}: {notice.message}.", caution=True) for notice in own)


def marks_csv(results: Sequence[Mark]) -> Iterator[str]:
    yield csv_row(["file", "theory", "passed", "failed", "misses", "error"])
    for mark in results:
        misses = " | ".join(
            " ".join([_difference(miss, mark), *(reason.text for reason in miss.reasons)]) for miss in mark.misses
        )
        yield csv_row([mark.file, mark.theory, mark.passed, mark.failed, misses, mark.error and _briefly(mark.error)])


def _misses(mark: Mark, describe: Callable[[Miss, Mark], str]) -> Iterator[Item]:
    """A lost candidate often lies behind several misses of an utterance, and is given under the first."""
    said = set[tuple[str, str, Reason]]()
    for miss in mark.misses:
        yield Item(describe(miss, mark))
        for reason in [r for r in miss.reasons if (miss.document, miss.label, r) not in said] or miss.reasons:
            said.add((miss.document, miss.label, reason))
            yield Item(f"{reason.text} ({words.source(reason)})" if reason.file else reason.text, depth=1)


def _subject(miss: Miss, mark: Mark) -> str:
    where = f"{miss.document} " if any(other.document != miss.document for other in mark.misses) else ""
    subject = f"“{miss.mention}”" if miss.mention else miss.item
    return f"{where}({miss.label}) {subject}{f', line {miss.line}' if miss.line else ''}"


def _difference(miss: Miss, mark: Mark) -> str:
    expected = "no answer" if miss.expected is None else f"expected {miss.expected}"
    return f"{_subject(miss, mark)}: {expected}{'' if miss.found is None else f', found {miss.found}'}."


def _to_a_student(miss: Miss, mark: Mark) -> str:
    written = "you gave no answer" if miss.expected is None else f"you wrote {in_words(miss.expected)}"
    return f"{_subject(miss, mark)}: {written}; the theory has {in_words(miss.found)}."


def _to_a_theorist(miss: Miss, mark: Mark) -> str:
    return f"{_subject(miss, mark)}: it should be {in_words(miss.expected)}; your theory has {in_words(miss.found)}."


def in_words(values: str | None) -> str:
    return "none" if values in (None, "-") else str(values).replace(",", ", ")


def _verdict(mark: Mark) -> Span:
    if mark.error:
        return Span("not marked", "doubtful")
    return Span("missed", "bad") if mark.failed else Span("ok", "good")


def _briefly(error: CenteringError) -> str:
    return f"{error.place}: {error.message}" if error.place else error.message
