"""Where each result of a study comes from."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from ..batch import Batch, Progress
from ..discourse import Discourse
from ..formats.sources import Source
from ..prepare.units import Unit

T = TypeVar("T")


class Origin(NamedTuple):
    """`path` is the file or folder that was given."""

    path: str
    file: str
    document: str


class Corpus(Generic[T]):
    """A batch that yields each result after its origin. `paths` has those whose documents all fail too."""

    def __init__(
        self, sources: Iterable[tuple[str, Source]], work: Callable[[Discourse], T], jobs: int, progress: Progress
    ) -> None:
        self._sources = list(sources)
        self.paths = list(dict.fromkeys(path for path, _ in self._sources))
        self.batch = Batch([source for _, source in self._sources], partial(_named, work), jobs, progress)

    def __iter__(self) -> Iterator[tuple[Origin, T]]:
        for file, document, result in self.batch:
            path, _ = self._sources[self.batch.done + len(self.batch.failures) - 1]
            yield Origin(path, file, document), result


def _named(work: Callable[[Discourse], T], discourse: Discourse) -> tuple[str, str, T]:
    return discourse.place.file, discourse.id, work(discourse)


def sent_id(unit: Unit) -> str:
    """The corpus's name for an utterance's sentence, or else the sentence's label."""
    return unit.line.sent_id or unit.line_label
