"""--output FILE. What a command prints goes there whole or not at all, and never in place of someone's work."""

import io
import os
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from .. import files
from ..errors import InputError, Place

# People write these, and the commands read them.
_WRITTEN_BY_USERS = frozenset([".ctr", ".lp", ".toml", ".conllu", ".conll", ".jsonl", ".jsonlines", ".ann", ".zip"])
_FORMATS = {".md": "markdown", ".tex": "latex", ".htm": "html", ".jsonl": "jsonlines"}
# A name with one of these promises a format. Any other may hold plain text.
TELLING_SUFFIXES = _WRITTEN_BY_USERS.union(
    _FORMATS,
    (".json", ".csv", ".tsv", ".html", ".svg", ".xml"),
    (".pdf", ".png", ".jpg", ".doc", ".docx", ".odt", ".rtf", ".xls", ".xlsx", ".ods"),
)

force = click.option("--force", is_flag=True, help="Let --output replace a file that may hold someone's work.")


@dataclass(frozen=True)
class Target:
    """A file that is `for_editing`, or is of a kind that people write, is replaced only by `force`."""

    path: Path
    force: bool
    for_editing: bool

    def check_place(self) -> None:
        if not os.path.isdir(self.path.parent):  # noqa: PTH112
            raise InputError("there is no such folder", Place(str(self.path.parent)), "Make it first.")
        inputs = filter(files.is_file, [*_given_paths(), *files.OPENED])
        if files.is_file(self.path) and any(map(self.path.samefile, inputs)):
            raise InputError(
                "the result would replace this input", Place(str(self.path)), "Give --output another name."
            )

    def check(self, written: bytes | None = None) -> None:
        """Before long work, or with what is to be `written`, which the file may hold already."""
        self.check_place()
        suffixes = (suffix.lower() for path in (self.path, self.path.resolve()) for suffix in path.suffixes[-2:])
        is_work = files.is_file(self.path) and (self.for_editing or not _WRITTEN_BY_USERS.isdisjoint(suffixes))
        if is_work and not self.force and (not written or self.path.read_bytes().splitlines() != written.splitlines()):
            raise InputError("the file exists", Place(str(self.path)), "Choose another name, or add --force.")

    def require_suffix(self, suffixes: Collection[str], hint: str) -> None:
        if (suffix := self.path.suffix.lower()) in TELLING_SUFFIXES and suffix not in suffixes:
            raise InputError(f"this command cannot write a {suffix} file", Place(str(self.path)), hint)

    def write(self, text: str, encoding: str = "utf-8") -> None:
        self.check(text.encode(encoding, "backslashreplace"))
        files.write_whole(self.path, text, encoding)


def _given_paths() -> Iterator[Path]:
    for value in click.get_current_context().params.values():
        yield from (Path(name) for name in (value if isinstance(value, tuple) else [value]) if isinstance(name, str))


def to_a_file(
    forms: Sequence[str] = (), suffixes: Sequence[str] = ()
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Adds --output and --force. Unless --format is given, the file's suffix chooses among the `forms`.

    A command whose text is itself a file to edit, such as a discourse, has the `suffixes` of that kind of file.
    """

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @click.option(
            "--output",
            "-o",
            metavar="FILE",
            type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
            help=f"Write the result to this file.{' Its suffix can stand for --format.' if forms else ''}",
        )
        @force
        @wraps(command)
        def run(output: Path | None, force: bool, **others: Any) -> None:
            if output is None or str(output) == "-":
                return command(**others)
            # A blank sheet is there to be filled in.
            target, suffix = Target(output, force, bool(suffixes or others.get("blank"))), output.suffix.lower()
            target.check_place()
            if click.get_current_context().get_parameter_source("form") in (None, ParameterSource.DEFAULT):
                if (form := _FORMATS.get(suffix, suffix[1:])) in forms and suffix in TELLING_SUFFIXES:
                    others["form"] = form
                else:
                    target.require_suffix(suffixes, f"It writes: {', '.join([*suffixes, *forms])}.")
            # Without a byte order mark, Excel misreads every accent.
            encoding = "utf-8-sig" if suffix == ".csv" or others.get("form") == "csv" else "utf-8"
            return _save(lambda: command(**others), target, encoding)

        return run

    return decorate


def _save(work: Callable[[], None], target: Target, encoding: str) -> None:
    """A command that ends with a status of its own, as after a bad document, has printed all that it can."""
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):
            work()
    except (SystemExit, click.exceptions.Exit):
        if printed.tell():
            target.write(printed.getvalue(), encoding)
        raise
    target.write(printed.getvalue(), encoding)
