"""Drafts the mentions of a parsed document. It reads trees and a lexicon, and needs no spaCy."""

from ..lexicon import Lexicon
from ..trees.model import Document
from .entities import link_entities
from .noun_phrases import find_phrases


def draft_mentions(document: Document, lexicon: Lexicon) -> None:
    """Replaces the `phrases` of each tree, which must be in Universal Dependencies. No word changes.

    Nouns and names get their entities and kinds. Third-person pronouns get none, so `to_discourse` leaves them open.
    """
    for tree in document.trees:
        tree.phrases = list(find_phrases(tree, lexicon))
    link_entities(document.trees, lexicon)
