"""Gives each noun phrase its entity, and says whether that is a person or a thing."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import repeat
from math import exp

from ...encoder import Encoder, Rows
from ..lexicon import Lexicon
from ..trees.model import NO_ENTITY, Phrase, Tree
from ..trees.phrases import PERSON, THING
from .links import Choice, Weights, bundled_weights, choices, comparisons, scores
from .noun_phrases import modified_noun
from .nouns import ORGANIZATION, PLACE, TIME, Noun, find_nouns, lemma_of, share_a_clause, single_phrases
from .proper_names import group_names, likely_gender

_MOST_MEMBERS = 4
# A link is made at these odds against the noun's being new, since a missed one loses a Cb.
_ODDS = 0.5
# How far back, in nouns, "the woman" or "the company" looks for someone whom the text has called otherwise.
_WITHIN_REACH = 25
_OPENING_WORDS = 8


class Entities:
    """The nouns of each entity so far. A noun's phrase always bears the entity's key."""

    def __init__(self, nouns: Sequence[Noun]) -> None:
        self.nouns: dict[str, list[Noun]] = {}
        for noun in nouns:
            noun.phrase.entity = f"{noun.sentence}.{noun.head}"
            self.nouns[noun.phrase.entity] = [noun]

    def of(self, noun: Noun) -> list[Noun]:
        return self.nouns[noun.phrase.entity]

    def latest(self, noun: Noun) -> list[Noun]:
        return self.of(noun)[-_WITHIN_REACH:]

    def join(self, one: Noun, other: Noun) -> None:
        smaller, larger = sorted((self.of(one), self.of(other)), key=len)
        if smaller is not larger:
            del self.nouns[smaller[0].phrase.entity]
            for noun in smaller:
                noun.phrase.entity = larger[0].phrase.entity
            larger += smaller

    def conflict(self, noun: Noun, other: Noun) -> bool:
        """Whether some mention of the other's entity shows that the noun is not it."""
        ours = self.of(noun)
        named = any(one.is_name for one in ours)
        return any(_differ(noun, theirs) or (named and theirs.is_name) for theirs in self.latest(other))


def named_nouns(trees: Sequence[Tree], lexicon: Lexicon) -> tuple[list[Noun], Entities]:
    """The nouns, of which only the names are linked yet."""
    nouns = list(find_nouns(trees, lexicon))
    entities = Entities(nouns)
    for first, *others in group_names(nouns, trees, lexicon):
        for other in others:
            entities.join(first, other)
    return nouns, entities


def link_entities(trees: Sequence[Tree], lexicon: Lexicon, encoder: Encoder | None = None) -> list[Noun]:
    """Personal pronouns get no entity. The nouns that are returned have their entity's likely gender."""
    nouns, entities = named_nouns(trees, lexicon)
    asked = list(choices(nouns, lexicon))
    compared: Iterator[Rows | None] = comparisons(trees, asked, encoder) if encoder else repeat(None)
    weighed = {choice.noun: (choice, rows) for choice, rows in zip(asked, compared, strict=False)}
    weights, by_head = bundled_weights(encoder is not None), {(noun.sentence, noun.head): noun for noun in nouns}
    for number, noun in enumerate(nouns):
        antecedent = _described(noun, by_head)
        if antecedent is None and noun in weighed and not noun.modifiers & lexicon.contrasts:
            antecedent = _likeliest(*weighed[noun], weights, entities)
            if not antecedent or not any(noun.lemma in other.parts for other in entities.latest(antecedent)):
                earlier = nouns[max(number - _WITHIN_REACH, 0) : number]
                antecedent = _called_otherwise(noun, earlier, entities, trees, lexicon) or antecedent
        if antecedent:
            entities.join(antecedent, noun)
    for mentions in entities.nouns.values():
        _agree(mentions, trees, lexicon)
    _name_the_rest(trees, nouns, lexicon)
    _mark_events(trees, nouns, lexicon)
    return nouns


def _differ(noun: Noun, other: Noun) -> bool:
    if noun.gender and other.gender and noun.gender != other.gender:
        return True
    if noun.sure and other.sure and {noun.sort, other.sort} == {PERSON, THING}:
        return True
    if noun.lemma != other.lemma:
        return False
    # The front door is not the back door, nor is Ida's door Bo's.
    narrowing = (noun.modifiers, other.modifiers), (_belongs_to(noun), _belongs_to(other))
    return any(ours and theirs and ours.isdisjoint(theirs) for ours, theirs in narrowing)


def _belongs_to(noun: Noun) -> frozenset[str]:
    return frozenset(lemma_of(word) for word in noun.dependents("nmod") if word.upos in ("NOUN", "PROPN"))


def _described(noun: Noun, by_head: Mapping[tuple[int, int], Noun]) -> Noun | None:
    """What an appositive or a predicate describes: "her brother Tom", "Tom is a baker"."""
    tree, word, host = noun.tree, noun.word, None
    if word.relation == "appos":
        host = word.head
    elif word.upos in ("NOUN", "PROPN") and not noun.dependents("case"):
        be = word.head is not None and word.relation == "xcomp" and tree.words[word.head].upos == "AUX"
        clause = word.head if be else noun.head if noun.dependents("cop") else None
        if clause is not None and not any(tree.words[c].has("Polarity", "Neg") for c in tree.children(clause)):
            host = next(iter(tree.children(clause, "nsubj")), None)
    other = None if host is None else by_head.get((noun.sentence, host))
    if other is None or not {word.upos, other.word.upos} <= {"NOUN", "PROPN"} or noun.number != other.number:
        return None
    # "Leeds, England" is two places.
    two_names = noun.is_name and other.is_name and not word.form.isupper()
    two_sorts = noun.sure and other.sure and {noun.sort, other.sort} == {PERSON, THING}
    dated = (noun.category == TIME) != (other.category == TIME)
    return None if two_names or two_sorts or dated else other


def _likeliest(choice: Choice, compared: "Rows | None", weights: Weights, entities: Entities) -> Noun | None:
    """The mentions of an entity pool their odds."""
    new, *totals = scores(choice, weights, compared)
    odds: dict[str, float] = defaultdict(float)
    latest: dict[str, Noun] = {}
    for other, total in zip(filter(None, choice.candidates), totals, strict=True):
        odds[other.phrase.entity] += exp(total - new)
        latest.setdefault(other.phrase.entity, other)
    likely = (latest[entity] for entity in sorted(odds, key=odds.__getitem__, reverse=True) if odds[entity] > _ODDS)
    return next((other for other in likely if not entities.conflict(choice.noun, other)), None)


def _called_otherwise(
    noun: Noun, earlier: Sequence[Noun], entities: Entities, trees: Sequence[Tree], lexicon: Lexicon
) -> Noun | None:
    """Who "the mayor", "the old woman" or "the company" is. It must have nothing else to identify it."""
    if noun.is_name or noun.article != "definite" or noun.number == "pl" or noun.dependents("nmod", "acl", "appos"):
        return None
    others = [
        other
        for other in reversed(earlier)
        if other.number != "pl" and not share_a_clause(noun, other) and not entities.conflict(noun, other)
    ]
    if noun.category == PERSON and (titled := [other for other in others if _has_title(other, noun.lemma, lexicon)]):
        return titled[0]
    if noun.dependents("compound"):
        return None
    if noun.lemma in lexicon.any_person_nouns:
        others = [other for other in others if other.category == PERSON or _may_be_anything(other)]
        likely = {other: other.likely_gender or likely_gender([other], trees, lexicon) for other in others}
        others = [other for other in others if likely[other] == noun.gender] or [
            other for other in others if None in (likely[other], noun.gender)
        ]
    elif noun.category in (ORGANIZATION, PLACE):
        others = [other for other in others if other.is_name and other.category == noun.category] or [
            other for other in others if noun.category == ORGANIZATION and _may_be_anything(other)
        ]
    else:
        return None
    return max(others, key=lambda other: (other.sentence, other.word.base_relation == "nsubj"), default=None)


def _has_title(name: Noun, title: str, lexicon: Lexicon) -> bool:
    """It may be cut short, as in Prof and Dr."""
    short = {title[:4], title[0] + title[-1]} - lexicon.masculine if title in lexicon.titles else set()
    return name.is_name and not {title, *short}.isdisjoint(name.parts[:-1])


def _may_be_anything(noun: Noun) -> bool:
    return noun.is_name and not noun.sure and noun.word.base_relation == "nsubj"


def _agree(mentions: Sequence[Noun], trees: Sequence[Tree], lexicon: Lexicon) -> None:
    """An entity is of the sort that most of its mentions show. Those that are sure count first."""
    shown = [noun for noun in mentions if noun.category]
    categories = Counter(noun.category or "" for noun in [noun for noun in shown if noun.sure] or shown)
    category = categories.most_common(1)[0][0] if categories else ""
    gender = likely_gender(mentions, trees, lexicon)
    for noun in mentions:
        # The theories make nothing of a place's being one.
        noun.phrase.kind, noun.likely_gender = THING if category == PLACE else category, gender


def _name_the_rest(trees: Sequence[Tree], nouns: Sequence[Noun], lexicon: Lexicon) -> None:
    """Relative pronouns, coordinations, and the nouns that stand for several people."""
    pair: tuple[int, Phrase] | None = None
    collectives: dict[int, list[Noun]] = defaultdict(list)
    for noun in nouns:
        if noun.lemma in lexicon.collectives | lexicon.pairs and noun.number == "sg" and not noun.is_name:
            collectives[noun.sentence].append(noun)
    for number, tree in enumerate(trees):
        single = single_phrases(tree)
        for noun in collectives[number]:
            several = "Plur" if noun.lemma in lexicon.pairs and noun.phrase.kind != THING else "Sing,Plur"
            noun.word.features = {**noun.word.features, "Number": several}
            if (
                pair
                and number > pair[0]
                and noun.lemma in lexicon.pairs
                and noun.article == "definite"
                and not noun.dependents("nmod")
            ):
                noun.phrase.entity = pair[1].entity
        for head in sorted(single):
            if (host := modified_noun(tree, head)) is not None:
                single[head].entity, single[head].kind = single[host].entity, single[host].kind
        for group in (phrase for phrase in tree.phrases if phrase is not single[tree.head_of(phrase)]):
            head = tree.head_of(group)
            members = [single[index] for index in (head, *tree.children(head, "conj")) if index in single]
            _name_group(group, [member.entity for member in members])
            if len(group.members) == 2 and any(member.kind == PERSON for member in members):
                pair = number, group


def _name_group(group: Phrase, members: list[str]) -> None:
    """One with a pronoun in it gets no name: the theory gathers its members."""
    group.entity = NO_ENTITY if NO_ENTITY in members else " and ".join(sorted(members))
    if NO_ENTITY not in members and len(set(members)) == len(members) <= _MOST_MEMBERS:
        group.members = members


def _mark_events(trees: Sequence[Tree], nouns: Sequence[Noun], lexicon: Lexicon) -> None:
    """A lone "this" or "that" that opens a sentence takes up the one before, for which its main verb stands."""
    for noun in nouns:
        lone = noun.word.spelling in lexicon.demonstratives and len(noun.phrase.words) == 1 and noun.number != "pl"
        if not lone or not noun.sentence or noun.head >= _OPENING_WORDS or _points_at_something(noun):
            continue
        before = trees[noun.sentence - 1]
        verb = next((index for index, word in enumerate(before.words) if word.head is None), None)
        if verb is not None and before.words[verb].upos in ("VERB", "AUX") and verb not in single_phrases(before):
            before.phrases.append(Phrase(noun.phrase.entity, [verb], verb, noun.phrase.kind))


def _points_at_something(demonstrative: Noun) -> bool:
    """As in "This is Ida" and "Is that your kiln?"."""
    tree, verb = demonstrative.tree, demonstrative.word.head
    if verb is None or tree.words[verb].upos != "AUX":
        return False
    return any(
        tree.words[predicate].upos == "PROPN" or any(tree.words[c].has("Poss", "Yes") for c in tree.children(predicate))
        for predicate in tree.children(verb, "xcomp")
    )
