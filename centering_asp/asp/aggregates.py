"""Looks inside an aggregate or a conditional literal, whose global variables have been given their values."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from clingo import ast
from clingo.ast import AST, ASTType

from .diagnostics import safety_report
from .patterns import statement, substitute, variables
from .terms import Function, Predicate, Term, atom, sort_key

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
