"""Reads the atom that `why` is asked about."""

import re
from collections import Counter

from ..asp.dependencies import show
from ..asp.patterns import ANONYMOUS, statement, substitute, variables
from ..asp.rule import Atom
from ..asp.rule_file import parse_rule_file
from ..asp.solver import Answer, Solver
from ..asp.terms import Function, Predicate, Term
from ..errors import QUERY, InputError, Place
from ..prepare.task import Task
from .query import parse_query, spelt_out

_ATOM = re.compile(r"-?_*[a-z][\w']*(\(.*\))?")
_EXAMPLE = "Write one atom, such as 'cb(2, nora)' or 'violation(3, _)'. `centering query` takes more."
_ASKED, _ANYTHING = Predicate("_asked", 1), "_anything"


def parse_question(text: str, task: Task) -> Function:
    """One atom of some utterance, with _ for each variable."""
    parse_query(text, task, task.rules.outline)  # for its errors
    place = Place(QUERY, 1, 1, spelt_out(text, task))
    asked = _evaluated(_the_atom(place), task, place)
    _check_utterance(asked, task, place)
    return asked


def _the_atom(place: Place) -> Atom:
    rule, *others = parse_rule_file(f":- {place.text}\n.", place.file, None).rules
    if others or len(rule.node.body) != 1 or not rule.body or not _ATOM.fullmatch(str(rule.node.body[0])):
        raise InputError("this is not an atom", place, _EXAMPLE)
    for name, uses in Counter(variables(rule.text)).items():
        if uses > 1:
            hint = "`why` reads each variable as _. `centering query` can ask for the same value in two places."
            raise InputError(f"the variable {name} stands in this atom more than once", place, hint)
    return rule.body[0]


def _evaluated(atom: Atom, task: Task, place: Place) -> Function:
    """clingo works out the arithmetic and the #const names, as it would in a rule."""
    term = substitute(str(atom), lambda _: _ANYTHING)
    statements = [*task.program.constants, statement(f"{_ASKED(term)}."), *show([_ASKED])]
    values = (Solver(statements, "", "the question", place, task.seconds).best() or Answer())[_ASKED]
    if len(values) != 1:
        problem = "more than one value" if values else "no value"
        raise InputError(f"the arithmetic in this atom has {problem}", place, _EXAMPLE)
    asked = _with_blanks(values[0][0])
    return asked if isinstance(asked, Function) else Function(str(asked), ())


def _with_blanks(term: Term) -> Term:
    if isinstance(term, Function):
        return Function(term.name, tuple(map(_with_blanks, term.arguments)))
    return ANONYMOUS if term == _ANYTHING else term


def _check_utterance(asked: Function, task: Task, place: Place) -> None:
    clocks = [asked.arguments[index] for index in task.program.clocks.get(asked.signature, ())]
    numbers = [clock.arguments[0] if isinstance(clock, Function) and clock.arguments else clock for clock in clocks]
    if not task.units or (clocks and not any(isinstance(n, int) and 0 < n <= len(task.units) for n in numbers)):
        labels = {unit.line.label: unit.number for unit in task.units}
        hint = f"Utterances go by number, from 1 to {len(task.units)}, and a mention is m(2,1) or LABEL.WORD."
        hint += "".join(f" For ({n}), write {labels[str(n)]}." for n in numbers if n in labels)
        raise InputError(f"this atom is about no one utterance of '{task.text.discourse.id}'", place, hint)
