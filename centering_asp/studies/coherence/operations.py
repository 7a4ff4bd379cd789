"""The functions behind `centering coherence`."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from ... import limits
from ...batch import Batch, Progress
from ...discourse import Discourse
from ...errors import InputError, Notice, missing_extra
from ...formats.gaps import once_a_corpus
from ...formats.names import fold
from ...formats.segments import undivided
from ...formats.sources import Inputs, Source
from ...solve.task import Coreference
from ...solve.theories import DEFAULT_THEORY, Theory, lexicons_of, load_theories
from ..tallies import Study
from .continuity import Continuity, run_together
from .findings import CoherenceEvaluation, CoherenceScores, Ordering, TextScore
from .judging import TASKS, Evaluated, run_tasks, score_text, summarise
from .learned import KINDS, CoherenceModel
from .metrics import Metric
from .objective import Scorer
from .ordering import best_order, blind_order, kendall_tau
from .passage import Passage, check_length, make_passage, orderable
from .prose import drafted, find_texts
from .ratings import read_ratings
from .scorers import DEFAULT_MODEL, Model, load_scorer

T = TypeVar("T")
SHUFFLES = 200


@dataclass(frozen=True)
class _Reader:
    theory: Theory
    coreference: str
    seconds: float

    def __call__(self, discourse: Discourse, scorers: Sequence[Scorer] = ()) -> Passage:
        """As one segment. A break would hide a bad join, and let the next Cb count as unchanged."""
        passage = self.as_divided(undivided(discourse), scorers)
        return replace(passage, warnings=(*passage.warnings, *run_together(discourse)))

    def as_divided(self, discourse: Discourse, scorers: Sequence[Scorer]) -> Passage:
        # A line is at least one utterance, so a long text is refused before it is solved.
        check_length(discourse, len(discourse.lines), any(isinstance(scorer, Metric) for scorer in scorers))
        return make_passage(discourse, self.theory, self.coreference, self.seconds)

    def sources(self, inputs: Inputs, language: str | None) -> list[Source]:
        return find_texts(inputs, language=language, lexicons=lexicons_of(self.theory))


def _reader(theory: Theory | str, coreference: str, seconds: float) -> _Reader:
    return _Reader(load_theories([theory])[0], coreference, seconds)


def _batch(sources: Sequence[Source], work: Callable[[Discourse], T], jobs: int, progress: Progress) -> Batch[T]:
    return Batch(drafted(sources, progress), work, jobs, progress)


def score_coherence(
    inputs: Inputs,
    model: Model = DEFAULT_MODEL,
    theory: Theory | str = DEFAULT_THEORY,
    *,
    shuffles: int = SHUFFLES,
    seed: int = 0,
    coreference: Coreference = "auto",
    language: str | None = None,
    jobs: int = 1,
    time_limit: float = limits.SECONDS,
    progress: Progress = None,
) -> CoherenceScores:
    """Measures each text's continuity; and by the model, its place among its own shuffles and its weakest joins."""
    if not 1 <= shuffles <= limits.SHUFFLES:
        raise InputError(f"the number of shuffles must be from 1 to {limits.SHUFFLES:,}")
    scorer, read = load_scorer(model, theory, time_limit), _reader(theory, coreference, time_limit)
    continuity = Continuity(read.theory, time_limit)
    work = partial(_score, read, scorer, continuity, shuffles, seed)
    batch = _batch(read.sources(inputs, language), work, jobs, progress)
    found = list(batch)
    warnings = continuity.warnings + once_a_corpus(notice for _, notices in found for notice in notices)
    return CoherenceScores(batch.done, tuple(batch.failures), warnings, scorer.name, tuple(text for text, _ in found))


def _score(
    read: _Reader, scorer: Scorer, continuity: Continuity, count: int, seed: int, discourse: Discourse
) -> tuple[TextScore, tuple[Notice, ...]]:
    passage = orderable(read(discourse, [scorer]))
    return score_text(passage, scorer, continuity, count, seed), passage.warnings


def order(
    discourse: Discourse,
    model: Model = DEFAULT_MODEL,
    theory: Theory | str = DEFAULT_THEORY,
    *,
    seed: int = 0,
    coreference: Coreference = "auto",
    time_limit: float = limits.ORDER_SECONDS,
) -> Ordering:
    """The most coherent order of the utterances. The search never sees the order that they came in."""
    if not 0 < time_limit < math.inf:
        raise InputError(f"the time limit must be a positive number of seconds, not {time_limit}")
    preparing = max(time_limit, limits.SECONDS)
    scorer, read = load_scorer(model, theory, preparing), _reader(theory, coreference, preparing)
    passage = orderable(read.as_divided(discourse, [scorer]))
    blind = blind_order(passage, seed)
    objective = scorer.objective(passage.reordered(blind))
    found, proven = best_order(objective, time_limit)
    numbers = [blind[number] for number in found]
    return Ordering(
        passage.id,
        passage.title,
        read.theory.name,
        warnings=passage.warnings,
        proven=proven,
        model=scorer.name,
        order=tuple(passage.rows[number].label for number in numbers),
        texts=tuple(passage.rows[number].text for number in numbers),
        score=objective.total(found) / objective.unit,
        given_score=objective.total(sorted(range(len(blind)), key=blind.__getitem__)) / objective.unit,
        tau=kendall_tau(range(len(numbers)), numbers) or 0.0,
    )


def evaluate_coherence(
    inputs: Inputs,
    models: Sequence[Model] = (DEFAULT_MODEL,),
    theory: Theory | str = DEFAULT_THEORY,
    *,
    tasks: Sequence[str] = TASKS,
    ratings: str | Path | None = None,
    seed: int = 0,
    coreference: Coreference = "auto",
    language: str | None = None,
    jobs: int = 1,
    time_limit: float = limits.SECONDS,
    progress: Progress = None,
) -> CoherenceEvaluation:
    """Runs the ordering tasks on each text. With `ratings`, a CSV file, it also compares scores with people's."""
    if unknown := [task for task in tasks if task not in TASKS]:
        raise InputError(f"there is no task '{unknown[0]}'", hint=f"The tasks are: {', '.join(TASKS)}.")
    read = _reader(theory, coreference, time_limit)
    scorers, sources = [load_scorer(model, theory, time_limit) for model in models], read.sources(inputs, language)
    rated = {} if ratings is None else read_ratings(ratings, [source.id for source in sources])
    continuity = Continuity(read.theory, time_limit) if rated else None
    batch = _batch(sources, partial(_evaluate, read, scorers, continuity, tasks, set(rated), seed), jobs, progress)
    texts = list(batch)
    warnings = once_a_corpus(notice for text in texts for notice in text.warnings)
    study = Study(batch.done, tuple(batch.failures), (continuity.warnings if continuity else ()) + warnings)
    return summarise(study, texts, [scorer.name for scorer in scorers], tasks, rated)


def _evaluate(
    read: _Reader,
    scorers: Sequence[Scorer],
    continuity: Continuity | None,
    tasks: Sequence[str],
    rated: set[str],
    seed: int,
    discourse: Discourse,
) -> Evaluated:
    passage = orderable(read(discourse, scorers))
    outcomes = [run_tasks(passage, scorer, tasks, passage.id in rated, SHUFFLES, seed) for scorer in scorers]
    steadiness = continuity(passage) if continuity else None
    return Evaluated(passage.id, len(passage.rows), outcomes, steadiness, passage.warnings)


def train_coherence(
    inputs: Inputs,
    theory: Theory | str = DEFAULT_THEORY,
    *,
    kind: str = DEFAULT_MODEL,
    exclude_genres: Sequence[str] = (),
    credit: str | None = None,
    coreference: Coreference = "auto",
    language: str | None = None,
    jobs: int = 1,
    time_limit: float = limits.SECONDS,
    progress: Progress = None,
) -> CoherenceModel:
    """Learns a model from texts in their proper order. One that cannot be read stops it. Needs the extra `learn`."""
    if kind not in KINDS:
        raise InputError(f"there is no kind of model '{kind}'", hint=f"The kinds are: {', '.join(KINDS)}.")
    try:
        from .training import fit
    except ImportError:
        raise missing_extra("training a model", "learn") from None
    read = _reader(theory, coreference, time_limit)
    excluded = set(map(fold, exclude_genres))
    work = partial(_for_training, read, excluded)
    batch = _batch(read.sources(inputs, language), work, jobs, progress)
    found = list(batch)
    if batch.failures:
        raise batch.failures[0]
    usable = [(genre, passage) for genre, passage in found if passage]
    if not any(len(rows) > 1 for _, passage in usable for rows in passage.columns.values()):
        raise InputError(
            "there is nothing to learn from", hint="Give texts in which some entity occurs in two utterances."
        )
    about = {
        "documents": len(usable),
        "utterances": sum(len(passage.rows) for _, passage in usable),
        "genres": dict(sorted(Counter(genre for genre, _ in usable if genre).items())),
        "left_out": dict(sorted(Counter(genre for genre, _ in found if genre in excluded).items())),
        "credit": credit,
    }
    return CoherenceModel(f"trained {kind}", kind, fit([passage for _, passage in usable], kind), about)


def _for_training(read: _Reader, excluded: set[str], discourse: Discourse) -> tuple[str, Passage | None]:
    """Texts whose order cannot matter are passed over."""
    genre = fold(dict(discourse.meta).get("genre", ""))
    passage = None if genre in excluded else read(discourse)
    return genre, orderable(passage) if passage and len(passage.rows) > 1 and passage.columns else None
