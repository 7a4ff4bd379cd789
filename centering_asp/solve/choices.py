"""Finds where rules leave something open, so that every way of solving can settle it alike."""

from collections.abc import Callable, Collection, Sequence

from clingo.ast import AST

from ..asp.dependencies import denied_in, loop_through, supporting
from ..asp.rule import Rule, added_rule
from ..asp.solver import Solver
from ..asp.terms import Function, Signature, atom
from ..errors import InputError
from ..theory.predicates import FINDS, OWN_CHOICE, REFERS, SHELVE
from .locality import Clocks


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
            REFERS in left and not (r.picks_one and FINDS in r.reads) for r, left in open_in.items()
        )
        self.chosen = frozenset().union(*open_in.values()) & clocks.keys()
        for rule, signatures in open_in.items():
            if timeless := signatures - clocks.keys():
                _refuse_if_open(rule, timeless, deriving(timeless))

    def tie_rules(self, ties: Sequence[Rule]) -> list[Rule]:
        """What is needed of rules/solving/ties.lp, and the rules that hand it the chosen atoms."""
        # The bundled searches give each entity a place of its own.
        shares_places = any(rule.own for rule in supporting(self._rules, [FINDS, SHELVE]))
        unsettled = self.chosen if self._refers_freely else self.chosen - {REFERS}
        needed = [rule for rule in ties if (shares_places if FINDS in rule.reads else unsettled)]
        for chosen in map(_any_atom, sorted(unsettled)):
            when = chosen.arguments[self._clocks[chosen.signature][0]]
            needed.append(added_rule(f"{OWN_CHOICE(when, chosen)} :- {chosen}."))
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
