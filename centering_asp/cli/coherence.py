"""The commands for the entity grid and for coherence."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click

from .. import limits
from ..errors import InputError, Place
from ..files import is_file
from ..report import coherence_tables as show
from ..report.data import as_json, fields_of
from ..report.words import count
from ..studies.coherence import operations
from ..studies.coherence.grid import grid as make_grid
from ..studies.coherence.judging import TASKS
from ..studies.coherence.learned import KINDS
from ..studies.coherence.prose import find_texts
from ..studies.coherence.scorers import DEFAULT_MODEL, model_names
from ..theory.loading import Theory
from . import batches, options
from .documents import each
from .output import finish, print_lines, report, screen, warn
from .progress import ProgressLine
from .saving import check_target
from .theories import EVERY, one_theory

_coreference = options.coreference("auto")
_MODELS = f"{', '.join(model_names())}, or a .json or .lp file."
_seed = click.option("--seed", type=int, default=0, show_default=True, help="For the shuffles.")
_reading = options.together(_coreference, options.language, batches.jobs, options.time_limit)


@click.command()
@options.file
@one_theory
@click.option("--length", type=click.IntRange(1), default=2, show_default=True, metavar="N", help="Of the transitions.")
@click.option(
    "--salience",
    type=click.IntRange(1),
    is_flag=False,
    flag_value=2,
    metavar="[N]",
    help="Count the entities of at least N utterances apart from the others.  [N: 2]",
)
@click.option("--syntax/--no-syntax", default=True, help="Without syntax, a cell only says present (X) or absent.")
@options.together(_coreference, options.reading, options.assume, options.time_limit)
@options.formats(*options.TABLE_FORMATS)
def grid(file: str, theory: Theory, form: str, **how: Any) -> None:
    """Show the entity grid and the probabilities of its transitions.

    FILE may be a folder, and with the extra `text` it may be plain English in .txt files.
    """
    report(each(file, how, make_grid, theory, find=find_texts), theory, form, show.grid, show.grids_csv)


@click.group()
def coherence() -> None:
    """Score, order and evaluate texts with the entity grid, the entity graph and centering metrics.

    With the extra `text`, these commands also read plain English in .txt files, and folders of them.
    """


def _conclude(result: Any, form: str, text: Any, csv: Any) -> None:
    if form == "json":
        click.echo(as_json(**fields_of(result)))
    elif result.documents:
        print_lines(csv(result) if form == "csv" else text(result, screen()))
    warn(result.warnings)
    finish(result.documents, result.failures)


@coherence.command()
@batches.paths
@click.option(
    "--model",
    metavar="NAME|FILE",
    help=f"Rank by this model's score, not by continuity: {_MODELS}  [default for the score: {DEFAULT_MODEL}]",
)
@one_theory
@click.option(
    "--shuffles", type=int, default=operations.SHUFFLES, show_default=True, metavar="N", help="To compare a text with."
)
@options.together(_seed, _reading, options.formats("csv"))
def score(paths: Sequence[str], model: str | None, form: str, **how: Any) -> None:
    """Rank drafts by continuity, and place each among its own shuffles.

    Continuity, from 0 to 1, says how steadily a text keeps its center. A model's score says whether its order is
    better than its shuffles, and points to its weakest joins.
    """
    with ProgressLine() as progress:
        result = operations.score_coherence(paths, DEFAULT_MODEL if model is None else model, progress=progress, **how)
    _conclude(result, form, partial(show.scores, by_model=model is not None), show.scores_csv)


def _listed(values: Sequence[str]) -> list[str]:
    return list(
        dict.fromkeys(part.strip() for text in values for part in ([text] if is_file(text) else text.split(",")))
    )


@coherence.command()
@batches.paths
@click.option(
    "--model",
    "models",
    multiple=True,
    metavar="NAME|FILE",
    help=f"May be repeated or be a list with commas; {EVERY} is every bundled one.  [default: {DEFAULT_MODEL}]",
)
@click.option("--task", "tasks", multiple=True, metavar="TASK", help=f"{', '.join(TASKS)}.  [default: all three]")
@click.option("--ratings", metavar="CSV", help="People's ratings, in the columns document and rating.")
@one_theory
@options.together(_seed, _reading, options.formats("csv"))
def evaluate(paths: Sequence[str], models: Sequence[str], tasks: Sequence[str], form: str, **how: Any) -> None:
    """Run the three ordering tasks, and compare a model with people's ratings."""
    names = [one for name in _listed(models or [DEFAULT_MODEL]) for one in (model_names() if name == EVERY else [name])]
    with ProgressLine() as progress:
        result = operations.evaluate_coherence(
            paths, names, tasks=_listed([t.lower() for t in tasks]) or TASKS, progress=progress, **how
        )
    _conclude(result, form, show.evaluation, show.evaluation_csv)


@coherence.command()
@batches.paths
@click.option(
    "--output",
    "-o",
    required=True,
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The model's JSON file.",
)
@click.option("--force", is_flag=True, help="Overwrite that file.")
@click.option("--kind", type=click.Choice(KINDS, case_sensitive=False), default=DEFAULT_MODEL, show_default=True)
@click.option("--exclude-genre", "exclude_genres", multiple=True, metavar="GENRE", help="Leave out such documents.")
@click.option("--credit", metavar="TEXT", help="Whose data it is, to be kept in the file.")
@one_theory
@_reading
def train(paths: Sequence[str], output: Path, force: bool, exclude_genres: Sequence[str], **how: Any) -> None:
    """Learn a model from texts in their proper order."""
    if is_file(output) and not force:
        raise InputError("the file exists", Place(str(output)), "Choose another name, or add --force.")
    check_target(output)
    with ProgressLine() as progress:
        model = operations.train_coherence(paths, exclude_genres=_listed(exclude_genres), progress=progress, **how)
    model.save(output)
    documents = count(int(str(model.about["documents"])), "document")
    click.echo(f"Learned from {documents}. Use it with --model {output}", err=True)


@coherence.command()
@options.file
@click.option("--model", default=DEFAULT_MODEL, show_default=True, metavar="NAME|FILE", help=_MODELS)
@one_theory
@options.together(_seed, _coreference, options.reading)
@click.option(
    "--time-limit",
    type=float,
    default=limits.ORDER_SECONDS,
    show_default=True,
    metavar="SECONDS",
    help="For the ordering.",
)
@options.formats()
def order(file: str, model: str, theory: Theory, form: str, **how: Any) -> None:
    """Find the most coherent order of a text's utterances."""
    report(each(file, how, operations.order, model, theory, find=find_texts), theory, form, show.ordering)
