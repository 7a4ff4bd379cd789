"""Holds a file to the limits, runs the Lark grammar, and names its syntax errors in the user's terms."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib.util import cache_from_source
from pathlib import Path

from lark import Lark, Token, Tree, UnexpectedInput

from .. import limits
from ..errors import InputError, LimitError, Place
from ..files import GRAMMARS
from .names import fold
from .tags import within_a_slip

_WIDE_BRACKET = re.compile(r"[［］｛｝【】](?<!\\.)")
# What the grammar takes for a blank line, a comment, a directive or a segment break.
_NO_UTTERANCE = re.compile(r" *([#@]|(-{3,}|[—–][-—–]*|\{[ ,]*\})? *$)")
_ESCAPE = re.compile(r"\\.")


def check_limits(lines: Sequence[str], name: str) -> None:
    """A glance at every line comes first, since parsing those above a line can take seconds."""
    utterances = 0
    for number, line in enumerate(lines, 1):
        if len(line) > limits.LINE_CHARACTERS:
            message = f"the line is over the limit of {limits.LINE_CHARACTERS:,} characters"
            raise LimitError(message, Place(name, number, 1, line), "Write one utterance a line.")
        if _NO_UTTERANCE.match(line):
            if "@" in line and within_a_slip(fold(line).split()[0], "@document"):
                utterances = 0
        elif (utterances := utterances + 1) > limits.UTTERANCES:
            message = f"the document is over the limit of {limits.UTTERANCES:,} utterances"
            raise LimitError(message, Place(name, number, 1, line), "Split it with @document.")
        elif line.count("[") > min(limits.NESTING, limits.SPANS):
            _check_brackets(Place(name, number, 1, line))


def _check_brackets(line: Place) -> None:
    text, depth = _ESCAPE.sub("  ", line.text), 0
    for bracket in re.finditer(r"[\[\]]", text):
        depth += 1 if bracket[0] == "[" else -1
        if depth > limits.NESTING:
            message = f"spans nest deeper than the limit of {limits.NESTING}"
            raise LimitError(message, replace(line, column=bracket.end()), "Bracket less, or split the utterance.")
    if text.count("[") > limits.SPANS:
        message = f"the line has more than the limit of {limits.SPANS:,} mentions and clauses"
        raise LimitError(message, line, "Write one utterance a line.")


@cache
def _parser() -> Lark:
    # Lark keeps its tables as a pickle. So they go beside our bytecode, never into a shared temporary folder.
    tables = Path(cache_from_source(__file__)).with_suffix(".tables")
    keep = tables.parent.is_dir() and not sys.dont_write_bytecode
    grammar = (GRAMMARS / "discourse.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", cache=str(tables) if keep else False)


def parse_line(place: Place) -> Tree[Token] | Token | None:
    """A tree for a directive or an utterance, a token for a segment break, and None for anything else."""
    try:
        return next(iter(_parser().parse(place.text + "\n").children), None)
    except UnexpectedInput as error:
        column, message, hint = wide_bracket(place.text) or _diagnose(place.text, error.column)
        raise InputError(message, replace(place, column=column), hint) from None


def tokens(line: str) -> Iterator[Token]:
    """A line's tokens up to its first mistake, for highlighting."""
    with suppress(UnexpectedInput):
        yield from _parser().parse_interactive(line + "\n").iter_parse()


def wide_bracket(line: str) -> tuple[int, str, str] | None:
    """The column of the line's first full-width bracket, with a message and a hint."""
    if not (found := _WIDE_BRACKET.search(line)):
        return None
    hint = f"Type [ ] and {{ }} at half width. For the character itself, write \\{found[0]}."
    return found.start() + 1, f"the full-width '{found[0]}' is read as text", hint


def _diagnose(line: str, column: int) -> tuple[int, str, str]:
    """What is wrong at the column where parsing stopped, and the column that shows it best."""
    found = line[column - 1 : column]
    unclosed = _unclosed(line[: column - 1])
    as_text = f"For the character itself, write \\{found}."
    if unclosed and line[unclosed[-1] - 1] == "{":
        return unclosed[-1], "this '{' is never closed", "End the tags with '}', as in [Nora]{subj fem}."
    if not found and unclosed:
        hint = "End the span with ']' on the same line. For the character itself, write \\[."
        return unclosed[-1], "this '[' is never closed", hint
    if found == "{":
        hint = f"Write [words]{{tags}}, or (a){{tags}} for the utterance, in one pair of braces. {as_text}"
        return column, "tags must follow ']' directly, or open the line", hint
    if found == "\\":
        return column, "the line ends in a backslash", f"An utterance takes one line. {as_text}"
    return column, f"this '{found}' closes nothing", f"Remove it, or add its partner. {as_text}"


def _unclosed(text: str) -> list[int]:
    columns: list[int] = []
    characters = enumerate(text, 1)
    for column, character in characters:
        if character == "\\":
            next(characters, None)
        elif character in "[{":
            columns.append(column)
        elif character in "]}" and columns:
            columns.pop()
    return columns
