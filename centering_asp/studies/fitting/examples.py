"""Asks the rules for the factors of each entity that a pronoun with an answer could refer to."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import chain
from typing import TypeAlias, cast

from ... import limits
from ...asp.solver import Answer
from ...asp.terms import Function, Term, sort_key
from ...discourse import Discourse
from ...errors import LimitError, Place
from ...prepare.evidence import Chances
from ...prepare.facts import Assumptions
from ...solve.context import Context
from ...solve.step import Choice, Step
from ...solve.stepwise import stepwise_readings
from ...solve.task import prepare, with_answers
from ...solve.theories import Theory
from ...theory.predicates import PRIORITY, REFERS, WEIGHED, WENT
from ..predictors import FILTERS
from .material import Example, Factors, Lesson, as_lesson

# What an encoder suggests in each document, under its place and its ID.
Evidence: TypeAlias = Mapping[tuple[Place, str], Chances]
_SHOWN = frozenset([REFERS, WENT, WEIGHED])


def lesson(theory: Theory, gold: bool, evidence: Evidence, seconds: float, discourse: Discourse) -> Lesson:
    """With `gold`, the pronouns before each have their answers. Its own answer, and later ones, are kept back."""
    task = prepare(discourse, theory, {}, seconds, evidence.get((discourse.place, discourse.id)))
    answered = with_answers(task)
    filters = next((cast(int, level) for name, level in task.rules.facts(PRIORITY) if name == FILTERS), -1)
    found: list[list[Example]] = []

    def visit(context: Context, step: Step, _choice: Choice) -> None:
        del found[len(context.path) :]  # the search may have backed up
        answers = {term: answered.assumptions.get(term) for term, mention in step.unit.terms.items() if mention.open}
        asked = _examples(context.step(free=True, only=_SHOWN), answers, gold, filters) if any(answers.values()) else ()
        found.append(list(asked))

    if answered.assumptions:
        next(stepwise_readings(answered if gold else task, frozenset([REFERS]), visit=visit))
    return as_lesson(task, chain.from_iterable(found))


def _examples(step: Step, answers: Assumptions, gold: bool, filters: int) -> Iterator[Example]:
    """From left to right. An earlier mention has its `gold` answer or the theory's. Later ones stay unresolved."""
    settled: dict[Function, Term | None] = dict.fromkeys(answers)
    for mention, answer in answers.items():
        del settled[mention]
        candidates = _candidates(step, settled)
        if answer:
            yield _example(candidates, mention, answer, filters)
        taken = _referent(candidates[0], mention) if candidates else None
        settled[mention] = answer if gold and answer else taken


def _candidates(step: Step, settled: Assumptions) -> list[Answer]:
    """Best first. A settled mention whose entity the search does not find is unresolved."""
    atoms = [atom for atom in step.undecided(REFERS) if atom.arguments[0] in settled]
    wrong = [atom for atom in atoms if settled[cast(Function, atom.arguments[0])] != atom.arguments[1]]
    if (found := step.ranked(limits.GRAPH_CANDIDATES, *set(atoms).difference(wrong), without=wrong)) is None:
        message = f"{step.unit} has more than {limits.GRAPH_CANDIDATES:,} candidates for one pronoun"
        raise LimitError(message, step.unit.line.place)
    return found


def _example(candidates: list[Answer], mention: Function, answer: Term, filters: int) -> Example:
    """Of entities with the same factors, only the one that the search meets first can ever be taken."""
    breaches = [candidate.cost.get(filters, 0) for candidate in candidates]
    fewest, passing = min(breaches, default=0), dict[Term, Answer]()
    for candidate, count in zip(candidates, breaches, strict=True):
        if count == fewest and (entity := _referent(candidate, mention)) is not None:
            passing.setdefault(entity, candidate)

    def turn(entity: Term) -> tuple[object, ...]:
        return [sort_key(place) for term, place in passing[entity][WENT] if term == mention], sort_key(entity)

    first: dict[Factors, Term] = {}
    for entity in sorted(passing, key=turn):
        factors = {_shared(name) for term, name in passing[entity][WEIGHED] if term == mention}
        first.setdefault(tuple(sorted(factors, key=sort_key)), entity)
    entities = list(first.values())
    return Example(tuple(first), entities.index(answer) if answer in entities else None)


@lru_cache(maxsize=4096)
def _shared(factor: Term) -> Term:
    """One object for all the equal ones."""
    return factor


def _referent(candidate: Answer, mention: Function) -> "Term | None":
    return next((entity for term, entity in candidate[REFERS] if term == mention), None)
