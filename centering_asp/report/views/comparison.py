"""Theories side by side."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import groupby

from ...results.explanations import Comparison, ComparisonRow
from .. import words
from ..blocks import Blocks, ByWidth, Heading, Item, Items, Paragraph, Row, Span, Table, Text
from ..data import csv_row
from ..meta import MetaColumns
from ..widths import cells
from .candidates import cited

_ITEMS = {"cb": "Cb", "cf": "Cf", "transition": "Transition", "shown": "Shown"}
_DIFFERS = "≠"
# A larger group of theories is "the other 9".
_MOST_NAMED = 3

_Cells = Sequence[Text]


def comparison(result: Comparison) -> Blocks:
    yield Heading(result.title or result.id)
    texts = {row.label: row.text for row in result.rows}
    yield Items([Item(text, f"({label})") for label, text in texts.items()])
    yield ByWidth(lambda width: _by_theory(result) if _fits(result, width) else _by_answer(result))
    if differing := len({row.label for row in result.rows if row.differs}):
        yield Paragraph(f"{_DIFFERS} marks a difference: in {words.count(differing, 'line')}.")
    else:
        yield Paragraph("They all agree.")
    if not result.proven:
        yield Paragraph(f"Not every column is proven best: {words.NO_PROOF}.", caution=True, attached=True)
    if result.reasons:
        yield Heading("Where they first resolve differently", minor=True)
        yield Items([Item(cited(reason)) for reason in result.reasons])


def _fits(result: Comparison, width: int) -> bool:
    """Whether each theory can have a column without breaking a word. Two always do."""
    columns = [[c.name, *(_cell(row, i) for row in result.rows)] for i, c in enumerate(result.columns)]
    margin = [[row.label for row in result.rows], ["Transition"], [_DIFFERS]]
    widest = (max((cells(word) for text in texts for word in text.split()), default=0) for texts in margin + columns)
    return len(columns) <= 2 or sum(size + 2 for size in widest) - 2 <= width


def _by_theory(result: Comparison) -> Blocks:
    def across(row: ComparisonRow) -> list[_Cells]:
        return [[_marked(row, i) for i in range(len(result.columns))]]

    yield Table(["", "", "", *(column.name for column in result.columns)], _rows(result, across, [_scores(result)]))


def _by_answer(result: Comparison) -> Blocks:
    """Too many theories for a column each: every answer once, with the theories that give it."""
    names = [column.name for column in result.columns]

    def down(row: ComparisonRow) -> list[_Cells]:
        groups = _alike(row.values)
        return [
            [_marked(row, group[0]), who]
            for group, who in zip(groups, _short_names(groups, names), strict=True)
            if row.item != "shown" or any(row.values[group[0]])
        ]

    ranking = sorted(_alike(_scores(result)), key=lambda group: -result.columns[group[0]].correct)
    totals = [[_scores(result)[group[0]], ", ".join(names[i] for i in group)] for group in ranking]
    yield Paragraph(f"The {len(names)} theories: {', '.join(names)}.")
    yield Table(["", "", "", "Answer", "Theories"], _rows(result, down, totals))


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


def _item_name(row: ComparisonRow) -> str:
    if row.item == "form":
        return f"Form of “{row.mention or words.ZERO}”"
    return f"“{row.mention or words.ZERO}”" if row.item == "referent" else _ITEMS[row.item]


def _cell(row: ComparisonRow, column: int) -> str:
    absent = words.UNRESOLVED if row.item == "referent" else words.NOTHING
    text = " | ".join(value or absent for value in row.values[column])
    return text if row.answer is None else f"{text} {'✓' if row.values[column] == (row.answer,) else '✗'}"


def _scores(result: Comparison) -> list[str]:
    return [f"{column.correct} of {result.answers}" for column in result.columns]


def _marked(row: ComparisonRow, column: int) -> Span:
    stands_out = row.differs and row.values[column] != row.values[0]
    return Span(_cell(row, column), "doubtful" if stands_out else None)


def _rows(result: Comparison, values: Callable[[ComparisonRow], list[_Cells]], totals: Sequence[_Cells]) -> list[Row]:
    table: list[Row] = []
    for label, rows in groupby(result.rows, lambda row: row.label):
        for number, row in enumerate(rows):
            head = Row(
                ["" if number else label, _item_name(row), _DIFFERS if row.differs else ""], number == 0, row.differs
            )
            table += _headed(head, values(row))
    if result.answers:
        table += _headed(Row(["", "Score", ""], starts_group=True), totals)
    return table


def _headed(head: Row, rows: Sequence[_Cells]) -> Iterator[Row]:
    """The first of the rows starts as `head` does, and the others with empty cells."""
    for row in rows:
        yield head._replace(cells=[*head.cells, *row])
        head = Row(["" for _ in head.cells])


def comparisons_csv(results: Sequence[Comparison]) -> Iterator[str]:
    names = [column.name for result in results[:1] for column in result.columns]
    meta = MetaColumns(results, ["document", "label", "item", "mention", "answer", "differs", *names])
    yield csv_row(meta.header)
    for result in results:
        for row in result.rows:
            values = (" | ".join(value or "" for value in units) for units in row.values)
            yield csv_row(
                [result.id, row.label, row.item, row.mention, row.answer, row.differs, *values, *meta.of(result)]
            )
