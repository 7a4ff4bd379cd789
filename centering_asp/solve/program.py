"""The statements that one solve needs. Grounding costs time for every rule, even one that never applies."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import deepcopy
from functools import cached_property
from typing import NamedTuple

from clingo.ast import AST, ASTType

from ..asp.dependencies import show, supporting
from ..asp.patterns import constants, statement
from ..asp.rule import TOP_LEVEL, Rule
from ..asp.terms import Function, Signature
from ..errors import Place
from ..lint.watches import Watches
from ..theory import predicates as known
from .choices import Choices, implied_constraints
from .locality import Clocks, Timing, infer_clocks, time_rules
from .numbering import utterance_numbers
from .reach import MemoryFlow
from .suspects import Suspects

# An explanation cites the rules that derive these. The second lot is for why the winner is as it is.
_TRACED = {known.VIOLATION, known.VIOLATION_AT, known.COST}
_TRACED_WITH_FOUND = _TRACED | {known.CB, known.SALIENCE, known.FINDS, known.TRANSITION, known.CELL, known.RENAMED}
# With these, the totals of a user's costs are checked.
_TOTALS = {known.COST, known.PRIORITY}

# A predicate, or a predicate with one argument fixed: (signature, index, constant).
_Need = Signature | tuple[Signature, int, str]
_Needs = Mapping[Rule, frozenset[_Need]]


def in_the_past(name: str) -> str:
    """A step reads earlier utterances under other names, so that no rule applies to them again."""
    return f"{name}'"


class Slice(NamedTuple):
    """`used` names the predicates whose facts matter. `several` says that there could be more than one answer."""

    statements: list[AST]
    used: frozenset[str]
    several: bool


class _Demand:
    """The rules that may have a part in showing some predicates, with what each needs, and their slices so far."""

    def __init__(self, needs: _Needs, shown: frozenset[Signature]) -> None:
        self.needs, self.slices = needs, dict[frozenset[_Need], Slice]()
        self._watched = {signature: set[tuple[int, str]]() for signature in shown}
        for need in set().union(*needs.values()):
            if len(need) == 3:
                self._watched.setdefault(need[0], set()).add(need[1:])
            else:
                self._watched.setdefault(need, set())

    def met_by(self, facts: Iterable[Function]) -> frozenset[_Need]:
        met: set[_Need] = set()
        for name, arguments in facts:
            if (signature := (name, len(arguments))) in self._watched:
                met.add(signature)
                for index, constant in self._watched[signature]:
                    if arguments[index] == constant:
                        met.add((signature, index, constant))
        return frozenset(met)


class Program:
    """A theory's rules, ready to be solved one utterance at a time.

    `carried` is what they read of the previous utterance, `memory` what they leave to all later ones, and `shown`
    what they ask to have displayed. `ties` are the rules that put every two candidates in an order. `ranking` is where
    the user has one of their own.
    """

    def __init__(
        self,
        rules: Sequence[Rule],
        definitions: Sequence[AST],
        ties: Sequence[Rule],
        shows: Iterable[Signature],
        forgets: bool = True,
        ranking: Place | None = None,
    ) -> None:
        self.rules, self.constants = list(rules), list(definitions)
        self.derives = frozenset().union(*(rule.derives for rule in rules))
        timed = [rule for rule in rules if not rule.minimises]
        self.clocks = infer_clocks(timed)
        self._timings = time_rules(timed, self.clocks)
        self.carried = frozenset(rule.body[i].signature for rule, timing in self._timings.items() for i in timing.past)
        self.shown = frozenset(signature for signature in shows if signature in self.clocks)
        self.memory = frozenset({known.REMEMBER, known.SHELVE, known.FORGET} & self.clocks.keys())

        stepwise = [self._for_a_step(rule) for rule in rules] + implied_constraints(rules)
        self._numbers = {rule: number for number, rule in enumerate(stepwise)}
        self.suspects = Suspects(stepwise)
        choices = Choices(stepwise, self.clocks, self.deriving)
        self.chosen, self.deciding = choices.chosen, choices.deciding
        self.ties = choices.tie_rules(ties)
        self.flow = MemoryFlow(stepwise)
        self.watches = Watches(stepwise, ranking)

        groundable = (*stepwise, *self.ties, *self.watches.rules)
        self._needs = {rule: rule.requires | self._input_constants(rule) for rule in groundable}
        self.reads = frozenset().union(*(rule.reads for rule in self._needs))
        self._demands: dict[frozenset[Signature], _Demand] = {}

    @cached_property
    def utterance_numbers(self) -> Clocks | None:
        """The arguments that hold the number of an utterance; None if the rules depend on what the numbers are."""
        possible = self.derives.union(known.TABLE)
        numbers = utterance_numbers([rule for rule in self.rules if rule.requires <= possible], self.clocks)
        if numbers is None:
            return None
        return numbers | {(in_the_past(name), arity): numbers.get((name, arity), ()) for name, arity in self.carried}

    @cached_property
    def names(self) -> frozenset[str]:
        """Every constant and string in the rules: some of them may be entities."""
        texts = [*map(str, self.constants), *(rule.text for rule in self.rules)]
        return frozenset().union(*map(constants, texts))

    def for_facts(
        self, facts: Iterable[Function], shown: frozenset[Signature], without: Collection[Rule] = ()
    ) -> Slice:
        """What to ground with one step's facts. Rules can be left out, to find the one that is at fault."""
        if shown not in self._demands:
            essential = [r for r in self._needs if r in self.deciding or r.minimises or r in self.suspects.growing]
            rules = supporting([*self._needs], shown | _TOTALS, essential)
            self._demands[shown] = _Demand({rule: self._needs[rule] for rule in rules}, shown)
        demand = self._demands[shown]
        inputs = demand.met_by(facts)
        if without:
            return self._slice(inputs, shown, {r: needed for r, needed in demand.needs.items() if r not in without})
        if inputs not in demand.slices:
            demand.slices[inputs] = self._slice(inputs, shown, demand.needs)
        return demand.slices[inputs]

    def deriving(self, shown: Collection[Signature]) -> list[AST]:
        """Just the rules behind some predicates that are not about any utterance."""
        return [*self.constants, *(rule.node for rule in supporting(self.rules, shown)), *show(shown)]

    def guarded(self, rule: Rule) -> AST:
        """The rule, kept to the utterances being solved unless its own conditions see to that."""
        if not (guards := self._timings.get(rule, Timing()).guards):
            return rule.node
        return rule.node.update(body=[*rule.node.body, *statement(f":- {', '.join(map(str, guards))}.").body])

    def _for_a_step(self, rule: Rule) -> Rule:
        timing = self._timings.get(rule, Timing())
        if timing == Timing():
            return rule
        copy = rule.rewritten(deepcopy(self.guarded(rule)))
        for index in timing.past:
            node = copy.body[index].node
            function = node.argument if node.ast_type == ASTType.UnaryOperation else node
            function.name = in_the_past(function.name)
        return rule.rewritten(copy.node)

    def _input_constants(self, rule: Rule) -> frozenset[_Need]:
        """A rule about form(Mention, refl) is needed only where some fact says refl."""
        return frozenset(
            (atom.signature, index, argument)
            for atom in rule.body
            if atom.positive and atom.scope == TOP_LEVEL and atom.signature not in self.derives
            for index, argument in enumerate(atom.arguments)
            if argument.isidentifier() and argument[0].islower() and not self.constants
        )

    def _slice(self, inputs: frozenset[_Need], shown: frozenset[Signature], needs: _Needs) -> Slice:
        available, waiting = {*inputs, known.DERIVED_BY}, dict(needs)
        while ready := [rule for rule, needed in waiting.items() if needed <= available]:
            for rule in ready:
                available |= rule.derives
                del waiting[rule]
        applicable = [rule for rule in needs if rule not in waiting]
        deciding = [rule for rule in applicable if rule in self.deciding]
        if deciding and self.suspects.own:
            shown |= _TOTALS
        minimising = [rule for rule in applicable if rule.minimises and (deciding or known.COST in shown)]
        # A rule that never ends must fail here as it would in a whole program, even if nothing reads it.
        endless = [rule for rule in applicable if rule in self.suspects.growing]
        rules = supporting(applicable, shown, [*deciding, *minimising, *endless])
        nodes = [node for rule in rules for node in (rule.node, *self._traces(rule, shown))]
        used = frozenset(name for name, _ in shown.union(*(rule.reads for rule in rules)))
        return Slice([*self.constants, *nodes, *show(s for s in shown if s in available)], used, bool(deciding))

    def _traces(self, rule: Rule, shown: frozenset[Signature]) -> list[AST]:
        traces = self.suspects.meters(rule)
        traced = _TRACED_WITH_FOUND if known.FOUND in shown else _TRACED
        if known.DERIVED_BY in shown and not rule.chooses and rule.derives & traced:
            traces.append(rule.with_head(str(known.DERIVED_BY(str(rule.heads[0]), self._numbers[rule]))))
        return traces
