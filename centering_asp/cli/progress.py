"""A line on the terminal that shows long work going on."""

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.2
_BAR = 12


class ProgressLine:
    """Call it with what is done and the total, if they are known. It shows nothing for quick work, or in a pipe.

    A thread draws it, because one grounding or search can take many seconds and reports nothing meanwhile.
    """

    def __init__(self) -> None:
        self._steps, self._drawn = (0, 0), 0
        self._lock, self._over = threading.Lock(), threading.Event()

    def __call__(self, done: int, total: int) -> None:
        self._steps = done, total

    def __enter__(self) -> "ProgressLine":
        if sys.stderr.isatty():
            threading.Thread(target=self._keep_drawing, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        with self.hidden():
            self._over.set()

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """Leaves the terminal to other output."""
        with self._lock:
            if self._drawn:
                self._draw("")
            yield

    def _keep_drawing(self) -> None:
        started, pause = time.monotonic(), QUIET_SECONDS
        while not self._over.wait(pause):
            done, total = self._steps
            bar = f"[{'#' * (_BAR * done // total):-<{_BAR}}] {done}/{total}" if total > 1 else "Working"
            with self._lock:
                if not self._over.is_set():
                    self._draw(f"{bar} {time.monotonic() - started:.0f} s")
            pause = _REDRAW_SECONDS

    def _draw(self, text: str) -> None:
        # Past the stream's buffer: a worker that was forked while this thread held its lock would wait for ever.
        with suppress(OSError):
            os.write(sys.stderr.fileno(), f"{text:{self._drawn}}\r".encode())
        self._drawn = len(text)
