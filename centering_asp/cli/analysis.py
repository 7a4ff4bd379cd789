"""The commands that analyse a discourse under one theory."""

from typing import Any

import click

from .. import limits
from ..api import analysis
from ..discourse import Discourse
from ..prepare.task import prepare
from ..report import records, terminal
from ..results import Analysis
from ..theory.loading import Theory
from . import options
from .documents import each, select, the_one
from .output import report, warn
from .saving import to_a_file
from .theories import one_theory


@click.command()
@options.file
@one_theory
@click.option("--candidates", is_flag=True, help="Add the candidates, best first, and why each lost.")
@click.option("--blank", is_flag=True, help="Leave the answers out, for an exercise.")
@options.listing
@options.solving
@options.formats(*options.TABLE_FORMATS, "svg")
def analyze(file: str, theory: Theory, blank: bool, form: str, **how: Any) -> None:
    """Show the Cb, Cf and transition of each utterance, with its pronouns resolved.

    FILE may be - for standard input.
    """
    if blank:
        from .sheets import print_sheets

        return print_sheets(select(file, how, [theory]), theory, form, how["time_limit"])
    how["candidates"] |= how["rejected"]
    how["rejected"] |= form in options.FOR_PROGRAMS
    work = _for_a_page if form == "html" else analysis.analyze
    return report(each(file, how, work, theory), theory, form, terminal.analysis, records.analyses)


def _for_a_page(
    discourse: Discourse, theory: Theory, candidates: bool, limit: int | None, rejected: bool, **how: Any
) -> Analysis:
    """A page has room for the candidates, asked for or not, and for the graph of readings."""
    from ..api.surveys import illustrate

    best = analysis.analyze(discourse, theory, candidates=True, limit=limit, rejected=rejected, **how)
    return illustrate(discourse, theory, best, **how)


@click.command()
@options.file
@one_theory
@click.option("--facts", is_flag=True, help="The discourse's facts alone.")
@options.together(options.reading, options.assume, options.search)
@to_a_file()
def export(file: str, theory: Theory, **how: Any) -> None:
    """Write the rules and the discourse as a standalone clingo program."""
    discourse = the_one(file, how, theory, "export")
    program = analysis.export(discourse, theory, **how)
    warn(prepare(discourse, theory, {}, limits.SECONDS).warnings)
    click.echo(program, nl=False)
