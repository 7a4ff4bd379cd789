"""Reads the discourse DSL (.ctr) into discourses."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath
from types import TracebackType
from typing import TypeVar, cast

from lark import Token, Tree

from .. import limits
from ..discourse import (
    DEFAULT_ADDRESSEE,
    DEFAULT_LANGUAGE,
    DEFAULT_SPEAKER,
    Discourse,
    Expectation,
    Line,
    LineBuilder,
    Tags,
)
from ..errors import CenteringError, InputError, LimitError, Place, suggest
from ..files import clean_discourse
from . import expectations
from .inputs import File, Options, Ready, Source
from .languages import LANGUAGE_CODE
from .migration import migrate
from .names import fold, straighten
from .syntax import check_limits, parse_line
from .tags import TagError, read_line_tags, read_tags, within_a_slip

T = TypeVar("T")
_Node = Tree[Token] | Token

_ESCAPE = re.compile(r"\\(.)")
_ENTITY_WORD = re.compile(r"[^ ,{}]+")
_LATER_DOCUMENT = re.compile(r"@document", re.IGNORECASE)
USAGE = {
    "@title": "@title TEXT",
    "@meta": "@meta KEY VALUE",
    "@language": "@language CODE, as in @language de",
    "@entity": "@entity NAME TAGS",
    "@speaker": "@speaker NAME, with _ for spaces",
    "@addressee": "@addressee NAME, with _ for spaces",
    "@document": "@document ID",
    "@gloss": "@gloss TEXT, under its utterance",
    "@translation": "@translation TEXT, under its utterance",
    "@expect": expectations.USAGE,
}


def find_documents(file: File, options: Options) -> list[Source]:
    text = file.text()
    if options.one_of_many and isinstance(file.origin, Path) and not _LATER_DOCUMENT.search(text, 1):
        return [_Unread(file, options)]
    return [Ready(discourse.id, discourse) for discourse in _load(text, file.name, options)]


@dataclass(frozen=True)
class _Unread:
    """A file of one document among many files, which is parsed only when its turn comes."""

    file: File
    options: Options

    @property
    def id(self) -> str:
        try:
            return self.load().id
        except CenteringError:
            return self.file.stem

    def load(self) -> Discourse:
        return _load(self.file.text(), self.file.name, self.options)[0]


def _load(text: str, name: str, options: Options) -> list[Discourse]:
    return [migrate(found, options.lexicons[0]) for found in map(options.apply, parse_dsl(text, name))]


def parse_dsl(text: str, name: str) -> tuple[Discourse, ...]:
    lines = clean_discourse(text, name).split("\n")
    check_limits(lines, name)
    with _Mistakes() as mistakes:
        reader = _Reader(name, mistakes)
        for number, line in enumerate(lines, 1):
            if line:
                reader.read(Place(name, number, text=line))
        reader.check_labels()
    return tuple(document.finish() for document in reader.documents)


class _Mistakes:
    """Collects a file's mistakes. On leaving its block, raises the first with the others as its `further`."""

    def __init__(self) -> None:
        self._found: list[CenteringError] = []

    def add(self, mistake: InputError) -> None:
        if len(self._found) >= limits.MISTAKES:
            message = f"more than {limits.MISTAKES} mistakes; the file was not read from here on"
            raise LimitError(message, mistake.place, "Mend those above, and try again.")
        self._found.append(mistake)

    def __enter__(self) -> "_Mistakes":
        return self

    def __exit__(self, kind: object, stop: BaseException | None, traceback: TracebackType | None) -> None:
        if self._found and isinstance(stop, CenteringError | None):
            first, *further = self._found
            first.further = (*further, stop) if stop else tuple(further)
            raise first from None


@dataclass
class _Document:
    """A discourse while it is being read."""

    id: str
    place: Place
    title: str | None = None
    language: str = DEFAULT_LANGUAGE
    meta: dict[str, str] = field(default_factory=dict)
    declared: dict[str, Tags] = field(default_factory=dict)
    speaker: str = DEFAULT_SPEAKER
    addressee: str = DEFAULT_ADDRESSEE
    starts_segment: bool = True
    lines: dict[str, Line] = field(default_factory=dict)
    expected: dict[tuple[str, str, str | None], Expectation] = field(default_factory=dict)

    def finish(self) -> Discourse:
        lines, meta = tuple(self.lines.values()), tuple(self.meta.items())
        declared, expected = tuple(self.declared.values()), tuple(self.expected.values())
        return Discourse(self.id, lines, self.place, self.title, self.language, meta, declared, expected)


class _Reader:
    def __init__(self, name: str, mistakes: _Mistakes) -> None:
        self._line, self._mistakes = Place(name), mistakes
        self.document = _Document(PurePath(name).stem.strip("<>"), Place(name))
        self.documents = [self.document]
        self._preamble: _Document | None = None
        self._ids: set[str] = set()

    def read(self, line: Place) -> None:
        self._line = line
        try:
            node = parse_line(line)
            if isinstance(node, Token):
                self.document.starts_segment = True
            elif node and node.data == "directive":
                self._directive(*cast(list[Token], node.children))
            elif node:
                self._utterance(node.children)
        except InputError as mistake:
            self._mistakes.add(mistake)
            self._stand_in(line)

    def check_labels(self) -> None:
        """An @expect may stand above its utterance, so this comes last. A stand-in may hide any label."""
        for document in filter(None, [self._preamble, *self.documents]):
            if all(line.text or line.spans for line in document.lines.values()):
                for mistake in expectations.unknown_labels(document.expected.values(), document.lines):
                    self._mistakes.add(mistake)

    def _stand_in(self, line: Place) -> None:
        """Does roughly what a faulty line was to do, or the labels and glosses below it would seem wrong too."""
        first, unique = fold(line.text).split()[0], f"line {line.line}"
        if within_a_slip(first, "@document"):
            self._start_document(unique, line)
        elif not first.startswith("@"):
            self.document.lines[unique] = Line(unique, "", (), line)

    def _directive(self, keyword: Token, arguments: Token | None = None) -> None:
        directive, text = fold(keyword).strip(), " ".join((arguments or "").split())
        place, document = self._place(keyword), self.document
        if directive not in USAGE:
            hint = suggest(directive, USAGE, "To start an utterance with @, write \\@.")
            raise InputError(f"unknown directive '{keyword.strip()}'", place, hint)
        match directive, text.split(" ", 1) if text else []:
            case "@title", [_, *_]:
                document.title = text
            case "@meta", [key, value]:
                document.meta[fold(key)] = value
            case "@language", [code] if LANGUAGE_CODE.fullmatch(fold(code)):
                if document.lines and fold(code) != document.language:
                    hint = "Put @language before the first utterance, or start another @document."
                    raise InputError("a document has one language", place, hint)
                document.language = fold(code)
            case "@speaker", [name]:
                document.speaker = fold(name)
            case "@addressee", [name]:
                document.addressee = fold(name)
            case "@entity", _ if arguments and _ENTITY_WORD.search(arguments):
                self._declare(arguments)
            case "@gloss" | "@translation", [_, *_] if document.lines:
                self._add_under(directive.removeprefix("@"), text, place)
            case "@expect", [_, *_]:
                for expectation in expectations.read_expectations(place):
                    expectations.add_expectation(expectation, document.expected)
            case "@document", [_, *_]:
                self._start_document(text, place)
            case _:
                raise InputError(f"cannot read this {directive}", place, f"Write {USAGE[directive]}.")

    def _add_under(self, field: str, text: str, place: Place) -> None:
        line = next(reversed(self.document.lines.values()))
        if getattr(line, field):
            raise InputError(f"({line.label}) already has a {field}", place, "Put each under its own utterance.")
        self.document.lines[line.label] = (
            replace(line, gloss=text) if field == "gloss" else replace(line, translation=text)
        )

    def _declare(self, arguments: Token) -> None:
        column = cast(int, arguments.column)
        name, *written = (Token("TAG", w[0], column=column + w.start()) for w in _ENTITY_WORD.finditer(arguments))
        entity, tags = fold(name).removeprefix("="), self._tags(read_tags, written)
        if entity in self.document.declared:
            raise InputError(f"'{entity}' is declared twice", self._place(name), "Put its tags on one line.")
        if tags != Tags(gender=tags.gender, number=tags.number, sort=tags.sort, status=tags.status):
            hint = "An entity takes gender, number, sort and status. The other tags go on its mentions."
            raise InputError("these tags describe a mention, not an entity", self._place(written[0]), hint)
        if tags.status == "containing":
            raise InputError("only a mention can contain its antecedent", self._place(name), "Write inferable.")
        self.document.declared[entity] = replace(tags, entity=entity)

    def _start_document(self, name: str, place: Place) -> None:
        if self._preamble is None and self.document.lines:
            self._preamble = _Document(name, place)
            self._ids.add(self.document.id)
        elif self._preamble is None:
            self._preamble = self.documents.pop()
        if name in self._ids:
            raise InputError(f"there is already a document '{name}'", place, "Give this one another ID.")
        self._ids.add(name)
        shared = self._preamble
        self.document = replace(
            shared, id=name, place=place, lines={}, expected={}, meta=dict(shared.meta), declared=dict(shared.declared)
        )
        self.documents.append(self.document)

    def _utterance(self, nodes: Sequence[_Node]) -> None:
        document, first = self.document, nodes[0]
        place = self._place(first if isinstance(first, Token) else cast(Token, first.children[0]))
        given, written, pieces = _split_heading(nodes)
        label, tags = given or str(len(document.lines) + 1), self._tags(read_line_tags, written)
        builder = LineBuilder()
        self._add_pieces(pieces, builder)
        text, spans = builder.finish()
        if not text and not spans:
            if given:
                hint = "Write the utterance after it. To start an utterance with a bracket, write \\(."
                raise InputError(f"the label ({label}) has no utterance", place, hint)
            if tags:
                raise InputError("these tags have no utterance", place, "Write it after them, on the same line.")
            return
        if label in document.lines:
            hint = "Give each utterance its own label. One without a label is labelled with its number."
            taken = document.lines[label].place.line
            raise InputError(f"the label ({label}) is already used on line {taken}", place, hint)
        document.lines[label] = Line(
            label, text, spans, place, document.starts_segment, document.speaker, document.addressee, tags
        )
        document.starts_segment = False

    def _add_pieces(self, pieces: Sequence[_Node], builder: LineBuilder) -> None:
        for piece in pieces:
            if isinstance(piece, Token):
                builder.add(_unescape(piece))
                continue
            bracket, inside = cast(Token, piece.children[0]), piece.children[1:]
            tagged = inside and isinstance(inside[-1], Tree) and inside[-1].data == "tags"
            written = cast(Tree[Token], inside.pop()).children if tagged else []
            builder.open()
            self._add_pieces(inside, builder)
            builder.close(self._tags(read_tags, cast(list[Token], written)), cast(int, bracket.column))

    def _tags(self, read: Callable[[Sequence[str]], T], written: Sequence[Token]) -> T:
        """What the tags say without the wrong ones, which are noted."""
        try:
            return read(written)
        except TagError as error:
            self._mistakes.add(InputError(error.message, self._place(cast(Token, error.tag)), error.hint))
            wrong = next(index for index, tag in enumerate(written) if tag is error.tag)
        # In "sort: tool", the second word is part of the same mistake.
        after = wrong + (2 if written[wrong].endswith((":", "=", "/")) else 1)
        return self._tags(read, [*written[:wrong], *written[after:]])

    def _place(self, token: Token) -> Place:
        line, column = self._line, cast(int, token.column)
        return Place(line.file, line.line, column + len(token) - len(token.lstrip()), line.text)


def _split_heading(nodes: Sequence[_Node]) -> tuple[str | None, list[Token], Sequence[_Node]]:
    """An utterance's label, its tags, and the rest."""
    first = nodes[0]
    if isinstance(first, Token) or first.data != "heading":
        return None, [], nodes
    heading = cast(list[Token], first.children)
    label = next((straighten(token.strip()[1:-1]) for token in heading if token.type == "LABEL"), None)
    return label, [token for token in heading if token.type == "TAG"], nodes[1:]


def _unescape(text: str) -> str:
    return _ESCAPE.sub(r"\1", text)
