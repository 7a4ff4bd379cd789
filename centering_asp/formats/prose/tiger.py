"""Turns the dependencies of spaCy's German models, which are TIGER's, into those that `to_universal` takes."""

from collections.abc import Sequence
from dataclasses import replace

from ..trees.model import Word

_RENAMED = {
    "ag": "poss", "app": "appos", "cd": "cc", "cj": "conj", "cp": "mark", "da": "dative", "ep": "expl", "ju": "cc",
    "ng": "neg", "nmc": "nummod", "oa": "dobj", "oa2": "dobj", "og": "dobj", "par": "parataxis", "pd": "attr",
    "ph": "expl", "pm": "aux", "pnc": "compound", "punct": "punct", "rc": "relcl", "re": "ccomp", "root": "root",
    "rs": "ccomp", "sb": "nsubj", "svp": "compound:prt", "vo": "vocative",
}  # fmt: skip
_IN_NOUN_PHRASE = {"DET": "det", "ADJ": "amod", "NUM": "nummod", "NOUN": "appos", "PROPN": "appos"}
_PREPOSITIONAL = ("mo", "mnr", "op", "pg", "sbp", "cvc")


def from_tiger(given: Sequence[Word]) -> list[Word]:
    words = [replace(word, relation=_relation(given, index)) for index, word in enumerate(given)]
    for index, word in enumerate(words):
        if word.relation == "conj" and word.head is not None and words[word.head].relation == "cc":
            words[index] = replace(word, head=words[word.head].head)
    for index, word in enumerate(given):
        if word.relation == "oc" and word.head is not None and _is_auxiliary(given, word.head, index):
            _take_over(words, index)
    return words


def _relation(words: Sequence[Word], index: int) -> str:
    word = words[index]
    if word.relation == "nk" and word.head is not None:
        if words[word.head].upos == "ADP":
            return "pobj"
        return "poss" if word.has("Poss", "Yes") else _IN_NOUN_PHRASE.get(word.upos, "dep")
    if word.relation in _PREPOSITIONAL:
        return {"ADP": "prep", "VERB": "advcl", "AUX": "advcl", "NOUN": "npadvmod"}.get(word.upos, "advmod")
    if word.relation == "oc":
        return "ccomp" if word.has("VerbForm", "Fin") else "xcomp"
    return _RENAMED.get(word.relation, "dep")


def _is_auxiliary(words: Sequence[Word], head: int, verb: int) -> bool:
    return words[head].upos == "AUX" and not words[verb].has("VerbForm", "Fin")


def _take_over(words: list[Word], verb: int) -> None:
    """In "hat den Ofen gebaut", the full verb takes the auxiliary's place and its dependents."""
    if (place := words[verb].head) is None:
        return
    auxiliary = words[place]
    words[:] = [replace(word, head=verb) if word.head == place else word for word in words]
    words[verb] = replace(words[verb], head=auxiliary.head, relation=auxiliary.relation)
    words[place] = replace(auxiliary, head=verb, relation="aux")
