"""Finds the submissions in a folder, whatever mail, Notepad and an archiver have made of their names."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from .. import limits
from ..errors import Notice, Place
from ..files import is_file
from ..theory.archives import is_litter, kinds
from ..theory.library import ORIGINALS

RULE_SUFFIXES = frozenset({".lp", ".toml"})
DISCOURSE_SUFFIXES = frozenset({".ctr", ".conllu", ".conll"})


def files_under(folder: Path) -> list[Path]:
    paths = (path for path in sorted(folder.rglob("*")) if is_file(path) and path.name != ORIGINALS)
    return [path for path in paths if not is_litter(path.relative_to(folder))]


def tables_in(folder: Path) -> tuple[list[Path], list[Notice]]:
    """The discourse files, and a warning for whatever else may be someone's work."""
    files = files_under(folder)
    tables = [path for path in files if kinds(path) & DISCOURSE_SUFFIXES or _has_expectations(path)]
    others = (path for path in files if path not in tables and not kinds(path) & RULE_SUFFIXES)
    return tables, list(not_marked(others, "Save a table as plain text, in a .ctr file."))


def not_marked(paths: Iterable[Path], hint: str) -> Iterator[Notice]:
    return (Notice("this file is not marked", Place(str(path)), hint) for path in paths)


def _has_expectations(path: Path) -> bool:
    if path.suffix.lower() in ("", ".txt"):
        with suppress(OSError), path.open("rb") as file:
            # Without its NULs, UTF-16 is found too, and then refused by name.
            return b"@expect" in file.read(limits.FILE_BYTES).replace(b"\0", b"").lower()
    return False
