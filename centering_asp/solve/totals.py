"""--search global: the readings whose costs are lowest when they are totalled over the discourse.

A short discourse is solved as one program, which proves its answer. Grounding that for a long one would take
minutes, so there a beam of the cheapest readings is carried along instead, and nothing is proven.
"""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from .. import limits
from ..asp.solver import Answer, Budget, Solver, TooLargeError
from ..asp.terms import Function, Signature
from ..errors import InputError, LimitError
from ..theory.predicates import BREACH, COST, REFERS
from .context import Carried, Context, Stage, State, States
from .step import Choice, Scope
from .stepwise import stepwise_readings
from .task import Task
from .whole import whole_solver

_BEAM, _CANDIDATES = 8, 6
# Of the time limit. The rest is for finishing, and for the incremental reading to compare with.
_GROUNDING_SHARE, _SEARCH_SHARE = 0.4, 0.6


def global_readings(task: Task, shown: frozenset[Signature], scope: Scope) -> Iterator[list[Choice]]:
    """Best first. One that is not proven best is the last."""
    shown |= {COST}
    deadline, chosen = time.monotonic() + _SEARCH_SHARE * task.seconds, task.program.chosen
    if (solver := _if_small_enough(task)) is None:
        yield _unproven(task, shown, _beam(task, shown, deadline))
        return
    try:
        solver.allow(deadline - time.monotonic())
        best = solver.best(settle=True)
    except LimitError:
        yield _unproven(task, shown, None)
        return
    if best is None:
        raise _no_reading(task, shown)
    task.program.suspects.meters.check_totals(best)
    if not best.proven:
        yield _unproven(task, shown, _replay(task, shown, best, best))
        return
    rivals, filtered = solver.in_any_tie(best), scope != Scope.POSSIBLE
    answer: Answer | None = best
    solver.allow(task.seconds)
    while answer and ((tied := answer.ties_with(best)) or scope != Scope.PREFERRED):
        if not tied and not filtered:
            tolerated = set(rivals.only([BREACH]))
            solver.forbid(*([literal] for found, literal in solver.literals(BREACH).items() if found not in tolerated))
            filtered = True
        else:
            yield _replay(task, shown, answer, rivals if tied else None)
            if not answer.proven:
                return
            solver.forbid(solver.exactly(answer.only(chosen), chosen))
        answer = solver.best(settle=True)


def _if_small_enough(task: Task) -> Solver | None:
    rules = limits.WHOLE_RULES * max(1, task.seconds / limits.SECONDS)
    with suppress(TooLargeError):
        budget = Budget(rules, time.monotonic() + _GROUNDING_SHARE * task.seconds)
        return whole_solver(task, budget) if len(task.units) <= limits.WHOLE_UTTERANCES else None
    return None


def _unproven(task: Task, shown: frozenset[Signature], found: list[Choice] | None) -> list[Choice]:
    """What was found, unless the incremental reading costs no more."""
    try:
        paths = [next(stepwise_readings(task, shown)), *filter(None, [found])]
    except InputError:
        if not (paths := [found] if found else []):
            raise
    best = min(paths, key=lambda path: _worst_first(_total(path)))
    settled = all(choice.alone for choice in best)
    return [replace(choice, answer=replace(choice.answer, proven=settled), preferred=True) for choice in best]


class _Hypothesis(NamedTuple):
    state: State
    total: Counter[int]
    path: tuple[Choice, ...]


def _beam(task: Task, shown: frozenset[Signature], deadline: float) -> list[Choice] | None:
    """Of readings that carry the same atoms it keeps the cheapest, whatever their memories. Late, it keeps one."""
    stage = Stage(task, shown)
    states, beam = States(stage), [_Hypothesis(State(), Counter(), ())]
    for unit in task.units:
        grown: list[_Hypothesis] = []
        for state, total, path in beam:
            late = time.monotonic() > deadline
            if late and grown:
                break
            with states.holding(state.memory):
                step = stage.set_up(unit, state.past, spare=0 if late else 1)
                grown += [
                    _Hypothesis(states.successor(state, unit, choice), _total([choice], total), (*path, choice))
                    for choice in step.leading(1 if late else _CANDIDATES)
                ]
        cheapest: dict[Carried, _Hypothesis] = {}
        for hypothesis in sorted(grown, key=lambda hypothesis: _worst_first(hypothesis.total)):
            cheapest.setdefault(hypothesis.state.carried, hypothesis)
        kept = list(cheapest.values())[:_BEAM]
        settled, _ = states.settle([hypothesis.state for hypothesis in kept])
        beam = [hypothesis._replace(state=state) for hypothesis, state in zip(kept, settled, strict=True)]
    return list(beam[0].path) if beam else None


def _total(path: Sequence[Choice], before: Counter[int] | None = None) -> Counter[int]:
    total = Counter(before)
    for choice in path:
        total.update(choice.answer.cost)
    return total


def _worst_first(total: Counter[int]) -> list[tuple[int, int]]:
    """Sorts totals as clingo does: by the highest level at which they differ."""
    levels = sorted((level for level, cost in total.items() if cost), reverse=True)
    return [*((level + 1 if total[level] > 0 else -level - 1, total[level]) for level in levels), (0, 0)]


def _replay(task: Task, shown: frozenset[Signature], answer: Answer, rivals: Answer | None) -> list[Choice]:
    """Takes a whole reading through the utterances, so that every result is read from a step."""
    context, atoms = Context(task, shown), answer.only(task.program.chosen)
    open_elsewhere = set(map(task.utterance_of, set(rivals.only(task.program.chosen)) ^ set(atoms))) if rivals else ()
    for unit in task.units:
        own: list[Function] = [atom for atom in atoms if task.utterance_of(atom) == unit.number]
        local = replace(context.step(naming=own).exactly(own), proven=answer.proven)
        ambiguous = unit.number in open_elsewhere
        tied = frozenset(pair for pair in rivals[REFERS] if pair[0] in unit.terms) if rivals and ambiguous else None
        context.take(Choice(local, ambiguous, preferred=rivals is not None, tied=tied or frozenset()))
    return context.path


def _no_reading(task: Task, shown: frozenset[Signature]) -> InputError:
    try:
        next(stepwise_readings(task, shown))
    except InputError as error:
        return error
    return InputError("the rules leave no reading of the whole discourse", task.text.discourse.place)
