"""How often a theory of production has the writer's form, over a corpus."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from .. import limits
from ..asp.terms import hyphenate
from ..batch import Progress
from ..discourse import Discourse
from ..errors import Notice
from ..formats.gaps import once_a_corpus
from ..formats.sources import Inputs, sources_with_paths
from ..production.findings import PRONOUN
from ..production.speaker import Shown, annotated_wordings, form_of, predicted_form, with_production
from ..solve.task import Task, prepare
from ..solve.theories import DEFAULT_THEORY, Theory, distinct_names, lexicons_of, load_theories
from ..theory.predicates import BASELINE, PREDICTED, PRODUCTION
from .corpus import Corpus, bootstrap, whereabouts
from .tallies import Difference, MentionRecord, Study

# How often each pair of a used and a predicted form comes up.
_Pairs = Counter[tuple[str, str]]


@dataclass(frozen=True, slots=True)
class FormRecord(MentionRecord):
    """Its `theory` may be a baseline. It is the `number`th mention of its line."""

    mention: str
    role: str
    entity: str
    used: str
    predicted: str
    correct: bool


@dataclass(frozen=True, slots=True)
class FormAccuracy:
    """`precision`, `recall` and `f1` are those of predicting a pronoun. `pronouns` counts the writer's."""

    theory: str
    baseline: bool
    mentions: int
    pronouns: int
    correct: int
    accuracy: float | None
    interval: tuple[float, float] | None
    no_interval: str | None
    precision: float | None
    recall: float | None
    f1: float | None
    f1_interval: tuple[float, float] | None


@dataclass(frozen=True, slots=True)
class FormEvaluation(Study):
    """The theories come before the baselines. `differences` set each theory against each baseline."""

    results: tuple[FormAccuracy, ...]
    differences: tuple[Difference, ...]
    records: tuple[FormRecord, ...]


def evaluate_forms(
    inputs: Inputs,
    theories: Sequence[Theory | str] = (DEFAULT_THEORY,),
    *,
    per_mention: bool = False,
    segments: str = "written",
    language: str | None = None,
    jobs: int = 1,
    time_limit: float = limits.SECONDS,
    progress: Progress = None,
) -> FormEvaluation:
    """How often each theory predicts whether a later mention is a pronoun. Only annotated referents count.

    With `per_mention`, each mention has a record for each theory and baseline.
    """
    loaded = [with_production(theory) for theory in load_theories(theories)]
    names = _names(loaded)
    work = partial(_score, loaded, names, time_limit)
    corpus = Corpus(sources_with_paths(inputs, segments, language, lexicons_of(*loaded)), work, jobs, progress)
    documents, records, warnings = list[Mapping[str, _Pairs]](), list[FormRecord](), list[Notice]()
    for origin, (found, notices) in corpus:
        warnings += notices
        documents.append(pairs := defaultdict[str, _Pairs](Counter))
        for record in found:
            pairs[record.theory][record.used, record.predicted] += 1
        if per_mention:
            records += (replace(record, path=origin.path) for record in found)
    baselines = sorted({name for document in documents for name in document}.difference(names))
    counts = {name: [document[name] for document in documents] for name in (*names, *baselines)}
    results = tuple(_accuracy(name, name in baselines, pairs) for name, pairs in counts.items())
    if not results[0].mentions and corpus.batch.done:
        hint = "Mention an entity twice, and give each pronoun its answer, as in [She]{subj ?nora}."
        warnings.append(Notice("nothing was scored: no later mention has an annotated referent", hint=hint))
    differences = tuple(_difference(name, baseline, counts) for name in names for baseline in baselines)
    study = corpus.batch.done, tuple(corpus.batch.failures), once_a_corpus(warnings)
    return FormEvaluation(*study, results, differences, tuple(records))


def _names(theories: Sequence[Theory]) -> list[str]:
    """Each has its theory of production, even if all have the same."""
    return [
        name if f" {PRODUCTION}=" in name else f"{name} {PRODUCTION}={theory.settings[PRODUCTION]}"
        for name, theory in zip(distinct_names(theories), theories, strict=True)
    ]


def _score(
    theories: Sequence[Theory], names: Sequence[str], seconds: float, discourse: Discourse
) -> tuple[list[FormRecord], tuple[Notice, ...]]:
    first, *others = (prepare(discourse, theory, {}, seconds) for theory in theories)
    records = list(_records(first, names[0], Shown([PREDICTED, BASELINE])))
    for task, name in zip(others, names[1:], strict=True):
        records += _records(task, name, Shown([PREDICTED]))
    return records, first.warnings


def _records(task: Task, name: str, shown: Shown) -> Iterator[FormRecord]:
    for speaker, term, answer in annotated_wordings(task, shown):
        mention, where = speaker.unit.terms[term], (*whereabouts(task, speaker.unit, term), speaker.numbers[term])
        what = mention.text, mention.tags.role or "adj", task.groups.name(speaker.referents[term]), form_of(mention)
        baselines = sorted((hyphenate(which), str(form)) for _, which, form in answer[BASELINE])
        for theory, predicted in [(name, predicted_form(answer)), *baselines]:
            yield FormRecord(theory, "", *where, *what, predicted, correct=predicted == form_of(mention))


def _accuracy(name: str, baseline: bool, documents: Sequence[_Pairs]) -> FormAccuracy:
    mentions, correct = [pairs.total() for pairs in documents], _correct(documents)
    hits = [pairs[PRONOUN, PRONOUN] for pairs in documents]
    used, predicted = ([_pronouns(pairs, side) for pairs in documents] for side in (0, 1))
    both = [one + other for one, other in zip(used, predicted, strict=True)]
    return FormAccuracy(
        name,
        baseline,
        sum(mentions),
        sum(used),
        sum(correct),
        _ratio(sum(correct), mentions),
        *bootstrap(correct, mentions),
        precision=_ratio(sum(hits), predicted),
        recall=_ratio(sum(hits), used),
        f1=_ratio(2 * sum(hits), both),
        f1_interval=bootstrap([2 * count for count in hits], both).interval,
    )


def _difference(theory: str, baseline: str, counts: Mapping[str, Sequence[_Pairs]]) -> Difference:
    gains = [a - b for a, b in zip(_correct(counts[theory]), _correct(counts[baseline]), strict=True)]
    mentions = [pairs.total() for pairs in counts[theory]]
    return Difference(theory, baseline, _ratio(sum(gains), mentions) or 0, *bootstrap(gains, mentions))


def _correct(documents: Iterable[_Pairs]) -> list[int]:
    return [sum(count for (used, predicted), count in pairs.items() if used == predicted) for pairs in documents]


def _pronouns(pairs: _Pairs, side: int) -> int:
    return sum(count for forms, count in pairs.items() if forms[side] == PRONOUN)


def _ratio(count: int, totals: Sequence[int]) -> float | None:
    return count / sum(totals) if any(totals) else None
