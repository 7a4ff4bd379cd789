"""Solves a run of utterances that leave nothing to choose as one program, so that they share the cost of its rules.

Two sentences in three of real text have no open mention. Within a run, each utterance gets what it reads of the one
before through a rule such as cf'(U, E, R) :- cf(U, E, R).
"""

from collections import defaultdict
from collections.abc import Sequence

from ..asp.solver import Answer
from ..asp.terms import Function, Signature
from ..prepare.facts import current_facts
from ..prepare.units import Unit
from ..theory.predicates import COST, DERIVED_BY
from .context import Context, as_past
from .step import Choice, ground
from .task import Task

# Every place in a run makes symbols of its own, and clingo never frees them.
_LONGEST = 8
# An answer could not be shared out if it held these.
_NOT_BY_UTTERANCE = {COST, DERIVED_BY}


def solve_run(context: Context) -> list[Choice]:
    """The only candidate of each of the next few utterances. Nothing, if the next one needs a step of its own."""
    task, shown = context.task, context.shown
    units = _plain_units(context) if shown.isdisjoint(_NOT_BY_UTTERANCE) else []
    if len(units) < 2:
        return []
    earlier = sorted({number for unit in units for number in unit.sees if number < units[0].number})
    facts = as_past([atom for number in earlier for atom in context.carried(context.path[number - 1])])
    facts += [fact for unit in units for fact in (*context.unit_facts(unit), *current_facts(unit))]
    rules = task.program.for_a_run(facts, shown)
    if rules is None:
        return []
    solver = ground(task, units[0], facts, rules)
    task.program.suspects.meters.check_arithmetic(solver)
    answer = solver.best()
    return [Choice(part, alone=True) for part in _shared_out(answer, units, task)] if answer else []


def _plain_units(context: Context) -> list[Unit]:
    units = []
    for unit in context.task.units[len(context.path) : len(context.path) + _LONGEST]:
        if any(mention.open for mention in unit.mentions):
            break
        if not context.task.program.for_a_run([*context.unit_facts(unit), *current_facts(unit)], context.shown):
            break
        units.append(unit)
    return units


def _shared_out(answer: Answer, units: Sequence[Unit], task: Task) -> list[Answer]:
    """An atom that is about no utterance holds of each."""
    parts = {unit.number: defaultdict[Signature, list[Function]](list) for unit in units}
    for signature, atoms in answer.atoms.items():
        for atom in atoms:
            number = task.utterance_of(atom)
            for part in [parts[number]] if number in parts else parts.values():
                part[signature].append(atom)
    return [Answer(dict(part)) for part in parts.values()]
