"""The tables of `evaluate` and `stats`, for a terminal and as CSV."""

import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence

from ..corpus.tallies import Accuracy, Evaluation, Miss, Statistics, Tally, TransitionCounts
from ..files import STANDARD_INPUT, display_name
from . import words
from .screen import Row, Screen
from .spreadsheet import csv_row

_COMMONEST_PRONOUNS = 12


def percent(ratio: float | None, sign: str = "") -> str:
    return words.NOTHING if ratio is None else f"{100 * ratio:{sign}.1f}"


def _interval(interval: tuple[float, float] | None, sign: str = "") -> str:
    return " to ".join(percent(end, sign) for end in interval) if interval else words.NOTHING


def section(name: str, headers: Row, rows: Sequence[Row], screen: Screen) -> Iterator[str]:
    if rows:
        yield ""
        yield from screen.heading(name)
        yield from screen.numbers(headers, rows)


def evaluation(result: Evaluation, screen: Screen) -> Iterator[str]:
    results, first = result.results, result.results[0]
    history = "errors are corrected after each utterance" if result.history == "gold" else "errors carry forward"
    scope = f"{words.count(first.pronouns, 'pronoun')} in {words.count(result.documents, 'document')}"
    yield from screen.heading(f"{scope}; {history}")
    yield from screen.numbers(
        ["Theory", "Correct", "Accuracy %", "95% interval", "Ties as errors %"],
        [
            [r.theory, str(r.correct), percent(r.accuracy), _interval(r.interval), percent(r.strict_accuracy)]
            for r in results
        ],
    )
    rows = [
        [f"{d.theory} - {d.baseline}", percent(d.difference, "+"), _interval(d.interval, "+")]
        for d in result.differences
        if d.baseline == first.theory
    ]
    yield from section("Paired differences", ["Theories", "Points", "95% interval"], rows, screen)
    if not first.pronouns:
        return
    rows = [[r.theory, *map(str, r.causes.values())] for r in results]
    yield from section("Errors by cause", ["Theory", *first.causes], rows, screen)
    yield from _breakdown("Pronoun", results, lambda r: r.by_pronoun, _COMMONEST_PRONOUNS, screen)
    yield from _breakdown("Genre", results, lambda r: r.by_genre, None, screen)


def _breakdown(
    name: str,
    results: Sequence[Accuracy],
    part: Callable[[Accuracy], Mapping[str, Tally]],
    most: int | None,
    screen: Screen,
) -> Iterator[str]:
    tallies = part(results[0])
    rows = [
        [key or words.ZERO, str(tallies[key].pronouns), *(percent(part(r)[key].accuracy) for r in results)]
        for key in list(tallies)[:most]
    ]
    title = f"Accuracy by {name.lower()}, %" + f" (the {most} commonest of {len(tallies)})" * (len(rows) < len(tallies))
    yield from section(title, [name, "Count", *(r.theory for r in results)], rows, screen)


def misses(result: Accuracy, options: Sequence[str], screen: Screen) -> Iterator[str]:
    """`options` are those under which the theory was run."""
    yield ""
    yield from screen.heading(f"Errors of {result.theory}")
    for miss in result.errors:
        found = f"“{miss.text or words.ZERO}” is {miss.entity or 'unresolved'}, not {miss.answer}"
        yield from screen.paragraph(f"{miss.document} ({miss.label}): {found} ({miss.cause})")
        yield screen.style(f"  {_explain_command(miss, options)}", dim=True)


def _explain_command(miss: Miss, options: Sequence[str]) -> str:
    assumption = f"--assume={miss.label}.{miss.number}={miss.answer}"
    file = STANDARD_INPUT if miss.file == display_name(STANDARD_INPUT) else miss.file
    positional = [file, miss.label]
    named = ["--document", miss.document, *options, assumption]
    # A file's name or a label may itself look like an option.
    dashed = any(word.startswith("-") and word != STANDARD_INPUT for word in positional)
    return shlex.join(["centering", "explain", *([*named, "--", *positional] if dashed else [*positional, *named])])


def evaluation_csv(result: Evaluation, errors: bool) -> Iterator[str]:
    if errors:
        columns = ("file", "document", "label", "number", "text", "answer", "entity", "cause")
        yield csv_row(["theory", *columns])
        yield from (csv_row([r.theory, *(getattr(m, c) for c in columns)]) for r in result.results for m in r.errors)
        return
    yield csv_row(["theory", "by", "value", "pronouns", "correct", "accuracy"])
    for r in result.results:
        strict = Tally(r.pronouns, r.strict_correct, r.strict_accuracy)
        groups = {"ties": {"broken": r, "as errors": strict}, "pronoun": r.by_pronoun, "genre": r.by_genre}
        for by, tallies in groups.items():
            yield from (csv_row([r.theory, by, key, t.pronouns, t.correct, t.accuracy]) for key, t in tallies.items())


def statistics(result: Statistics, screen: Screen) -> Iterator[str]:
    results, first = result.results, result.results[0]
    scope = f"{words.count(result.documents, 'document')}, {words.count(first.mentions, 'mention')}"
    yield from screen.heading(f"Transitions: {scope}")
    names = _merge_orders([list(r.transitions) for r in results])
    rows = [[r.theory, *(str(r.transitions.get(name, 0)) for name in names)] for r in results]
    yield from screen.numbers(["Theory", *names], rows)
    rows = [[r.theory, str(r.utterances), str(r.cheap), str(r.expensive), *_costs(r)] for r in results]
    headers = ["Theory", "Utterances", "Cheap", "Expensive", "Tested", "Rule 1 holds"]
    yield from section("Costs, and Rule 1", headers, rows, screen)
    yield from _matrix(f"Transition pairs under {first.theory}: the row, then the column", first.pairs, screen)
    yield from _matrix(f"The form of the Cb under {first.theory}", first.cb_forms, screen)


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


def _costs(counts: TransitionCounts) -> Row:
    tested = words.NOTHING if counts.mean_tested is None else f"{counts.mean_tested:.2f}"
    return [tested, f"{counts.rule1_holds} of {counts.rule1_applies}" if counts.rule1_applies else words.NOTHING]


def _matrix(name: str, counts: Mapping[str, Mapping[str, int]], screen: Screen) -> Iterator[str]:
    rows = [[row, *map(str, cells.values())] for row, cells in counts.items()]
    return section(name, ["", *next(iter(counts.values()), ())], rows, screen)


def statistics_csv(result: Statistics) -> Iterator[str]:
    yield csv_row(["theory", "table", "row", "column", "value"])
    for r in result.results:
        for name in ("utterances", "mentions", "cheap", "expensive", "rule1_applies", "rule1_holds", "mean_tested"):
            yield csv_row([r.theory, "totals", name, None, getattr(r, name)])
        yield from (csv_row([r.theory, "transitions", name, None, count]) for name, count in r.transitions.items())
        for table, counts in (("pairs", r.pairs), ("cb_forms", r.cb_forms)):
            for row, cells in counts.items():
                yield from (csv_row([r.theory, table, row, column, count]) for column, count in cells.items())
