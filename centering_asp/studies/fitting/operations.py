"""`fit`: from documents with answers to weights, and how well such weights do on other documents."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import count as counter
from typing import TypeVar

from ... import limits
from ...batch import Batch, Progress
from ...discourse import Discourse
from ...errors import missing_extra
from ...formats.names import fold
from ...formats.sources import Inputs, Source, find_sources
from ...theory.loading import Theory, as_theory, lexicons_of, rule_set
from ...theory.predicates import WEIGHT
from ..intervals import bootstrap
from .checks import check_enough, check_factors, doubts
from .examples import Lesson, lesson
from .findings import Fit
from .weight_files import for_fitting, rule_file

T = TypeVar("T")
WEIGHTED_THEORY = "weighted"


def fit(
    inputs: Inputs,
    theory: Theory | str = WEIGHTED_THEORY,
    *,
    without: Iterable[str] = (),
    exclude_genres: Iterable[str] = (),
    credit: str | None = None,
    seed: int = 0,
    segments: str = "document",
    language: str | None = None,
    jobs: int = 1,
    time_limit: float = limits.SECONDS,
    progress: Progress = None,
) -> Fit:
    """Learns the weights of a theory's factors from ?NAME answers. Needs the extra `learn`.

    The kinds of factor in `without` get no weight. A document that cannot be read stops it.
    """
    try:
        from .validation import Validation
    except ImportError:
        raise missing_extra("fitting weights", "learn") from None
    theory = as_theory(theory)
    program = rule_set(theory).program
    check_factors(theory.name, program)
    sources, ticks = list(find_sources(inputs, segments, language, lexicons_of(theory))), counter(1)
    without, excluded = _each(without), set(map(fold, _each(exclude_genres)))

    def lessons(asked: Theory, gold: bool, numbers: Sequence[int]) -> Iterator[tuple[int, Lesson]]:
        work = partial(lesson, asked, gold, excluded, time_limit)
        for number, found in zip(numbers, _all_or_nothing([sources[n] for n in numbers], work, jobs), strict=True):
            if progress:
                progress(next(ticks), 2 * len(sources))
            yield number, found

    # First every pronoun is met after the right answers to those before it.
    first = dict(lessons(for_fitting(theory), True, range(len(sources))))
    corrected = {number: found.examples for number, found in first.items() if found.examples}
    examples = [example for found in corrected.values() for example in found]
    check_enough(examples)
    stated = [name for name, _ in rule_set(theory).facts(WEIGHT)]
    validation = Validation([corrected], stated, without, seed)

    # Then after the theory's own, so that the weights allow for earlier errors.
    resolved = {
        number: found.examples
        for held_out, weights in validation.trials()
        for number, found in lessons(for_fitting(theory, weights), False, held_out)
    }
    validation = Validation([corrected, resolved], stated, without, seed)

    weights, correct = validation.from_all(), validation.correct(resolved)
    origin = f"Learned by `centering fit` from {len(examples):,} pronouns. A weight of 100 multiplies the odds by e."
    return Fit(
        theory=theory.name,
        documents=len(corrected),
        pronouns=len(examples),
        reachable=sum(example.right is not None for example in examples),
        seed=seed,
        folds=len(validation.folds),
        accuracy=sum(correct) / len(examples) if correct else None,
        interval=bootstrap(correct, validation.pronouns).interval,
        corrected_accuracy=sum(validation.correct(corrected)) / len(examples) if correct else None,
        kinds=tuple(validation.contributions(resolved)),
        weights={str(name): weight for name, weight in weights.items()},
        rules=rule_file(weights, filter(None, [origin, credit])),
        warnings=tuple(doubts(list(first.values()), excluded, program)),
    )


def _all_or_nothing(sources: Sequence[Source], work: Callable[[Discourse], T], jobs: int) -> Iterator[T]:
    """Weights from part of a corpus would pass for those of the whole."""
    batch = Batch(sources, work, jobs)
    for result in batch:
        if batch.failures:
            break
        yield result
    for failure in batch.failures:
        raise failure


def _each(words: Iterable[str]) -> list[str]:
    return [words] if isinstance(words, str) else list(words)
