"""Blocks as lines for a terminal or a pipe."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

import click

from ..blocks import (
    Basic,
    Block,
    Command,
    Figure,
    Heading,
    Items,
    Paragraph,
    Row,
    Table,
    Text,
    Title,
    Tone,
    plain,
    resolved,
    spans,
)
from ..widths import COLUMN_GAP, atom_lines, cells, column_widths, wrap

_COLOURS: dict[Tone | None, str] = {"good": "green", "bad": "red", "doubtful": "yellow", "referent": "cyan"}


class Terminal:
    def __init__(self, width: int, colour: bool = False) -> None:
        self._width, self._colour = width, colour

    def write(self, blocks: Iterable[Block]) -> str:
        lines: list[str] = []
        before: Basic | Figure | None = None
        for block in resolved(blocks, self._width):
            if before is not None and not _goes_with(before, block):
                lines.append("")
            lines += self._lines(block)
            before = block
        return "\n".join(lines)

    def _lines(self, block: Basic | Figure) -> Iterable[str]:
        match block:
            case Title() | Heading():
                return [self._style(line, bold=True) for line in wrap(block.text, self._width)]
            case Paragraph(caution=True):
                return [self._style(line, "yellow") for line in wrap(plain(block.text), self._width)]
            case Paragraph():
                return wrap(self._text(block.text), self._width)
            case Command():
                return [self._style(f"  {block.text}", dim=True)]
            case Items():
                return self._items(block)
            case Table(numeric=True):
                return self._numbers(block)
            case Table():
                return self._table(block.headers, block.rows)
        return []

    def _style(self, text: str, colour: str | None = None, *, bold: bool = False, dim: bool = False) -> str:
        if self._colour and text and (colour or bold or dim):
            return click.style(text, colour, bold=bold or None, dim=dim or None)
        return text

    def _text(self, text: Text) -> str:
        if not self._colour:
            return plain(text)
        return "".join(self._style(words, _COLOURS.get(tone), dim=tone == "aside") for words, tone in spans(text))

    def _atoms(self, atoms: Sequence[str], indent: int) -> list[str]:
        return [" " * indent + self._style(line, "magenta") for line in atom_lines(atoms, self._width - indent)]

    def _items(self, block: Items) -> Iterator[str]:
        """Each hangs from its mark."""
        marks = [item.mark or "-" for item in block.items]
        widest = max(map(len, marks), default=0)
        for mark, item in zip(marks, block.items, strict=True):
            indent = min(2 * item.depth, self._width // 2) + widest
            for number, line in enumerate(wrap(self._text(item.text), max(self._width - indent - 1, 10))):
                yield f"{'' if number else mark:>{indent}} {line}"
            yield from self._atoms(item.atoms, indent + 1)

    def _numbers(self, table: Table) -> Iterator[str]:
        """Names on the left and figures flush right, in as many tables as the width needs."""
        rows = [table.headers, *([self._text(cell) for cell in row.cells] for row in table.rows)]
        sizes = [max(map(cells, column)) for column in zip(*rows, strict=True)]
        parts: list[list[int]] = [[]]
        used = sizes[0]
        for index, size in enumerate(sizes[1:], 1):
            if used + len(COLUMN_GAP) + size > self._width and parts[-1]:
                parts.append([])
                used = sizes[0]
            parts[-1].append(index)
            used += len(COLUMN_GAP) + size
        for number, part in enumerate(parts):
            if number:
                yield ""
            head, *body = ([row[0], *(" " * (sizes[i] - cells(row[i])) + row[i] for i in part)] for row in rows)
            yield from self._table(head, [Row(row) for row in body])

    def _table(self, headers: Sequence[str], rows: Sequence[Row]) -> Iterator[str]:
        """Each row's atoms run on below it from the second column, since a cell would have to break the long ones."""
        texts = [[self._text(cell) for cell in row.cells] for row in rows]
        widths = column_widths(list(zip(headers, *texts, strict=True)), self._width)
        total = sum(widths) + len(COLUMN_GAP) * (len(widths) - 1)
        yield from _side_by_side([self._style(header, bold=True) for header in headers], widths)
        yield "─" * total
        for row, text in zip(rows, texts, strict=True):
            if row.starts_group:
                yield self._style("╌" * total, dim=True)
            yield from _side_by_side(text, widths)
            yield from self._atoms(row.atoms, widths[0] + len(COLUMN_GAP))


def _goes_with(before: Basic | Figure, block: Basic | Figure) -> bool:
    """Whether no blank line comes between the two."""
    if isinstance(block, Items) and isinstance(before, Heading) and before.minor:
        return True
    return isinstance(block, Command) or (isinstance(block, Paragraph | Items) and block.attached)


def _side_by_side(texts: Sequence[str], widths: Sequence[int]) -> Iterator[str]:
    for parts in zip_longest(*map(wrap, texts, widths), fillvalue=""):
        padded = (part + " " * (size - cells(part)) for part, size in zip(parts, widths, strict=True))
        yield COLUMN_GAP.join(padded).rstrip()
