"""Finds the documents in files and folders, without holding more than one of a corpus in memory."""

import io
import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO, Protocol, TypeAlias

from .. import limits
from ..discourse import Discourse
from ..errors import CenteringError, InputError, LimitError, Notice, Place
from ..files import STANDARD_INPUT, decode, display_name, read_text, refuse_packed, unreadable
from .distinct import DistinctNames
from .dsl import parse_dsl
from .foreign import PROSE_SUFFIX, is_prose, passed_over, refuse_other_formats, refuse_unannotated, without_entities
from .languages import Lexicons, language_code

Inputs: TypeAlias = str | Path | Discourse | Iterable[str | Path | Discourse]
SEGMENTS = ("document", "paragraph", "walker")
CONLLU_SUFFIXES = (".conllu", ".conll")
_WORD_LINE = re.compile(rb"^\d+([-.]\d+)?(\t[^\t\n]+){9}", re.MULTILINE)
_COMMENT = re.compile(r"[\s\ufeff]*#\s*(newdoc\b|global\.Entity\b)[^=]*(?:=(.*))?")
_LATER_DOCUMENT = re.compile(r"@document", re.IGNORECASE)
_ENTITY = re.compile(rb"[\s|]Entity=")
_PEEK = 65_536


class Source(Protocol):
    """A document that can be read when its turn comes, in any process."""

    @property
    def id(self) -> str: ...

    def load(self) -> Discourse: ...


# Gives the source for a file of plain text.
ProseReader: TypeAlias = Callable[[str | Path], Source] | None


@dataclass(frozen=True)
class _Options:
    """`language` overrides what a file says. `lexicons` are those of each theory that will analyse the documents."""

    segments: str
    language: str | None
    lexicons: Sequence[Lexicons]
    about_folder: tuple[Notice, ...] = ()

    def parse_dsl(self, text: str, name: str) -> tuple[Discourse, ...]:
        return tuple(map(self.apply, parse_dsl(text, name)))

    def apply(self, found: Discourse) -> Discourse:
        return replace(found, language=self.language or found.language, warnings=self.about_folder + found.warnings)


def _options(segments: str, language: str | None, lexicons: Sequence[Lexicons]) -> _Options:
    if segments not in SEGMENTS:
        raise InputError(f"there are no segments '{segments}'", hint=f"The choices are: {', '.join(SEGMENTS)}.")
    return _Options(segments, None if language is None else language_code(language), lexicons or [Lexicons()])


@dataclass(frozen=True)
class Ready:
    """A document that is already read, or the reason why a file cannot be."""

    id: str
    content: Discourse | CenteringError

    def load(self) -> Discourse:
        if isinstance(self.content, CenteringError):
            raise self.content
        return self.content


@dataclass(frozen=True)
class _Unread:
    """A .ctr file of one document among many files, which is parsed only when its turn comes."""

    path: str | Path
    options: _Options

    @property
    def id(self) -> str:
        try:
            return self.load().id
        except CenteringError:
            return Path(self.path).stem

    def load(self) -> Discourse:
        return self.options.parse_dsl(read_text(self.path, limits.FILE_BYTES), display_name(self.path))[0]


@dataclass(frozen=True)
class _Excerpt:
    """One document of a CoNLL-U file. `origin` is its path, or its bytes if it came from a pipe."""

    id: str
    name: str
    origin: Path | bytes
    options: _Options
    start: int = 0
    end: int = 0
    line: int = 1
    header: str | None = None
    annotated: bool = True

    def load(self) -> Discourse:
        from .corefud import read_document
        from .trees.conversion import to_discourse

        if self.end - self.start > limits.DOCUMENT_BYTES:
            message = f"the document is over the limit of {limits.DOCUMENT_BYTES:,} bytes"
            raise LimitError(
                message, Place(self.name, self.line), "Start each document with a line '# newdoc id = ID'."
            )
        with _open(self.origin, self.name) as file:
            file.seek(self.start)
            data = file.read(self.end - self.start)
        text = decode(data, self.name, self.line)
        if "\r" in text.strip() and "\n" not in text.strip():
            raise InputError("the lines end in CR alone", Place(self.name), "Save the file with LF or CRLF line ends.")
        document = read_document(text, self.name, self.id, self.line, self.header)
        if not self.annotated:
            raise without_entities(data, self.name)
        document.language = self.options.language or document.language
        return self.options.apply(to_discourse(document, self.options.segments, self.options.lexicons))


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
    options = _options(segments, language, lexicons)
    items = [inputs] if isinstance(inputs, str | Path | Discourse) else list(inputs)
    for item in items:
        if isinstance(item, Discourse):
            yield item.place.file, Ready(item.id, options.apply(item))
            continue
        paths, notices = _files(item, prose)
        here = replace(options, about_folder=notices)
        for path in paths:
            try:
                found = _in_file(path, here, prose, one_of_many=len(items) > 1 or len(paths) > 1)
            except CenteringError as error:
                found = [Ready(Path(path).stem, error)]
            yield from ((display_name(item), source) for source in found)


def parse_text(
    text: str, name: str, segments: str = "document", language: str | None = None, lexicons: Sequence[Lexicons] = ()
) -> tuple[Discourse, ...]:
    options = _options(segments, language, lexicons)
    if _is_conllu(name, data := text.encode(errors="replace"), may_be_plain=True):
        return tuple(source.load() for source in _excerpts(data, name, options))
    return options.parse_dsl(text, name)


def _files(path: str | Path, prose: ProseReader) -> tuple[list[str | Path], tuple[Notice, ...]]:
    """Those to read, and any warning about the rest."""
    if path == STANDARD_INPUT or not Path(path).is_dir():
        return [path], ()
    files = sorted(Path(path).rglob("*"))
    visible = [file for file in files if not any(part.startswith(".") for part in file.relative_to(path).parts)]
    found = [file for file in visible if file.suffix.lower() in (".ctr", *CONLLU_SUFFIXES)]
    # Beside annotated files, a .txt file is their raw text or their licence.
    if prose and not found:
        found = [file for file in visible if file.suffix.lower() == PROSE_SUFFIX]
    if not found:
        hint = "Name one of its files, to learn what format that is and how to convert it."
        raise InputError(f"the folder has no {'.txt, ' if prose else ''}.ctr or .conllu file", Place(str(path)), hint)
    return [*found], tuple(passed_over(Path(path), sorted(set(visible) - set(found))))


def _in_file(path: str | Path, options: _Options, prose: ProseReader, one_of_many: bool) -> list[Source]:
    name = display_name(path)
    if path != STANDARD_INPUT and Path(path).is_file():
        with _open(Path(path), name) as file:
            start = file.read(_PEEK)
        plain = prose is not None and is_prose(start.decode(errors="replace"), name)
        if _is_conllu(name, start, may_be_plain=plain):
            return [*_excerpts(Path(path), name, options)]
        if prose and plain:
            return [prose(path)]
        text = read_text(path, limits.FILE_BYTES)
        if one_of_many and not _LATER_DOCUMENT.search(text, 1):
            return [_Unread(path, options)]
        return [Ready(discourse.id, discourse) for discourse in options.parse_dsl(text, name)]
    # A pipe can be read only once.
    with sys.stdin.buffer if path == STANDARD_INPUT else _open(Path(path), name) as pipe:
        data = pipe.read(_PEEK)
        conllu = _is_conllu(name, data)
        most = limits.DOCUMENT_BYTES if conllu else limits.FILE_BYTES
        data += pipe.read(most)
    if len(data) > most:
        raise LimitError(f"the input is over the limit of {most:,} bytes", Place(name), "Split it.")
    if conllu:
        return [
            replace(e, origin=data[e.start : e.end], start=0, end=e.end - e.start)
            for e in _excerpts(data, name, options)
        ]
    return [Ready(discourse.id, discourse) for discourse in options.parse_dsl(decode(data, name), name)]


def _is_conllu(name: str, data: bytes, may_be_plain: bool = False) -> bool:
    """False for the DSL. Any other format is refused."""
    refuse_packed(data, name)
    if (suffix := Path(name).suffix.lower()) == ".ctr":
        return False
    refuse_other_formats(start := data[:_PEEK].decode(errors="replace"), name)
    conllu = suffix in CONLLU_SUFFIXES or bool(_WORD_LINE.search(data[:_PEEK]))
    if not conllu and not may_be_plain:
        refuse_unannotated(start, name)
    return conllu


def _open(origin: Path | bytes, name: str) -> BinaryIO:
    try:
        return io.BytesIO(origin) if isinstance(origin, bytes) else origin.open("rb")
    except OSError as error:
        raise unreadable(name, error) from None


def _excerpts(origin: Path | bytes, name: str, options: _Options) -> list[_Excerpt]:
    """A document starts with the block of comments that holds its '# newdoc'."""
    stem = Path(name).stem.strip("<>")
    found = [_Excerpt(stem, name, origin, options)]
    offset, block, header = 0, (0, 1), None
    has_words = annotated = False
    with _open(origin, name) as file:
        for number, line in enumerate(iter(lambda: file.readline(limits.DOCUMENT_BYTES), b""), 1):
            offset += len(line)
            if line[:1].isdigit():
                has_words, annotated, block = True, annotated or bool(_ENTITY.search(line)), (offset, number + 1)
            elif comment := _COMMENT.match(line.decode(errors="replace")):
                value = " ".join(unicodedata.normalize("NFC", comment[2] or "").split())
                if comment[1] != "newdoc":
                    header = value
                    continue
                if has_words:
                    found[-1] = replace(found[-1], end=block[0])
                    found.append(_Excerpt(stem, name, origin, options, block[0], 0, block[1], header))
                found[-1] = replace(found[-1], id=value or f"{stem}-{len(found)}")
                has_words = False
    found[-1] = replace(found[-1], end=offset)
    if not annotated:
        return [replace(found[0], annotated=False)]
    # Files that were joined may repeat an ID, and --document must reach each.
    ids = DistinctNames("-")
    return [replace(excerpt, id=ids.claim(excerpt.id)) for excerpt in found]
