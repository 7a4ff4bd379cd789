"""Scores one document's open mentions against their ?NAME answers, and says what kind each error is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ..asp.terms import Function, Term
from ..discourse import Discourse
from ..errors import Notice
from ..formats.names import fold
from ..prepare.units import Unit
from ..solve.context import Context
from ..solve.step import REFERENTS, Choice, Step
from ..solve.stepwise import stepwise_readings
from ..solve.task import Task, prepare, with_answers
from ..solve.theories import Theory
from ..theory.predicates import REFERS
from .corpus import whereabouts
from .predictors import Rivals, answers_in, distances, is_rejected
from .tallies import PronounRecord, WrongReferent

# The rows of Strube and Hahn's Table 14, with ambiguity taken out of their "strategy".
CAUSES = ("strategy", "ambiguity", "error-chain", "inaccessible", "other")
STRATEGY, AMBIGUITY, CHAIN, INACCESSIBLE, OTHER = CAUSES
_Spoiled: TypeAlias = "set[Term | None]"


@dataclass(frozen=True)
class Outcome:
    """`tied` says that a candidate as good as the one taken gives the mention another referent.

    The `record`, if one was asked for, lacks the `theory` and `path`, which only the whole study can name.
    """

    word: str
    tied: bool
    miss: WrongReferent | None
    record: PronounRecord | None


@dataclass(frozen=True)
class Scored:
    """A document's outcomes under each theory."""

    genre: str | None
    outcomes: list[list[Outcome]]
    warnings: tuple[Notice, ...]


class _Verdict(NamedTuple):
    """On the `number`th open mention of an utterance. A right one has no `cause`."""

    unit: Unit
    term: Function
    number: int
    answer: str
    choice: str | None
    tied: bool
    cause: str | None
    candidates: int

    @property
    def text(self) -> str:
        return self.unit.terms[self.term].text


def score(theories: Sequence[Theory], gold: bool, detailed: bool, seconds: float, discourse: Discourse) -> Scored:
    tasks = [prepare(discourse, theory, {}, seconds) for theory in theories]
    outcomes = [list(_outcomes(task, gold, detailed)) for task in tasks]
    return Scored(dict(discourse.meta).get("genre"), outcomes, tasks[0].warnings)


def _outcomes(task: Task, gold: bool, detailed: bool) -> Iterator[Outcome]:
    scorer, discourse = _Scorer(gold, Rivals(task) if detailed else None), task.text.discourse
    path = next(stepwise_readings(with_answers(task) if gold else task, REFERENTS, visit=scorer.visit))
    verdicts = [verdict for some, _ in scorer.done for verdict in some]
    records = _records(task, path, verdicts) if detailed else [None] * len(verdicts)
    for verdict, record in zip(verdicts, records, strict=True):
        yield Outcome(fold(verdict.text), verdict.tied, _miss(discourse, verdict), record)


def _miss(discourse: Discourse, verdict: _Verdict) -> WrongReferent | None:
    if verdict.cause is None:
        return None
    where = verdict.unit.line.place.file, discourse.id, verdict.unit.line.label, verdict.number
    return WrongReferent(*where, verdict.text, verdict.answer, verdict.choice, verdict.cause)


def _records(task: Task, path: Sequence[Choice], verdicts: Sequence[_Verdict]) -> Iterator[PronounRecord]:
    distance = distances(task, path)
    for verdict in verdicts:
        unit, mention = verdict.unit, verdict.unit.terms[verdict.term]
        yield PronounRecord(
            "",
            "",
            *whereabouts(task, unit, verdict.term),
            number=verdict.number,
            form=mention.text,
            kind=mention.form,
            role=mention.tags.role or "adj",
            sentence=task.sentences[unit.line_label].line.text,
            answer=verdict.answer,
            choice=verdict.choice,
            correct=verdict.cause is None,
            tied=verdict.tied,
            cause=verdict.cause,
            distance=distance[verdict.term],
            candidates=verdict.candidates,
        )


class _Scorer:
    """`done` has each utterance's verdicts, and the entities that are *spoiled* after it.

    An entity is spoiled if its latest mention was resolved wrongly, or was wrongly taken for it.
    """

    def __init__(self, gold: bool, rivals: Rivals | None) -> None:
        self._gold, self._rivals = gold, rivals
        self.done: list[tuple[list[_Verdict], _Spoiled]] = []

    def visit(self, context: Context, step: Step, choice: Choice) -> None:
        del self.done[len(context.path) :]  # the search may have backed up
        spoiled = set(self.done[-1][1]) if self.done and not self._gold else set()
        if self._gold and any(term in context.task.assumptions for term in step.unit.terms):
            step = context.step(free=True)
            choice = step.best() or choice
        self.done.append((list(self._judge(context, step, choice, spoiled)), spoiled))

    def _judge(self, context: Context, step: Step, choice: Choice, spoiled: _Spoiled) -> Iterator[_Verdict]:
        unit, opened, name = step.unit, 0, context.task.groups.name
        answers = answers_in(context.task, unit)
        referents = {row[0]: row[1] for row in choice.answer[REFERS]}
        ties = choice.tied
        for term, mention in unit.terms.items():
            opened += mention.open
            entity, cause = referents.get(term), None
            if (answer := answers.get(term)) not in (None, entity):
                if (term, answer) in ties:
                    cause = AMBIGUITY
                elif spoiled & {answer, entity}:
                    cause = CHAIN
                else:
                    cause = _obstacle(context, step, choice, REFERS(term, answers[term]))
                spoiled |= {answer, entity} - {None}
            else:
                spoiled.discard(entity)
            if answer:
                chosen = None if entity is None else name(entity)
                tied = sum(tying == term for tying, _ in ties) > 1
                candidates = self._rivals.count(context, step, choice, term) if self._rivals else 0
                yield _Verdict(unit, term, opened, name(answer), chosen, tied, cause, candidates)


def _obstacle(context: Context, step: Step, taken: Choice, intended: Function) -> str:
    """Whether the search does not find the intended referent, a filter rejects it, or it merely loses."""
    # The step may lack an entity from long ago. A second one, which decides nothing, is told to include it.
    answer = step.best_with(intended) or context.step(free=True, naming=[intended]).best_with(intended)
    if answer is None:
        return INACCESSIBLE
    return OTHER if is_rejected(answer, taken.answer) else STRATEGY
