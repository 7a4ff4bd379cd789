"""What a rule derives and what it reads, taken once from clingo's syntax tree."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import NamedTuple

from clingo import ast
from clingo.ast import AST, ASTType

from ..errors import Place
from .patterns import name_and_arguments, statement, variables
from .terms import Signature

TOP_LEVEL = 0
STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
CONSTANT = re.compile(r'[a-z]\w*|".*"')
# Outside strings, clingo spells an atom with no space, and any other condition with one.
_PLAIN_LITERAL = re.compile(r'((?:not )*)(-?[_\']*[a-z](?:[^ "]|"(?:[^"\\]|\\.)*")*)')
_AT_MOST_ONE = re.compile(r"1 >?= \{|.*\} <?= 1$")
_EXTREME = re.compile(r"#m(?:in|ax) \{([^:]*)")
_UNORDERED = (ast.ComparisonOperator.Equal, ast.ComparisonOperator.NotEqual)


class Atom(NamedTuple):
    """An atom in a rule. Each element of an aggregate, and each condition, is a scope of its own."""

    signature: Signature
    arguments: tuple[str, ...]
    positive: bool
    scope: int
    text: str
    literal: AST

    @property
    def node(self) -> AST:
        node: AST = self.literal.atom.symbol
        return node

    def __str__(self) -> str:
        return self.text


class Comparison(NamedTuple):
    """One that does not simply hold, as under `not`, has no `relation`."""

    left: str
    right: str
    relation: ast.ComparisonOperator | None
    scope: int


@dataclass(frozen=True, eq=False)
class Rule:
    """A rule without pools. `place` and `end` mark the statement that it came from.

    A rule is `own` unless the bundled file of the same name has it too. That decides whom a message blames.
    """

    node: AST
    place: Place
    end: tuple[int, int]
    own: bool
    heads: list[Atom] = field(default_factory=list)
    body: list[Atom] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    chooses: bool = False

    @cached_property
    def text(self) -> str:
        return str(self.node)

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

    @property
    def equalities(self) -> list[Comparison]:
        return [comparison for comparison in self.comparisons if comparison.relation == ast.ComparisonOperator.Equal]

    @property
    def picks_one(self) -> bool:
        """Whether its head is of the form { ... } 1."""
        return self.chooses and bool(_AT_MOST_ONE.match(str(self.node.head)))

    @cached_property
    def ordered(self) -> frozenset[str]:
        """The variables that stand under <, >, #min and the like."""
        terms = [
            term for comparison in self.comparisons if comparison.relation not in _UNORDERED for term in comparison[:2]
        ]
        return frozenset(variables(" ".join([*terms, *_EXTREME.findall(self.text)])))

    def with_head(self, head: str) -> AST:
        """The same conditions, deriving something else."""
        return statement(f"{head} :- true.").update(body=self.node.body)

    def place_of(self, word: str) -> Place:
        """Where a word stands on the rule's first line, or else where the rule begins."""
        file, line, column, text = self.place.file, self.place.line, self.place.column, self.place.text
        return Place(file, line, text.find(word, column - 1) + 1 or column, text)

    def rewritten(self, node: AST) -> "Rule":
        return describe_rule(node, self.place, self.end, self.own)


def describe_rule(node: AST, place: Place, end: tuple[int, int], own: bool) -> Rule:
    """Takes a rule, an #external or a #minimize element."""
    kind = node.ast_type
    head = node.head if kind == ASTType.Rule else None
    chooses = head is not None and head.ast_type != ASTType.Literal
    rule, scopes = Rule(node, place, end, own, chooses=chooses), count(TOP_LEVEL + 1)
    if head is not None and chooses:
        for element, scope in zip(head.elements, scopes, strict=False):
            choice = element.condition if element.ast_type == ASTType.HeadAggregateElement else element
            _add_head(rule, choice.literal, scope)
            _add_literals(rule, choice.condition, scope, scopes)
    elif head is not None:
        _add_head(rule, head, TOP_LEVEL)
    elif kind == ASTType.External:
        rule.heads.append(_atom(str(node.atom), node, True, TOP_LEVEL))
    _add_literals(rule, node.body, TOP_LEVEL, scopes)
    return rule


def added_rule(text: str) -> Rule:
    """A rule that this package writes, which stands in no file."""
    return describe_rule(statement(text), Place(""), (0, 0), own=False)


def _add_head(rule: Rule, literal: AST, scope: int) -> None:
    if found := _plain_atom(literal, scope, binds=True):
        (rule.heads if found.positive else rule.body).append(found)


def _plain_atom(literal: AST, scope: int, binds: bool) -> Atom | None:
    """To read a literal's text is many times faster than to ask clingo for each of its parts."""
    found = _PLAIN_LITERAL.fullmatch(str(literal))
    return _atom(found[2], literal, binds and not found[1], scope) if found else None


def _add_literals(rule: Rule, literals: Iterable[AST], scope: int, scopes: Iterator[int], binds: bool = True) -> None:
    for literal in literals:
        if found := _plain_atom(literal, scope, binds):
            rule.body.append(found)
            continue
        if literal.ast_type == ASTType.ConditionalLiteral:
            inner = next(scopes)
            _add_literals(rule, [literal.literal], inner, scopes, binds=False)
            _add_literals(rule, literal.condition, inner, scopes)
            continue
        atom, positive = literal.atom, binds and literal.sign == ast.Sign.NoSign
        match atom.ast_type:
            case ASTType.Comparison:
                left = str(atom.term)
                for guard in atom.guards:
                    relation = ast.ComparisonOperator(guard.comparison) if positive else None
                    rule.comparisons.append(Comparison(left, left := str(guard.term), relation, scope))
            case ASTType.BodyAggregate:
                for element in atom.elements:
                    _add_literals(rule, element.condition, next(scopes), scopes)
            case ASTType.Aggregate:
                for element in atom.elements:
                    _add_literals(rule, [element.literal, *element.condition], next(scopes), scopes)


def _atom(text: str, literal: AST, positive: bool, scope: int) -> Atom:
    name, arguments = name_and_arguments(text)
    return Atom((name, len(arguments)), arguments, positive, scope, text, literal)
