"""Finds the quotations of a paragraph by their marks."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..lexicon import Lexicon
from ..trees.model import Tree, Word

_DOUBLE, _SINGLE, _DASHES = frozenset('"“”„«»'), frozenset("'‘’"), ("—", "―", "–", "--")
STOPS = (".", "!", "?", "…")
_PAUSES = (*STOPS, ",", ";", *_DASHES, "-")
# With its marks and a full stop.
_TERM_WORDS = 6
_LABEL_WORDS = 3


class Quotation(NamedTuple):
    """The numbers of its words, marks included. It is not `closed` if it runs on into the next paragraph.

    It is `punctuated` if it ends as speech does, and not as a title or a term.
    """

    words: range
    closed: bool
    punctuated: bool


def is_mark(form: str) -> bool:
    return form in _DOUBLE or form in _SINGLE


def find_quotations(forms: Sequence[str], spaces: Sequence[bool]) -> Iterator[Quotation]:
    """The outermost ones. `spaces` says whether a space follows each word."""

    def follows_space(at: int) -> bool:
        return at == 0 or spaces[at - 1] or forms[at - 1] in (*_DASHES, "(", "[", ":")

    def closes(at: int, opening: int) -> bool:
        if forms[opening] in _DOUBLE:
            return forms[at] in _DOUBLE
        # The apostrophe of "the dogs' bowls" and "goin' home" closes nothing.
        apostrophe = forms[at - 1].endswith(("s", "in")) and at - opening > 4
        return forms[at] in _SINGLE and not (spaces[at - 1] or apostrophe)

    start = None
    for at, form in enumerate(forms):
        if start is not None and closes(at, start):
            punctuated = forms[at - 1].endswith(_PAUSES) or (at - start > 4 and "," in forms[at + 1 : at + 2])
            yield Quotation(range(start, at + 1), True, punctuated)
            start = None
        elif start is None and follows_space(at) and at + 1 < len(forms):
            opens_word = not spaces[at] and (forms[at + 1][:1].isupper() or form == "‘")
            start = at if form in _DOUBLE or (form in _SINGLE and opens_word) else None
    if start is not None:
        yield Quotation(range(start, len(forms)), False, True)


class Speech(NamedTuple):
    """A quotation that someone says. Each of its `words` is a sentence's number and a word's.

    In a transcript, `label` is the last word of the speaker's name.
    """

    words: list[tuple[int, int]]
    closed: bool
    label: tuple[int, int] | None = None


def paragraphs_of(trees: Sequence[Tree]) -> list[range]:
    starts = [number for number, tree in enumerate(trees) if tree.starts_paragraph or not number]
    return [range(start, end) for start, end in pairwise([*starts, len(trees)])]


def speech_in(trees: Sequence[Tree], sentences: range, lexicon: Lexicon) -> list[Speech]:
    """The quotations of a paragraph, but for those that only hold a title or a term."""
    places = [(number, index) for number in sentences for index in range(len(trees[number].words))]
    words = [trees[number].words[index] for number, index in places]
    if colon := _label_end(words):
        return [Speech(places[colon:], True, label=places[colon - 1])]
    spaces = [
        word.space_after or word is trees[number].words[-1] for word, (number, _) in zip(words, places, strict=True)
    ]
    return [
        Speech(places[found.words.start : found.words.stop], found.closed)
        for found in find_quotations([word.form for word in words], spaces)
        if (found.punctuated and (len(found.words) > _TERM_WORDS or not _runs_on(words, found.words.start)))
        or any(words[at].spelling in lexicon.participants for at in found.words)
    ]


def _label_end(words: Sequence[Word]) -> int | None:
    """The colon of "Ida Berg: I make pots"."""
    colon = next((at for at, word in enumerate(words[: _LABEL_WORDS + 1]) if word.form == ":"), None)
    if not colon or not all(word.form[0].isupper() for word in words[:colon]):
        return None
    return colon if any(word.features.get("Person") in ("1", "2") for word in words[colon:]) else None


def _runs_on(words: Sequence[Word], start: int) -> bool:
    """A term stands in the sentence with no comma or colon before it."""
    return start > 0 and words[start - 1].upos != "PUNCT"


def join_dialogue(trees: Sequence[Tree], lexicon: Lexicon) -> None:
    """A paragraph that only marks a turn of speech goes on with the one before, unless that is a title."""
    spoke = False
    for sentences in paragraphs_of(trees):
        speeches, first = speech_in(trees, sentences, lexicon), sentences[0]
        follows_text = first > 0 and trees[first - 1].words[-1].upos == "PUNCT"
        if speeches and follows_text and (spoke or speeches[0].words[0] == (first, 0)):
            trees[first].starts_paragraph, trees[first].starts_turn = False, True
        spoke = bool(speeches)
