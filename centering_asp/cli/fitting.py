"""The command that learns weights."""

from pathlib import Path
from typing import Any

import click

from ..errors import InputError, Place
from ..files import is_file
from ..report import fit_tables
from ..report.data import as_json, fields_of
from ..studies.fitting import operations
from ..theory.loading import load_theory
from . import batches
from .output import screen, warn
from .progress import ProgressLine
from .saving import check_target
from .theories import adjustments


def _with_commas(_context: click.Context, _option: click.Parameter, values: tuple[str, ...]) -> list[str]:
    return [part.strip() for value in values for part in value.split(",") if part.strip()]


@click.command()
@batches.paths
@click.option("--theory", default=operations.WEIGHTED_THEORY, show_default=True, metavar="NAME|FILE")
@adjustments
@click.option(
    "--output",
    "-o",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the rule file here. Otherwise it is printed, and the report goes to standard error.",
)
@click.option("--force", is_flag=True, help="Overwrite that file.")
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
@click.option("--seed", type=int, default=0, show_default=True, help="For which documents are held out together.")
@batches.corpus
@click.option(
    "--format", "form", type=click.Choice(["text", "json"], case_sensitive=False), default="text", show_default=True
)
def fit(paths: tuple[str, ...], output: Path | None, force: bool, form: str, **how: Any) -> None:
    """Learn the weights of a theory's factors, as a rule file.

    A PATH is a CoNLL-U file, a .ctr file with ?NAME answers, or a folder of them.
    """
    if output:
        check_target(output)
        if is_file(output) and not force:
            raise InputError("the file exists", Place(str(output)), "Choose another name, or add --force.")
    theory = load_theory(how.pop("theory"), settings=how.pop("settings"), rules=how.pop("rules"))
    warn(theory.warnings)
    with ProgressLine() as progress:
        result = operations.fit(paths, theory, progress=progress, **how)
    warn(result.warnings)
    if output:
        result.save(output)
    if form == "json":
        click.echo(as_json(**fields_of(result)))
        return
    click.echo("\n".join(fit_tables.fit(result, screen())), err=not output)
    if output:
        click.echo(f"\nUse the weights by adding --rules {output} to --theory {theory.name}", err=True)
    else:
        click.echo(result.rules, nl=False)
