"""The commands that analyse a discourse under one theory."""

from typing import Any

import click

from .. import api, limits
from ..batch import Batch
from ..prepare.task import prepare
from ..report import records, terminal
from ..report.derivations import derivation
from ..report.explanations import explanation
from ..theory.loading import Theory
from . import options
from .documents import each, select, the_one
from .output import report, warn

_all = click.option(
    "--all",
    "preferred_only",
    flag_value=False,
    default=True,
    help="Every reading, not only the preferred ones.",
)


@click.command()
@options.file
@options.theory
@click.option("--candidates", is_flag=True, help="Add every candidate, best first, and why it lost.")
@options.limit(api.CANDIDATES, "candidates for an utterance")
@options.solving
@options.formats(*options.TABLE_FORMATS, "svg")
def analyze(file: str, theory: Theory, form: str, **how: Any) -> None:
    """Show the Cb, Cf and transition of each utterance, with its pronouns resolved.

    FILE may be - for standard input.
    """
    how["candidates"] |= form == "html"
    report(each(file, how, api.analyze, theory), theory, form, terminal.analysis, records.analyses)


@click.command()
@options.file
@options.theory
@_all
@options.limit(api.READINGS, "readings")
@options.solving
@options.formats()
def readings(file: str, theory: Theory, form: str, **how: Any) -> None:
    """List whole readings, best first."""
    report(each(file, how, api.readings, theory), theory, form, terminal.readings)


@click.command()
@options.file
@click.argument("body")
@options.theory
@_all
@options.limit(api.QUERY_READINGS, "readings are examined")
@options.solving
@options.formats()
def query(file: str, body: str, theory: Theory, form: str, **how: Any) -> None:
    """Ask what is true in all or some of the readings.

    BODY is the body of an ASP rule, such as 'cb(U, ines), transition(U, T)'.
    """
    report(each(file, how, api.query, body, theory), theory, form, terminal.query)


@click.command()
@options.file
@click.argument("label")
@options.theory
@options.history
@options.limit(api.CANDIDATES, "candidates")
@options.solving
@options.formats()
def explain(file: str, label: str, theory: Theory, form: str, **how: Any) -> None:
    """Say why an utterance has its referents, Cb and transition.

    With --assume, say why the theory does not take those referents.
    """
    source, label = select(file, how, "explain"), options.as_in_a_file(label, "LABEL")
    explained = Batch(source, lambda discourse: api.explain(discourse, label, theory, **how))
    report(explained, theory, form, explanation)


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
@options.together(options.document, options.segments, options.assume, options.search)
def export(file: str, theory: Theory, **how: Any) -> None:
    """Write the rules and the discourse as a standalone clingo program."""
    discourse = the_one(file, how, "export")
    program = api.export(discourse, theory, **how)
    warn(prepare(discourse, theory, {}, limits.SECONDS).warnings)
    click.echo(program, nl=False)
