"""Finds the documents in files and folders, without holding more than one of a corpus in memory."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

from ..discourse import Discourse
from ..errors import CenteringError, InputError, LimitError, Notice, Place
from ..files import STANDARD_INPUT, display_name
from .gaps import FolderNotice, first_few
from .inputs import File, Options, ProseReader, Ready, Source
from .languages import Lexicons, language_code
from .table import CONLLU, FORMATS, PROSE, START_BYTES, TABLE, UNMARKED, identify

__all__ = [
    "CONLLU_SUFFIXES",
    "SEGMENTS",
    "Inputs",
    "Ready",
    "Source",
    "find_sources",
    "parse_text",
    "sources_with_paths",
]

Inputs: TypeAlias = str | Path | Discourse | Iterable[str | Path | Discourse]
SEGMENTS = ("document", "paragraph", "walker")
CONLLU_SUFFIXES = CONLLU.suffixes

_ANNOTATED = [row for row in FORMATS if row is not PROSE]
_READ_SUFFIXES = tuple(suffix for row in _ANNOTATED if row.read for suffix in row.suffixes)
_CORPUS_SUFFIXES = tuple(suffix for row in _ANNOTATED for suffix in row.suffixes)
_PACKED_SUFFIXES = (".gz", ".bz2", ".xz", ".zst", ".zip")
_ABOUT_A_CORPUS = ("readme", "licence", "license", "ratings", "metadata")
_MOST_NAMED = 3


def find_sources(
    inputs: Inputs,
    segments: str = "document",
    language: str | None = None,
    lexicons: Sequence[Lexicons] = (),
    prose: ProseReader = None,
) -> Iterator[Source]:
    """A source for each document. What is wrong with one is raised when it is loaded. `prose` takes .txt files."""
    return (source for _, source in sources_with_paths(inputs, segments, language, lexicons, prose))


def sources_with_paths(
    inputs: Inputs, segments: str, language: str | None, lexicons: Sequence[Lexicons], prose: ProseReader = None
) -> Iterator[tuple[str, Source]]:
    """Each source, after the path that was given for it. A Discourse goes by its file."""
    options = _options(segments, language, lexicons, prose)
    items = [inputs] if isinstance(inputs, str | Path | Discourse) else list(inputs)
    for item in items:
        if isinstance(item, Discourse):
            yield item.place.file, Ready(item.id, options.apply(item))
            continue
        paths, notices = _files(item, prose)
        here = replace(options, about_folder=notices, one_of_many=len(items) > 1 or len(paths) > 1)
        for path in paths:
            try:
                found = (
                    _in_file(path, here) if path != STANDARD_INPUT and Path(path).is_file() else _in_pipe(path, here)
                )
            except CenteringError as error:
                found = [Ready(Path(path).stem, error)]
            yield from ((display_name(item), source) for source in found)


def parse_text(
    text: str, name: str, segments: str = "document", language: str | None = None, lexicons: Sequence[Lexicons] = ()
) -> tuple[Discourse, ...]:
    """Text that was typed is in the DSL even before it has a mention."""
    options = _options(segments, language, lexicons)
    found = identify(text[:START_BYTES].encode(errors="replace"), name, without=(PROSE, TABLE, UNMARKED))
    return tuple(source.load() for source in found.sources(File(name, text), options))


def _options(segments: str, language: str | None, lexicons: Sequence[Lexicons], prose: ProseReader = None) -> Options:
    if segments not in SEGMENTS:
        raise InputError(f"there are no segments '{segments}'", hint=f"The choices are: {', '.join(SEGMENTS)}.")
    return Options(segments, None if language is None else language_code(language), lexicons or [Lexicons()], prose)


def _in_file(path: str | Path, options: Options) -> Sequence[Source]:
    file = File(display_name(path), Path(path))
    with file.open() as stream:
        start = stream.read(START_BYTES)
    return identify(start, file.name, without=() if options.prose else (PROSE,)).sources(file, options)


def _in_pipe(path: str | Path, options: Options) -> Sequence[Source]:
    """A pipe can be read only once, so all of it is kept."""
    name = display_name(path)
    with sys.stdin.buffer if path == STANDARD_INPUT else File(name, Path(path)).open() as pipe:
        data = pipe.read(START_BYTES)
        found = identify(data, name, without=(PROSE,))
        if found.read:
            data += pipe.read(found.piped_bytes)
    if len(data) > found.piped_bytes:
        raise LimitError(f"the input is over the limit of {found.piped_bytes:,} bytes", Place(name), "Split it.")
    return found.sources(File(name, data), options)


def _files(path: str | Path, prose: ProseReader) -> tuple[Sequence[str | Path], tuple[Notice, ...]]:
    """Those to read, and any warning about the rest."""
    if path == STANDARD_INPUT or not Path(path).is_dir():
        return [path], ()
    files = sorted(Path(path).rglob("*"))
    visible = [file for file in files if not any(part.startswith(".") for part in file.relative_to(path).parts)]
    found = [file for file in visible if file.suffix.lower() in _READ_SUFFIXES]
    # Beside annotated files, a .txt file is their raw text or their licence.
    if prose and not found:
        found = [file for file in visible if file.suffix.lower() in PROSE.suffixes]
    if not found:
        hint = "Name one of its files, to learn what format that is and how to convert it."
        raise InputError(f"the folder has no {'.txt, ' if prose else ''}.ctr or .conllu file", Place(str(path)), hint)
    return found, tuple(_passed_over(Path(path), sorted(set(visible) - set(found))))


def _passed_over(folder: Path, others: Sequence[Path]) -> Iterator[FolderNotice]:
    """A warning, if some of a folder's unread files look like part of the corpus."""
    if names := [str(file.relative_to(folder)) for file in others if _looks_annotated(file)]:
        count = "1 file is" if len(names) == 1 else f"{len(names):,} files are"
        read = f"{', '.join(_READ_SUFFIXES[:-1])} and {_READ_SUFFIXES[-1]}"
        hint = f"Only {read} files are. Name one of the others, to learn how to unpack or convert it."
        yield FolderNotice(
            f"{count} not read ({first_few(names, _MOST_NAMED)})", Place(str(folder)), hint, "unread-files"
        )


def _looks_annotated(file: Path) -> bool:
    if file.suffix.lower() in _PACKED_SUFFIXES and (file := file.with_suffix("")).exists():
        return False
    name = file.name.lower()
    return name.endswith(_CORPUS_SUFFIXES) and not any(word in name for word in _ABOUT_A_CORPUS)
