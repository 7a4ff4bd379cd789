"""Pronoun accuracy over a corpus."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations

from .. import limits
from ..batch import Progress
from ..errors import Notice
from ..formats.gaps import once_a_corpus
from ..formats.sources import Inputs, sources_with_paths
from ..solve.task import History, is_gold
from ..solve.theories import DEFAULT_THEORY, Theory, distinct_names, lexicons_of, load_theories
from .corpus import Corpus, Estimate, Origin, bootstrap
from .scoring import CAUSES, Outcome, score
from .tallies import Accuracy, Difference, DocumentTally, Evaluation, PathTally, PronounRecord, Tally, WrongReferent


def evaluate(
    inputs: Inputs,
    theories: Sequence[Theory | str] = (DEFAULT_THEORY,),
    *,
    history: History = "own",
    errors: bool = False,
    per_pronoun: bool = False,
    segments: str = "written",
    language: str | None = None,
    jobs: int = 1,
    time_limit: float = limits.SECONDS,
    progress: Progress = None,
) -> Evaluation:
    """How often each theory gives an open mention its ?NAME answer.

    With `errors`, each miss is listed. With `per_pronoun`, each scored mention has a record for each theory.
    """
    loaded = load_theories(theories)
    work = partial(score, loaded, is_gold(history), per_pronoun, time_limit)
    sources = sources_with_paths(inputs, segments, language, lexicons_of(*loaded))
    corpus = Corpus(sources, work, jobs, progress)
    ledgers = [_Ledger(name, errors) for name in distinct_names(loaded)]
    warnings, records = list[Notice](), list[PronounRecord]()
    for origin, scored in corpus:
        warnings += scored.warnings
        for ledger, outcomes in zip(ledgers, scored.outcomes, strict=True):
            ledger.add(origin, scored.genre, outcomes)
            records += (replace(o.record, theory=ledger.name, path=origin.path) for o in outcomes if o.record)
    results, batch = tuple(ledger.accuracy(corpus.paths) for ledger in ledgers), corpus.batch
    if not results[0].pronouns and batch.done:
        hint = "Tag an open mention with its answer, as in [She]{subj ?nora}."
        warnings.append(Notice("nothing was scored: no open mention has an answer", hint=hint))
    differences = tuple(_difference(later, first) for first, later in combinations(results, 2) if first.pronouns)
    study = batch.done, tuple(batch.failures), once_a_corpus(warnings)
    return Evaluation(*study, history, results, differences, tuple(records))


class _Ledger:
    """One theory's counts."""

    def __init__(self, name: str, keep_misses: bool) -> None:
        self.name, self._keep_misses = name, keep_misses
        self._documents: list[DocumentTally] = []
        self._by_path = defaultdict[str, list[DocumentTally]](list)
        self._strict = 0
        self._causes = Counter[str]()
        self._words, self._genres = Counter[tuple[str, bool]](), Counter[tuple[str, bool]]()
        self._misses: list[WrongReferent] = []

    def add(self, origin: Origin, genre: str | None, outcomes: Sequence[Outcome]) -> None:
        misses = [outcome.miss for outcome in outcomes if outcome.miss]
        counts = _score(len(outcomes), len(outcomes) - len(misses))
        self._documents.append(DocumentTally(*counts, origin.path, origin.file, origin.document))
        for path in origin.paths:
            self._by_path[path].append(self._documents[-1])
        self._strict += sum(not outcome.miss and not outcome.tied for outcome in outcomes)
        self._causes.update(miss.cause for miss in misses)
        self._words.update((outcome.word, not outcome.miss) for outcome in outcomes)
        self._genres.update((genre, not outcome.miss) for outcome in outcomes if genre)
        if self._keep_misses:
            self._misses += misses

    def accuracy(self, paths: Sequence[str]) -> Accuracy:
        pronouns, correct, accuracy = _total(self._documents)
        estimate = _estimate(self._documents)
        parts = {path: self._by_path[path] for path in paths}
        return Accuracy(
            theory=self.name,
            pronouns=pronouns,
            correct=correct,
            accuracy=accuracy,
            **estimate._asdict(),
            strict_correct=self._strict,
            strict_accuracy=self._strict / pronouns if pronouns else None,
            causes={cause: self._causes[cause] for cause in CAUSES},
            by_pronoun=dict(sorted(_tallies(self._words), key=lambda item: -item[1].pronouns)),
            by_genre=dict(_tallies(self._genres)),
            errors=tuple(self._misses),
            by_path=tuple(
                PathTally(*_total(part), path, len(part), *(_estimate(part) if len(parts) > 1 else estimate))
                for path, part in parts.items()
            ),
            by_document=tuple(self._documents),
        )


def _score(pronouns: int, correct: int) -> tuple[int, int, float | None]:
    return pronouns, correct, correct / pronouns if pronouns else None


def _total(documents: Sequence[Tally]) -> tuple[int, int, float | None]:
    return _score(sum(d.pronouns for d in documents), sum(d.correct for d in documents))


def _estimate(documents: Sequence[Tally]) -> Estimate:
    return bootstrap([d.correct for d in documents], [d.pronouns for d in documents])


def _tallies(counts: Counter[tuple[str, bool]]) -> Iterable[tuple[str, Tally]]:
    for key in sorted({key for key, _ in counts}):
        yield key, Tally(*_score(counts[key, True] + counts[key, False], counts[key, True]))


def _difference(theory: Accuracy, baseline: Accuracy) -> Difference:
    gains = [a.correct - b.correct for a, b in zip(theory.by_document, baseline.by_document, strict=True)]
    estimate = bootstrap(gains, [document.pronouns for document in theory.by_document])
    return Difference(theory.theory, baseline.theory, sum(gains) / theory.pronouns, *estimate)
