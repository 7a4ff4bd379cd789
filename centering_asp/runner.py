"""Runs jobs in worker processes, which can be limited, ended and renewed.

A worker is a new interpreter that exchanges pickles with us over its standard streams, in the same way on every
platform. `multiprocessing` is not used, because under `spawn` it runs the caller's script again, and on Windows it
cannot wait for more than 61 processes. Where there are no processes, jobs run in this one, without limits.
"""

import gc
import os
import pickle
import subprocess
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, LifoQueue, SimpleQueue
from typing import IO, Any, TypeVar

from .asp import watchdog
from .errors import CenteringError, LimitError

T = TypeVar("T")
HAS_PROCESSES = sys.platform not in ("emscripten", "wasi")
# clingo never frees a symbol, so a process that its jobs have grown by this much gives way to a new one.
GROWTH_BYTES = 40_000_000
# One that starts out larger than this, as with an encoder, is slow to replace. It may grow in proportion.
_PLAIN_BYTES = 150_000_000
_QUEUED_PER_WORKER = 8
_POLL_SECONDS = 0.05
# A process's first job also pays for starting it, and so gets this many times the patience.
_FIRST_PATIENCE = 5
_START = f"import sys; sys.path[:] = sys.argv[1:]; import {__name__} as runner; runner._serve()"


@dataclass(frozen=True)
class Allowance:
    """What one job may use. Memory can be limited on Linux only."""

    seconds: float = float("inf")
    memory_bytes: int | None = None


UNLIMITED = Allowance()


class Worker:
    """Does one job at a time. After a job that had to be ended, or once it has grown, it gets a new process.

    A job that nobody waits for any more is ended when it has run for `patience` seconds.
    """

    def __init__(self, allowance: Allowance = UNLIMITED, patience: float = 0) -> None:
        self._allowance, self._patience = allowance, patience
        self._lock = threading.Lock()
        self._process: _Process | None = None

    def run(
        self, function: Callable[..., T], *arguments: object, unwanted: Callable[[], bool] = lambda: False
    ) -> T | CenteringError:
        """The function's result, or the error that says why there is none."""
        with self._lock:
            if unwanted():
                return _abandoned()
            if not HAS_PROCESSES:
                return _attempt(lambda: function(*arguments))
            outcome: T | CenteringError
            is_spent = True
            try:
                outcome, is_spent = self._ask(function, arguments, unwanted)
            except CenteringError as error:
                outcome = error.with_traceback(None)
            finally:
                if is_spent:
                    self.stop()
            return outcome

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.end()

    def _ask(
        self, function: Callable[..., T], arguments: tuple[object, ...], unwanted: Callable[[], bool]
    ) -> tuple[T | CenteringError, bool]:
        started, patience = time.monotonic(), self._patience
        if self._process is None or not self._process.is_alive():
            self.stop()
            self._process = _Process(self._allowance)
            patience *= _FIRST_PATIENCE
        process = self._process
        process.send(function, arguments)
        while (reply := process.receive(_POLL_SECONDS)) is None:
            taken = time.monotonic() - started
            if taken > self._allowance.seconds:
                message = f"the work took longer than the limit of {self._allowance.seconds:g} s in all"
                raise LimitError(message, hint="--time-limit SECONDS allows more time.")
            if taken > patience and unwanted():
                raise _abandoned()
        return reply


def run_each(
    function: Callable[..., T], jobs: Iterable[tuple[object, ...]], at_once: int, allowance: Allowance = UNLIMITED
) -> Generator[T | CenteringError, None, None]:
    """The function's outcome for each job's arguments, in order. A job that runs away or crashes fails alone."""
    if not HAS_PROCESSES:
        yield from (Worker().run(function, *arguments) for arguments in jobs)
        return
    idle: LifoQueue[Worker] = LifoQueue()
    over = threading.Event()

    def run(arguments: tuple[object, ...]) -> T | CenteringError:
        try:
            worker = idle.get_nowait()
        except Empty:
            worker = Worker(allowance)
        try:
            return worker.run(function, *arguments, unwanted=over.is_set)
        finally:
            idle.put(worker)

    threads = ThreadPoolExecutor(at_once)
    waiting: deque[Future[T | CenteringError]] = deque()
    try:
        for arguments in jobs:
            waiting.append(threads.submit(run, arguments))
            if len(waiting) > _QUEUED_PER_WORKER * at_once:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        over.set()
        threads.shutdown(cancel_futures=True)
        while not idle.empty():
            idle.get().stop()


class Growth:
    """Tells when this process should take no more jobs. Ask it after each of a series.

    What the first job adds is not counted, because a new process would need that too.
    """

    _bytes = 0  # over every series so far

    def __init__(self) -> None:
        self._size: int | None = None
        self._scale = 1.0

    def is_too_much(self) -> bool:
        if not HAS_PROCESSES:
            return False
        import psutil

        before, self._size = self._size, psutil.Process().memory_info().rss
        if before is None:
            self._scale = max(1, self._size / _PLAIN_BYTES)
        else:
            Growth._bytes += self._size - before
        return Growth._bytes > GROWTH_BYTES * self._scale


def _abandoned() -> LimitError:
    return LimitError("nobody waits for this any more")


def _attempt(job: Callable[[], T]) -> T | CenteringError:
    try:
        return job()
    except CenteringError as error:
        return error
    except MemoryError:
        return LimitError("the work needed more memory than it may have")
    except Exception as error:  # whatever a job provokes is its own failure
        unforeseen = CenteringError(f"the work stopped at an unforeseen {type(error).__name__}: {error}")
        unforeseen.add_note(traceback.format_exc())
        return unforeseen


class _Channel:
    """Carries values both ways. A thread does the reading, since Windows cannot wait for a pipe with a timeout."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes], on_closing: Callable[[], None]) -> None:
        self._outgoing = outgoing
        self.messages: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._read, args=(incoming, on_closing), daemon=True).start()

    def send(self, value: object) -> None:
        # Pickled twice, so that the reading thread only finds a message's end, and imports nothing.
        message = pickle.dumps(pickle.dumps(value))
        with suppress(OSError):  # the other end has gone, which the reading thread finds too
            self._outgoing.write(message)
            self._outgoing.flush()

    def close(self) -> None:
        with suppress(OSError):
            self._outgoing.close()

    def _read(self, incoming: IO[bytes], on_closing: Callable[[], None]) -> None:
        with incoming, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self.messages.put(pickle.load(incoming))
        on_closing()


class _Process:
    """Our end of a worker's process."""

    def __init__(self, allowance: Allowance) -> None:
        try:
            self._popen = subprocess.Popen(
                [sys.executable, "-c", _START, *map(str, sys.path), str(Path(__file__).parents[1])],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # A path such as the shell's <(...) must mean the same to the worker.
                close_fds=sys.platform == "win32",
                # Ctrl-C reaches only us, and we end the workers.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise LimitError(f"a worker process cannot be started: {error.strerror}") from None
        watchdog.before_ending.append(self._popen.kill)
        assert self._popen.stdin and self._popen.stdout
        self._closed = threading.Event()
        self._channel = _Channel(self._popen.stdout, self._popen.stdin, self._closed.set)
        self._channel.send(allowance)
        self._function: Callable[..., object] | None = None

    def is_alive(self) -> bool:
        return not self._closed.is_set()

    def send(self, function: Callable[..., object], arguments: tuple[object, ...]) -> None:
        """A function may carry a whole theory, so the worker keeps the last one."""
        self._channel.send((None if function is self._function else function, arguments))
        self._function = function

    def receive(self, seconds: float) -> tuple[Any, bool] | None:
        """The job's outcome, and whether the process is spent. None if the job goes on."""
        was_alive = self.is_alive()
        with suppress(Empty):
            reply: tuple[Any, bool] = pickle.loads(self._channel.messages.get(timeout=seconds))
            return reply
        if was_alive:
            return None
        hint = "The usual causes are a term that nests too deeply, and running out of memory."
        raise LimitError("clingo crashed on these rules", hint=hint)

    def end(self) -> None:
        self._popen.kill()
        self._popen.wait()
        self._channel.close()
        watchdog.before_ending.remove(self._popen.kill)


def _serve() -> None:
    """The worker's end. It lasts until the process that started it ends it, or has gone."""
    channel = _Channel(*_take_streams(), on_closing=lambda: os._exit(0))
    watchdog.start(report=lambda overrun: channel.send((overrun, True)))
    gc.set_threshold(200_000)  # as in __main__.py
    _limit_memory(pickle.loads(channel.messages.get()))
    growth = Growth()
    kept: Callable[..., object]

    def next_job() -> object:
        nonlocal kept
        function, arguments = pickle.loads(channel.messages.get())
        kept = function or kept
        return kept(*arguments)

    while True:
        outcome = _attempt(next_job)
        # A limit or a fault may have left anything half done.
        is_damaged = isinstance(outcome, LimitError) or type(outcome) is CenteringError
        channel.send((outcome, is_damaged or growth.is_too_much()))


def _take_streams() -> tuple[IO[bytes], IO[bytes]]:
    """Standard input and output, where nothing that a job reads or prints can reach them."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return incoming, outgoing


def _limit_memory(allowance: Allowance) -> None:
    if sys.platform == "linux" and allowance.memory_bytes:
        import resource

        import psutil

        most = psutil.Process().memory_info().vms + allowance.memory_bytes
        with suppress(ValueError):  # a lower limit is already in force
            resource.setrlimit(resource.RLIMIT_AS, (most, most))
