"""Finds the documents in files and folders, without holding more than one of a corpus in memory."""

import os
import sys
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias, cast

from ..discourse import Discourse
from ..errors import CenteringError, InputError, LimitError, Notice, Place
from ..files import STANDARD_INPUT, display_name, is_file
from .drafts import Prose
from .gaps import FolderNotice, first_few
from .inputs import File, Options, Ready, Source
from .languages import Lexicons, language_code
from .table import CONLLU, DSL, FORMATS, PROSE, START_BYTES, TABLE, UNMARKED, identify

__all__ = [
    "CONLLU_SUFFIXES",
    "SEGMENTS",
    "Inputs",
    "Ready",
    "Source",
    "find_sources",
    "identity",
    "parse_text",
    "rereadable",
    "sources_in",
    "sources_with_paths",
]

Inputs: TypeAlias = str | Path | Discourse | Iterable[str | Path | Discourse]
SEGMENTS = ("document", "paragraph", "walker", "written")
CONLLU_SUFFIXES = CONLLU.suffixes

_OWN_SUFFIXES = (*DSL.suffixes, *CONLLU.suffixes)
_READ_SUFFIXES = tuple(suffix for row in FORMATS if row.read and row is not PROSE for suffix in row.suffixes)
_CORPUS_SUFFIXES = tuple(suffix for row in FORMATS if row is not PROSE for suffix in row.suffixes)
# What a packer or Notepad puts after a name.
_ADDED_SUFFIXES = (".gz", ".bz2", ".xz", ".zst", ".zip", ".txt")
_ABOUT_A_CORPUS = ("readme", "licence", "license", "ratings", "metadata")
_MOST_NAMED = 3


def find_sources(
    inputs: Inputs,
    segments: str = "written",
    language: str | None = None,
    lexicons: Sequence[Lexicons] = (),
    model: str | None = None,
    mixed: bool = False,
) -> Iterator[Source]:
    """A source for each document. What is wrong with one is raised when it is loaded.

    `model` parses what has no trees. A folder's texts are read if it has no annotated file, or if it may be `mixed`.
    """
    return (source for _, source in sources_with_paths(inputs, segments, language, lexicons, model, mixed))


def sources_with_paths(
    inputs: Inputs,
    segments: str,
    language: str | None,
    lexicons: Sequence[Lexicons],
    model: str | None = None,
    mixed: bool = False,
) -> Iterator[tuple[tuple[str, ...], Source]]:
    """Each source once, after all the given paths that lead to it. A Discourse goes by its file."""
    options = _options(segments, language, lexicons, model)
    items = [inputs] if isinstance(inputs, str | Path | Discourse) else list(inputs)
    found: dict[Hashable, tuple[list[str], Sequence[Source]]] = {}
    spellings: dict[Hashable, str] = {}
    for number, item in enumerate(items):
        if isinstance(item, Discourse):
            found[number] = [item.place.file], [Ready(item.id, options.divide(options.apply(item)))]
            continue
        given = spellings.setdefault(identity(item), display_name(item))
        paths, notices = _files(item, mixed)
        here = replace(options, about_folder=notices, one_of_many=len(items) > 1 or len(paths) > 1)
        for path in paths:
            if (file := identity(path)) not in found:
                found[file] = [], _at(path, here)
            found[file][0].append(given)
    everything = [source for _, sources in found.values() for source in sources]
    if all(isinstance(source, Prose) for source in everything):
        # Without a parser, one message does for them all.
        for text in everything[:1]:
            cast(Prose, text).check_parser()
    return ((tuple(dict.fromkeys(names)), source) for names, sources in found.values() for source in sources)


def identity(path: str | Path) -> Hashable:
    """What all the names of a file have in common, links included. Some file systems do not number their files."""
    if path == STANDARD_INPUT:
        return path
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return Path(path)
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path)


def parse_text(
    text: str, name: str, segments: str = "written", language: str | None = None, lexicons: Sequence[Lexicons] = ()
) -> tuple[Discourse, ...]:
    """Text that was typed is in the DSL even before it has a mention."""
    options = _options(segments, language, lexicons)
    found = identify(text[:START_BYTES].encode(errors="replace"), name, without=(PROSE, TABLE, UNMARKED))
    return tuple(source.load() for source in found.sources(File(name, text), options))


def _options(segments: str, language: str | None, lexicons: Sequence[Lexicons], model: str | None = None) -> Options:
    if segments not in SEGMENTS:
        raise InputError(f"there are no segments '{segments}'", hint=f"The choices are: {', '.join(SEGMENTS)}.")
    return Options(segments, None if language is None else language_code(language), lexicons or [Lexicons()], model)


def sources_in(file: File, language: str | None, lexicons: Sequence[Lexicons]) -> Sequence[Source]:
    return _in_file(file, _options("written", language, lexicons))


def _at(path: str | Path, options: Options) -> Sequence[Source]:
    try:
        return _in_file(rereadable(path), options)
    except CenteringError as error:
        return [Ready(Path(path).stem, error)]


def _in_file(file: File, options: Options) -> Sequence[Source]:
    with file.open() as stream:
        start = stream.read(START_BYTES)
    return identify(start, file.name).sources(file, options)


def rereadable(path: str | Path) -> File:
    """A pipe can be read only once, so all of it is kept."""
    name = display_name(path)
    if path != STANDARD_INPUT and is_file(path):
        return File(name, Path(path))
    with sys.stdin.buffer if path == STANDARD_INPUT else File(name, Path(path)).open() as pipe:
        data = pipe.read(START_BYTES)
        found = identify(data, name)
        if found.read:
            data += pipe.read(found.piped_bytes)
    if len(data) > found.piped_bytes:
        raise LimitError(f"the input is over the limit of {found.piped_bytes:,} bytes", Place(name), "Split it.")
    return File(name, data)


def _files(path: str | Path, mixed: bool) -> tuple[Sequence[str | Path], tuple[Notice, ...]]:
    """Those to read, and any warning about the rest."""
    if path == STANDARD_INPUT or not Path(path).is_dir():
        return [path], ()
    folder = Path(path)
    files = (file for file in sorted(folder.rglob("*")) if not file.is_dir())
    visible = [file for file in files if not any(part.startswith(".") for part in file.relative_to(path).parts)]
    # Beside those of the usual formats, a file in another one is more likely a copy or a result than a new document.
    own = {file for file in visible if file.suffix.lower() in _OWN_SUFFIXES}
    annotated = own or {file for file in visible if file.name.lower().endswith(_READ_SUFFIXES)}
    texts = {file for file in visible if (mixed or not annotated) and _is_a_text(file)}
    # An annotated file stands for the raw text of the same name.
    stems = {file.with_suffix("") for file in annotated}
    raw = {file for file in texts if file.with_suffix("") in stems}
    found = annotated | (texts - raw)
    if not found:
        hint = "Name one of its files, to learn what format that is."
        raise InputError("the folder has no .ctr, .conllu or .txt file", Place(str(path)), hint)
    others = [file for file in visible if file not in found and _looks_annotated(file)]
    return sorted(found), (
        *_not_read(folder, others, "Name one of them, to read it or to learn why it cannot be."),
        *_not_read(folder, sorted(raw), "The annotated file of the same name is read instead. Name a text to add it."),
    )


def _is_a_text(file: Path) -> bool:
    return file.suffix.lower() in PROSE.suffixes and file.stem.lower() not in _ABOUT_A_CORPUS


def _not_read(folder: Path, files: Sequence[Path], hint: str) -> Iterator[FolderNotice]:
    if names := [str(file.relative_to(folder)) for file in files]:
        count = "1 file is" if len(names) == 1 else f"{len(names):,} files are"
        yield FolderNotice(
            f"{count} not read ({first_few(names, _MOST_NAMED)})", Place(str(folder)), hint, "unread-files"
        )


def _looks_annotated(file: Path) -> bool:
    if file.suffix.lower() in _ADDED_SUFFIXES and (file := file.with_suffix("")).exists():
        return False
    name = file.name.lower()
    return name.endswith(_CORPUS_SUFFIXES) and not any(word in name for word in _ABOUT_A_CORPUS)
