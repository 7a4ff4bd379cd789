"""The command that chooses between a pronoun and a full phrase."""

from functools import partial

import click

from ..api import wording
from ..batch import Batch
from ..production.speaker import with_production
from ..report.views import forms as view
from ..solve.theories import Theory
from . import options
from .options import Selection
from .output import show_each, warn
from .theories import one_theory


@click.command()
@options.file
@one_theory
@options.together(options.selecting_and_parsing, options.time_limit)
@options.formats(*options.TABLE_FORMATS)
def forms(file: str, theory: Theory, selection: Selection, time_limit: float, form: str) -> None:
    """Say where a theory would use a pronoun, and where a reader will stumble.

    FILE may be a .txt file. --set production=NAME chooses the theory of production, and --set advice=all asks for
    every piece of advice.
    """
    speaking = with_production(theory)
    warn([notice for notice in speaking.warnings if notice not in theory.warnings])
    results = Batch(selection.sources(file, [theory]), partial(wording.forms, theory=speaking, time_limit=time_limit))
    show_each(form, results, speaking, view.forms, view.forms_csv)
