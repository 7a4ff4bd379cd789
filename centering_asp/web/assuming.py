"""Ties the page's assumptions to mentions.

A label or a number changes when something is typed before it. So the page follows a mention's opening bracket
through every edit, and names it by how many brackets come before it. Cleaning a text leaves that count as it is.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..discourse import Discourse
from ..errors import InputError
from ..files import clean_discourse
from ..formats.names import fold
from ..results import Analysis
from ..solve.task import prepare
from ..solve.theories import Theory
from .workspace import Assumption


@dataclass(frozen=True)
class OpenMention:
    """It is the `number`th open mention of the utterance with this `label`."""

    label: str
    number: int
    bracket: int
    words: str


def open_mentions(text: str, discourse: Discourse, analysis: Analysis) -> Iterator[OpenMention]:
    rows = enumerate(clean_discourse(text, discourse.id).split("\n"), 1)
    places = ((number, found.end()) for number, row in rows for found in re.finditer(r"\[", row))
    brackets = {place: count for count, place in enumerate(places)}
    lines = {line.label: line for line in discourse.lines}
    for utterance in analysis.utterances:
        line = lines[utterance.line]
        spans = [span for span in line.spans if not span.tags.clause]
        for number, mention in enumerate((mention for mention in utterance.mentions if mention.open), 1):
            span = spans[mention.number - 1]
            words = line.text[span.start : span.end]
            yield OpenMention(utterance.label, number, brackets[line.place.line, span.column], words)


def sort_out(
    assumptions: Sequence[Assumption],
    mentions: Sequence[OpenMention],
    discourse: Discourse,
    theory: Theory,
    seconds: float,
) -> tuple[dict[str, str | None], dict[int, str]]:
    """Those that still fit, as `assume` takes them, and why each of the others does not, by its bracket."""
    by_bracket = {mention.bracket: mention for mention in mentions}
    fitting: dict[str, str | None] = {}
    misfits = {}
    for assumption in assumptions:
        mention = by_bracket.get(assumption.bracket)
        if mention is None:
            misfits[assumption.bracket] = "the theory does not resolve that mention"
        elif fold(mention.words) != fold(assumption.words):
            misfits[assumption.bracket] = "its words have changed"
        else:
            alone = {f"{mention.label}.{mention.number}": assumption.entity}
            try:
                prepare(discourse, theory, alone, seconds)
                fitting |= alone
            except InputError:
                misfits[assumption.bracket] = "there is no such entity now"
    return fitting, misfits
