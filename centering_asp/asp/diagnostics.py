"""Turns clingo's messages into errors that name the place and the remedy."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace

import clingo
from clingo import ast

from ..errors import InputError, Place
from .source import BlockComment, Source

PERCENT_IN_COMMENT = "Even inside %* ... *%, a % comments out the rest of its line. Put the *% on the next line."

_LOCATED = re.compile(r"<\w+>:(\d+):(\d+)[-\d:]*: (?:error|note): (.*)")
_NUMBER = re.compile(r"\d+\.\d+|\+\d+")
_BAD_ESCAPE = re.compile(r'"(?:[^"\\]|\\[n"\\])*(\\[^n"\\])')
_UNSAFE = re.compile(r"'(.*)' is unsafe")


def syntax_error(report: str, name: str, lines: list[str]) -> InputError:
    """The columns of the report must count characters, as they do for an ASCII stand-in of the text."""
    located = _LOCATED.match(report)
    line, column = (int(located[1]), int(located[2])) if located else (1, 1)
    found = lines[line - 1][column - 1 : column] if line <= len(lines) else ""
    source = Source(name, lines)
    if not found and source.comments and source.comments[-1].end is None:
        return _open_comment(source, source.comments[-1])
    if prolog := prolog_error(source, source.offset(line, column)):
        return prolog
    place = Place(name, line, column, lines[line - 1]) if found else _end_of_code(source, line)
    if "lexer error" in report and found:
        return _strange_character(found, place)
    if place.text[: column - 1].rstrip().endswith("#include"):
        return InputError("cannot read this #include", place, 'Write #include "FILE.lp". with quotes and a full stop.')
    if number := _misspelt_number(place):
        return number
    if not found:
        return InputError("the last rule is not finished", place, "Close its brackets and end it with a full stop.")
    before = _end_of_code(source, line - 1)
    if not place.text[: column - 1].strip() and before.text and before.text[before.column - 2] not in ".,;:-{(":
        return InputError(
            "a full stop or a comma is missing", before, "A rule ends with '.'; ',' joins its conditions."
        )
    word = re.match(r"#?\w+|:-|.", place.text[column - 1 :])
    hint = "A rule reads  head :- condition, condition.  Check its commas, brackets and full stop."
    return InputError(f"'{word[0] if word else found}' is not expected here", place, hint)


def _misspelt_number(place: Place) -> InputError | None:
    for found in _NUMBER.finditer(place.text):
        if found.start() < place.column <= found.end():
            hint = "Scale fractions up, as in 25 for 2.5." if "." in found[0] else "Leave out the plus sign."
            return InputError(f"ASP has no number {found[0]}", place, hint)
    return None


def _strange_character(found: str, place: Place) -> InputError:
    if found == '"' and (escape := _BAD_ESCAPE.match(place.text, place.column - 1)):
        hint = 'A string knows only \\n, \\" and \\\\. For a backslash, write two.'
        return InputError(f"ASP has no escape {escape[1]}", replace(place, column=escape.start(1) + 1, length=2), hint)
    if found == '"':
        hint = 'End it with a straight " on the same line. Inside it, write \\\\ for a backslash.'
        return InputError("this string is never closed", place, hint)
    if found == "#":
        return InputError("this is not a directive", place, "In a rule file a comment starts with %.")
    if found in "'“”„‘’":
        return InputError(f"{found} is not an ASP quotation mark", place, 'Write strings in straight "double quotes".')
    described = "" if found.isascii() else f" ({unicodedata.name(found, 'no name').lower()})"
    hint = 'Outside comments, put a name with such characters in straight quotes, as in "jürgen".'
    return InputError(f"ASP has no use for the character {found}{described}", place, hint)


def _open_comment(source: Source, comment: BlockComment) -> InputError:
    if comment.hiders:
        message = "this % hides the *% after it, so the comment is never closed"
        return InputError(message, source.place(comment.hiders[0].start()), PERCENT_IN_COMMENT)
    hint = "Comments nest: each %* inside it needs a *% too." if comment.nests else "End it with *%."
    return InputError("a comment that starts with %* is never closed", source.place(comment.start), hint)


def _end_of_code(source: Source, last_line: int) -> Place:
    code = source.code_before(source.offset(last_line + 1, 1))
    return source.place(len(code)) if code else Place(source.name, 1, 1)


def locate(name: str, lines: list[str], line: int, byte_column: int) -> Place:
    text = lines[line - 1] if line <= len(lines) else ""
    return Place(name, line, len(text.encode()[: byte_column - 1].decode(errors="ignore")) + 1, text)


def safety_report(nodes: Iterable[ast.AST]) -> str | None:
    """What clingo has against these statements before it grounds any of them."""
    reports: list[str] = []
    control = clingo.Control(["--warn=none"], logger=lambda _, report: reports.append(report))
    try:
        with ast.ProgramBuilder(control) as builder:
            for node in nodes:
                builder.add(node)
        control.ground([])
    except RuntimeError as error:
        return reports[0] if reports else str(error)
    return None


def safety_error(report: str, name: str, lines: list[str]) -> InputError:
    found = [(locate(name, lines, int(line), int(column)), text) for line, column, text in _LOCATED.findall(report)]
    for place, text in found:
        if unsafe := _UNSAFE.match(text):
            if unsafe[1].startswith(("#", "_")):
                return InputError("nothing gives this term a value", place, "Use _ only in a condition.")
            hint = "A word with a capital is a variable, and must stand in a condition without 'not'."
            if len(unsafe[1]) > 1:
                hint += f"\nFor an entity or another constant, write {unsafe[1].lower()}."
            return InputError(f"nothing gives the variable {unsafe[1]} a value", place, hint)
    place, text = found[0] if found else (Place(name), report)
    return InputError(text.strip(" :"), place, "Change or remove this statement.")


FOR_OR = "Write one rule for each alternative, or list the values in one place, as in role(M, (subj; obj))."
_FOR_NOT = "Write not, without brackets, as in not cb(U, E)."

# No ASP statement holds any of these. The group is what to point at.
_SPELLINGS = {
    r"(\\\+)": _FOR_NOT,
    r"(=\\=|\\==?)": "Write != for 'differs from'.",
    r"(=:=)": "Write = for 'equals'.",
    r"(@?=<)": "Write <= for 'at most'.",
    r"(@[<>]=?)": "Leave out the @: <, > and >= compare any two terms.",
    r"(->)": "Write one rule with the condition, and another with not before it.",
    r"(!)(?=\s*[,;.)])": "There is no cut: every rule applies. Keep a rule from a case with not.",
    r"(?:\b_*[A-Z][\w']*|\d|\))\s+(is)\b": "Write = in its place, as in N = Rank + 1.",
    r"(?:\b_*[A-Z][\w']*|\d|\))\s+(mod|rem)\b": "Write \\ for the remainder, as in U \\ 2.",
    r"[\w)]\s*(//)": "Write /, which divides whole numbers.",
    r":-\s*(dynamic)\s+[a-z]": "Write #defined name/1. for a predicate that may have no rule.",
}
_FULL_STOP = re.compile(r"(?<!\.)\.(?!\.)")
_BEFORE_A_CONDITION = re.compile(r"(?::-|[,;:]|\bnot)\Z")
_AFTER_A_CONDITION = re.compile(r"\s*(?:[,;.}]|\Z)")


def prolog_error(source: Source, stuck: int) -> InputError | None:
    """`stuck` is the offset at which clingo gave up."""
    stops = [found.start() for found in _FULL_STOP.finditer(source.code)]
    start = max((stop + 1 for stop in stops if stop < stuck), default=0)
    end = min((stop + 1 for stop in stops if stop >= stuck), default=len(source.code))
    # Without a body it is more likely a sentence that lacks its %.
    if ":-" not in source.code[start:end]:
        return None
    for pattern, hint in _SPELLINGS.items():
        if found := re.compile(pattern).search(source.code, start, end):
            return InputError(f"'{found[1]}' is Prolog, not ASP", source.place(found.start(1)), hint)
    return _bracketed_conditions(source, start, stuck)


def _bracketed_conditions(source: Source, start: int, stuck: int) -> InputError | None:
    """ASP brackets only terms."""
    for opening, closing, alternatives in _outer_brackets(source.code, start):
        before = _BEFORE_A_CONDITION.search(source.code_before(opening))
        after = _AFTER_A_CONDITION.match(source.code, closing + 1)
        if before and after and opening <= stuck <= after.end():
            if before[0] == "not":
                hint = f"{_FOR_NOT}\nTo deny several conditions together, derive a helper from them and deny that."
                return InputError("'not(...)' is Prolog, not ASP", source.place(before.start()), hint)
            if alternatives:
                return InputError("'(a ; b)' for 'or' is Prolog, not ASP", source.place(opening), FOR_OR)
            return InputError("conditions cannot stand in brackets", source.place(opening), "Leave the brackets out.")
    return None


def _outer_brackets(code: str, start: int) -> Iterator[tuple[int, int, bool]]:
    """Where each outermost pair opens and closes, and whether it holds a ; that is in no predicate's arguments."""
    openings: list[int] = []
    alternatives = False
    for offset, character in enumerate(code[start:], start):
        if character == "(":
            openings.append(offset)
        elif character in ";|" and openings:
            alternatives |= not any(code[inner - 1].isalnum() for inner in openings[1:])
        elif character == ")" and openings:
            opening = openings.pop()
            if not openings:
                yield opening, offset, alternatives
                alternatives = False
