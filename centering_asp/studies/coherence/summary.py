"""Adds up what `coherence evaluate` found in each text."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from ...errors import Notice
from ..tallies import Study
from .findings import CoherenceEvaluation, RatingAgreement, TaskScores
from .judging import DISCRIMINATION, INSERTION, RECONSTRUCTION, Outcome
from .ratings import agreement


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
