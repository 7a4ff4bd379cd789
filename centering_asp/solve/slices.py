"""The rules that one step has to ground.

clingo takes longer to prepare a rule than to apply it to one utterance, even a rule that never applies. So a step
gets only the rules that its facts can set off, and of those only the ones that have a part in what it shows.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

from clingo.ast import AST

from ..asp.dependencies import show, supporting
from ..asp.patterns import ANONYMOUS, is_variable
from ..asp.rule import CONSTANT, TOP_LEVEL, Rule
from ..asp.shortening import shortened
from ..asp.terms import Function, Signature, Term
from ..theory import predicates as known
from .numbering import Renumbering
from .suspects import Suspects

# An explanation cites the rules that derive these. The second lot is for why the winner is as it is.
_TRACED = {known.VIOLATION, known.VIOLATION_AT, known.COST}
_TRACED |= {known.FOR_PRONOUN, known.AGAINST_PRONOUN, known.PREDICTED, known.ADVICE}
_TRACED_WITH_FOUND = _TRACED | {known.CB, known.SALIENCE, known.FINDS, known.TRANSITION, known.CELL, known.RENAMED}
# With these, the totals of a user's costs are checked.
_TOTALS = {known.COST, known.PRIORITY}

_ASSUMING = {known.ASSUMED, known.ASSUMED_UNRESOLVED}

# Python may ask the solver about these, shown or not. It takes the transition from reported/2.
_ASKED_FOR = known.TABLE.keys() - {known.TRANSITION}

# The arguments of a step's facts, by predicate.
_Tables = Mapping[Signature, Sequence[tuple[Term, ...]]]


@dataclass(frozen=True, eq=False)
class Slice:
    """`used` names the predicates whose facts matter. `several` says that there could be more than one answer."""

    rules: list[Rule]
    statements: list[AST]
    used: frozenset[str]
    several: bool

    def text_of(self, facts: Iterable[Function], inward: Renumbering) -> str:
        return inward.as_text([fact for fact in facts if fact.name in self.used])


class _Column(NamedTuple):
    """One argument of the facts that have some constants, such as M in marks(M, number, pl)."""

    signature: Signature
    position: int
    constants: tuple[tuple[int, str], ...]

    def values(self, tables: _Tables) -> set[Term]:
        rows = tables.get(self.signature, ())
        for position, constant in self.constants:
            rows = [row for row in rows if row[position] == constant]
        return {row[self.position] for row in rows}


# Columns that must have a value in common, because a rule has the same variable in them all.
_Join = frozenset[_Column]
# A rule cannot apply without atoms of some predicates, nor where one of its joins is empty.
_Need = Signature | _Join
# What a rule with open(M), not fixed(M) needs: an open mention about which nothing is assumed.
_UNASSUMED: Signature = ("open and not assumed", 0)


class _Demand:
    """The rules that may have a part in showing some predicates, with what each needs, and their slices so far."""

    def __init__(self, needs: Mapping[Rule, frozenset[_Need]], shown: frozenset[Signature]) -> None:
        self.needs, self.slices = needs, dict[frozenset[_Need], Slice]()
        self._signatures = shown.union(*(rule.reads for rule in needs))
        # Each join is filed under one of its constants, and where that stands, so that most are never looked at.
        self._joins = defaultdict[tuple[Signature, int], dict[Term, set[_Join]]](dict)
        for join in (need for some in needs.values() for need in some if isinstance(need, frozenset)):
            constant, signature, position = min(
                (one, column.signature, at) for column in join for at, one in column.constants
            )
            self._joins[signature, position].setdefault(constant, set()).add(join)

    def met_by(self, facts: Collection[Function]) -> frozenset[_Need]:
        tables = defaultdict(list)
        for name, arguments in facts:
            tables[name, len(arguments)].append(arguments)
        met = [
            join
            for (signature, position), filed in self._joins.items()
            for constant in filed.keys() & map(itemgetter(position), tables.get(signature, ()))
            for join in filed[constant]
            if set.intersection(*[column.values(tables) for column in join])
        ]
        assumed = {row[0] for signature in _ASSUMING for row in tables.get(signature, ())}
        left_open = [_UNASSUMED for (mention,) in tables.get(known.OPEN, ()) if mention not in assumed]
        return frozenset([*met, *left_open, *self._signatures.intersection(tables)])

    def applicable(self, inputs: Iterable[_Need], without: Collection[Rule]) -> list[Rule]:
        available, waiting = set(inputs), [rule for rule in self.needs if rule not in without]
        found, before = set[Rule](), -1
        while len(found) != before:
            before = len(found)
            for rule in waiting:
                if self.needs[rule] <= available:
                    found.add(rule)
                    available |= rule.derives
            waiting = [rule for rule in waiting if rule not in found]
        return [rule for rule in self.needs if rule in found]


class Slicer:
    """Cuts slices from rules that are written for a step. The `deciding` ones can make or rule out an answer.

    Any atom of the `unforeseen` predicates may hold, whatever the facts. A traced rule goes by its place in `rules`.
    """

    def __init__(
        self,
        rules: Sequence[Rule],
        definitions: Sequence[AST],
        deciding: Collection[Rule],
        suspects: Suspects,
        unforeseen: Iterable[Signature] = (),
    ) -> None:
        self._rules, self._definitions, self._deciding, self._suspects = rules, definitions, deciding, suspects
        self._numbers = {rule: number for number, rule in enumerate(rules)}
        self._unforeseen = frozenset([known.DERIVED_BY, *unforeseen])
        self._derived = self._unforeseen.union(*(rule.derives for rule in rules))
        fixing = (rule.reads for rule in rules if known.FIXED in rule.derives and not rule.own)
        self._assumptions_fix = set[Signature]().union(*fixing) >= _ASSUMING
        self._defined = {definition.name for definition in definitions}
        self._demands: dict[frozenset[Signature], _Demand] = {}
        self._traced: dict[Rule, AST] = {}

    def for_facts(
        self, facts: Collection[Function], shown: frozenset[Signature], without: Collection[Rule] = ()
    ) -> Slice:
        """Rules can be left out, to find the one that is at fault."""
        demand = self._demand(shown)
        inputs = demand.met_by(facts) | self._unforeseen
        if without:
            return self._slice(demand.applicable(inputs, without), inputs, shown)
        if inputs not in demand.slices:
            demand.slices[inputs] = self._slice(demand.applicable(inputs, ()), inputs, shown)
        return demand.slices[inputs]

    def _demand(self, shown: frozenset[Signature]) -> _Demand:
        if shown not in self._demands:
            essential = [r for r in self._rules if r in self._deciding or r.minimises or r in self._suspects.growing]
            rules = supporting(self._rules, shown | _TOTALS, essential)
            needs = {rule: frozenset([*rule.requires, *self._joins(rule), *self._unassumed(rule)]) for rule in rules}
            self._demands[shown] = _Demand(needs, shown)
        return self._demands[shown]

    def _joins(self, rule: Rule) -> Iterator[_Join]:
        """A rule with open(M), marks(M, number, pl) needs a mention that is both.

        A join without a constant is seldom empty, and so not worth the look.
        """
        columns = defaultdict[str, list[_Column]](list)
        for atom in rule.body:
            if atom.positive and atom.scope == TOP_LEVEL and atom.signature not in self._derived:
                terms = list(enumerate(atom.arguments))
                constants = tuple(
                    (n, term) for n, term in terms if CONSTANT.fullmatch(term) and term not in self._defined
                )
                for position, term in terms:
                    if is_variable(term) and term != ANONYMOUS:
                        columns[term].append(_Column(atom.signature, position, constants))
        return (frozenset(join) for join in columns.values() if any(column.constants for column in join))

    def _unassumed(self, rule: Rule) -> Iterator[_Need]:
        """So an utterance whose pronouns are all assumed is spared the choice, and the preferences with it."""
        if self._assumptions_fix and known.FIXED in rule.reads:
            conditions = set(map(str, rule.node.body))
            mentions = (atom.arguments[0] for atom in rule.body if atom.signature == known.FIXED)
            if any({str(known.OPEN(mention)), f"not {known.FIXED(mention)}"} <= conditions for mention in mentions):
                yield _UNASSUMED

    def _slice(self, applicable: Sequence[Rule], inputs: frozenset[_Need], shown: frozenset[Signature]) -> Slice:
        deciding = [rule for rule in applicable if rule in self._deciding]
        if deciding and self._suspects.own:
            shown |= _TOTALS
        minimising = [rule for rule in applicable if rule.minimises] if deciding or known.COST in shown else []
        # A rule that never ends must fail here as it would in a whole program, even if nothing reads it.
        endless = [rule for rule in self._suspects.growing if rule in applicable]
        rules = supporting(applicable, shown, [*deciding, *minimising, *endless])
        available = inputs.union(*[rule.derives for rule in rules])
        statements = [
            *self._definitions,
            *self._statements(rules, inputs, shown),
            *self._suspects.meters.of(rules),
            *self._traces(rules, shown),
            *show(shown.intersection(available)),
        ]
        used = frozenset(name for name, _ in shown.union(*[rule.reads for rule in rules]))
        return Slice(rules, statements, used, several=bool(deciding))

    def _statements(self, rules: Sequence[Rule], inputs: frozenset[_Need], shown: frozenset[Signature]) -> list[AST]:
        if known.DERIVED_BY in shown:
            return [rule.node for rule in rules]  # their traces read whatever they do
        given = [need for need in inputs if not isinstance(need, frozenset)]
        return shortened(rules, given, kept=shown.union(_ASKED_FOR, self._suspects.meters.reads))

    def _traces(self, rules: Sequence[Rule], shown: frozenset[Signature]) -> Iterator[AST]:
        """Copies that say which rule derived an atom, if that is to be shown."""
        if known.DERIVED_BY not in shown:
            return
        wanted = _TRACED_WITH_FOUND if known.FOUND in shown else _TRACED
        for rule in rules:
            if rule.derives & wanted and not rule.chooses:
                if rule not in self._traced:
                    self._traced[rule] = rule.with_head(str(known.DERIVED_BY(str(rule.heads[0]), self._numbers[rule])))
                yield self._traced[rule]
