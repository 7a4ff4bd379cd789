"""Turns the dependencies of spaCy's English models, which are ClearNLP's, into Universal Dependencies.

Only what the reader of trees asks about is turned. "Be" stays the head of its clause, with the predicate as
its xcomp. A model that was trained on Universal Dependencies passes through.
"""

from collections.abc import Sequence
from dataclasses import replace

from ..readers.trees.model import Word

_RENAMED = {
    "ROOT": "root",
    "acomp": "xcomp",
    "attr": "xcomp",
    "auxpass": "aux:pass",
    "csubjpass": "csubj:pass",
    "dative": "iobj",
    "dobj": "obj",
    "neg": "advmod",
    "npadvmod": "obl:npmod",
    "nsubjpass": "nsubj:pass",
    "oprd": "xcomp",
    "poss": "nmod:poss",
    "preconj": "cc:preconj",
    "predet": "det:predet",
    "relcl": "acl:relcl",
}
_NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "DET")


def to_universal(given: Sequence[Word]) -> list[Word]:
    words = list(given)
    for index, word in enumerate(given):
        if word.relation in ("pobj", "pcomp"):
            _promote(words, index)
        elif word.relation == "compound" and word.head is not None and given[word.head].has("Reflex", "Yes"):
            # In "mended the oven themselves" the pronoun is no head.
            pronoun = words[word.head]
            words = [replace(other, head=index) if other.head == word.head else other for other in words]
            words[index] = replace(word, head=pronoun.head, relation=pronoun.relation)
            words[word.head] = replace(pronoun, relation="npadvmod")
    for index, word in enumerate(words):
        head = word.head
        if head is not None and words[head].relation in ("aux", "auxpass"):
            words[index] = replace(word, head=words[head].head)  # an auxiliary has no dependents
        elif word.relation == "conj":
            _join_first_conjunct(words, index)
        elif word.relation == "attr" and any(other.head == head and other.relation == "expl" for other in words):
            words[index] = replace(word, relation="nsubj")  # "there is a boat"
    return [replace(word, relation=_RENAMED.get(word.relation, word.relation)) for word in words]


def _promote(words: list[Word], index: int) -> None:
    """The object of a preposition takes the preposition's place, and the preposition hangs from it."""
    word = words[index]
    if word.head is None:
        return
    place, preposition = word.head, words[word.head]
    if preposition.upos in _NOMINAL or (preposition.upos == "VERB" and preposition.relation != "prep"):
        words[index] = replace(word, relation="obj" if preposition.upos == "VERB" else "nmod")
        return
    under_noun = preposition.head is not None and words[preposition.head].upos in _NOMINAL
    clausal = word.upos in ("VERB", "AUX") and word.relation == "pcomp"
    if preposition.relation == "conj":
        relation = "advcl" if clausal else "obl"  # "in Rome and in Paris" makes no group
    elif preposition.relation == "case":
        relation = "dep"  # a second object of one preposition
    else:
        relation = ("acl" if under_noun else "advcl") if clausal else "nmod" if under_noun else "obl"
    words[index] = replace(word, head=preposition.head, relation=relation if preposition.head is not None else "root")
    words[place] = replace(preposition, head=index, relation="mark" if clausal else "case")
    for other, child in enumerate(words):
        if child.head == place and other != index:
            words[other] = replace(child, head=words[index].head if child.relation == "conj" else index)


def _join_first_conjunct(words: list[Word], index: int) -> None:
    """Every conjunct hangs from the first, and a conjunction from the conjunct after it."""
    if (before := words[index].head) is None:
        return
    for other in range(before + 1, index):
        if words[other].head == before and words[other].relation == "cc":
            words[other] = replace(words[other], head=index)
    if words[before].relation == "conj":
        words[index] = replace(words[index], head=words[before].head)
