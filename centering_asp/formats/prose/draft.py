"""The draft annotation of a text."""

import csv
import re
from collections.abc import Sequence
from pathlib import Path

from ... import limits
from ...errors import InputError, LimitError, Place
from ...files import clean_text
from ..dsl_writer import write_dsl
from ..languages import Lexicons
from ..lexicon import bundled_lexicon
from ..trees.conversion import to_discourse
from ..trees.model import Document
from . import DEFAULT_MODEL
from .links import links_encoder
from .mentions import draft_mentions
from .parser import known_nouns, load_parser, model_name, parse
from .pasted import paragraphs
from .quotations import join_dialogue
from .repairs import mended
from .tidying import tidied

_LANGUAGE = "en"
_ROWS_SHOWN, _ROW_CHARACTERS = 20, 2_000
# A word processor puts a tab after a bullet, an item's number or a speaker's name.
_LABEL_TAB = re.compile(r"^(\W+|\w{1,3}[.)]|[^\t\n]+:)\t(?=[^\t\n]*$)", re.MULTILINE)
_CONLL_ROW = re.compile(r"\d+\s+(\S+\s+){5}(\d+|_)\s+\S+\s+(_|\d\S*)\s+\S+")
_SENTENCE_BREAK = re.compile(r"[.!?] [A-Z]")


def annotate(
    text: str, name: str = "<text>", *, model: str | Path = DEFAULT_MODEL, meaning: bool | str | Path = False
) -> str:
    """A machine-made .ctr draft of English text. `model` is a spaCy model's name or folder.

    With `meaning`, a pretrained encoder helps to tell which nouns corefer. It may be the folder of a copy.
    """
    document = read_prose(text, name, model, meaning)
    comments = [
        f"A machine-made draft, from the parses of spaCy's {model_name(load_parser(model))}.",
        "Check the mentions, roles and entities. The pronouns are left open for the theory.",
    ]
    return write_draft(document, comments)


def write_draft(document: Document, comments: Sequence[str] = ()) -> str:
    discourse = tidied(to_discourse(document, "paragraph", [Lexicons()]), bundled_lexicon(_LANGUAGE))
    draft = write_dsl(discourse, comments, named=False, terse=True)
    if len(document.trees) > limits.UTTERANCES or len(draft.encode()) > limits.FILE_BYTES:
        raise LimitError("the draft would be over the limits of a .ctr file", document.place, "Split the text.")
    return draft


def read_prose(text: str, name: str, model: str | Path, meaning: bool | str | Path = False) -> Document:
    place = Place(name)
    if len(text.encode(errors="replace")) > limits.TEXT_BYTES:
        raise LimitError(f"the text is over the limit of {limits.TEXT_BYTES:,} bytes", place, "Split it.")
    _refuse_data(text, place)
    lexicon = bundled_lexicon(_LANGUAGE)
    if not (found := paragraphs(clean_text(text, name), name, lexicon)):
        raise InputError("there is no text to annotate", place)
    # Parsing so many sentences would take minutes.
    if sum(1 + len(_SENTENCE_BREAK.findall(paragraph)) for paragraph in found) > limits.UTTERANCES:
        raise LimitError(f"the text is over the limit of {limits.UTTERANCES:,} utterances", place, "Split it.")
    parser = load_parser(model)
    if parser.lang != _LANGUAGE:
        raise InputError(f"the spaCy model '{model}' does not parse English", hint=f"Choose one like {DEFAULT_MODEL}.")
    encoder = links_encoder(None if isinstance(meaning, bool) else meaning) if meaning else None
    trees = mended(list(parse(found, parser, place)), known_nouns(parser), lexicon)
    document = Document(Path(name).stem, place, trees, language=_LANGUAGE)
    draft_mentions(document, lexicon, encoder)
    join_dialogue(document.trees, lexicon)
    return document


def _refuse_data(text: str, place: Place) -> None:
    """A table or a corpus would give a draft of its columns."""
    lines = [line.strip() for line in text.splitlines() if line.strip() and not line.startswith("#")]
    rows = [_LABEL_TAB.sub(r"\1 ", line[:_ROW_CHARACTERS]) for line in lines[:_ROWS_SHOWN]]
    if any(map(_CONLL_ROW.fullmatch, rows)):
        hint = "To write it in the DSL, run: centering convert FILE"
        raise InputError("this is CoNLL-U, and not running text", place, hint)
    if 2 * sum("\t" in row for row in rows) > max(len(rows), 2) or _has_columns(rows):
        raise InputError("this is a table, and not running text", place, "Save its sentences alone, as plain text.")


def _has_columns(lines: Sequence[str]) -> bool:
    """In prose a comma ends a word or parts thousands, and lines do not all have the same number of them."""
    for mark in ",;|" if len(lines) > 1 else "":
        widths = {len(row) for row in csv.reader(lines, delimiter=mark)}
        as_in_prose = mark != "|" and re.search(rf"{mark}(\W? |$)|\d{mark}\d{{3}}\b", lines[0])
        if len(widths) == 1 and widths != {1} and not as_in_prose:
            return True
    return False
