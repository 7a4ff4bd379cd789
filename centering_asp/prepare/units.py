"""Numbers the utterances of a discourse, and cuts lines into units where a theory asks."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import cast

from .. import limits
from ..asp.solver import Answer
from ..asp.terms import Function, Term, atom
from ..discourse import Discourse, Line, LineBuilder, OwnTags
from ..errors import LimitError
from ..formats.defaults import Expression, Sentence, Text, enclosing, interpret
from ..formats.lexicon import Lexicon
from ..theory.predicates import HAS_CONTENT, INSIDE_MENTION, MAIN_CLAUSE, PART_OF, QUOTED, SEPARATE, UNIT

_MAIN = -1
_WORD = re.compile(r"\w")
_TWO_WORDS = re.compile(r"\w\W* \W*\w")
# Asks the rules which clauses are units, given the facts of the lines. None if each line is one.
Cutting = Callable[[str], Answer] | None


@dataclass(frozen=True)
class Unit:
    """An utterance in the theory's sense. `previous` numbers the one whose Cf it looks back to."""

    number: int
    line: Line
    mentions: tuple[Expression, ...]
    embedded: bool
    line_label: str
    numbers_in_line: tuple[int, ...]
    previous: int | None = None
    participants: tuple[Term, ...] = ()

    @cached_property
    def terms(self) -> dict[Function, Expression]:
        """Each mention under its name in ASP."""
        return {atom("m", self.number, n): mention for n, mention in enumerate(self.mentions, 1)}

    @cached_property
    def clauses(self) -> dict[int | None, Function]:
        """The name of each clause, under the number of its span. The main clause has no span."""
        spans = [None, *(index for index, span in enumerate(self.line.spans) if span.tags.clause)]
        return {index: atom("c", self.number, n) for n, index in enumerate(spans)}

    @property
    def sees(self) -> list[int]:
        """The earlier utterances that its rules may read."""
        return sorted({self.number - 1, self.previous or 0} - {0})

    def __str__(self) -> str:
        return f"utterance ({self.line.label})"


def make_units(text: Text, cutting: Cutting) -> list[Unit]:
    sentences = text.sentences
    split = _split_lines(sentences, cutting) if cutting else map(_whole_line, sentences)
    labels = {sentence.line.label for sentence in sentences}
    units: list[Unit] = []
    for sentence, parts in zip(sentences, split, strict=True):
        label = sentence.line.label
        for nth, part in enumerate(parts, 1):
            line = part.line
            if len(parts) > 1:
                own = next(name for primes in count() if (name := f"{label}.{nth}" + "'" * primes) not in labels)
                line = replace(line, label=own, starts_segment=line.starts_segment and nth == 1)
            units.append(Unit(len(units) + 1, line, part.mentions, part.quoted, label, part.numbers))
    return units


def check_sizes(discourse: Discourse, lexicon: Lexicon, cutting: Cutting) -> None:
    """Tries the few lines that could make too large an utterance, so that it is refused before the rest is prepared."""
    crowded = tuple(
        line
        for line in discourse.lines
        if sum([1 + len(span.tags.bridges) for span in line.spans]) > min(limits.MENTIONS, limits.OPEN_MENTIONS)
    )
    if crowded:
        for unit in make_units(interpret(replace(discourse, lines=crowded), lexicon), cutting):
            _check_size(unit)


def _check_size(unit: Unit) -> None:
    sizes = (
        ("mentions", len(unit.mentions) + sum(len(m.tags.bridges) for m in unit.mentions), limits.MENTIONS),
        ("open mentions", sum(mention.open for mention in unit.mentions), limits.OPEN_MENTIONS),
    )
    for what, size, limit in sizes:
        if size > limit:
            message = f"{unit} has {size} {what}, over the limit of {limit}"
            raise LimitError(message, unit.line.place, "Split it into several utterances.")


@dataclass(frozen=True)
class _Part:
    """A line, or one unit of it. `numbers` says which of the line's mentions it holds."""

    line: Line
    mentions: tuple[Expression, ...]
    numbers: tuple[int, ...]
    quoted: bool = False


def _whole_line(sentence: Sentence) -> list[_Part]:
    return [_Part(sentence.line, sentence.mentions, tuple(range(1, len(sentence.mentions) + 1)))]


def _split_lines(sentences: Sequence[Sentence], cutting: Callable[[str], Answer]) -> list[list[_Part]]:
    """The parts of each sentence, in the order in which they update the centers."""
    facts = "".join(f"{fact}." for n, sentence in enumerate(sentences) for fact in _clause_facts(n, sentence.line))
    answer = cutting(facts)
    units, separate, quoted = (_by_line(answer[signature], len(sentences)) for signature in (UNIT, SEPARATE, QUOTED))
    return [
        _split(sentence, units[n] or {_MAIN}, separate[n], quoted[n]) if separate[n] else _whole_line(sentence)
        for n, sentence in enumerate(sentences)
    ]


def _by_line(rows: Sequence[Sequence[object]], lines: int) -> list[set[int]]:
    clauses: list[set[int]] = [set() for _ in range(lines)]
    for (clause,) in rows:
        line, index = cast(tuple[int, int], cast(Function, clause).arguments)
        clauses[line].add(index)
    return clauses


def _clause_of(line: Line, index: int | None, among: set[int]) -> int:
    """The innermost of some clauses that is, or holds, a span."""
    around = () if index is None else (index, *enclosing(line, index))
    return next((span for span in around if span in among), _MAIN)


def _clause_facts(number: int, line: Line) -> Iterator[Function]:
    clauses = {index for index, span in enumerate(line.spans) if span.tags.clause}
    names = {index: atom("", number, index) for index in (_MAIN, *clauses)}
    yield MAIN_CLAUSE(names[_MAIN])
    for index, span in enumerate(line.spans):
        if index not in clauses:
            yield HAS_CONTENT(names[_clause_of(line, index, clauses)])
            continue
        yield PART_OF(names[index], names[_clause_of(line, span.parent, clauses)], str(span.tags.clause))
        if not clauses.issuperset(enclosing(line, index)):
            yield INSIDE_MENTION(names[index])
    for _, holder, text in line.pieces():
        if _TWO_WORDS.search(text):
            yield HAS_CONTENT(names[_clause_of(line, holder, clauses)])


@dataclass
class _Draft:
    builder: LineBuilder = field(default_factory=LineBuilder)
    spans: list[int] = field(default_factory=list)
    started: bool = False


def _split(sentence: Sentence, units: set[int], separate: set[int], quoted: set[int]) -> list[_Part]:
    line = sentence.line
    drafts = {clause: _Draft() for clause in units}
    # A unit takes its turn at its first mention, or failing that at its first word.
    turns: dict[int, tuple[bool, int]] = {}
    last: _Draft | None = None
    joining = ""
    for moment, (kind, index, text) in enumerate(line.pieces()):
        clause = _clause_of(line, index, separate)
        if kind != "text" and index in separate:
            continue
        draft = drafts.get(clause)
        if kind == "text" and last and (draft is None or not draft.started):
            # Punctuation stays with the unit that it follows.
            rest = text.lstrip(",;:.!?”")
            last.builder.add(text[: len(text) - len(rest)])
            text = rest
        if draft is None:
            joining += text
            continue
        if kind == "text" and not draft.started and not _WORD.search(text):
            joining += text
            continue
        if draft.started and draft is not last and (kind == "open" or _WORD.search(text)):
            draft.builder.add(" … ")
        draft.builder.add(joining + text)
        joining, draft.started, last = "", True, draft
        is_mention = kind == "open" and not line.spans[cast(int, index)].tags.clause
        if clause not in turns or (is_mention and not turns[clause][0]):
            turns[clause] = (is_mention, moment)
        if kind == "open":
            draft.builder.open()
            draft.spans.append(cast(int, index))
        elif kind == "close":
            span = line.spans[cast(int, index)]
            draft.builder.close(span.tags, span.column)
    if last:
        last.builder.add(joining)
    order = sorted(turns, key=lambda clause: turns[clause][1])
    tags = _unit_tags(line, order, separate)
    parts = [_part(sentence, drafts[clause], tags[clause], clause in quoted) for clause in order]
    # The gloss and the translation are of the whole line, so they stand once, at its end.
    bare = [replace(part, line=replace(part.line, gloss=None, translation=None)) for part in parts[:-1]]
    return [*bare, *parts[-1:]] or _whole_line(sentence)


def _unit_tags(line: Line, units: Sequence[int], separate: set[int]) -> dict[int, OwnTags]:
    """Each unit has its clause's tags. A clause that is no unit leaves its own to the first unit inside it.

    That is the one that its connective introduces. Where both have a key, the inner clause knows best.
    """
    tags = {_MAIN: line.tags} | {clause: line.spans[clause].tags.own for clause in separate - {_MAIN}}
    for joining in sorted(tags.keys() - units, reverse=True):
        inside = (unit for unit in units if unit != _MAIN and joining in (_MAIN, *enclosing(line, unit)))
        if (heir := next(inside, None)) is not None:
            keys = dict(tags[heir])
            tags[heir] += tuple((key, value) for key, value in tags[joining] if key not in keys)
    return tags


def _part(sentence: Sentence, draft: _Draft, tags: OwnTags, quoted: bool) -> _Part:
    text, spans = draft.builder.finish()
    moved = {old: new for new, old in enumerate(draft.spans)}
    own = {number: mention for number, mention in enumerate(sentence.mentions, 1) if mention.index in moved}
    mentions = tuple(
        replace(
            m,
            index=moved[m.index],
            span=spans[moved[m.index]],
            host=None if m.host is None else moved.get(m.host),
            conjuncts=tuple(moved[c] for c in m.conjuncts),
            disjuncts=tuple(moved[d] for d in m.disjuncts),
        )
        for m in own.values()
    )
    return _Part(replace(sentence.line, text=text, spans=spans, tags=tags), mentions, tuple(own), quoted)
