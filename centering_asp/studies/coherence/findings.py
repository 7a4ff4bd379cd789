"""What the grid and the coherence commands find. Their fields are the JSON's."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...results import Result
from ..tallies import Study


@dataclass(frozen=True, slots=True)
class Grid(Result):
    """`salient` and `non_salient` are the probabilities within each group, if a split was asked for."""

    labels: tuple[str, ...]
    entities: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    length: int
    counts: Mapping[str, int]
    probabilities: Mapping[str, float]
    salient: Mapping[str, float] | None
    non_salient: Mapping[str, float] | None


@dataclass(frozen=True, slots=True)
class Join:
    """Two neighbouring utterances, by label, and the entities that they share."""

    before: str
    after: str
    strength: float
    shared: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TextScore:
    """`score` is the model's, and `percentile` the share of the text's shuffles that it beats, ties counting half.

    `continuity`, from 0 to 1, and `transitions` come from the theory. A text without a transition has no continuity.
    """

    id: str
    file: str
    utterances: int
    score: float
    shuffles: int
    percentile: float
    weakest_joins: tuple[Join, ...]
    continuity: float | None
    transitions: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class CoherenceScores(Study):
    model: str
    texts: tuple[TextScore, ...]


@dataclass(frozen=True, slots=True)
class Ordering(Result):
    """`order` and `texts` are the utterances' labels and words. `tau` compares that order with the given one."""

    model: str
    order: tuple[str, ...]
    texts: tuple[str, ...]
    score: float
    given_score: float
    tau: float


@dataclass(frozen=True, slots=True)
class RatingAgreement:
    """`interval` is the 95% interval of `spearman`. `length` is Spearman's rho with the number of utterances."""

    documents: int
    spearman: float | None
    kendall: float | None
    pairwise: float | None
    interval: tuple[float, float] | None
    length: float | None


@dataclass(frozen=True, slots=True)
class TaskScores:
    """None stands for a task that was not run."""

    model: str
    discrimination: float | None
    insertion: float | None
    tau: float | None
    ratings: RatingAgreement | None = None


@dataclass(frozen=True, slots=True)
class CoherenceEvaluation(Study):
    """Given ratings, `continuity` and `length` say how far those two agree with them, as `results` do for models."""

    utterances: int
    results: tuple[TaskScores, ...]
    chance: TaskScores
    continuity: RatingAgreement | None = None
    length: RatingAgreement | None = None
