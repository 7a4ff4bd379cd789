"""Parses one rule file."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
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
    """`directives` are the spans of #include and #show. A #show of terms has no signature in `shows`.

    `original` names the bundled file that this is, or stands for.
    """

    name: str
    path: Path | None
    lines: list[str]
    original: str | None = None
    is_users: bool = False
    rules: list[Rule] = field(default_factory=list)
    constants: list[AST] = field(default_factory=list)
    declarations: dict[Signature, Place] = field(default_factory=dict)
    includes: list[tuple[str, Place]] = field(default_factory=list)
    shows: list[tuple[Signature | None, Place]] = field(default_factory=list)
    directives: list[tuple[Place, tuple[int, int]]] = field(default_factory=list)

    @property
    def nodes(self) -> list[AST]:
        return [*self.constants, *(rule.node for rule in self.rules)]

    @property
    def defined(self) -> frozenset[Signature]:
        return frozenset(self.declarations)

    @property
    def has_own_rules(self) -> bool:
        return any(rule.own for rule in self.rules)

    @cached_property
    def predicates(self) -> frozenset[Signature]:
        """What the file derives or declares."""
        return self.defined.union(*(rule.derives for rule in self.rules))

    def place_of(self, node: AST, word: str = "") -> Place:
        """Where the node begins, or where a word stands in it."""
        begin, end = node.location
        start = locate(self.name, self.lines, *begin[1:])
        whole_word = re.compile(rf"""(?<![\w'"]){re.escape(word)}(?![\w'"(])""")
        for number, text in enumerate(self.lines[begin.line - 1 : end.line] if word else (), begin.line):
            if found := whole_word.search(text, start.column - 1 if number == begin.line else 0):
                return Place(self.name, number, found.start() + 1, text, len(word))
        return start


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


def statements(text: str, name: str) -> dict[str, list[AST]]:
    """The statements under clingo's spelling of them, which comments and layout do not change."""
    found: dict[str, list[AST]] = {}
    for node in parse_statements(text, name):
        if node.ast_type != ASTType.Comment:
            found.setdefault(str(node), []).append(node)
    return found


def without_statements(text: str, name: str, unwanted: Collection[str]) -> str:
    """The text with blanks for some of its `statements`, so that the others keep their places."""
    lines = [line.encode() for line in text.split("\n")]  # clingo's columns count bytes
    for node in (node for spelt, nodes in statements(text, name).items() if spelt in unwanted for node in nodes):
        begin, end = node.location
        for number in range(begin.line, end.line + 1):
            line = lines[number - 1]
            start = begin.column - 1 if number == begin.line else 0
            stop = end.column - 1 if number == end.line else len(line)
            lines[number - 1] = line[:start] + b" " * (stop - start) + line[stop:]
    return b"\n".join(lines).decode()


def with_conditions(text: str, name: str, further: Mapping[str, Sequence[str]]) -> str:
    """The text with further conditions at the end of some of its `statements`, which stay on their lines."""
    lines = [line.encode() for line in text.split("\n")]
    ends = ((node.location.end, spelt) for spelt, nodes in statements(text, name).items() for node in nodes)
    for (_, number, column), spelt in sorted(ends, reverse=True):
        added = "".join(f"; {condition}" for condition in further.get(spelt, ())).encode()
        lines[number - 1] = lines[number - 1][: column - 2] + added + lines[number - 1][column - 2 :]
    return b"\n".join(lines).decode()


def parse_rule_file(
    text: str,
    name: str,
    path: Path | None,
    is_own: Callable[[AST], bool] | None = lambda _: True,
    may_steer: bool = False,
    original: str | None = None,
) -> RuleFile:
    """A file without `is_own` is none of the user's. Only one that `may_steer` can have #minimize and #external."""
    file = RuleFile(name, path, text.split("\n"), original, is_own is not None)
    for node in parse_statements(text, name, file.lines):
        kind = node.ast_type
        if kind == ASTType.Comment:
            continue
        begin, stop = node.location
        place, last = (locate(name, file.lines, *position[1:]) for position in (begin, stop))
        end = (last.line, last.column)
        if kind == ASTType.Rule or (may_steer and kind in (ASTType.Minimize, ASTType.External)):
            for single in node.unpool() if ";" in "".join(file.lines[begin.line - 1 : stop.line]) else [node]:
                if (own := bool(is_own and is_own(single))) and kind == ASTType.Rule and _has_theory_atom(single):
                    raise _unsupported(place)
                file.rules.append(describe_rule(single, place, end, own))
        elif kind == ASTType.Minimize:
            raise InputError("a rule file cannot have its own #minimize, #maximize or :~", place, _COST_FORM)
        elif kind == ASTType.Defined:
            file.declarations[node.name, node.arity] = place
        elif kind == ASTType.Definition:
            file.constants.append(node)
        elif kind in (ASTType.ShowTerm, ASTType.ShowSignature):
            file.directives.append((place, end))
            _add_directive(file, node, place)
        elif str(node) != "#program base.":
            raise _unsupported(place)
    return file


def _add_directive(file: RuleFile, node: AST, place: Place) -> None:
    if place.text.startswith(_INCLUDE, place.column - 1):
        file.includes.append((unquote(str(node.term)), place))
    elif node.ast_type == ASTType.ShowTerm:
        file.shows.append((None, place))
    elif node.name:
        file.shows.append(((node.name if node.positive else f"-{node.name}", node.arity), place))


def _unsupported(place: Place) -> InputError:
    hint = "A rule file holds rules, facts, #include, #show, #const and #defined. It runs no scripts."
    return InputError("this kind of statement is not supported", place, hint)


def _has_theory_atom(rule: AST) -> bool:
    atoms = [rule.head, *(literal.atom for literal in rule.body if literal.ast_type == ASTType.Literal)]
    return any(atom.ast_type == ASTType.TheoryAtom for atom in atoms)
