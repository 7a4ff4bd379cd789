"""The options of the commands over many documents."""

import os

import click

from . import options


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


paths = click.argument("paths", metavar="PATH...", nargs=-1, required=True)
jobs = click.option(
    "--jobs", type=click.IntRange(1), default=_cores, metavar="N", help="Documents at a time.  [default: every core]"
)
corpus = options.together(options.segments, options.language, jobs, options.time_limit)
