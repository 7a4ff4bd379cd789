"""Goes through a reading again, to list the other candidates of its utterances and say why they lost."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..asp.solver import Answer
from ..prepare.task import Task
from ..results import Reason, Utterance
from ..solve.context import Context
from ..solve.describe import as_candidate, as_utterance
from ..solve.step import REASONS, Choice, Scope
from .obstacles import with_obstacles
from .reasons import Account, verdict


def contexts(task: Task, path: Sequence[Choice]) -> Iterator[tuple[Context, Choice]]:
    """Each choice of a reading, with the context in which it was made. Use each before taking the next."""
    context = Context(task, REASONS)
    for choice in path:
        yield context, choice
        context.take(choice)


def described(task: Task, path: Sequence[Choice]) -> tuple[Utterance, ...]:
    """The utterances of a reading, without their candidates."""
    plain = [as_utterance(task, unit, choice) for unit, choice in zip(task.units, path, strict=True)]
    last = max((number for number, utterance in enumerate(plain, 1) if None in utterance.referents), default=0)
    for number, (context, choice) in enumerate(contexts(task, path[:last])):
        plain[number] = with_obstacles(plain[number], context, choice)
    return tuple(plain)


def review(context: Context, taken: Choice, limit: int) -> tuple[Utterance, list[Reason]]:
    """The utterance with its candidates, and the reasons for the one that the reading takes."""
    task, chosen = context.task, context.task.program.chosen
    own = taken.answer.only(chosen)
    step = context.step(spare=limit + 1, naming=own)
    unit, answer = step.unit, step.exactly(own)
    assumed = any(term in task.assumptions for term in unit.terms)
    if assumed:
        step = context.step(spare=limit + 1, naming=own, free=True)

    def same(other: Answer) -> bool:
        return set(other.only(chosen)) == set(own)

    # The reading's own candidate sets the standard. An assumed one has to face the theory's choice.
    listed: list[Choice] = []
    if not assumed:
        step.pass_over(answer)
        listed.append(replace(taken, answer=answer, preferred=True))
    while len(listed) <= limit:
        if listed:
            step.prefer(listed[0].answer)
        if (taken.alone and not assumed) or (choice := step.next(Scope.ALL)) is None:
            break
        listed.append(choice)
    truncated, listed = len(listed) > limit, listed[:limit]
    if not any(same(choice.answer) for choice in listed):
        tied = bool(listed) and answer.ties_with(listed[0].answer)
        listed.append(Choice(answer, ambiguous=tied, preferred=tied or not listed))

    accounts = [Account(task, unit, choice.answer) for choice in listed]
    candidates = tuple(
        as_candidate(
            task,
            unit,
            choice,
            reasons=tuple(verdict(account, accounts[0])) if account is not accounts[0] else (),
            tableau=account.tableau(),
        )
        for choice, account in zip(listed, accounts, strict=True)
    )
    mine = next(candidate for candidate, choice in zip(candidates, listed, strict=True) if same(choice.answer))
    utterance = as_utterance(task, unit, taken, status=mine.status, reasons=mine.reasons, tableau=mine.tableau)
    reasons = list(Account(task, unit, answer).centers())
    return replace(with_obstacles(utterance, context, taken), candidates=candidates, truncated=truncated), reasons
