"""Divides a discourse that is already read into segments. Its breaks, such as `---`, are its paragraphs."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..discourse import Discourse, Line
from .defaults import Expression, interpret
from .gaps import Lack, gap
from .languages import Lexicons
from .lexicon import Lexicon
from .names import fold

_NEW_PARAGRAPH = re.compile(r"^#\s*newpar\b|NewPar=Yes", re.MULTILINE)
_FIRST_AND_SECOND = frozenset([("person", "1"), ("person", "2")])
_NO_PARAGRAPHS = Lack(
    "no-paragraphs",
    "--segments finds no paragraph to divide at",
    "line",
    "In a .ctr file, a line of --- starts a paragraph, and a blank line does not.",
)


def divided(discourse: Discourse, segments: str, lexicons: Lexicons) -> Discourse:
    if segments == "written":
        return discourse
    if segments == "document":
        return undivided(discourse)
    starts = [_starts_paragraph(line) for line in discourse.lines]
    if len(starts) > 1 and not any(starts[1:]):
        notice = gap(_NO_PARAGRAPHS, discourse.place, Counter({"": len(starts)}))
        return replace(discourse, warnings=(*discourse.warnings, notice))
    paragraphs = _starting(discourse, starts)
    return by_walker(paragraphs, lexicons[discourse.language]) if segments == "walker" else paragraphs


def by_walker(paragraphs: Discourse, lexicon: Lexicon) -> Discourse:
    """Walker (1989): a paragraph goes on with the segment if its first sentence needs the one before."""
    sentences = interpret(paragraphs, lexicon).sentences
    return _starting(
        paragraphs, (one.line.starts_segment and not _leans_back(one.mentions, lexicon) for one in sentences)
    )


def undivided(discourse: Discourse) -> Discourse:
    return _starting(discourse, [False for _ in discourse.lines])


def _starting(discourse: Discourse, starts: Iterable[bool]) -> Discourse:
    pairs = enumerate(zip(discourse.lines, starts, strict=True))
    return replace(discourse, lines=tuple(replace(line, starts_segment=start or not n) for n, (line, start) in pairs))


def _starts_paragraph(line: Line) -> bool:
    return line.starts_segment or bool(_NEW_PARAGRAPH.search(line.source))


def _leans_back(mentions: Sequence[Expression], lexicon: Lexicon) -> bool:
    """It has a third-person pronoun as a subject, or one that matches no noun phrase that starts to its left."""
    nouns = [mention for mention in mentions if mention.form not in ("pron", "zero", "refl")]
    pronouns = (
        mention for mention in mentions if mention.form in ("pron", "zero") and _is_third_person(mention, lexicon)
    )
    return any(one.tags.role == "subj" or not any(_may_precede(noun, one) for noun in nouns) for one in pronouns)


def _is_third_person(mention: Expression, lexicon: Lexicon) -> bool:
    """A pronoun that the lexicon lacks, such as "you two", is one only if it is open."""
    if mention.form == "pron" and lexicon.participants and not mention.open:
        return not lexicon.third_person.keys().isdisjoint(fold(mention.text).split())
    return not mention.participant and _FIRST_AND_SECOND.isdisjoint(mention.tags.own)


def _may_precede(noun: Expression, pronoun: Expression) -> bool:
    ways = (way._replace(number=way.number or "sg") for way in noun.agreement)
    agree = any(ours.fits(theirs) for theirs in ways for ours in pronoun.agreement)
    return agree and len({noun.tags.sort, pronoun.tags.sort} - {None}) < 2 and noun.index < pronoun.index
