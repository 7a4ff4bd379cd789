"""Reading discourses."""

from pathlib import Path

from ..discourse import Discourse
from ..formats.sources import find_sources, parse_text
from ..theory.loading import Theory, lexicons_of


def read(
    path: str | Path, *, segments: str = "document", language: str | None = None, theory: Theory | str | None = None
) -> tuple[Discourse, ...]:
    """The documents of a .ctr or CoNLL-U file, or of a folder of them; "-" is standard input.

    `language` overrides the files' own. CoNLL-U is read with the lexicons of `theory`, or else the bundled ones.
    """
    return tuple(source.load() for source in find_sources(path, segments, language, lexicons_of(theory)))


def parse(
    text: str,
    name: str = "<text>",
    *,
    segments: str = "document",
    language: str | None = None,
    theory: Theory | str | None = None,
) -> tuple[Discourse, ...]:
    """The documents of some text in the DSL or in CoNLL-U. `name` stands for the file in messages."""
    return parse_text(text, name, segments, language, lexicons_of(theory))
