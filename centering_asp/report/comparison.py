"""Theories side by side in a terminal."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ..results import Comparison, ComparisonRow
from . import words
from .screen import Row, Screen, cells

_ITEMS = {"cb": "Cb", "cf": "Cf", "transition": "Transition", "shown": "Shown"}
DIFFERS = "≠"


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
    for columns in _pages(result, screen.width):
        yield ""
        yield from screen.table(
            ["", "", "", *(result.columns[i].name for i in columns)], _rows(result, columns, screen)
        )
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


def _rows(result: Comparison, columns: Sequence[int], screen: Screen) -> list[Row | None]:
    table: list[Row | None] = []
    for label, rows in groupby(result.rows, lambda row: row.label):
        table += [None] * bool(table)
        for number, row in enumerate(rows):
            values = [
                screen.style(cell(row, i), "yellow") if row.values[i] != row.values[0] else cell(row, i)
                for i in columns
            ]
            table.append(["" if number else label, item_name(row), DIFFERS * row.differs, *values])
    if result.answers:
        table += [None, ["", "Score", "", *(scores(result)[i] for i in columns)]]
    return table


def _pages(result: Comparison, width: int) -> list[range]:
    """As many columns in one table as fit without breaking a word."""
    count = len(result.columns)
    texts = [*(column.name for column in result.columns), *(cell(row, i) for row in result.rows for i in range(count))]
    widest = max(cells(word) for text in texts for word in text.split()) + 2
    margin = max((cells(row.label) for row in result.rows), default=0) + len("Transition") + 5
    pages = -(-count // max(2, (width - margin) // widest))
    size = -(-count // pages)
    return [range(start, min(start + size, count)) for start in range(0, count, size)]
