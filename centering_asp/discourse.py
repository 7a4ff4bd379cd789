"""A discourse as it was annotated. Every reader yields this, and nothing in it depends on a theory."""

from dataclasses import dataclass, replace

from .errors import Place

DEFAULT_LANGUAGE = "en"
DEFAULT_SPEAKER = "speaker"
DEFAULT_ADDRESSEE = "addressee"


@dataclass(frozen=True, slots=True)
class Tags:
    """What the braces after a span say. None is 'not said'."""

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


@dataclass(frozen=True, slots=True)
class Span:
    """A mention or a clause: `start:end` of its line's text, inside the span numbered `parent`."""

    start: int
    end: int
    parent: int | None
    tags: Tags
    column: int = 0


@dataclass(frozen=True, slots=True)
class Line:
    """One annotated utterance. Spans come in text order, each before those inside it."""

    label: str
    text: str
    spans: tuple[Span, ...]
    place: Place
    starts_segment: bool = False
    speaker: str = DEFAULT_SPEAKER
    addressee: str = DEFAULT_ADDRESSEE

    def place_of(self, span: Span) -> Place:
        return replace(self.place, column=span.column)


@dataclass(frozen=True, slots=True)
class Discourse:
    """One document."""

    id: str
    lines: tuple[Line, ...]
    place: Place
    title: str | None = None
    language: str = DEFAULT_LANGUAGE
    meta: tuple[tuple[str, str], ...] = ()
    declared: tuple[Tags, ...] = ()
