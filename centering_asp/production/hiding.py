"""The facts of an utterance with one mention's form taken out, and with all that only its form gives away."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from ..asp.terms import Function, Term
from ..formats.defaults import enclosing
from ..prepare.units import Unit
from ..theory import predicates as known

Referents = Mapping[Term, Term]

# Where a mention stands is settled before it is worded. Nothing else about it is kept.
_ITS_PLACE = {known.MENTION, known.POSITION, known.ROLE, known.IN_CLAUSE, known.DEPTH, known.CONTAINS}
_ITS_PLACE |= {known.OPENS_CLAUSE, known.DISJUNCT}
# A phrase has the words of the mentions in it, and "her" makes it definite.
_OF_ITS_WORDS = {known.WORD, known.FORM}
# These say how a mention comes by its referent.
_REFERRING = {known.OPEN, known.GIVEN, known.CONJUNCT, known.MODIFIES, known.NAMED_PRONOUN, known.EXCLUDED}


def without_form(facts: Sequence[Function], unit: Unit, hidden: Function) -> list[Function]:
    """A pronoun has nothing inside it, no appositive and no relative clause, so those go too."""
    spans = {term: mention.index for term, mention in unit.terms.items()}
    spans |= {clause: index for index, clause in unit.clauses.items() if index is not None}
    added = {part for name, (part, *host) in facts if name == known.ELABORATES.name and host == [hidden]}
    cut = {index for term, index in spans.items() if term == hidden or term in added}
    gone = added.union(term for term, index in spans.items() if not cut.isdisjoint(enclosing(unit.line, index)))
    outer = around(unit, hidden)
    kept = (
        fact
        for fact in facts
        if gone.isdisjoint(fact.arguments)
        and (hidden not in fact.arguments or fact.signature in _ITS_PLACE)
        and not (fact.signature in _OF_ITS_WORDS and fact.arguments[0] in outer)
        and fact.signature != known.POSITION
    )
    left = (term for term in unit.terms if term not in gone)
    return [*kept, *(known.POSITION(term, position) for position, term in enumerate(left, 1))]


def around(unit: Unit, inner: Function) -> list[Function]:
    """The mentions that contain one."""
    outer = set(enclosing(unit.line, unit.terms[inner].index))
    return [term for term, mention in unit.terms.items() if mention.index in outer]


def settled(facts: Sequence[Function], mentions: Iterable[Function], referents: Referents) -> list[Function]:
    """These mentions are simply given their referents, as if all were names."""
    fixed = set[Term](mentions).intersection(mentions_in(facts))
    kept = [fact for fact in facts if not (fact.signature in _REFERRING and fact.arguments[0] in fixed)]
    given = (known.GIVEN(term, referents[term]) for term in mentions_in(facts) if term in fixed and term in referents)
    return _recounted([*kept, *given])


def as_pronoun(facts: Sequence[Function], hidden: Function, marks: Iterable[Function]) -> list[Function]:
    """A mention that has no form becomes an open pronoun."""
    return _recounted([*facts, known.FORM(hidden, "pron"), known.OPEN(hidden), *marks])


def mentions_in(facts: Iterable[Function]) -> Iterator[Term]:
    return (arguments[1] for name, arguments in facts if name == known.MENTION.name)


def _recounted(facts: Sequence[Function]) -> list[Function]:
    opened = {arguments[0] for name, arguments in facts if name == known.OPEN.name}
    in_order = (arguments for name, arguments in facts if name == known.MENTION.name and arguments[1] in opened)
    counted = [known.NTH_OPEN(utterance, n, term) for n, (utterance, term) in enumerate(in_order, 1)]
    return [*(fact for fact in facts if fact.name != known.NTH_OPEN.name), *counted]
