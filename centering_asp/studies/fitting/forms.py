"""Learns the weights of the factors for a pronoun. The rules compute the factors; this module only counts."""

from collections.abc import Iterable
from functools import partial

from ... import limits
from ...asp.terms import sort_key
from ...batch import Progress
from ...discourse import Discourse
from ...errors import InputError, missing_extra
from ...formats.sources import Inputs, find_sources
from ...production.findings import PRONOUN
from ...production.speaker import Shown, annotated_wordings, form_of, with_production
from ...solve.task import prepare
from ...solve.theories import DEFAULT_THEORY, Theory, lexicons_of, rule_set
from ...theory.predicates import FORM_FACTOR, FORM_WEIGHT, PRODUCTION
from ..corpus import bootstrap
from .findings import FormFit
from .material import Example, Lesson, Material, as_lesson, each_word
from .weight_files import rule_file

LEARNED = "learned"
FEWEST_OF_A_FORM = 5
_SHOWN = Shown([FORM_FACTOR])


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
        from .learning import Validation
    except ImportError:
        raise missing_extra("fitting weights", "learn") from None
    theory = with_production(theory, LEARNED)
    if not {FORM_FACTOR, FORM_WEIGHT} <= rule_set(theory).program.reads:
        message = f"{PRODUCTION}={theory.settings[PRODUCTION]} weighs no factors, so there are no weights to learn"
        raise InputError(message, hint=f"Use --set {PRODUCTION}={LEARNED}.")
    sources = find_sources(inputs, segments, language, lexicons_of(theory))
    material = Material(sources, exclude_genres, sample, seed, jobs)
    lessons = dict(material.each(partial(_lesson, theory, time_limit), material.drawn, progress, len(material.drawn)))
    documents = {number: lesson.examples for number, lesson in lessons.items() if lesson.examples}
    mentions = sum(map(len, documents.values()))
    pronouns = sum(example.right == 1 for examples in documents.values() for example in examples)
    if min(pronouns, mentions - pronouns) < FEWEST_OF_A_FORM:
        hint = f"It takes {FEWEST_OF_A_FORM} pronouns with an answer, and as many later mentions that are full phrases."
        raise InputError(f"too little to learn from: {pronouns} of {mentions} later mentions are pronouns", hint=hint)
    stated = [name for name, _ in rule_set(theory).facts(FORM_WEIGHT)]
    validation = Validation([documents], stated, each_word(without), seed)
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
        rules=rule_file(weights, filter(None, [origin, credit]), FORM_WEIGHT),
        warnings=tuple(material.doubts(list(lessons.values()))),
    )


def _lesson(theory: Theory, seconds: float, discourse: Discourse) -> Lesson:
    """Each mention is a choice between a full phrase, which has no factors and wins a draw, and a pronoun."""
    task, examples = prepare(discourse, theory, {}, seconds), []
    for speaker, term, answer in annotated_wordings(task, _SHOWN):
        factors = tuple(sorted((name for of, name in answer[FORM_FACTOR] if of == term), key=sort_key))
        examples.append(Example(((), factors), int(form_of(speaker.unit.terms[term]) == PRONOUN)))
    return as_lesson(task, examples)
