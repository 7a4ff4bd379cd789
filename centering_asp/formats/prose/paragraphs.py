"""Finds the paragraphs of a text, and undoes their line breaks."""

import re

from ... import limits
from ...errors import LimitError
from ...files import place_at
from ..lexicon import Lexicon
from ..names import trim

_BLANK_LINE = re.compile(r"\n *\n")
# Wrapping may break "well-known" after its hyphen, and puts no space there.
_BREAK_AT_HYPHEN = re.compile(r"(?<=\w-) *\n *(?=\w)")
_LONG_WORD = re.compile(rf"(?<!\S)\S{{{limits.WORD_CHARACTERS + 1}}}")
_PUNCTUATED = re.compile(r"""[.,;:!?…–—-]["'”’)]*$""")
_TITLE_WORDS = 12


def paragraphs(text: str, name: str, lexicon: Lexicon) -> list[str]:
    """A blank line ends a paragraph, and so does a title's line break. Any other line break is a space."""
    text = _BREAK_AT_HYPHEN.sub("", text)
    if long := _LONG_WORD.search(text):
        message = f"a word is over the limit of {limits.WORD_CHARACTERS:,} characters"
        raise LimitError(message, place_at(name, text, long.start()), "Remove what is not running text.")
    return [part for block in _BLANK_LINE.split(text) if block.strip() for part in _titles_apart(block, lexicon)]


def _titles_apart(block: str, lexicon: Lexicon) -> list[str]:
    lines = [" ".join(words) for line in block.split("\n") if (words := line.split())]
    width, titles = max(map(len, lines)), 0
    while titles + 1 < len(lines) and _is_title(lines[titles], lines[titles + 1], width, lexicon):
        titles += 1
    return [*lines[:titles], " ".join(lines[titles:])]


def _is_title(line: str, following: str, width: int, lexicon: Lexicon) -> bool:
    """It is short, ends in no punctuation and comes before a capital; and wrapping does not explain its break."""
    words, opening = line.split(), following.split()[0]
    unfinished = words[-1] in lexicon.grammatical_words and not lexicon.is_personal(words[-1])
    if len(words) > _TITLE_WORDS or _PUNCTUATED.search(line) or unfinished or not trim(opening)[:1].isupper():
        return False
    capitalised = len(words) > 2 and not any(word.islower() for word in words if word not in lexicon.grammatical_words)
    return capitalised or len(f"{line} {opening}") <= width
