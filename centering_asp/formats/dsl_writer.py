"""Writes a discourse in the DSL, leaving out the tags that reading it would supply anyway."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import compress, groupby

from ..discourse import DEFAULT_ADDRESSEE, DEFAULT_SPEAKER, Discourse, Expectation, Line, Tags
from .defaults import PRONOUN_FORMS, Expression, interpret
from .doubts import doubt_about_form, looks_plural
from .languages import Lexicons
from .lexicon import Lexicon
from .names import fold

_SPECIAL = re.compile(r"[\[\]{}［］｛｝【】\\]|(?<= )(#|/(?=/))")
_WORD = re.compile(r"\w+(?:[-/]\w+)*")
_WORDS_AHEAD = 3


def write_dsl(discourse: Discourse, comments: Sequence[str] = (), named: bool = True, terse: bool = False) -> str:
    """With `named`, it starts with @document, so that several can share a file.

    If `terse`, a mention has no =NAME where its words give that name, and no feature that its line has just given.
    A pronoun that is no mention is then marked as left out on purpose.
    """
    written = [f"# {comment}" for comment in comments]
    if named:
        written.append(f"@document {discourse.id}")
    lines = _without_defaults(discourse, terse)
    if terse:
        # A group and a relative pronoun take their names from other mentions.
        for derived in (False, True):
            lines = _without_names(replace(discourse, lines=tuple(lines)), derived)
    written += [*_header(discourse), "", *_lines(lines, Lexicons()[discourse.language] if terse else Lexicon())]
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


def _lines(lines: Sequence[Line], lexicon: Lexicon) -> Iterator[str]:
    speaker, addressee = DEFAULT_SPEAKER, DEFAULT_ADDRESSEE
    for number, line in enumerate(lines):
        if line.starts_segment and number:
            yield "---"
        if line.speaker != speaker:
            yield f"@speaker {(speaker := line.speaker)}"
        if line.addressee != addressee:
            yield f"@addressee {(addressee := line.addressee)}"
        yield f"({line.label}){_braced(Tags(own=line.tags))} {''.join(_pieces(line, lexicon))}"
        if line.gloss:
            yield f"@gloss {line.gloss}"
        if line.translation:
            yield f"@translation {line.translation}"


def _pieces(line: Line, lexicon: Lexicon) -> Iterator[str]:
    for kind, index, text in line.pieces():
        if kind == "close" and index is not None:
            yield f"]{_braced(line.spans[index].tags)}"
        elif kind == "open":
            yield "["
        else:
            escaped = _SPECIAL.sub(r"\\\g<0>", text)
            is_whole_span = index is not None and line.spans[index].end - line.spans[index].start == len(text)
            yield escaped if is_whole_span and " " not in text else _left_out_on_purpose(escaped, lexicon)


def _left_out_on_purpose(text: str, lexicon: Lexicon) -> str:
    """A backslash before each pronoun that is no mention, unless the next words show that it is an empty one."""

    def marked(word: re.Match[str]) -> str:
        empty = fold(word[0]) not in lexicon.referring_pronouns and lexicon.impersonal_words.intersection(
            _WORD.findall(fold(text[word.end() :]))[:_WORDS_AHEAD]
        )
        return f"\\{word[0]}" if lexicon.is_personal(fold(word[0])) and not empty else word[0]

    return _WORD.sub(marked, text) if lexicon.third_person else text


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


def _without_defaults(discourse: Discourse, terse: bool) -> list[Line]:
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
                given = (known if terse else before).get(tags.entity, set())
                repeated = set() if pronoun and not default.participant else set(given)
                first_noun = tags.entity not in known and not pronoun and "+" not in tags.entity
                implied = {"sg"} if first_noun and not looks_plural(default, lexicon) else set()
                known.setdefault(tags.entity, set()).update((tags.gender, tags.number, f"sort:{tags.sort}"))
                if terse:
                    own = tuple(tag for tag in tags.own if tag[0] != "type" or ":".join(tag) not in repeated)
                    known[tags.entity].update(map(":".join, tags.own))
                    tags = replace(tags, own=own)
                tags = _without_features(tags, repeated | implied)
            spans[default.index] = replace(spans[default.index], tags=tags)
        lines.append(replace(line, spans=tuple(spans)))
    return lines


def _without_names(discourse: Discourse, derived: bool) -> list[Line]:
    """Reads the discourse again without some of its =NAME tags, to see which of them say something."""
    lexicon = Lexicons()[discourse.language]
    named = interpret(discourse, lexicon).sentences
    first = {mention.entity: mention for sentence in reversed(named) for mention in reversed(sentence.mentions)}
    confusable = _confusable(filter(None, first))

    def unnamed(line: Line, mentions: Iterable[Expression]) -> Line:
        spans = list(line.spans)
        for mention in mentions:
            spans[mention.index] = replace(mention.span, tags=replace(mention.span.tags, entity=None))
        return replace(line, spans=tuple(spans))

    def is_tried(mention: Expression) -> bool:
        first_word = lexicon.first_word(fold(mention.text))[0]
        # Without their tags, "a jar" for an earlier jar, and a plan beside a plant, would look like slips.
        seems_new = first_word in lexicon.indefinite_articles or first_word in lexicon.possessives
        if mention.entity in confusable or (seems_new and first[mention.entity] is not mention):
            return False
        return derived == (mention.form == "rel" or "+" in str(mention.entity))

    def is_evident(mention: Expression, default: Expression) -> bool:
        same = (mention.entity, mention.form) == (default.entity, default.form)
        return same and is_tried(mention) and not doubt_about_form(default, lexicon)

    bare = tuple(unnamed(sentence.line, filter(is_tried, sentence.mentions)) for sentence in named)
    defaults = interpret(replace(discourse, lines=bare), lexicon).sentences
    return [
        unnamed(one.line, compress(one.mentions, map(is_evident, one.mentions, other.mentions)))
        for one, other in zip(named, defaults, strict=True)
    ]


def _confusable(names: Iterable[str]) -> set[str]:
    """Those that start as another does and have its letters, but for one."""
    alike: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for name in names:
        for left_out in range(1, len(name) + 1) if len(name) > 4 else [len(name)]:
            alike[name[0], *sorted(name[:left_out] + name[left_out + 1 :])].add(name)
    return {name for group in alike.values() if len({one.removesuffix("s") for one in group}) > 1 for name in group}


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
