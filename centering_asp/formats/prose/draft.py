"""The draft annotation of a text."""

import re
from pathlib import Path

from ... import limits
from ...errors import InputError, LimitError, Place
from ...files import clean_text, place_at
from ..dsl_writer import write_dsl
from ..languages import Lexicons
from ..lexicon import Lexicon, bundled_lexicon
from ..names import trim
from ..trees.conversion import to_discourse
from ..trees.model import Document
from . import DEFAULT_MODEL
from .mentions import draft_mentions
from .parser import load_parser, model_name, parse

_LANGUAGE = "en"
_BLANK_LINE = re.compile(r"\n *\n")
# Wrapping may break "well-known" after its hyphen, and puts no space there.
_BREAK_AT_HYPHEN = re.compile(r"(?<=\w-) *\n *(?=\w)")
_LONG_WORD = re.compile(rf"(?<!\S)\S{{{limits.WORD_CHARACTERS + 1}}}")
_PUNCTUATED = re.compile(r"""[.,;:!?…–—-]["'”’)]*$""")
_SENTENCE_BREAK = re.compile(r"[.!?] [A-Z]")
_TITLE_WORDS = 12


def annotate(text: str, name: str = "<text>", *, model: str | Path = DEFAULT_MODEL) -> str:
    """A machine-made .ctr draft of English text. `model` is a spaCy model's name or folder."""
    document = read_prose(text, name, model)
    comments = [
        f"A machine-made draft, from the parses of spaCy's {model_name(load_parser(model))}.",
        "Check the mentions, roles and entities. The pronouns are left open for the theory.",
    ]
    draft = write_dsl(to_discourse(document, "paragraph", [Lexicons()]), comments, named=False)
    if len(document.trees) > limits.UTTERANCES or len(draft.encode()) > limits.FILE_BYTES:
        raise LimitError("the draft would be over the limits of a .ctr file", document.place, "Split the text.")
    return draft


def read_prose(text: str, name: str, model: str | Path) -> Document:
    place = Place(name)
    if len(text.encode(errors="replace")) > limits.TEXT_BYTES:
        raise LimitError(f"the text is over the limit of {limits.TEXT_BYTES:,} bytes", place, "Split it.")
    lexicon = bundled_lexicon(_LANGUAGE)
    if not (found := paragraphs(clean_text(text, name), name, lexicon)):
        raise InputError("there is no text to annotate", place)
    # Parsing so many sentences would take minutes.
    if sum(1 + len(_SENTENCE_BREAK.findall(paragraph)) for paragraph in found) > limits.UTTERANCES:
        raise LimitError(f"the text is over the limit of {limits.UTTERANCES:,} utterances", place, "Split it.")
    parser = load_parser(model)
    if parser.lang != _LANGUAGE:
        raise InputError(f"the spaCy model '{model}' does not parse English", hint=f"Choose one like {DEFAULT_MODEL}.")
    document = Document(Path(name).stem, place, list(parse(found, parser, place)), language=_LANGUAGE)
    draft_mentions(document, lexicon)
    return document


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
