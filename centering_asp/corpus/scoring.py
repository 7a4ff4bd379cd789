"""Scores one document's open mentions against their ?NAME answers, and says what kind each error is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..asp.terms import Function, Term, atom, quote, unquote
from ..discourse import Discourse
from ..errors import Notice
from ..prepare.task import Task, prepare, with_answers
from ..readers.names import fold
from ..solve.step import CENTERS, REFERS, Choice, Context, Step
from ..solve.stepwise import stepwise_readings
from ..theory.theory import Theory
from .tallies import Miss

# The rows of Strube and Hahn's Table 14, with ambiguity taken out of their "strategy".
CAUSES = ("strategy", "ambiguity", "error-chain", "inaccessible", "other")
STRATEGY, AMBIGUITY, CHAIN, INACCESSIBLE, OTHER = CAUSES
_FILTERED = ("violation", 3)
_SHOWN = CENTERS | {_FILTERED}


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
    context = Context(with_answers(task), _SHOWN)
    # Where rules can leave an utterance without candidates, only the full search finds the reading.
    path = next(stepwise_readings(task, _SHOWN)) if task.program.edited and not gold else None
    # The entities whose latest mention was resolved wrongly, or was wrongly taken for them.
    spoiled: set[Term | None] = set()
    for unit in task.units:
        answers = {term: quote(m.tags.answer) for term, m in unit.terms.items() if m.open and m.tags.answer}
        if path and not answers:
            context.take(path[unit.number - 1])
            continue
        step = context.step(free=True)
        choice = path[unit.number - 1] if path else _best(step)
        referents = {row[0]: row[1] for row in choice.answer[REFERS]}
        wrong = {term: answer for term, answer in answers.items() if referents.get(term) != answer}
        rivals = step.in_any_tie(choice.answer)[REFERS] if answers and choice.ambiguous else []
        opened = 0
        for term, mention in unit.terms.items():
            opened += mention.open
            entity, miss = referents.get(term), None
            if term in wrong:
                if (term, wrong[term]) in rivals:
                    cause = AMBIGUITY
                elif spoiled & {wrong[term], entity}:
                    cause = CHAIN
                else:
                    cause = _obstacle(context, step, choice, atom(REFERS[0], term, wrong[term]))
                where = (unit.line.place.file, task.text.discourse.id, unit.line.label, opened)
                miss = Miss(
                    *where, mention.text, unquote(wrong[term]), None if entity is None else unquote(entity), cause
                )
                spoiled |= {wrong[term], entity} - {None}
            else:
                spoiled.discard(entity)
            if term in answers:
                yield Outcome(fold(mention.text), sum(rival == term for rival, _ in rivals) > 1, miss)
        if gold:
            spoiled.clear()
        context.take(_best(context.step()) if gold and wrong else choice)


def _best(step: Step) -> Choice:
    if (choice := step.best()) is None:
        raise step.dead_end()
    return choice


def _obstacle(context: Context, step: Step, taken: Choice, intended: Function) -> str:
    """Whether the search does not find the intended referent, a filter rejects it, or it merely loses."""
    # The step may lack an entity from long ago. A second one, which decides nothing, is told to include it.
    answer = step.best_with(intended) or context.step(free=True, naming=[intended]).best_with(intended)
    if answer is None:
        return INACCESSIBLE
    return OTHER if len(answer[_FILTERED]) > len(taken.answer[_FILTERED]) else STRATEGY
