"""Prepares English for spaCy, which does better if it is told where sentences start and which words are names."""

import re
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from ..lexicon import Lexicon
from .quotations import STOPS, find_quotations, is_mark

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc, Span, Token

_CLOSING, _OPENING = (")", "]"), ("(", "[")
_ITEM_NUMBER = re.compile(r"\d+[.)] ")
_FOOTNOTES = re.compile(r"(\[\d+\])+")
_WORD = re.compile(r"[^\W\d_]+")
_FIRST_LETTER = re.compile(r"""(^|[.!?]["']? |[,:] ")["']?[a-z]""")
_LONGEST_ASIDE = 30
# "Hello!" the old woman shouted.
_REPORT_WORDS = 5


def divided(text: "Doc", lexicon: Lexicon) -> "Doc":
    """Marks where a sentence must start and where it cannot. The parser decides the rest."""
    forms = [token.text for token in text]
    quotations = list(find_quotations(forms, [bool(token.whitespace_) for token in text]))
    closers = {found.words[-1] for found in quotations if found.closed}
    closers |= {at for at, form in enumerate(forms) if form in _CLOSING}
    notes = [note.span() for note in _FOOTNOTES.finditer(text.text)]
    closers |= {token.i for token in text if any(start <= token.idx < end for start, end in notes)}
    openers = {found.words[0] for found in quotations}
    punctuated = any(form.endswith(STOPS) for form in forms) or len(forms) < _LONGEST_ASIDE
    starts: dict[int, bool | None] = {}
    for at in range(1, len(forms)):
        before = at - 1
        while before and (before in closers or (is_mark(forms[before]) and before not in openers)):
            before -= 1
        if at in closers or at - 1 in openers or (at - 1 in closers and _reports(text[at:], forms[before], lexicon)):
            starts[at] = False
        elif forms[before] in STOPS and text[at - 1].whitespace_ and (forms[at][0].isupper() or at in openers):
            starts[at] = True
        elif punctuated and not forms[before].endswith((*STOPS, ":")):
            starts[at] = False
    starts |= dict.fromkeys(_asides(forms), False)
    if _ITEM_NUMBER.match(text.text):
        starts |= {1: False, 2: False}
    for at, start in starts.items():
        if at < len(text):
            text[at].is_sent_start = start
    return text


def _reports(after: "Span", stop: str, lexicon: Lexicon) -> bool:
    """Whether the words after a quotation say who spoke it."""
    if after[0].is_lower:
        return True
    for token in after[:_REPORT_WORDS] if stop != "." else ():
        if token.is_punct:
            break
        if token.lower_ in lexicon.speech_verbs:
            return True
    return False


def _asides(forms: Sequence[str]) -> list[int]:
    """The words in short brackets inside a sentence, as in "Ida Berg (b. 3 May 1901) was"."""
    found: list[int] = []
    opened = None
    for at, form in enumerate(forms):
        if form in _OPENING and at and not forms[at - 1].endswith(STOPS):
            opened = at
        elif form in _CLOSING and opened is not None:
            found += range(opened, at + 1) if at - opened < _LONGEST_ASIDE else ()
            opened = None
    return found


def with_capitals(
    texts: Sequence[str], parser: "Language", dictionary: Collection[str], lexicon: Lexicon
) -> Sequence[str]:
    """If the texts are all in lower case, or all in capitals, they get the usual capitals. Their lengths stay."""
    whole = " ".join(texts)
    if not (whole.islower() or whole.isupper()) or not len(whole) == len(whole.lower()) == len(whole.upper()):
        return texts
    texts = [text.lower() for text in texts]
    nouns = [token for text in parser.pipe(texts, disable=["ner"]) for token in text if token.is_alpha]
    common = {token.text for token in nouns if any(child.dep_ in ("det", "poss") for child in token.lefts)}
    names = {"i"} | {token.text for token in nouns if _looks_like_name(token, dictionary, lexicon)} - common

    def capitalised(text: str) -> str:
        named = _WORD.sub(lambda word: word[0].capitalize() if word[0] in names else word[0], text)
        return _FIRST_LETTER.sub(lambda start: start[0].upper(), named)

    return [capitalised(text) for text in texts]


def _looks_like_name(token: "Token", dictionary: Collection[str], lexicon: Lexicon) -> bool:
    if token.text in lexicon.first_names:
        return token.pos_ in ("NOUN", "PROPN") or token.dep_ == "nsubj"
    unknown = bool(dictionary) and token.text not in dictionary and token.lemma_ not in dictionary
    return token.pos_ == "PROPN" or (token.pos_ == "NOUN" and unknown)
