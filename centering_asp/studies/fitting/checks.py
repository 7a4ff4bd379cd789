"""What stops `fit`, and what makes its figures mean less than they seem to."""

from collections.abc import Collection, Iterator, Sequence

from ...asp.patterns import is_variable, parse
from ...asp.terms import hyphenate
from ...errors import InputError, Notice, suggest
from ...formats.gaps import once_a_corpus
from ...lint.preferences import NOT_WEIGHED
from ...solve.program import Program
from ...solve.reach import kind_of
from ...theory.predicates import FACTOR, WEIGHT
from .examples import Example, Lesson

FEWEST_PRONOUNS = 10


def check_factors(name: str, program: Program) -> None:
    if FACTOR not in program.derives:
        hint = "Use --theory weighted, or derive factor(M, E, Name) as docs/weights.md shows."
        raise InputError(f"{name} has no factors in the form of factor/3, so there are no weights to learn", hint=hint)
    if not {FACTOR, WEIGHT} <= program.reads:
        raise InputError(f"no rule of {name} weighs its factors, so weights would change nothing", hint=NOT_WEIGHED)


def check_enough(examples: Sequence[Example]) -> None:
    if (useful := sum(example.teaches for example in examples)) < FEWEST_PRONOUNS:
        hint = (
            "A pronoun counts if it has an answer, as in [She]{subj ?nora}, and the search finds both that and a "
            f"rival with other factors. Pronouns with an answer: {len(examples):,}."
        )
        raise InputError(f"too few pronouns to learn from: {useful}, where {FEWEST_PRONOUNS} are needed", hint=hint)


def doubts(lessons: Sequence[Lesson], excluded: Collection[str], program: Program) -> Iterator[Notice]:
    yield from once_a_corpus(notice for lesson in lessons for notice in lesson.warnings)
    genres = {lesson.genre for lesson in lessons}
    for genre in sorted(set(excluded) - genres):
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
