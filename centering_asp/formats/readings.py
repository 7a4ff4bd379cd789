"""A reading laid over its discourse's tokens, for the formats that write coreference."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from ..discourse import Discourse, Extent, Line, Token
from ..results import Analysis, Mention, Utterance

Analysed: TypeAlias = tuple[Discourse, Analysis]

# A word keeps its inner hyphens and apostrophes, and its combining marks, which \w leaves out.
_PUNCTUATION = r"""!-/:-@\[-`{-~¡«»¿\u2010-\u2027\u3001\u3002\u300c-\u300f\uff01\uff0c\uff1f"""
_TOKEN = re.compile(rf"[^\s{_PUNCTUATION}]+(?:[-'’.][^\s{_PUNCTUATION}]+)*|\S")


class Sentence(NamedTuple):
    """A line with its mentions under the reading, and the utterances that it is cut into."""

    line: Line
    tokens: Sequence[Token]
    mentions: Sequence[tuple[Extent, Mention]]
    utterances: Sequence[Utterance]


def sentences(discourse: Discourse, analysis: Analysis) -> Iterator[Sentence]:
    units = defaultdict[str, list[Utterance]](list)
    for utterance in analysis.utterances:
        units[utterance.line].append(utterance)
    for line in discourse.lines:
        tokens, extents = (line.tokens, line.extents) if line.source else _tokenized(line)
        found = sorted((m for unit in units[line.label] for m in unit.mentions), key=lambda mention: mention.number)
        yield Sentence(line, tokens, [(extents[m.number - 1], m) for m in found], units[line.label])


def _tokenized(line: Line) -> tuple[list[Token], Sequence[Extent]]:
    """A line of the DSL as words without a tree. Every bracket ends a word, and a zero is an empty node."""
    tokens: list[Token] = []
    bounds: dict[int, list[int]] = {}
    words = zeros = offset = 0
    for kind, index, text in line.pieces():
        if kind == "text":
            for word in _TOKEN.finditer(text):
                joined = line.text[offset + word.end() :][:1].strip()
                words, zeros = words + 1, 0
                tokens.append(_token(str(words), word[0], "0", "SpaceAfter=No" if joined else "_"))
            offset += len(text)
        elif index is not None and not line.spans[index].tags.clause:
            if bounds.get(index) == [len(tokens)]:
                zeros += 1
                tokens.append(_token(f"{words}.{zeros}", "_", "_", "_"))
            bounds.setdefault(index, []).append(len(tokens))
    return tokens, [Extent(tuple(range(first, end))) for first, end in bounds.values()]


def _token(number: str, form: str, head: str, misc: str) -> Token:
    return Token(number, form, "_", "_", "_", "_", head, "_", "_", misc)
