"""Results to standard output, and everything else to standard error."""

import os
import shutil
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

import click

from ..batch import Batch
from ..errors import CenteringError, Notice
from ..formats.gaps import gaps_in, once_a_corpus, without_gaps
from ..report.data import as_json
from ..report.screen import Screen
from ..report.words import count
from ..results import Comparison, Result
from ..theory.loading import Theory
from .progress import ProgressLine
from .streams import exit_status

R = TypeVar("R", bound=Result | Comparison)
_MOST_WARNINGS = 20
_PIPE_WIDTH = 80
_LEAST_WIDTH = 30


def warn(notices: Sequence[Notice]) -> None:
    for notice in notices[:_MOST_WARNINGS]:
        click.echo(notice, err=True)
    if len(notices) > _MOST_WARNINGS:
        click.echo(f"warning: {len(notices) - _MOST_WARNINGS:,} more warnings are not shown", err=True)


def screen() -> Screen:
    """The terminal; or in a pipe, 80 plain columns unless COLUMNS says otherwise."""
    on_terminal = sys.stdout.isatty()
    width = shutil.get_terminal_size().columns if on_terminal or "COLUMNS" in os.environ else _PIPE_WIDTH
    colour = on_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return Screen(max(width, _LEAST_WIDTH), colour)


def print_lines(lines: Iterable[str]) -> None:
    click.echo("\n".join(lines))


def report(
    results: Batch[R],
    theory: Theory | None,
    form: str,
    render: Callable[[R, Screen], Iterable[str]],
    csv: Callable[[Sequence[R]], Iterable[str]] | None = None,
    progress: ProgressLine | None = None,
) -> None:
    """Prints one result for each document: as it comes in text, and as one whole in the other formats."""
    done, gaps = [], list[Notice]()
    with progress or ProgressLine() as line:
        for number, result in enumerate(results):
            line(results.done + len(results.failures), len(results))
            with line.hidden():
                gaps += gaps_in(result.warnings)
                warn(without_gaps(result.warnings))
                if form == "text":
                    click.echo("\n" * bool(number), nl=False)
                    print_lines(render(result, screen()))
                else:
                    done.append(result)
    if form == "json":
        about = {"theory": theory.name, "settings": theory.settings} if theory else {}
        click.echo(as_json(**about, documents=done))
    elif form == "csv" and csv:
        print_lines(csv(done))
    elif form != "text":
        from ..report.handouts import handout

        click.echo(handout(done, form, render))
    warn(once_a_corpus(gaps))
    finish(results.done, results.failures)


def finish(done: int, failures: Sequence[CenteringError]) -> None:
    """Reports the documents that failed, and makes the exit status tell."""
    for failure in failures:
        click.echo(failure, err=True)
    if failures:
        summary = f"{count(len(failures), 'document')} of {done + len(failures):,} could not be done"
        click.echo(CenteringError(summary), err=True)
        sys.exit(exit_status(*failures))
