"""`fit`: from documents with answers to weights, and how well such weights do on other documents."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import count as counter
from typing import TypeVar

from ... import limits
from ...asp.patterns import is_variable, parse
from ...asp.terms import hyphenate
from ...batch import Batch, Progress
from ...discourse import Discourse
from ...errors import InputError, Notice, missing_extra, suggest
from ...formats.gaps import once_a_corpus
from ...formats.names import fold
from ...formats.sources import Inputs, Source, find_sources
from ...lint.preferences import NOT_WEIGHED
from ...solve.program import Program
from ...solve.reach import kind_of
from ...solve.theories import Theory, as_theory, lexicons_of, rule_set
from ...theory.encoders import asks_for_evidence
from ...theory.predicates import FACTOR, WEIGHT
from ..corpus import bootstrap
from .examples import Example, Lesson, lesson
from .findings import Fit
from .weight_files import encoder_file, for_fitting, rule_file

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
    sample: int | None = None,
    seed: int = 0,
    segments: str = "written",
    language: str | None = None,
    jobs: int = 1,
    time_limit: float = limits.SECONDS,
    progress: Progress = None,
) -> Fit:
    """Learns the weights of a theory's factors from ?NAME answers. Needs the extra `learn`.

    The kinds of factor in `without` get no weight. A document that cannot be read stops it.
    If the theory reads an encoder's evidence, the encoder's weights are learned first, from every document.
    With a `sample`, the factors' weights are learned from only so many.
    """
    try:
        from .encoder_weights import learn_encoder, survey
        from .learning import Validation
    except ImportError:
        raise missing_extra("fitting weights", "learn") from None
    theory = as_theory(theory)
    program = rule_set(theory).program
    _check_factors(theory.name, program)
    if sample is not None and sample < 1:
        raise InputError(f"a sample must have at least 1 document, not {sample}")
    sources, ticks = list(find_sources(inputs, segments, language, lexicons_of(theory))), counter(1)
    without, excluded = _each(without), set(map(fold, _each(exclude_genres)))
    genres = list(_all_or_nothing(sources, _genre, jobs))
    kept = [number for number, genre in enumerate(genres) if genre not in excluded]
    drawn = sorted(random.Random(seed).sample(kept, min(sample or len(kept), len(kept))))
    surveyed = kept if asks_for_evidence(rule_set(theory).files) else []

    def each(work: Callable[[Discourse], T], numbers: Sequence[int]) -> Iterator[tuple[int, T]]:
        for number, found in zip(numbers, _all_or_nothing([sources[n] for n in numbers], work, jobs), strict=True):
            if progress:
                progress(next(ticks), len(surveyed) + 2 * len(drawn))
            yield number, found

    learned, evidence = learn_encoder([found for _, found in each(partial(survey, theory), surveyed)], seed)

    def lessons(asked: Theory, gold: bool, numbers: Sequence[int]) -> Iterator[tuple[int, Lesson]]:
        return each(partial(lesson, asked, gold, evidence, time_limit), numbers)

    # First every pronoun is met after the right answers to those before it.
    first = dict(lessons(for_fitting(theory), True, drawn))
    corrected = {number: found.examples for number, found in first.items() if found.examples}
    examples = [example for found in corrected.values() for example in found]
    _check_enough(examples)
    stated = [name for name, _ in rule_set(theory).facts(WEIGHT)]
    validation = Validation([corrected], stated, without, seed)

    # Then after the theory's own, so that the weights allow for earlier errors.
    resolved = {
        number: found.examples
        for held_out, weights in validation.trials()
        for number, found in lessons(for_fitting(theory, weights), False, held_out)
    }
    # An encoder is surest along a chain of pronouns, so errors in chains would teach that its surest is not its best.
    if not evidence:
        validation = Validation([corrected, resolved], stated, without, seed)

    weights, correct = validation.from_all(), validation.correct(resolved)
    origin = f"Learned by `centering fit` from {len(examples):,} pronouns. A weight of 100 multiplies the odds by e."
    files = [rule_file(weights, filter(None, [origin, credit]))]
    for fingerprint, numbers in learned.items():
        origin = f"The encoder's weights, learned by `centering fit` from {len(surveyed):,} documents."
        files.append(encoder_file(fingerprint, numbers, filter(None, [origin, credit])))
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
        rules="\n".join(files),
        warnings=tuple(_doubts(list(first.values()), set(genres), excluded, program)),
    )


def _all_or_nothing(sources: Sequence[Source], work: Callable[[Discourse], T], jobs: int) -> Iterator[T]:
    """Weights from part of a corpus would pass for those of the whole."""
    batch = Batch(sources, work, jobs)
    for result in batch:
        if batch.failures:
            break
        yield result
    if batch.failures:
        raise batch.failures[0]


def _genre(discourse: Discourse) -> str:
    return fold(dict(discourse.meta).get("genre", ""))


def _each(words: Iterable[str]) -> list[str]:
    return [words] if isinstance(words, str) else list(words)


def _check_factors(name: str, program: Program) -> None:
    if FACTOR not in program.derives:
        hint = "Use --theory weighted, or derive factor(M, E, Name) as docs/weights.md shows."
        raise InputError(f"{name} has no factors in the form of factor/3, so there are no weights to learn", hint=hint)
    if not {FACTOR, WEIGHT} <= program.reads:
        raise InputError(f"no rule of {name} weighs its factors, so weights would change nothing", hint=NOT_WEIGHED)


def _check_enough(examples: Sequence[Example]) -> None:
    if (useful := sum(example.teaches for example in examples)) < FEWEST_PRONOUNS:
        hint = (
            "A pronoun counts if it has an answer, as in [She]{subj ?nora}, and the search finds both that and a "
            f"rival with other factors. Pronouns with an answer: {len(examples):,}."
        )
        raise InputError(f"too few pronouns to learn from: {useful}, where {FEWEST_PRONOUNS} are needed", hint=hint)


def _doubts(lessons: Sequence[Lesson], genres: set[str], excluded: set[str], program: Program) -> Iterator[Notice]:
    """What makes the figures mean less than they seem to."""
    yield from once_a_corpus(notice for lesson in lessons for notice in lesson.warnings)
    for genre in sorted(excluded - genres):
        hint = suggest(genre, genres, "A document's genre is its @meta genre, or its # meta::genre.")
        yield Notice(f"no document has the genre '{genre}', so none is left out for it", hint=hint)
    taught = [lesson for lesson in lessons if lesson.examples]
    if len(taught) == 1:
        hint = "Give two documents or more. In a .ctr file, each starts with an @document line."
        yield Notice("with one document none can be held out, so the weights are untested", hint=hint)
    yield from _repeats(taught)
    yield from _unseen_kinds(taught, program)


def _repeats(lessons: Sequence[Lesson]) -> Iterator[Notice]:
    last = {lesson.text: number for number, lesson in enumerate(lessons)}
    if repeated := [lesson.id for number, lesson in enumerate(lessons) if last[lesson.text] != number]:
        message = f"the text of '{repeated[0]}' is given twice, so the held-out accuracy is too high"
        yield Notice(message, hint="Give each document once.")


def _unseen_kinds(lessons: Sequence[Lesson], program: Program) -> Iterator[Notice]:
    """Only the user's own. A small corpus is sure to lack some of the bundled ones."""
    options = (option for lesson in lessons for example in lesson.examples for option in example.options)
    seen = set(map(kind_of, frozenset().union(*options)))
    for rule in (rule for rule in program.rules if rule.own):
        for name in (parse(head.arguments[2]) for head in rule.heads if head.signature == FACTOR):
            if not is_variable(name) and (kind := kind_of(name)) not in seen:
                hint = "`centering why FILE 'factor(M, E, Name)'` shows where the rule stops."
                yield Notice(f"the factor {hyphenate(kind)} holds of no candidate, so it is untested", rule.place, hint)
