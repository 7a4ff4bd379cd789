"""The command that sets theories side by side."""

from typing import Any

import click

from ..api import comparing
from ..report import records
from ..report.comparison import comparison
from ..theory.loading import Theory
from . import options
from .documents import each
from .output import report
from .theories import EVERY, several_theories


@click.command()
@options.file
@several_theories(default=EVERY)
@options.solving
@options.formats(*options.TABLE_FORMATS)
def compare(file: str, theories: list[Theory], form: str, **how: Any) -> None:
    """Set theories, or the values of a setting, side by side."""
    report(each(file, how, comparing.compare, theories), None, form, comparison, records.comparisons)
