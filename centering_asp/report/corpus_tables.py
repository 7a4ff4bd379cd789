"""The tables of `evaluate` and `stats`, for a terminal or a notebook."""

import shlex
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from itertools import count

from ..files import STANDARD_INPUT, display_name
from ..studies.tallies import (
    Accuracy,
    Counts,
    Difference,
    Evaluation,
    Miss,
    PathTally,
    Statistics,
    Tally,
    TransitionCounts,
)
from . import words
from .corpus_rows import document_names
from .screen import Row, Screen

_COMMONEST_PRONOUNS = 12
_MOST_PARTS = 40


def percent(ratio: float | None, sign: str = "") -> str:
    return words.NOTHING if ratio is None else f"{100 * ratio:{sign}.1f}"


def span(interval: tuple[float, float] | None, sign: str = "") -> str:
    """A very narrow one gets the digits that keep its ends apart."""
    if interval is None:
        return words.NOTHING
    low, high = (100 * end for end in interval)
    digits = next(digits for digits in count(1) if round(low, digits) != round(high, digits))
    return f"{low:{sign}.{digits}f} to {high:{sign}.{digits}f}"


def _why_no_interval(results: Iterable[Accuracy | Difference | PathTally], screen: Screen) -> Iterator[str]:
    for reason in dict.fromkeys(result.no_interval for result in results if result.no_interval):
        yield ""
        yield from screen.paragraph(f"No interval where {reason}.")


def _parts(title: str, part: str, headers: Row, rows: Sequence[Row], screen: Screen, each: int = 1) -> Iterator[str]:
    """A table with `each` rows for every path or document, unless there is only one of those, or too many."""
    if (parts := len(rows) // each) > _MOST_PARTS:
        yield ""
        yield from screen.paragraph(f"The CSV and the JSON have the results for each of the {parts:,} {part}s.")
    elif parts > 1:
        yield from section(title, [part.title(), *headers], rows, screen)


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
            [r.theory, str(r.correct), percent(r.accuracy), span(r.interval), percent(r.strict_accuracy)]
            for r in results
        ],
    )
    if not first.pronouns:
        return
    differences = [d for d in result.differences if d.baseline == first.theory]
    rows = [[f"{d.theory} - {d.baseline}", percent(d.difference, "+"), span(d.interval, "+")] for d in differences]
    yield from section("Paired differences", ["Theories", "Points", "95% interval"], rows, screen)
    yield from _accuracy_by_path(results, screen)
    paths = [path for r in results for path in r.by_path if len(r.by_path) <= _MOST_PARTS]
    yield from _why_no_interval([*results, *differences, *paths], screen)
    rows = [[r.theory, *map(str, r.causes.values())] for r in results]
    yield from section("Errors by cause", ["Theory", *first.causes], rows, screen)
    yield from _breakdown("Pronoun", results, lambda r: r.by_pronoun, _COMMONEST_PRONOUNS, screen)
    yield from _breakdown("Genre", results, lambda r: r.by_genre, None, screen)
    if any(path.documents > 1 for path in first.by_path):
        rows = [
            [name, str(tallies[0].pronouns), *(percent(tally.accuracy) for tally in tallies)]
            for name, *tallies in zip(document_names(first.by_document), *(r.by_document for r in results), strict=True)
        ]
        yield from _parts("Accuracy by document, %", "document", ["Count", *(r.theory for r in results)], rows, screen)


def _accuracy_by_path(results: Sequence[Accuracy], screen: Screen) -> Iterator[str]:
    paths = ((_under(p.path, r.theory, results), p) for r in results for p in r.by_path)
    rows = [[name, str(p.documents), str(p.pronouns), percent(p.accuracy), span(p.interval)] for name, p in paths]
    headers = ["Documents", "Count", "Accuracy %", "95% interval"]
    return _parts("Accuracy by path", "path", headers, rows, screen, each=len(results))


def _under(path: str, theory: str, results: Sized) -> str:
    return f"{theory}: {path}" if len(results) > 1 else path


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
    rows = [[_under(p.path, r.theory, results), *_shares(p, names)] for r in results for p in r.by_path]
    yield from _parts("Transitions by path, %", "path", ["Count", *names, "Cheap"], rows, screen, each=len(results))
    if any(path.documents > 1 for path in first.by_path):
        documents = zip(document_names(first.by_document), first.by_document, strict=True)
        rows = [[name, *_shares(counts, first.transitions)] for name, counts in documents]
        title = f"Transitions by document under {first.theory}, %"
        yield from _parts(title, "document", ["Count", *first.transitions, "Cheap"], rows, screen)


def _shares(counts: Counts, transitions: Iterable[str]) -> Row:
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


def _costs(counts: TransitionCounts) -> Row:
    tested = words.NOTHING if counts.mean_tested is None else f"{counts.mean_tested:.2f}"
    return [tested, f"{counts.rule1_holds} of {counts.rule1_applies}" if counts.rule1_applies else words.NOTHING]


def _matrix(name: str, counts: Mapping[str, Mapping[str, int]], screen: Screen) -> Iterator[str]:
    rows = [[row, *map(str, cells.values())] for row, cells in counts.items()]
    return section(name, ["", *next(iter(counts.values()), ())], rows, screen)
