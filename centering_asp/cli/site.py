"""The command that writes the workbench as static files."""

from dataclasses import replace
from pathlib import Path

import click

from ..web.course import gather
from ..web.opening import open_arguments
from ..web.runtime import RUNTIME
from ..web.site import require_room, write_site
from . import options
from .theories import adjustments

_PATH = click.Path(path_type=Path)


@click.command()
@click.argument("folder", metavar="DIR", type=_PATH)
@click.argument("files", metavar="[FILE]...", nargs=-1, type=_PATH)
@click.option(
    "--exercise",
    "exercises",
    multiple=True,
    metavar="FILE|DIR",
    type=_PATH,
    help="A discourse to publish without its answers, as a table to fill in.",
)
@click.option("--theory", metavar="NAME|FILE", help="Start with this theory. See `centering rules list`.")
@adjustments
@options.language
@click.option("--runtime", metavar="DIR", type=_PATH, default=RUNTIME, help="Take Python and clingo from DIR.")
def site(
    folder: Path,
    files: tuple[Path, ...],
    exercises: tuple[Path, ...],
    theory: str | None,
    settings: dict[str, str],
    rules: tuple[str, ...],
    edits: str | None,
    language: str | None,
    runtime: Path,
) -> None:
    """Write the workbench as static files, for a class to use from a link.

    Each FILE is a discourse, a theory, a folder of those, or a folder of edits. A discourse with @expect lines
    becomes an exercise.
    """
    require_room(folder, [*files, *exercises])
    chosen = open_arguments(None, theory, rules, settings, edits=edits)
    if theory is None:
        chosen = replace(chosen, theory=None)
    course = gather(files, exercises, chosen, language)
    size = write_site(folder, course, runtime)
    published = {
        "Discourses": [name for name in course.discourses if name not in course.exercises],
        "Exercises, without their answers and comments": course.exercises,
        "Rule files": course.files,
    }
    for heading, names in published.items():
        if names:
            click.echo(f"{heading}: {', '.join(names)}")
    click.echo(f"Wrote {folder} ({size / 1e6:.1f} MB). Copy it to any web host, or try it with:")
    click.echo(f'python -m http.server --bind 127.0.0.1 --directory "{folder}"')
