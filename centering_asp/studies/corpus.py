"""What the studies of a corpus share: where each result comes from, and confidence intervals over documents."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from ..asp.terms import Function
from ..batch import Batch, Progress
from ..discourse import Discourse
from ..formats.sources import Source
from ..prepare.units import Unit
from ..solve.task import Task

T = TypeVar("T")
# From fewer, the percentile bootstrap is far too narrow.
FEWEST_DOCUMENTS = 10
TOO_FEW = f"fewer than {FEWEST_DOCUMENTS} documents have scored pronouns"
NO_SPREAD = "the documents do not vary enough to show the uncertainty"

_RESAMPLES = 2000
_SEED = 1999
_TAIL = 0.025


class Origin(NamedTuple):
    """`paths` are the given files and folders that lead to the document."""

    paths: tuple[str, ...]
    file: str
    document: str

    @property
    def path(self) -> str:
        return self.paths[0]


class Corpus(Generic[T]):
    """A batch that yields each result after its origin. `paths` has those whose documents all fail too."""

    def __init__(
        self,
        sources: Iterable[tuple[tuple[str, ...], Source]],
        work: Callable[[Discourse], T],
        jobs: int,
        progress: Progress,
    ) -> None:
        self._sources = list(sources)
        self.paths = list(dict.fromkeys(path for paths, _ in self._sources for path in paths))
        self.batch = Batch([source for _, source in self._sources], partial(_named, work), jobs, progress)

    def __iter__(self) -> Iterator[tuple[Origin, T]]:
        for file, document, result in self.batch:
            paths, _ = self._sources[self.batch.done + len(self.batch.failures) - 1]
            yield Origin(paths, file, document), result


def _named(work: Callable[[Discourse], T], discourse: Discourse) -> tuple[str, str, T]:
    return discourse.place.file, discourse.id, work(discourse)


def sent_id(unit: Unit) -> str:
    """The corpus's name for an utterance's sentence, or else the sentence's label."""
    return unit.line.sent_id or unit.line_label


def whereabouts(task: Task, unit: Unit, term: Function) -> tuple[str, str, str | None, str, str | None, str]:
    """The fields of a MentionRecord from `file` to `label`."""
    discourse, sentence = task.text.discourse, task.sentences[unit.line_label]
    # A clause numbers its spans anew, so the mention is looked up in its sentence.
    mention = sentence.mentions[unit.numbers_in_line[list(unit.terms).index(term)] - 1]
    token = sentence.line.heads[mention.index] if sentence.line.heads else None
    return discourse.place.file, discourse.id, dict(discourse.meta).get("genre"), sent_id(unit), token, unit.line.label


class Estimate(NamedTuple):
    """An interval, or why there is none."""

    interval: tuple[float, float] | None
    no_interval: str | None


def bootstrap(counts: Sequence[int], totals: Sequence[int]) -> Estimate:
    """The 95% percentile interval of sum(counts) / sum(totals), resampling the documents whose total is not 0."""
    documents = [(count, total) for count, total in zip(counts, totals, strict=True) if total]
    if len(documents) < FEWEST_DOCUMENTS:
        return Estimate(None, TOO_FEW)
    chance = random.Random(_SEED)
    samples = (zip(*chance.choices(documents, k=len(documents)), strict=True) for _ in range(_RESAMPLES))
    ratios = sorted(sum(count) / sum(total) for count, total in samples)
    tail = int(_TAIL * _RESAMPLES)
    low, high = ratios[tail], ratios[-1 - tail]
    return Estimate((low, high), None) if low < high else Estimate(None, NO_SPREAD)
