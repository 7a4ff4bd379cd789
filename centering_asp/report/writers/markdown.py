"""Blocks as Markdown, with GitHub's tables."""

import re
from collections.abc import Iterable, Iterator
from textwrap import indent

from ..blocks import (
    ANY_WIDTH,
    Basic,
    Block,
    Command,
    Figure,
    Heading,
    Item,
    Items,
    Paragraph,
    Table,
    Title,
    plain,
    plain_cells,
    resolved,
)

_SPECIAL = re.compile(r"[\\`*\[\]<>|&~$#]|(?<![^\W_])_|_(?![^\W_])")
_STARTS_A_BLOCK = re.compile(r"^(\d*)([-+=.)])(?=[ =-]|$)")


def document(blocks: Iterable[Block]) -> str:
    return "\n\n".join(part for block in resolved(blocks, ANY_WIDTH) for part in _parts(block))


def _parts(block: Basic | Figure) -> Iterator[str]:
    match block:
        case Heading(minor=True):
            yield f"### {_escape(block.text)}"
        case Title() | Heading():
            yield f"## {_escape(block.text)}"
        case Paragraph():
            yield _paragraph(plain(block.text))
        case Command():
            yield indent(block.text, "    ")
        case Items():
            yield "\n".join(map(_item, block.items))
            yield from (_paragraph(", ".join(item.atoms)) for item in block.items if item.atoms)
        case Table():
            yield "\n".join(_table(block))


def _escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text).replace("\n", "<br>")


def _paragraph(text: str) -> str:
    return _STARTS_A_BLOCK.sub(r"\1\\\2", _escape(text.strip()))


def _item(item: Item) -> str:
    text = f"{item.mark} {plain(item.text)}" if item.mark else plain(item.text)
    return f"{'  ' * item.depth}- {_paragraph(text)}"


def _table(table: Table) -> Iterator[str]:
    yield _row(table.headers)
    yield "|" + "---|" * len(table.headers)
    for row in table.rows:
        if row.starts_group:
            yield _row("" for _ in table.headers)
        yield _row(plain_cells(row))


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(map(_escape, cells))} |"
