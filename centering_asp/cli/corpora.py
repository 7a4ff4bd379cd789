"""The commands for corpora."""

from dataclasses import astuple, fields
from typing import Any

import click

from ..errors import InputError
from ..report import corpus_rows, corpus_tables
from ..report.data import as_json, fields_of
from ..report.spreadsheet import csv_row
from ..studies import evaluation, statistics
from ..studies.tallies import Study, UtteranceRecord
from ..theory.loading import DEFAULT_THEORY, Theory
from . import batches, options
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
@click.option("--per-pronoun", is_flag=True, help="Write CSV with a row for each scored pronoun and theory.")
@batches.corpus
@options.formats("csv")
def evaluate(paths: tuple[str, ...], theories: list[Theory], form: str, **how: Any) -> None:
    """Score theories on the pronouns of a corpus, or on ?NAME answers.

    A PATH is a CoNLL-U or .ctr file, or a folder of them.
    """
    if how["per_pronoun"] and how["errors"] and form != "json":
        hint = "Leave out --errors: its rows are those in which `correct` is FALSE."
        raise InputError("--per-pronoun and --errors write different tables", hint=hint)
    with ProgressLine() as progress:
        result = evaluation.evaluate(paths, theories, progress=progress, **how)
    if form == "json":
        click.echo(as_json(**fields_of(result)))
    elif how["per_pronoun"]:
        print_lines(corpus_rows.pronouns(result))
    elif form == "csv":
        print_lines(corpus_rows.misses(result) if how["errors"] else corpus_rows.evaluation(result))
    else:
        print_lines(corpus_tables.evaluation(result, screen()))
        shared = [
            f"--{name}={how[name]}"
            for name, usual in (("history", "own"), ("segments", "document"), ("language", None))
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
        print_lines(corpus_rows.statistics(result) if form == "csv" else corpus_tables.statistics(result, screen()))
    _conclude(result)
