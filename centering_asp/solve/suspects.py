"""Which of a user's rules could make solving go wrong, so that a failure can be laid at their line."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property

from ..asp import patterns
from ..asp.dependencies import loop_through
from ..asp.rule import Rule
from ..asp.solver import Blame
from ..lint.overflow import Meters

_LONG_INTERVAL = 1_000


class Suspects:
    """`growing` rules feed themselves new terms, and so may never end."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        self.own = [rule for rule in rules if rule.own]
        self.growing = [rule for rule in self.own if _makes_terms(rule) and loop_through(rule, rules)]

    @cached_property
    def meters(self) -> Meters:
        return Meters(self.own, self.blame.weights)

    @cached_property
    def blame(self) -> Blame:
        """Only a rule that is plainly at fault."""
        vast = (rule for rule in self.own if ".." in rule.text and _largest_number(rule) > _LONG_INTERVAL)
        heaviest = max(self.own, key=_largest_number, default=None)
        return Blame(next((rule.place for rule in (*self.growing, *vast)), None), heaviest.place if heaviest else None)

    @cached_property
    def blame_in_a_step(self) -> Blame:
        """The bundled rules ground one utterance quickly, so here the widest of the user's is suspect too."""
        widest = max(self.own, key=lambda rule: len(set(patterns.variables(rule.text))), default=None)
        return self.blame._replace(runaway=self.blame.runaway or (widest.place if widest and widest.body else None))

    def culprit(self, solve_without: Callable[[list[Rule]], object], deciding: Collection[Rule] = ()) -> Rule | None:
        """A rule without which there is an answer, or else the last of the fewest that are to blame together."""
        own = sorted(self.own, key=lambda rule: (rule not in deciding, not rule.is_constraint, not rule.body))
        trials = [*([rule] for rule in own), *(own[:size] for size in range(2, len(own) + 1))]
        return next((rules[-1] for rules in trials if solve_without(rules)), None)


def _largest_number(rule: Rule) -> int:
    return max(patterns.numbers(rule.text), default=0)


def _makes_terms(rule: Rule) -> bool:
    terms = [term for head in rule.heads for term in head.arguments]
    terms += [term for equality in rule.equalities for term in equality[:2]]
    return any(patterns.variables(term) and not patterns.is_variable(term) for term in terms)
