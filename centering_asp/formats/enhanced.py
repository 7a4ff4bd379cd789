"""What the enhanced graph, in the DEPS column, adds to a sentence's basic tree."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from .trees.model import Word

_NOMINAL = ("NOUN", "PROPN", "PRON", "NUM")

Edge = tuple[str, str]


def edges(deps: str) -> list[Edge]:
    """Each head's ID with its relation. The edges of an understood subject come last."""
    found = [edge.partition(":")[::2] for edge in deps.split("|")]
    return sorted(found, key=lambda edge: edge[1].endswith(":xsubj"))


def enhance(words: list[Word], columns: Sequence[str], indices: Mapping[str, int]) -> None:
    """`columns` has each word's DEPS, and `indices` the word of each ID."""
    has_gap = any(word.empty or word.base_relation == "orphan" for word in words)
    for index, deps in enumerate(columns):
        if not has_gap and "xsubj" not in deps:
            continue
        heads = [(indices[head], relation) for head, relation in edges(deps) if head in indices]
        for verb, relation in heads:
            # Of conjoined subjects, the first stands for all.
            if relation in ("nsubj:xsubj", "nsubj:pass:xsubj") and words[verb].controller is None:
                words[verb] = replace(words[verb], controller=index)
        if not words[index].empty:
            _fill_gap(words, index, heads)


def _fill_gap(words: list[Word], index: int, heads: Sequence[tuple[int, str]]) -> None:
    """In "Ann fired the jugs and Bo the bowls", the basic tree makes Bo a conjunct and the bowls an orphan."""
    word = words[index]
    if word.base_relation != "orphan" and any(head == word.head for head, _ in heads):
        return
    for head, relation in heads:
        elided = words[head].empty and words[head].upos not in _NOMINAL
        if (elided or word.base_relation == "orphan") and not _is_under(words, head, index):
            words[index] = replace(word, head=head, relation=relation)
            return


def _is_under(words: Sequence[Word], index: int | None, top: int) -> bool:
    for _ in words:
        if index is None or index == top:
            break
        index = words[index].head
    return index == top
