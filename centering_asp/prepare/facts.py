"""A discourse as the facts that rules/core/input.lp describes."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import TypeAlias

from ..asp.terms import Function, Predicate, Term, atom, quote, string
from ..discourse import COMMON, Line, OwnTags, Span
from ..formats.defaults import PRONOUN_FORMS, Expression, Text, enclosing
from ..formats.lexicon import Agreement, Lexicon
from ..formats.names import fold, straighten, trim
from ..theory import predicates as known
from .constructions import construction_facts
from .units import Unit

# The entity of each assumed mention; None assumes that it is unresolved.
Assumptions: TypeAlias = Mapping[Function, "Term | None"]

# Nine digits fit in clingo's 32 bits.
_NUMBER = re.compile("0|-?[1-9][0-9]{0,8}")
# The punctuation that sets an appositive off. Without any, "made [Ann] [a partner]" would have one.
_SETS_OFF = re.compile(r"[,:(\u2013\u2014\u3001\uff08\uff0c]|--|\s-\s")
_WORD = re.compile(r"\w")
_WHOLE_WORD = re.compile(r"\w+'?")


def as_text(facts: Iterable[Function], separator: str = "") -> str:
    return separator.join([f"{fact}." for fact in facts])


def declared_facts(text: Text) -> Iterator[Function]:
    for rank, tags in enumerate(text.declared, 1):
        entity = quote(str(tags.entity))
        yield known.SHELVE(0, known.DECLARED, entity, rank)
        yield known.REMEMBER(0, entity, atom(known.DECLARED, tags.status or "unused"))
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
            if spans[index].tags.clause == "untensed":
                yield from _control_facts(unit, index, lexicon)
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
    yield from construction_facts(unit, lexicon)
    for part, host in _elaborations(unit):
        yield known.ELABORATES(mentions.get(part) or clauses[part], mentions[host])


def _control_facts(unit: Unit, index: int, lexicon: Lexicon) -> Iterator[Function]:
    """What tells the subject of an untensed clause."""
    clause, span = unit.clauses[index], unit.line.spans[index]
    if span.tags.control:
        yield known.CONTROL_TAG(clause, span.tags.control)
    if _is_marked_infinitive(unit.line, index, lexicon):
        yield known.TO_INFINITIVE(clause)
    if span.parent not in unit.clauses:
        yield known.MODIFIES_NOUN(clause)
    for term, mention in unit.terms.items():
        if mention.span.parent == index and not trim(unit.line.text[span.start : mention.span.start]):
            yield known.OPENS_CLAUSE(term, clause)


def _tag_facts(term: Term, mention: Expression) -> Iterator[Function]:
    """Everything but the ?NAME and of:?NAME answers, which the rules never see."""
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
    anaphor = mention.open or mention.form in PRONOUN_FORMS
    for predicate, arguments in _agreement_marks(mention.agreement, tags.gender == COMMON, anaphor):
        yield predicate(term, *arguments)
    for entity in tags.excluded:
        yield known.EXCLUDED(term, quote(entity))
    for number, entity in enumerate(dict.fromkeys(tags.bridges), 1):
        yield known.BRIDGE(term, quote(entity), number)
    if tags.open_bridge:
        yield known.OPEN_BRIDGE(term, len(set(tags.bridges)) + 1)
    yield from _own_tags(term, tags.own)


@cache
def _agreement_marks(
    agreement: tuple[Agreement, ...], common: bool, anaphor: bool
) -> list[tuple[Predicate, tuple[Term, ...]]]:
    """An anaphor needs only one of its ways to fit. A noun gives its entity all of them."""
    ways = dict.fromkeys(way._replace(gender=COMMON) if common else way for way in agreement)
    values = [
        (number, feature, value)
        for number, way in enumerate(ways, 1)
        for feature, value in zip(way._fields, way, strict=True)
        if value
    ]
    if len(ways) > 1 and anaphor:
        return [(known.MAY_MARK, row) for row in values]
    return [(known.MARKS, pair) for pair in dict.fromkeys((feature, value) for _, feature, value in values)]


def _own_tags(holder: Term, tags: OwnTags) -> Iterator[Function]:
    for key, value in tags:
        yield known.TAG(holder, quote(key), int(value) if _NUMBER.fullmatch(value) else quote(value))


def _elaborations(unit: Unit) -> Iterator[tuple[int, int]]:
    """The span of each appositive, relative clause and relative pronoun, with that of
    the mention that it stands inside or directly after."""
    line = unit.line
    relative = {mention.index for mention in unit.mentions if mention.form == "rel"}
    for index, span in enumerate(line.spans):
        if span.tags.clause == "relative" or index in relative:
            # In "[the aunt of [Ann] [who ...]]" the brackets have said whose clause it is.
            hosts = span.parent, _neighbour(line, index)
        elif span.tags.predicative and not span.tags.clause:
            before = _neighbour(line, index)
            set_off = before is not None and _SETS_OFF.search(_punctuation(line, line.spans[before], span))
            hosts = before if set_off else None, span.parent
        else:
            continue
        if (host := next((h for h in hosts if h is not None and not line.spans[h].tags.clause), None)) is not None:
            yield index, host


def _neighbour(line: Line, index: int) -> int | None:
    """The span on the same level that comes before another, if no word stands between them."""
    span = line.spans[index]
    before = next((other for other in reversed(range(index)) if line.spans[other].parent == span.parent), None)
    return None if before is None or _WORD.search(line.text, line.spans[before].end, span.start) else before


def _punctuation(line: Line, left: Span, right: Span) -> str:
    """From the last word of a span to the first of its neighbour: a comma may stand inside either's brackets."""
    start, end = left.end, right.start
    while start > left.start and not line.text[start - 1].isalnum():
        start -= 1
    while end < right.end and not line.text[end].isalnum():
        end += 1
    return line.text[start:end]


def _is_marked_infinitive(line: Line, clause: int, lexicon: Lexicon) -> bool:
    """Whether its own words say that an untensed clause may be about its parent's object.

    So do "not to wake him" and "ihn zu wecken", but not "and went to wake him" or "um ihn zu wecken".
    """
    own = " ".join(text for kind, span, text in line.pieces() if kind == "text" and span == clause)
    if not (words := _WHOLE_WORD.findall(straighten(own))):
        return False
    first = next((word for word in map(fold, words) if word not in lexicon.before_infinitives), None)
    if first in lexicon.infinitive_markers:
        return True
    if first in lexicon.same_subject_words or not words[-1].islower():
        return False
    ending = " ".join(words[-2:])
    return any(re.search(rf"(\b{re.escape(m)} |\w\w{re.escape(m)})\w{{3,}}$", ending) for m in lexicon.final_markers)
