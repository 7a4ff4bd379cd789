"""Parses one rule file."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from clingo import ast
from clingo.ast import AST, ASTType

from ..errors import InputError, Place
from .diagnostics import locate, syntax_error
from .rule import Rule, describe_rule
from .terms import Signature, unquote

_INCLUDE = "#include"
# clingo would open an included file itself, unchecked. As a #show of the same width it only parses the name.
_INCLUDE_STAND_IN = "#show   "
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_SPACED_INCLUDE = re.compile(r'#include(?=\s*["<%])')
_COST_FORM = """Preferences are data here, so that they mean the same in every way of solving. Write:
    priority(my_preference, 150).
    cost(U, my_preference, 1, Key) :- ...what counts against utterance U... ."""


@dataclass(frozen=True, eq=False)
class RuleFile:
    """`stock` says that the text is that of a bundled file. `directives` are the spans of #include and #show."""

    name: str
    path: Path | None
    lines: list[str]
    stock: bool
    rules: list[Rule] = field(default_factory=list)
    constants: list[AST] = field(default_factory=list)
    defined: set[Signature] = field(default_factory=set)
    includes: list[tuple[str, Place]] = field(default_factory=list)
    directives: list[tuple[Place, tuple[int, int]]] = field(default_factory=list)

    @property
    def nodes(self) -> list[AST]:
        return [*self.constants, *(rule.node for rule in self.rules)]

    def place_of(self, node: AST) -> Place:
        return locate(self.name, self.lines, *node.location.begin[1:])


def parse_statements(text: str, name: str, shown: list[str] | None = None) -> list[AST]:
    """Parses text that a user wrote. Errors quote the `shown` lines, by default those of the text."""
    text = _SPACED_INCLUDE.sub(_INCLUDE_STAND_IN, text)
    # clingo ends the process if it has to report a non-ASCII character. It rejects a backtick in exactly
    # the same places, outside strings and comments, so that version goes first.
    for version in dict.fromkeys([_NOT_ASCII.sub("`", text), text]):
        nodes: list[AST] = []
        reports: list[str] = []
        try:
            ast.parse_string(version, nodes.append, logger=lambda _, report, to=reports: to.append(report))  # type: ignore[misc]
        except RuntimeError as error:
            raise syntax_error(reports[0] if reports else str(error), name, shown or text.split("\n")) from None
    return nodes[1:]


def parse_rule_file(text: str, name: str, path: Path | None, stock: bool, may_optimise: bool = False) -> RuleFile:
    file = RuleFile(name, path, text.split("\n"), stock)
    for node in parse_statements(text, name, file.lines):
        kind = node.ast_type
        if kind == ASTType.Comment:
            continue
        begin, stop = node.location
        place, last = (locate(name, file.lines, *position[1:]) for position in (begin, stop))
        end = (last.line, last.column)
        if kind == ASTType.Minimize and not may_optimise:
            raise InputError("a rule file cannot have its own #minimize, #maximize or :~", place, _COST_FORM)
        if kind == ASTType.Minimize or (kind == ASTType.Rule and (stock or not _has_theory_atom(node))):
            file.rules.extend(describe_rule(single, place, end, stock) for single in node.unpool())
        elif kind == ASTType.Defined:
            file.defined.add((node.name, node.arity))
        elif kind == ASTType.Definition:
            file.constants.append(node)
        elif kind in (ASTType.ShowTerm, ASTType.ShowSignature):
            file.directives.append((place, end))
            if place.text.startswith(_INCLUDE, place.column - 1):
                file.includes.append((unquote(str(node.term)), place))
        elif str(node) != "#program base.":
            hint = "A rule file holds rules, facts, #include, #const and #defined. It runs no scripts."
            raise InputError("this kind of statement is not supported", place, hint)
    return file


def _has_theory_atom(rule: AST) -> bool:
    atoms = [rule.head, *(literal.atom for literal in rule.body if literal.ast_type == ASTType.Literal)]
    return any(atom.ast_type == ASTType.TheoryAtom for atom in atoms)
