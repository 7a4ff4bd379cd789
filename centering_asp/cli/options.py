"""The options that commands share, so that they are spelt and read alike."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any, TypeAlias, TypedDict

import click

from .. import limits
from ..errors import InputError, suggest
from ..files import clean_text
from ..formats.sources import SEGMENTS, Source, find_sources
from ..solve.search import Search
from ..solve.task import COREFERENCES, HISTORIES
from ..solve.theories import Theory, lexicons_of
from .saving import to_a_file

Command: TypeAlias = Callable[..., None]
TABLE_FORMATS = ("csv", "markdown", "latex", "latex-fragment", "html")
_BRACKETED_LABEL = re.compile(r"^\(([^()]+)\)\.?")


class Solving(TypedDict):
    """What the options `solving` pass to a command, under the names that the API has for them."""

    assume: dict[str, str]
    search: Search
    time_limit: float


class Batches(TypedDict):
    """What the options `batches` pass."""

    language: str | None
    jobs: int
    time_limit: float


class Corpus(Batches):
    """What the options `corpus` pass."""

    segments: str


@dataclass(frozen=True)
class Selection:
    """Which documents a command works on, and how they are read."""

    document: str | None
    segments: str
    language: str | None
    assumes: bool
    model: str | None = None

    def sources(self, file: str, theories: Sequence[Theory], only_one_for: str | None = None) -> Sequence[Source]:
        found = find_sources(file, self.segments, self.language, lexicons_of(*theories), self.model)
        return self.among(list(found), file, only_one_for)

    def among(self, sources: Sequence[Source], file: str, only_one_for: str | None = None) -> Sequence[Source]:
        """All of them, or the one asked for. `only_one_for` names what cannot take several."""
        only_one_for = only_one_for or ("--assume" if self.assumes else None)
        ids = [source.id for source in sources]
        listed = f"The documents are: {', '.join(ids[:10])}{', ...' if len(ids) > 10 else '.'}"
        if (document := self.document) is not None:
            document = document if document in ids else as_in_a_file(document, "--document")
            if document in ids:
                return [sources[ids.index(document)]]
            if len(sources) == 1:
                sources[0].load()  # what is wrong with the file comes first
            raise InputError(f"{file} has no document '{document}'", hint=suggest(document, ids, listed))
        if only_one_for and len(sources) > 1:
            message = f"{file} has {len(sources)} documents, and {only_one_for} takes one"
            raise InputError(message, hint=f"Choose with --document ID. {listed}")
        return sources


def together(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def apply(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def pairs(option: str, form: str, values: Iterable[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for written in values:
        name, _, value = (part.strip() for part in written.partition("="))
        if not name or not value:
            raise InputError(f"cannot read {option} {written}", hint=f"Write {option} {form}.")
        if found.setdefault(name, value) != value:
            raise InputError(f"{option} gives {name} two values, {found[name]} and {value}", hint="Keep one.")
    return found


def _assumptions(_context: click.Context, _option: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    written = (_BRACKETED_LABEL.sub(r"\1.", as_in_a_file(value, "--assume")) for value in values)
    return pairs("--assume", "LABEL.WORD=ENTITY, as in --assume d.She=nora", written)


def _countable(_context: click.Context, _option: click.Parameter, value: int | None) -> int | None:
    """A row of nines means no limit, but Python slices only by machine integers."""
    return value and min(value, sys.maxsize // 2)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def as_in_a_file(argument: str, name: str) -> str:
    """Words of a discourse, typed or pasted on the command line, cleaned as the file's were."""
    try:
        return clean_text(argument, name).strip()
    except InputError:
        raise InputError(f"{name} is not UTF-8 text", hint="Type it again, in a terminal set to UTF-8.") from None


def limit(default: int | None, what: str, shown: str | bool = True) -> Callable[[Command], Command]:
    return click.option(
        "--limit",
        type=click.IntRange(1),
        callback=_countable,
        metavar="N",
        default=default,
        show_default=shown,
        help=f"At most so many {what}.",
    )


def formats(*names: str, suffixes: Sequence[str] = ()) -> Callable[[Command], Command]:
    """Adds --format and --output."""
    choices = click.Choice(["text", "json", *names], case_sensitive=False)
    form = click.option("--format", "form", type=choices, default="text", show_default=True)
    return together(form, to_a_file(choices.choices, suffixes))


def coreference(default: str) -> Callable[[Command], Command]:
    return click.option(
        "--coreference",
        type=click.Choice(COREFERENCES, case_sensitive=False),
        default=default,
        show_default=True,
        help="Take ?NAME answers as given, or let the theory resolve them. In a query, auto takes a corpus's only.",
    )


def selecting(command: Command) -> Command:
    """Adds --document, --segments and --language, and passes the command their `selection`."""

    @together(document, segments, language)
    @wraps(command)
    def select(document: str | None, segments: str, language: str | None, **others: object) -> None:
        command(selection=Selection(document, segments, language, bool(others.get("assume"))), **others)

    return select


def selecting_and_parsing(command: Command) -> Command:
    """As `selecting`, with --model."""

    @selecting
    @click.option("--model", metavar="NAME|FOLDER", help="The spaCy model that parses a file without trees.")
    @wraps(command)
    def parse_with(selection: Selection, model: str | None, **others: object) -> None:
        command(selection=replace(selection, model=model), **others)

    return parse_with


file = click.argument("file")
paths = click.argument("paths", metavar="PATH...", nargs=-1, required=True)
jobs = click.option(
    "--jobs", type=click.IntRange(1), default=_cores, metavar="N", help="Documents at a time.  [default: every core]"
)
document = click.option("--document", metavar="ID", help="Only this document of the file.")
assume = click.option(
    "--assume",
    multiple=True,
    metavar="LABEL.WORD=ENTITY",
    callback=_assumptions,
    help="Fix an open mention. WORD may be its number among the open ones, and ENTITY may be - for none.",
)
search = click.option(
    "--search",
    type=click.Choice(["incremental", "global"], case_sensitive=False),
    default="incremental",
    show_default=True,
    help="Optimise each utterance in turn, or the totals of the discourse.",
)
time_limit = click.option(
    "--time-limit",
    type=float,
    default=limits.SECONDS,
    show_default=True,
    metavar="SECONDS",
    help="The most that one grounding or one solving may take.",
)
segments = click.option(
    "--segments",
    type=click.Choice(SEGMENTS, case_sensitive=False),
    default="written",
    show_default=True,
    help="A segment starts at each document, each paragraph, paragraphs by Walker's heuristic, or each written ---.",
)
language = click.option(
    "--language", metavar="CODE", help="The language of the text, such as fr or fra, whatever the file says."
)
history = click.option(
    "--history",
    type=click.Choice(HISTORIES, case_sensitive=False),
    default="own",
    show_default=True,
    help="Whether earlier utterances keep the theory's own referents, or get their ?NAME answers.",
)
solving = together(assume, search, time_limit)
batches = together(language, jobs, time_limit)
corpus = together(segments, batches)
# These formats list the rejected candidates in any case.
FOR_PROGRAMS = ("json", "csv")
listing = together(
    click.option("--rejected", is_flag=True, help="Tabulate rejected candidates too, even where they are many."),
    limit(None, "candidates for an utterance", f"{limits.SHORT_LIST}; {limits.CANDIDATES} with the rejected ones"),
)
