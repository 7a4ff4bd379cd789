"""The commands that find the best reading. `analyze` is run most, so what it does not need is imported late."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Unpack

import click

from .. import limits
from ..api import analysis as api
from ..batch import Batch
from ..discourse import Discourse
from ..errors import InputError
from ..formats.gaps import gaps_in, without_gaps
from ..formats.sources import Source
from ..formats.table import FOR_READINGS
from ..report.views import analysis as view
from ..results import Analysis
from ..solve.search import Search
from ..solve.task import Coreference, prepare, with_coreference
from ..solve.theories import Theory
from . import options
from .options import Selection, Solving
from .output import show_each, show_readings, warn
from .saving import to_a_file
from .theories import EVERY, one_theory, several_theories


@click.command()
@options.file
@one_theory
@click.option("--candidates", is_flag=True, help="Add the candidates, best first, and why each lost.")
@click.option("--blank", is_flag=True, help="Leave the answers out, for an exercise.")
@options.together(options.coreference("theory"), options.listing, options.selecting_and_parsing, options.solving)
@options.formats(*options.TABLE_FORMATS, "svg", *FOR_READINGS)
def analyze(
    file: str,
    theory: Theory,
    candidates: bool,
    blank: bool,
    coreference: Coreference,
    rejected: bool,
    limit: int | None,
    selection: Selection,
    form: str,
    **solving: Unpack[Solving],
) -> None:
    """Show the Cb, Cf and transition of each utterance, with its pronouns resolved.

    FILE may be - for standard input.
    """
    if form in FOR_READINGS and (blank or candidates or rejected):
        hint = "Leave out --blank, --candidates and --rejected, or choose another format."
        raise InputError(f"{FOR_READINGS[form].name} holds only the best reading", hint=hint)
    sources = selection.sources(file, [theory])
    if blank:
        _show_sheets(sources, theory, form, solving["time_limit"])
        return
    # A page has room for the candidates, asked for or not, and for the graph of readings.
    on_a_page = form == "html"
    candidates = candidates or rejected or on_a_page
    rejected = rejected or form in options.FOR_PROGRAMS

    def analyzed(discourse: Discourse) -> Analysis:
        discourse = with_coreference(discourse, coreference)
        best = api.analyze(discourse, theory, candidates=candidates, limit=limit, rejected=rejected, **solving)
        if not on_a_page:
            return best
        from ..api.all_readings import illustrate

        return illustrate(discourse, theory, best, **solving)

    if form in FOR_READINGS:
        show_readings(FOR_READINGS[form], Batch(sources, lambda discourse: (discourse, analyzed(discourse))))
    else:
        show_each(form, Batch(sources, analyzed), theory, view.analysis, view.analyses_csv)


def _show_sheets(sources: Sequence[Source], theory: Theory, form: str, seconds: float) -> None:
    from ..marking.sheets import Sheet, sheet

    def for_students(discourse: Discourse) -> Sheet:
        """A warning may quote a ?NAME, so it goes to standard error alone, and not into JSON."""
        found = sheet(discourse, theory, time_limit=seconds)
        warn(without_gaps(found.warnings))
        return replace(found, warnings=gaps_in(found.warnings))

    show_each(form, Batch(sources, for_students), theory, view.sheet, view.sheets_csv)


@click.command()
@options.file
@several_theories(default=EVERY)
@options.together(options.selecting_and_parsing, options.solving)
@options.formats(*options.TABLE_FORMATS)
def compare(file: str, theories: list[Theory], selection: Selection, form: str, **solving: Unpack[Solving]) -> None:
    """Set theories, or the values of a setting, side by side."""
    from ..api import comparing
    from ..report.views.comparison import comparison, comparisons_csv

    results = Batch(selection.sources(file, theories), partial(comparing.compare, theories=theories, **solving))
    show_each(form, results, None, comparison, comparisons_csv)


@click.command()
@options.file
@one_theory
@click.option("--facts", is_flag=True, help="The discourse's facts alone.")
@options.together(options.selecting_and_parsing, options.assume, options.search)
@to_a_file(suffixes=[".lp"])
def export(
    file: str, theory: Theory, facts: bool, selection: Selection, assume: dict[str, str], search: Search
) -> None:
    """Write the rules and the discourse as a standalone clingo program."""
    discourse = selection.sources(file, [theory], "export")[0].load()
    program = api.export(discourse, theory, facts=facts, assume=assume, search=search)
    warn(prepare(discourse, theory, {}, limits.SECONDS).warnings)
    click.echo(program, nl=False)
