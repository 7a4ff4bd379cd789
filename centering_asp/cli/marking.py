"""The command that marks exercises."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from ..errors import Notice
from ..formats.gaps import gaps_in, once_a_corpus, without_gaps
from ..marking import checking
from ..marking.marks import Mark
from ..marking.theories import is_folder
from ..report import mark_sheets
from ..report.data import as_json, fields_of
from ..theory.loading import DEFAULT_THEORY
from . import batches, options
from .output import print_lines, screen, warn
from .streams import BAD_INPUT
from .theories import adjustments, theory_names

MISSED = 1


@click.command()
@batches.paths
@click.option(
    "--theory",
    "names",
    multiple=True,
    default=[DEFAULT_THEORY],
    show_default=True,
    metavar="NAME|FILE|FOLDER",
    help="A folder holds a theory for each student. May be repeated or be a list with commas.",
)
@adjustments
@click.option("--key", metavar="FILE", help="Each file must answer what this one answers, about its discourse.")
@options.together(options.language, options.search, options.time_limit, batches.jobs)
@options.formats("csv")
def check(paths: Sequence[str], names: Sequence[str], form: str, **how: Any) -> None:
    """Compare the @expect lines and ?NAME answers of each file with the analysis.

    The exit status is 1 for a miss, and 2 if something could not be marked.
    """
    theories = [one for name in names for one in ([name] if is_folder(Path(name)) else theory_names([name]))]
    marking = checking.check(paths, dict.fromkeys(theories), **how)
    marks = marking.results
    # Each of these is about a student of its own, so none is cut.
    for notice in marking.warnings:
        warn([notice])
    seen = set[Notice]()
    for mark in marks:
        warn([notice for notice in without_gaps(mark.warnings) if notice not in seen])
        seen.update(mark.warnings)
    warn(once_a_corpus(dict.fromkeys(gap for mark in marks for gap in gaps_in(mark.warnings))))
    _report_errors(marks)
    if form == "json":
        print_lines([as_json(**fields_of(marking))])
    else:
        print_lines(mark_sheets.csv(marks) if form == "csv" else mark_sheets.text(marks, screen()))
    if any(mark.error for mark in marks):
        sys.exit(BAD_INPUT)
    if any(mark.failed for mark in marks):
        sys.exit(MISSED)


def _report_errors(marks: Sequence[Mark]) -> None:
    """Each error once, under the first submission that it stopped."""
    stopped: dict[str, list[Mark]] = {}
    for mark in marks:
        if mark.error:
            stopped.setdefault(str(mark.error), []).append(mark)
    for error, (first, *others) in stopped.items():
        more = f" and {len(others):,} more" * bool(others)
        click.echo(f"Not marked: {first.file} ({first.theory}){more}\n{error}\n", err=True)
