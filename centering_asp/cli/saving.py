"""--output FILE: what a command prints goes to a file, whole or not at all."""

import io
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from functools import wraps
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from ..errors import InputError, Place
from ..files import is_file, write_whole

_FORMATS_BY_SUFFIX = {"md": "markdown", "tex": "latex", "htm": "html"} | {
    suffix: suffix for suffix in ("json", "csv", "html", "svg", "pdf", "png", "docx", "odt", "xlsx")
}


def to_a_file(forms: Sequence[str] = ()) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Adds --output. Unless --format is given, the file's suffix chooses among the `forms`."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @click.option(
            "--output",
            "-o",
            metavar="FILE",
            type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
            help="Write the result to this file." + " Its suffix can stand for --format." * bool(forms),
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
