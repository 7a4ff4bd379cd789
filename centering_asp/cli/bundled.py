"""The commands that show what is bundled: rules and examples."""

from pathlib import Path

import click

from ..errors import InputError, suggest
from ..files import EXAMPLES
from ..report.blocks import Table
from ..report.words import count
from ..theory.library import bundled_files, bundled_theories, copy_rules
from ..theory.loading import Theory
from . import options
from .groups import Group
from .output import show, to_a_file
from .theories import one_theory


@click.group(cls=Group)
def rules() -> None:
    """See the theories and settings, or take a copy of the rules to edit."""


@rules.command("list")
@one_theory
@options.formats()
def list_rules(theory: Theory, form: str) -> None:
    """List the theories, and the settings with the values that one theory gives them."""
    theories = bundled_theories()
    settings = [
        {"name": name, "value": theory.settings.get(name), "values": list(values)}
        for name, values in theory.options.items()
    ]
    rows = [[name, theory.settings.get(name, "-"), ", ".join(values)] for name, values in theory.options.items()]
    tables = [
        Table(["Theory", "What it is"], [[info.name, info.description] for info in theories]),
        Table(["Setting", f"In {theory.name}", "Values"], rows),
    ]
    data = {"theory": theory.name, "theories": theories, "settings": settings, "files": list(bundled_files())}
    show(form, tables, data)


@rules.command("show")
@click.argument("name")
@to_a_file()
def show_rules(name: str) -> None:
    """Print a theory or a rule file, such as bfp or core/centers; or every file of a folder, such as rule1."""
    files = bundled_files()
    wanted = name.lower().replace("_", "-").removeprefix("rules/").strip("/")
    stems = {file: file.rpartition(".")[0].lower() for file in files}
    matches = (
        [file for file, stem in stems.items() if wanted in (file, stem)]
        or [file for file in files if file.startswith(f"{wanted}/")]
        or [file for file, stem in stems.items() if stem.endswith(f"/{wanted.removesuffix('.lp')}")]
    )
    if not matches:
        tops = dict.fromkeys(stem.partition("/")[0] for stem in stems.values())
        hint = suggest(wanted, [*tops, *stems.values()], f"The theories and folders are: {', '.join(tops)}.")
        raise InputError(f"there is no theory or rule file '{name}'", hint=hint)
    texts = {file: files[file].read_text(encoding="utf-8") for file in matches}
    click.echo(
        "\n".join(f"%%%% rules/{file}\n\n" * (len(texts) > 1) + text for file, text in texts.items()),
        nl=False,
    )


@rules.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def copy(folder: Path) -> None:
    """Copy the rules and lexicons into DIR. A file that is already there is never overwritten."""
    copied, kept = copy_rules(folder)
    for path in kept:
        click.echo(f"Kept your version of {path}", err=True)
    click.echo(f"Copied {count(len(copied), 'file')}. Run them with --theory {folder / 'bfp.lp'}", err=True)


@click.command()
@click.argument("name", required=False)
@options.formats()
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
