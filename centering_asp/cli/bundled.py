"""The command that shows the bundled examples."""

import click

from ..errors import InputError, suggest
from ..files import EXAMPLES
from ..report.blocks import Table
from . import options
from .output import show


@click.command()
@click.argument("name", required=False)
@options.formats(suffixes=[".ctr"])
def examples(name: str | None, form: str) -> None:
    """List the bundled examples, or print one."""
    texts = {path.stem: path.read_text(encoding="utf-8") for path in sorted(EXAMPLES.glob("*.ctr"))}
    if name is not None:
        stem = name.lower().removesuffix(".ctr")
        if stem not in texts:
            hint = suggest(stem, texts, f"The examples are: {', '.join(texts)}.")
            raise InputError(f"there is no example '{name}'", hint=hint)
        texts = {stem: texts[stem]}
    # An example's first line is a comment that says what it shows.
    shows = {stem: text.partition("\n")[0].removeprefix("# ") for stem, text in texts.items()}
    if name is not None and form == "text":
        click.echo(texts[stem], nl=False)
    else:
        data = {"examples": [{"name": n, "description": shows[n], "text": texts[n]} for n in texts]}
        show(form, [Table(["Example", "What it shows"], list(shows.items()))], data)
