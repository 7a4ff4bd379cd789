"""The commands that analyse a discourse under one theory."""

from dataclasses import replace
from typing import Any

import click

from .. import api, limits
from ..discourse import Discourse
from ..report import terminal
from ..results import QueryResult
from ..solve.query import query_slips
from ..solve.task import prepare
from ..theory.theory import Theory
from . import options
from .documents import select
from .output import report, warn

_all = click.option(
    "--all",
    "preferred_only",
    flag_value=False,
    default=True,
    help="Every reading, not only the preferred ones.",
)


def _one_if_assumed(how: dict[str, Any]) -> str | None:
    return "--assume" if how["assume"] else None


@click.command()
@options.file
@options.theory
@click.option("--candidates", is_flag=True, help="Add every candidate, best first, and why it lost.")
@options.limit(api.CANDIDATES, "candidates for an utterance")
@options.solving
@options.formats()
def analyze(file: str, theory: Theory, document: str | None, form: str, **how: Any) -> None:
    """Show the Cb, Cf and transition of each utterance, with its pronouns resolved.

    FILE may be - for standard input.
    """
    documents = select(file, document, _one_if_assumed(how))
    report((api.analyze(discourse, theory, **how) for discourse in documents), theory, form, terminal.analysis)


@click.command()
@options.file
@options.theory
@_all
@options.limit(api.READINGS, "readings")
@options.solving
@options.formats()
def readings(file: str, theory: Theory, document: str | None, form: str, **how: Any) -> None:
    """List whole readings, best first."""
    documents = select(file, document, _one_if_assumed(how))
    report((api.readings(discourse, theory, **how) for discourse in documents), theory, form, terminal.readings)


@click.command()
@options.file
@click.argument("body")
@options.theory
@_all
@options.limit(api.QUERY_READINGS, "readings are examined")
@options.solving
@options.formats()
def query(file: str, body: str, theory: Theory, document: str | None, form: str, **how: Any) -> None:
    """Ask what is true in all or some of the readings.

    BODY is the body of an ASP rule, such as 'cb(U, ines), transition(U, T)'.
    """

    def ask(discourse: Discourse) -> QueryResult:
        result = api.query(discourse, body, theory, **how)
        slips = query_slips(body, prepare(discourse, theory, {}, how["time_limit"]))
        return replace(result, warnings=(*result.warnings, *slips))

    report(map(ask, select(file, document, _one_if_assumed(how))), theory, form, terminal.query)


@click.command()
@options.file
@click.argument("label")
@options.theory
@options.limit(api.CANDIDATES, "candidates")
@options.solving
@options.formats()
def explain(file: str, label: str, theory: Theory, document: str | None, form: str, **how: Any) -> None:
    """Say why an utterance has its referents, Cb and transition.

    With --assume, say why the theory does not take those referents.
    """
    (discourse,) = select(file, document, "explain")
    label = options.as_in_a_file(label, "LABEL")
    report([api.explain(discourse, label, theory, **how)], theory, form, terminal.explanation)


@click.command()
@options.file
@options.theory
@click.option("--facts", is_flag=True, help="The discourse's facts alone.")
@options.together(options.document, options.assume, options.search)
def export(file: str, theory: Theory, document: str | None, **how: Any) -> None:
    """Write one program that plain clingo solves to the same best reading."""
    (discourse,) = select(file, document, "export")
    program = api.export(discourse, theory, **how)
    warn(prepare(discourse, theory, {}, limits.SECONDS).warnings)
    click.echo(program, nl=False)
