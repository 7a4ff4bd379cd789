"""HTML and SVG, from the templates beside this file. They escape whatever they are given."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ..errors import LimitError
from ..results import Analysis, Candidate, Illustrated, Mention, Readings
from . import candidate_lists, partings, words
from .branching import LINE, lay_out_branches
from .colours import NO_COLOUR, entity_colours
from .pages import Formatted
from .picture import CHIP_HEIGHT, lay_out
from .screen import Screen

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
        lists=candidate_lists,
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
        while around and (mention is None or around[-1].end <= mention.start):
            yield "text", candidate.text[done : (done := max(done, around[-1].end))]
            yield "close", around.pop()
        start = len(candidate.text) if mention is None else mention.start
        yield "text", candidate.text[done : (done := max(done, start))]
        if mention is not None:
            around.append(mention)
            yield "open", mention


def analysis_report(results: Sequence[Illustrated]) -> str:
    title = " · ".join(words.heading(result) for result in results[:3])
    return environment().get_template("report.html").render(title=title, analyses=results, body="")


def plain_report(title: str, body: str) -> str:
    """`body` is HTML that a page has made."""
    return environment().get_template("report.html").render(title=title, analyses=(), body=Markup(body))


def picture(result: Analysis) -> str:
    return environment().get_template("picture.svg").render(analysis=result, standalone=True).strip()


def graph(result: Readings) -> str:
    if result.count is None:
        hint = "Raise --time-limit, settle some pronouns with --assume, or leave out --format svg to see the first few."
        raise LimitError("a limit came before the last reading, so their graph cannot be drawn", hint=hint)
    return environment().get_template("branching.svg").render(readings=result).strip()


def readings(result: Readings, screen: Screen) -> Iterator[str]:
    """As in a terminal, and with the graph."""
    yield from partings.summary(result, screen)
    if result.count and result.choices:
        yield Formatted(environment().get_template("readings.html").render(readings=result))
    yield from partings.listing(result, screen)


def fragment(result: Analysis) -> str:
    return environment().get_template("fragment.html").render(analysis=result)
