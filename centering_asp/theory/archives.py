"""Reads a zip of rules, as the workbench writes it and as students hand it in. Nothing is written to disk."""

import zipfile
import zlib
from collections.abc import Collection
from pathlib import Path, PurePath, PurePosixPath
from typing import BinaryIO

from .. import limits
from ..errors import InputError, LimitError, Place
from ..files import decode
from .library import ORIGINALS, is_module, name_at_end

_LITTER = ("__macosx", "thumbs.db", "desktop.ini")
_MOST_FILES = 1_000


def is_litter(inside: PurePath) -> bool:
    """Whether it is something that a system or an editor leaves behind."""
    parts = [part for part in inside.parts if part not in (ORIGINALS, "..")]
    return any(
        part.startswith((".", "~$")) or part.endswith(("~", ".bak")) or part.lower() in _LITTER for part in parts
    )


def kinds(path: PurePath) -> set[str]:
    """The last two suffixes, since ann.ctr may come back as ann.ctr.txt."""
    return {suffix.lower() for suffix in path.suffixes[-2:]}


def read_archive(source: Path | BinaryIO, name: str, suffixes: Collection[str]) -> dict[PurePosixPath, str]:
    """The texts of the files of these kinds, and of any record of originals."""
    try:
        with zipfile.ZipFile(source) as archive:
            paths = {one: PurePosixPath(one.filename.replace("\\", "/").lstrip("/")) for one in archive.infolist()}
            wanted = {
                member: path
                for member, path in paths.items()
                if not (member.is_dir() or is_litter(path)) and (path.name == ORIGINALS or kinds(path) & set(suffixes))
            }
            if len(wanted) > _MOST_FILES or sum(member.file_size for member in wanted) > limits.ARCHIVE_BYTES:
                message = f"the zip is over the limit of {_MOST_FILES:,} files or {limits.ARCHIVE_BYTES:,} bytes"
                raise LimitError(message, Place(name))
            return {path: decode(archive.read(member), f"{name}/{path}") for member, path in wanted.items()}
    except (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error) as error:
        hint = "It may be damaged, or have a password. Make it or download it again."
        raise InputError(f"cannot open the archive: {error}", Place(name), hint) from None


def top_of(paths: Collection[PurePath]) -> Path:
    """The outermost folder of rules among some files. The rule set's own folders, such as core/, are inside it."""
    return tops_of(paths)[0]


def tops_of(paths: Collection[PurePath]) -> list[Path]:
    """All the folders that are as far out."""
    tops = {Path(path.parents[is_module(name_at_end(path)) or path.parent.name == "lexicon"]) for path in paths}
    return sorted(top for top in tops if len(top.parts) == min(len(other.parts) for other in tops))
