"""HTML and SVG, from the templates beside this file. They escape whatever they are given."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ..results import Analysis, Candidate, Mention
from . import words
from .colours import NO_COLOUR, entity_colours
from .picture import CHIP_HEIGHT, lay_out

TEMPLATES = Path(__file__).parent / "templates"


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
        entity_colours=entity_colours,
        lay_out=lay_out,
        marked_text=marked_text,
        NO_COLOUR=NO_COLOUR,
        CHIP_HEIGHT=CHIP_HEIGHT,
    )
    return found


def marked_text(candidate: Candidate) -> Iterator[tuple[str, str | Mention]]:
    """("text", words), ("open", mention) and ("close", mention), properly nested."""
    around: list[Mention] = []
    done = 0
    for mention in [*candidate.mentions, None]:
        while around and (mention is None or around[-1].end <= mention.start):
            yield "text", candidate.text[done : (done := max(done, around[-1].end))]
            yield "close", around.pop()
        start = len(candidate.text) if mention is None else mention.start
        yield "text", candidate.text[done : (done := max(done, start))]
        if mention is not None:
            around.append(mention)
            yield "open", mention


def analysis_report(results: Sequence[Analysis]) -> str:
    title = " · ".join(words.heading(result) for result in results[:3])
    return environment().get_template("report.html").render(title=title, analyses=results, body="")


def plain_report(title: str, body: str) -> str:
    """`body` is HTML that a page has made."""
    return environment().get_template("report.html").render(title=title, analyses=(), body=Markup(body))


def picture(result: Analysis) -> str:
    return environment().get_template("picture.svg").render(analysis=result, standalone=True).strip()


def fragment(result: Analysis) -> str:
    return environment().get_template("fragment.html").render(analysis=result)
