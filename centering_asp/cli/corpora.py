"""The commands that measure theories on a corpus, and learn their weights from one."""

from collections.abc import Sequence
from dataclasses import astuple, fields
from pathlib import Path
from typing import Unpack

import click

from ..errors import InputError
from ..report.blocks import Blocks
from ..report.data import csv_row, fields_of
from ..report.views import corpora as view, form_studies
from ..solve.task import History
from ..solve.theories import DEFAULT_THEORY, Theory, load_theory
from ..studies import evaluation, statistics
from ..studies.fitting import operations
from ..studies.fitting.findings import FormFit
from ..studies.fitting.forms import LEARNED, fit_forms
from ..studies.forms import evaluate_forms
from ..studies.tallies import Evaluation, UtteranceRecord
from . import options
from .console import ProgressLine
from .options import Corpus
from .output import as_text, finish, show, warn
from .saving import Target, force
from .theories import adjustments, several_theories, theory_options

FORMS = "forms"
_task = click.option(
    "--task",
    type=click.Choice(["pronouns", FORMS], case_sensitive=False),
    default="pronouns",
    show_default=True,
    help="What a pronoun refers to, or whether a mention is a pronoun.",
)


@click.command()
@options.paths
@_task
@several_theories(default=DEFAULT_THEORY)
@options.history
@click.option("--errors", is_flag=True, help="List each error, with the command that explains it.")
@click.option(
    "--per-pronoun", "--per-mention", is_flag=True, help="Write CSV with a row for each scored mention and theory."
)
@options.corpus
@options.formats("csv")
def evaluate(
    paths: Sequence[str],
    task: str,
    theories: list[Theory],
    history: History,
    errors: bool,
    per_pronoun: bool,
    form: str,
    **corpus: Unpack[Corpus],
) -> None:
    """Score theories on the pronouns of a corpus, or on ?NAME answers.

    A PATH is a CoNLL-U or .ctr file, or a folder of them.
    """
    if task == FORMS:
        if errors:
            hint = "Use --per-mention, and take the rows in which `correct` is FALSE."
            raise InputError("--errors lists wrong referents, and --task forms has none", hint=hint)
        _evaluate_forms(paths, theories, per_pronoun, form, corpus)
        return
    if per_pronoun and errors and form != "json":
        hint = "Leave out --errors: its rows are those in which `correct` is FALSE."
        raise InputError("--per-pronoun and --errors write different tables", hint=hint)
    with ProgressLine() as progress:
        result = evaluation.evaluate(
            paths, theories, history=history, errors=errors, per_pronoun=per_pronoun, progress=progress, **corpus
        )
    if per_pronoun:
        show("json" if form == "json" else "csv", (), fields_of(result), view.pronouns_csv(result))
    else:
        csv = view.misses_csv(result) if errors else view.evaluation_csv(result)
        show(form, _with_errors(result, theories, corpus), fields_of(result), csv)
    finish(result.documents, result.failures, result.warnings)


def _evaluate_forms(
    paths: Sequence[str], theories: Sequence[Theory], per_mention: bool, form: str, corpus: Corpus
) -> None:
    with ProgressLine() as progress:
        result = evaluate_forms(paths, theories, per_mention=per_mention, progress=progress, **corpus)
    csv = form_studies.records_csv(result) if per_mention else form_studies.evaluation_csv(result)
    show("csv" if per_mention and form != "json" else form, form_studies.evaluation(result), fields_of(result), csv)
    finish(result.documents, result.failures, result.warnings)


def _with_errors(result: Evaluation, theories: Sequence[Theory], corpus: Corpus) -> Blocks:
    """The command that explains an error needs each option that was not left at its default."""
    given = {"history": result.history, "segments": corpus["segments"], "language": corpus["language"]}
    defaults = {"history": "own", "segments": "written", "language": None}
    shared = [f"--{name}={value}" for name, value in given.items() if value != defaults[name]]
    yield from view.evaluation(result)
    for accuracy, theory in zip(result.results, theories, strict=True):
        if accuracy.errors:
            yield from view.misses(accuracy, [*theory_options(theory), *shared])


@click.command()
@options.paths
@several_theories(default=DEFAULT_THEORY, instead=statistics.ranking_theories)
@click.option("--per-utterance", is_flag=True, help="Write CSV with a row for each utterance and theory.")
@options.corpus
@options.formats("csv")
def stats(
    paths: Sequence[str], theories: list[Theory], per_utterance: bool, form: str, **corpus: Unpack[Corpus]
) -> None:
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
    with progress:
        each = print_record if per_utterance else None
        result = statistics.stats(paths, theories, progress=progress, each_utterance=each, **corpus)
    if not per_utterance:
        show(form, view.statistics(result), fields_of(result), view.statistics_csv(result))
    finish(result.documents, result.failures, result.warnings)


def _with_commas(_context: click.Context, _option: click.Parameter, values: tuple[str, ...]) -> list[str]:
    return [part.strip() for value in values for part in value.split(",") if part.strip()]


@click.command()
@options.paths
@_task
@click.option(
    "--theory", metavar="NAME|FILE", help=f"[default: {operations.WEIGHTED_THEORY}; for forms, {DEFAULT_THEORY}]"
)
@adjustments
@click.option(
    "--output",
    "-o",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the rule file here. Otherwise it is printed, and the report goes to standard error.",
)
@force
@click.option("--without", multiple=True, metavar="KIND", callback=_with_commas, help="Give such factors no weight.")
@click.option(
    "--exclude-genre",
    "exclude_genres",
    multiple=True,
    metavar="GENRE",
    callback=_with_commas,
    help="Leave out such documents.",
)
@click.option("--credit", metavar="TEXT", help="Whose data it is, to be kept in the file.")
@click.option("--sample", type=int, metavar="N", help="Learn the factors' weights from only N of the documents.")
@click.option("--seed", type=int, default=0, show_default=True, help="For the sample, and the folds that are held out.")
@options.corpus
@click.option(
    "--format", "form", type=click.Choice(["text", "json"], case_sensitive=False), default="text", show_default=True
)
def fit(
    paths: Sequence[str],
    task: str,
    theory: str | None,
    settings: dict[str, str],
    rules: Sequence[str],
    edits: str | None,
    output: Path | None,
    force: bool,
    without: Sequence[str],
    exclude_genres: Sequence[str],
    credit: str | None,
    sample: int | None,
    seed: int,
    form: str,
    **corpus: Unpack[Corpus],
) -> None:
    """Learn the weights of a theory's factors, as a rule file.

    A PATH is a CoNLL-U file, a .ctr file with ?NAME answers, or a folder of them.
    """
    theory = theory or (DEFAULT_THEORY if task == FORMS else operations.WEIGHTED_THEORY)
    loaded, target = load_theory(theory, settings=settings, rules=rules, edits=edits), None
    if output:
        target = Target(output, force, for_editing=True)
        target.require_suffix([".lp"], "It writes the weights as a .lp file. --format json prints the report.")
        target.check()
    warn(loaded.warnings)
    with ProgressLine() as progress:
        result = (fit_forms if task == FORMS else operations.fit)(
            paths,
            loaded,
            without=without,
            exclude_genres=exclude_genres,
            credit=credit,
            sample=sample,
            seed=seed,
            progress=progress,
            **corpus,
        )
    warn(result.warnings)
    if target:
        target.write(result.rules)
    report = form_studies.fit(result) if isinstance(result, FormFit) else view.fit(result)
    if output or form == "json":
        show(form, report, fields_of(result))
    else:
        click.echo(as_text(report), err=True)
        click.echo(result.rules, nl=False)
    if output and form == "text":
        chosen = f"--set production={LEARNED}" if task == FORMS else f"--theory {loaded.name}"
        click.echo(f"\nUse the weights by adding --rules {output} to {chosen}", err=True)
