"""`fit`: from documents with answers to weights, and how well such weights do on other documents."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count as counter
from pathlib import Path
from typing import TypeVar

from .. import limits
from ..asp.terms import Term, sort_key
from ..batch import Batch, Progress
from ..corpus.intervals import bootstrap
from ..corpus.scoring import score
from ..discourse import Discourse
from ..errors import InputError, Notice, missing_extra, suggest
from ..files import RULES
from ..readers.gaps import once_a_corpus
from ..readers.names import fold
from ..readers.sources import Inputs, Source, find_sources
from ..theory.loading import Theory, as_theory, lexicons_of, rule_set
from ..theory.predicates import FACTOR, WEIGHT
from ..theory.reach import kind_of
from ..theory.settings import normalise
from .examples import Example, lesson
from .findings import Fit
from .weight_files import extended, rule_file

T = TypeVar("T")
WEIGHTED_THEORY = "weighted"
FEWEST_PRONOUNS = 10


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
        from .validation import Validation, kind
    except ImportError:
        raise missing_extra("fitting weights", "learn") from None
    theory = as_theory(theory)
    _check_factors(theory)
    sources, ticks = list(find_sources(inputs, segments, language, lexicons_of(theory))), counter(1)

    def run(work: Callable[[Discourse], T], numbers: Iterable[int]) -> Iterator[T]:
        for result in _all_or_nothing([sources[number] for number in numbers], work, jobs):
            if progress:
                progress(next(ticks), 2 * len(sources))
            yield result

    asking = extended(theory, RULES / "solving" / "fitting.lp")
    lessons = list(run(partial(lesson, asking, set(map(fold, _each(exclude_genres))), time_limit), range(len(sources))))
    documents = {number: found.examples for number, found in enumerate(lessons) if found and found.examples}
    examples = [example for found in documents.values() for example in found]
    _check_enough(examples)

    # A factor that never came up gets 0, or it would keep a weight that was learned beside others.
    seen = {name for example in examples for option in example.options for name in option}
    names = sorted(seen.union(name for name, _ in rule_set(theory).facts(WEIGHT)), key=_by_kind)
    left_out = _known_kinds(_each(without), {kind(name) for name in names})
    validation = Validation(documents, names, left_out, seed)

    correct: list[int] = []
    for held_out, learned in zip(validation.folds, validation.weights, strict=True):
        trial = extended(theory, Path("held-out weights"), rule_file(dict(zip(names, learned, strict=True))))
        scores = run(partial(score, [trial], False, False, time_limit), held_out)
        correct += [sum(not outcome.miss for outcome in scored.outcomes[0]) for scored in scores]

    weights = dict(zip(names, validation.from_all(), strict=True))
    origin = f"Learned by `centering fit` from {len(examples):,} pronouns. A weight of 100 multiplies the odds by e."
    return Fit(
        theory=theory.name,
        documents=len(documents),
        pronouns=len(examples),
        reachable=sum(example.right is not None for example in examples),
        seed=seed,
        folds=len(validation.folds),
        accuracy=sum(correct) / len(examples) if correct else None,
        interval=bootstrap(correct, validation.pronouns).interval,
        corrected_accuracy=sum(validation.correct) / len(examples) if correct else None,
        kinds=tuple(validation.contributions()),
        weights={str(name): weight for name, weight in weights.items()},
        rules=rule_file(weights, filter(None, [origin, credit])),
        warnings=(*once_a_corpus(notice for found in lessons if found for notice in found.warnings), *_doubts(documents)),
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


def _by_kind(name: Term) -> tuple[str, tuple[object, ...]]:
    return kind_of(name), sort_key(name)


def _check_factors(theory: Theory) -> None:
    program = rule_set(theory).program
    if FACTOR not in program.derives:
        hint = f"Use --theory {WEIGHTED_THEORY}, or derive factor(M, E, Name) as docs/weights.md shows."
        raise InputError(f"{theory.name} has no factors, so there are no weights to learn", hint=hint)
    if not any(WEIGHT in rule.reads for rule in program.rules):
        hint = 'Add #include "preferences/weighing.lp". to the file that has the factors.'
        raise InputError(f"no rule of {theory.name} reads weight/2, so weights would change nothing", hint=hint)


def _check_enough(examples: Sequence[Example]) -> None:
    if (useful := sum(example.teaches for example in examples)) < FEWEST_PRONOUNS:
        hint = (
            "A pronoun counts if it has an answer, as in [She]{subj ?nora}, and the search finds both that and a "
            f"rival with other factors. Pronouns with an answer: {len(examples):,}."
        )
        raise InputError(f"too few pronouns to learn from: {useful}, where {FEWEST_PRONOUNS} are needed", hint=hint)


def _known_kinds(asked: Iterable[str], kinds: Collection[str]) -> set[str]:
    spelt = {normalise(kind): kind for kind in kinds}
    for word in asked:
        if normalise(word) not in spelt:
            hint = suggest(normalise(word), kinds, f"The kinds are: {', '.join(sorted(kinds))}.")
            raise InputError(f"there is no kind of factor '{word}'", hint=hint)
    return {spelt[normalise(word)] for word in asked}


def _doubts(documents: Mapping[int, Sequence[Example]]) -> Iterator[Notice]:
    if len(documents) == 1:
        hint = "Give two documents or more. In a .ctr file, each starts with an @document line."
        yield Notice("with one document none can be held out, so the weights are untested", hint=hint)
