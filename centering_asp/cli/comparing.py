"""The command that sets theories side by side."""

from typing import Any

import click

from .. import api
from ..report.comparison import comparison
from ..report.data import as_json
from ..theory.theory import Theory
from . import options
from .documents import each
from .output import finish, print_lines, screen, warn
from .theories import EVERY, several_theories


@click.command()
@options.file
@several_theories(default=EVERY)
@options.solving
@options.formats()
def compare(file: str, theories: list[Theory], form: str, **how: Any) -> None:
    """Set theories, or the values of a setting, side by side."""
    batch = each(file, how, api.compare, theories)
    results = list(batch)
    warn([notice for result in results for notice in result.warnings])
    if form == "json":
        click.echo(as_json(documents=results))
    else:
        print_lines("\n".join(comparison(result, screen())) + "\n" * (result is not results[-1]) for result in results)
    finish(batch.done, batch.failures)
