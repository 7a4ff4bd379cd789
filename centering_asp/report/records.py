"""An analysis or a comparison as CSV."""

from collections.abc import Iterable, Iterator, Sequence

from ..results import Analysis, Candidate, Comparison
from . import words
from .spreadsheet import csv_row

_CENTERS = ("cb", "cp", "cf", "transition", "cheap", "ambiguous", "violations", "status")
_AFTER_CENTERS = ("reason", "shown", "gloss", "translation")


def analyses(results: Iterable[Analysis]) -> Iterator[str]:
    """A row for each utterance, or for each candidate where they were asked for."""
    yield csv_row(["document", "theory", "label", "text", "referents", *_CENTERS, *_AFTER_CENTERS])
    for result in results:
        for utterance in result.utterances:
            candidates: Sequence[Candidate] = utterance.candidates or [utterance]
            for candidate in candidates:
                about = [result.id, result.theory, candidate.label, candidate.text, words.assignment(candidate)]
                reason = " ".join(reason.text for reason in candidate.reasons)
                centers = [getattr(candidate, name) for name in _CENTERS]
                yield csv_row(
                    [*about, *centers, reason, ", ".join(candidate.shown), utterance.gloss, utterance.translation]
                )


def comparisons(results: Sequence[Comparison]) -> Iterator[str]:
    names = [column.name for result in results[:1] for column in result.columns]
    yield csv_row(["document", "label", "item", "mention", "answer", "differs", *names])
    for result in results:
        for row in result.rows:
            values = (" | ".join(value or "" for value in units) for units in row.values)
            yield csv_row([result.id, row.label, row.item, row.mention, row.answer, row.differs, *values])
