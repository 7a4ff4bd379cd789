"""The tags of a mention, from its head's relation and features."""

from dataclasses import dataclass

from ...discourse import Tags
from ..lexicon import Lexicon
from ..names import fold
from .model import Phrase, Tree, Word

_ROLES = {"nsubj": "subj", "csubj": "subj", "obj": "obj", "ccomp": "obj", "iobj": "obj2", "obl": "obl"}
_ADJUNCTS = ("obl:tmod", "obl:npmod", "obl:unmarked", "obl:lmod", "obl:mod")
# "served as a nurse"
_AS = ("as", "als", "jako")
_ONE = ("one", "1", "each", "either", "neither", "another", "much")
_TITLES = ("nmod:desc", "compound")
_GENDERS = {"Masc": "masc", "Fem": "fem", "Neut": "neut"}
_NUMBERS = {"Sing": "sg", "Plur": "pl", "Dual": "pl", "Ptan": "pl"}
# Where gender is natural, as in English, "he" and "she" need a person and "it" needs anything else.
PERSON, THING = "person", "thing"
_PEOPLE = ("person", "per", "human")
_EITHER = ("", "x", "_", "animal", "other", "unknown")


@dataclass(frozen=True)
class Described:
    """`person` is 1, 2 or 3 for a personal pronoun or a zero. The tags name no entity yet."""

    phrase: Phrase
    head: int
    tags: Tags
    person: int | None


def describe(tree: Tree, phrase: Phrase, lexicon: Lexicon, natural_gender: bool) -> Described:
    head = tree.head_of(phrase)
    word, inside = tree.words[head], set(phrase.words)
    conjoined = word.upos != "VERB" and any(
        child in inside and not _is_disjunct(tree, child, lexicon) for child in tree.children(head, "conj")
    )
    zero = all(tree.words[index].empty for index in inside)
    person = None if conjoined else _person(word, zero, lexicon)
    role, predicative = _role(tree, head), _is_predicative(tree, head, inside)
    if person is None:
        gender, number = (None, "pl") if conjoined else _agreement(word, "")
        number = number or _quantity(tree, head)
        if number != "pl" and sort_of(phrase) != THING:
            gender = gender or gender_of_person(tree, head, lexicon)
        form = "def" if conjoined and word.upos != "PROPN" else _noun_form(tree, head)
        tags = Tags(role=role, predicative=predicative, gender=gender, number=number, form=form)
        return Described(phrase, head, tags, None)

    if word.has("Poss", "Yes") and (word.upos != "PRON" or any("[psor]" in name for name in word.features)):
        gender, number = _agreement(word, "[psor]")  # its plain features are those of the thing owned
    else:
        gender, number = _agreement(word, "")
    demanded = {"masc": PERSON, "fem": PERSON, "neut": THING}.get(gender or "") if natural_gender else None
    if len(inside) == 1 and not zero and (ways := lexicon.third_person.get(fold(word.form))):
        # The lexicon knows every gender that the word can have; a tagger picks one.
        gender, number = None, None if all(way.number == number for way in ways) else number
    reflexive = word.has("Reflex", "Yes")
    tags = Tags(
        role=role,
        predicative=predicative or word.has("PronType", "Emp"),
        gender=gender,
        number=number,
        sort=demanded,
        form=None if zero else "refl" if reflexive else "pron",
    )
    return Described(phrase, head, tags, person)


def sort_of(phrase: Phrase) -> str | None:
    kind = phrase.kind.lower()
    return None if kind in _EITHER else PERSON if kind in _PEOPLE else THING


def _person(word: Word, zero: bool, lexicon: Lexicon) -> int | None:
    personal = word.has("PronType", "Prs") or word.has("PronType", "Emp")
    spellings = (fold(word.form), fold(word.lemma))
    listed = any(known in lexicon.third_person or known in lexicon.reflexives for known in spellings)
    if not zero and not personal:
        unmarked = "PronType" not in word.features and (word.upos == "PRON" or word.has("Poss", "Yes"))
        if not unmarked or not (listed or "Person" in word.features or spellings[0] in lexicon.participants):
            return None
    if (person := word.features.get("Person[psor]") or word.features.get("Person")) in ("1", "2"):
        return int(person)
    if not zero and not listed and (voice := lexicon.participants.get(spellings[0])):
        return 2 if voice == "addressee" else 1
    # In a language with a lexicon, what it leaves out is no anaphor: English "one", German "man".
    return 3 if zero or listed or not lexicon.third_person else None


def _agreement(word: Word, layer: str) -> tuple[str | None, str | None]:
    return _GENDERS.get(word.features.get(f"Gender{layer}", "")), _NUMBERS.get(word.features.get(f"Number{layer}", ""))


def _quantity(tree: Tree, head: int) -> str | None:
    """The number of a head that has none: "some of the boats", "three", "the poor"."""
    word = tree.words[head]
    if word.upos not in ("DET", "PRON", "ADJ", "NUM") or tree.children(head, "cop", "nsubj"):
        return None
    if fold(word.form) in _ONE:
        return "sg"
    for whole in tree.children(head, "nmod"):
        return _agreement(tree.words[whole], "")[1]
    return "pl" if word.upos != "PRON" and not word.form[:1].isdigit() else None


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


def _is_disjunct(tree: Tree, conjunct: int, lexicon: Lexicon) -> bool:
    linkers = [fold(tree.words[child].form) for child in tree.children(conjunct, "cc")]
    return bool(linkers and lexicon.conjunctions) and lexicon.conjunctions.isdisjoint(linkers)


def _role(tree: Tree, head: int) -> str | None:
    word = tree.words[head]
    if word.relation.endswith(":poss") or (word.has("Poss", "Yes") and word.base_relation in ("det", "nmod", "amod")):
        return "poss"
    # A conjunct has the role of the first one.
    chain = (tree.words[index] for index in (head, *tree.ancestors(head)))
    word = next((link for link in chain if link.base_relation != "conj"), word)
    return None if word.relation in _ADJUNCTS else _ROLES.get(word.base_relation)


def _is_predicative(tree: Tree, head: int, inside: set[int]) -> bool:
    word = tree.words[head]
    bare_conjunct = word.base_relation == "conj" and not tree.children(head, "cop", "nsubj")
    if bare_conjunct and word.upos in ("NOUN", "PROPN") and word.head is not None and word.head < head:
        return _is_predicative(tree, word.head, {word.head})  # "is a poet and a politician"
    if word.base_relation == "appos" and word.head not in inside:
        return True
    if any(fold(tree.words[child].form) in _AS for child in tree.children(head, "case", "mark")):
        return word.upos != "PRON" and word.base_relation != "nmod" and not tree.children(head, "nsubj")
    if word.base_relation == "xcomp":
        return word.upos in ("NOUN", "PROPN") and inside.isdisjoint(tree.children(head, "cop"))
    # "is a doctor", but not "is in Rome", and not the whole clause as an event.
    copulas = tree.children(head, "cop")
    prepositions = [child for child in tree.children(head, "case") if child < head]
    return bool(copulas) and inside.isdisjoint(copulas) and not prepositions


def _noun_form(tree: Tree, head: int) -> str:
    word = tree.words[head]
    if word.upos == "PROPN":
        return "name"
    if word.has("PronType", "Rel") and word.head is not None and tree.words[word.head].base_relation == "acl":
        return "rel"
    markers = [word, *(tree.words[child] for child in tree.children(head))]
    definite = any(
        marker.has("Definite", "Def")
        or (marker.has("PronType", "Dem") and (marker is word or marker.base_relation == "det"))
        or (marker is not word and (marker.relation.endswith(":poss") or marker.has("Poss", "Yes")))
        for marker in markers
    )
    return "def" if definite else "indef"
