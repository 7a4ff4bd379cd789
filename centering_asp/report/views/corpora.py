"""What `evaluate`, `stats` and `fit` find."""

import shlex
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import fields

from ...files import STANDARD_INPUT, display_name
from ...studies.fitting.findings import Fit
from ...studies.tallies import (
    Accuracy,
    Counts,
    Difference,
    DocumentCounts,
    DocumentTally,
    Evaluation,
    PathTally,
    PronounRecord,
    Statistics,
    Tally,
    TransitionCounts,
    WrongReferent,
)
from .. import words
from ..blocks import Blocks, Command, Heading, Paragraph, numbers, section
from ..data import csv_row, fields_of
from ..words import percent, span

_COMMONEST_PRONOUNS = 12
_MOST_PARTS = 40
_TOTALS = ("utterances", "mentions", "cheap", "expensive", "rule1_applies", "rule1_holds", "mean_tested")


def accuracies(result: Evaluation) -> Blocks:
    results, first = result.results, result.results[0]
    history = "errors are corrected after each utterance" if result.history == "gold" else "errors carry forward"
    scope = f"{words.count(first.pronouns, 'pronoun')} in {words.count(result.documents, 'document')}"
    yield Heading(f"{scope}; {history}")
    yield numbers(
        ["Theory", "Correct", "Accuracy %", "95% interval", "Ties as errors %"],
        [
            [r.theory, str(r.correct), percent(r.accuracy), span(r.interval), percent(r.strict_accuracy)]
            for r in results
        ],
    )


def evaluation(result: Evaluation) -> Blocks:
    yield from accuracies(result)
    results, first = result.results, result.results[0]
    if not first.pronouns:
        return
    differences = [d for d in result.differences if d.baseline == first.theory]
    rows = [[f"{d.theory} - {d.baseline}", percent(d.difference, "+"), span(d.interval, "+")] for d in differences]
    yield from section("Paired differences", ["Theories", "Points", "95% interval"], rows)
    yield from _accuracy_by_path(results)
    paths = [path for r in results for path in r.by_path if len(r.by_path) <= _MOST_PARTS]
    yield from _why_no_interval([*results, *differences, *paths])
    rows = [[r.theory, *map(str, r.causes.values())] for r in results]
    yield from section("Errors by cause", ["Theory", *first.causes], rows)
    yield from _breakdown("Pronoun", results, lambda r: r.by_pronoun, _COMMONEST_PRONOUNS)
    yield from _breakdown("Genre", results, lambda r: r.by_genre, None)
    if any(path.documents > 1 for path in first.by_path):
        rows = [
            [name, str(tallies[0].pronouns), *(percent(tally.accuracy) for tally in tallies)]
            for name, *tallies in zip(
                _document_names(first.by_document), *(r.by_document for r in results), strict=True
            )
        ]
        yield from _parts("Accuracy by document, %", "document", ["Count", *(r.theory for r in results)], rows)


def _accuracy_by_path(results: Sequence[Accuracy]) -> Blocks:
    paths = ((_under(p.path, r.theory, results), p) for r in results for p in r.by_path)
    rows = [[name, str(p.documents), str(p.pronouns), percent(p.accuracy), span(p.interval)] for name, p in paths]
    headers = ["Documents", "Count", "Accuracy %", "95% interval"]
    return _parts("Accuracy by path", "path", headers, rows, each=len(results))


def _why_no_interval(results: Iterable[Accuracy | Difference | PathTally]) -> Blocks:
    for reason in dict.fromkeys(result.no_interval for result in results if result.no_interval):
        yield Paragraph(f"No interval where {reason}.")


def _parts(title: str, part: str, headers: Sequence[str], rows: Sequence[Sequence[str]], each: int = 1) -> Blocks:
    """A table with `each` rows for every path or document, unless there is only one of those, or too many."""
    if (parts := len(rows) // each) > _MOST_PARTS:
        yield Paragraph(f"The CSV and the JSON have the results for each of the {parts:,} {part}s.")
    elif parts > 1:
        yield from section(title, [part.title(), *headers], rows)


def _under(path: str, theory: str, results: Sized) -> str:
    return f"{theory}: {path}" if len(results) > 1 else path


def _breakdown(
    name: str,
    results: Sequence[Accuracy],
    part: Callable[[Accuracy], Mapping[str, Tally]],
    most: int | None,
) -> Blocks:
    tallies = part(results[0])
    rows = [
        [key or words.ZERO, str(tallies[key].pronouns), *(percent(part(r)[key].accuracy) for r in results)]
        for key in list(tallies)[:most]
    ]
    title = f"Accuracy by {name.lower()}, %"
    if len(rows) < len(tallies):
        title += f" (the {most} commonest of {len(tallies)})"
    yield from section(title, [name, "Count", *(r.theory for r in results)], rows)


def misses(result: Accuracy, options: Sequence[str]) -> Blocks:
    """`options` are those under which the theory was run."""
    yield Heading(f"Errors of {result.theory}")
    for number, miss in enumerate(result.errors):
        found = f"“{miss.text or words.ZERO}” is {miss.entity or 'unresolved'}, not {miss.answer}"
        yield Paragraph(f"{miss.document} ({miss.label}): {found} ({miss.cause})", attached=number > 0)
        yield Command(_explain_command(miss, options))


def _explain_command(miss: WrongReferent, options: Sequence[str]) -> str:
    assumption = f"--assume={miss.label}.{miss.number}={miss.answer}"
    file = STANDARD_INPUT if miss.file == display_name(STANDARD_INPUT) else miss.file
    positional = [file, miss.label]
    named = ["--document", miss.document, *options, assumption]
    # A file's name or a label may itself look like an option.
    dashed = any(word.startswith("-") and word != STANDARD_INPUT for word in positional)
    return shlex.join(["centering", "explain", *([*named, "--", *positional] if dashed else [*positional, *named])])


def statistics(result: Statistics) -> Blocks:
    results, first = result.results, result.results[0]
    scope = f"{words.count(result.documents, 'document')}, {words.count(first.mentions, 'mention')}"
    yield Heading(f"Transitions: {scope}")
    names = _merge_orders([list(r.transitions) for r in results])
    rows = [[r.theory, *(str(r.transitions.get(name, 0)) for name in names)] for r in results]
    yield numbers(["Theory", *names], rows)
    rows = [[r.theory, str(r.utterances), str(r.cheap), str(r.expensive), *_costs(r)] for r in results]
    headers = ["Theory", "Utterances", "Cheap", "Expensive", "Tested", "Rule 1 holds"]
    yield from section("Costs, and Rule 1", headers, rows)
    yield from _matrix(f"Transition pairs under {first.theory}: the row, then the column", first.pairs)
    yield from _matrix(f"The form of the Cb under {first.theory}", first.cb_forms)
    rows = [[_under(p.path, r.theory, results), *_shares(p, names)] for r in results for p in r.by_path]
    yield from _parts("Transitions by path, %", "path", ["Count", *names, "Cheap"], rows, each=len(results))
    if any(path.documents > 1 for path in first.by_path):
        documents = zip(_document_names(first.by_document), first.by_document, strict=True)
        rows = [[name, *_shares(counts, first.transitions)] for name, counts in documents]
        title = f"Transitions by document under {first.theory}, %"
        yield from _parts(title, "document", ["Count", *first.transitions, "Cheap"], rows)


def _shares(counts: Counts, transitions: Iterable[str]) -> Sequence[str]:
    """Parts differ in size, so they are compared by their shares of their transitions."""
    total = sum(counts.transitions.values())
    amounts = [*(counts.transitions.get(name, 0) for name in transitions), counts.cheap]
    return [str(total), *(percent(amount / total if total else None) for amount in amounts)]


def _merge_orders(orders: Sequence[Sequence[str]]) -> list[str]:
    """Every name once. One that the earlier orders lack goes before those that follow it in its own."""
    merged: list[str] = []
    for order in orders:
        place = len(merged)
        for name in reversed(order):
            if name not in merged:
                merged.insert(place, name)
            place = merged.index(name)
    return merged


def _costs(counts: TransitionCounts) -> Sequence[str]:
    tested = words.NOTHING if counts.mean_tested is None else f"{counts.mean_tested:.2f}"
    return [tested, f"{counts.rule1_holds} of {counts.rule1_applies}" if counts.rule1_applies else words.NOTHING]


def _matrix(name: str, counts: Mapping[str, Mapping[str, int]]) -> Blocks:
    rows = [[row, *map(str, cells.values())] for row, cells in counts.items()]
    return section(name, ["", *next(iter(counts.values()), ())], rows)


def fit(result: Fit) -> Blocks:
    scope = f"{words.count(result.pronouns, 'pronoun')} in {words.count(result.documents, 'document')}"
    yield Heading(f"{words.count(len(result.weights), 'weight')} for {result.theory}, from {scope}")
    yield numbers(
        [f"Held out, in {result.folds} folds" if result.folds else "Nothing held out", "Accuracy %", "95% interval"],
        [
            ["Earlier pronouns as resolved", percent(result.accuracy), span(result.interval)],
            ["Earlier pronouns corrected", percent(result.corrected_accuracy), ""],
            ["The most that weights could get", percent(result.reachable / result.pronouns), ""],
        ],
    )
    rows = [[k.kind, str(k.factors), percent(k.gain, "+"), span(k.interval, "+")] for k in result.kinds if result.folds]
    headers = ["Kind", "Factors", "Points", "95% interval"]
    yield from section("What each kind adds to all the others", headers, rows)


def _document_names(documents: Sequence[DocumentTally | DocumentCounts]) -> list[str]:
    """Each one's ID, after its file if another has the same ID."""
    uses = Counter(d.document for d in documents)
    return [d.document if uses[d.document] == 1 else f"{d.file}:{d.document}" for d in documents]


def pronouns_csv(result: Evaluation) -> Iterator[str]:
    yield csv_row(field.name for field in fields(PronounRecord))
    yield from (csv_row(fields_of(record).values()) for record in result.per_pronoun)


def misses_csv(result: Evaluation) -> Iterator[str]:
    yield csv_row(["theory", *(field.name for field in fields(WrongReferent))])
    yield from (csv_row([r.theory, *fields_of(miss).values()]) for r in result.results for miss in r.errors)


def evaluation_csv(result: Evaluation) -> Iterator[str]:
    yield csv_row(["theory", "by", "value", "pronouns", "correct", "accuracy"])
    for r in result.results:
        strict = Tally(r.pronouns, r.strict_correct, r.strict_accuracy)
        groups = {"ties": {"broken": r, "as errors": strict}, "pronoun": r.by_pronoun, "genre": r.by_genre}
        for by, tallies in groups.items():
            yield from (_tally(r.theory, by, value, tally) for value, tally in tallies.items())
    for r in result.results:
        yield from (_tally(r.theory, "path", tally.path, tally) for tally in r.by_path)
        for name, tally in zip(_document_names(r.by_document), r.by_document, strict=True):
            yield _tally(r.theory, "document", name, tally)


def _tally(theory: str, by: str, value: str, tally: Tally) -> str:
    return csv_row([theory, by, value, tally.pronouns, tally.correct, tally.accuracy])


def statistics_csv(result: Statistics) -> Iterator[str]:
    yield csv_row(["theory", "table", "row", "column", "value"])
    for r in result.results:
        yield from (csv_row([r.theory, "totals", name, None, getattr(r, name)]) for name in _TOTALS)
        yield from (csv_row([r.theory, "transitions", name, None, count]) for name, count in r.transitions.items())
        for table, counts in (("pairs", r.pairs), ("cb_forms", r.cb_forms)):
            for row, cells in counts.items():
                yield from _cells(r.theory, table, row, cells)
    for r in result.results:
        documents = zip(_document_names(r.by_document), r.by_document, strict=True)
        for kind, parts in (("path", [(p.path, p) for p in r.by_path]), ("document", list(documents))):
            for row, part in parts:
                yield from _cells(r.theory, f"{kind}_totals", row, {name: getattr(part, name) for name in _TOTALS})
                yield from _cells(r.theory, f"{kind}_transitions", row, part.transitions)


def _cells(theory: str, table: str, row: str, cells: Mapping[str, object]) -> Iterator[str]:
    return (csv_row([theory, table, row, column, value]) for column, value in cells.items())
