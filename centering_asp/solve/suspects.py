"""Which of a user's rules could make solving go wrong, so that a failure can be laid at their line."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property

from clingo.ast import AST

from .. import limits
from ..asp import patterns
from ..asp.dependencies import loop_through
from ..asp.rule import TOP_LEVEL, Rule
from ..asp.solver import Answer, Blame, Solver
from ..asp.terms import Function, Signature, Term, atom
from ..errors import InputError, Place
from ..theory.predicates import COMPUTED_FROM, COST, PRIORITY

_LONG_INTERVAL = 1_000
# The #min and #max of nothing. Grounding counts them as possible even where they never hold.
_OF_NOTHING = ("#sup", "#inf")
_SMALLER = "clingo counts in 32 bits. Use smaller numbers; to make one cost outweigh another, raise its priority."


class Suspects:
    """`growing` rules feed themselves new terms, and so may never end."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        self.own = [rule for rule in rules if rule.own]
        self.growing = [rule for rule in self.own if _makes_terms(rule) and loop_through(rule, rules)]
        self._metered = {rule: terms for rule in self.own if (terms := [*_weights(rule), *_sums(rule)])}
        self.metered_reads = frozenset[Signature]().union(*(rule.reads for rule in self._metered))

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

    def meters(self, rules: Collection[Rule]) -> list[AST]:
        """Rules that report the values that go into the weights and the arithmetic of these."""
        return [meter for rule, meter in self._meters.items() if rule in rules]

    @cached_property
    def _meters(self) -> dict[Rule, AST]:
        heads = {rule: COMPUTED_FROM(self.own.index(rule), atom("", *self._inputs(rule))) for rule in self._metered}
        return {rule: rule.with_head(str(head)) for rule, head in heads.items()}

    def check_arithmetic(self, solver: Solver) -> None:
        for number, inputs in solver.possible(COMPUTED_FROM) if self._metered else ():
            assert isinstance(number, int) and isinstance(inputs, Function | str)
            rule = self.own[number]
            values = dict(zip(self._inputs(rule), getattr(inputs, "arguments", ()), strict=True))
            for weight in _weights(rule):
                _check_weight(weight, values, rule)
            for term in self._metered[rule]:
                if value := patterns.overflow(patterns.parse(term), values):
                    raise InputError(f"this rule computes {value:,}, which is too large", rule.place, _SMALLER)

    def check_totals(self, answer: Answer) -> None:
        totals = Counter[Term]()
        for _, name, weight, _ in answer[COST]:
            totals[name] += weight if isinstance(weight, int) else 0
        levels = Counter[Term]()
        for name, level in answer[PRIORITY]:
            levels[level] += totals[name]
            if not isinstance(level, int) or not 0 <= level <= limits.HIGHEST_PRIORITY:
                hint = f"Levels run from 0 to {limits.HIGHEST_PRIORITY}."
                raise InputError(f"the priority {level} is out of range", self._deriving(PRIORITY(name, "_")), hint)
            if abs(levels[level]) > patterns.LARGEST_NUMBER:
                names = [other for other, at in answer[PRIORITY] if at == level]
                place = self._deriving(COST("_", max(names, key=lambda other: abs(totals[other])), "_", "_"))
                raise InputError(f"these weights add up to {levels[level]:,}, which is too large", place, _SMALLER)

    def _deriving(self, wanted: Function) -> Place | None:
        arguments = [str(argument) for argument in wanted.arguments]
        heads = ((rule, head) for rule in self.own for head in rule.heads if head.signature == wanted.signature)
        return next((r.place for r, head in heads if patterns.may_match(head.arguments, arguments)), self.blame.weights)

    def _inputs(self, rule: Rule) -> list[str]:
        return list(dict.fromkeys(patterns.variables(" ".join(self._metered[rule]))))


def _largest_number(rule: Rule) -> int:
    return max(patterns.numbers(rule.text), default=0)


def _makes_terms(rule: Rule) -> bool:
    terms = [term for head in rule.heads for term in head.arguments]
    terms += [term for equality in rule.equalities for term in equality[:2]]
    return any(patterns.variables(term) and not patterns.is_variable(term) for term in terms)


def _weights(rule: Rule) -> list[str]:
    """Those that are not written as a number."""
    weights = (head.arguments[2] for head in rule.heads if head.signature == COST and head.scope == TOP_LEVEL)
    return [weight for weight in weights if not isinstance(patterns.parse(weight), int)]


def _check_weight(weight: str, values: Mapping[str, Term], rule: Rule) -> None:
    """clingo passes over any other weight, so the cost would be none."""
    numbers = all(isinstance(values[name], int) or values[name] in _OF_NOTHING for name in patterns.variables(weight))
    if not numbers or patterns.is_compound(patterns.parse(weight)):
        value = patterns.substitute(weight, values.get)
        hint = "Scale fractions up, as in 25 for 2.5, and give each word its number in a fact."
        raise InputError(f"this rule gives the weight {value}, which is not a whole number", rule.place, hint)


def _sums(rule: Rule) -> Iterator[str]:
    """The terms whose arithmetic could overflow. Adding a constant to a variable is taken to be safe."""
    terms = [term for head in rule.heads if head.scope == TOP_LEVEL for term in head.arguments]
    terms += [term for equality in rule.equalities if equality.scope == TOP_LEVEL for term in equality[:2]]
    for term in terms:
        operations = map(str, filter(patterns.is_operation, patterns.subterms(patterns.parse(term))))
        if any(len(patterns.variables(text)) > (0 if "*" in text else 1) for text in operations):
            yield term
