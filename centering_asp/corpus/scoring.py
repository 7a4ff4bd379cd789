"""Scores one document's open mentions against their ?NAME answers, and says what kind each error is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from ..asp.terms import Function, Term
from ..discourse import Discourse
from ..errors import Notice
from ..prepare.task import Task, prepare, with_answers
from ..readers.names import fold
from ..solve.context import Context
from ..solve.step import CENTERS, Choice, Step
from ..solve.stepwise import stepwise_readings
from ..theory.loading import Theory
from ..theory.predicates import REFERS, VIOLATION_AT
from .tallies import Miss

# The rows of Strube and Hahn's Table 14, with ambiguity taken out of their "strategy".
CAUSES = ("strategy", "ambiguity", "error-chain", "inaccessible", "other")
STRATEGY, AMBIGUITY, CHAIN, INACCESSIBLE, OTHER = CAUSES
_SHOWN = CENTERS | {VIOLATION_AT}
_Spoiled: TypeAlias = "set[Term | None]"


@dataclass(frozen=True)
class Outcome:
    """`tied` says that a candidate as good as the one taken gives the mention another referent."""

    word: str
    tied: bool
    miss: Miss | None


@dataclass(frozen=True)
class Scored:
    """A document's outcomes under each theory."""

    genre: str | None
    outcomes: list[list[Outcome]]
    warnings: tuple[Notice, ...]


def score(theories: Sequence[Theory], gold: bool, seconds: float, discourse: Discourse) -> Scored:
    tasks = [prepare(discourse, theory, {}, seconds) for theory in theories]
    outcomes = [list(_outcomes(task, gold)) for task in tasks]
    return Scored(dict(discourse.meta).get("genre"), outcomes, tasks[0].warnings)


def _outcomes(task: Task, gold: bool) -> Iterator[Outcome]:
    scorer = _Scorer(gold)
    next(stepwise_readings(with_answers(task) if gold else task, _SHOWN, visit=scorer.visit))
    return (outcome for outcomes, _ in scorer.done for outcome in outcomes)


class _Scorer:
    """`done` has each utterance's outcomes, and the entities that are *spoiled* after it.

    An entity is spoiled if its latest mention was resolved wrongly, or was wrongly taken for it.
    """

    def __init__(self, gold: bool) -> None:
        self._gold = gold
        self.done: list[tuple[list[Outcome], _Spoiled]] = []

    def visit(self, context: Context, step: Step, choice: Choice) -> None:
        del self.done[len(context.path) :]  # the search may have backed up
        spoiled = set(self.done[-1][1]) if self.done and not self._gold else set()
        if self._gold and any(term in context.task.assumptions for term in step.unit.terms):
            step = context.step(free=True)
            choice = step.best() or choice
        self.done.append((list(_judge(context, step, choice, spoiled)), spoiled))


def _judge(context: Context, step: Step, choice: Choice, spoiled: _Spoiled) -> Iterator[Outcome]:
    unit, opened = step.unit, 0
    groups = context.task.groups
    answers = {term: groups.term(m.tags.answer) for term, m in unit.terms.items() if m.open and m.tags.answer}
    referents = {row[0]: row[1] for row in choice.answer[REFERS]}
    rivals = step.in_any_tie(choice.answer)[REFERS] if answers and choice.ambiguous else []
    for term, mention in unit.terms.items():
        opened += mention.open
        entity, miss = referents.get(term), None
        if (answer := answers.get(term)) not in (None, entity):
            if (term, answer) in rivals:
                cause = AMBIGUITY
            elif spoiled & {answer, entity}:
                cause = CHAIN
            else:
                cause = _obstacle(context, step, choice, REFERS(term, answers[term]))
            where = (unit.line.place.file, context.task.text.discourse.id, unit.line.label, opened)
            miss = Miss(
                *where, mention.text, groups.name(answers[term]), None if entity is None else groups.name(entity), cause
            )
            spoiled |= {answer, entity} - {None}
        else:
            spoiled.discard(entity)
        if answer:
            yield Outcome(fold(mention.text), sum(rival == term for rival, _ in rivals) > 1, miss)


def _obstacle(context: Context, step: Step, taken: Choice, intended: Function) -> str:
    """Whether the search does not find the intended referent, a filter rejects it, or it merely loses."""
    # The step may lack an entity from long ago. A second one, which decides nothing, is told to include it.
    answer = step.best_with(intended) or context.step(free=True, naming=[intended]).best_with(intended)
    if answer is None:
        return INACCESSIBLE
    return OTHER if len(answer[VIOLATION_AT]) > len(taken.answer[VIOLATION_AT]) else STRATEGY
