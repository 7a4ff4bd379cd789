"""Learns the weights of the factors for a pronoun. The rules compute the factors; this module only counts."""

import random
import textwrap
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from .. import limits
from ..asp.terms import Term, sort_key
from ..batch import Batch, Progress
from ..discourse import Discourse
from ..errors import InputError, Notice, missing_extra, suggest
from ..files import write_whole
from ..formats.gaps import once_a_corpus
from ..formats.names import fold
from ..formats.sources import Inputs, find_sources
from ..production.findings import PRONOUN
from ..production.speaker import Shown, form_of, intended_reading, speakers, with_production
from ..results import Displayable
from ..solve.reach import kind_of
from ..solve.task import prepare
from ..solve.theories import DEFAULT_THEORY, Theory, lexicons_of, rule_set
from ..theory.predicates import FORM_FACTOR, FORM_WEIGHT, OVERRIDABLE, PRODUCTION
from .corpus import bootstrap
from .fitting.examples import Example
from .fitting.findings import Contribution

LEARNED = "learned"
FEWEST_OF_A_FORM = 5
_SHOWN = Shown([FORM_FACTOR])
_WIDTH = 120


@dataclass(frozen=True, slots=True)
class FormFit(Displayable):
    """`rules` is the rule file that states the `weights`, which are learned from every document.

    The `accuracy` is that of weights learned without the mention's own document, so one document gives none.
    """

    theory: str
    documents: int
    mentions: int
    pronouns: int
    seed: int
    folds: int
    accuracy: float | None
    interval: tuple[float, float] | None
    kinds: tuple[Contribution, ...]
    weights: Mapping[str, int]
    rules: str
    warnings: tuple[Notice, ...]

    def save(self, path: str | Path) -> None:
        """Writes the rule file, whole or not at all."""
        write_whole(Path(path), self.rules)


class _Lesson(NamedTuple):
    """A document's examples. One of an excluded genre has none."""

    genre: str
    examples: tuple[Example, ...]
    warnings: tuple[Notice, ...]


def fit_forms(
    inputs: Inputs,
    theory: Theory | str = DEFAULT_THEORY,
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
) -> FormFit:
    """Learns the weights of `production=learned` from the forms that writers used. Needs the extra `learn`.

    The kinds of factor in `without` get no weight. `sample` takes so many documents. One that cannot be read stops it.
    """
    try:
        from .fitting.learning import Validation
    except ImportError:
        raise missing_extra("fitting weights", "learn") from None
    theory = with_production(theory, LEARNED)
    if not {FORM_FACTOR, FORM_WEIGHT} <= rule_set(theory).program.reads:
        message = f"{PRODUCTION}={theory.settings[PRODUCTION]} weighs no factors, so there are no weights to learn"
        raise InputError(message, hint=f"Use --set {PRODUCTION}={LEARNED}.")
    excluded, lessons = set(map(fold, _each(exclude_genres))), list[_Lesson]()
    sources = list(find_sources(inputs, segments, language, lexicons_of(theory)))
    if sample is not None and sample < len(sources):
        sources = [sources[n] for n in sorted(random.Random(seed).sample(range(len(sources)), max(sample, 0)))]
    batch = Batch(sources, partial(_lesson, theory, excluded, time_limit), jobs, progress)
    for lesson in batch:
        if batch.failures:
            break
        lessons.append(lesson)
    if batch.failures:
        raise batch.failures[0]

    documents = {number: lesson.examples for number, lesson in enumerate(lessons) if lesson.examples}
    mentions = sum(map(len, documents.values()))
    pronouns = sum(example.right == 1 for examples in documents.values() for example in examples)
    if min(pronouns, mentions - pronouns) < FEWEST_OF_A_FORM:
        hint = f"It takes {FEWEST_OF_A_FORM} pronouns with an answer, and as many later mentions that are full phrases."
        raise InputError(f"too little to learn from: {pronouns} of {mentions} later mentions are pronouns", hint=hint)
    stated = [name for name, _ in rule_set(theory).facts(FORM_WEIGHT)]
    validation = Validation([documents], stated, _each(without), seed)
    weights, correct = validation.from_all(), validation.correct(documents)
    origin = (
        f"Learned by `centering fit --task forms` from {mentions:,} mentions. "
        "A weight of 100 multiplies the odds of a pronoun by e."
    )
    return FormFit(
        theory=theory.name,
        documents=len(documents),
        mentions=mentions,
        pronouns=pronouns,
        seed=seed,
        folds=len(validation.folds),
        accuracy=sum(correct) / mentions if correct else None,
        interval=bootstrap(correct, validation.pronouns).interval,
        kinds=tuple(validation.contributions(documents)),
        weights={str(name): weight for name, weight in weights.items()},
        rules=_rule_file(weights, filter(None, [origin, credit])),
        warnings=(*once_a_corpus(n for lesson in lessons for n in lesson.warnings), *_absent(excluded, lessons)),
    )


def _lesson(theory: Theory, excluded: Collection[str], seconds: float, discourse: Discourse) -> _Lesson:
    """Each mention is a choice between a full phrase, which has no factors and wins a draw, and a pronoun."""
    genre = fold(dict(discourse.meta).get("genre", ""))
    if genre in excluded:
        return _Lesson(genre, (), ())
    task, examples = prepare(discourse, theory, {}, seconds), []
    for speaker in speakers(task, intended_reading(task), _SHOWN):
        for term in filter(speaker.is_annotated, speaker.later):
            _, answer = speaker.wording(term, _SHOWN)
            factors = tuple(sorted((name for of, name in answer[FORM_FACTOR] if of == term), key=sort_key))
            examples.append(Example(((), factors), int(form_of(speaker.unit.terms[term]) == PRONOUN)))
    return _Lesson(genre, tuple(examples), task.warnings)


def _each(words: Iterable[str]) -> list[str]:
    return [words] if isinstance(words, str) else list(words)


def _absent(excluded: Collection[str], lessons: Iterable[_Lesson]) -> list[Notice]:
    genres = {lesson.genre for lesson in lessons}
    hint = "A document's genre is its @meta genre, or its # meta::genre."
    return [
        Notice(f"no document has the genre '{genre}', so none is left out for it", hint=suggest(genre, genres, hint))
        for genre in sorted(set(excluded) - genres)
    ]


def _rule_file(weights: Mapping[Term, int], remarks: Iterable[str]) -> str:
    """A paragraph for each kind of factor. A remark stays a comment, whatever it holds."""
    comments = [f"% {line}" for text in remarks for line in textwrap.wrap(" ".join(text.split()), _WIDTH - 2)]
    head = [*comments, "", "% Each takes the place of any earlier weight for its factor."]
    kinds = [[f"{FORM_WEIGHT.name}({n}, {weights[n]})." for n in names] for _, names in groupby(weights, kind_of)]
    return "\n\n".join(map("\n".join, [[*head, f"{OVERRIDABLE(FORM_WEIGHT.name)}."], *kinds])) + "\n"
