"""Drafts the mentions of a parsed document. It reads trees and a lexicon, and needs no spaCy."""

from ...encoder import Encoder
from ..lexicon import Lexicon
from ..trees.model import Document
from .dialogue import find_voices
from .entities import link_entities
from .noun_phrases import find_phrases


def draft_mentions(document: Document, lexicon: Lexicon, encoder: Encoder | None = None) -> None:
    """Replaces the `phrases` of each tree, which must be in Universal Dependencies.

    Nouns and names get their entities and kinds, and so do the "I" and "you" of a quotation. Third-person pronouns
    get none, so `to_discourse` leaves them open. No word changes, but that "couple" and its like may become plural.
    """
    for tree in document.trees:
        tree.phrases = list(find_phrases(tree, lexicon))
    find_voices(document.trees, link_entities(document.trees, lexicon, encoder), lexicon)
