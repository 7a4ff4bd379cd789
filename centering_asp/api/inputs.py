"""Reads discourses, and prepares the arguments and the heading that the functions of this package share."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypedDict

from ..discourse import Discourse
from ..errors import InputError, Notice
from ..formats.sources import find_sources, parse_text
from ..solve.search import Search
from ..solve.task import Task, prepare
from ..solve.theories import Theory, as_theory, lexicons_of

Assume = Mapping[str, str | None] | None


class Heading(TypedDict):
    """The fields that every result of a search has."""

    id: str
    title: str | None
    theory: str
    warnings: tuple[Notice, ...]
    proven: bool
    search: str


def read(
    path: str | Path,
    *,
    segments: str = "written",
    language: str | None = None,
    theory: Theory | str | None = None,
    model: str | None = None,
) -> tuple[Discourse, ...]:
    """The documents of a file in any format that is read, or of a folder of them; "-" is standard input.

    `language` overrides the files' own. CoNLL-U is read with the lexicons of `theory`, or else the bundled ones.
    `model` is the spaCy model that parses a file without trees.
    """
    return tuple(source.load() for source in find_sources(path, segments, language, lexicons_of(theory), model))


def parse(
    text: str,
    name: str = "<text>",
    *,
    segments: str = "written",
    language: str | None = None,
    theory: Theory | str | None = None,
) -> tuple[Discourse, ...]:
    """The documents of some text in the DSL or in CoNLL-U. `name` stands for the file in messages."""
    return parse_text(text, name, segments, language, lexicons_of(theory))


def task_for(discourse: Discourse, theory: Theory | str, assume: Assume, seconds: float) -> Task:
    return prepare(only_one(discourse), as_theory(theory), assume or {}, seconds)


def only_one(discourse: Discourse) -> Discourse:
    if not isinstance(discourse, Discourse):
        raise TypeError("expected one Discourse; read() and parse() return a tuple of them")
    return discourse


def positive(limit: int) -> int:
    if limit < 1:
        raise InputError(f"the limit must be at least 1, not {limit}")
    return limit


def positive_if_any(limit: int | None) -> int | None:
    return None if limit is None else positive(limit)


def heading(task: Task, search: Search, proven: bool, *warnings: Notice) -> Heading:
    return Heading(
        id=task.text.discourse.id,
        title=task.text.discourse.title,
        theory=task.rules.name,
        warnings=(*task.warnings, *warnings),
        proven=proven,
        search=search,
    )
