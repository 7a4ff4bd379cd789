"""Results go to standard output, and everything else to standard error."""

import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar

import click

from ..batch import Batch
from ..errors import CenteringError, Notice
from ..formats.gaps import gaps_in, once_a_corpus, without_gaps
from ..formats.readings import Analysed
from ..formats.table import Format
from ..report.blocks import Block
from ..report.data import as_json
from ..report.words import count
from ..report.writers import handout
from ..report.writers.terminal import Terminal
from ..results import Result
from ..solve.theories import Theory
from .console import ProgressLine, exit_status, shows_colour

if TYPE_CHECKING:
    from ..results.explanations import Comparison

R = TypeVar("R", bound="Result | Comparison")
_MOST_WARNINGS = 20
_PIPE_WIDTH = 80
_LEAST_WIDTH = 30


def show(form: str, blocks: Iterable[Block], data: Mapping[str, object], csv: Iterable[str] = ()) -> None:
    """Prints a result in one format. Pass generators, and only the one that the format needs is worked out."""
    if form == "text":
        click.echo(as_text(blocks))
    elif form == "json":
        click.echo(as_json(**data))
    elif form == "csv":
        click.echo("\n".join(csv))
    else:
        click.echo(handout(form, blocks))


def show_each(
    form: str,
    results: Batch[R],
    theory: Theory | None,
    view: Callable[[R], Iterable[Block]],
    csv: Callable[[Sequence[R]], Iterable[str]] = lambda _: (),
    progress: ProgressLine | None = None,
) -> None:
    """Prints one result for each document: as it comes in text, and as one whole in the other formats."""
    kept, gaps = list[R](), list[Notice]()
    with progress or ProgressLine() as line:
        for number, result in enumerate(results):
            line(results.done + len(results.failures), len(results))
            with line.hidden():
                gaps += gaps_in(result.warnings)
                warn(without_gaps(result.warnings))
                if form == "text":
                    click.echo(f"\n{as_text(view(result))}" if number else as_text(view(result)))
                else:
                    kept.append(result)
    if form != "text":
        blocks = (block for result in kept for block in view(result))
        show(form, blocks, {**about(theory), "documents": kept}, csv(kept))
    finish(results.done, results.failures, once_a_corpus(gaps))


def show_readings(row: Format, results: Batch[Analysed]) -> None:
    """Prints each document with its reading, as it comes."""
    gaps: list[Notice] = []

    def reported() -> Iterator[Analysed]:
        for discourse, analysis in results:
            gaps.extend(gaps_in(analysis.warnings))
            warn(without_gaps(analysis.warnings))
            yield discourse, analysis

    assert row.write_readings
    for text in row.write_readings(reported()):
        click.echo(text, nl=False)
    finish(results.done, results.failures, once_a_corpus(gaps))


def about(theory: Theory | None) -> dict[str, object]:
    """What JSON says of the theory behind its documents."""
    return {"theory": theory.name, "settings": theory.settings} if theory else {}


def as_text(blocks: Iterable[Block]) -> str:
    """For the terminal; or in a pipe, 80 plain columns unless COLUMNS says otherwise."""
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() or "COLUMNS" in os.environ else _PIPE_WIDTH
    return Terminal(max(width, _LEAST_WIDTH), shows_colour()).write(blocks)


def warn(notices: Sequence[Notice]) -> None:
    for notice in notices[:_MOST_WARNINGS]:
        click.echo(notice, err=True)
    if len(notices) > _MOST_WARNINGS:
        click.echo(f"warning: {len(notices) - _MOST_WARNINGS:,} more warnings are not shown", err=True)


def finish(done: int, failures: Sequence[CenteringError], warnings: Sequence[Notice] = ()) -> None:
    """Reports the warnings and the documents that failed, and makes the exit status tell."""
    warn(warnings)
    for failure in failures:
        click.echo(failure, err=True)
    if failures:
        summary = f"{count(len(failures), 'document')} of {done + len(failures):,} could not be done"
        click.echo(CenteringError(summary), err=True)
        sys.exit(exit_status(*failures))
