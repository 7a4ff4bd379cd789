"""The draft annotation of a text."""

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
from .entities import link_entities
from .noun_phrases import find_phrases
from .paragraphs import paragraphs
from .parser import load_parser, model_name, parse

_LANGUAGE = "en"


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
    if len(text) > limits.TEXT_BYTES:
        raise LimitError(f"the text is over the limit of {limits.TEXT_BYTES:,} bytes", place, "Split it.")
    lexicon = bundled_lexicon(_LANGUAGE)
    if not (found := paragraphs(clean_text(text, name), name, lexicon)):
        raise InputError("there is no text to annotate", place)
    trees = list(parse(found, load_parser(model), place))
    for tree in trees:
        tree.phrases = list(find_phrases(tree, lexicon))
    link_entities(trees, lexicon)
    return Document(Path(name).stem, place, trees, language=_LANGUAGE)
