"""Asks an ASP body of whole readings."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from clingo import ast
from clingo.ast import AST, ASTType

from ..errors import InputError, Place
from ..files import clean_text
from ..solver import Solver
from ..terms import Function, Signature, Term, atom, hyphenate, unquote
from ..theory.checks import check_spelling, did_you_mean, known_predicates
from ..theory.diagnostics import safety_error, safety_report
from ..theory.program import show
from ..theory.rules import spell, statement
from ..theory.source import parse_rule_file
from ..theory.theory import Theory
from .facts import as_text
from .step import Choice
from .task import Task

_NAME = "<query>"
_ANSWER = "query_answer"


@dataclass(frozen=True)
class Query:
    variables: tuple[str, ...]
    reads: frozenset[Signature]
    statements: list[AST]


def parse_query(body: str, theory: Theory) -> Query:
    text = " ".join(clean_text(body, _NAME).split("\n")).strip().removesuffix(".")
    text = text.replace("“", '"').replace("”", '"')
    example = "Write the conditions of one rule, such as: cb(U, E), transition(U, retain)"
    if not text or text.startswith((":-", "?-")):
        raise InputError("this is not a query", Place(_NAME, 1, 1, text), example)
    try:
        # The query has line 2 to itself, so that columns count as the user sees them.
        file = parse_rule_file(f":-\n{text}\n.", _NAME, None, stock=False)
        if file.directives or file.constants or len({rule.place for rule in file.rules}) != 1:
            raise InputError("a query is one list of conditions", Place(_NAME, 2, 1, text), example)
        if report := safety_report(file.nodes):
            raise safety_error(report, _NAME, file.lines)
        known = known_predicates(theory._files)
        for rule in file.rules:
            check_spelling(replace(rule, place=Place(_NAME, 2, 1, text)))
            for found in rule.body:
                if found.signature not in known:
                    hint = did_you_mean(found.signature, known) or "docs/rules.md lists the predicates."
                    raise InputError(f"there is no predicate {spell(found.signature)}", file.place_of(found.node), hint)
    except InputError as error:
        column = error.place.column if error.place and error.place.line == 2 else len(text) + 1
        if error.place and (error.place.line == 3 or "full stop" in error.message):
            raise InputError("the query is not finished", Place(_NAME, 1, column, text), example) from None
        hint = example if error.hint.startswith("A rule reads") else error.hint
        raise InputError(error.message, Place(_NAME, 1, column, text), hint) from None

    each = [list(dict.fromkeys(_variables(rule.node.body))) for rule in file.rules]
    variables = tuple(name for name in each[0] if all(name in others for others in each))
    head = statement(f"{atom(_ANSWER, *variables)}.").head
    statements = [*theory._program.constants, *(rule.node.update(head=head) for rule in file.rules)]
    reads = frozenset().union(*(rule.reads for rule in file.rules))
    return Query(variables, reads, [*statements, *show([(_ANSWER, len(variables))])])


def _variables(nodes: Iterable[AST]) -> Iterator[str]:
    """The global variables: not those that only an aggregate's elements or a condition use."""
    for node in nodes:
        if node.ast_type == ASTType.Variable and not node.name.startswith("_"):
            yield node.name
        elif node.ast_type != ASTType.ConditionalLiteral:
            for key in node.child_keys:
                child = getattr(node, key)
                if key != "elements" and child is not None:
                    yield from _variables(child if isinstance(child, ast.ASTSequence) else [child])


def answers(query: Query, task: Task, path: Sequence[Choice]) -> set[tuple[Term, ...]]:
    facts = as_text(found for choice in path for found in choice.answer.only(query.reads))
    answer = Solver(query.statements, facts, "the query", seconds=task.seconds).best()
    return set(answer[_ANSWER, len(query.variables)]) if answer else set()


def present(term: Term, task: Task) -> str | int:
    """A value as the tables spell it. A mention also shows its words."""
    if isinstance(term, Function):
        number = term.arguments[0]
        unit = task.units[number - 1] if isinstance(number, int) and 0 < number <= len(task.units) else None
        return f"{term} “{unit.terms[term].text}”" if unit and term in unit.terms else str(term)
    if isinstance(term, int):
        return term
    return unquote(term) if unquote(term) in task.text.entities else hyphenate(term)


def order(row: tuple[Term, ...]) -> list[tuple[int, object]]:
    return [
        (0, term)
        if isinstance(term, int)
        else (1, term)
        if isinstance(term, str)
        else (2, [term.name, order(term.arguments)])
        for term in row
    ]
