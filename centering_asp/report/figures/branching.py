"""Lays out the graph of readings: a row of boxes for each utterance that they take in several ways."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from ...results import Branch, Readings, Utterance
from .. import words
from ..widths import cells, shortened
from .centers import NO_COLOUR, Colour, entity_colours

LINE = 20
_TOP, _MARGIN, _ROW_GAP, _BOX_GAP, _FOOT, _PAD = 62, 8, 34, 10, 22, 4
_CHARACTER, _LONGEST_NAME, _LEAST_BOX, _FOLD_WIDTH, _FOLD_HEIGHT = 7.4, 16, 72, 176, 24
_TEXT_COLUMNS, _TEXT_LINES, _TEXT_LINE, _TEXT_CHARACTER = 38, 4, 16, 6.6

# A line of a box, with the colour of its entity. A transition has none.
_Value = tuple[str, Colour | None]
_Point = tuple[int, int]


@dataclass(frozen=True)
class Box:
    """`x` is its middle. One without `values` stands for the rarer ways, or in a fold for the only one."""

    x: int
    values: tuple[_Value, ...]
    readings: int
    follows: tuple[int, ...]


@dataclass(frozen=True)
class Tier:
    """An utterance, with `names` for the lines of its boxes; or a fold, in which nothing varies."""

    label: str
    text: list[tuple[str, int]]
    whole_text: str
    names: list[str]
    boxes: list[Box]
    y: int
    box_width: int
    height: int

    @property
    def folded(self) -> bool:
        return len(self.boxes) == 1

    @property
    def left(self) -> int:
        return self.boxes[0].x - self.box_width // 2


@dataclass(frozen=True)
class Branching:
    """The boxes' `x` counts from the `axis`. A link runs between two points, and may be the best reading's."""

    width: int
    height: int
    axis: int
    text_x: int
    tiers: list[Tier]
    links: list[tuple[_Point, _Point, bool]]


def lay_out_branches(result: Readings) -> Branching:
    utterances, total = result.readings[0].utterances, result.count or 0
    named = (entity for row in result.branches for branch in row for entity in (*branch.referents, branch.cb))
    colours = entity_colours(utterances, also=filter(None, named))
    tiers, y = [], _TOP
    for varies, run in groupby(zip(utterances, result.branches, strict=True), lambda pair: len(pair[1]) > 1):
        pairs = list(run)
        for utterance, branches in pairs if varies else pairs[:1]:
            last = pairs[-1][0]
            tier = _fan(utterance, branches, total, colours, y) if varies else _fold(utterance, last, total, y)
            tiers.append(tier)
            y += max(tier.height + _ROW_GAP, len(tier.text) * _TEXT_LINE + _ROW_GAP // 2)
    text_x = _MARGIN + _width([tier.label for tier in tiers]) + _MARGIN
    text_width = round(_TEXT_CHARACTER * max((cells(line) for t in tiers for line, _ in t.text), default=0))
    axis = text_x + text_width + 2 * _MARGIN + max((_width(t.names) + _MARGIN - t.left for t in tiers), default=0)
    width = axis + max((-tier.left for tier in tiers), default=0) + _MARGIN
    links = [link for above, below in pairwise(tiers) for link in _links(above, below)]
    return Branching(max(width, 520), y - _ROW_GAP // 2, axis, text_x, tiers, sorted(links, key=lambda link: link[2]))


def _fold(first: Utterance, last: Utterance, total: int, y: int) -> Tier:
    text = words.plain_text(first) if first is last else f"to ({last.label})"
    lines = _wrapped(text, 1, y)
    return Tier(f"({first.label})", lines, text, [], [Box(0, (), total, ())], y, _FOLD_WIDTH, _FOLD_HEIGHT)


def _fan(utterance: Utterance, branches: Sequence[Branch], total: int, colours: dict[str, Colour], y: int) -> Tier:
    """Boxes show only what tells them apart."""

    def entity(name: str | None, absent: str) -> _Value:
        return (shortened(name, _LONGEST_NAME), colours[name]) if name else (absent, NO_COLOUR)

    names = [*(shortened(name, _LONGEST_NAME) for name in words.open_mentions(utterance)), "Cb", ""]
    looks = [(*branch.referents, branch.cb, branch.transition) for branch in branches]
    varying = [index for index, line in enumerate(zip(*looks, strict=True)) if len(set(line)) > 1]
    contents = []
    for branch in branches:
        referents = (entity(name, words.UNRESOLVED) for name in branch.referents)
        values = [*referents, entity(branch.cb, words.NOTHING), (branch.transition or words.NOTHING, None)]
        contents.append((tuple(values[index] for index in varying), branch.readings, branch.follows))
    if rarer := total - sum(branch.readings for branch in branches):
        contents.append(((), rarer, ()))
    width = max(_LEAST_BOX, _width([name for values, _, _ in contents for name, _ in values]) + 4 * _PAD)
    step = width + _BOX_GAP
    boxes = [Box(step * (2 * n + 1 - len(contents)) // 2, *content) for n, content in enumerate(contents)]
    text, height = words.plain_text(utterance), _PAD + LINE * len(varying) + _FOOT
    lines = _wrapped(text, max(_TEXT_LINES, height // _TEXT_LINE), y)
    return Tier(f"({utterance.label})", lines, text, [names[index] for index in varying], boxes, y, width, height)


def _links(above: Tier, below: Tier) -> Iterator[tuple[_Point, _Point, bool]]:
    tops, bottoms = [(b.x, above.y + above.height) for b in above.boxes], [(b.x, below.y) for b in below.boxes]
    pairs = {(before, after) for after, box in enumerate(below.boxes) for before in box.follows}
    # Whatever has no partner among the ways that are drawn must have one in the last box: the rarer ways, or a fold.
    pairs |= {
        *((before, len(bottoms) - 1) for before in set(range(len(tops))) - {before for before, _ in pairs}),
        *((len(tops) - 1, after) for after in set(range(len(bottoms))) - {after for _, after in pairs}),
    }
    if len(pairs) == len(tops) * len(bottoms) and not (above.folded or below.folded):
        knot = 0, (tops[0][1] + below.y) // 2  # any goes with any, which one knot says better than a tangle
        yield from ((top, knot, top is tops[0]) for top in tops)
        yield from ((knot, bottom, bottom is bottoms[0]) for bottom in bottoms)
    else:
        yield from ((tops[before], bottoms[after], before == after == 0) for before, after in sorted(pairs))


def _wrapped(text: str, most_lines: int, y: int) -> list[tuple[str, int]]:
    """Lines, each with its baseline."""
    columns = _TEXT_COLUMNS * len(text) // cells(text) if cells(text) else _TEXT_COLUMNS
    lines = textwrap.wrap(text, columns, max_lines=most_lines, placeholder=" …")
    return [(line, y + 17 + number * _TEXT_LINE) for number, line in enumerate(lines)]


def _width(texts: Sequence[str]) -> int:
    return round(_CHARACTER * max(map(cells, texts), default=0))
