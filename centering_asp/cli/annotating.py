"""The command that drafts a discourse from plain text."""

import click

from .. import limits
from ..files import display_name, read_text
from ..formats.prose import DEFAULT_MODEL, draft
from . import options
from .saving import to_a_file


@click.command()
@options.file
@click.option("--model", default=DEFAULT_MODEL, show_default=True, metavar="NAME|FOLDER", help="A spaCy model.")
@to_a_file()
def annotate(file: str, model: str) -> None:
    """Draft a .ctr file from plain English text.

    A blank line ends a paragraph. FILE may be - for standard input.
    """
    click.echo(draft.annotate(read_text(file, limits.TEXT_BYTES), display_name(file), model=model), nl=False)
