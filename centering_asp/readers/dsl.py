"""Reads the discourse DSL (.ctr) into discourses."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import cast

from lark import Token, Tree

from .. import limits
from ..discourse import DEFAULT_ADDRESSEE, DEFAULT_LANGUAGE, DEFAULT_SPEAKER, Discourse, Line, Tags
from ..errors import InputError, LimitError, Place, suggest
from ..files import clean_text
from .lines import LineBuilder
from .names import fold, straighten
from .syntax import parse_lines
from .tags import TagError, read_tags

_ESCAPE = re.compile(r"\\(.)")
_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}([-_][a-z0-9]+)*")
_ENTITY_WORD = re.compile(r"[^ ,{}]+")
_USAGE = {
    "@title": "@title TEXT",
    "@meta": "@meta KEY VALUE",
    "@language": "@language CODE, as in @language de",
    "@entity": "@entity NAME TAGS",
    "@speaker": "@speaker NAME, with _ for spaces",
    "@addressee": "@addressee NAME, with _ for spaces",
    "@document": "@document ID",
}


def parse_dsl(text: str, name: str) -> tuple[Discourse, ...]:
    reader = _Reader(clean_text(text, name).split("\n"), name)
    for node in parse_lines(reader.source, name):
        if isinstance(node, Token):
            reader.document.starts_segment = True
        elif node.data == "directive":
            reader.directive(*cast(list[Token], node.children))
        else:
            reader.utterance(node.children)
    return tuple(document.finish() for document in reader.documents)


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

    def finish(self) -> Discourse:
        lines, meta, declared = self.lines.values(), self.meta.items(), self.declared.values()
        return Discourse(self.id, tuple(lines), self.place, self.title, self.language, tuple(meta), tuple(declared))


class _Reader:
    def __init__(self, source: list[str], name: str) -> None:
        self.source, self._name = source, name
        self.document = _Document(PurePath(name).stem.strip("<>"), Place(name))
        self.documents = [self.document]
        self._preamble: _Document | None = None
        self._ids: set[str] = set()

    def directive(self, keyword: Token, arguments: Token | None = None) -> None:
        directive, text = fold(keyword).strip(), " ".join((arguments or "").split())
        place, document = self._place(keyword), self.document
        if directive not in _USAGE:
            hint = suggest(directive, _USAGE, "To start an utterance with @, write \\@.")
            raise InputError(f"unknown directive '{keyword.strip()}'", place, hint)
        match directive, text.split(" ", 1) if text else []:
            case "@title", [_, *_]:
                document.title = text
            case "@meta", [key, value]:
                document.meta[fold(key)] = value
            case "@language", [code] if _LANGUAGE_CODE.fullmatch(fold(code)):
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
            case "@document", [_, *_]:
                self._start_document(text, place)
            case _:
                raise InputError(f"cannot read this {directive}", place, f"Write {_USAGE[directive]}.")

    def _declare(self, arguments: Token) -> None:
        line, column = cast(int, arguments.line), cast(int, arguments.column)
        name, *written = (
            Token("TAG", word[0], line=line, column=column + word.start()) for word in _ENTITY_WORD.finditer(arguments)
        )
        entity, tags = fold(name).removeprefix("="), self._tags(written)
        if entity in self.document.declared:
            raise InputError(f"'{entity}' is declared twice", self._place(name), "Put its tags on one line.")
        if tags != Tags(gender=tags.gender, number=tags.number, sort=tags.sort, status=tags.status):
            hint = "An entity takes gender, number, sort and status. The other tags go on its mentions."
            raise InputError("these tags describe a mention, not an entity", self._place(written[0]), hint)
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
            shared, id=name, place=place, lines={}, meta=dict(shared.meta), declared=dict(shared.declared)
        )
        self.documents.append(self.document)

    def utterance(self, nodes: Sequence[Tree[Token] | Token]) -> None:
        document, first = self.document, nodes[0]
        place = self._place(first if isinstance(first, Token) else cast(Token, first.children[0]))
        labelled = isinstance(first, Token) and first.type == "LABEL"
        label = straighten(str(first).strip()[1:-1]) if labelled else str(len(document.lines) + 1)
        builder = LineBuilder()
        self._add_pieces(nodes[labelled:], builder)
        text, spans = builder.finish()
        if not text and not spans:
            if labelled:
                hint = "Write the utterance after it. To start an utterance with a bracket, write \\(."
                raise InputError(f"the label ({label}) has no utterance", place, hint)
            return
        if len(spans) > limits.SPANS:
            message = f"the line has more than the limit of {limits.SPANS:,} mentions and clauses"
            raise LimitError(message, place, "Write one utterance a line.")
        if label in document.lines:
            hint = "Give each utterance its own label. One without a label is labelled with its number."
            taken = document.lines[label].place.line
            raise InputError(f"the label ({label}) is already used on line {taken}", place, hint)
        if len(document.lines) >= limits.UTTERANCES:
            message = f"the document is over the limit of {limits.UTTERANCES:,} utterances"
            raise LimitError(message, place, "Split it with @document.")
        document.lines[label] = Line(
            label, text, spans, place, document.starts_segment, document.speaker, document.addressee
        )
        document.starts_segment = False

    def _add_pieces(self, pieces: Sequence[Tree[Token] | Token], builder: LineBuilder) -> None:
        for piece in pieces:
            if isinstance(piece, Token):
                builder.add(_unescape(piece))
                continue
            bracket, inside = cast(Token, piece.children[0]), piece.children[1:]
            if builder.depth >= limits.NESTING:
                message = f"spans nest deeper than the limit of {limits.NESTING}"
                raise LimitError(message, self._place(bracket), "Bracket less, or split the utterance.")
            tagged = inside and isinstance(inside[-1], Tree) and inside[-1].data == "tags"
            written = cast(Tree[Token], inside.pop()).children if tagged else []
            builder.open()
            self._add_pieces(inside, builder)
            builder.close(self._tags(cast(list[Token], written)), cast(int, bracket.column))

    def _tags(self, written: list[Token]) -> Tags:
        try:
            return read_tags(written)
        except TagError as error:
            raise InputError(error.message, self._place(cast(Token, error.tag)), error.hint) from None

    def _place(self, token: Token) -> Place:
        line, column = cast(int, token.line), cast(int, token.column)
        return Place(self._name, line, column + len(token) - len(token.lstrip()), self.source[line - 1])


def _unescape(text: str) -> str:
    return _ESCAPE.sub(r"\1", text)
