"""Finds the submissions in a folder, whatever mail, Notepad and an archiver have made of their names."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from .. import limits
from ..errors import Notice, Place
from ..files import is_file
from ..formats.table import START_BYTES
from ..theory.archives import is_litter, kinds
from ..theory.library import ORIGINALS
from .hand_ins import is_hand_in

RULE_SUFFIXES = frozenset({".lp", ".toml"})
DISCOURSE_SUFFIXES = frozenset({".ctr", ".conllu", ".conll"})
FEEDBACK_SUFFIX = ".feedback.txt"
_MAY_HOLD_ANSWERS = ("", ".txt", ".md", ".csv", ".tsv")


def files_under(folder: Path) -> list[Path]:
    paths = (path for path in sorted(folder.rglob("*")) if is_file(path) and path.name != ORIGINALS)
    return [path for path in paths if not is_litter(path.relative_to(folder))]


def tables_in(folder: Path) -> tuple[list[Path], list[Notice]]:
    """The discourses, sheets and lists of answers, and a warning for whatever else may be someone's work."""
    files = [path for path in files_under(folder) if not path.name.endswith(FEEDBACK_SUFFIX)]
    tables = [path for path in files if kinds(path) & DISCOURSE_SUFFIXES or _has_answers(path)]
    others = (path for path in files if path not in tables and not kinds(path) & RULE_SUFFIXES)
    return tables, list(not_marked(others, "Save a sheet as CSV, with its header, and anything else as plain text."))


def not_marked(paths: Iterable[Path], hint: str) -> Iterator[Notice]:
    return (Notice("this file is not marked", Place(str(path)), hint) for path in paths)


def _has_answers(path: Path) -> bool:
    if path.suffix.lower() in _MAY_HOLD_ANSWERS:
        with suppress(OSError), path.open("rb") as file:
            # Without its NULs, UTF-16 is found too, and then refused by name.
            data = file.read(limits.FILE_BYTES)
            return b"@expect" in data.replace(b"\0", b"").lower() or is_hand_in(data[:START_BYTES])
    return False
