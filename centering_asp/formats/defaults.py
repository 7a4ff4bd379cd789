"""Fills in what the DSL lets a writer leave out: a mention's form, agreement and entity."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count

from ..discourse import ANNOTATED, DEFAULT_ADDRESSEE, DEFAULT_SPEAKER, Discourse, Line, Span, Tags
from .lexicon import STRONG, Agreement, Lexicon, ways_to_agree
from .names import fold, members, trim

PRONOUN_FORMS = ("pron", "refl", "rel", "zero")
# A quotation opens before a word, and closes after one. A single mark closes only after punctuation, unlike dogs'.
_QUOTATION_MARK = re.compile(r"""(?P<opens>[«„「]|(?<![^\s(—-])(?:["“‘]|'(?=[A-Z]))(?=\S))|[»」"”“]|(?<=[,.!?;])['’]""")


@dataclass(frozen=True, slots=True)
class Expression:
    """A mention as it is annotated. It has an `entity`, or is `open`, or shares the referent of its `host`.

    A `participant` is a word such as "I" or "you". It is `nameless` if nothing says who that is.
    A coordination whose members are not all known has their spans as `conjuncts`, and is named by its words.
    "Cy or Bo" has its `disjuncts`. A `negative` is a phrase such as "nobody" or "no kettle".
    """

    index: int
    span: Span
    text: str
    form: str
    agreement: tuple[Agreement, ...]
    tags: Tags
    entity: str | None = None
    open: bool = False
    host: int | None = None
    participant: bool = False
    nameless: bool = False
    conjuncts: tuple[int, ...] = ()
    disjuncts: tuple[int, ...] = ()
    negative: bool = False


@dataclass(frozen=True, slots=True)
class Sentence:
    """A line with its mentions."""

    line: Line
    mentions: tuple[Expression, ...]


@dataclass(frozen=True, slots=True)
class Text:
    """A discourse with every default filled in. `groups` has the first spelling of each name such as ann+bo."""

    discourse: Discourse
    lexicon: Lexicon
    sentences: tuple[Sentence, ...]
    declared: tuple[Tags, ...]
    entities: frozenset[str]
    groups: Mapping[frozenset[str], str]

    @property
    def is_corpus(self) -> bool:
        """A corpus leaves words out, and gives genders and numbers, by rules of its own."""
        return ANNOTATED in self.discourse.meta

    def knows(self, name: str) -> bool:
        """Whether it is the name of an entity, or of a group that entities could form."""
        return name in self.entities or self.entities.issuperset(members(name) or [name])


def interpret(discourse: Discourse, lexicon: Lexicon) -> Text:
    interpreter = _Interpreter(lexicon)
    declared = tuple(interpreter.declare(tags) for tags in discourse.declared)
    sentences = tuple(interpreter.sentence(line) for line in discourse.lines)
    return Text(discourse, lexicon, sentences, declared, frozenset(interpreter.entities), interpreter.groups)


def enclosing(line: Line, index: int) -> Iterator[int]:
    """The spans around a span, innermost first."""
    while (parent := line.spans[index].parent) is not None:
        yield (index := parent)


def in_capitals(line: Line, words: str) -> bool:
    """Whether capitals set the words off from their line. One letter, such as "I", does not count."""
    return words.isupper() and len(trim(words)) > 1 and not line.text.isupper()


def name_from_words(text: str, lexicon: Lexicon) -> str:
    first, rest = lexicon.first_word(phrase := trim(fold(text)))
    has_article = first in lexicon.definite_articles or first in lexicon.indefinite_articles
    words = (rest if rest and has_article else phrase).split()
    for ending in lexicon.possessive_endings:
        words = [word.removesuffix(ending) for word in words]
    return "_".join(trim(" ".join(words)).split() or fold(text).split())


class _Interpreter:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.entities: set[str] = set()
        self.groups: dict[frozenset[str], str] = {}
        self._fresh: dict[str, Iterator[int]] = {}

    def declare(self, tags: Tags) -> Tags:
        entity = self._canonical(str(tags.entity))
        self.entities.add(entity)
        return replace(tags, entity=entity, number=tags.number or ("pl" if members(entity) else "sg"))

    def sentence(self, line: Line) -> Sentence:
        mentions: dict[int, Expression] = {}
        for index, span in enumerate(line.spans):
            if not span.tags.clause:
                mentions[index] = self._describe(line, index)
        # Inner mentions are named first, since a coordination takes its name from theirs.
        for index in sorted(mentions, key=lambda index: (line.spans[index].end, -index)):
            mentions[index] = self._name(line, mentions[index], mentions)
        for index, mention in mentions.items():
            host = None if mention.host is None else mentions[mention.host]
            if host and host.entity and not host.conjuncts:
                mention = replace(mention, entity=host.entity, host=None)
            mentions[index] = self._introduce(mention)
        return Sentence(line, tuple(mentions.values()))

    def _describe(self, line: Line, index: int) -> Expression:
        span = line.spans[index]
        tags, text = span.tags, line.text[span.start : span.end]
        word = trim(fold(text))
        form = tags.form or self._form(line, index, text, word)
        pronoun = form in PRONOUN_FORMS
        if pronoun and in_capitals(line, text):
            tags = replace(tags, stress=True)
        listed = self._listed(line, span, word) if pronoun and form != "rel" else ()
        if tags.answer or tags.excluded or tags.bridges or tags.bridge_answer:
            tags = replace(
                tags,
                answer=tags.answer and self._canonical(tags.answer),
                excluded=tuple(map(self._canonical, tags.excluded)),
                bridges=tuple(map(self._canonical, tags.bridges)),
                bridge_answer=tags.bridge_answer and self._canonical(tags.bridge_answer),
            )
        participant = pronoun and word in self._lexicon.participants and not tags.open
        agreement = ways_to_agree(tags.gender, tags.number, listed)
        negative = not pronoun and self._is_negative(word, form, line, index)
        return Expression(index, span, text, form, agreement, tags, participant=participant, negative=negative)

    def _listed(self, line: Line, span: Span, word: str) -> tuple[Agreement, ...]:
        """The ways in which a pronoun can agree where it stands."""
        lexicon = self._lexicon
        if (word, STRONG) in lexicon.in_position and _is_strong(line, span, lexicon):
            return lexicon.in_position[word, STRONG]
        return lexicon.in_position.get((word, span.tags.role or "")) or lexicon.third_person.get(word, ())

    def _is_negative(self, phrase: str, form: str, line: Line, index: int) -> bool:
        """Not so "No Man's Land" or "no fewer than six cooks"."""
        first, rest = self._lexicon.first_word(phrase)
        if first not in self._lexicon.negatives:
            return False
        if rest and form == "name" and all(span.parent != index for span in line.spans):
            return False
        return not any(word.isdecimal() or word in self._lexicon.numerals for word in rest.split())

    def _form(self, line: Line, index: int, text: str, word: str) -> str:
        lexicon, tags = self._lexicon, line.spans[index].tags
        if not text:
            return "zero"
        if in_capitals(line, text) and tags.entity is None and not self._is_stressed(word, tags):
            return "name"  # the US, IT, the WHO
        if word in lexicon.reflexives:
            return "refl"
        personal = lexicon.is_personal(word)
        if word in lexicon.relatives and _host(line, index) is not None:
            only_relative = not personal and word not in lexicon.demonstratives
            if only_relative or _relative_clause(line, index) is not None:
                return "rel"
        if personal:
            return "pron"
        first, rest = lexicon.first_word(word)
        if rest and first in lexicon.indefinite_articles:
            return "indef"
        if first in lexicon.definite_articles or first in lexicon.demonstratives or first in lexicon.possessives:
            return "def"
        words = trim(text).split() or [text]
        if words[0][0].isupper() and words[-1][0].isupper():
            return "name"
        return "def" if first.endswith(tuple(lexicon.possessive_endings)) else "indef"

    def _is_stressed(self, word: str, tags: Tags) -> bool:
        """Whether a word in capitals is a pronoun. One that is also an abbreviation needs a tag to say so."""
        return self._lexicon.is_pronoun(word) and (word not in self._lexicon.abbreviations or tags.stress or tags.open)

    def _name(self, line: Line, mention: Expression, mentions: dict[int, Expression]) -> Expression:
        tags = mention.tags
        if disjuncts := _joined(line, mention, mentions, self._lexicon.disjunctions):
            mention = replace(mention, disjuncts=tuple(disjunct.index for disjunct in disjuncts))
        if tags.entity:
            return self._plural_if_group(replace(mention, entity=self._canonical(tags.entity)))
        if mention.participant:
            voice = self._lexicon.participants[trim(fold(mention.text))]
            entity = {DEFAULT_SPEAKER: line.speaker, DEFAULT_ADDRESSEE: line.addressee}.get(voice, voice)
            return replace(mention, entity=entity, nameless=entity == voice)
        if mention.form == "rel" and not tags.open and (host := _host(line, mention.index)) is not None:
            return replace(mention, host=host)
        if tags.open or mention.form in PRONOUN_FORMS:
            return replace(mention, open=True)
        entity = name_from_words(mention.text, self._lexicon)
        if conjuncts := _joined(line, mention, mentions, self._lexicon.conjunctions):
            if all(conjunct.entity and not conjunct.conjuncts for conjunct in conjuncts):
                entity = self._canonical("+".join(str(conjunct.entity) for conjunct in conjuncts))
            else:
                mention = replace(mention, conjuncts=tuple(conjunct.index for conjunct in conjuncts))
            return replace(mention, entity=entity, agreement=ways_to_agree(tags.gender, tags.number or "pl"))
        if tags.status == "new":
            entity = self._fresh_name(entity, {other.entity for other in mentions.values()})
        return replace(mention, entity=entity)

    def _fresh_name(self, base: str, on_this_line: set[str | None]) -> str:
        name, numbers = base, self._fresh.setdefault(base, count(2))
        while name in self.entities or name in on_this_line:
            name = f"{base}_{next(numbers)}"
        return name

    @staticmethod
    def _plural_if_group(mention: Expression) -> Expression:
        if mention.tags.number or not members(str(mention.entity)):
            return mention
        return replace(mention, agreement=ways_to_agree(mention.tags.gender, "pl"))

    def _introduce(self, mention: Expression) -> Expression:
        if mention.entity is None or mention.entity in self.entities:
            return mention
        self.entities.add(mention.entity)
        if mention.form in PRONOUN_FORMS or mention.disjuncts or all(way.number for way in mention.agreement):
            return mention
        return replace(mention, agreement=tuple(way._replace(number=way.number or "sg") for way in mention.agreement))

    def _canonical(self, name: str) -> str:
        """A group keeps its first spelling: bo+ann is ann+bo."""
        parts = members(name)
        return self.groups.setdefault(frozenset(parts), name) if parts else name


def _joined(
    line: Line, mention: Expression, mentions: dict[int, Expression], links: frozenset[str]
) -> list[Expression]:
    """The mentions inside one, if it holds nothing else but commas and some of the `links`."""
    inside = [other for other in mentions.values() if other.span.parent == mention.index]
    if len(inside) < 2:
        return []
    starts = [*(other.span.start for other in inside), mention.span.end]
    ends = [mention.span.start, *(other.span.end for other in inside)]
    between = " ".join(line.text[end:start] for end, start in zip(ends, starts, strict=True))
    words = set(re.findall("[^ ,]+", fold(between)))
    return inside if words and words <= links else []


def _is_strong(line: Line, span: Span, lexicon: Lexicon) -> bool:
    """As in "avec lui", "Anne et lui" and "lui, il dort". In "pour lui parler" the preposition is the verb's."""
    if span.tags.role == "subj" or span.tags.predicative:
        return True
    if span.parent is not None and not line.spans[span.parent].tags.clause:
        return True
    before = fold(line.text[: span.start]).split()[-1:]
    ends_a_phrase = not line.text[span.end :].lstrip()[:1].isalpha()
    return not lexicon.prepositions.isdisjoint(before) and (span.tags.role != "obj2" or ends_a_phrase)


def speech_clause(line: Line, index: int) -> int | None:
    return next((outer for outer in enclosing(line, index) if line.spans[outer].tags.clause == "speech"), None)


def is_quoted(line: Line, index: int) -> bool:
    """By a clause's tag, or by quotation marks. A quotation may have begun on an earlier line."""
    if speech_clause(line, index) is not None:
        return True
    marks, start = list(_QUOTATION_MARK.finditer(line.text)), line.spans[index].start
    if before := [mark for mark in marks if mark.start() < start]:
        return bool(before[-1]["opens"])
    return bool(marks) and not marks[0]["opens"]


def _relative_clause(line: Line, index: int) -> int | None:
    return next((outer for outer in enclosing(line, index) if line.spans[outer].tags.clause == "relative"), None)


def _host(line: Line, pronoun: int) -> int | None:
    """The mention that a relative pronoun's clause stands in, or else the one that ends nearest before it."""
    clause = _relative_clause(line, pronoun)
    index = pronoun if clause is None else clause
    parent = line.spans[index].parent
    if parent is not None and not line.spans[parent].tags.clause:
        return parent
    around = set(enclosing(line, index))
    before = [other for other in range(index) if not line.spans[other].tags.clause and other not in around]
    beside = [other for other in before if line.spans[other].parent == parent]
    return max(beside or before, key=lambda other: (line.spans[other].end, -other), default=None)
