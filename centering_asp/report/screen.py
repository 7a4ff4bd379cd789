"""Lays out tables and paragraphs as lines for a terminal or a pipe."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

import click

_GAP = "  "
# Text without these takes one cell a character, and spares the import of wcwidth's tables.
_NOT_ONE_CELL = re.compile("[^ -\u02ff‘’“”–—∅☞≠]")
Row = Sequence[str]


@dataclass(frozen=True)
class Screen:
    width: int
    colour: bool

    def style(self, text: str, colour: str | None = None, *, bold: bool = False, dim: bool = False) -> str:
        return click.style(text, colour, bold=bold or None, dim=dim or None) if self.colour and text else text

    def paragraph(self, text: str) -> list[str]:
        return _wrap(text, self.width)

    def heading(self, text: str) -> list[str]:
        return [*self.subheading(text), ""]

    def subheading(self, text: str) -> list[str]:
        return [self.style(line, bold=True) for line in self.paragraph(text)]

    def caution(self, text: str) -> list[str]:
        return [self.style(line, "yellow") for line in self.paragraph(text)]

    def items(self, marked: Iterable[tuple[str, str]]) -> Iterator[str]:
        """A list whose items hang from their marks."""
        marked = list(marked)
        indent = max((len(mark) for mark, _ in marked), default=0)
        for mark, text in marked:
            for number, line in enumerate(_wrap(text, max(self.width - indent - 1, 10))):
                yield f"{'' if number else mark:>{indent}} {line}"

    def atoms(self, atoms: Sequence[str], indent: int) -> list[str]:
        return [" " * indent + self.style(line, "magenta") for line in atom_lines(atoms, self.width - indent)]

    def outline(self, items: Iterable[tuple[int, str]]) -> Iterator[str]:
        """A list whose items stand at these depths."""
        for depth, text in items:
            margin = " " * min(2 * depth, self.width // 2)
            yield from (margin + line for line in replace(self, width=self.width - len(margin)).items([("-", text)]))

    def numbers(self, headers: Row, rows: Sequence[Row]) -> Iterator[str]:
        """Names on the left and figures flush right, in as many tables as the width needs."""
        columns = list(zip(headers, *rows, strict=True))
        sizes = [max(map(cells, column)) for column in columns]
        pages, used = [[0]], sizes[0]
        for index, size in enumerate(sizes[1:], 1):
            if used + len(_GAP) + size > self.width and len(pages[-1]) > 1:
                pages.append([0])
                used = sizes[0]
            pages[-1].append(index)
            used += len(_GAP) + size
        for page in pages:
            yield from [""] * (page is not pages[0])
            head, *body = (
                [" " * (sizes[i] - cells(row[i])) * bool(i) + row[i] for i in page] for row in (headers, *rows)
            )
            yield from self.table(head, body)

    def column_widths(self, headers: Row, rows: Sequence[Row | None]) -> list[int]:
        return _fit(list(zip(headers, *filter(None, rows), strict=True)), self.width)

    def table(self, headers: Row, rows: Sequence[Row | None]) -> Iterator[str]:
        """None among the rows draws a dashed line."""
        return self.table_with_atoms(headers, rows, [()] * len(rows))

    def table_with_atoms(self, headers: Row, rows: Sequence[Row | None], atoms: Sequence[Row]) -> Iterator[str]:
        """Each row's atoms run on below it from the second column, since a cell would have to break the long ones."""
        widths = self.column_widths(headers, rows)
        total = sum(widths) + len(_GAP) * (len(widths) - 1)
        yield from _row([self.style(header, bold=True) for header in headers], widths)
        yield "─" * total
        for row, below in zip(rows, atoms, strict=True):
            yield from _row(row, widths) if row else [self.style("╌" * total, dim=True)]
            yield from self.atoms(below, widths[0] + len(_GAP))


def cells(text: str) -> int:
    """The width of text on a screen."""
    if not _NOT_ONE_CELL.search(text):
        return len(text)
    import wcwidth

    return wcwidth.width(text)


def shortened(text: str, width: int) -> str:
    return text if cells(text) <= width else f"{text[: width * len(text) // cells(text) - 1]}…"


def atom_lines(atoms: Sequence[str], width: int) -> list[str]:
    """Atoms with commas between, as in a query. A line ends only between two of them, so that each can be copied."""
    lines: list[str] = []
    for piece in [*(f"{atom}," for atom in atoms[:-1]), *atoms[-1:]]:
        if lines and cells(longer := f"{lines[-1]} {piece}") <= width:
            lines[-1] = longer
        else:
            lines.append(piece)
    return lines


def _wrap(text: str, width: int) -> list[str]:
    lines: list[str] = []
    for line in text.split("\n"):
        if cells(line) <= width:
            lines.append(line)
        elif not _NOT_ONE_CELL.search(line):
            lines += textwrap.wrap(line, width, break_on_hyphens=False)
        else:
            import wcwidth

            lines += wcwidth.wrap(line, width, break_on_hyphens=False)
    return lines


def _row(row: Row, widths: Sequence[int]) -> Iterator[str]:
    for parts in zip_longest(*map(_wrap, row, widths), fillvalue=""):
        yield _GAP.join(part + " " * (size - cells(part)) for part, size in zip(parts, widths, strict=True)).rstrip()


def _fit(columns: Sequence[Row], width: int) -> list[int]:
    """Narrows the column with most to spare, and breaks words only when nothing else is left."""
    wanted = [max(cells(line) for cell in column for line in cell.split("\n")) for column in columns]
    widths = [max(1, min(size, width)) for size in wanted]
    excess = sum(widths) + len(_GAP) * (len(widths) - 1) - width
    if excess > 0:
        words = [{word for cell in column for word in cell.split()} for column in columns]
        least = [min(max(map(cells, column), default=1), width // 3) for column in words]
        for _ in range(excess):
            roomy = [i for i, size in enumerate(widths) if size > least[i]]
            if roomy:
                widths[max(roomy, key=lambda i: widths[i] / wanted[i] ** 0.5)] -= 1
            elif max(widths) > 2:
                widths[widths.index(max(widths))] -= 1
    return widths
