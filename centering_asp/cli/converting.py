"""The commands that write a discourse in the DSL: from a corpus, from plain text, or from the examples."""

from dataclasses import replace
from pathlib import Path

import click

from .. import limits
from ..batch import Batch
from ..discourse import Discourse
from ..errors import InputError, Notice, Place, suggest
from ..files import EXAMPLES, display_name, read_text, unwritable
from ..formats.dsl_writer import write_dsl
from ..formats.gaps import once_a_corpus
from ..formats.names import DistinctNames
from ..formats.prose import DEFAULT_MODEL
from ..formats.table import DSL, PROSE, TABLE, UNMARKED, identify
from ..formats.trees.naming import plain_name
from ..report.blocks import Table
from ..solve.theories import DEFAULT_THEORY, load_theory
from . import options
from .options import Selection
from .output import finish, show
from .saving import Target, force, to_a_file
from .theories import edits


@click.command()
@options.file
@options.selecting_and_parsing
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
    """Write documents of any format in the DSL, to read and edit."""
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
@click.option("--meaning", is_flag=True, help="Link nouns with the help of a pretrained encoder.")
@click.option("--encoder", metavar="FOLDER", help="As --meaning, with a copy of the encoder from this folder.")
@to_a_file(suffixes=[".ctr"])
def annotate(file: str, model: str, meaning: bool, encoder: str | None) -> None:
    """Draft a .ctr file from plain English text.

    A blank line ends a paragraph. FILE may be - for standard input.
    """
    from ..formats.prose import draft

    text = read_text(file, limits.TEXT_BYTES)
    if (found := identify(text.encode(), file, without=[DSL, PROSE, TABLE, UNMARKED])) is not DSL:
        hint = "To write it in the DSL, run: centering convert FILE" if found.read else found.remedy
        raise InputError(
            f"this is {found.name.partition(',')[0]}, and not running text", Place(display_name(file)), hint
        )
    click.echo(draft.annotate(text, display_name(file), model=model, meaning=encoder or meaning), nl=False)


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
