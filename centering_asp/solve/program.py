"""A theory's rules, rewritten to be solved one utterance at a time, and what is known of them."""

from collections.abc import Callable, Collection, Iterable, Sequence
from copy import deepcopy
from functools import cached_property

from clingo.ast import AST, ASTType

from ..asp.dependencies import denied_in, loop_through, show, supporting
from ..asp.patterns import constants, statement
from ..asp.rule import Rule, added_rule
from ..asp.solver import Solver
from ..asp.terms import Function, Signature, atom
from ..errors import InputError, Place
from ..lint.watches import Watches
from ..theory import predicates as known
from .locality import Clocks, Timing, infer_clocks, time_rules
from .numbering import Renumbering, utterance_numbers
from .reach import MemoryFlow
from .slices import Slice, Slicer
from .suspects import Suspects

# In a shorter discourse, to check that its utterances can be renumbered would cost more time than it saves.
FEWEST_RENUMBERED = 20
# What a step is told of these depends on all the earlier utterances.
_FROM_THE_MEMORY = {known.RECALLED, known.SHELVED, known.HAS_MEMBER, known.GROUP_NAME}


def in_the_past(name: str) -> str:
    """A step reads earlier utterances under other names, so that no rule applies to them again."""
    return f"{name}'"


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
        self.suspects = Suspects(stepwise)
        choices = Choices(stepwise, self.clocks, self.deriving)
        self.chosen, self.deciding = choices.chosen, choices.deciding
        self.ties = choices.tie_rules(ties)
        self.flow = MemoryFlow(stepwise)
        self.watches = Watches(stepwise, ranking)

        self._groundable = [*stepwise, *self.ties, *self.watches.rules]
        self.reads = frozenset().union(*(rule.reads for rule in self._groundable))
        self.slicer = Slicer(self._groundable, self.constants, self.deciding, self.suspects)
        self._suits_a_run: dict[Slice, bool] = {}

    def for_a_run(self, facts: Collection[Function], shown: frozenset[Signature]) -> Slice | None:
        """What to ground for several utterances at once. None if they have a choice, or read the memory.

        Nor will it do if the past leads back to itself: clingo could no longer settle each atom as it grounds.
        """
        found = self._run_slicer.for_facts(facts, shown)
        if found not in self._suits_a_run:
            remembers = any(name in found.used for name, _ in _FROM_THE_MEMORY)
            loops = (loop_through(rule, found.rules) for rule in self._handovers if rule in found.rules)
            self._suits_a_run[found] = not (found.several or remembers or any(loops))
        return found if self._suits_a_run[found] else None

    @cached_property
    def _handovers(self) -> list[Rule]:
        atoms = map(_any_atom, sorted(self.carried))
        return [added_rule(f"{Function(in_the_past(now.name), now.arguments)} :- {now}.") for now in atoms]

    @cached_property
    def _run_slicer(self) -> Slicer:
        unforeseen = _FROM_THE_MEMORY.union(*(rule.derives for rule in self._handovers))
        return Slicer([*self._groundable, *self._handovers], self.constants, self.deciding, self.suspects, unforeseen)

    def renumberings(self, utterance: int, length: int) -> tuple[Renumbering, Renumbering]:
        """Into the step for an utterance, in a discourse of some length, and out of it again."""
        if (numbers := self.movable_numbers(length)) is None:
            return Renumbering({}, 0), Renumbering({}, 0)
        return Renumbering(numbers, -utterance), Renumbering(numbers, utterance)

    def movable_numbers(self, length: int) -> Clocks | None:
        return self.utterance_numbers if length >= FEWEST_RENUMBERED else None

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


class Choices:
    """`deciding` rules can make or rule out an answer. The atoms of the `chosen` predicates tell the answers apart.

    A loop through negation can choose, as braces do. The bundled loops cannot, since each turn of them moves
    on to another mention, so a loop counts once a user's rule is on it.
    """

    def __init__(
        self, rules: Sequence[Rule], clocks: Clocks, deriving: Callable[[Collection[Signature]], list[AST]]
    ) -> None:
        self._rules, self._clocks = rules, clocks
        open_in = {rule: set(rule.derives) for rule in rules if rule.chooses}
        braced = set[Signature]().union(*open_in.values())
        self.deciding = {rule for rule in rules if rule.chooses or rule.is_constraint}
        for rule in rules:
            if rule.own and not rule.chooses and denied_in(loop_through(rule, rules)):
                self.deciding.add(rule)
                # A loop that runs through braces is settled with them, unless it also derives what they choose.
                open_in[rule] = denied_in(loop_through(rule, rules, cut=braced)) | (braced & rule.derives & rule.reads)
        # The order of the search settles a referent only if the search has found it.
        self._refers_freely = any(
            known.REFERS in left and not (r.picks_one and known.FINDS in r.reads) for r, left in open_in.items()
        )
        self.chosen = frozenset().union(*open_in.values()) & clocks.keys()
        for rule, signatures in open_in.items():
            if timeless := signatures - clocks.keys():
                _refuse_if_open(rule, timeless, deriving(timeless))

    def tie_rules(self, ties: Sequence[Rule]) -> list[Rule]:
        """What is needed of rules/solving/ties.lp, and the rules that hand it the chosen atoms."""
        # The bundled searches give each entity a place of its own.
        shares_places = any(rule.own for rule in supporting(self._rules, [known.FINDS, known.SHELVE]))
        unsettled = self.chosen if self._refers_freely else self.chosen - {known.REFERS}
        needed = [rule for rule in ties if (shares_places if known.FINDS in rule.reads else unsettled)]
        for chosen in map(_any_atom, sorted(unsettled)):
            when = chosen.arguments[self._clocks[chosen.signature][0]]
            needed.append(added_rule(f"{known.OWN_CHOICE(when, chosen)} :- {chosen}."))
        return needed


def implied_constraints(rules: Sequence[Rule]) -> list[Rule]:
    """No answer has both p and -p. Spelt out, that keeps the rules and facts for p in a step."""
    negated = {(name[1:], arity) for rule in rules for name, arity in rule.derives if name.startswith("-")}
    return [added_rule(f":- {twin}, -{twin}.") for twin in map(_any_atom, sorted(negated))]


def _any_atom(signature: Signature) -> Function:
    name, arity = signature
    return atom(name, *(f"X{index}" for index in range(arity)))


def _refuse_if_open(rule: Rule, signatures: Collection[Signature], statements: list[AST]) -> None:
    """A whole program would make such a choice once, and the steps each anew."""
    solver = Solver(statements, "", "this rule", rule.place)
    if answer := solver.best():
        solver.forbid(solver.exactly(answer.only(signatures), signatures))
    if solver.best():
        message = "this rule is not local: it makes one choice for every utterance at once"
        raise InputError(message, rule.place, "Choose for each utterance, as in { strict(U) } :- utterance(U).")
