"""The options that commands share, so that they are spelt and read alike."""

import re
import sys
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

import click

from .. import limits
from ..errors import InputError
from ..files import clean_text
from ..formats.sources import SEGMENTS
from ..prepare.task import COREFERENCES, HISTORIES
from .saving import to_a_file

Command: TypeAlias = Callable[..., None]
TABLE_FORMATS = ("csv", "markdown", "latex", "latex-fragment", "html")
_BRACKETED_LABEL = re.compile(r"^\(([^()]+)\)\.?")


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


def formats(*names: str) -> Callable[[Command], Command]:
    """Adds --format and --output."""
    choices = click.Choice(["text", "json", *names], case_sensitive=False)
    form = click.option("--format", "form", type=choices, default="text", show_default=True)
    return together(form, to_a_file(choices.choices))


def coreference(default: str) -> Callable[[Command], Command]:
    return click.option(
        "--coreference",
        type=click.Choice(COREFERENCES, case_sensitive=False),
        default=default,
        show_default=True,
        help="Take ?NAME answers as given, or let the theory resolve them. auto takes a corpus's as given.",
    )


file = click.argument("file")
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
    default="document",
    show_default=True,
    help="Where a segment starts in CoNLL-U: each document, each paragraph, or paragraphs by Walker's heuristic.",
)
language = click.option(
    "--language", metavar="CODE", help="The language of the text, such as fr or fra, whatever the file says."
)
reading = together(document, segments, language)
history = click.option(
    "--history",
    type=click.Choice(HISTORIES, case_sensitive=False),
    default="own",
    show_default=True,
    help="Whether earlier utterances keep the theory's own referents, or get their ?NAME answers.",
)
solving = together(reading, assume, search, time_limit)
# These formats list the rejected candidates in any case.
FOR_PROGRAMS = ("json", "csv")
listing = together(
    click.option("--rejected", is_flag=True, help="Tabulate rejected candidates too, even where they are many."),
    limit(None, "candidates for an utterance", f"{limits.SHORT_LIST}; {limits.CANDIDATES} with the rejected ones"),
)
