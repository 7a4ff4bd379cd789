"""What the commands over many documents share: their options and the progress bar."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import click

from ..batch import Progress
from . import options

_SHOW_CURSOR = "\x1b[?25h"


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


paths = click.argument("paths", metavar="PATH...", nargs=-1, required=True)
jobs = click.option(
    "--jobs", type=click.IntRange(1), default=_cores, metavar="N", help="Documents at a time.  [default: every core]"
)
corpus = options.together(options.segments, jobs, options.time_limit)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """On a terminal, and from the second document on."""
    bars: list[Any] = []

    def advance(_done: int, total: int) -> None:
        if not bars and total > 1:
            bars.append(stack.enter_context(click.progressbar(length=total, file=sys.stderr, show_pos=True)))
        for bar in bars:
            bar.update(1)
            # click hides the cursor at each redraw, and Ctrl-C ends the process before it could show it again.
            print(_SHOW_CURSOR, end="", file=sys.stderr, flush=True)

    with ExitStack() as stack:
        yield advance if sys.stderr.isatty() else None
