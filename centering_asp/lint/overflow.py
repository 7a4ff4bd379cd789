"""Checks for numbers that clingo would wrap round at 32 bits, or round to whole ones."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from clingo.ast import AST, ASTSequence, ASTType

from .. import limits
from ..asp import patterns
from ..asp.patterns import LARGEST_NUMBER, evaluate, parse, subterms
from ..asp.rule import TOP_LEVEL, Rule
from ..asp.solver import Answer, Solver
from ..asp.source import Source
from ..asp.terms import Function, Term, atom
from ..errors import InputError, Notice, Place
from ..theory.predicates import COMPUTED_FROM, COST, PRIORITY
from .registry import Severity, check
from .subjects import Rules

SMALLER = "clingo counts in 32 bits. Use smaller numbers; to make one cost outweigh another, raise its priority."

_LONG_LITERAL = re.compile(r"(?<![\w'])(?:0x[\dA-Fa-f]{8,}|0o[0-7]{11,}|0b[01]{32,}|[1-9]\d{9,})")
# No longer literal fits in any base, and Python refuses to read a very long one.
_LONGEST = 64
# The #min and #max of nothing. Grounding counts them as possible even where they never hold.
_OF_NOTHING = ("#sup", "#inf")


@check("large-number", Rules, Severity.ERROR)
def large_literals(rules: Rules) -> Iterator[Notice]:
    """The syntax tree holds a literal already wrapped, so only the text can tell."""
    for file in (file for file in rules.files if any(map(_LONG_LITERAL.search, file.lines))):
        source = Source(file.name, file.lines)
        for found in _LONG_LITERAL.finditer(source.code):
            if not _fits(int(found[0][:_LONGEST], 0), beside_minus=source.code_before(found.start()).endswith("-")):
                message = f"this number is too large: the largest is {LARGEST_NUMBER:,}"
                yield Notice(message, source.place(found.start()), SMALLER)


@check("large-arithmetic", Rules, Severity.ERROR)
def large_arithmetic(rules: Rules) -> Iterator[Notice]:
    values = _constant_values(node for file in rules.files for node in file.constants)
    for file in rules.files:
        computing = (rule.node for rule in file.rules if rule.own and any(sign in rule.text for sign in "+-*"))
        for node in (*file.constants, *computing):
            for term in _arithmetic(node):
                if _overflows(parse(str(term)), values):
                    message = f"this arithmetic gives a number that is too large: the largest is {LARGEST_NUMBER:,}"
                    yield Notice(message, file.place_of(term), SMALLER)


@check("fraction", Rules)
def fractions(rules: Rules) -> Iterator[Notice]:
    """As in weight(near, 1/2). A division of variables is left alone, since rounding is then what it is for."""
    values = _constant_values(node for file in rules.files for node in file.constants)
    hint = "clingo has only whole numbers. Scale up all that are compared with this one, as in 5 and 10 for 1/2 and 1."
    for file in rules.files:
        for node in (*file.constants, *(rule.node for rule in file.rules if rule.own and "/" in rule.text)):
            for term in _arithmetic(node):
                for part in subterms(parse(str(term))):
                    if isinstance(part, Function) and part.name == "/":
                        above, below = (evaluate(side, values) for side in part.arguments)
                        if above and below and above % below:
                            message = f"{above}/{below} counts as {evaluate(part, values)}"
                            yield Notice(message, file.place_of(term), hint)


def _constant_values(definitions: Iterable[AST]) -> dict[str, Term]:
    """The #const names that stand for numbers that fit. One may be defined by another, in any order."""
    terms = {node.name: parse(str(node.value)) for node in definitions}
    values: dict[str, Term] = {}
    for _ in terms:
        for name, term in terms.items():
            if not _overflows(term, values) and (value := evaluate(term, values)) is not None:
                values[name] = value
    return values


def _arithmetic(node: AST) -> Iterator[AST]:
    """The outermost operations in a statement."""
    if node.ast_type == ASTType.BinaryOperation:
        yield node
        return
    for key in node.child_keys:
        children = getattr(node, key)
        for child in children if isinstance(children, ASTSequence) else filter(None, [children]):
            yield from _arithmetic(child)


def _overflows(term: Term, values: Mapping[str, Term], beside_minus: bool = False) -> bool:
    if not isinstance(term, Function):
        return False
    if any(_overflows(argument, values, term.name == "-") for argument in term.arguments):
        return True
    return not _fits(evaluate(term, values) or 0, beside_minus)


def _fits(value: int, beside_minus: bool) -> bool:
    """The two ends of the range are written -2147483648 and 2**31 - 1, and both come out right."""
    return -LARGEST_NUMBER - 1 <= value <= LARGEST_NUMBER + beside_minus


class Meters:
    """Watches what a user's `own` rules compute on a discourse. `heaviest` is blamed where no one rule can be."""

    def __init__(self, own: Sequence[Rule], heaviest: Place | None) -> None:
        self._own, self._heaviest = own, heaviest
        self._metered = {rule: terms for rule in own if (terms := [*_weights(rule), *_sums(rule)])}
        self.reads = frozenset().union(*(rule.reads for rule in self._metered))

    def of(self, rules: Collection[Rule]) -> list[AST]:
        """Rules that report the values that go into the weights and the arithmetic of these."""
        return [meter for rule, meter in self._meters.items() if rule in rules]

    @cached_property
    def _meters(self) -> dict[Rule, AST]:
        heads = {rule: COMPUTED_FROM(self._own.index(rule), atom("", *self._inputs(rule))) for rule in self._metered}
        return {rule: rule.with_head(str(head)) for rule, head in heads.items()}

    def check_arithmetic(self, solver: Solver) -> None:
        for number, inputs in solver.possible(COMPUTED_FROM) if self._metered else ():
            assert isinstance(number, int) and isinstance(inputs, Function | str)
            rule = self._own[number]
            values = dict(zip(self._inputs(rule), getattr(inputs, "arguments", ()), strict=True))
            for weight in _weights(rule):
                _check_weight(weight, values, rule)
            for term in self._metered[rule]:
                if value := patterns.overflow(parse(term), values):
                    raise InputError(f"this rule computes {value:,}, which is too large", rule.place, SMALLER)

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
            if abs(levels[level]) > LARGEST_NUMBER:
                names = [other for other, at in answer[PRIORITY] if at == level]
                place = self._deriving(COST("_", max(names, key=lambda other: abs(totals[other])), "_", "_"))
                raise InputError(f"these weights add up to {levels[level]:,}, which is too large", place, SMALLER)

    def _deriving(self, wanted: Function) -> Place | None:
        arguments = [str(argument) for argument in wanted.arguments]
        heads = ((rule, head) for rule in self._own for head in rule.heads if head.signature == wanted.signature)
        return next((r.place for r, head in heads if patterns.may_match(head.arguments, arguments)), self._heaviest)

    def _inputs(self, rule: Rule) -> list[str]:
        return list(dict.fromkeys(patterns.variables(" ".join(self._metered[rule]))))


def _weights(rule: Rule) -> list[str]:
    """Those that are not written as a number."""
    weights = (head.arguments[2] for head in rule.heads if head.signature == COST and head.scope == TOP_LEVEL)
    return [weight for weight in weights if not isinstance(parse(weight), int)]


def _check_weight(weight: str, values: Mapping[str, Term], rule: Rule) -> None:
    """clingo passes over any other weight, so the cost would be none."""
    numbers = all(isinstance(values[name], int) or values[name] in _OF_NOTHING for name in patterns.variables(weight))
    if not numbers or patterns.is_compound(parse(weight)):
        value = patterns.substitute(weight, values.get)
        hint = "Scale fractions up, as in 25 for 2.5, and give each word its number in a fact."
        raise InputError(f"this rule gives the weight {value}, which is not a whole number", rule.place, hint)


def _sums(rule: Rule) -> Iterator[str]:
    """The terms whose arithmetic could overflow. Adding a constant to a variable is taken to be safe."""
    terms = [term for head in rule.heads if head.scope == TOP_LEVEL for term in head.arguments]
    terms += [term for equality in rule.equalities if equality.scope == TOP_LEVEL for term in equality[:2]]
    for term in terms:
        operations = map(str, filter(patterns.is_operation, patterns.subterms(parse(term))))
        if any(len(patterns.variables(text)) > (0 if "*" in text else 1) for text in operations):
            yield term
