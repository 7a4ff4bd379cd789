"""Readable names for a document's entities."""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from ..names import DistinctNames, fold
from .model import Tree
from .phrases import Described

_LONGEST = 30


@lru_cache(maxsize=4096)
def plain_name(text: str) -> str:
    """Letters, marks and digits, with _ for everything else."""
    kept = (c if c.isalnum() or unicodedata.category(c).startswith("M") else " " for c in fold(text))
    return "_".join("".join(kept).split())[:_LONGEST].strip("_")


def name_entities(mentions: Iterable[tuple[Tree, Described]], speakers: Mapping[str, str]) -> dict[str, str]:
    """An entity is named after its first proper name, else its first noun, else whatever it has.

    `speakers` has the names that the corpus gives to some entities. A group is named after its members.
    """
    best: dict[str, tuple[int, str]] = {}
    members: dict[str, list[str]] = {}
    for tree, mention in mentions:
        entity, quality = mention.phrase.entity, _quality(tree, mention)
        if entity not in best or quality > best[entity][0]:
            best[entity] = quality, plain_name(_words(tree, mention))
        if len(mention.phrase.members) > 1:
            members[entity] = mention.phrase.members

    names: dict[str, str] = {}
    distinct = DistinctNames("_")
    for entity, (quality, words) in best.items():
        name = (quality < 3 and plain_name(speakers.get(entity, ""))) or words or plain_name(entity) or "entity"
        names[entity] = distinct.claim(name)

    groups: set[frozenset[str]] = set()
    for entity, parts in members.items():
        if all(part in names and part not in members for part in parts) and frozenset(parts) not in groups:
            groups.add(frozenset(parts))
            names[entity] = "+".join(names[part] for part in parts)
    return names


def _quality(tree: Tree, mention: Described) -> int:
    return {"PROPN": 3, "NOUN": 2, "PRON": 0, "DET": 0}.get(tree.words[mention.head].upos, 1)


def _words(tree: Tree, mention: Described) -> str:
    head, inside = mention.head, set(mention.phrase.words)
    if tree.words[head].upos == "VERB":
        return tree.words[head].lemma
    heads = [head, *(child for child in tree.children(head, "conj") if child in inside)][:2]
    parts = [child for child in tree.children(head, "flat", "compound") if child in inside]
    if len(heads) > 1:
        return " ".join(tree.words[index].form for index in heads)
    return " ".join(tree.words[index].form for index in sorted([head, *parts[-2:]]))
