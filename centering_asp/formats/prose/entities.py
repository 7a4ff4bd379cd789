"""Gives repeated names and head nouns one entity, and says whether that is a person or a thing."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..lexicon import Lexicon
from ..names import fold
from ..trees.agreement import gender_of_person
from ..trees.model import NO_ENTITY, Phrase, Tree
from ..trees.phrases import PERSON, THING
from .noun_phrases import is_personal, modified_noun

_MOST_MEMBERS = 4


class _Name(NamedTuple):
    words: frozenset[str]
    gender: str | None
    entity: str


def link_entities(trees: Sequence[Tree], lexicon: Lexicon) -> None:
    """Personal pronouns get no entity. An entity is of the kind that most of its mentions show."""
    people: list[_Name] = []
    kinds: dict[str, Counter[str]] = defaultdict(Counter)
    for number, tree in enumerate(trees):
        single = {tree.head_of(phrase): phrase for phrase in reversed(tree.phrases)}
        nouns = [head for head in sorted(single) if not is_personal(tree, head, lexicon)]
        shown = {head: _kind(tree, head, lexicon) for head in nouns if modified_noun(tree, head) is None}
        for head, kind in shown.items():
            single[head].entity = _entity(tree, head, kind, people, lexicon) or f"{number}.{head}"
        for head in shown:
            _join_apposition(tree, head, single)
        for head in nouns:
            if (host := modified_noun(tree, head)) is not None:
                single[head].entity = single[host].entity
            elif kind := shown[head]:
                kinds[single[head].entity][kind] += 1
        for phrase in tree.phrases:
            if phrase is not single[tree.head_of(phrase)]:
                _name_group(tree, phrase, single)
    for phrase in (phrase for tree in trees for phrase in tree.phrases):
        phrase.kind = max(kinds[phrase.entity], key=kinds[phrase.entity].__getitem__, default="")


def _join_apposition(tree: Tree, head: int, single: Mapping[int, Phrase]) -> None:
    """In "her brother Tom" and "Tom, a baker", the noun stands for the name."""
    host = tree.words[head].head
    if tree.words[head].relation == "appos" and host in single and host is not None:
        classes = {tree.words[index].upos: single[index] for index in (host, head)}
        if (
            classes.keys() == {"NOUN", "PROPN"}
            and len({tree.words[i].features.get("Number") for i in (host, head)}) < 2
        ):
            classes["NOUN"].entity = classes["PROPN"].entity


def _name_group(tree: Tree, group: Phrase, single: Mapping[int, Phrase]) -> None:
    """One with a pronoun in it gets no name: the theory gathers its members."""
    head = tree.head_of(group)
    members = [single[index].entity for index in (head, *tree.children(head, "conj")) if index in single]
    group.entity = NO_ENTITY if NO_ENTITY in members else " and ".join(sorted(members))
    if NO_ENTITY not in members and len(set(members)) == len(members) <= _MOST_MEMBERS:
        group.members = members


def _entity(tree: Tree, head: int, kind: str | None, people: list[_Name], lexicon: Lexicon) -> str | None:
    """None for a word such as "this" or "some", which means something new each time."""
    word = tree.words[head]
    if word.upos == "NOUN":
        return f"noun {fold(word.form)}"
    if word.upos != "PROPN":
        return None
    parts = [fold(tree.words[index].form) for index in sorted([head, *tree.children(head, "compound", "flat")])]
    entity = f"name {' '.join(parts)}"
    if kind == THING and len(parts) > 1:
        return entity
    # "Quinn" and "Ms Quinn" are the latest person who has had all of those names, whatever the title.
    bare = [part for part in parts[:-1] if part.rstrip(".") not in lexicon.titles] + parts[-1:]
    name = _Name(frozenset(bare), gender_of_person(tree, head, lexicon), entity)
    for known in reversed(people):
        if name.words <= known.words and len({name.gender, known.gender} - {None}) < 2:
            return known.entity
    if kind != THING:
        people.append(name)
    return entity


def _kind(tree: Tree, head: int, lexicon: Lexicon) -> str | None:
    word = tree.words[head]
    named = word.features.get("NamedEntity")
    if gender_of_person(tree, head, lexicon) and (word.upos != "PROPN" or not tree.children(head, "det")):
        return PERSON
    if word.upos == "PROPN":
        if named == "PERSON" and not tree.children(head, "det"):
            return PERSON
        # The small models take many an unknown first name for a firm or a town.
        bare = not tree.children(head, "det", "compound") and not word.form.isupper()
        if bare and named != "DATE" and (named != "GPE" or word.relation in ("nsubj", "nmod:poss")):
            return None
        return THING if named not in (None, "NORP", "PERSON") else None
    spellings = {fold(word.lemma), fold(word.form)}
    if spellings & lexicon.people:
        return PERSON
    if named in ("DATE", "TIME", "MONEY", "PERCENT") or any(map(str.isdigit, word.form)):
        return THING
    if not lexicon.people:
        return None  # nothing tells the nouns for people from the rest
    lemma = fold(word.lemma)
    may_be_person = lemma.endswith(tuple(lexicon.person_endings)) and not lemma.endswith(tuple(lexicon.thing_endings))
    return (
        None if may_be_person or word.upos in ("NUM", "ADJ", "DET") or spellings & lexicon.people_or_things else THING
    )
