"""A discourse as the facts that rules/core/input.lp describes."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias

from ..asp.terms import Function, Term, atom, quote, string
from ..discourse import COMMON, OwnTags
from ..formats.lexicon import Lexicon
from ..formats.names import fold, trim
from ..solve.reach import DECLARED
from ..theory import predicates as known
from .elaborations import elaborations
from .infinitives import is_marked_infinitive
from .mentions import PRONOUN_FORMS, Expression, Text, enclosing
from .units import Unit

# The entity of each assumed mention; None assumes that it is unresolved.
Assumptions: TypeAlias = Mapping[Function, "Term | None"]

# Nine digits fit in clingo's 32 bits.
_NUMBER = re.compile("0|-?[1-9][0-9]{0,8}")


def as_text(facts: Iterable[Function], separator: str = "") -> str:
    return separator.join([f"{fact}." for fact in facts])


def declared_facts(text: Text) -> Iterator[Function]:
    for rank, tags in enumerate(text.declared, 1):
        entity = quote(str(tags.entity))
        yield known.SHELVE(0, DECLARED, entity, rank)
        yield known.REMEMBER(0, entity, atom(DECLARED, tags.status or "unused"))
        genders = [COMMON] if tags.gender == COMMON else tags.genders
        for feature, values in (("gender", genders), ("number", tags.numbers), ("sort", [tags.sort])):
            for value in filter(None, values):
                yield known.REMEMBER(0, entity, atom("is", feature, quote(value)))


def ordinal_facts(units: Iterable[Unit]) -> list[Function]:
    most = max((sum(mention.open for mention in unit.mentions) for unit in units), default=0)
    return [known.ORDINAL(n) for n in range(1, most + 1)]


def current_facts(unit: Unit) -> list[Function]:
    terms: list[Term] = [unit.number, *unit.terms, *unit.clauses.values()]
    return [known.CURRENT(term) for term in terms]


def unit_facts(unit: Unit, assumptions: Assumptions, lexicon: Lexicon) -> Iterator[Function]:
    number, spans, clauses = unit.number, unit.line.spans, unit.clauses
    yield known.UTTERANCE(number)
    if unit.previous:
        yield known.PREVIOUS(unit.previous, number)
    if unit.embedded:
        yield known.EMBEDDED(number)
    for entity in unit.participants:
        yield known.PARTICIPANT(number, entity)
    yield from _own_tags(number, unit.line.tags)
    yield from _own_tags(clauses[None], unit.line.tags)

    def clauses_around(index: int) -> list[Function]:
        return [clauses[outer] for outer in (*enclosing(unit.line, index), None) if outer in clauses]

    for index, clause in clauses.items():
        if index is not None:
            yield known.SUBCLAUSE(clause, clauses_around(index)[0], str(spans[index].tags.clause))
            yield from _own_tags(clause, spans[index].tags.own)
            yield from _control_facts(unit, index, lexicon) if spans[index].tags.clause == "untensed" else ()
    mentions, opened = {mention.index: term for term, mention in unit.terms.items()}, 0
    for position, (term, mention) in enumerate(unit.terms.items(), 1):
        around = clauses_around(mention.index)
        yield known.MENTION(number, term)
        yield known.POSITION(term, position)
        yield known.WORD(term, string(fold(mention.text)))
        yield known.IN_CLAUSE(term, around[0])
        yield known.DEPTH(term, len(around) - 1)
        yield from _tag_facts(term, mention)
        for outer in enclosing(unit.line, mention.index):
            if outer in mentions:
                yield known.CONTAINS(mentions[outer], term)
        if mention.open:
            yield known.OPEN(term)
            yield known.NTH_OPEN(number, opened := opened + 1, term)
        elif mention.entity is not None:
            yield known.GIVEN(term, quote(mention.entity))
            yield from (known.CONJUNCT(term, n, mentions[index]) for n, index in enumerate(mention.conjuncts, 1))
            if mention.form in PRONOUN_FORMS and mention.form != "rel" and not mention.participant:
                yield known.NAMED_PRONOUN(term)
        elif mention.host in mentions:
            yield known.MODIFIES(term, mentions[mention.host])
        if term in assumptions:
            assumed = assumptions[term]
            yield known.ASSUMED_UNRESOLVED(term) if assumed is None else known.ASSUMED(term, assumed)
    for part, host in elaborations(unit):
        yield known.ELABORATES(mentions.get(part) or clauses[part], mentions[host])


def _control_facts(unit: Unit, index: int, lexicon: Lexicon) -> Iterator[Function]:
    """What tells the subject of an untensed clause."""
    clause, span = unit.clauses[index], unit.line.spans[index]
    if span.tags.control:
        yield known.CONTROL_TAG(clause, span.tags.control)
    if is_marked_infinitive(unit.line, index, lexicon):
        yield known.TO_INFINITIVE(clause)
    if span.parent not in unit.clauses:
        yield known.MODIFIES_NOUN(clause)
    for term, mention in unit.terms.items():
        if mention.span.parent == index and not trim(unit.line.text[span.start : mention.span.start]):
            yield known.OPENS_CLAUSE(term, clause)


def _tag_facts(term: Term, mention: Expression) -> Iterator[Function]:
    """Everything but the ?NAME answer, which the rules never see."""
    tags = mention.tags
    yield known.ROLE(term, tags.role or "adj")
    yield known.FORM(term, mention.form)
    if tags.predicative:
        yield known.PREDICATIVE(term)
    for tag in (tags.status, tags.topic and "topic", tags.empathy and "empathy", tags.stress and "stress"):
        if tag:
            yield known.TAGGED(term, tag)
    if tags.sort:
        yield known.MARKS(term, "sort", quote(tags.sort))
    ways = {way._replace(gender=COMMON) if tags.gender == COMMON else way: None for way in mention.agreement}
    values = [
        (number, feature, value)
        for number, way in enumerate(ways, 1)
        for feature, value in zip(way._fields, way, strict=True)
        if value
    ]
    # An anaphor needs only one of its ways to fit. A noun gives its entity all of them.
    if len(ways) > 1 and (mention.open or mention.form in PRONOUN_FORMS):
        yield from (known.MAY_MARK(term, *row) for row in values)
    else:
        yield from dict.fromkeys(known.MARKS(term, feature, value) for _, feature, value in values)
    for entity in tags.excluded:
        yield known.EXCLUDED(term, quote(entity))
    for number, entity in enumerate(dict.fromkeys(tags.bridges), 1):
        yield known.BRIDGE(term, quote(entity), number)
    yield from _own_tags(term, tags.own)


def _own_tags(holder: Term, tags: OwnTags) -> Iterator[Function]:
    for key, value in tags:
        yield known.TAG(holder, quote(key), int(value) if _NUMBER.fullmatch(value) else quote(value))
