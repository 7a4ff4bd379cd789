"""The commands about all the readings of a discourse."""

from functools import partial
from typing import Any

import click

from ..api import surveys
from ..batch import Batch
from ..formats.sources import find_sources
from ..report import hits, partings, records
from ..report.data import as_json
from ..studies.concordance import ask_each
from ..theory.loading import Theory
from . import batches, options
from .documents import select
from .output import finish, print_lines, report, screen, warn
from .progress import ProgressLine
from .theories import one_theory

_scope = options.together(
    click.option(
        "--all", "preferred_only", flag_value=False, default=True, help="Every reading, not only the preferred ones."
    ),
    click.option("--possible", is_flag=True, help="Every reading that has no rejected candidate."),
)


@click.command()
@options.file
@one_theory
@_scope
@options.limit(surveys.READINGS, "readings are listed")
@options.solving
@options.formats(*options.TABLE_FORMATS, "svg")
def readings(file: str, theory: Theory, form: str, **how: Any) -> None:
    """Count the readings, show where they part, and list them, best first."""
    sources, progress = select(file, how, [theory], "a picture" if form == "svg" else None), ProgressLine()
    survey = partial(surveys.readings, theory=theory, progress=progress if len(sources) == 1 else None, **how)
    report(Batch(sources, survey), theory, form, partings.readings, records.readings, progress)


@click.command()
@options.file
@click.argument("more", metavar="[FILE]...", nargs=-1)
@click.argument("body")
@one_theory
@_scope
@options.coreference("theory")
@options.limit(surveys.QUERY_READINGS, "readings are examined, where they cannot all be")
@options.solving
@batches.jobs
@options.formats("csv")
def query(file: str, more: tuple[str, ...], body: str, theory: Theory, jobs: int, form: str, **how: Any) -> None:
    """Ask what is true in all or some of the readings, of one document or of a corpus.

    BODY is the body of an ASP rule, such as 'cb(U, ines), transition(U, T)'. In it, d.She names a mention.
    """
    paths = file, *more
    sources = select(" + ".join(paths), how, [theory], find=lambda _, *reading: find_sources(paths, *reading))
    alone = len(sources) == 1
    with ProgressLine() as progress:
        ask = partial(surveys.query, body=body, theory=theory, progress=progress if alone else None, **how)
        found = ask_each(sources, ask, jobs, progress)
    warn(found.warnings)
    if form == "json":
        click.echo(
            as_json(theory=theory.name, settings=theory.settings, documents=found.documents, totals=found.totals)
        )
    elif form == "csv":
        print_lines(records.answers(found.documents))
    else:
        print_lines(hits.query(found.documents[0], screen()) if alone else hits.concordance(found, screen()))
    finish(len(found.documents), found.failures)
