"""What a report is made of, whatever its format. Every string here is plain text, and a writer escapes it."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from ..results import Result

# "advice" is about a command's options, so it means nothing in the workbench.
Tone: TypeAlias = Literal["good", "bad", "doubtful", "referent", "aside", "advice"]


class Span(NamedTuple):
    """Words that a format may set apart. The tone only repeats what the words and marks say."""

    text: str
    tone: Tone | None


Text: TypeAlias = str | Span | list[str | Span]


class Title(NamedTuple):
    """Of a document under a theory."""

    name: str
    theory: str

    @property
    def text(self) -> str:
        return f"{self.name} ({self.theory})"


class Heading(NamedTuple):
    text: str
    minor: bool = False


class Paragraph(NamedTuple):
    """If it is `attached`, it belongs to the block before it."""

    text: Text
    caution: bool = False
    attached: bool = False


class Command(NamedTuple):
    """A line to be copied, so it is never broken. It belongs to the block before it."""

    text: str


class Item(NamedTuple):
    """With no `mark`, it has a bullet. `atoms` are what #show asks for."""

    text: Text
    mark: str | None = None
    depth: int = 0
    atoms: Sequence[str] = ()


class Items(NamedTuple):
    items: Sequence[Item]
    attached: bool = False


class Row(NamedTuple):
    """A row that has more to it than its cells."""

    cells: Sequence[Text]
    starts_group: bool = False
    differs: bool = False
    atoms: Sequence[str] = ()


class Table(NamedTuple):
    """A `numeric` one has names in its first column, and figures in all the others."""

    headers: Sequence[str]
    body: Sequence[Row | Sequence[Text]]
    numeric: bool = False

    @property
    def rows(self) -> list[Row]:
        """The first row has nothing to be divided from."""
        rows = [row if isinstance(row, Row) else Row(row) for row in self.body]
        return [rows[0]._replace(starts_group=False), *rows[1:]] if rows else []


class Figure(NamedTuple):
    """A result in a shape of its own. A format that cannot draw this `kind` writes the blocks `otherwise`."""

    kind: Literal["analysis", "candidates", "pictures", "readings", "sheet"]
    result: Result
    otherwise: Iterable["Block"] = ()


class ByWidth(NamedTuple):
    """Blocks that depend on how many characters a line holds."""

    blocks: Callable[[int], Iterable["Block"]]


class Divider(NamedTuple):
    """More space between two long parts, for a format whose headings have none of their own."""


Basic: TypeAlias = Title | Heading | Paragraph | Command | Items | Table | Divider
Block: TypeAlias = Basic | Figure | ByWidth
Blocks: TypeAlias = Iterator[Block]
# The width of a format that wraps its own lines.
ANY_WIDTH = 100_000


def numbers(headers: Sequence[str], rows: Sequence[Sequence[str]]) -> Table:
    return Table(headers, rows, numeric=True)


def section(name: str, headers: Sequence[str], rows: Sequence[Sequence[str]]) -> Blocks:
    """A table of numbers under a heading, unless it has no rows."""
    if rows:
        yield Heading(name)
        yield numbers(headers, rows)


def spans(text: Text) -> list[Span]:
    parts = text if isinstance(text, list) else [text]
    return [Span(part, None) if isinstance(part, str) else part for part in parts]


def plain(text: Text) -> str:
    return text if isinstance(text, str) else "".join(span.text for span in spans(text))


def plain_cells(row: Row) -> list[str]:
    """For a page, which breaks no word: the atoms can go in the second cell."""
    cells = [plain(cell) for cell in row.cells]
    if row.atoms:
        cells[1] += f"\n{', '.join(row.atoms)}"
    return cells


def resolved(blocks: Iterable[Block], width: int, drawn: Container[str] = ()) -> Iterator[Basic | Figure]:
    """The blocks for a format of this width, which can draw these kinds of figure."""
    for block in blocks:
        if isinstance(block, ByWidth):
            yield from resolved(block.blocks(width), width, drawn)
        elif isinstance(block, Figure) and block.kind not in drawn:
            yield from resolved(block.otherwise, width, drawn)
        else:
            yield block
