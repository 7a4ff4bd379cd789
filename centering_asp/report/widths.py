"""Measures text in the cells of a terminal, and fits it to a width."""

import re
import textwrap
from collections.abc import Sequence

COLUMN_GAP = "  "
# Text without these takes one cell a character, and spares the import of wcwidth's tables.
_NOT_ONE_CELL = re.compile("[^ -\u02ff‘’“”–—∅☞≠]")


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


def wrap(text: str, width: int) -> list[str]:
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


def column_widths(columns: Sequence[Sequence[str]], width: int) -> list[int]:
    """Narrows the column with most to spare, and breaks words only when nothing else is left."""
    wanted = [max(cells(line) for cell in column for line in cell.split("\n")) for column in columns]
    widths = [max(1, min(size, width)) for size in wanted]
    excess = sum(widths) + len(COLUMN_GAP) * (len(widths) - 1) - width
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
