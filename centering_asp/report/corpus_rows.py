"""The results of `evaluate` and `stats` as CSV."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields

from ..studies.tallies import DocumentCounts, DocumentTally, Evaluation, Miss, PronounRecord, Statistics, Tally
from .data import fields_of
from .spreadsheet import csv_row

_TOTALS = ("utterances", "mentions", "cheap", "expensive", "rule1_applies", "rule1_holds", "mean_tested")


def document_names(documents: Sequence[DocumentTally | DocumentCounts]) -> list[str]:
    """Each one's ID, after its file if another has the same ID."""
    uses = Counter(d.document for d in documents)
    return [d.document if uses[d.document] == 1 else f"{d.file}:{d.document}" for d in documents]


def pronouns(result: Evaluation) -> Iterator[str]:
    yield csv_row(field.name for field in fields(PronounRecord))
    yield from (csv_row(fields_of(record).values()) for record in result.per_pronoun)


def misses(result: Evaluation) -> Iterator[str]:
    yield csv_row(["theory", *(field.name for field in fields(Miss))])
    yield from (csv_row([r.theory, *fields_of(miss).values()]) for r in result.results for miss in r.errors)


def evaluation(result: Evaluation) -> Iterator[str]:
    yield csv_row(["theory", "by", "value", "pronouns", "correct", "accuracy"])
    for r in result.results:
        strict = Tally(r.pronouns, r.strict_correct, r.strict_accuracy)
        groups = {"ties": {"broken": r, "as errors": strict}, "pronoun": r.by_pronoun, "genre": r.by_genre}
        for by, tallies in groups.items():
            yield from (_tally(r.theory, by, value, tally) for value, tally in tallies.items())
    for r in result.results:
        yield from (_tally(r.theory, "path", tally.path, tally) for tally in r.by_path)
        for name, tally in zip(document_names(r.by_document), r.by_document, strict=True):
            yield _tally(r.theory, "document", name, tally)


def _tally(theory: str, by: str, value: str, tally: Tally) -> str:
    return csv_row([theory, by, value, tally.pronouns, tally.correct, tally.accuracy])


def statistics(result: Statistics) -> Iterator[str]:
    yield csv_row(["theory", "table", "row", "column", "value"])
    for r in result.results:
        yield from (csv_row([r.theory, "totals", name, None, getattr(r, name)]) for name in _TOTALS)
        yield from (csv_row([r.theory, "transitions", name, None, count]) for name, count in r.transitions.items())
        for table, counts in (("pairs", r.pairs), ("cb_forms", r.cb_forms)):
            for row, cells in counts.items():
                yield from _cells(r.theory, table, row, cells)
    for r in result.results:
        documents = zip(document_names(r.by_document), r.by_document, strict=True)
        for kind, parts in (("path", [(p.path, p) for p in r.by_path]), ("document", list(documents))):
            for row, part in parts:
                yield from _cells(r.theory, f"{kind}_totals", row, {name: getattr(part, name) for name in _TOTALS})
                yield from _cells(r.theory, f"{kind}_transitions", row, part.transitions)


def _cells(theory: str, table: str, row: str, cells: Mapping[str, object]) -> Iterator[str]:
    return (csv_row([theory, table, row, column, value]) for column, value in cells.items())
