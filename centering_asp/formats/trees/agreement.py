"""A mention's person, gender and number, from the features of Universal Dependencies and from the lexicon."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from ..lexicon import Lexicon
from ..names import fold
from .model import Tree, Word

_GENDERS = {"Masc": "masc", "Fem": "fem", "Neut": "neut", "Com": "masc/fem"}
_NUMBERS = {"Sing": "sg", "Coll": "sg"} | dict.fromkeys(
    ("Plur", "Dual", "Tri", "Pauc", "Grpa", "Grpl", "Count", "Ptan"), "pl"
)
_TITLES = ("nmod:desc", "compound")
_QUANTIFIERS = ("DET", "PRON", "ADJ", "NUM")
# The layer of a head's features that agrees with each kind of dependent.
_LAYERS = {"nsubj": "[subj]", "obj": "[obj]", "nmod": "[psor]", "det": "[psor]"}


def agreement(word: Word, layer: str = "") -> tuple[str | None, str | None]:
    """The gender and number as tags: Gender=Fem,Neut is fem/neut."""
    return _tag(word, f"Gender{layer}", _GENDERS), _tag(word, f"Number{layer}", _NUMBERS)


def _tag(word: Word, feature: str, tags: Mapping[str, str]) -> str | None:
    written = word.features.get(feature, "")
    return _either(map(tags.get, written.split(","))) if "," in written else tags.get(written)


def _either(tags: Iterable[str | None]) -> str | None:
    return "/".join(dict.fromkeys(value for tag in tags if tag for value in tag.split("/"))) or None


def inflected_zero(tree: Tree, index: int) -> Word:
    """The zero, with whatever features it lacks taken from the words that agree with it."""
    zero = tree.words[index]
    if zero.head is None or zero.base_relation not in _LAYERS:
        return zero
    head, layer = tree.words[zero.head], _LAYERS[zero.base_relation]
    verbs = [*(tree.words[child] for child in tree.children(zero.head, "aux", "cop")), head]
    sources = [(word, layer) for word in verbs]
    if zero.base_relation == "nsubj":
        # The participle of "han llegado" agrees with nothing. A Slavic past tense, a passive and an adjective do.
        agreeing = head.upos == "ADJ" or "Voice" in head.features or any(v.relation == "aux:pass" for v in verbs)
        sources += [(word, "") for word in verbs if _is_inflected(word)]
        if agreeing:
            sources.append((head, ""))
    taken = {
        feature: word.features[feature + layer]
        for word, layer in reversed(sources)
        for feature in ("Person", "Number", "Gender")
        if feature + layer in word.features
    }
    return replace(zero, features={**taken, **zero.features})


def _is_inflected(word: Word) -> bool:
    return word.upos in ("VERB", "AUX") and ("Person" in word.features or word.has("VerbForm", "Fin"))


def noun_number(tree: Tree, head: int, lexicon: Lexicon) -> str | None:
    """A quantity goes with what it measures: "most of the boats", "a lot of boats"."""
    word = tree.words[head]
    own, spelling = agreement(word)[1], fold(word.form)
    if word.upos in _QUANTIFIERS and tree.children(head, "cop", "nsubj"):
        return own
    wholes = (agreement(tree.words[child])[1] for child in tree.children(head, "nmod") if child > head)
    if spelling in lexicon.quantities:
        return _either([own, next(wholes, None)]) or ("pl" if word.upos != "PRON" else None)
    if own or word.upos not in _QUANTIFIERS:
        return own or next(filter(None, (agreement(tree.words[det])[1] for det in tree.children(head, "det"))), None)
    if spelling in lexicon.singulars or spelling == "1":
        return "sg"
    # Digits alone are as likely to be a year or a page.
    counts = word.upos == "NUM" and (not spelling[:1].isdigit() or "pl" in wholes)
    return "pl" if counts or spelling in lexicon.plural_words else None


def conjoined_gender(tree: Tree, head: int) -> str | None:
    """The gender that a treebank would write on whatever agrees with a coordination."""
    genders = {agreement(tree.words[index])[0] for index in (head, *tree.children(head, "conj"))}
    return "masc" if "masc" in genders else "fem" if genders == {"fem"} else None


def person_gender(tree: Tree, head: int, lexicon: Lexicon, is_person: bool) -> str | None:
    """The genders of a singular that may be a person. A pronoun can follow the sex as well as the noun."""
    word = tree.words[head]
    own, sex = agreement(word)[0], gender_of_person(tree, head, lexicon)
    if own is None or word.upos != "NOUN":
        return own or sex
    listed = not lexicon.either_sex.isdisjoint((fold(word.form), fold(word.lemma)))
    # Where the lexicon lists the exceptions, any other masculine or feminine noun shows the sex.
    unknown = listed or (is_person and (own == "neut" or not lexicon.either_sex))
    return _either([own, sex or ("masc/fem" if unknown else None)])


def gender_of_person(tree: Tree, head: int, lexicon: Lexicon) -> str | None:
    """From the first title or name that shows it: "Mrs John Doe" is a woman."""
    titles = (child for child in tree.children(head) if tree.words[child].relation in _TITLES)
    for index in sorted([head, *titles]) if tree.words[head].upos == "PROPN" else [head]:
        word = fold(tree.words[index].form).rstrip(".")
        if word in lexicon.masculine or word in lexicon.feminine:
            return "masc" if word in lexicon.masculine else "fem"
        if index == head:
            break
    return None
