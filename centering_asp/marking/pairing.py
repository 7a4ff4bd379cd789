"""Finds a key's mentions in a student's copy of a line, which may have other brackets, spacing or slips."""

from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher

from ..discourse import Line, Span

# By where they start and end among a line's letters, and then by their number.
_Places = dict[tuple[int, int], dict[int, Span]]


def mentions_of(line: Line) -> dict[int, Span]:
    return dict(enumerate((span for span in line.spans if not span.tags.clause), 1))


def counterparts(copy: Line, key: Line) -> dict[int, int]:
    """The key's number for each mention of the copy that has the same words in the same place."""
    shared = SequenceMatcher(None, _letters(copy.text), _letters(key.text), autojunk=False).get_matching_blocks()
    theirs, found = _places(key), dict[int, int]()
    for (start, end), mentions in _places(copy).items():
        for here, there, size in shared:
            if here <= start and end <= here + size:
                found.update(_paired(mentions, theirs.get((start - here + there, end - here + there), {})))
    return found


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _places(line: Line) -> _Places:
    places: _Places = defaultdict(dict)
    for number, span in mentions_of(line).items():
        places[len(_letters(line.text[: span.start])), len(_letters(line.text[: span.end]))][number] = span
    return places


def _paired(ours: dict[int, Span], theirs: dict[int, Span]) -> Iterator[tuple[int, int]]:
    """Zeros can share a place. If one of them is left out, only their roles tell the others apart."""
    if len(ours) == len(theirs):
        return zip(ours, theirs, strict=True)
    by_role = {span.tags.role: number for number, span in theirs.items()}
    return ((number, by_role[span.tags.role]) for number, span in ours.items() if span.tags.role in by_role)
