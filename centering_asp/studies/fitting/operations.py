"""`fit`: from documents with answers to weights, and how well such weights do on other documents."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from ... import limits
from ...asp.patterns import is_variable, parse
from ...asp.terms import hyphenate
from ...batch import Progress
from ...errors import InputError, Notice, missing_extra
from ...formats.sources import Inputs, find_sources
from ...lint.preferences import NOT_WEIGHED
from ...solve.program import Program
from ...solve.reach import kind_of
from ...solve.theories import Theory, as_theory, lexicons_of, rule_set
from ...theory.encoders import asks_for_evidence
from ...theory.predicates import FACTOR, WEIGHT
from ..corpus import bootstrap
from .examples import lesson
from .findings import Fit
from .material import Example, Lesson, Material, each_word
from .weight_files import encoder_file, for_fitting, rule_file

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
    sources = find_sources(inputs, segments, language, lexicons_of(theory))
    material = Material(sources, exclude_genres, sample, seed, jobs)
    without, surveyed = each_word(without), material.kept if asks_for_evidence(rule_set(theory).files) else []
    total = len(surveyed) + 2 * len(material.drawn)
    surveys = material.each(partial(survey, theory), surveyed, progress, total)
    learned, evidence = learn_encoder([found for _, found in surveys], seed)

    def lessons(asked: Theory, gold: bool, numbers: Sequence[int]) -> Iterator[tuple[int, Lesson]]:
        return material.each(partial(lesson, asked, gold, evidence, time_limit), numbers, progress, total)

    # First every pronoun is met after the right answers to those before it.
    first = dict(lessons(for_fitting(theory), True, material.drawn))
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
        warnings=(*material.doubts(list(first.values())), *_unseen_kinds(examples, program)),
    )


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


def _unseen_kinds(examples: Sequence[Example], program: Program) -> Iterator[Notice]:
    """Only the user's own. A small corpus is sure to lack some of the bundled ones."""
    options = (option for example in examples for option in example.options)
    seen = set(map(kind_of, frozenset().union(*options)))
    for rule in (rule for rule in program.rules if rule.own):
        for name in (parse(head.arguments[2]) for head in rule.heads if head.signature == FACTOR):
            if not is_variable(name) and (kind := kind_of(name)) not in seen:
                hint = "`centering why FILE 'factor(M, E, Name)'` shows where the rule stops."
                yield Notice(f"the factor {hyphenate(kind)} holds of no candidate, so it is untested", rule.place, hint)
