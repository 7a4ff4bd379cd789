"""Writes readings as CorefUD: the input's tokens and comments, the reading's coreference, and the centers.

A mention keeps its bracket's fields unless the reading gives it another entity. An unresolved one is an entity of
its own. `# centering_chosen` lists the mentions whose entity the annotation did not fix, so that they are read back
as open.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby
from typing import NamedTuple

from ...discourse import Discourse, Extent, Line, Token
from ...results import Mention
from ..dsl_writer import write_dsl
from ..names import members
from ..readings import Analysed, Sentence, sentences
from ..trees.language import UNKNOWN_LANGUAGE
from .brackets import DEFAULT_HEADER, LINKS, Header, read_header
from .embedded import embed
from .sentences import CHOSEN

_HEADER = re.compile(r"#\s*global\.Entity\s*=(.*)")
_REWRITTEN = re.compile(r"#\s*(newdoc\b|global\.Entity\b|centering_)")
_LINK = re.compile(r"([^<]+)<([^<:]+)(.*)")
_PART = re.compile(r"\[\d+/\d+\]$")


def write_conllu(documents: Iterable[Analysed]) -> Iterator[str]:
    """Each document's text, which ends in a blank line."""
    taken: set[str] = set()
    fresh = (f"e{number}" for number in count(1))
    for discourse, analysis in documents:
        found = list(sentences(discourse, analysis))
        declared = _declared_header(discourse)
        # An eid holds through the file, and a GRP through its document.
        entities = _Entities(found, set() if "GRP" in declared else taken, fresh)
        yield "".join(f"{line}\n" for line in _document(discourse, found, entities, declared, analysis.theory))


def _declared_header(discourse: Discourse) -> str:
    """The input's global.Entity, if it has one and brackets that follow it."""
    if not any(extent.bracket for line in discourse.lines for extent in line.extents):
        return ""
    headers = (_HEADER.match(comment) for line in discourse.lines for comment in _comments(line))
    return next((header[1].strip() for header in headers if header), "")


class _Entities:
    """The IDs of one document's entities: the input's, unless an earlier document has `taken` them."""

    def __init__(self, found: Sequence[Sentence], taken: set[str], fresh: Iterator[str]) -> None:
        given = [(extent, str(m.entity)) for one in found for extent, m in one.mentions if not _is_chosen(extent, m)]
        self._in_input = {extent.entity for extent, _ in given if extent.bracket and " " not in str(extent.entity)}
        self._fresh = (new for new in fresh if new not in taken and new not in self._in_input)
        self._taken = taken
        self._ids: dict[str, str] = {}
        self._kinds: dict[str, str] = {}
        self.renamed: dict[str, str] = {}
        # A group that the input has brings its own SplitAnte.
        self._split = {name for extent, name in given if extent.bracket}
        self._mentioned = {mention.entity for one in found for _, mention in one.mentions}
        for extent, name in given:
            if name not in self._ids and extent.entity in self._in_input and extent.entity not in taken:
                self._ids[name] = str(extent.entity)
            self.renamed[extent.entity or name] = self.id_of(name)
            self._kinds.setdefault(name, extent.kind)
        taken.update(self._ids.values())

    def id_of(self, name: str | None) -> str:
        if name in self._ids:
            return self._ids[name]
        self._taken.add(new := next(self._fresh))
        return new if name is None else self._ids.setdefault(name, new)

    def kind_of(self, name: str | None) -> str:
        return self._kinds.get(name or "", "")

    def new_links(self, extent: Extent, mention: Mention, bridges: Iterable[str | None]) -> Iterator[tuple[str, str]]:
        """The attributes that the input lacks. An entity that is never mentioned has no ID to link to."""
        name = mention.entity
        if name and name not in self._split and self._mentioned.issuperset(members(name)):
            self._split.add(name)
            yield from (("SplitAnte", f"{self.id_of(member)}<{self.id_of(name)}") for member in members(name))
        for whole in () if extent.bracket or not name else bridges:
            if whole and whole != name and whole in self._mentioned:
                yield "Bridge", f"{self.id_of(whole)}<{self.id_of(name)}"


def _is_chosen(extent: Extent, mention: Mention) -> bool:
    return mention.open or mention.entity is None or extent.entity == ""


def _document(
    discourse: Discourse, found: Sequence[Sentence], entities: _Entities, declared: str, theory: str
) -> Iterator[str]:
    header = read_header(declared or DEFAULT_HEADER, discourse.place)
    bodies = [_rows(sentence, entities, header, keeps_fields=bool(declared)) for sentence in found]
    yield from (f"# newdoc id = {discourse.id}", f"# global.Entity = {declared or DEFAULT_HEADER}")
    language = f"# lang = {discourse.language}"
    if discourse.language != UNKNOWN_LANGUAGE and not (found and language in _comments(found[0].line)):
        yield language
    yield f"# centering_theory = {theory}"
    if not any(line.source for line in discourse.lines):
        resolved = replace(discourse, lines=tuple(map(_with_referents, found)), expectations=())
        yield from embed(write_dsl(resolved, named=False), (row for rows in bodies for row in rows))
    for sentence, rows in zip(found, bodies, strict=True):
        if rows:
            yield from (*_about(sentence, discourse.id), *_centers(sentence, entities), *rows, "")


def _with_referents(sentence: Sentence) -> Line:
    """The line with the reading's referents as its ?NAME answers."""
    spans = list(sentence.line.spans)
    indices = [index for index, span in enumerate(spans) if not span.tags.clause]
    for _, mention in sentence.mentions:
        span = spans[index := indices[mention.number - 1]]
        tags = replace(span.tags, open=True, answer=mention.entity) if mention.open else span.tags
        spans[index] = replace(span, tags=replace(tags, bridge_answer=mention.antecedent))
    return replace(sentence.line, spans=tuple(spans))


def _comments(line: Line) -> list[str]:
    return [row for row in line.source.split("\n") if row.startswith("#")]


def _about(sentence: Sentence, document: str) -> Iterator[str]:
    line = sentence.line
    if line.source:
        yield from (comment for comment in _comments(line) if not _REWRITTEN.match(comment))
        return
    if line.starts_segment:
        yield "# newpar"
    yield from (f"# sent_id = {'_'.join(document.split())}-{line.label}", f"# text = {line.text}")


def _centers(sentence: Sentence, entities: _Entities) -> Iterator[str]:
    """Where a sentence is several utterances, | stands between their values."""
    units = sentence.utterances
    yield f"# centering_cb = {' | '.join(unit.cb or '-' for unit in units)}"
    yield f"# centering_cf = {' | '.join(' '.join(unit.cf) or '-' for unit in units)}"
    yield f"# centering_transition = {' | '.join(unit.transition or '-' for unit in units)}"
    if names := dict.fromkeys(mention.entity for _, mention in sentence.mentions if mention.entity):
        yield f"# centering_entities = {' '.join(f'{entities.id_of(name)}:{name}' for name in names)}"
    ids = [token.id for token in sentence.tokens if "-" not in token.id]
    if chosen := [extent.words for extent, mention in sentence.mentions if _is_chosen(extent, mention)]:
        yield f"# {CHOSEN} = {' '.join(f'{ids[words[0]]}-{ids[words[-1]]}' for words in chosen)}"


class _Bracket(NamedTuple):
    """A mention, or one part of a discontinuous one."""

    first: int
    last: int
    opening: str
    closing: str


def _rows(sentence: Sentence, entities: _Entities, header: Header, keeps_fields: bool) -> list[str]:
    brackets: list[_Bracket] = []
    links = defaultdict[int, list[tuple[str, str]]](list)
    tags = [span.tags for span in sentence.line.spans if not span.tags.clause]
    here: set[str] = set()
    for extent, mention in sentence.mentions:
        here.add(entity := entities.id_of(mention.entity))
        fields = extent.bracket.split("-", header.size - 1) if keeps_fields and extent.bracket else []
        chosen = _is_chosen(extent, mention)
        if chosen and fields and entities.renamed.get(_PART.sub("", fields[header.entity])) != entity:
            fields = []
        kind = entities.kind_of(mention.entity) if chosen else extent.kind
        brackets += _brackets(extent, entity, fields, kind, header)
        bridges = (*tags[mention.number - 1].bridges, mention.antecedent)
        links[extent.words[0]] += entities.new_links(extent, mention, bridges)

    rows, indices = [], count()
    for token in sentence.tokens:
        if "-" not in token.id:
            index = next(indices)
            added = [*links[index], ("Entity", _entity_value(brackets, index))]
            token = token._replace(misc=_misc(token, added, entities, here))
        rows.append("\t".join(token))
    return rows


def _brackets(extent: Extent, entity: str, fields: Sequence[str], kind: str, header: Header) -> Iterator[_Bracket]:
    values = dict(enumerate(fields))
    if header.kind is not None and not fields:
        values[header.kind] = kind.replace("-", "_")
    if header.head is not None and extent.head is not None:
        written = values.get(header.head, "")
        if not fields or (written.isdecimal() and int(written) > len(extent.words)):
            values[header.head] = str(extent.words.index(extent.head) + 1)
    runs = [[word for _, word in run] for _, run in groupby(enumerate(extent.words), lambda pair: pair[1] - pair[0])]
    for number, run in enumerate(runs, 1):
        values[header.entity] = name = f"{entity}[{number}/{len(runs)}]" if len(runs) > 1 else entity
        opening = "-".join(values.get(at, "") for at in range(max(values) + 1))
        yield _Bracket(run[0], run[-1], opening if fields else opening.rstrip("-"), name)


def _entity_value(brackets: Sequence[_Bracket], word: int) -> str:
    """The longer mentions stand outside the shorter ones."""
    nested = sorted((b for b in brackets if word in (b.first, b.last)), key=lambda b: (b.first, -b.last))
    opening = "".join(f"({b.opening}" for b in nested if word < b.last)
    whole = "".join(f"({b.opening})" for b in nested if b.first == b.last)
    closing = "".join(f"{b.closing})" for b in reversed(nested) if b.first < word)
    return closing + opening + whole if opening else whole + closing


def _misc(token: Token, added: Iterable[tuple[str, str]], entities: _Entities, here: set[str]) -> str:
    """The input's attributes in their order. It keeps the links whose anaphor is still one of those `here`."""
    attributes: dict[str, list[str] | None] = {}
    for attribute in token.misc.split("|"):
        name, _, value = attribute.partition("=")
        if name in LINKS:
            links = filter(None, map(_LINK.fullmatch, value.split(",")))
            renamed = ((entities.renamed.get(m[1], m[1]), entities.renamed.get(m[2]), m[3]) for m in links)
            attributes[name] = [f"{whole}<{anaphor}{kind}" for whole, anaphor, kind in renamed if anaphor in here]
        elif name == "Entity":
            attributes[name] = []
        elif attribute != "_":
            attributes[attribute] = None
    for name, value in added:
        attributes[name] = [*(attributes.get(name) or ()), *filter(None, [value])]
    written = (
        key if values is None else f"{key}={','.join(values)}" for key, values in attributes.items() if values != []
    )
    return "|".join(written) or "_"
