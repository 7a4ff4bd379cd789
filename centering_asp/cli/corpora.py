"""The commands for corpora."""

from dataclasses import astuple, fields, replace
from pathlib import Path
from typing import Any

import click

from ..batch import Batch
from ..corpus import evaluation, statistics
from ..corpus.tallies import Study, UtteranceRecord
from ..discourse import Discourse
from ..errors import InputError, Place
from ..readers.distinct import DistinctNames
from ..readers.trees.naming import plain_name
from ..report import corpus_tables
from ..report.data import as_json, fields_of
from ..report.dsl_writer import write_dsl
from ..report.spreadsheet import csv_row
from ..theory.loading import DEFAULT_THEORY, Theory
from . import batches, options
from .documents import select
from .output import finish, print_lines, screen, warn
from .progress import ProgressLine
from .theories import several_theories, theory_options


def _conclude(result: Study) -> None:
    warn(result.warnings)
    finish(result.documents, result.failures)


@click.command()
@batches.paths
@several_theories(default=DEFAULT_THEORY)
@options.history
@click.option("--errors", is_flag=True, help="List each error, with the command that explains it.")
@batches.corpus
@options.formats("csv")
def evaluate(paths: tuple[str, ...], theories: list[Theory], form: str, **how: Any) -> None:
    """Score theories on the pronouns of a corpus, or on ?NAME answers.

    A PATH is a CoNLL-U or .ctr file, or a folder of them.
    """
    with ProgressLine() as progress:
        result = evaluation.evaluate(paths, theories, progress=progress, **how)
    if form == "json":
        click.echo(as_json(**fields_of(result)))
    elif form == "csv":
        print_lines(corpus_tables.evaluation_csv(result, how["errors"]))
    else:
        print_lines(corpus_tables.evaluation(result, screen()))
        shared = [
            f"--{name}={how[name]}"
            for name, usual in (("history", "own"), ("segments", "document"))
            if how[name] != usual
        ]
        for accuracy, theory in zip(result.results, theories, strict=True):
            if accuracy.errors:
                print_lines(corpus_tables.misses(accuracy, [*theory_options(theory), *shared], screen()))
    _conclude(result)


@click.command()
@batches.paths
@several_theories(default=DEFAULT_THEORY, instead=statistics.ranking_theories)
@click.option("--per-utterance", is_flag=True, help="Write CSV with a row for each utterance and theory.")
@batches.corpus
@options.formats("csv")
def stats(paths: tuple[str, ...], theories: list[Theory], per_utterance: bool, form: str, **how: Any) -> None:
    """Count transitions and their costs, with the corpus's own coreference.

    A PATH is a CoNLL-U or .ctr file, or a folder of them. Unless --theory, --set or --rules is given,
    Strube and Hahn's five rankings follow the default theory.
    """
    progress = ProgressLine()

    def print_record(record: UtteranceRecord) -> None:
        with progress.hidden():
            click.echo(csv_row(astuple(record)))

    if per_utterance:
        if form == "json":
            raise InputError("--per-utterance writes CSV", hint="Leave out --format json.")
        click.echo(csv_row(field.name for field in fields(UtteranceRecord)))
        how["each_utterance"] = print_record
    with progress:
        result = statistics.stats(paths, theories, progress=progress, **how)
    if form == "json":
        click.echo(as_json(**fields_of(result)))
    elif not per_utterance:
        print_lines(
            corpus_tables.statistics_csv(result) if form == "csv" else corpus_tables.statistics(result, screen())
        )
    _conclude(result)


@click.command()
@options.file
@options.document
@options.segments
@click.option(
    "--output",
    "-o",
    "folder",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write a file for each document into DIR, and overwrite none.",
)
def convert(file: str, folder: Path | None, **how: Any) -> None:
    """Write CoNLL-U documents in the DSL, to read and edit."""
    ids, stems = DistinctNames("-"), DistinctNames("-")

    def write(discourse: Discourse) -> str:
        # The files of a folder may repeat an ID, which one .ctr file may not.
        if folder is None:
            return write_dsl(replace(discourse, id=ids.claim(discourse.id)))
        return _save(write_dsl(discourse), folder / f"{stems.claim(_stem(discourse.id))}.ctr")

    batch = Batch(select(file, how), write)
    for number, text in enumerate(batch):
        click.echo(text if folder else "\n" * bool(number) + text.rstrip(), err=bool(folder))
    finish(batch.done, batch.failures)


def _stem(document: str) -> str:
    """A file name that stays inside the folder, and is not hidden there."""
    safe = document.replace("-", "").replace("_", "").replace(".", "").isalnum() and not document.startswith(".")
    return document if safe else plain_name(document) or "document"


def _save(text: str, path: Path) -> str:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise InputError(f"cannot write the file: {str(error.strerror).lower()}", Place(str(path))) from None
    return f"Wrote {path}"
