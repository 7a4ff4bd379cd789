"""What the reader of a format is given, and what it gives back."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO, Protocol

from .. import limits
from ..discourse import Discourse
from ..errors import CenteringError, LimitError, Notice, Place
from ..files import decode, open_input, unreadable
from .languages import Lexicons
from .segments import divided


@dataclass(frozen=True)
class File:
    """`name` is what messages call it. `origin` is its path, the bytes from a pipe, or the text from a program."""

    name: str
    origin: Path | bytes | str

    @property
    def stem(self) -> str:
        return Path(self.name).stem.strip("<>")

    def open(self) -> BinaryIO:
        if isinstance(self.origin, str):
            return io.BytesIO(self.origin.encode(errors="replace"))
        try:
            return io.BytesIO(self.origin) if isinstance(self.origin, bytes) else open_input(self.origin)
        except OSError as error:
            raise unreadable(self.name, error) from None

    def text(self, most_bytes: int | None = None) -> str:
        most_bytes = most_bytes or limits.FILE_BYTES
        if isinstance(self.origin, str):
            return self.origin
        with self.open() as stream:
            data = stream.read(most_bytes + 1)
        if len(data) > most_bytes:
            raise LimitError(f"the file is over the limit of {most_bytes:,} bytes", Place(self.name), "Split it.")
        return decode(data, self.name)


class Source(Protocol):
    """A document that can be read when its turn comes, in any process."""

    @property
    def id(self) -> str: ...

    def load(self) -> Discourse: ...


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
class Options:
    """`language` overrides what a file says. `lexicons` are those of each theory that will analyse the documents.

    `model` is the spaCy model for a file without trees.
    """

    segments: str
    language: str | None
    lexicons: Sequence[Lexicons]
    model: str | None = None
    one_of_many: bool = False
    about_folder: tuple[Notice, ...] = ()

    def apply(self, found: Discourse) -> Discourse:
        return replace(found, language=self.language or found.language, warnings=self.about_folder + found.warnings)

    def divide(self, found: Discourse) -> Discourse:
        return divided(found, self.segments, self.lexicons[0])


@dataclass(frozen=True)
class Divided:
    """A document whose reader knows only the segments that are written in it."""

    source: Source
    options: Options

    @property
    def id(self) -> str:
        return self.source.id

    def load(self) -> Discourse:
        return self.options.divide(self.source.load())
