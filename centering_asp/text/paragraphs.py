"""Finds the paragraphs of a text, and undoes their line breaks."""

import re

from .. import limits
from ..errors import LimitError
from ..files import place_at

_BLANK_LINE = re.compile(r"\n *\n")
# Wrapping may break "well-known" after its hyphen, and puts no space there.
_BREAK_AT_HYPHEN = re.compile(r"(?<=\w-) *\n *(?=\w)")
_LONG_WORD = re.compile(rf"(?<!\S)\S{{{limits.WORD_CHARACTERS + 1}}}")


def paragraphs(text: str, name: str) -> list[str]:
    """A blank line ends a paragraph. Any other line break is a space."""
    text = _BREAK_AT_HYPHEN.sub("", text)
    if long := _LONG_WORD.search(text):
        message = f"a word is over the limit of {limits.WORD_CHARACTERS:,} characters"
        raise LimitError(message, place_at(name, text, long.start()), "Remove what is not running text.")
    return [" ".join(words) for block in _BLANK_LINE.split(text) if (words := block.split())]
