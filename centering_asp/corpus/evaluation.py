"""Pronoun accuracy over a corpus."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import combinations

from .. import limits
from ..batch import Batch, Progress
from ..errors import Notice
from ..prepare.task import History, is_gold
from ..readers.gaps import once_a_corpus
from ..readers.sources import Inputs, find_sources
from ..theory.loading import DEFAULT_THEORY, Theory, distinct_names, lexicons_of, load_theories
from .scoring import CAUSES, Outcome, score
from .tallies import Accuracy, Difference, Evaluation, Miss, Tally

_RESAMPLES = 2000
_SEED = 1999
_TAIL = 0.025


def evaluate(
    inputs: Inputs,
    theories: Sequence[Theory | str] = (DEFAULT_THEORY,),
    *,
    history: History = "own",
    errors: bool = False,
    segments: str = "document",
    language: str | None = None,
    jobs: int = 1,
    time_limit: float = limits.SECONDS,
    progress: Progress = None,
) -> Evaluation:
    """How often each theory gives an open mention its ?NAME answer. With `errors`, each miss is listed."""
    loaded = load_theories(theories)
    sources = list(find_sources(inputs, segments, language, lexicons_of(*loaded)))
    batch = Batch(sources, partial(score, loaded, is_gold(history), time_limit), jobs, progress)
    ledgers = [_Ledger(name, errors) for name in distinct_names(loaded)]
    warnings: list[Notice] = []
    for scored in batch:
        warnings += scored.warnings
        for ledger, outcomes in zip(ledgers, scored.outcomes, strict=True):
            ledger.add(scored.genre, outcomes)
    if not ledgers[0].pronouns and batch.done:
        hint = "Tag an open mention with its answer, as in [She]{subj ?nora}."
        warnings.append(Notice("nothing was scored: no open mention has an answer", hint=hint))
    differences = tuple(_difference(later, first) for first, later in combinations(ledgers, 2) if first.pronouns)
    results = tuple(ledger.accuracy() for ledger in ledgers)
    return Evaluation(batch.done, tuple(batch.failures), once_a_corpus(warnings), history, results, differences)


class _Ledger:
    """One theory's counts. `pronouns` and `correct` have an entry for each document that has pronouns."""

    def __init__(self, name: str, keep_misses: bool) -> None:
        self.name, self._keep_misses = name, keep_misses
        self.pronouns: list[int] = []
        self.correct: list[int] = []
        self._strict = 0
        self._causes = Counter[str]()
        self._words, self._genres = Counter[tuple[str, bool]](), Counter[tuple[str, bool]]()
        self._misses: list[Miss] = []

    def add(self, genre: str | None, outcomes: Sequence[Outcome]) -> None:
        if not outcomes:
            return
        misses = [outcome.miss for outcome in outcomes if outcome.miss]
        self.pronouns.append(len(outcomes))
        self.correct.append(len(outcomes) - len(misses))
        self._strict += sum(not outcome.miss and not outcome.tied for outcome in outcomes)
        self._causes.update(miss.cause for miss in misses)
        self._words.update((outcome.word, not outcome.miss) for outcome in outcomes)
        self._genres.update((genre, not outcome.miss) for outcome in outcomes if genre)
        self._misses += misses * self._keep_misses

    def accuracy(self) -> Accuracy:
        pronouns, correct = sum(self.pronouns), sum(self.correct)
        return Accuracy(
            theory=self.name,
            pronouns=pronouns,
            correct=correct,
            accuracy=correct / pronouns if pronouns else None,
            interval=bootstrap(self.correct, self.pronouns),
            strict_correct=self._strict,
            strict_accuracy=self._strict / pronouns if pronouns else None,
            causes={cause: self._causes[cause] for cause in CAUSES},
            by_pronoun=dict(sorted(_tallies(self._words), key=lambda item: -item[1].pronouns)),
            by_genre=dict(_tallies(self._genres)),
            errors=tuple(self._misses),
        )


def _tallies(counts: Counter[tuple[str, bool]]) -> Iterable[tuple[str, Tally]]:
    for key in sorted({key for key, _ in counts}):
        right, wrong = counts[key, True], counts[key, False]
        yield key, Tally(right + wrong, right, right / (right + wrong))


def _difference(theory: _Ledger, baseline: _Ledger) -> Difference:
    gains = [ours - theirs for ours, theirs in zip(theory.correct, baseline.correct, strict=True)]
    return Difference(theory.name, baseline.name, sum(gains) / sum(theory.pronouns), bootstrap(gains, theory.pronouns))


def bootstrap(counts: Sequence[int], totals: Sequence[int]) -> tuple[float, float] | None:
    """The 95% percentile interval of sum(counts) / sum(totals), resampling documents. One gives none."""
    if len(totals) < 2:
        return None
    chance, documents = random.Random(_SEED), list(zip(counts, totals, strict=True))
    samples = (zip(*chance.choices(documents, k=len(documents)), strict=True) for _ in range(_RESAMPLES))
    ratios = sorted(sum(count) / sum(total) for count, total in samples)
    tail = int(_TAIL * _RESAMPLES)
    return ratios[tail], ratios[-1 - tail]
