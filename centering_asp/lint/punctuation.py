"""Checks for punctuation that clingo accepts, but reads otherwise than its author does."""

import re
from collections.abc import Iterator

from clingo import ast
from clingo.ast import AST, ASTType

from ..asp.diagnostics import FOR_OR, PERCENT_IN_COMMENT
from ..asp.patterns import ANONYMOUS, variables
from ..asp.rule import STRING, Rule
from ..asp.rule_file import RuleFile
from ..asp.source import Source
from ..asp.terms import Signature
from ..errors import Notice, Place
from ..theory import predicates as known
from .registry import Severity, check
from .subjects import Rules

# The other arguments of these settle the last, unless a user's rule derives more.
_ONE_VALUED: set[Signature] = {known.ROLE, known.FORM, known.WORD, known.MARKS, known.POSITION, known.DEPTH}
_ONE_VALUED |= {known.SUBCLAUSE, known.GIVEN, known.REFERS, known.CB, known.CP, known.CF, known.TRANSITION}
_ONE_VALUED |= {known.GRID, known.SETTING}
_HYPHENATED = re.compile(r"\(([a-z]\w*)-([a-z]\w*)\)")
_SINGLE_QUOTED = re.compile(r"(?<![\w'])'\w+'(?![\w'])")


@check("hyphen", Rules, Severity.ERROR)
def hyphenated_names(rules: Rules) -> Iterator[Notice]:
    for file, rule in rules.own:
        for found in _HYPHENATED.finditer(STRING.sub("", rule.text)):
            if rules.constants.isdisjoint(found.groups()):
                name = "-".join(found.groups())
                hint = f'Write {name.replace("-", "_")}. An entity with a hyphen in its name is a string: "{name}".'
                yield Notice(f"ASP reads {name} as a subtraction", file.place_of(rule.node, name), hint)


@check("single-quotes", Rules)
def single_quotes(rules: Rules) -> Iterator[Notice]:
    for file in (file for file in rules.files if any(rule.own and "'" in rule.text for rule in file.rules)):
        source = Source(file.name, file.lines)
        for found in _SINGLE_QUOTED.finditer(source.code):
            yield not_a_string(found[0], source.place(found.start()))


def not_a_string(quoted: str, place: Place) -> Notice:
    word = quoted.strip("'")
    hint = f'Write "{word.lower()}" for a word, or {word.lower()} for a name.'
    kind = "variable" if word[0].isupper() else "name"
    return Notice(f"single quotes make no string, so ASP reads {quoted} as a {kind}", place, hint)


@check("swallowed-line", Rules)
def swallowed_lines(rules: Rules) -> Iterator[Notice]:
    for file in (file for file in rules.files if any("%*" in line for line in file.lines)):
        source = Source(file.name, file.lines)
        for comment in source.comments:
            for hider in comment.hiders[:1]:
                if comment.end and source.text[hider.end() : comment.end].strip("*% \t\n"):
                    message = (
                        f"this % hides the *% after it, so the comment runs on to line {source.place(comment.end).line}"
                    )
                    yield Notice(message, source.place(hider.start()), PERCENT_IN_COMMENT)


@check("semicolon", Rules)
def semicolons_for_or(rules: Rules) -> Iterator[Notice]:
    """A ; is a fair way to write 'and', but not between conditions that repeat or exclude each other."""
    one_valued = _ONE_VALUED.difference(*(rule.derives for _, rule in rules.own))
    for file in rules.files:
        joined = [
            rule for rule in file.rules if rule.own and ";" in "".join(file.lines[rule.place.line - 1 : rule.end[0]])
        ]
        source = Source(file.name, file.lines if joined else [])
        for rule in joined:
            if semicolon := _between_alternatives(rule, file, source, one_valued):
                yield Notice("between conditions ; means 'and', not 'or'", source.place(semicolon), FOR_OR)


def _between_alternatives(rule: Rule, file: RuleFile, source: Source, one_valued: set[Signature]) -> int | None:
    """The offset of a ; that has the same question on both sides."""
    asked: set[object] = set()
    asked_before: set[object] = set()
    semicolon, needs_one = None, False
    for literal in rule.node.body:
        place = file.place_of(literal)
        before = source.code_before(source.offset(place.line, place.column))
        if before.endswith(";") and not needs_one:
            semicolon, asked_before = len(before) - 1, set(asked)
        if (question := _question(literal, one_valued)) in asked_before:
            return semicolon
        asked.add(question)
        needs_one = literal.ast_type == ASTType.ConditionalLiteral  # only a ; can end its conditions
    return None


def _question(literal: AST, one_valued: set[Signature]) -> object:
    """What a condition asks. role(M, subj) and role(M, obj) ask the same, and so do N = 1 and N = 2."""
    if literal.ast_type == ASTType.Literal and literal.sign == ast.Sign.NoSign:
        atom = literal.atom
        if atom.ast_type == ASTType.Comparison and atom.guards[0].comparison == ast.ComparisonOperator.Equal:
            if not variables(str(atom.guards[0].term)):
                return str(atom.term)
        elif atom.ast_type == ASTType.SymbolicAtom and atom.symbol.ast_type == ASTType.Function:
            name, arguments = atom.symbol.name, [*map(str, atom.symbol.arguments)]
            if (name, len(arguments)) in one_valued and ANONYMOUS not in arguments and not variables(arguments[-1]):
                return name, *arguments[:-1]
    return str(literal)
