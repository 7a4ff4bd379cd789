"""The commands for a class: the one that marks exercises, and the one that starts the workbench."""

import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Unpack

import click

from ..errors import Notice, missing_extra
from ..files import unwritable
from ..formats.gaps import gaps_in, once_a_corpus, without_gaps
from ..marking import checking
from ..marking.feedback import by_student, judges_theories
from ..marking.marks import Mark, Marking
from ..marking.theories import is_folder
from ..report.data import fields_of
from ..report.views import marks as view
from ..report.writers.terminal import Terminal
from ..solve.search import Search
from ..solve.theories import DEFAULT_THEORY
from . import options
from .console import BAD_INPUT, MISSED
from .options import Batches
from .output import show, warn
from .saving import Target
from .theories import adjustments, theory_names

_FEEDBACK_WIDTH = 80


@click.command()
@options.paths
@click.option(
    "--theory",
    "names",
    multiple=True,
    default=[DEFAULT_THEORY],
    show_default=True,
    metavar="NAME|FILE|FOLDER",
    help="A folder holds a theory for each student. May be repeated or be a list with commas.",
)
@adjustments
@click.option("--key", metavar="FILE", help="The discourse that was set, with any answers that you ask for.")
@click.option(
    "--feedback",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write a file for each student into this folder, with their misses and the reasons.",
)
@options.together(options.language, options.search, options.time_limit, options.jobs)
@options.formats("csv")
def check(
    paths: Sequence[str],
    names: Sequence[str],
    settings: dict[str, str],
    rules: Sequence[str],
    edits: str | None,
    key: str | None,
    feedback: Path | None,
    search: Search,
    form: str,
    **batches: Unpack[Batches],
) -> None:
    """Compare the @expect lines and ?NAME answers of each file with the analysis.

    With --key, a file may also be a filled-in sheet, or hold only answers.

    The exit status is 1 for a miss, and 2 if something could not be marked.
    """
    theories = [one for name in names for one in ([name] if is_folder(Path(name)) else theory_names([name]))]
    marking = checking.check(
        paths, dict.fromkeys(theories), key=key, settings=settings, rules=rules, edits=edits, search=search, **batches
    )
    marks = marking.results
    _report_warnings(marking)
    _report_errors(marks)
    show(form, view.marks(marks), fields_of(marking), view.marks_csv(marks))
    if feedback:
        _write_feedback(feedback, marks, has_key=key is not None)
    if any(mark.error for mark in marks):
        sys.exit(BAD_INPUT)
    if any(mark.failed for mark in marks):
        sys.exit(MISSED)


def _write_feedback(folder: Path, marks: Sequence[Mark], has_key: bool) -> None:
    """A lecturer may have added to a file, so none is written if one would be lost."""
    on_theories, force = not has_key and judges_theories(marks), click.get_current_context().params["force"]
    writer = Terminal(_FEEDBACK_WIDTH, False)
    texts = {
        Target(folder / name, force, for_editing=True): f"{writer.write(view.feedback(own, on_theories))}\n"
        for name, own in by_student(marks, on_theories).items()
    }
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(str(folder), error) from None
    for target, text in texts.items():
        target.check(text.encode(errors="backslashreplace"))
    for target, text in texts.items():
        target.write(text)


def _report_warnings(marking: Marking) -> None:
    # Each of these is about a student of its own, so none is cut.
    for notice in marking.warnings:
        warn([notice])
    seen = set[Notice]()
    for mark in marking.results:
        warn([notice for notice in without_gaps(mark.warnings) if notice not in seen])
        seen.update(mark.warnings)
    warn(once_a_corpus(dict.fromkeys(gap for mark in marking.results for gap in gaps_in(mark.warnings))))


def _report_errors(marks: Sequence[Mark]) -> None:
    """Each error once, under the first submission that it stopped."""
    stopped: dict[str, list[Mark]] = {}
    for mark in marks:
        if mark.error:
            stopped.setdefault(str(mark.error), []).append(mark)
    for error, (first, *others) in stopped.items():
        more = f" and {len(others):,} more" if others else ""
        click.echo(f"Not marked: {first.file} ({first.theory}){more}\n{error}\n", err=True)


@click.command()
@click.argument("file", required=False)
@click.option("--theory", metavar="NAME|FILE", help="Start with this theory. See `centering rules list`.")
@adjustments
@options.language
@click.option("--port", type=click.IntRange(0, 65535), default=8737, show_default=True, help="0 takes any free port.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def serve(
    file: str | None,
    theory: str | None,
    settings: dict[str, str],
    rules: tuple[str, ...],
    edits: str | None,
    language: str | None,
    port: int,
    no_browser: bool,
) -> None:
    """Edit a discourse and the rules in a browser, and watch the analysis change.

    No file is ever written to. The browser keeps your edits, and the page offers downloads.
    """
    if find_spec("nicegui") is None:
        raise missing_extra("the workbench", "web")
    from ..web.opening import open_arguments
    from ..web.server import serve as run

    run(
        open_arguments(file, theory, rules, settings, language, edits),
        port,
        not no_browser,
        lambda address: click.echo(f"The workbench is at {address} (Ctrl-C ends it)", err=True),
    )
