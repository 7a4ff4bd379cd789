"""The statements that one solve needs. Grounding costs time for every rule, even one that never applies."""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from functools import cached_property
from typing import NamedTuple

from clingo.ast import AST, AggregateFunction, ASTType, ComparisonOperator

from ..asp.rule import TOP_LEVEL, Rule, spell, statement
from ..asp.solver import Solver
from ..asp.terms import Function, Signature
from ..errors import InputError
from .locality import PREVIOUS, Clocks, Timing, infer_clocks, time_rules

CURRENT = ("current", 1)
DERIVED = ("derived_by", 2)
BROKEN = ("broken_constraint", 1)
# An explanation cites the rules that derive these.
_TRACED = {("violation", 2), ("violation", 3), ("cost", 4), ("cb", 2), ("salience", 2), ("finds", 4)}
_TRACED |= {("transition", 2), ("cell", 2), ("renamed", 2)}
_OTHER_NUMBERS: Clocks = {("m", 2): (0,), ("c", 2): (0,), CURRENT: (0,), PREVIOUS: (0, 1), ("shelved", 5): (0, 3)}

# Where the entity that an open mention takes first shows, as (signature, index).
_REFERENT = (("refers", 2), 1)
_VARIABLE = re.compile(r"\b[A-Z][\w']*")
_UNORDERED = (ComparisonOperator.Equal, ComparisonOperator.NotEqual)
_EXTREMES = (AggregateFunction.Min, AggregateFunction.Max)

# A predicate, or a predicate with one argument fixed: (signature, index, constant).
_Need = Signature | tuple[Signature, int, str]


def in_the_past(name: str) -> str:
    """A step reads earlier utterances under other names, so that no rule applies to them again."""
    return f"{name}'"


class Slice(NamedTuple):
    """`used` names the predicates whose facts matter. `several` says that there could be more than one answer."""

    statements: list[AST]
    used: frozenset[str]
    several: bool


class Program:
    """A theory's rules, ready to be solved one utterance at a time."""

    def __init__(self, rules: Sequence[Rule], constants: Sequence[AST]) -> None:
        self.rules, self.constants = list(rules), list(constants)
        timed = [rule for rule in rules if not rule.minimises]
        self._clocks = infer_clocks(timed)
        self._timings = time_rules(timed, self._clocks)
        self.carried = frozenset(
            rule.body[index].signature for rule, timing in self._timings.items() for index in timing.past
        )
        guessing = [rule for rule in rules if rule.chooses or self._denies_itself(rule)]
        self._refuse_timeless_choices(guessing)
        self.chosen = frozenset().union(*(rule.derives for rule in guessing if not self._timings[rule].timeless))
        self.edited = not all(rule.stock and not rule.is_constraint for rule in rules)
        self.derives = frozenset().union(*(rule.derives for rule in rules))

        self._stepwise = {self._for_a_step(rule): number for number, rule in enumerate(rules)}
        self._needs = {rule: rule.requires | self._input_constants(rule) for rule in self._stepwise}
        self._watched: dict[Signature, set[tuple[int, str]]] = {}
        for need in set().union(*self._needs.values()):
            if len(need) == 3:
                self._watched.setdefault(need[0], set()).add(need[1:])
        self._slices: dict[tuple[frozenset[_Need], frozenset[Signature]], Slice] = {}

    def for_facts(self, facts: Iterable[Function], shown: frozenset[Signature]) -> Slice:
        """What to ground with one step's facts."""
        inputs: set[_Need] = set()
        for name, arguments in facts:
            inputs.add(signature := (name, len(arguments)))
            for index, constant in self._watched.get(signature, ()):
                if arguments[index] == constant:
                    inputs.add((signature, index, constant))
        key = frozenset(inputs), shown
        if key not in self._slices:
            self._slices[key] = self._slice(inputs, shown)
        return self._slices[key]

    def deriving(self, shown: frozenset[Signature]) -> list[AST]:
        """Just the rules behind some predicates that are not about any utterance."""
        return [*self.constants, *(rule.node for rule in supporting(self.rules, shown, [])), *show(shown)]

    def guarded(self, rule: Rule) -> AST:
        """The rule, kept to the utterances being solved unless its own conditions see to that."""
        guard = self._timings.get(rule, Timing()).guard
        if guard is None:
            return rule.node
        return rule.node.update(body=[*rule.node.body, *statement(f":- {CURRENT[0]}({guard}).").body])

    @cached_property
    def utterance_numbers(self) -> Clocks:
        """The arguments of a step's atoms and terms that can hold the number of an utterance."""
        past = {(in_the_past(name), arity): self._clocks[name, arity] for name, arity in self.carried}
        return self._clocks | past | _OTHER_NUMBERS

    @cached_property
    def sorts_entities(self) -> bool:
        """Whether a user's rule compares referents by the order of their names."""
        ordering = {rule: found for rule in self.rules if not rule.stock and (found := set(_ordered(rule.node)))}
        places, known = {_REFERENT}, 0
        while ordering and known != len(places):
            known = len(places)
            for rule in self.rules:
                held = {term for a in rule.body for i, term in enumerate(a.arguments) if (a.signature, i) in places}
                if not held.isdisjoint(ordering.get(rule, ())):
                    return True
                places |= {(a.signature, i) for a in rule.heads for i, term in enumerate(a.arguments) if term in held}
        return False

    def _denies_itself(self, rule: Rule) -> bool:
        """Whether a user's rule is on a loop through negation. Such a loop can choose, as braces do."""
        if rule.stock or not rule.heads:
            return False

        def reads_now(other: Rule, positive_too: bool) -> set[Signature]:
            now = (atom for index, atom in enumerate(other.body) if index not in self._timings[other].past)
            return {atom.signature for atom in now if positive_too or not atom.positive}

        needed, known = reads_now(rule, positive_too=False), 0
        while known != len(needed):
            known = len(needed)
            for other in self.rules:
                if not other.stock and not other.chooses and not needed.isdisjoint(other.derives):
                    needed |= reads_now(other, positive_too=True)
        return not needed.isdisjoint(rule.derives)

    def _refuse_timeless_choices(self, guessing: Iterable[Rule]) -> None:
        """A whole program would make such a choice once, and the steps each anew."""
        for rule in guessing:
            if self._timings[rule].timeless:
                solver = Solver(self.deriving(rule.derives), "", "this rule", rule.place)
                if answer := solver.best():
                    solver.forbid(solver.exactly(answer.only(rule.derives), rule.derives))
                if solver.best():
                    message = "this rule is not local: it makes one choice for every utterance at once"
                    hint = "Choose for each utterance, as in { strict(U) } :- utterance(U)."
                    raise InputError(message, rule.place, hint)

    def _for_a_step(self, rule: Rule) -> Rule:
        timing = self._timings.get(rule, Timing())
        if not timing.past and timing.guard is None:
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

    def _slice(self, inputs: set[_Need], shown: frozenset[Signature]) -> Slice:
        available, known = inputs | {DERIVED, BROKEN}, -1
        while known != len(available):
            known = len(available)
            for rule, needs in self._needs.items():
                if needs <= available:
                    available |= rule.derives
        applicable = [rule for rule, needs in self._needs.items() if needs <= available]
        # A user's rule can make or rule out answers through negation, without a choice or a constraint.
        deciding = [rule for rule in applicable if rule.chooses or rule.is_constraint or not rule.stock]
        minimising = [rule for rule in applicable if rule.minimises and (deciding or ("cost", 4) in shown)]
        rules = supporting(applicable, shown, [*deciding, *minimising])
        nodes = [node for rule in rules for node in self._traced(rule, shown)]
        used = frozenset(name for name, _ in shown.union(*(rule.reads for rule in rules)))
        return Slice([*self.constants, *nodes, *show(s for s in shown if s in available)], used, bool(deciding))

    def _traced(self, rule: Rule, shown: frozenset[Signature]) -> list[AST]:
        node, number = rule.node, self._stepwise[rule]
        if BROKEN in shown and rule.is_constraint:
            return [node.update(head=statement(f"{BROKEN[0]}({number}).").head)]
        if DERIVED in shown and not rule.chooses and rule.derives & _TRACED:
            return [node, node.update(head=statement(f"{DERIVED[0]}({rule.heads[0]},{number}).").head)]
        return [node]


def _ordered(node: AST) -> Iterator[str]:
    """The variables that stand under <, >, #min and the like."""
    if node.ast_type == ASTType.Comparison:
        if any(ComparisonOperator(guard.comparison) not in _UNORDERED for guard in node.guards):
            yield from _VARIABLE.findall(str(node))
        return
    if node.ast_type == ASTType.BodyAggregate and AggregateFunction(node.function) in _EXTREMES:
        yield from _VARIABLE.findall(" ".join(str(term) for element in node.elements for term in element.terms[:1]))
    for key in node.child_keys:
        children = getattr(node, key)
        for child in [children] if isinstance(children, AST) else children or ():
            yield from _ordered(child)


def show(signatures: Iterable[Signature]) -> list[AST]:
    return [
        statement("#show."),
        *(statement(f"#show {spell(signature)}.") for signature in sorted(signatures)),
    ]


def supporting(rules: Sequence[Rule], wanted: frozenset[Signature], essential: Sequence[Rule]) -> list[Rule]:
    kept, needed, known = set(essential), set(wanted).union(*(rule.reads for rule in essential)), -1
    while known != len(kept):
        known = len(kept)
        for rule in reversed(rules):
            if rule not in kept and not needed.isdisjoint(rule.derives):
                kept.add(rule)
                needed |= rule.reads
    return [rule for rule in rules if rule in kept]
