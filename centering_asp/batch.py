"""Does one piece of work for every document, in order, on any number of processes."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from .asp import watchdog
from .discourse import Discourse
from .errors import CenteringError, InputError, LimitError
from .formats.sources import Source

T = TypeVar("T")
# Called with the number of documents done and their total.
Progress: TypeAlias = Callable[[int, int], None] | None
_QUEUED_PER_JOB = 4

_work: Callable[[Discourse], Any]


class Batch(Generic[T]):
    """Yields the results. A bad document is put in `failures` and the rest go on, unless it is the only one."""

    def __init__(
        self, sources: Sequence[Source], work: Callable[[Discourse], T], jobs: int = 1, progress: Progress = None
    ) -> None:
        if jobs < 1:
            raise InputError(f"the number of jobs must be at least 1, not {jobs}")
        self._sources, self._work, self._jobs, self._progress = sources, work, min(jobs, len(sources)), progress
        self.done = 0
        self.failures: list[CenteringError] = []

    def __len__(self) -> int:
        return len(self._sources)

    def __iter__(self) -> Iterator[T]:
        here = (_attempt(self._work, source) for source in self._sources)
        for number, result in enumerate(self._in_workers() if self._jobs > 1 else here, 1):
            if self._progress:
                self._progress(number, len(self._sources))
            if not isinstance(result, CenteringError):
                self.done += 1
                yield result
            elif len(self._sources) == 1:
                raise result
            else:
                self.failures.append(result)

    def _in_workers(self) -> Iterator[T | CenteringError]:
        from concurrent.futures import Future, ProcessPoolExecutor
        from concurrent.futures.process import BrokenProcessPool

        pool = ProcessPoolExecutor(self._jobs, initializer=_start_worker, initargs=(self._work,))
        waiting: deque[Future[T | CenteringError]] = deque()
        try:
            for source in self._sources:
                waiting.append(pool.submit(_attempt_in_worker, source))
                if len(waiting) > _QUEUED_PER_JOB * self._jobs:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except BrokenProcessPool:
            raise LimitError("a worker process ended early: it ran out of time or memory") from None
        finally:
            pool.shutdown(cancel_futures=True)


def _attempt(work: Callable[[Discourse], T], source: Source) -> T | CenteringError:
    try:
        return work(source.load())
    except CenteringError as error:
        return error.with_traceback(None)


def _start_worker(work: Callable[[Discourse], Any]) -> None:
    global _work
    _work = work
    watchdog.start()


def _attempt_in_worker(source: Source) -> Any:
    return _attempt(_work, source)
