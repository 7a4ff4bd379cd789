"""The commands that show the rules, and that keep a folder of edits."""

from pathlib import Path

import click

from ..errors import InputError
from ..report.blocks import Table
from ..report.data import fields_of
from ..report.words import count
from ..solve.speaking import offered_options
from ..solve.theories import Theory, rule_set
from ..theory.differences import differences
from ..theory.library import bundled_files, bundled_text, bundled_theories, copy_rules, matching_files
from . import options
from .groups import Group
from .output import show
from .saving import to_a_file
from .theories import one_theory

_folder = click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))


@click.group(cls=Group)
def rules() -> None:
    """See the theories and settings, read the rules, and edit them."""


@rules.command("list")
@one_theory
@options.formats()
def list_rules(theory: Theory, form: str) -> None:
    """List the theories, and the settings with the values that one theory gives them."""
    theories, offered = bundled_theories(), offered_options(rule_set(theory).assembly).items()
    settings = [{"name": name, "value": theory.settings.get(name), "values": list(values)} for name, values in offered]
    rows = [[name, theory.settings.get(name, "-"), ", ".join(values)] for name, values in offered]
    tables = [
        Table(["Theory", "What it is"], [[info.name, info.description] for info in theories]),
        Table(["Setting", f"In {theory.name}", "Values"], rows),
    ]
    data = {"theory": theory.name, "theories": theories, "settings": settings, "files": list(bundled_files())}
    show(form, tables, data)


@rules.command("show")
@click.argument("name")
@to_a_file(suffixes=[".lp", ".toml", ".md"])
def show_rules(name: str) -> None:
    """Print a theory or a rule file, such as bfp or core/centers; or every file of a folder, such as rule1."""
    names = matching_files(name)
    texts = [f"%%%% rules/{one}\n\n{bundled_text(one)}" if len(names) > 1 else bundled_text(one) for one in names]
    click.echo("\n".join(texts), nl=False)


@rules.command()
@click.argument("name")
@_folder
def edit(name: str, folder: Path) -> None:
    """Copy one rule file or lexicon, such as transitions/table, into DIR, to be edited there.

    With --edits DIR it takes the bundled file's place. A file that is already there is never overwritten.
    """
    one, *others = matching_files(name)
    if others:
        hint = f"Name one of: {', '.join(Path(file).with_suffix('').as_posix() for file in (one, *others))}."
        raise InputError(f"'{name}' stands for {count(1 + len(others), 'file')}", hint=hint)
    _, kept = copy_rules(folder, [one])
    for path in kept:
        if path.name != Path(one).name:
            message = f"{folder / one} would overwrite {path} on a disk that ignores case"
            raise InputError(message, hint="Rename that file first.")
        click.echo(f"Kept your version of {path}", err=True)
    click.echo(f"Edit {folder / one}, and add --edits {folder} to a command to use it.", err=True)


@rules.command()
@_folder
@options.formats()
def diff(folder: Path, form: str) -> None:
    """Show what you have changed in DIR, and which of those files have since changed in the bundled rules."""
    found = differences(folder)
    if form != "text":
        return show(form, [], fields_of(found))
    parts = [file.changes for file in found.edited] or [f"No bundled file is changed in {folder}."]
    parts += [
        f"The bundled {file.name} has changed since you edited it:\n{file.bundled_changes}"
        for file in found.edited
        if file.bundled_changes
    ]
    if found.own:
        parts.append(f"Files of your own: {', '.join(found.own)}")
    return click.echo("\n\n".join(parts))


@rules.command()
@_folder
def copy(folder: Path) -> None:
    """Copy all the rules and lexicons into DIR. A file that is already there is never overwritten.

    Only the files that you change count. For the others, today's bundled ones are used.
    """
    copied, kept = copy_rules(folder)
    for path in kept:
        click.echo(f"Kept your version of {path}", err=True)
    click.echo(f"Copied {count(len(copied), 'file')}. Run them with --theory {folder / 'bfp.lp'}", err=True)
