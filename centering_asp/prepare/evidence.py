"""A pretrained encoder's evidence on antecedents, as the facts that rules/encoder/evidence.lp describes."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import TypeAlias

from ..asp.terms import Function
from ..encoder import Encoder, Question, Rows, Words
from ..formats.defaults import Expression, Sentence, Text
from ..theory.predicates import ENCODER_DONE_WITH, ENCODER_KEY, ENCODER_SUGGESTS
from .units import Unit

# For each open mention, the percentage of each earlier one. A mention's key is its number in the whole text, from 1.
Chances: TypeAlias = Mapping[int, Mapping[int, int]]

# So many mentions before an open one are its candidates.
CANDIDATES = 70
# With a weight of this much, 1 more of a feature multiplies the odds by e.
UNIT = 1000
_WORD = re.compile(r"\w")


def mentions_of(sentences: Sequence[Sentence]) -> dict[int, Expression]:
    """Each under its key."""
    return dict(enumerate((mention for sentence in sentences for mention in sentence.mentions), 1))


def observe(sentences: Sequence[Sentence], encoder: Encoder) -> Iterator[tuple[int, list[int], Rows]]:
    """Each open mention that has candidates within the encoder's sight, their keys, and their features.

    The encoder is given the bare words and where the mentions stand, so it sees no tag and no answer.
    """
    import numpy as np

    starts = accumulate((len(sentence.line.text) + 1 for sentence in sentences), initial=0)
    placed = (words for sentence, start in zip(sentences, starts, strict=False) for words in _words(sentence, start))
    words = dict(enumerate(placed, 1))
    asked = {key: range(max(1, key - CANDIDATES), key) for key, m in mentions_of(sentences).items() if m.open}
    questions = (Question(words[key], [words[other] for other in others]) for key, others in asked.items())
    text = " ".join(sentence.line.text for sentence in sentences)
    for (key, others), rows in zip(asked.items(), encoder.compare(text, questions), strict=True):
        if (seen := ~np.isnan(rows[:, 0])).any():
            yield key, [other for other, is_seen in zip(others, seen, strict=True) if is_seen], rows[seen]


def _words(sentence: Sentence, offset: int) -> Iterator[Words]:
    """Each mention's own words, among which its head must be: "the lid of" in "the lid of the jar"."""
    own, position = defaultdict[int | None, list[tuple[int, int]]](list), offset
    for _, span, text in sentence.line.pieces():
        if _WORD.search(text):
            own[span].append((position + len(text) - len(text.lstrip()), position + len(text.rstrip())))
        position += len(text)
    for mention in sentence.mentions:
        yield own[mention.index] or [(offset + mention.span.start, offset + mention.span.end)]


def percentages(keys: Sequence[int], rows: Rows, weights: Sequence[int]) -> dict[int, int]:
    """Candidates share out 100 by their odds. Those that round to nothing are left out."""
    import numpy as np

    scores = rows @ np.array(weights, dtype=float) / UNIT
    odds = np.exp(scores - scores.max())
    return {key: share for key, part in zip(keys, odds / odds.sum(), strict=True) if (share := round(100 * part))}


# Theories that are compared, and the views of a page, each prepare the same text.
@lru_cache(maxsize=1)
def chances(sentences: tuple[Sentence, ...], encoder: Encoder, weights: tuple[int, ...]) -> Chances:
    return {key: percentages(keys, rows, weights) for key, keys, rows in observe(sentences, encoder)}


def evidence_facts(text: Text, units: Sequence[Unit], found: Chances) -> dict[int, list[Function]]:
    """The facts of each utterance, under its number."""
    counts = accumulate((len(sentence.mentions) for sentence in text.sentences), initial=0)
    before = {sentence.line.label: count for sentence, count in zip(text.sentences, counts, strict=False)}
    placed = {
        before[unit.line_label] + number: (unit.number, term)
        for unit in units
        for number, term in zip(unit.numbers_in_line, unit.terms, strict=True)
    }
    facts, last_use = defaultdict[int, list[Function]](list), dict[int, int]()
    for key, (now, term) in placed.items():
        for other, percent in found.get(key, {}).items():
            # Cut into clauses, a sentence need not be taken in the order of its words.
            if other in placed and placed[other][0] <= now:
                facts[now].append(ENCODER_SUGGESTS(term, other, percent))
                last_use[other] = now
    for key, last in sorted(last_use.items()):
        then, term = placed[key]
        facts[then].append(ENCODER_KEY(term, key))
        facts[last].append(ENCODER_DONE_WITH(last, key))
    return dict(facts)
