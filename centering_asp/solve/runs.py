"""Solves several rounds that leave nothing to choose as one program, so that they share the cost of its rules.

Two sentences in three of real text have no open mention. Within a run of those, each utterance gets what it reads of
the one before through a rule such as cf'(U, E, R) :- cf(U, E, R). Rounds that need nothing of each other are
numbered so far apart that no rule can join them.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from .. import limits
from ..asp.solver import Answer
from ..asp.terms import Function, Signature
from ..prepare.facts import current_facts
from ..prepare.units import Unit
from ..theory.predicates import COST, DERIVED_BY
from .context import Context, as_past
from .numbering import Renumbering
from .step import Choice, Step, ground, ground_text
from .task import Task

# Every place in a program makes symbols of its own, and clingo never frees them.
_LONGEST = 8
_MOST_APART = 16
_DISTANCE = 10 * limits.UTTERANCES
# An utterance needs a step of its own to show these.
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
    answer = ground(task, units[0], facts, rules).best()
    parts = _shared_out(answer, [unit.number for unit in units], task) if answer else []
    return [Choice(part, alone=True) for part in parts]


def _plain_units(context: Context) -> list[Unit]:
    units = []
    for unit in context.task.units[len(context.path) : len(context.path) + _LONGEST]:
        if any(mention.open for mention in unit.mentions):
            break
        if not context.task.program.for_a_run([*context.unit_facts(unit), *current_facts(unit)], context.shown):
            break
        units.append(unit)
    return units


def solve_apart(task: Task, steps: Sequence[Step]) -> list[Answer]:
    """The best answer of each step. They all show the same predicates, and none has an open mention."""
    programs = (steps[first : first + _MOST_APART] for first in range(0, len(steps), _MOST_APART))
    return [answer for some in programs for answer in _as_one(task, some) or map(Step.answer, some)]


def _as_one(task: Task, steps: Sequence[Step]) -> list[Answer] | None:
    if len(steps) < 2 or (numbers := task.program.movable_numbers(len(task.units))) is None:
        return None
    rules = task.program.slicer.for_facts([fact for step in steps for fact in step.facts], steps[0].shown)
    if rules.several:
        return None
    shifts = {place * _DISTANCE: place * _DISTANCE - step.unit.number for place, step in enumerate(steps)}
    texts = (rules.text_of(s.facts, Renumbering(numbers, by)) for s, by in zip(steps, shifts.values(), strict=True))
    if (answer := ground_text(task, steps[0].unit, "".join(texts), rules, lambda atom: atom).best()) is None:
        return None
    return [
        Answer({signature: [*map(Renumbering(numbers, -by).moved, atoms)] for signature, atoms in part.atoms.items()})
        for part, by in zip(_shared_out(answer, shifts, task), shifts.values(), strict=True)
    ]


def _shared_out(answer: Answer, utterances: Iterable[int], task: Task) -> list[Answer]:
    """An atom that is about no utterance holds of each."""
    parts = {number: defaultdict[Signature, list[Function]](list) for number in utterances}
    for signature, atoms in answer.atoms.items():
        for atom in atoms:
            derived = atom.arguments[0] if signature == DERIVED_BY else atom
            number = task.utterance_of(derived) if isinstance(derived, Function) else None
            for part in [parts[number]] if number in parts else parts.values():
                part[signature].append(atom)
    return [Answer(dict(part)) for part in parts.values()]
