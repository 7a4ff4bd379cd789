"""A discourse as the facts that rules/core/input.lp describes."""

from collections.abc import Iterable, Iterator, Mapping

from ..asp.terms import Function, Term, atom, quote
from ..theory.program import CURRENT
from .mentions import Expression, Text, enclosing
from .units import Unit

# The entity of each assumed mention; None assumes that it is unresolved.
Assumptions = Mapping[Function, str | None]


def as_text(facts: Iterable[Function], separator: str = "") -> str:
    return separator.join([f"{fact}." for fact in facts])


def declared_facts(text: Text) -> Iterator[Function]:
    for rank, tags in enumerate(text.declared, 1):
        entity = quote(str(tags.entity))
        yield atom("shelve", 0, "declared", entity, rank)
        yield atom("remember", 0, entity, atom("declared", tags.status or "unused"))
        for feature, value in (("gender", tags.gender), ("number", tags.number), ("sort", tags.sort)):
            if value:
                yield atom("remember", 0, entity, atom("is", feature, quote(value)))


def ordinal_facts(units: Iterable[Unit]) -> list[Function]:
    most = max((sum(mention.open for mention in unit.mentions) for unit in units), default=0)
    return [atom("ordinal", n) for n in range(1, most + 1)]


def current_facts(unit: Unit) -> list[Function]:
    clauses = [atom("c", unit.number, n) for n in range(len(unit.line.spans) - len(unit.mentions) + 1)]
    return [atom(CURRENT[0], unit.number), *(atom(CURRENT[0], term) for term in (*unit.terms, *clauses))]


def unit_facts(unit: Unit, assumptions: Assumptions) -> Iterator[Function]:
    number, spans = unit.number, unit.line.spans
    yield atom("utterance", number)
    if unit.previous:
        yield atom("previous", unit.previous, number)
    if unit.embedded:
        yield atom("embedded", number)
    for entity in unit.participants:
        yield atom("participant", number, quote(entity))

    indices = [index for index, span in enumerate(spans) if span.tags.clause]
    clauses = {index: atom("c", number, n) for n, index in enumerate(indices, 1)}
    mentions = {mention.index: term for term, mention in unit.terms.items()}

    def clauses_around(index: int) -> list[Function]:
        return [
            *(clauses[outer] for outer in enclosing(unit.line, index) if outer in clauses),
            atom("c", number, 0),
        ]

    for index, clause in clauses.items():
        yield atom("subclause", clause, clauses_around(index)[0], str(spans[index].tags.clause))
    opened = 0
    for position, (term, mention) in enumerate(unit.terms.items(), 1):
        around = clauses_around(mention.index)
        yield atom("mention", number, term)
        yield atom("position", term, position)
        yield atom("in_clause", term, around[0])
        yield atom("depth", term, len(around) - 1)
        yield from _tag_facts(term, mention)
        for outer in enclosing(unit.line, mention.index):
            if outer in mentions:
                yield atom("contains", mentions[outer], term)
        if mention.open:
            yield atom("open", term)
            yield atom("nth_open", number, opened := opened + 1, term)
        elif mention.entity is not None:
            yield atom("given", term, quote(mention.entity))
        elif mention.host in mentions:
            yield atom("modifies", term, mentions[mention.host])
        if term in assumptions:
            assumed = assumptions[term]
            yield (atom("assumed_unresolved", term) if assumed is None else atom("assumed", term, quote(assumed)))


def _tag_facts(term: Term, mention: Expression) -> Iterator[Function]:
    """Everything but the ?NAME answer, which the rules never see."""
    tags = mention.tags
    yield atom("role", term, tags.role or "adj")
    yield atom("form", term, mention.form)
    if tags.predicative:
        yield atom("predicative", term)
    for tag in (tags.status, tags.topic and "topic", tags.empathy and "empathy"):
        if tag:
            yield atom("tagged", term, tag)
    if tags.sort:
        yield atom("marks", term, "sort", quote(tags.sort))
    for number, way in enumerate(mention.agreement, 1):
        for feature, value in zip(way._fields, way, strict=True):
            if value and len(mention.agreement) == 1:
                yield atom("marks", term, feature, value)
            elif value:
                yield atom("may_mark", term, number, feature, value)
    for entity in tags.excluded:
        yield atom("excluded", term, quote(entity))
    for number, entity in enumerate(dict.fromkeys(tags.bridges), 1):
        yield atom("bridge", term, quote(entity), number)
