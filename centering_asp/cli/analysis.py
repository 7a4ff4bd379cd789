"""The commands that analyse a discourse under one theory."""

from typing import Any

import click

from .. import api, limits
from ..batch import Batch
from ..discourse import Discourse
from ..prepare.task import prepare
from ..report import records, terminal
from ..report.derivations import derivation
from ..report.explanations import explanation, explanations
from ..results import Analysis
from ..theory.loading import Theory
from . import options
from .documents import each, select, the_one
from .output import report, warn
from .saving import to_a_file

# These formats list the rejected candidates in any case.
_FOR_PROGRAMS = ("json", "csv")
_listing = options.together(
    click.option("--rejected", is_flag=True, help="Tabulate rejected candidates too, even where they are many."),
    options.limit(
        None, "candidates for an utterance", f"{limits.SHORT_LIST}; {limits.CANDIDATES} with the rejected ones"
    ),
)


@click.command()
@options.file
@options.theory
@click.option("--candidates", is_flag=True, help="Add the candidates, best first, and why each lost.")
@click.option("--blank", is_flag=True, help="Leave the answers out, for an exercise.")
@_listing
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
    how["rejected"] |= form in _FOR_PROGRAMS
    work = _for_a_page if form == "html" else api.analyze
    return report(each(file, how, work, theory), theory, form, terminal.analysis, records.analyses)


def _for_a_page(
    discourse: Discourse, theory: Theory, candidates: bool, limit: int | None, rejected: bool, **how: Any
) -> Analysis:
    """A page has room for the candidates, asked for or not, and for the graph of readings."""
    analysis = api.analyze(discourse, theory, candidates=True, limit=limit, rejected=rejected, **how)
    return api.illustrate(discourse, theory, analysis, **how)


@click.command()
@options.file
@click.argument("label", required=False)
@options.theory
@options.history
@_listing
@options.solving
@options.formats(*options.TABLE_FORMATS)
def explain(file: str, label: str | None, theory: Theory, form: str, **how: Any) -> None:
    """Say why an utterance has its referents, Cb and transition. With no LABEL, say it of each.

    With --assume, say why the theory does not take those referents.
    """
    how["rejected"] |= form in _FOR_PROGRAMS
    if label is None:
        everything = Batch(select(file, how, [theory]), lambda discourse: api.explain(discourse, None, theory, **how))
        report(everything, theory, form, explanations, records.explanations)
        return
    source, written = select(file, how, [theory], "explain"), options.as_in_a_file(label, "LABEL")
    explained = Batch(source, lambda discourse: api.explain(discourse, written, theory, **how))
    report(explained, theory, form, explanation, records.explanations)


@click.command()
@options.file
@click.argument("atom")
@options.theory
@options.solving
@options.formats()
def why(file: str, atom: str, theory: Theory, form: str, **how: Any) -> None:
    """Show how the rules derive an atom or, if they do not, where each one stops.

    ATOM may have _ for anything and d.She for a mention, as in 'violation(4, _)' or 'refers(d.She, nora)'.
    """
    report(each(file, how, api.why, atom, theory), theory, form, derivation)


@click.command()
@options.file
@options.theory
@click.option("--facts", is_flag=True, help="The discourse's facts alone.")
@options.together(options.reading, options.assume, options.search)
@to_a_file()
def export(file: str, theory: Theory, **how: Any) -> None:
    """Write the rules and the discourse as a standalone clingo program."""
    discourse = the_one(file, how, theory, "export")
    program = api.export(discourse, theory, **how)
    warn(prepare(discourse, theory, {}, limits.SECONDS).warnings)
    click.echo(program, nl=False)
