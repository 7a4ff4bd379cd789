"""The pronouns, articles and other listed words of a language, from rules/lexicon/CODE.toml."""

import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields
from functools import cache, cached_property, lru_cache
from itertools import product, starmap
from typing import Any, NamedTuple

from ..discourse import Tags
from ..errors import InputError, Place, suggest
from ..files import RULES, place_at, read_rule_text
from .names import fold
from .tags import GENDERS, NUMBERS, ROLES, TagError, read_tags

# The position of a pronoun that is no clitic, as after a preposition.
STRONG = "strong"


class Agreement(NamedTuple):
    """One way in which a mention can agree. None agrees with anything."""

    gender: str | None = None
    number: str | None = None

    def fits(self, other: "Agreement") -> bool:
        return all(None in pair or pair[0] == pair[1] for pair in zip(self, other, strict=True))


@cache
def ways_to_agree(gender: str | None, number: str | None, listed: tuple[Agreement, ...] = ()) -> tuple[Agreement, ...]:
    """Each tagged gender with each tagged number. They pick among the `listed` ways if they can, or override them."""
    tags = Tags(gender=gender, number=number)
    ways = (
        Agreement(tagged.gender or way.gender, tagged.number or way.number)
        for tagged in starmap(Agreement, product(tags.genders or (None,), tags.numbers or (None,)))
        for way in [*filter(tagged.fits, listed)] or listed or [tagged]
    )
    return tuple(dict.fromkeys(ways))


@dataclass(frozen=True)
class Lexicon:
    definite_articles: frozenset[str] = frozenset()
    indefinite_articles: frozenset[str] = frozenset()
    possessive_endings: frozenset[str] = frozenset()
    demonstratives: frozenset[str] = frozenset()
    possessives: frozenset[str] = frozenset()
    conjunctions: frozenset[str] = frozenset()
    disjunctions: frozenset[str] = frozenset()
    coordinators: frozenset[str] = frozenset()
    negatives: frozenset[str] = frozenset()
    infinitive_markers: frozenset[str] = frozenset()
    before_infinitives: frozenset[str] = frozenset()
    final_markers: frozenset[str] = frozenset()
    same_subject_words: frozenset[str] = frozenset()
    relatives: frozenset[str] = frozenset()
    reflexives: frozenset[str] = frozenset()
    any_person: frozenset[str] = frozenset()
    clitics: frozenset[str] = frozenset()
    dative_markers: frozenset[str] = frozenset()
    existentials: frozenset[str] = frozenset()
    masculine: frozenset[str] = frozenset()
    feminine: frozenset[str] = frozenset()
    either_sex: frozenset[str] = frozenset()
    titles: frozenset[str] = frozenset()
    people: frozenset[str] = frozenset()
    people_or_things: frozenset[str] = frozenset()
    person_endings: frozenset[str] = frozenset()
    thing_endings: frozenset[str] = frozenset()
    collectives: frozenset[str] = frozenset()
    pairs: frozenset[str] = frozenset()
    contrasts: frozenset[str] = frozenset()
    speech_verbs: frozenset[str] = frozenset()
    addressing: frozenset[str] = frozenset()
    feminine_endings: frozenset[str] = frozenset()
    months: frozenset[str] = frozenset()
    legal_forms: frozenset[str] = frozenset()
    personal_verbs: frozenset[str] = frozenset()
    locatives: frozenset[str] = frozenset()
    places: frozenset[str] = frozenset()
    organization_words: frozenset[str] = frozenset()
    any_person_nouns: frozenset[str] = frozenset()
    organization_nouns: frozenset[str] = frozenset()
    place_nouns: frozenset[str] = frozenset()
    abbreviations: frozenset[str] = frozenset()
    referring_pronouns: frozenset[str] = frozenset()
    lookalikes: frozenset[str] = frozenset()
    impersonal_words: frozenset[str] = frozenset()
    natural_gender: bool = False
    numerals: frozenset[str] = frozenset()
    plurals: frozenset[str] = frozenset()
    plural_endings: frozenset[str] = frozenset()
    singular_endings: frozenset[str] = frozenset()
    prepositions: frozenset[str] = frozenset()
    singulars: frozenset[str] = frozenset()
    quantities: frozenset[str] = frozenset()
    subject_control: frozenset[str] = frozenset()
    object_control: Mapping[str, frozenset[str]] = field(default_factory=dict)
    third_person: Mapping[str, tuple[Agreement, ...]] = field(default_factory=dict)
    in_position: Mapping[tuple[str, str], tuple[Agreement, ...]] = field(default_factory=dict)
    participants: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def grammatical_words(self) -> frozenset[str]:
        """Those by which a text's language is told, without the apostrophe of an elided one."""
        pronouns = self.reflexives.union(self.relatives, self.third_person, self.participants)
        words = self.determiners | pronouns | self.prepositions | self.conjunctions
        return frozenset(word.rstrip("'") for word in words)

    @cached_property
    def first_names(self) -> frozenset[str]:
        return (self.masculine | self.feminine) - self.people - self.titles

    @cached_property
    def plural_words(self) -> frozenset[str]:
        return self.numerals | self.plurals

    @cached_property
    def determiners(self) -> frozenset[str]:
        return self.definite_articles | self.indefinite_articles | self.demonstratives | self.possessives

    @cached_property
    def may_have_gendered_plurals(self) -> bool:
        ways = [way for listed in self.third_person.values() for way in listed]
        return not ways or any(way.gender and way.number == "pl" for way in ways)

    def first_word(self, phrase: str) -> tuple[str, str]:
        """A phrase's first word and the rest. An elided determiner is a word: l'arbre."""
        article, apostrophe, noun = phrase.partition("'")
        if noun and (elided := article + apostrophe) in self.determiners | self.negatives:
            return elided, noun.lstrip()
        return phrase.partition(" ")[::2]

    def is_personal(self, word: str) -> bool:
        return word in self.third_person or word in self.participants

    def is_pronoun(self, word: str) -> bool:
        return self.is_personal(word) or word in self.reflexives or word in self.relatives

    def is_grammatical(self, word: str) -> bool:
        """Whether it is known not to be a noun or an adjective."""
        determiners = self.definite_articles | self.indefinite_articles | self.demonstratives
        return self.is_pronoun(word) or word in determiners | self.prepositions | self.conjunctions


@cache
def bundled_lexicon(language: str) -> Lexicon:
    path = RULES / "lexicon" / f"{language}.toml"
    return parse_lexicon(read_rule_text(path), str(path)) if path.is_file() else Lexicon()


@lru_cache(maxsize=64)
def parse_lexicon(text: str, file: str) -> Lexicon:
    place = Place(file)
    try:
        entries = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _not_toml(str(error), file, text) from None
    known = [entry.name for entry in fields(Lexicon)]
    if unknown := sorted(entries.keys() - known):
        raise InputError(f"unknown lexicon entry '{unknown[0]}'", place, suggest(unknown[0], known))

    third_person: dict[str, tuple[Agreement, ...]] = {}
    for features, words in _table(entries, "third_person", place).items():
        for word in words:
            third_person[word] = (*third_person.get(word, ()), *_agreements(features, place))
    in_position: dict[tuple[str, str], tuple[Agreement, ...]] = {}
    for key, words in _table(entries, "in_position", place).items():
        position, _, features = key.partition(" ")
        if position not in (*ROLES, STRONG):
            raise InputError(f"'{key}' does not start with a role or '{STRONG}'", place, 'Write it as "obj2 fem sg".')
        for word in words:
            in_position[word, position] = (*in_position.get((word, position), ()), *_agreements(features, place))
    participants = {word: name for name, words in _table(entries, "participants", place).items() for word in words}
    object_control = _table(entries, "object_control", place)
    given: dict[str, Any] = {name: _entry(name, value, place) for name, value in entries.items()}
    return Lexicon(
        **given,
        object_control=object_control,
        third_person=third_person,
        in_position=in_position,
        participants=participants,
    )


def _not_toml(report: str, name: str, text: str) -> InputError:
    # Before Python 3.14 the position is only in the message.
    problem, _, where = report.rpartition(" (at ")
    line, column = map(int, re.findall(r"\d+", where) or (0, 0))
    end = text.rstrip()
    place = Place(name, line, column, text.split("\n")[line - 1]) if line else place_at(name, end, len(end))
    hint = 'An entry reads  name = ["one", "two"]  with straight quotes.'
    return InputError(f"the lexicon is not valid TOML: {(problem or report).lower()}", place, hint)


def _table(entries: dict[str, Any], name: str, place: Place) -> dict[str, frozenset[str]]:
    table = entries.pop(name, {})
    if not isinstance(table, dict):
        raise InputError(f"'{name}' must be a table", place, f"Start it with the line [{name}].")
    return {fold(key): _words(key, words, place) for key, words in table.items()}


def _entry(name: str, value: object, place: Place) -> frozenset[str] | bool:
    if name != "natural_gender":
        return _words(name, value, place)
    if not isinstance(value, bool):
        raise InputError(f"'{name}' must be true or false", place, f"Write {name} = true, without quotes.")
    return value


def _words(name: str, words: object, place: Place) -> frozenset[str]:
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise InputError(f"'{name}' must be a list of words", place, 'Write it as ["one", "two"].')
    return frozenset(map(fold, words))


def _agreements(features: str, place: Place) -> tuple[Agreement, ...]:
    with suppress(TagError):
        tags = read_tags(features.split())
        if tags == Tags(gender=tags.gender, number=tags.number):
            return ways_to_agree(tags.gender, tags.number)
    hint = f"Give a gender ({', '.join(GENDERS)}, com), a number ({', '.join(NUMBERS)}) or one of each."
    raise InputError(f"'{features}' is not an agreement", place, f"{hint} A slash joins several: masc/neut sg.")
