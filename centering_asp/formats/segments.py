"""Divides a discourse that is already read into segments. Its breaks, such as `---`, are its paragraphs."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..discourse import Discourse, Line
from .defaults import PRONOUN_FORMS, Expression, interpret
from .gaps import Lack, gap
from .languages import Lexicons

_NEW_PARAGRAPH = re.compile(r"^#\s*newpar\b|NewPar=Yes", re.MULTILINE)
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
    if segments == "walker":
        sentences = interpret(discourse, lexicons[discourse.language]).sentences
        starts = [start and not _leans_back(one.mentions) for start, one in zip(starts, sentences, strict=True)]
    return _starting(discourse, starts)


def undivided(discourse: Discourse) -> Discourse:
    return _starting(discourse, [False for _ in discourse.lines])


def _starting(discourse: Discourse, starts: Iterable[bool]) -> Discourse:
    pairs = enumerate(zip(discourse.lines, starts, strict=True))
    return replace(discourse, lines=tuple(replace(line, starts_segment=start or not n) for n, (line, start) in pairs))


def _starts_paragraph(line: Line) -> bool:
    return line.starts_segment or bool(_NEW_PARAGRAPH.search(line.source))


def _leans_back(mentions: Sequence[Expression]) -> bool:
    """Walker (1989): it has a third-person pronoun as a subject, or one that matches no noun phrase to its left."""
    nouns = [mention for mention in mentions if mention.form not in PRONOUN_FORMS]
    pronouns = (mention for mention in mentions if mention.form in ("pron", "zero") and not mention.participant)
    return any(one.tags.role == "subj" or not any(_may_precede(noun, one) for noun in nouns) for one in pronouns)


def _may_precede(noun: Expression, pronoun: Expression) -> bool:
    agree = any(ours.fits(theirs) for ours in pronoun.agreement for theirs in noun.agreement)
    return agree and noun.span.end <= pronoun.span.start
