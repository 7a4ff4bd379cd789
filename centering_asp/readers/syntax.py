"""Runs the Lark grammar, and names its syntax errors in the user's terms."""

from functools import cache

from lark import Lark, Token, Tree, UnexpectedInput

from .. import limits
from ..errors import InputError, LimitError, Place
from ..files import GRAMMARS


@cache
def _parser() -> Lark:
    return Lark((GRAMMARS / "discourse.lark").read_text(encoding="utf-8"), parser="lalr")


def parse_lines(lines: list[str], name: str) -> list[Tree[Token] | Token]:
    """A tree for each directive and utterance, and a token for each segment break."""
    for number, line in enumerate(lines, 1):
        if len(line) > limits.LINE_CHARACTERS:
            message = f"the line is over the limit of {limits.LINE_CHARACTERS:,} characters"
            raise LimitError(message, Place(name, number, 1, line), "Write one utterance a line.")
    try:
        return _parser().parse("\n".join([*lines, ""])).children
    except UnexpectedInput as error:
        line = lines[error.line - 1]
        column, message, hint = _diagnose(line, error.column)
        raise InputError(message, Place(name, error.line, column, line), hint) from None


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
