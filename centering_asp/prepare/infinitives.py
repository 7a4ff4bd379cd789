"""Tells an infinitive that may be about its parent's object from other untensed clauses, by its own words."""

import re

from ..discourse import Line
from ..formats.lexicon import Lexicon
from ..formats.names import fold, straighten

_WORD = re.compile(r"\w+'?")


def is_marked_infinitive(line: Line, clause: int, lexicon: Lexicon) -> bool:
    """So are "not to wake him" and "ihn zu wecken", but not "and went to wake him" or "um ihn zu wecken"."""
    own = " ".join(text for kind, span, text in line.pieces() if kind == "text" and span == clause)
    if not (words := _WORD.findall(straighten(own))):
        return False
    first = next((word for word in map(fold, words) if word not in lexicon.before_infinitives), None)
    if first in lexicon.infinitive_markers:
        return True
    if first in lexicon.same_subject_words or not words[-1].islower():
        return False
    ending = " ".join(words[-2:])
    return any(re.search(rf"(\b{re.escape(m)} |\w\w{re.escape(m)})\w{{3,}}$", ending) for m in lexicon.final_markers)
