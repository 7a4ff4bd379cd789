"""The commands for the entity grid and for coherence."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Unpack, cast

import click

from .. import limits
from ..batch import Batch
from ..errors import Notice
from ..files import is_file
from ..formats.names import fold
from ..formats.sources import Source
from ..report.blocks import Blocks
from ..report.data import fields_of
from ..report.views import coherence as view
from ..report.words import count
from ..solve.task import Coreference
from ..solve.theories import Theory, lexicons_of
from ..studies.coherence import operations
from ..studies.coherence.grid import grid as make_grid
from ..studies.coherence.judging import TASKS
from ..studies.coherence.learned import KINDS
from ..studies.coherence.prose import find_texts
from ..studies.coherence.scorers import DEFAULT_MODEL, model_names
from ..studies.tallies import Study
from . import options
from .console import ProgressLine
from .groups import Group
from .options import Batches, Selection
from .output import finish, show, show_each, warn
from .saving import Target, force
from .theories import EVERY, one_theory

_coreference = options.coreference("auto")
_MODELS = f"{', '.join(model_names())}, or a .json or .lp file."
_seed = click.option("--seed", type=int, default=0, show_default=True, help="For the shuffles.")
_reading = options.together(_coreference, options.batches)


class _Reading(Batches):
    coreference: Coreference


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
@options.together(_coreference, options.selecting, options.assume, options.time_limit)
@options.formats(*options.TABLE_FORMATS)
def grid(
    file: str,
    theory: Theory,
    length: int,
    salience: int | None,
    syntax: bool,
    coreference: Coreference,
    selection: Selection,
    assume: dict[str, str],
    time_limit: float,
    form: str,
) -> None:
    """Show the entity grid and the probabilities of its transitions.

    FILE may be a folder, and with the extra `text` it may be plain English in .txt files.
    """
    make = partial(
        make_grid,
        theory=theory,
        length=length,
        salience=salience,
        syntax=syntax,
        coreference=coreference,
        assume=assume,
        time_limit=time_limit,
    )
    show_each(form, Batch(_texts(file, selection, theory), make), theory, view.grid, view.grids_csv)


@click.group(cls=Group)
def coherence() -> None:
    """Score, order and evaluate texts with the entity grid, the entity graph and centering metrics.

    With the extra `text`, these commands also read plain English in .txt files, and folders of them.
    """


@coherence.command()
@options.paths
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
def score(
    paths: Sequence[str],
    model: str | None,
    theory: Theory,
    shuffles: int,
    seed: int,
    form: str,
    **reading: Unpack[_Reading],
) -> None:
    """Rank drafts by continuity, and place each among its own shuffles.

    Continuity, from 0 to 1, says how steadily a text keeps its center. A model's score says whether its order is
    better than its shuffles, and points to its weakest joins.
    """
    scorer = DEFAULT_MODEL if model is None else model
    with ProgressLine() as progress:
        result = operations.score_coherence(
            paths, scorer, theory, shuffles=shuffles, seed=seed, progress=progress, **reading
        )
    _conclude(form, result, view.scores(result, by_model=model is not None), view.scores_csv(result))


@coherence.command()
@options.paths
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
def evaluate(
    paths: Sequence[str],
    models: Sequence[str],
    tasks: Sequence[str],
    ratings: str | None,
    theory: Theory,
    seed: int,
    form: str,
    **reading: Unpack[_Reading],
) -> None:
    """Run the three ordering tasks, and compare a model with people's ratings."""
    names = [one for name in _listed(models or [DEFAULT_MODEL]) for one in (model_names() if name == EVERY else [name])]
    tasks = _listed([task.lower() for task in tasks]) or TASKS
    with ProgressLine() as progress:
        result = operations.evaluate_coherence(
            paths, names, theory, tasks=tasks, ratings=ratings, seed=seed, progress=progress, **reading
        )
    _conclude(form, result, view.evaluation(result), view.evaluation_csv(result))


@coherence.command()
@options.paths
@click.option(
    "--output",
    "-o",
    required=True,
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The model's JSON file.",
)
@force
@click.option("--kind", type=click.Choice(KINDS, case_sensitive=False), default=DEFAULT_MODEL, show_default=True)
@click.option("--exclude-genre", "exclude_genres", multiple=True, metavar="GENRE", help="Leave out such documents.")
@click.option("--credit", metavar="TEXT", help="Whose data it is, to be kept in the file.")
@one_theory
@_reading
def train(
    paths: Sequence[str],
    output: Path,
    force: bool,
    kind: str,
    exclude_genres: Sequence[str],
    credit: str | None,
    theory: Theory,
    **reading: Unpack[_Reading],
) -> None:
    """Learn a model from texts in their proper order."""
    target = Target(output, force, for_editing=True)
    target.require_suffix([".json"], "It writes the model as a .json file.")
    target.check()
    with ProgressLine() as progress:
        model = operations.train_coherence(
            paths,
            theory,
            kind=kind,
            exclude_genres=_listed(exclude_genres),
            credit=credit,
            progress=progress,
            **reading,
        )
    target.check()
    model.save(output)
    left_out = cast(Mapping[str, int], model.about["left_out"])
    absent = (genre for genre in _listed(exclude_genres) if fold(genre) not in left_out)
    warn([Notice(f"no document has the genre '{genre}', so none is left out for it") for genre in absent])
    documents = count(int(str(model.about["documents"])), "document")
    click.echo(f"Learned from {documents}. Use it with --model {output}", err=True)


@coherence.command()
@options.file
@click.option("--model", default=DEFAULT_MODEL, show_default=True, metavar="NAME|FILE", help=_MODELS)
@one_theory
@options.together(_seed, _coreference, options.selecting)
@click.option(
    "--time-limit",
    type=float,
    default=limits.ORDER_SECONDS,
    show_default=True,
    metavar="SECONDS",
    help="For the ordering.",
)
@options.formats()
def order(
    file: str,
    model: str,
    theory: Theory,
    seed: int,
    coreference: Coreference,
    selection: Selection,
    time_limit: float,
    form: str,
) -> None:
    """Find the most coherent order of a text's utterances."""
    find = partial(
        operations.order, model=model, theory=theory, seed=seed, coreference=coreference, time_limit=time_limit
    )
    show_each(form, Batch(_texts(file, selection, theory), find), theory, view.ordering)


def _texts(file: str, selection: Selection, theory: Theory) -> Sequence[Source]:
    return selection.among(list(find_texts(file, selection.segments, selection.language, lexicons_of(theory))), file)


def _conclude(form: str, result: Study, blocks: Blocks, csv: Iterable[str]) -> None:
    if result.documents or form == "json":
        show(form, blocks, fields_of(result), csv)
    finish(result.documents, result.failures, result.warnings)


def _listed(values: Sequence[str]) -> list[str]:
    return list(
        dict.fromkeys(part.strip() for text in values for part in ([text] if is_file(text) else text.split(",")))
    )
