"""Blocks as HTML, and a figure as SVG. Figures come from the templates, which escape whatever they are given."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from html import escape
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ...errors import InputError, LimitError
from ...results import Candidate, Mention
from ...results.readings import Readings
from .. import words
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
    Row,
    Table,
    Title,
    plain,
    plain_cells,
    resolved,
    spans,
)
from ..figures.branching import LINE, lay_out_branches
from ..figures.centers import CHIP_HEIGHT, NO_COLOUR, entity_colours, lay_out
from ..views import candidates
from ..widths import wrap

TEMPLATES = Path(__file__).parents[1] / "templates"
# Each kind of figure has a template, KIND.html. Those that can stand alone have KIND.svg too.
_FIGURES = ("analysis", "candidates", "pictures", "readings", "sheet")
_PICTURES = ("analysis", "readings", "sheet")
_JOINT_IN_ATOM = re.compile(r"(?<=\w[_(,])(?=\w)")


def document(blocks: Iterable[Block]) -> str:
    content = list(blocks)
    titles = [block.text for block in content if isinstance(block, Title)][:3]
    titles = titles or [block.text for block in content if isinstance(block, Heading)][:1]
    return environment().get_template("report.html").render(title=" · ".join(titles), body=fragment(content))


def fragment(blocks: Iterable[Block], in_workbench: bool = False) -> Markup:
    """The workbench has no options to give advice on, and its panes are so narrow that an atom may have to break."""
    parts = (part for block in resolved(blocks, ANY_WIDTH, _FIGURES) for part in _parts(block, in_workbench))
    return Markup("\n\n".join(parts))


def picture(blocks: Iterable[Block]) -> str:
    figures = [block for block in blocks if isinstance(block, Figure) and block.kind in _PICTURES]
    if not figures or any(figure.result is not figures[0].result for figure in figures):
        raise InputError("a picture shows one document", hint="Choose it with --document ID.")
    kind, result, _ = figures[0]
    if isinstance(result, Readings) and result.count is None:
        hint = "Raise --time-limit, settle some pronouns with --assume, or leave out --format svg to see the first few."
        raise LimitError("a limit came before the last reading, so their graph cannot be drawn", hint=hint)
    return environment().get_template(f"{kind}.svg").render(result=result, standalone=True).strip()


def _parts(block: Basic | Figure, in_workbench: bool) -> Iterator[str]:
    match block:
        case Title():
            yield f"<h1>{_escape(block.name)} <small>under {_escape(block.theory)}</small></h1>"
        case Heading():
            tag = "h3" if block.minor else "h2"
            yield f"<{tag}>{_escape(block.text)}</{tag}>"
        case Paragraph():
            kept = (span.text for span in spans(block.text) if not (in_workbench and span.tone == "advice"))
            yield f"<p>{_escape(''.join(kept))}</p>"
        case Command():
            yield f"<pre>{escape(block.text)}</pre>"
        case Items():
            opening = '<ul class="marked">' if any(item.mark for item in block.items) else "<ul>"
            yield f"{opening}{''.join(map(_item, block.items))}</ul>"
            yield from (f"<p>{_escape(', '.join(item.atoms))}</p>" for item in block.items if item.atoms)
        case Table():
            head = "".join(f'<th scope="col">{_escape(header, in_workbench)}</th>' for header in block.headers)
            body = "\n".join(_row(row, in_workbench) for row in block.rows)
            yield f'<div class="wide"><table><thead><tr>{head}</tr></thead><tbody>\n{body}\n</tbody></table></div>'
        case Figure():
            yield environment().get_template(f"{block.kind}.html").render(result=block.result)


def _escape(text: str, breakable: bool = False) -> str:
    pieces = _JOINT_IN_ATOM.split(text) if breakable else [text]
    return "<wbr>".join(map(escape, pieces)).replace("\n", "<br>")


def _item(item: Item) -> str:
    text = f"{item.mark} {plain(item.text)}" if item.mark else plain(item.text)
    opening = f'<li style="margin-left:{1.2 * item.depth:g}em">' if item.depth else "<li>"
    return f"{opening}{_escape(text)}</li>"


def _row(row: Row, breakable: bool) -> str:
    kinds = " ".join(kind for kind, applies in (("segment", row.starts_group), ("differs", row.differs)) if applies)
    opening = f'<tr class="{kinds}">' if kinds else "<tr>"
    return f"{opening}{''.join(f'<td>{_escape(cell, breakable)}</td>' for cell in plain_cells(row))}</tr>"


@cache
def environment(*more_folders: Path) -> Environment:
    loader = FileSystemLoader([TEMPLATES, *more_folders])
    found = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    found.globals.update(
        words=words,
        lists=candidates,
        wrap=wrap,
        entity_colours=entity_colours,
        lay_out=lay_out,
        lay_out_branches=lay_out_branches,
        marked_text=marked_text,
        NO_COLOUR=NO_COLOUR,
        CHIP_HEIGHT=CHIP_HEIGHT,
        LINE=LINE,
    )
    return found


def marked_text(candidate: Candidate) -> Iterator[tuple[str, str | Mention]]:
    """("text", words), ("open", mention) and ("close", mention), properly nested."""
    around: list[Mention] = []
    done = 0
    for mention in [*candidate.mentions, None]:
        start = len(candidate.text) if mention is None else mention.start
        while around and around[-1].end <= start:
            yield "text", candidate.text[done : around[-1].end]
            done = max(done, around[-1].end)
            yield "close", around.pop()
        yield "text", candidate.text[done:start]
        done = max(done, start)
        if mention is not None:
            around.append(mention)
            yield "open", mention
