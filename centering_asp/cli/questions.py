"""The commands that ask why a reading is as it is, and what the other readings are."""

from functools import partial
from typing import Unpack

import click

from ..api import all_readings, explaining
from ..batch import Batch
from ..discourse import Discourse
from ..formats.sources import find_sources
from ..report.views import explanations, queries, readings as readings_view
from ..results.explanations import Explanation, Explanations
from ..solve.task import Coreference, History
from ..solve.theories import Theory, lexicons_of
from . import options
from .console import ProgressLine
from .options import Selection, Solving
from .output import about, finish, show, show_each, warn
from .theories import one_theory

_scope = options.together(
    click.option(
        "--all", "preferred_only", flag_value=False, default=True, help="Every reading, not only the preferred ones."
    ),
    click.option("--possible", is_flag=True, help="Every reading that the filters pass."),
)


@click.command()
@options.file
@click.argument("label", required=False)
@one_theory
@options.together(options.history, options.listing, options.selecting_and_parsing, options.solving)
@options.formats(*options.TABLE_FORMATS)
def explain(
    file: str,
    label: str | None,
    theory: Theory,
    history: History,
    rejected: bool,
    limit: int | None,
    selection: Selection,
    form: str,
    **solving: Unpack[Solving],
) -> None:
    """Say why an utterance has its referents, Cb and transition.

    With no LABEL, say it of each. With --assume, say why the theory does not take those referents.
    """
    sources = selection.sources(file, [theory], None if label is None else "explain")
    label = label and options.as_in_a_file(label, "LABEL")
    rejected = rejected or form in options.FOR_PROGRAMS

    def explained(discourse: Discourse) -> Explanation | Explanations:
        return explaining.explain(discourse, label, theory, history=history, limit=limit, rejected=rejected, **solving)

    show_each(form, Batch(sources, explained), theory, explanations.explanation, explanations.explanations_csv)


@click.command()
@options.file
@click.argument("atom")
@one_theory
@options.together(options.selecting_and_parsing, options.solving)
@options.formats()
def why(file: str, atom: str, theory: Theory, selection: Selection, form: str, **solving: Unpack[Solving]) -> None:
    """Show how the rules derive an atom or, if they do not, where each one stops.

    ATOM may have _ or a variable for anything, d for an utterance and d.She for a mention, as in 'violation(d, _)'
    or 'refers(d.She, nora)'.
    """
    results = Batch(selection.sources(file, [theory]), partial(explaining.why, atom=atom, theory=theory, **solving))
    show_each(form, results, theory, explanations.derivation)


@click.command()
@options.file
@one_theory
@_scope
@options.limit(all_readings.READINGS, "readings are listed")
@options.together(options.selecting_and_parsing, options.solving)
@options.formats(*options.TABLE_FORMATS, "svg")
def readings(
    file: str,
    theory: Theory,
    preferred_only: bool,
    possible: bool,
    limit: int,
    selection: Selection,
    form: str,
    **solving: Unpack[Solving],
) -> None:
    """Count the readings, show where they part, and list them, best first."""
    sources, progress = selection.sources(file, [theory], "a picture" if form == "svg" else None), ProgressLine()
    find = partial(
        all_readings.readings,
        theory=theory,
        preferred_only=preferred_only,
        possible=possible,
        limit=limit,
        progress=progress if len(sources) == 1 else None,
        **solving,
    )
    show_each(form, Batch(sources, find), theory, readings_view.readings, readings_view.readings_csv, progress)


@click.command()
@options.file
@click.argument("more", metavar="[FILE]...", nargs=-1)
@click.argument("body")
@one_theory
@_scope
@options.coreference("theory")
@options.limit(all_readings.QUERY_READINGS, "readings are examined, where they cannot all be")
@options.together(options.selecting_and_parsing, options.solving, options.jobs)
@options.formats("csv")
def query(
    file: str,
    more: tuple[str, ...],
    body: str,
    theory: Theory,
    preferred_only: bool,
    possible: bool,
    coreference: Coreference,
    limit: int,
    selection: Selection,
    jobs: int,
    form: str,
    **solving: Unpack[Solving],
) -> None:
    """Ask what is true in all or some of the readings, of one document or of a corpus.

    BODY is the body of an ASP rule, such as 'cb(U, ines), transition(U, T)'. In it, d names an utterance
    and d.She a mention, as in 'd.She = ines, cb(d, E)'.
    """
    from ..studies.concordance import ask_each

    paths = file, *more
    everything = find_sources(paths, selection.segments, selection.language, lexicons_of(theory), selection.model)
    sources = selection.among(list(everything), " + ".join(paths))
    alone = len(sources) == 1
    with ProgressLine() as progress:
        ask = partial(
            all_readings.query,
            body=body,
            theory=theory,
            preferred_only=preferred_only,
            possible=possible,
            coreference=coreference,
            limit=limit,
            progress=progress if alone else None,
            **solving,
        )
        found = ask_each(sources, ask, jobs, progress)
    warn(found.warnings)
    blocks = queries.query(found.documents[0]) if alone else queries.concordance(found)
    data = {**about(theory), "documents": found.documents, "totals": found.totals}
    show(form, blocks, data, queries.answers_csv(found.documents))
    finish(len(found.documents), found.failures)
