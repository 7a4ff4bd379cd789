"""Does one piece of work for every document, in order, on any number of processes."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeAlias, TypeVar

from .discourse import Discourse
from .errors import CenteringError, InputError
from .formats.sources import Source

T = TypeVar("T")
# Called with the number of documents done and their total.
Progress: TypeAlias = Callable[[int, int], None] | None


@dataclass(frozen=True)
class _Failure:
    """What is wrong with one document."""

    error: CenteringError


class Batch(Generic[T]):
    """Yields the results. A bad document is put in `failures` and the rest go on, unless it is the only one.

    With a number of `jobs`, even 1, the work may go to other processes, and so must be something that pickles.
    """

    def __init__(
        self,
        sources: Sequence[Source],
        work: Callable[[Discourse], T],
        jobs: int | None = None,
        progress: Progress = None,
    ) -> None:
        if jobs is not None:
            require_jobs(jobs)
        self._sources, self._attempt, self._jobs, self._progress = sources, partial(_attempt, work), jobs, progress
        self.done = 0
        self.failures: list[CenteringError] = []

    def __len__(self) -> int:
        return len(self._sources)

    def __iter__(self) -> Iterator[T]:
        with closing(self._outcomes()) as outcomes:
            for number, outcome in enumerate(outcomes, 1):
                if self._progress:
                    self._progress(number, len(self._sources))
                if not isinstance(outcome, _Failure):
                    self.done += 1
                    yield outcome
                elif len(self._sources) == 1:
                    raise outcome.error
                else:
                    self.failures.append(outcome.error)

    def _outcomes(self) -> Generator[T | _Failure, None, None]:
        if self._jobs is None or len(self._sources) == 1:
            yield from map(self._attempt, self._sources)
            return
        from . import runner  # not before, so that one short file is done sooner

        sources = iter(self._sources)
        if self._jobs == 1:
            # Most work ends before it needs a worker, and so does not pay for one.
            growth = runner.Growth()
            for source in sources:
                yield self._attempt(source)
                if growth.is_too_much():
                    break
        with closing(runner.run_each(self._attempt, ((source,) for source in sources), self._jobs)) as outcomes:
            for outcome in outcomes:
                if isinstance(outcome, CenteringError):
                    raise outcome  # rules that ended a worker would do so again for each document
                yield outcome


def require_jobs(jobs: int) -> None:
    if jobs < 1:
        raise InputError(f"the number of jobs must be at least 1, not {jobs}")


def _attempt(work: Callable[[Discourse], T], source: Source) -> T | _Failure:
    try:
        return work(source.load())
    except CenteringError as error:
        return _Failure(error.with_traceback(None))
