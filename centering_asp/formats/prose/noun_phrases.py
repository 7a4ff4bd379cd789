"""Finds the mentions of a parsed sentence: its noun phrases, pronouns and coordinations."""

from collections.abc import Iterator

from ..lexicon import Lexicon
from ..names import fold
from ..trees.model import NO_ENTITY, Phrase, Tree
from .pleonastic import is_pleonastic

_ARGUMENTS = ("nsubj", "obj", "iobj", "obl", "nmod", "appos", "conj", "xcomp", "root")
_NOT_MENTIONS = ("compound", "flat", "fixed", "amod", "nummod", "quantmod", "det", "expl", "case", "mark", "cc", "aux")
_MODIFIERS = ("det", "amod", "compound", "flat", "nummod", "quantmod", "nmod", "acl")


def find_phrases(tree: Tree, lexicon: Lexicon) -> Iterator[Phrase]:
    """In the order of their heads, a coordination after its first member. No entity is given yet."""
    heads = {index for index in range(len(tree.words)) if _heads_mention(tree, index, lexicon)}
    for head in sorted(heads):
        words = [head] if is_personal(tree, head, lexicon) else _extent(tree, head)
        yield Phrase(NO_ENTITY, words, head)
        if others := [other for other in _conjoined(tree, head, lexicon) if other in heads]:
            yield Phrase(NO_ENTITY, list(range(words[0], _extent(tree, others[-1])[-1] + 1)), head)


def is_personal(tree: Tree, index: int, lexicon: Lexicon) -> bool:
    word = tree.words[index]
    listed = fold(word.form) in lexicon.third_person or fold(word.form) in lexicon.participants
    return listed and word.upos in ("PRON", "DET")


def modified_noun(tree: Tree, pronoun: int) -> int | None:
    """The head that a relative pronoun's clause modifies."""
    clause = tree.words[pronoun].head
    is_relative = tree.words[pronoun].has("PronType", "Rel") and clause is not None
    return tree.words[clause].head if is_relative and clause and tree.words[clause].relation == "acl:relcl" else None


def _heads_mention(tree: Tree, index: int, lexicon: Lexicon) -> bool:
    word = tree.words[index]
    if is_personal(tree, index, lexicon):
        return not is_pleonastic(tree, index)
    if word.base_relation in _NOT_MENTIONS or not any(map(str.isalnum, word.form)):
        return False
    if word.has("PronType", "Rel"):
        host = modified_noun(tree, index)
        return host is not None and host < index and _heads_mention(tree, host, lexicon)
    if word.upos in ("NOUN", "PROPN", "PRON"):
        return fold(word.form) not in ("there", "'s")
    counted = word.upos in ("NUM", "DET") or (word.upos == "ADJ" and bool(tree.children(index, "det", "case")))
    return counted and word.base_relation in _ARGUMENTS and word.head is not None


def _extent(tree: Tree, head: int) -> list[int]:
    """The head with its modifiers, and without its preposition, conjuncts and appositions."""
    inside = {head}
    for child in tree.children(head):
        word = tree.words[child]
        if word.base_relation in _MODIFIERS or (word.relation == "case" and child > head):
            inside |= tree.subtree(child)
    words = [index for index in inside if tree.words[index].upos != "PUNCT" or index == head]
    first, last = min(words), max(words)
    # "the old (red) boat" and "a boat (a red one)" both keep their brackets whole.
    while last + 1 < len(tree.words) and _closes(tree, first, last + 1):
        last += 1
    return list(range(first, last + 1))


def _closes(tree: Tree, first: int, index: int) -> bool:
    mark, before = fold(tree.words[index].form), [fold(word.form) for word in tree.words[first:index]]
    opening = {")": "(", "]": "[", "}": "{"}.get(mark)
    return before.count(opening) > before.count(mark) if opening else mark == '"' and before.count(mark) % 2 == 1


def _conjoined(tree: Tree, head: int, lexicon: Lexicon) -> list[int]:
    """The later members of "A, B and C". "A or B" is no group."""
    others = [other for other in tree.children(head, "conj") if other > head]
    linkers = {fold(tree.words[linker].form) for other in others for linker in tree.children(other, "cc")}
    return others if linkers and linkers <= lexicon.conjunctions else []
