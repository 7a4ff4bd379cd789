"""The tags of a mention, from its head's relation and features."""

import re
from dataclasses import dataclass

from ...discourse import OwnTags, Tags
from ..lexicon import Agreement, Lexicon
from ..names import fold
from ..tags import ADVERB, CLAUSE, COMPOUND, PRO_FORM
from .agreement import agreement, conjoined_gender, inflected_zero, noun_number, person_gender
from .model import Phrase, Tree, Word

_ROLES = {"nsubj": "subj", "csubj": "subj", "obj": "obj", "ccomp": "obj", "iobj": "obj2", "obl": "obl"}
_ADJUNCTS = ("obl:tmod", "obl:npmod", "obl:unmarked", "obl:lmod", "obl:mod")
# "served as a nurse"
_AS = ("as", "als", "jako")
# Where gender is natural, as in English, "he" and "she" need a person and "it" needs anything else.
PERSON, THING = "person", "thing"
_PEOPLE = ("person", "per", "human")
_DEMANDS = {"masc": PERSON, "fem": PERSON, "masc/fem": PERSON, "fem/masc": PERSON, "neut": THING}
_UNTYPED = ("", "x", "_", "unknown")
_WORD = re.compile(r"\w+")
_EITHER = (*_UNTYPED, "animal", "other")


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
    if zero:
        word = inflected_zero(tree, head)
    person = None if conjoined else _person(word, zero, len(inside) == 1, lexicon)
    role, predicative = _role(tree, head, lexicon), _is_predicative(tree, head, inside)
    if person is None:
        gender, number = (None, "pl") if conjoined else (agreement(word)[0], noun_number(tree, head, lexicon))
        if conjoined and not natural_gender:
            gender = conjoined_gender(tree, head)
        if number != "pl" and sort_of(phrase) != THING:
            gender = person_gender(tree, head, lexicon, sort_of(phrase) == PERSON)
        form = "def" if conjoined and word.upos != "PROPN" else _noun_form(tree, head)
        own: OwnTags = (("existential", "yes"),) if _is_existential(tree, head, lexicon) else ()
        if form != "rel" and (kind := _other_phrase(tree, head, inside)):
            own += (("phrase", kind),)
        tags = Tags(role=role, predicative=predicative, gender=gender, number=number, form=form, own=own)
        return Described(phrase, head, tags, None)

    ways = lexicon.third_person.get(word.spelling) if len(inside) == 1 and not zero else None
    doubtful = bool(ways) if lexicon.third_person else _fits_its_head(tree, word)
    layer = "[psor]" if _agrees_with_the_owned(word, doubtful and not natural_gender) else ""
    gender, number = agreement(word, layer)
    demanded = _DEMANDS.get(gender or "") if natural_gender else None
    if ways:
        # The lexicon knows every gender that the word can have; a tagger picks one.
        gender, number = None, None if all(way.number == number for way in ways) else number
    # A zero, or a word in a language without a lexicon, would not show in the DSL that it is "I" or "you".
    unmarked = person != 3 and (zero or not lexicon.participants)
    tags = Tags(
        role=role,
        predicative=predicative or word.has("PronType", "Emp"),
        gender=gender,
        number=number,
        sort=demanded,
        form=None if zero else "refl" if _is_reflexive(word, lexicon) else "pron",
        own=(("person", str(person)),) if unmarked else (),
    )
    return Described(phrase, head, tags, person)


def sort_of(phrase: Phrase) -> str | None:
    kind = phrase.kind.lower()
    return None if kind in _EITHER else PERSON if kind in _PEOPLE else THING


def type_tags(phrase: Phrase) -> OwnTags:
    """The corpus's type, where it says more than the sort."""
    kind = "_".join(_WORD.findall(fold(phrase.kind)))
    return () if kind in _UNTYPED or kind in _PEOPLE or kind == THING else (("type", kind),)


def is_typed(phrase: Phrase) -> bool:
    return phrase.kind.lower() not in _UNTYPED


def _person(word: Word, zero: bool, alone: bool, lexicon: Lexicon) -> int | None:
    personal = word.has("PronType", "Prs") or word.has("PronType", "Emp")
    pronominal = word.upos == "PRON" or word.has("Poss", "Yes") or (word.upos == "_" and alone)
    if not (zero or personal or (pronominal and "PronType" not in word.features)):
        return None
    # The form counts first: the lemma of French "mon" is "son".
    third = [
        known in lexicon.third_person or known in lexicon.reflexives for known in (word.spelling, fold(word.lemma))
    ]
    voice = None if third[0] else lexicon.participants.get(word.spelling)
    # Without a lexicon or a PronType, the part of speech is all there is to go by.
    presumed = word.upos == "PRON" and alone and not lexicon.third_person
    if not (zero or personal or presumed or any(third) or voice or "Person" in word.features):
        return None
    persons = (word.features.get("Person[psor]") or word.features.get("Person", "")).split(",")
    if persons[0] in ("1", "2") and "3" not in persons:
        return int(persons[0])
    if voice:
        return 2 if voice == "addressee" else 1
    # In a language with a lexicon, what it leaves out is no anaphor: English "one", German "man".
    return 3 if zero or any(third) or not lexicon.third_person else None


def _is_reflexive(word: Word, lexicon: Lexicon) -> bool:
    """Some treebanks never write Reflex. But Spanish "se" is a plain pronoun too, and there the features decide."""
    features_decide = word.spelling in lexicon.third_person and "Case" in word.features
    return word.has("Reflex", "Yes") or (word.spelling in lexicon.reflexives and not features_decide)


def _fits_its_head(tree: Tree, word: Word) -> bool:
    return word.head is None or Agreement(*agreement(word)).fits(Agreement(*agreement(tree.words[word.head])))


def _agrees_with_the_owned(word: Word, doubtful: bool) -> bool:
    """Whether a possessive's plain features are not its owner's. Those of English "his", a PRON, are."""
    layered = any("[psor]" in name for name in word.features)
    return word.has("Poss", "Yes") and (word.upos != "PRON" or layered or word.has("Reflex", "Yes") or doubtful)


def _is_disjunct(tree: Tree, conjunct: int, lexicon: Lexicon) -> bool:
    linkers = [fold(tree.words[child].form) for child in tree.children(conjunct, "cc")]
    return bool(linkers and lexicon.conjunctions) and lexicon.conjunctions.isdisjoint(linkers)


def _role(tree: Tree, head: int, lexicon: Lexicon) -> str | None:
    word = tree.words[head]
    if word.relation.endswith(":poss") or (word.has("Poss", "Yes") and word.base_relation in ("det", "nmod", "amod")):
        return "poss"
    # A conjunct has the role of the first one.
    word = tree.words[head := tree.first_conjunct(head)]
    if _is_dative_clitic(word, lexicon) or _is_doubled_dative(tree, head, lexicon):
        return "obj2"
    if word.base_relation == "dislocated" and word.head is not None and _lacks_subject(tree, word.head):
        return "subj"  # a Korean or Japanese topic
    return None if word.relation in _ADJUNCTS else _ROLES.get(word.base_relation)


def _is_dative_clitic(word: Word, lexicon: Lexicon) -> bool:
    """Treebanks file it under obj, iobj, obl:arg or expl."""
    return word.features.get("Case") == "Dat" and word.spelling in lexicon.clitics


def _is_doubled_dative(tree: Tree, head: int, lexicon: Lexicon) -> bool:
    word = tree.words[head]
    if not lexicon.dative_markers or word.head is None or word.relation not in ("obj", "obl:arg"):
        return False
    marked = any(tree.words[child].spelling in lexicon.dative_markers for child in tree.children(head, "case"))
    return marked and any(_is_dative_clitic(tree.words[other], lexicon) for other in tree.children(word.head))


def _lacks_subject(tree: Tree, verb: int) -> bool:
    """Whether neither a word nor an ending gives it one."""
    verbs = (tree.words[index] for index in (verb, *tree.children(verb, "aux", "cop")))
    return not tree.children(verb, "nsubj", "csubj", "expl") and not any(word.features for word in verbs)


def _is_existential(tree: Tree, head: int, lexicon: Lexicon) -> bool:
    word = tree.words[tree.first_conjunct(head)]
    if word.base_relation != "nsubj" or word.head is None:
        return False
    return any(tree.words[other].spelling in lexicon.existentials for other in tree.children(word.head, "expl"))


def _other_phrase(tree: Tree, head: int, inside: set[int]) -> str | None:
    """Such as "harbour" in "harbour wall", a bare "that", "there", or "the wall fell" as an event."""
    word = tree.words[head]
    if word.relation == "compound":
        return COMPOUND
    if word.upos in ("VERB", "AUX") or not inside.isdisjoint(tree.children(head, "cop")):
        return CLAUSE
    if word.upos in ("PRON", "DET") and len(inside) == 1:
        return PRO_FORM
    return ADVERB if word.upos == "ADV" else None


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
