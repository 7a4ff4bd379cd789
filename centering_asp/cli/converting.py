"""The commands that write a corpus, or plain text, in the DSL."""

from dataclasses import replace
from pathlib import Path

import click

from .. import limits
from ..batch import Batch
from ..discourse import Discourse
from ..errors import InputError, Notice, Place
from ..files import display_name, read_text, unwritable
from ..formats.distinct import DistinctNames
from ..formats.dsl_writer import write_dsl
from ..formats.gaps import once_a_corpus
from ..formats.prose import DEFAULT_MODEL
from ..formats.trees.naming import plain_name
from ..theory.loading import DEFAULT_THEORY, load_theory
from . import options
from .options import Selection
from .output import finish
from .saving import Target, force, to_a_file
from .theories import edits


@click.command()
@options.file
@options.selecting
@click.option("--theory", metavar="NAME|FILE", help="Read with this theory's lexicons.")
@edits
@click.option(
    "--output",
    "-o",
    metavar="DIR|FILE.ctr",
    type=click.Path(path_type=Path),
    help="Write a file for each document into DIR, or them all into FILE.ctr.",
)
@force
def convert(
    file: str, theory: str | None, edits: str | None, selection: Selection, output: Path | None, force: bool
) -> None:
    """Write CoNLL-U documents in the DSL, to read and edit."""
    if output and not output.is_dir():
        Target(output, force, True).require_suffix([".ctr"], "It writes a .ctr file, or a folder of them.")
    folder = output if output and (output.suffix.lower() != ".ctr" or output.is_dir()) else None
    if folder and folder.is_file():
        raise InputError("this is not a folder", Place(str(folder)), "Name a folder, or a new .ctr file.")
    ids, stems = DistinctNames("-"), DistinctNames("-")
    warnings: list[Notice] = []

    def write(discourse: Discourse) -> str:
        warnings.extend(discourse.warnings)
        # The files of a folder may repeat an ID, which one .ctr file may not.
        if folder is None:
            return write_dsl(replace(discourse, id=ids.claim(discourse.id))).rstrip() + "\n"
        _save(write_dsl(discourse), Target(folder / f"{stems.claim(_stem(discourse.id))}.ctr", force, True))
        return ""

    batch = Batch(
        selection.sources(file, [load_theory(theory or DEFAULT_THEORY, edits=edits)] if theory or edits else []), write
    )
    if output is None:
        for number, text in enumerate(batch):
            click.echo(f"\n{text}" if number else text, nl=False)
    elif texts := list(filter(None, batch)):
        _save("\n".join(texts), Target(output, force, True))
    finish(batch.done, batch.failures, once_a_corpus(warnings))


def _stem(document: str) -> str:
    """A file name that stays inside the folder, and is not hidden there."""
    safe = document.replace("-", "").replace("_", "").replace(".", "").isalnum() and not document.startswith(".")
    return document if safe else plain_name(document) or "document"


def _save(text: str, target: Target) -> None:
    try:
        target.path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(str(target.path), error) from None
    if target.path.is_symlink() and not target.force:  # a folder's link must not lead a document elsewhere
        raise InputError("the file exists", Place(str(target.path)), "Choose another name, or add --force.")
    target.check()
    target.write(text)
    click.echo(f"Wrote {target.path}", err=True)


@click.command()
@options.file
@click.option("--model", default=DEFAULT_MODEL, show_default=True, metavar="NAME|FOLDER", help="A spaCy model.")
@to_a_file(suffixes=[".ctr"])
def annotate(file: str, model: str) -> None:
    """Draft a .ctr file from plain English text.

    A blank line ends a paragraph. FILE may be - for standard input.
    """
    from ..formats.prose import draft

    click.echo(draft.annotate(read_text(file, limits.TEXT_BYTES), display_name(file), model=model), nl=False)
