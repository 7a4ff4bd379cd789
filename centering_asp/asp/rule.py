"""What a rule derives and what it reads, taken once from clingo's syntax tree."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import count
from typing import NamedTuple

from clingo import ast
from clingo.ast import AST, ASTType

from ..errors import Place
from .terms import Signature

TOP_LEVEL = 0
STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
CONSTANT = re.compile(r'[a-z]\w*|".*"')


class Atom(NamedTuple):
    """An atom in a rule. Each element of an aggregate, and each condition, is a scope of its own."""

    signature: Signature
    arguments: tuple[str, ...]
    positive: bool
    scope: int
    node: AST

    def __str__(self) -> str:
        return str(self.node)


@dataclass(frozen=True, eq=False)
class Rule:
    """A rule without pools. `place` and `end` mark the statement that it came from."""

    node: AST
    place: Place
    end: tuple[int, int]
    stock: bool
    heads: list[Atom] = field(default_factory=list)
    body: list[Atom] = field(default_factory=list)
    equalities: list[tuple[str, str, int]] = field(default_factory=list)
    chooses: bool = False

    @cached_property
    def derives(self) -> frozenset[Signature]:
        return frozenset(atom.signature for atom in self.heads)

    @cached_property
    def reads(self) -> frozenset[Signature]:
        return frozenset(atom.signature for atom in self.body)

    @cached_property
    def requires(self) -> frozenset[Signature]:
        """Without one of these predicates the rule can never apply."""
        return frozenset(atom.signature for atom in self.body if atom.positive and atom.scope == TOP_LEVEL)

    @cached_property
    def is_fact(self) -> bool:
        return len(self.heads) == 1 and not self.chooses and not len(self.node.body)

    @cached_property
    def minimises(self) -> bool:
        return not self.heads and self.node.ast_type == ASTType.Minimize

    @property
    def is_constraint(self) -> bool:
        return not self.heads and not self.chooses and not self.minimises

    def place_of(self, word: str) -> Place:
        """Where a word stands on the rule's first line, or else where the rule begins."""
        file, line, column, text = self.place.file, self.place.line, self.place.column, self.place.text
        return Place(file, line, text.find(word, column - 1) + 1 or column, text)

    def rewritten(self, node: AST) -> "Rule":
        return describe_rule(node, self.place, self.end, self.stock)


def describe_rule(node: AST, place: Place, end: tuple[int, int], stock: bool) -> Rule:
    """Takes a rule or a #minimize element."""
    head = node.head if node.ast_type == ASTType.Rule else None
    chooses = head is not None and head.ast_type != ASTType.Literal
    rule, scopes = Rule(node, place, end, stock, chooses=chooses), count(TOP_LEVEL + 1)
    if head is not None and chooses:
        for element, scope in zip(head.elements, scopes, strict=False):
            choice = element.condition if element.ast_type == ASTType.HeadAggregateElement else element
            _add_head(rule, choice.literal, scope)
            _add_literals(rule, choice.condition, scope, scopes)
    elif head is not None:
        _add_head(rule, head, TOP_LEVEL)
    _add_literals(rule, node.body, TOP_LEVEL, scopes)
    return rule


def _add_head(rule: Rule, literal: AST, scope: int) -> None:
    if literal.atom.ast_type == ASTType.SymbolicAtom:
        atom = _atom(literal.atom.symbol, literal.sign == ast.Sign.NoSign, scope)
        (rule.heads if atom.positive else rule.body).append(atom)


def _add_literals(rule: Rule, literals: Iterable[AST], scope: int, scopes: Iterator[int], binds: bool = True) -> None:
    for literal in literals:
        if literal.ast_type == ASTType.ConditionalLiteral:
            inner = next(scopes)
            _add_literals(rule, [literal.literal], inner, scopes, binds=False)
            _add_literals(rule, literal.condition, inner, scopes)
            continue
        atom, positive = literal.atom, binds and literal.sign == ast.Sign.NoSign
        match atom.ast_type:
            case ASTType.SymbolicAtom:
                rule.body.append(_atom(atom.symbol, positive, scope))
            case ASTType.Comparison if positive and atom.guards[0].comparison == ast.ComparisonOperator.Equal:
                rule.equalities.append((str(atom.term), str(atom.guards[0].term), scope))
            case ASTType.BodyAggregate:
                for element in atom.elements:
                    _add_literals(rule, element.condition, next(scopes), scopes)
            case ASTType.Aggregate:
                for element in atom.elements:
                    _add_literals(rule, [element.literal, *element.condition], next(scopes), scopes)


def _atom(symbol: AST, positive: bool, scope: int) -> Atom:
    sign, function = ("-", symbol.argument) if symbol.ast_type == ASTType.UnaryOperation else ("", symbol)
    arguments = tuple(map(str, function.arguments))
    return Atom((sign + function.name, len(arguments)), arguments, positive, scope, symbol)


@cache
def statement(text: str) -> AST:
    """Parses one statement that this package wrote itself."""
    nodes: list[AST] = []
    ast.parse_string(text, nodes.append)
    return nodes[-1]


def spell(signature: Signature) -> str:
    return "{}/{}".format(*signature)
