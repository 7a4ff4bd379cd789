"""The terms of a rule, which may hold variables and arithmetic. Each is given as clingo spells it."""

import operator
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from clingo import ast
from clingo.ast import AST, ASTType

from .terms import Function, Term

ANONYMOUS = "_"
LARGEST_NUMBER = 2**31 - 1
# A sum of variables, each with its factor. The key ONE holds the constant part.
Linear: TypeAlias = Mapping[str, int]
ONE = ""

_TOKEN = re.compile(r"""("(?:[^"\\]|\\.)*")|#\w+|(_*[A-Z][\w']*|_(?![\w']))|(_*[a-z][\w']*)(\()?|(\d+)""")
_STRING, _VARIABLE, _NAME, _BRACKET, _NUMBER = range(5)
_SIMPLE = re.compile(r"""[\w']+|"(?:[^"\\]|\\.)*\"""")
_PUNCTUATION = re.compile(r""""(?:[^"\\]|\\.)*"|[(),]""")
_VARIABLE_NAME = re.compile(r"_*[A-Z][\w']*|_")
_INTERVAL, _OTHER = "..", "?"
_OPERATORS = {
    ast.BinaryOperator.Plus: "+",
    ast.BinaryOperator.Minus: "-",
    ast.BinaryOperator.Multiplication: "*",
    ast.BinaryOperator.Division: "/",
    ast.BinaryOperator.Power: "**",
}
_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: int(left / right) if right else 0,
    "**": lambda base, power: int(base ** min(power, 64)) if power >= 0 else 0,
}


@lru_cache(maxsize=4096)
def statement(text: str) -> AST:
    """Parses one statement that this package wrote itself."""
    nodes: list[AST] = []
    ast.parse_string(text, nodes.append)
    return nodes[-1]


@lru_cache(maxsize=4096)
def _tokens(text: str) -> list[tuple[str, ...]]:
    return _TOKEN.findall(text)


def variables(text: str) -> list[str]:
    """Each occurrence of a named variable."""
    return [token[_VARIABLE] for token in _tokens(text) if token[_VARIABLE] not in ("", ANONYMOUS)]


def constants(text: str) -> set[str]:
    """The strings, and the names that take no arguments."""
    return {token[_STRING] or token[_NAME] for token in _tokens(text) if not token[_BRACKET]} - {"", "not"}


def numbers(text: str) -> list[int]:
    return [int(token[_NUMBER]) for token in _tokens(text) if token[_NUMBER]]


def is_variable(term: Term) -> bool:
    return isinstance(term, str) and bool(_VARIABLE_NAME.fullmatch(term))


def substitute(text: str, replacement: Callable[[str], object]) -> str:
    """The text with each variable replaced, the anonymous ones too."""
    return _TOKEN.sub(lambda token: str(replacement(token[0])) if token[_VARIABLE + 1] else token[0], text)


@lru_cache(maxsize=4096)
def name_and_arguments(atom: str) -> tuple[str, tuple[str, ...]]:
    """Splitting an atom's text is many times faster than asking clingo for each part."""
    name, _, rest = atom.partition("(")
    arguments, depth, start = [], 1, 0
    for mark in _PUNCTUATION.finditer(rest):
        depth += (mark[0] == "(") - (mark[0] == ")")
        if not depth or (depth == 1 and mark[0] == ","):
            arguments.append(rest[start : mark.start()])
            start = mark.end()
    return name, tuple(arguments)


@lru_cache(maxsize=4096)
def parse(text: str) -> Term:
    """A variable is a str, like a constant. An operation is a Function with the operator for a name."""
    if _SIMPLE.fullmatch(text):
        return int(text) if text.isdecimal() else text
    return _from_syntax(statement(f"term({text}).").head.atom.symbol.arguments[0])


def _from_syntax(node: AST) -> Term:
    match node.ast_type:
        case ASTType.Function if not node.arguments:
            return node.name or "()"
        case ASTType.Function:
            return Function(node.name, tuple(map(_from_syntax, node.arguments)))
        case ASTType.BinaryOperation:
            name = _OPERATORS.get(ast.BinaryOperator(node.operator_type), _OTHER)
            return Function(name, (_from_syntax(node.left), _from_syntax(node.right)))
        case ASTType.Interval:
            return Function(_INTERVAL, (_from_syntax(node.left), _from_syntax(node.right)))
        case ASTType.UnaryOperation:
            negated = node.operator_type == ast.UnaryOperator.Minus
            return Function("-" if negated else _OTHER, (0, _from_syntax(node.argument)))
    text = str(node)
    return int(text) if text.lstrip("-").isdecimal() else text


def is_operation(term: Term) -> bool:
    return isinstance(term, Function) and term.name in (*_ARITHMETIC, _INTERVAL, _OTHER)


def is_compound(term: Term) -> bool:
    """Whether it is a tuple, or a name with arguments."""
    return isinstance(term, Function) and not is_operation(term)


def subterms(term: Term) -> Iterator[Term]:
    yield term
    for argument in term.arguments if isinstance(term, Function) else ():
        yield from subterms(argument)


def linear(term: Term, known: Mapping[str, Linear] | None = None) -> Linear | None:
    """The term as a sum, with the `known` variables replaced. None if it is no sum."""
    if isinstance(term, int):
        return {ONE: term}
    if isinstance(term, str):
        return (known or {}).get(term, {term: 1})
    if term.name not in ("+", "-", "*"):
        return None
    left, right = (linear(argument, known) for argument in term.arguments)
    if left is None or right is None:
        return None
    if term.name == "*":
        factor, other = (left, right) if left.keys() <= {ONE} else (right, left)
        return {key: factor.get(ONE, 0) * value for key, value in other.items()} if factor.keys() <= {ONE} else None
    total = Counter(left)
    (total.update if term.name == "+" else total.subtract)(right)
    return {key: value for key, value in total.items() if value}


def evaluate(term: Term, values: Mapping[str, Term]) -> int | None:
    """The term's true value, where clingo would wrap round at 32 bits. None if it is no number."""
    if not isinstance(term, Function):
        value = values.get(term) if isinstance(term, str) else term
        return value if isinstance(value, int) else None
    if term.name not in _ARITHMETIC:
        return None
    left, right = (evaluate(argument, values) for argument in term.arguments)
    return None if left is None or right is None else _ARITHMETIC[term.name](left, right)


def overflow(term: Term, values: Mapping[str, Term]) -> int | None:
    """The value of a part of the term that does not fit in 32 bits, if there is one."""
    found = (evaluate(part, values) for part in reversed(list(subterms(term))))
    return next((value for value in found if value is not None and abs(value) > LARGEST_NUMBER), None)


def may_match(left: Sequence[str], right: Sequence[str]) -> bool:
    """Whether two lists of arguments could stand for the same values."""
    return all(may_equal(parse(one), parse(other)) for one, other in zip(left, right, strict=True))


def may_equal(left: Term, right: Term) -> bool:
    if any(is_variable(term) or is_operation(term) for term in (left, right)):
        return True
    if isinstance(left, Function) and isinstance(right, Function):
        return left.signature == right.signature and all(map(may_equal, left.arguments, right.arguments))
    return left == right
