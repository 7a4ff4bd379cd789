"""Writes a discourse in the DSL, leaving out the tags that reading it would supply anyway."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ..discourse import DEFAULT_ADDRESSEE, DEFAULT_SPEAKER, Discourse, Expectation, Line, Tags
from .defaults import PRONOUN_FORMS, Expression, interpret
from .doubts import doubt_about_form, looks_plural
from .languages import Lexicons
from .lexicon import Lexicon

_SPECIAL = re.compile(r"[\[\]{}［］｛｝【】\\]|(?<= )(#|/(?=/))")


def write_dsl(discourse: Discourse, comments: Sequence[str] = (), named: bool = True) -> str:
    """With `named`, it starts with @document, so that several can share a file."""
    written = [f"# {comment}" for comment in comments]
    if named:
        written.append(f"@document {discourse.id}")
    written += [*_header(discourse), "", *_lines(_without_defaults(discourse))]
    if discourse.expectations:
        written += ["", *_expectations(discourse.expectations)]
    return "\n".join(written) + "\n"


def _header(discourse: Discourse) -> Iterator[str]:
    if discourse.title:
        yield f"@title {discourse.title}"
    yield f"@language {discourse.language}"
    yield from (f"@meta {key} {value}" for key, value in discourse.meta if value)
    yield from (f"@entity {tags.entity} {_tags(replace(tags, entity=None))}".rstrip() for tags in discourse.declared)


def _expectations(expectations: Sequence[Expectation]) -> Iterator[str]:
    for (label, theory), group in groupby(expectations, lambda expected: (expected.label, expected.theory)):
        values = " ".join(f"{expected.item}={','.join(expected.values) or '-'}" for expected in group)
        yield f"@expect {label} theory={theory} {values}" if theory else f"@expect {label} {values}"


def _lines(lines: Sequence[Line]) -> Iterator[str]:
    speaker, addressee = DEFAULT_SPEAKER, DEFAULT_ADDRESSEE
    for number, line in enumerate(lines):
        if line.starts_segment and number:
            yield "---"
        if line.speaker != speaker:
            yield f"@speaker {(speaker := line.speaker)}"
        if line.addressee != addressee:
            yield f"@addressee {(addressee := line.addressee)}"
        yield f"({line.label}){_braced(Tags(own=line.tags))} {''.join(_pieces(line))}"
        if line.gloss:
            yield f"@gloss {line.gloss}"
        if line.translation:
            yield f"@translation {line.translation}"


def _pieces(line: Line) -> Iterator[str]:
    for kind, index, text in line.pieces():
        if kind == "close" and index is not None:
            yield f"]{_braced(line.spans[index].tags)}"
        else:
            yield "[" if kind == "open" else _SPECIAL.sub(r"\\\g<0>", text)


def _braced(tags: Tags) -> str:
    written = _tags(tags)
    return f"{{{written}}}" if written else ""


def _tags(tags: Tags) -> str:
    written = [
        tags.clause and f"clause:{tags.clause}",
        tags.control and f"control:{tags.control}",
        *(tags.role, tags.predicative and "pred", tags.form, tags.gender, tags.number, tags.status),
        *(tags.topic and "topic", tags.empathy and "empathy", tags.stress and "stress"),
        tags.sort and f"sort:{tags.sort}",
        tags.entity and f"={tags.entity}",
        tags.open and f"?{tags.answer or ''}",
        *(f"not:{name}" for name in tags.excluded),
        *(f"of:{name}" for name in tags.bridges),
        tags.open_bridge and f"of:?{tags.bridge_answer or ''}",
        *(f"{key}:{value}" for key, value in tags.own),
    ]
    return " ".join(tag for tag in written if isinstance(tag, str) and tag)


def _without_defaults(discourse: Discourse) -> list[Line]:
    """Reads the discourse again without its form tags, to see which of them say something.

    Agreement and sort are left out where an earlier line has given them to the entity.
    """
    lexicon = Lexicons()[discourse.language]
    bare = [
        replace(line, spans=tuple(replace(span, tags=replace(span.tags, form=None)) for span in line.spans))
        for line in discourse.lines
    ]
    known: dict[str | None, set[str | None]] = {tags.entity: set() for tags in discourse.declared}
    sentences = interpret(replace(discourse, lines=tuple(bare)), lexicon).sentences
    lines = []
    for line, sentence in zip(discourse.lines, sentences, strict=True):
        spans = list(line.spans)
        before = {
            default.entity: set(known[default.entity]) for default in sentence.mentions if default.entity in known
        }
        for default in sentence.mentions:
            tags = _without_form(spans[default.index].tags, default, lexicon)
            if tags.entity:
                pronoun = (tags.form or default.form) in PRONOUN_FORMS
                # A tag on a third-person pronoun also picks among its ways to agree, so it stays.
                repeated = set() if pronoun and not default.participant else before.get(tags.entity, set())
                first_noun = tags.entity not in known and not pronoun and "+" not in tags.entity
                implied = {"sg"} if first_noun and not looks_plural(default, lexicon) else set()
                known.setdefault(tags.entity, set()).update((tags.gender, tags.number, f"sort:{tags.sort}"))
                tags = _without_features(tags, repeated | implied)
            spans[default.index] = replace(spans[default.index], tags=tags)
        lines.append(replace(line, spans=tuple(spans)))
    return lines


def _without_form(tags: Tags, default: Expression, lexicon: Lexicon) -> Tags:
    form = tags.form or default.form
    open_anyway = form in PRONOUN_FORMS and form != "rel" and not tags.answer
    evident = form == default.form and not doubt_about_form(default, lexicon)
    return replace(tags, form=None if evident else form, open=tags.open and not open_anyway)


def _without_features(tags: Tags, known: set[str | None]) -> Tags:
    """A group is plural unless its mention says otherwise, so its number stays."""
    return replace(
        tags,
        gender=None if tags.gender in known else tags.gender,
        number=None if tags.number in known and "+" not in str(tags.entity) else tags.number,
        sort=None if f"sort:{tags.sort}" in known else tags.sort,
    )
