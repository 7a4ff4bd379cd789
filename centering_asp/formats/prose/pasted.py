"""The paragraphs of a text as it is pasted: wrapped, from a PDF, with bullets or in Markdown."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from ... import limits
from ...errors import LimitError, missing_extra
from ...files import place_at
from ..lexicon import Lexicon
from ..names import trim

# Wrapping may break "well-known" after its hyphen, and puts no space there.
_BREAK_AT_HYPHEN = re.compile(r"(?<=\w-) *\n *(?=\w)")
_LONG_WORD = re.compile(rf"(?<!\S)\S{{{limits.WORD_CHARACTERS + 1}}}")
_LIGATURE = re.compile("[ﬀ-ﬆ]")
_BULLET = re.compile(r"^( *)[•◦▪▫‣⁃●○■□►▶➢➤✓·\uf0b7\uf0a7] *", re.MULTILINE)
_CODE = re.compile(r"^```.*\n(?:(?!```).*\n)*``` *$", re.MULTILINE)
# Before a sentence, or a footnote's number.
_MISSING_SPACE = re.compile(
    r"""(?:(?<=[a-z\d)]{2}[.!?])|(?<=[a-z][.!?]["”’]))(?=[A-Z][a-z]|[AI]\b(?!\.)|“|(?:s?he|they?|we)$)"""
    r"|(?<=[a-z.,])(?=\[\d+\])"
)
_ADDRESS = re.compile(r"[/@\\]|^www\.")
_PUNCTUATED = re.compile(r"""[.,;:!?…–—-]["'”’)]*$""")
_MARKDOWN = (
    *("heading", "lheading", "hr", "list", "blockquote", "table", "reference"),
    *("emphasis", "backticks", "link", "image"),
)
_QUOTES = tuple("\"'“”‘’")
_SPEAKER_LABEL = re.compile(r"[A-Z][\w.]*( [A-Z]\w*){0,2}: [A-Z]")
_TITLE_WORDS = 12


def paragraphs(text: str, name: str, lexicon: Lexicon) -> list[str]:
    """A blank line ends a paragraph, and so does a title. The items of a list are lines of the paragraph before."""
    text = _BREAK_AT_HYPHEN.sub("", text)
    if long := _LONG_WORD.search(text):
        message = f"a word is over the limit of {limits.WORD_CHARACTERS:,} characters"
        raise LimitError(message, place_at(name, text, long.start()), "Remove what is not running text.")
    text = _LIGATURE.sub(lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)
    found: list[str] = []
    for block, is_item in _blocks(_BULLET.sub(r"\1- ", _CODE.sub("", text))):
        lines = [" ".join(map(_spaced, words)) for line in block.split("\n") if (words := line.split())]
        if lines and is_item and found:
            found[-1] += "\n" + " ".join(lines)
        elif lines:
            found += _divided(lines, lexicon)
    return found


def _blocks(text: str) -> Iterator[tuple[str, bool]]:
    """The words of each block without its markup, and whether it is in a list. An item keeps its number."""
    try:
        from markdown_it import MarkdownIt
    except ImportError:
        raise missing_extra("annotating text", "text") from None

    number, depth = "", 0
    for token in MarkdownIt("zero", {"maxNesting": 100}).enable(_MARKDOWN).parse(text):
        if token.type.startswith("list_item"):
            yield number, True  # of an item that had no words
            number, depth = token.info and f"{token.info}{token.markup} ", depth + token.nesting
        elif token.type == "inline":
            words = "".join(part.content for part in token.children or () if part.type != "image")
            yield number + words, depth > 0
            number = ""


def _spaced(word: str) -> str:
    return word if _ADDRESS.search(word) else _MISSING_SPACE.sub(" ", word)


def _divided(lines: list[str], lexicon: Lexicon) -> list[str]:
    width, titles = max(map(len, lines)), 0
    while titles + 1 < len(lines) and _is_title(lines[titles], lines[titles + 1], width, lexicon):
        titles += 1
    wrapped = not all(map(_PUNCTUATED.search, lines[titles:]))
    turns = [at for at in range(titles + 1, len(lines)) if _is_new_turn(lines[at - 1], lines[at], wrapped)]
    return [" ".join(lines[start:end]) for start, end in pairwise([*range(titles + 1), *turns, len(lines)])]


def _is_new_turn(line: str, following: str, wrapped: bool) -> bool:
    """A dialogue is often typed with no blank line between its turns."""
    if not _PUNCTUATED.search(line):
        return False
    closes, opens = line.endswith(_QUOTES), following.startswith(_QUOTES)
    ends_sentence = trim(following)[:1].isupper() and not line.rstrip("".join(_QUOTES)).endswith((",", ":", ";"))
    speaks = opens or closes or line.startswith(_QUOTES)
    return bool(_SPEAKER_LABEL.match(following)) or (closes and opens) or (speaks and ends_sentence and not wrapped)


def _is_title(line: str, following: str, width: int, lexicon: Lexicon) -> bool:
    """It is short, ends in no punctuation and comes before a capital; and wrapping does not explain its break."""
    words, opening = line.split(), following.split()[0]
    unfinished = words[-1] in lexicon.grammatical_words and not lexicon.is_personal(words[-1])
    if len(words) > _TITLE_WORDS or _PUNCTUATED.search(line) or unfinished or not trim(opening)[:1].isupper():
        return False
    capitalised = len(words) > 2 and not any(word.islower() for word in words if word not in lexicon.grammatical_words)
    return capitalised or len(f"{line} {opening}") <= width
