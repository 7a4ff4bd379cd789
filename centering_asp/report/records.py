"""Results as CSV."""

from collections.abc import Iterable, Iterator, Sequence

from ..results import Analysis, Candidate, Comparison, Explanation, Explanations, QueryResult, Readings, Utterance
from . import words
from .spreadsheet import csv_row

_CENTERS = ("cb", "cp", "cf", "transition", "cheap", "ambiguous", "violations", "status")
_CANDIDATE = ("label", "text", "referents", *_CENTERS, "reason", "shown", "gloss", "translation")


def analyses(results: Iterable[Analysis]) -> Iterator[str]:
    """A row for each utterance, or for each candidate where they were asked for."""
    yield csv_row(["document", "theory", *_CANDIDATE])
    for result in results:
        for utterance in result.utterances:
            for candidate in utterance.candidates or [utterance]:
                yield csv_row([result.id, result.theory, *_cells(candidate, utterance)])


def explanations(results: Iterable[Explanation | Explanations]) -> Iterator[str]:
    """A row for each reason: for the reading, and then against each other candidate."""
    yield csv_row(["document", "theory", "label", "referents", "status", "topic", "reason", "file", "line"])
    for result in results:
        for one in result.explanations if isinstance(result, Explanations) else [result]:
            others = (c for c in one.utterance.candidates or () if c.reasons)
            for candidate, reasons in [(one.utterance, one.reasons), *((c, c.reasons) for c in others)]:
                about = [result.id, result.theory, candidate.label, words.assignment(candidate), candidate.status]
                yield from (csv_row([*about, r.topic, r.text, r.file, r.line]) for r in reasons)


def readings(results: Iterable[Readings]) -> Iterator[str]:
    """A row for each utterance of each reading listed."""
    yield csv_row(["document", "theory", "reading", "readings", "preferred", *_CANDIDATE])
    for result in results:
        for number, reading in enumerate(result.readings, 1):
            about = [result.id, result.theory, number, result.count, reading.preferred]
            yield from (csv_row([*about, *_cells(utterance, utterance)]) for utterance in reading.utterances)


def answers(results: Sequence[QueryResult]) -> Iterator[str]:
    """A row for each answer. A variable has a capital, so its column cannot clash with ours."""
    variables = results[0].variables if results else ()
    yield csv_row(["document", "theory", *variables, "holds", "count", "readings", "labels", "text", "file", "sent_id"])
    for result in results:
        for answer in result.answers:
            values = (value for _, value in answer.bindings)
            shares = [answer.holds, answer.count, None if result.truncated else result.readings]
            excerpts = [tuple(u.label for u in answer.utterances), " | ".join(u.text for u in answer.utterances)]
            origin = [result.file, tuple(u.sent_id for u in answer.utterances)]
            yield csv_row([result.id, result.theory, *values, *shares, *excerpts, *origin])


def _cells(candidate: Candidate, utterance: Utterance) -> list[object]:
    opened = (f"{m.text or words.ZERO} = {m.entity or words.UNRESOLVED}" for m in candidate.mentions if m.open)
    about = [candidate.label, candidate.text, ", ".join(opened)]
    reason = " ".join(reason.text for reason in candidate.reasons)
    centers = [getattr(candidate, name) for name in _CENTERS]
    return [*about, *centers, reason, ", ".join(candidate.shown), utterance.gloss, utterance.translation]


def comparisons(results: Sequence[Comparison]) -> Iterator[str]:
    names = [column.name for result in results[:1] for column in result.columns]
    yield csv_row(["document", "label", "item", "mention", "answer", "differs", *names])
    for result in results:
        for row in result.rows:
            values = (" | ".join(value or "" for value in units) for units in row.values)
            yield csv_row([result.id, row.label, row.item, row.mention, row.answer, row.differs, *values])
