"""The documents that weights are learned from, and what they teach."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import TypeAlias, TypeVar

from ...asp.terms import Term
from ...batch import Batch, Progress
from ...discourse import Discourse
from ...errors import InputError, Notice, suggest
from ...formats.gaps import once_a_corpus
from ...formats.names import fold
from ...formats.sources import Source
from ...solve.task import Task

T = TypeVar("T")
# In the order of their terms. A corpus has so many that a set for each would fill the memory.
Factors: TypeAlias = tuple[Term, ...]


@dataclass(frozen=True)
class Example:
    """One choice. The first of two `options` wins a draw. The writer's is `right`, if weights can pick it."""

    options: tuple[Factors, ...]
    right: int | None

    @property
    def teaches(self) -> bool:
        return self.right is not None and len(self.options) > 1


@dataclass(frozen=True)
class Lesson:
    """A document's examples."""

    id: str
    text: str
    examples: tuple[Example, ...]
    warnings: tuple[Notice, ...]


def as_lesson(task: Task, examples: Iterable[Example]) -> Lesson:
    discourse = task.text.discourse
    return Lesson(discourse.id, "\n".join(line.text for line in discourse.lines), tuple(examples), task.warnings)


class Material:
    """It knows documents by their numbers: those that are `kept` for their genre, and the sample `drawn` of them."""

    def __init__(
        self, sources: Iterable[Source], exclude_genres: Iterable[str], sample: int | None, seed: int, jobs: int
    ) -> None:
        if sample is not None and sample < 1:
            raise InputError(f"a sample must have at least 1 document, not {sample}")
        self._sources, self._jobs, self._ticks = list(sources), jobs, count(1)
        self._excluded = set(map(fold, each_word(exclude_genres)))
        self._genres = list(self._all_or_nothing(self._sources, _genre))
        self.kept = [number for number, genre in enumerate(self._genres) if genre not in self._excluded]
        self.drawn = sorted(random.Random(seed).sample(self.kept, min(sample or len(self.kept), len(self.kept))))

    def each(
        self, work: Callable[[Discourse], T], numbers: Sequence[int], progress: Progress, total: int
    ) -> Iterator[tuple[int, T]]:
        """The progress counts on from one call to the next, up to the `total`."""
        for number, found in zip(numbers, self._all_or_nothing([self._sources[n] for n in numbers], work), strict=True):
            if progress:
                progress(next(self._ticks), total)
            yield number, found

    def doubts(self, lessons: Sequence[Lesson]) -> Iterator[Notice]:
        """What makes the figures mean less than they seem to."""
        yield from once_a_corpus(notice for lesson in lessons for notice in lesson.warnings)
        for genre in sorted(self._excluded.difference(self._genres)):
            hint = suggest(genre, set(self._genres), "A document's genre is its @meta genre, or its # meta::genre.")
            yield Notice(f"no document has the genre '{genre}', so none is left out for it", hint=hint)
        taught = [lesson for lesson in lessons if lesson.examples]
        if len(taught) == 1:
            hint = "Give two documents or more. In a .ctr file, each starts with an @document line."
            yield Notice("with one document none can be held out, so the weights are untested", hint=hint)
        last = {lesson.text: number for number, lesson in enumerate(taught)}
        if repeated := [lesson.id for number, lesson in enumerate(taught) if last[lesson.text] != number]:
            message = f"the text of '{repeated[0]}' is given twice, so the held-out accuracy is too high"
            yield Notice(message, hint="Give each document once.")

    def _all_or_nothing(self, sources: Sequence[Source], work: Callable[[Discourse], T]) -> Iterator[T]:
        """Weights from part of a corpus would pass for those of the whole."""
        batch = Batch(sources, work, self._jobs)
        for result in batch:
            if batch.failures:
                break
            yield result
        if batch.failures:
            raise batch.failures[0]


def each_word(words: Iterable[str]) -> list[str]:
    return [words] if isinstance(words, str) else list(words)


def _genre(discourse: Discourse) -> str:
    return fold(dict(discourse.meta).get("genre", ""))
