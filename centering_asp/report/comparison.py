"""Theories side by side in a terminal."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import groupby

from ..results import Comparison, ComparisonRow
from . import words
from .screen import Row, Screen, cells

_ITEMS = {"cb": "Cb", "cf": "Cf", "transition": "Transition", "shown": "Shown"}
DIFFERS = "≠"
# A larger group of theories is "the other 9".
_MOST_NAMED = 3


def item_name(row: ComparisonRow) -> str:
    return f"“{row.mention or words.ZERO}”" if row.item == "referent" else _ITEMS[row.item]


def cell(row: ComparisonRow, column: int) -> str:
    absent = words.UNRESOLVED if row.item == "referent" else words.NOTHING
    text = " | ".join(value or absent for value in row.values[column])
    return text if row.answer is None else f"{text} {'✓' if row.values[column] == (row.answer,) else '✗'}"


def scores(result: Comparison) -> list[str]:
    return [f"{column.correct} of {result.answers}" for column in result.columns]


def comparison(result: Comparison, screen: Screen) -> Iterator[str]:
    yield from screen.heading(result.title or result.id)
    for label, rows in groupby(result.rows, lambda row: row.label):
        yield from screen.items([(f"({label})", next(rows).text)])
    yield ""
    yield from (_by_theory if _fits(result, screen.width) else _by_answer)(result, screen)
    differing = len({row.label for row in result.rows if row.differs})
    yield f"\n{DIFFERS} marks a difference: in {words.count(differing, 'line')}." if differing else "\nThey all agree."
    if not result.proven:
        yield from screen.caution(f"Not every column is proven best: {words.NO_PROOF}.")
    if result.reasons:
        yield f"\n{screen.style('Where they first resolve differently', bold=True)}"
        yield from screen.items(
            ("-", f"{reason.text} {screen.style(f'({words.source(reason)})' * bool(reason.file), dim=True)}".rstrip())
            for reason in result.reasons
        )


def _fits(result: Comparison, width: int) -> bool:
    """Whether each theory can have a column without breaking a word. Two always do."""
    columns = [[c.name, *(cell(row, i) for row in result.rows)] for i, c in enumerate(result.columns)]
    margin = [[row.label for row in result.rows], ["Transition"], [DIFFERS]]
    widest = (max((cells(word) for text in texts for word in text.split()), default=0) for texts in margin + columns)
    return len(columns) <= 2 or sum(size + 2 for size in widest) - 2 <= width


def _by_theory(result: Comparison, screen: Screen) -> Iterator[str]:
    def across(row: ComparisonRow) -> list[Row]:
        return [[_marked(row, i, screen) for i in range(len(result.columns))]]

    headers = ["", "", "", *(column.name for column in result.columns)]
    return screen.table(headers, _rows(result, across, [scores(result)]))


def _by_answer(result: Comparison, screen: Screen) -> Iterator[str]:
    """Too many theories for a column each: every answer once, with the theories that give it."""
    names = [column.name for column in result.columns]

    def down(row: ComparisonRow) -> list[Row]:
        groups = _alike(row.values)
        named = _short_names(groups, names)
        return [
            [_marked(row, group[0], screen), who]
            for group, who in zip(groups, named, strict=True)
            if row.item != "shown" or any(row.values[group[0]])
        ]

    ranking = sorted(_alike(scores(result)), key=lambda group: -result.columns[group[0]].correct)
    totals: list[Row] = [[scores(result)[group[0]], ", ".join(names[i] for i in group)] for group in ranking]
    yield from screen.paragraph(f"The {len(names)} theories: {', '.join(names)}.")
    yield ""
    yield from screen.table(["", "", "", "Answer", "Theories"], _rows(result, down, totals))


def _alike(values: Sequence[Hashable]) -> list[list[int]]:
    """The columns that have each value. The largest group comes last."""
    groups = defaultdict[Hashable, list[int]](list)
    for column, value in enumerate(values):
        groups[value].append(column)
    return sorted(groups.values(), key=len)


def _short_names(groups: Sequence[Sequence[int]], names: Sequence[str]) -> list[str]:
    *others, largest = [", ".join(names[i] for i in group) for group in groups]
    if not others:
        return ["all"]
    return [*others, f"the other {len(groups[-1])}"] if len(groups[-1]) > _MOST_NAMED else [*others, largest]


def _marked(row: ComparisonRow, column: int, screen: Screen) -> str:
    stands_out = row.differs and row.values[column] != row.values[0]
    return screen.style(cell(row, column), "yellow") if stands_out else cell(row, column)


def _rows(result: Comparison, values: Callable[[ComparisonRow], list[Row]], totals: list[Row]) -> list[Row | None]:
    table: list[Row | None] = []
    for label, rows in groupby(result.rows, lambda row: row.label):
        table += [None] * bool(table)
        for number, row in enumerate(rows):
            table += _headed(["" if number else label, item_name(row), DIFFERS * row.differs], values(row))
    return [*table, None, *_headed(["", "Score", ""], totals)] if result.answers else table


def _headed(head: Row, rows: Sequence[Row]) -> list[Row]:
    return [[*([""] * len(head) if number else head), *row] for number, row in enumerate(rows)]
