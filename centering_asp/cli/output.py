"""Results go to standard output or to --output, and everything else to standard error."""

import io
import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import redirect_stdout
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from ..batch import Batch
from ..errors import CenteringError, InputError, Notice, Place
from ..files import is_file, write_whole
from ..formats.gaps import gaps_in, once_a_corpus, without_gaps
from ..report.blocks import Block
from ..report.data import as_json
from ..report.words import count
from ..report.writers import handout
from ..report.writers.terminal import Terminal
from ..results import Comparison, Result
from ..theory.loading import Theory
from .console import ProgressLine, exit_status

R = TypeVar("R", bound=Result | Comparison)
_MOST_WARNINGS = 20
_PIPE_WIDTH = 80
_LEAST_WIDTH = 30
_FORMATS_BY_SUFFIX = {"md": "markdown", "tex": "latex", "htm": "html"} | {
    suffix: suffix for suffix in ("json", "csv", "html", "svg", "pdf", "png", "docx", "odt", "xlsx")
}


def show(form: str, blocks: Iterable[Block], data: Mapping[str, object], csv: Iterable[str] = ()) -> None:
    """Prints a result in one format. Pass generators, and only the one that the format needs is worked out."""
    if form == "text":
        click.echo(as_text(blocks))
    elif form == "json":
        click.echo(as_json(**data))
    elif form == "csv":
        click.echo("\n".join(csv))
    else:
        click.echo(handout(form, blocks))


def show_each(
    form: str,
    results: Batch[R],
    theory: Theory | None,
    view: Callable[[R], Iterable[Block]],
    csv: Callable[[Sequence[R]], Iterable[str]] = lambda _: (),
    progress: ProgressLine | None = None,
) -> None:
    """Prints one result for each document: as it comes in text, and as one whole in the other formats."""
    kept, gaps = list[R](), list[Notice]()
    with progress or ProgressLine() as line:
        for number, result in enumerate(results):
            line(results.done + len(results.failures), len(results))
            with line.hidden():
                gaps += gaps_in(result.warnings)
                warn(without_gaps(result.warnings))
                if form == "text":
                    click.echo(f"\n{as_text(view(result))}" if number else as_text(view(result)))
                else:
                    kept.append(result)
    if form != "text":
        blocks = (block for result in kept for block in view(result))
        show(form, blocks, {**about(theory), "documents": kept}, csv(kept))
    finish(results.done, results.failures, once_a_corpus(gaps))


def about(theory: Theory | None) -> dict[str, object]:
    """What JSON says of the theory behind its documents."""
    return {"theory": theory.name, "settings": theory.settings} if theory else {}


def as_text(blocks: Iterable[Block]) -> str:
    """For the terminal; or in a pipe, 80 plain columns unless COLUMNS says otherwise."""
    on_terminal = sys.stdout.isatty()
    width = shutil.get_terminal_size().columns if on_terminal or "COLUMNS" in os.environ else _PIPE_WIDTH
    colour = on_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return Terminal(max(width, _LEAST_WIDTH), colour).write(blocks)


def warn(notices: Sequence[Notice]) -> None:
    for notice in notices[:_MOST_WARNINGS]:
        click.echo(notice, err=True)
    if len(notices) > _MOST_WARNINGS:
        click.echo(f"warning: {len(notices) - _MOST_WARNINGS:,} more warnings are not shown", err=True)


def finish(done: int, failures: Sequence[CenteringError], warnings: Sequence[Notice] = ()) -> None:
    """Reports the warnings and the documents that failed, and makes the exit status tell."""
    warn(warnings)
    for failure in failures:
        click.echo(failure, err=True)
    if failures:
        summary = f"{count(len(failures), 'document')} of {done + len(failures):,} could not be done"
        click.echo(CenteringError(summary), err=True)
        sys.exit(exit_status(*failures))


def to_a_file(forms: Sequence[str] = ()) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Adds --output. Unless --format is given, the file's suffix chooses among the `forms`."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @click.option(
            "--output",
            "-o",
            metavar="FILE",
            type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
            help=f"Write the result to this file.{' Its suffix can stand for --format.' if forms else ''}",
        )
        @wraps(command)
        def run(output: Path | None, **others: Any) -> None:
            if output is None or str(output) == "-":
                return command(**others)
            context, suffix = click.get_current_context(), output.suffix[1:].lower()
            check_target(output)
            if suffix in _FORMATS_BY_SUFFIX and context.get_parameter_source("form") == ParameterSource.DEFAULT:
                others["form"] = _FORMATS_BY_SUFFIX[suffix]
                if others["form"] not in forms:
                    hint = f"Its formats are: {', '.join(forms)}."
                    raise InputError(f"this command cannot write a .{suffix} file", Place(str(output)), hint)
            # Without a byte order mark, Excel misreads every accent.
            encoding = "utf-8-sig" if "csv" in (suffix, others.get("form")) else "utf-8"
            return _save(lambda: command(**others), output, encoding)

        return run

    return decorate


def check_target(output: Path) -> None:
    """Refuses, before any long work, a file that cannot be made or that the command was given to read."""
    if not os.path.isdir(output.parent):  # noqa: PTH112
        raise InputError("there is no such folder", Place(str(output.parent)), "Make it first.")
    if is_file(output) and any(is_file(name) and output.samefile(name) for name in _given_names()):
        raise InputError("the result would replace this input", Place(str(output)), "Give --output another name.")


def check_new_target(output: Path, force: bool) -> None:
    """For what takes long to learn, and so is overwritten only with --force."""
    check_target(output)
    if is_file(output) and not force:
        raise InputError("the file exists", Place(str(output)), "Choose another name, or add --force.")


def _given_names() -> Iterator[str]:
    for value in click.get_current_context().params.values():
        yield from (name for name in (value if isinstance(value, tuple) else [value]) if isinstance(name, str))


def _save(work: Callable[[], None], output: Path, encoding: str) -> None:
    """A command that ends with a status of its own, as after a bad document, has printed all that it can."""
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):
            work()
    except (SystemExit, click.exceptions.Exit):
        if printed.tell():
            write_whole(output, printed.getvalue(), encoding)
        raise
    write_whole(output, printed.getvalue(), encoding)
