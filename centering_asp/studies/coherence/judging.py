"""Judges a text among its shuffles, at its joins and on the three ordering tasks, and adds up the tasks' results."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from ... import limits
from ...errors import Notice
from ..tallies import Study
from .continuity import Continuity
from .findings import CoherenceEvaluation, Join, RatingAgreement, TaskScores, TextScore
from .objective import EDGE, Objective, Scorer
from .ordering import best_order, blind_order, climb, kendall_tau, shuffles
from .passage import Passage
from .ratings import agreement

TASKS = ("discrimination", "insertion", "reconstruction")
DISCRIMINATION, INSERTION, RECONSTRUCTION = TASKS
PERMUTATIONS = 20
_WEAKEST_JOINS = 3
# Up to here clingo proves the best order at once. Longer texts are reconstructed by climbing alone, so that
# no figure depends on the machine's speed.
_RECONSTRUCTED_EXACTLY = 8


def wins(objective: Objective, orders: Sequence[Sequence[int]]) -> tuple[float, int, list[int]]:
    """How many of the orders the given one beats, a tie counting half; then its total and theirs."""
    own, totals = objective.total(range(objective.size)), [objective.total(order) for order in orders]
    return sum(own > total for total in totals) + totals.count(own) / 2, own, totals


def score_text(passage: Passage, scorer: Scorer, continuity: Continuity, count: int, seed: int) -> TextScore:
    objective = scorer.objective(passage)
    orders = shuffles(objective.size, count, seed)
    beaten, own, totals = wins(objective, orders)
    joins = [
        Join(
            before.label,
            after.label,
            _strength(objective, n) / objective.unit,
            tuple(e for e in after.cells if e in before.cells),
        )
        for n, (before, after) in enumerate(pairwise(passage.rows))
    ]
    weakest = sorted(joins, key=lambda join: join.strength)[: min(_WEAKEST_JOINS, (len(joins) + 1) // 2)]
    return TextScore(
        id=passage.id,
        file=passage.place.file,
        utterances=objective.size,
        score=_score(scorer, objective, own, totals),
        shuffles=len(orders),
        percentile=beaten / len(orders),
        weakest_joins=tuple(weakest),
        continuity=continuity(passage),
        transitions=continuity.transitions(passage),
    )


def _score(scorer: Scorer, objective: Objective, own: int, shuffled: Iterable[int]) -> float:
    return (own - (fmean(shuffled) if scorer.relative else 0)) / objective.unit


def _strength(objective: Objective, before: int) -> int:
    """What two neighbours add to the score by being neighbours."""
    after = before + 1
    when_apart = objective.link(before, after, objective.reach) if objective.reach > 1 else 0
    linked = objective.link(before, after, 1) - when_apart
    return linked + objective.window(before - 1 if before else EDGE, before, after)


@dataclass(frozen=True)
class Outcome:
    """One model on one text. The first two are (points, trials)."""

    discrimination: tuple[float, int] | None
    insertion: tuple[float, int] | None
    tau: float | None
    score: float | None


def run_tasks(passage: Passage, scorer: Scorer, tasks: Sequence[str], rated: bool, count: int, seed: int) -> Outcome:
    objective, size = scorer.objective(passage), len(passage.rows)
    orders = shuffles(size, PERMUTATIONS, f"{seed} {passage.id}")
    shuffled = map(objective.total, shuffles(size, count, seed) if rated else ())
    return Outcome(
        (wins(objective, orders)[0], len(orders)) if DISCRIMINATION in tasks else None,
        (sum(_put_back(objective, utterance) for utterance in range(size)), size) if INSERTION in tasks else None,
        _reconstruct(passage, scorer, seed) if RECONSTRUCTION in tasks else None,
        _score(scorer, objective, objective.total(range(size)), shuffled) if rated else None,
    )


def _put_back(objective: Objective, utterance: int) -> float:
    """1 if the utterance's own place is its best, or 1/k if k places tie for best."""
    totals = objective.insertions([other for other in range(objective.size) if other != utterance], utterance)
    best = max(totals)
    return 1 / totals.count(best) if totals[utterance] == best else 0.0


def _reconstruct(passage: Passage, scorer: Scorer, seed: int) -> float | None:
    blind = blind_order(passage, seed)
    objective = scorer.objective(passage.reordered(blind))
    found = best_order(objective, limits.ORDER_SECONDS)[0] if len(blind) <= _RECONSTRUCTED_EXACTLY else climb(objective)
    return kendall_tau(range(len(blind)), [blind[number] for number in found])


class Evaluated(NamedTuple):
    """One text, with an outcome for each model."""

    id: str
    utterances: int
    outcomes: Sequence[Outcome]
    continuity: float | None
    warnings: tuple[Notice, ...]


def summarise(
    study: Study, texts: Sequence[Evaluated], models: Sequence[str], tasks: Sequence[str], ratings: Mapping[str, float]
) -> CoherenceEvaluation:
    ids, lengths = [text.id for text in texts], {text.id: text.utterances for text in texts}

    def against_ratings(scores: Iterable[float | None]) -> RatingAgreement | None:
        return agreement(ratings, dict(zip(ids, scores, strict=True)), lengths) if ratings else None

    def of_model(column: int, name: str) -> TaskScores:
        outcomes = [text.outcomes[column] for text in texts]
        taus = [outcome.tau for outcome in outcomes if outcome.tau is not None]
        return TaskScores(
            name,
            _rate(outcome.discrimination for outcome in outcomes),
            _rate(outcome.insertion for outcome in outcomes),
            fmean(taus) if taus else None,
            against_ratings(outcome.score for outcome in outcomes),
        )

    utterances = sum(text.utterances for text in texts)
    chance = TaskScores(
        "chance",
        0.5 if DISCRIMINATION in tasks else None,
        len(texts) / utterances if INSERTION in tasks and texts else None,
        0.0 if RECONSTRUCTION in tasks else None,
    )
    return CoherenceEvaluation(
        study.documents,
        study.failures,
        study.warnings,
        utterances=utterances,
        results=tuple(of_model(column, name) for column, name in enumerate(models)),
        chance=chance,
        continuity=against_ratings(text.continuity for text in texts),
        length=against_ratings(text.utterances for text in texts),
    )


def _rate(counts: Iterable[tuple[float, int] | None]) -> float | None:
    found = [count for count in counts if count]
    return sum(points for points, _ in found) / sum(trials for _, trials in found) if found else None
