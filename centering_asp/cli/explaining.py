"""The commands that say why."""

from typing import Any

import click

from ..api import explaining
from ..batch import Batch
from ..report import records
from ..report.derivations import derivation
from ..report.explanations import explanation, explanations
from ..theory.loading import Theory
from . import options
from .documents import each, select
from .output import report
from .theories import one_theory


@click.command()
@options.file
@click.argument("label", required=False)
@one_theory
@options.history
@options.listing
@options.solving
@options.formats(*options.TABLE_FORMATS)
def explain(file: str, label: str | None, theory: Theory, form: str, **how: Any) -> None:
    """Say why an utterance has its referents, Cb and transition. With no LABEL, say it of each.

    With --assume, say why the theory does not take those referents.
    """
    how["rejected"] |= form in options.FOR_PROGRAMS
    if label is None:
        everything = Batch(
            select(file, how, [theory]), lambda discourse: explaining.explain(discourse, None, theory, **how)
        )
        report(everything, theory, form, explanations, records.explanations)
        return
    source, written = select(file, how, [theory], "explain"), options.as_in_a_file(label, "LABEL")
    explained = Batch(source, lambda discourse: explaining.explain(discourse, written, theory, **how))
    report(explained, theory, form, explanation, records.explanations)


@click.command()
@options.file
@click.argument("atom")
@one_theory
@options.solving
@options.formats()
def why(file: str, atom: str, theory: Theory, form: str, **how: Any) -> None:
    """Show how the rules derive an atom or, if they do not, where each one stops.

    ATOM may have _ for anything and d.She for a mention, as in 'violation(4, _)' or 'refers(d.She, nora)'.
    """
    report(each(file, how, explaining.why, atom, theory), theory, form, derivation)
