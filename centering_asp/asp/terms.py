"""ASP terms as plain Python values, and the spelling of names on either side."""

import re
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import clingo

Signature: TypeAlias = tuple[str, int]
# A str is a constant or a string, spelt as in ASP: nora, or "jürgen" with its quotes.
Term: TypeAlias = "int | str | Function"

_CONSTANT = re.compile(r"(?!not$)[a-z][A-Za-z0-9_]*")


class Function(NamedTuple):
    """An atom, a compound term or, with no name, a tuple."""

    name: str
    arguments: tuple["int | str | Function", ...]

    def __str__(self) -> str:
        if self.name and not self.arguments:
            return self.name
        comma = "," if not self.name and len(self.arguments) == 1 else ""
        return f"{self.name}({','.join(map(str, self.arguments))}{comma})"

    @property
    def signature(self) -> Signature:
        return self.name, len(self.arguments)


class Predicate(NamedTuple):
    """A signature that makes its own atoms."""

    name: str
    arity: int

    def __call__(self, *arguments: Term) -> Function:
        return Function(self.name, arguments)


def spell(signature: Signature) -> str:
    return "{}/{}".format(*signature)


def atom(name: str, *arguments: Term) -> Function:
    return Function(name, arguments)


@lru_cache(maxsize=4096)
def decode_atom(symbol: clingo.Symbol) -> Function:
    name = symbol.name if symbol.positive else f"-{symbol.name}"
    return Function(name, tuple(map(decode, symbol.arguments)))


@lru_cache(maxsize=4096)
def decode(symbol: clingo.Symbol) -> Term:
    kind = symbol.type
    if kind == clingo.SymbolType.Number:
        return symbol.number
    if kind == clingo.SymbolType.Function and symbol.arguments:
        return decode_atom(symbol)
    return str(symbol)


@lru_cache(maxsize=4096)
def quote(name: str) -> str:
    """A user's name as a term: a constant where it can be one, else a string."""
    return name if _CONSTANT.fullmatch(name) else string(name)


def string(text: str) -> str:
    return '"{}"'.format(text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n"))


def unquote(term: Term) -> str:
    return clingo.parse_term(term).string if isinstance(term, str) and term.startswith('"') else str(term)


def sort_key(term: Term) -> tuple[object, ...]:
    """Sorts terms as clingo does: numbers, constants, strings, and then compound terms."""
    if isinstance(term, Function):
        return 3, len(term.arguments), term.name, [*map(sort_key, term.arguments)]
    return (0, term) if isinstance(term, int) else (2, term[1:-1]) if term[0] == '"' else (1, term)


def hyphenate(term: Term) -> str:
    """The name of a transition, violation or setting as users read it: smooth-shift."""
    return unquote(term) if str(term).startswith('"') else str(term).replace("_", "-")
