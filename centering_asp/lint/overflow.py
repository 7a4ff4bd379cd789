"""Checks for numbers that clingo would wrap round at 32 bits."""

import re
from collections.abc import Iterable, Iterator, Mapping

from clingo.ast import AST, ASTSequence, ASTType

from ..asp.patterns import LARGEST_NUMBER, evaluate, parse
from ..asp.source import Source
from ..asp.terms import Function, Term
from ..errors import Notice
from .registry import Severity, check
from .subjects import Rules

SMALLER = "clingo counts in 32 bits. Use smaller numbers; to make one cost outweigh another, raise its priority."

_LONG_LITERAL = re.compile(r"(?<![\w'])(?:0x[\dA-Fa-f]{8,}|0o[0-7]{11,}|0b[01]{32,}|[1-9]\d{9,})")
# No longer literal fits in any base, and Python refuses to read a very long one.
_LONGEST = 64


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
            for term in _overflowing(node, values):
                message = f"this arithmetic gives a number that is too large: the largest is {LARGEST_NUMBER:,}"
                yield Notice(message, file.place_of(term), SMALLER)


def _constant_values(definitions: Iterable[AST]) -> dict[str, Term]:
    """The #const names that stand for numbers that fit. One may be defined by another, in any order."""
    terms = {node.name: parse(str(node.value)) for node in definitions}
    values: dict[str, Term] = {}
    for _ in terms:
        for name, term in terms.items():
            if not _overflows(term, values) and (value := evaluate(term, values)) is not None:
                values[name] = value
    return values


def _overflowing(node: AST, values: Mapping[str, Term]) -> Iterator[AST]:
    """The arithmetic in a statement that passes 32 bits whatever its variables are."""
    if node.ast_type == ASTType.BinaryOperation:
        if _overflows(parse(str(node)), values):
            yield node
        return
    for key in node.child_keys:
        children = getattr(node, key)
        for child in children if isinstance(children, ASTSequence) else filter(None, [children]):
            yield from _overflowing(child, values)


def _overflows(term: Term, values: Mapping[str, Term], beside_minus: bool = False) -> bool:
    if not isinstance(term, Function):
        return False
    if any(_overflows(argument, values, term.name == "-") for argument in term.arguments):
        return True
    return not _fits(evaluate(term, values) or 0, beside_minus)


def _fits(value: int, beside_minus: bool) -> bool:
    """The two ends of the range are written -2147483648 and 2**31 - 1, and both come out right."""
    return -LARGEST_NUMBER - 1 <= value <= LARGEST_NUMBER + beside_minus
