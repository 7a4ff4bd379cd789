"""Follows one rule through an answer, condition by condition and into its aggregates, to see how far it gets."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import NamedTuple, TypeAlias

import clingo
from clingo import ast
from clingo.ast import AST, ASTType, Transformer

from .dependencies import show
from .diagnostics import safety_report
from .patterns import ANONYMOUS, constants, evaluate, is_operation, is_variable, parse, statement, substitute, variables
from .rule import TOP_LEVEL, Atom, Rule
from .solver import Answer, Solver
from .terms import Function, Predicate, Term, atom, decode, sort_key, string

_REACHED = Predicate("_reached", 2)
_UNNAMED = "_Any"

Values = Mapping[str, Term]


@dataclass(frozen=True)
class Condition:
    """`atom` is what it asks for, or with `not` denies. A comparison or an aggregate has none."""

    text: str
    atom: Function | None = None
    positive: bool = True

    def __str__(self) -> str:
        return self.spelt({})

    def spelt(self, values: Values) -> str:
        return substitute(self.text, lambda name: values.get(name, ANONYMOUS if name.startswith(_UNNAMED) else name))

    def instance(self, values: Values) -> Function | None:
        return self.atom and _pattern(self.spelt(values).removeprefix("not ").removeprefix("not "))


@dataclass(frozen=True)
class Trace:
    """`values` are the ways to get as far as the condition `stop`, or if there is none, to the end.

    `asked` names the variables that the wanted atom fixes, and `progress` counts the conditions that were met.
    """

    head: Function
    asked: list[str]
    conditions: list[Condition]
    stop: Condition | None
    values: list[Values]
    progress: int


def trace(rule: Rule, head: Atom, wanted: Function, facts: str, definitions: Sequence[AST], seconds: float) -> Trace:
    """How far a rule gets towards an atom, in which _ stands for anything."""
    conditions = list(_conditions(rule, head))
    fixed = [pair for pair in zip(head.arguments, wanted.arguments, strict=True) if pair[1] != ANONYMOUS]
    order = _safe_order([*(Condition(f"{term} = {value}") for term, value in fixed), *conditions])
    result = partial(Trace, parse_atom(str(head)), [term for term, _ in fixed], conditions)
    bodies = [_body(order[:size]) for size in range(1, len(order) + 1)]
    names = [list(dict.fromkeys(global_variables(body.body))) for body in bodies]
    stages = [
        body.update(head=statement(f"{_REACHED(stage, atom('with', *names[stage]))}.").head)
        for stage, body in enumerate(bodies)
    ]
    answer = Solver([*definitions, *stages, *show([_REACHED])], facts, "this rule", rule.place, seconds).best()
    reached, values = sorted((answer or Answer())[_REACHED], key=lambda row: sort_key(row[1])), list[Values]([{}])
    for stage, condition in enumerate(order):
        rows = [getattr(row, "arguments", ()) for at, row in reached if at == stage]
        if not rows:
            return result(condition, values, stage - len(fixed))
        values = [dict(zip(names[stage], row, strict=True)) for row in rows]
    return result(None, values, len(conditions))


def named(values: Values) -> dict[str, Term]:
    """Without the values of _."""
    return {name: value for name, value in values.items() if not name.startswith(ANONYMOUS)}


def global_variables(nodes: Iterable[AST]) -> Iterator[str]:
    """Not those that only an aggregate's elements or a condition use, nor _."""
    for node in nodes:
        if node.ast_type == ASTType.Variable and node.name != ANONYMOUS:
            yield node.name
        elif node.ast_type != ASTType.ConditionalLiteral:
            for key in node.child_keys:
                child = getattr(node, key)
                if key != "elements" and child is not None:
                    yield from global_variables(child if isinstance(child, ast.ASTSequence) else [child])


def _conditions(rule: Rule, head: Atom) -> Iterator[Condition]:
    literals, fresh, ranges = list(rule.node.body), count(), _Ranges(rule)
    if head.scope != TOP_LEVEL:
        element = rule.node.head.elements[head.scope - 1]
        literals += (element.condition if element.ast_type == ASTType.HeadAggregateElement else element).condition
    for literal in literals:
        text = str(literal)
        if literal.ast_type != ASTType.Literal or literal.atom.ast_type != ASTType.SymbolicAtom:
            yield Condition(text)
            continue
        text = str(ranges(literal))
        while ranges.conditions:
            yield Condition(ranges.conditions.pop(0))
        if positive := literal.sign == ast.Sign.NoSign:
            text = substitute(text, lambda name: f"{_UNNAMED}{next(fresh)}" if name == ANONYMOUS else name)
        yield Condition(text, parse_atom(text.removeprefix("not ").removeprefix("not ")), positive)


class _Ranges(Transformer):
    """Gives each interval a variable, as clingo does, so that its condition has one value at a time."""

    def __init__(self, rule: Rule) -> None:
        self._names = (name for n in count(1) if (name := f"Range{n if n > 1 else ''}") not in variables(rule.text))
        self.conditions: list[str] = []

    def visit_Interval(self, node: AST) -> AST:  # noqa: N802
        name = next(self._names)
        self.conditions.append(f"{name} = {node}")
        return ast.Variable(node.location, name)


class _Constants(Transformer):
    def __init__(self, values: Mapping[str, clingo.Symbol]) -> None:
        self._values = values

    def visit_SymbolicTerm(self, node: AST) -> AST:  # noqa: N802
        return node.update(symbol=self._values.get(str(node), node.symbol))


def with_constants(rules: Sequence[Rule], definitions: Sequence[AST]) -> list[Rule]:
    """The rules with the value of each #const in the place of its name."""
    if not definitions:
        return list(rules)
    facts = "".join(f"{FOUND(atom('', string(node.name), node.name))}." for node in definitions)
    pairs = Solver([*definitions, *show([FOUND])], facts, "the constants").possible(FOUND)
    values = {name.string: value for name, value in (clingo.parse_term(str(pair)).arguments for (pair,) in pairs)}
    filling = _Constants(values)
    return [rule.rewritten(filling(rule.node)) if constants(rule.text) & values.keys() else rule for rule in rules]


class _Blanks(Transformer):
    def visit_BinaryOperation(self, node: AST) -> AST:  # noqa: N802
        return ast.Variable(node.location, ANONYMOUS) if variables(str(node)) else node

    visit_Interval = visit_UnaryOperation = visit_BinaryOperation  # noqa: N815


def with_open_arithmetic_blank(symbol: AST) -> AST:
    """An atom, with _ for each sum or interval that has a variable."""
    return symbol.update(**_Blanks().visit_children(symbol))


def parse_atom(text: str) -> Function:
    term = parse(text.removeprefix("-"))
    name, arguments = term if isinstance(term, Function) else (str(term), ())
    return Function("-" * text.startswith("-") + name, arguments)


def _safe_order(conditions: list[Condition]) -> list[Condition]:
    """As written, but each waits until its variables have values, and aggregates wait for the rest."""
    order: list[Condition] = []
    waiting = sorted(conditions, key=lambda condition: condition.atom is None and ":" in condition.text)
    while waiting:
        ready = next((one for one in waiting if not safety_report([_body([*order, one])])), waiting[0])
        waiting.remove(ready)
        order.append(ready)
    return order


def _body(conditions: Sequence[Condition]) -> AST:
    return statement(f":- {'; '.join(condition.text for condition in conditions)}.")


def instance(pattern: Function, values: Values) -> Function:
    """The atom under some values, with _ for whatever they leave open."""
    return Function(pattern.name, tuple(_instance(term, values) for term in pattern.arguments))


def _instance(term: Term, values: Values) -> Term:
    if is_operation(term):
        return ANONYMOUS if (value := evaluate(term, values)) is None else value
    if isinstance(term, Function):
        return instance(term, values)
    return values.get(term, ANONYMOUS) if isinstance(term, str) and is_variable(term) else term


def _pattern(text: str) -> Function:
    """An atom as clingo works it out, with _ for whatever has a variable or no value."""
    function = _parsed(text.removeprefix("-")).atom.symbol
    return Function(parse_atom(text).name, tuple(map(_value, function.arguments)))


def _value(node: AST) -> Term:
    if node.ast_type == ASTType.Function and node.arguments:
        return Function(node.name, tuple(map(_value, node.arguments)))
    try:
        return decode(clingo.parse_term(str(node), logger=lambda *_: None))
    except RuntimeError:
        return ANONYMOUS


FOUND = Predicate("_found", 1)
# What some rules derive of FOUND, on top of the atoms that hold.
Ask: TypeAlias = Callable[[Sequence[AST]], list[Term]]

_NOUNS = {ast.AggregateFunction.Count: "count", ast.AggregateFunction.Min: "least", ast.AggregateFunction.Max: "most"}
_DENIALS = {ast.Sign.NoSign: ast.Sign.Negation, ast.Sign.Negation: ast.Sign.DoubleNegation}


class Tally(NamedTuple):
    """The `noun` is count, sum, least or most."""

    noun: str
    value: Term
    members: list[str]


def tally(condition: str, ask: Ask) -> Tally | None:
    """None if the condition is no aggregate."""
    literal = _parsed(condition)
    aggregate = literal.atom if literal.ast_type == ASTType.Literal else literal
    if aggregate.ast_type == ASTType.Aggregate:
        found = [one for e in aggregate.elements for one in _instances(str(e.literal), [e.literal, *e.condition], ask)]
        return Tally("count", len(members := list(dict.fromkeys(found))), members)
    if aggregate.ast_type != ASTType.BodyAggregate:
        return None
    unguarded = aggregate.update(left_guard=None, right_guard=None)
    values = _values("_Value", [f"_Value = {unguarded}"], ask)
    found = [str(one) for e in aggregate.elements for one in _values(_as_term(e.terms), e.condition, ask)]
    noun = _NOUNS.get(ast.AggregateFunction(aggregate.function), "sum")
    return Tally(noun, values[0], [*dict.fromkeys(found)]) if values else None


def exceptions(condition: str, ask: Ask) -> list[str]:
    """The elements at which a conditional literal fails."""
    whole = _parsed(condition)
    if whole.ast_type != ASTType.ConditionalLiteral:
        return []
    denial = whole.literal.update(sign=_DENIALS.get(ast.Sign(whole.literal.sign), ast.Sign.Negation))
    return _instances(condition, [*whole.condition, denial], ask)


def _parsed(condition: str) -> AST:
    literal: AST = statement(f":- {condition}.").body[0]
    return literal


def _as_term(terms: Sequence[AST]) -> str:
    return str(terms[0] if len(terms) == 1 else atom("", *map(str, terms)))


def _instances(text: str, conditions: Sequence[AST], ask: Ask) -> list[str]:
    """The text, with its variables filled in each way that meets the conditions."""
    names = list(dict.fromkeys(variables(text)))

    def filled(row: Term) -> str:
        values = dict(zip(names, row.arguments if isinstance(row, Function) else (), strict=True))
        return substitute(text, lambda name: values.get(name, name))

    return [*map(filled, _values(str(atom("with", *names)), conditions, ask))]


def _values(term: str, conditions: Sequence[object], ask: Ask) -> list[Term]:
    rule = statement(f"{FOUND(term)} :- {'; '.join(map(str, conditions)) or '#true'}.")
    return [] if safety_report([rule]) else sorted(ask([rule]), key=sort_key)
