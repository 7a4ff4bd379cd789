"""Finds what each appositive, relative clause and relative pronoun belongs to, from where its brackets stand."""

import re
from collections.abc import Iterator

from ..discourse import Line, Span
from .units import Unit

# The punctuation that sets an appositive off. Without any, "made [Ann] [a partner]" would have one.
_SETS_OFF = re.compile(r"[,:(\u2013\u2014\u3001\uff08\uff0c]|--|\s-\s")
_WORD = re.compile(r"\w")


def elaborations(unit: Unit) -> Iterator[tuple[int, int]]:
    """The span of each, with that of the mention that it stands inside or directly after."""
    line = unit.line
    relative = {mention.index for mention in unit.mentions if mention.form == "rel"}
    for index, span in enumerate(line.spans):
        if span.tags.clause == "relative" or index in relative:
            # In "[the aunt of [Ann] [who ...]]" the brackets have said whose clause it is.
            hosts = span.parent, _neighbour(line, index)
        elif span.tags.predicative and not span.tags.clause:
            before = _neighbour(line, index)
            set_off = before is not None and _SETS_OFF.search(_punctuation(line, line.spans[before], span))
            hosts = before if set_off else None, span.parent
        else:
            continue
        if (host := next((h for h in hosts if h is not None and not line.spans[h].tags.clause), None)) is not None:
            yield index, host


def _neighbour(line: Line, index: int) -> int | None:
    """The span on the same level that comes before another, if no word stands between them."""
    span = line.spans[index]
    before = next((other for other in reversed(range(index)) if line.spans[other].parent == span.parent), None)
    return None if before is None or _WORD.search(line.text, line.spans[before].end, span.start) else before


def _punctuation(line: Line, left: Span, right: Span) -> str:
    """From the last word of a span to the first of its neighbour: a comma may stand inside either's brackets."""
    start, end = left.end, right.start
    while start > left.start and not line.text[start - 1].isalnum():
        start -= 1
    while end < right.end and not line.text[end].isalnum():
        end += 1
    return line.text[start:end]
