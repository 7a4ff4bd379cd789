"""Readings in order, found one utterance at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from .. import limits
from ..asp.solver import Answer
from ..asp.terms import Signature
from ..errors import InputError
from .context import Context
from .runs import solve_run
from .step import Choice, Scope, Step
from .task import Task


@dataclass
class _Branch:
    """An utterance on the current path. Its solver is built again only if the search comes back to it."""

    standard: Answer | None = None
    step: Step | None = None


def stepwise_readings(
    task: Task,
    shown: frozenset[Signature],
    scope: Scope = Scope.PREFERRED,
    limit: int = 1,
    visit: Callable[[Context, Step, Choice], None] | None = None,
) -> Iterator[list[Choice]]:
    """Depth first, each utterance's candidates best first.

    Only a hard constraint can leave an utterance without candidates. The search then backs up, as clingo
    would in the whole program, so a candidate is preferred when it is the best that leads to a reading.
    `visit` sees each choice just before it is taken.
    """
    context, branches = Context(task, shown), list[_Branch]()
    found, dead_ends, furthest = False, 0, None
    while True:
        if len(branches) == len(task.units):
            found, dead_ends = True, 0
            for branch, choice in zip(branches, context.path, strict=True):
                branch.standard = branch.standard or choice.answer
            yield list(context.path)
        elif run := solve_run(context):
            for choice in run:
                if visit:
                    visit(context, context.step(), choice)
                context.take(choice)
                branches.append(_Branch())
            continue
        elif best := (step := context.step()).best():
            if visit:
                visit(context, step, best)
            context.take(best)
            branches.append(_Branch())
            continue
        else:
            if furthest is None or step.unit.number > furthest.unit.number:
                furthest = step
            if (dead_ends := dead_ends + 1) > limits.DEAD_ENDS:
                raise _given_up(furthest)
        if not (other := _back_up(context, branches, scope, limit)):
            if furthest and not found:
                raise furthest.dead_end()
            return
        if visit:
            visit(context, context.step(naming=other.answer.only(task.program.chosen)), other)
        context.take(other)


def _back_up(context: Context, branches: list[_Branch], scope: Scope, limit: int) -> Choice | None:
    """Goes back to the last candidate on the path that has a successor, and returns that."""
    while branches:
        branch, last = branches[-1], context.take_back()
        settled = branch.standard is not None and scope == Scope.PREFERRED and not last.ambiguous
        if not last.alone and not settled:
            if branch.step is None:
                branch.step = context.step(spare=limit + limits.DEAD_ENDS)
                branch.step.pass_over(last.answer)
            if branch.standard:
                branch.step.prefer(branch.standard)
            if choice := branch.step.next(scope):
                return replace(choice, tied=choice.tied or last.tied) if choice.ambiguous else choice
        branches.pop()
    return None


def _given_up(step: Step) -> InputError:
    return step.dead_end(
        f"{limits.DEAD_ENDS} other readings of the earlier utterances were tried; --search global tries them all.\n"
    )
