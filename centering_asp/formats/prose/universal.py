"""Turns the dependencies of spaCy's English models, which are ClearNLP's, into Universal Dependencies.

Only what the reader of trees asks about is turned. "Be" stays the head of its clause, with the predicate as
its xcomp. A model that was trained on Universal Dependencies passes through.
"""

from collections.abc import Sequence
from dataclasses import replace

from ..trees.model import Word

_RENAMED = {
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
_SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")
_NOMINATIVE = ("i", "he", "she", "we", "they")
# With these, the object does what the infinitive says. With most others the infinitive is the subject's purpose.
_OBJECT_CONTROL = frozenset([
    "advise", "allow", "appoint", "ask", "assign", "assist", "authorise", "authorize", "beg", "believe", "cause",
    "challenge", "command", "commission", "compel", "consider", "convince", "dare", "direct", "drive", "empower",
    "enable", "encourage", "entitle", "expect", "forbid", "force", "get", "help", "hire", "implore", "induce",
    "inspire", "instruct", "intend", "invite", "lead", "like", "motivate", "need", "oblige", "order", "pay", "permit",
    "persuade", "prefer", "press", "pressure", "prompt", "push", "remind", "request", "require", "send", "teach",
    "tell", "tempt", "train", "trust", "urge", "want", "warn",
])  # fmt: skip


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
    for index, word in enumerate(words):
        if _is_mistaken_subject(words, index):
            words[index] = replace(word, relation="nsubj")
        elif _is_purpose(words, index):
            words[index] = replace(word, relation="advcl")
    for index, word in enumerate(words):
        if word.relation == "ccomp":
            _raise_subject(words, index)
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


def _dependents(words: Sequence[Word], head: int | None, *relations: str) -> list[int]:
    return [index for index, word in enumerate(words) if word.head == head and word.relation in relations]


def _is_mistaken_subject(words: Sequence[Word], index: int) -> bool:
    """The parser takes "Nora let her leave" for a command, though no comma follows the name."""
    word = words[index]
    named = word.relation == "npadvmod" and word.upos == "PROPN" and word.head == index + 1
    return named and words[index + 1].upos == "VERB" and not _dependents(words, word.head, *_SUBJECTS)


def _is_purpose(words: Sequence[Word], index: int) -> bool:
    """The parser gives "phoned Ann to thank her" the xcomp of "asked Ann to thank her"."""
    word = words[index]
    if word.relation != "xcomp" or word.head is None or words[word.head].lemma.lower() in _OBJECT_CONTROL:
        return False
    infinitive = any(words[marker].upos == "PART" for marker in _dependents(words, index, "aux"))
    return infinitive and bool(_dependents(words, word.head, "dobj"))


def _raise_subject(words: list[Word], clause: int) -> None:
    """In "wants her to leave" and "saw her leave", "her" becomes the object, and the rest an xcomp."""
    verb, subjects = words[clause].head, _dependents(words, clause, "nsubj", "nsubjpass")
    if verb is None or not subjects or subjects[0] < verb or words[verb].upos != "VERB":
        return
    if _dependents(words, clause, "mark") or _dependents(words, verb, "dobj"):
        return
    subject = words[subjects[0]]
    finite = any(words[i].has("VerbForm", "Fin") for i in (clause, *_dependents(words, clause, "aux", "auxpass")))
    # The tagger often takes a bare infinitive for a present tense, or the reverse, but a pronoun's case tells.
    if subject.has("Case", "Acc") or not (finite or subject.form.lower() in _NOMINATIVE):
        words[subjects[0]] = replace(subject, head=verb, relation="dobj")
        words[clause] = replace(words[clause], relation="xcomp")
