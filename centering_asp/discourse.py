"""A discourse as it was annotated. Every reader yields this, and nothing in it depends on a theory."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .errors import Notice, Place

DEFAULT_LANGUAGE = "en"
DEFAULT_SPEAKER = "speaker"
DEFAULT_ADDRESSEE = "addressee"
# The @meta line of a document whose ?NAME answers are a corpus's own coreference.
ANNOTATED = ("coreference", "annotated")

# The gender of someone who has one sex, though it is not said which.
COMMON = "com"

_BRACKET = re.compile(r"\\.|[\[\]]")

# KEY:VALUE tags, which mean what the rules make of them. A key may repeat.
OwnTags = tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Tags:
    """What the braces after a span say. None is 'not said'. A gender or number may be several, as in neut/fem.

    `open` and `answer` are ? and ?NAME. `open_bridge` and `bridge_answer` are of:? and of:?NAME.
    """

    clause: str | None = None
    role: str | None = None
    predicative: bool = False
    gender: str | None = None
    number: str | None = None
    sort: str | None = None
    form: str | None = None
    status: str | None = None
    topic: bool = False
    empathy: bool = False
    entity: str | None = None
    open: bool = False
    answer: str | None = None
    excluded: tuple[str, ...] = ()
    bridges: tuple[str, ...] = ()
    own: OwnTags = ()
    control: str | None = None
    stress: bool = False
    open_bridge: bool = False
    bridge_answer: str | None = None

    @property
    def genders(self) -> list[str]:
        return self.gender.replace(COMMON, "masc/fem").split("/") if self.gender else []

    @property
    def numbers(self) -> list[str]:
        return self.number.split("/") if self.number else []

    def answers_as_given(self) -> "Tags":
        """With =NAME for ?NAME, and of:NAME for of:?NAME."""
        tags = replace(self, entity=self.answer, open=False, answer=None) if self.answer else self
        if self.bridge_answer:
            tags = replace(tags, bridges=(*self.bridges, self.bridge_answer), open_bridge=False, bridge_answer=None)
        return tags


@dataclass(frozen=True, slots=True)
class Span:
    """A mention or a clause: `start:end` of its line's text, inside the span numbered `parent`."""

    start: int
    end: int
    parent: int | None
    tags: Tags
    column: int = 0


class Token(NamedTuple):
    """The ten columns of a word, a multiword token or an empty node, as CoNLL-U writes them."""

    id: str
    form: str
    lemma: str
    upos: str
    xpos: str
    feats: str
    head: str
    deprel: str
    deps: str
    misc: str


class Extent(NamedTuple):
    """A mention's words and its head, as indices of its sentence's words and empty nodes.

    From trees it has its `entity`, which is "" if none is annotated, and the entity's type. From CorefUD it has
    the fields of its opening `bracket`.
    """

    words: tuple[int, ...]
    head: int | None = None
    entity: str | None = None
    kind: str = ""
    bracket: str = ""


@dataclass(frozen=True, slots=True)
class Line:
    """One annotated utterance. Spans come in text order, each before those inside it.

    From CoNLL-U it has its `sent_id`, in `heads` the ID of each span's head word, and in `source` its sentence's
    comments and tokens. They are kept as one string, which takes a fraction of the memory. `extents` has one for
    each span that is a mention.
    """

    label: str
    text: str
    spans: tuple[Span, ...]
    place: Place
    starts_segment: bool = False
    speaker: str = DEFAULT_SPEAKER
    addressee: str = DEFAULT_ADDRESSEE
    tags: OwnTags = ()
    gloss: str | None = None
    translation: str | None = None
    sent_id: str | None = field(default=None, compare=False, kw_only=True)
    heads: tuple[str, ...] = field(default=(), compare=False, kw_only=True)
    extents: tuple[Extent, ...] = field(default=(), compare=False, kw_only=True, repr=False)
    source: str = field(default="", compare=False, kw_only=True, repr=False)

    @property
    def tokens(self) -> list[Token]:
        return [Token(*row.split("\t")) for row in self.source.split("\n") if row and not row.startswith("#")]

    def place_of(self, span: Span) -> Place:
        """From its opening bracket to its closing one, as they were typed."""
        depth = 0
        for mark in _BRACKET.finditer(self.place.text, span.column - 1) if span.column else ():
            depth += {"[": 1, "]": -1}.get(mark[0], 0)
            if depth == 0:
                return replace(self.place, column=span.column, length=mark.end() - span.column + 1)
        return replace(self.place, column=span.column)

    def pieces(self) -> Iterator[tuple[str, int | None, str]]:
        """From left to right: ("open", span, ""), ("close", span, "") and ("text", innermost span, text)."""
        around: list[int] = []
        done = 0
        for index, span in [*enumerate(self.spans), (None, None)]:
            while around and (span is None or around[-1] != span.parent):
                end = self.spans[around[-1]].end
                if end > done:
                    yield "text", around[-1], self.text[done:end]
                done = max(done, end)
                yield "close", around.pop(), ""
            start = len(self.text) if span is None else span.start
            if start > done:
                yield "text", around[-1] if around else None, self.text[done:start]
            done = max(done, start)
            if index is not None:
                around.append(index)
                yield "open", index, ""


@dataclass(frozen=True, slots=True)
class Expectation:
    """One value of an @expect line, which only `check` reads. A lone value is a list of one, and none an empty list."""

    label: str
    item: str
    values: tuple[str, ...]
    place: Place
    theory: str | None = None


@dataclass(frozen=True, slots=True)
class Discourse:
    """One document. `warnings` say what its reader found lacking."""

    id: str
    lines: tuple[Line, ...]
    place: Place
    title: str | None = None
    language: str = DEFAULT_LANGUAGE
    meta: tuple[tuple[str, str], ...] = ()
    declared: tuple[Tags, ...] = ()
    expectations: tuple[Expectation, ...] = ()
    warnings: tuple[Notice, ...] = ()


class LineBuilder:
    """Assembles a line from text and brackets, taken from left to right. It keeps one space between words."""

    def __init__(self) -> None:
        self._text = ""
        self._spans: dict[int, Span] = {}
        self._open: list[tuple[int, int]] = []

    def add(self, text: str) -> None:
        if text.startswith(" ") and self._text and not self._text.endswith(" "):
            self._text += " "
        if words := " ".join(text.split()):
            self._text += f"{words} " if text.endswith(" ") else words

    def open(self) -> None:
        self._open.append((len(self._spans) + len(self._open), len(self._text)))

    def close(self, tags: Tags, column: int = 0) -> None:
        number, start = self._open.pop()
        words = self._text[start:]
        start += len(words) - len(words.lstrip())
        parent = self._open[-1][0] if self._open else None
        self._spans[number] = Span(start, start + len(words.strip()), parent, tags, column)

    def finish(self) -> tuple[str, tuple[Span, ...]]:
        text = self._text.rstrip()
        spans: list[Span] = []
        for _, span in sorted(self._spans.items()):
            # A zero may stand in a space that was trimmed from the span or the line around it.
            outer = None if span.parent is None else spans[span.parent]
            low, high = (outer.start, outer.end) if outer else (0, len(text))
            start, end = (min(max(offset, low), high) for offset in (span.start, span.end))
            spans.append(Span(start, end, span.parent, span.tags, span.column))
        return text, tuple(spans)
