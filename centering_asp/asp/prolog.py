"""Recognises Prolog in a statement that clingo cannot parse, and gives the ASP for it."""

import re
from collections.abc import Iterator

from ..errors import InputError
from .source import Source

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
