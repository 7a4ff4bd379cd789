"""Lays out the graph of readings: a row of boxes for each utterance that they take in several ways."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import NamedTuple

from ...results import Utterance
from ...results.readings import Branch, Readings
from .. import words
from ..widths import cells, shortened
from .centers import NO_COLOUR, Colour, entity_colours

LINE = 20
_LEAST_WIDTH = 560  # room for the caption
_TOP, _MARGIN, _ROW_GAP, _BOX_GAP, _FOOT, _PAD = 62, 8, 34, 10, 22, 4
_CHARACTER, _LONGEST_NAME, _LEAST_BOX, _FOLD_WIDTH, _FOLD_HEIGHT = 7.4, 16, 72, 176, 24
_TEXT_COLUMNS, _TEXT_LINES, _TEXT_LINE, _TEXT_CHARACTER = 38, 4, 16, 6.6

# A line of a box, with the colour of its entity. A transition has none.
_Value = tuple[str, Colour | None]
_Point = tuple[int, int]


@dataclass(frozen=True)
class Box:
    """`x` is its middle. One without `values` stands for the rarer ways, or in a fold for a lane through it."""

    x: int
    values: tuple[_Value, ...]
    readings: int
    branch: Branch | None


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
    folded: bool = False

    @property
    def left(self) -> int:
        return self.boxes[0].x - self.box_width // 2


class Link(NamedTuple):
    """A `rare` one touches the box of the rarer ways."""

    start: _Point
    end: _Point
    best: bool = False
    rare: bool = False


@dataclass(frozen=True)
class Branching:
    """The boxes' `x` counts from the `axis`."""

    width: int
    height: int
    axis: int
    text_x: int
    tiers: list[Tier]
    links: list[Link]


def lay_out_branches(result: Readings) -> Branching:
    utterances, total = result.readings[0].utterances, result.count or 0
    named = (entity for row in result.branches for branch in row for entity in (*branch.referents, branch.cb))
    colours = entity_colours(utterances, also=filter(None, named))
    tiers, y = [], _TOP
    rows = zip(utterances, result.branches, strict=True)
    for varies, run in groupby(rows, lambda pair: _varies(pair[1], total)):
        pairs = list(run)
        for utterance, branches in pairs if varies else pairs[:1]:
            tier = _fan(utterance, branches, total, colours, y) if varies else _fold(pairs, y)
            tiers.append(tier)
            y += max(tier.height + _ROW_GAP, len(tier.text) * _TEXT_LINE + _ROW_GAP // 2)
    text_x = _MARGIN + _width([tier.label for tier in tiers]) + _MARGIN
    text_width = round(_TEXT_CHARACTER * max((cells(line) for t in tiers for line, _ in t.text), default=0))
    axis = text_x + text_width + 2 * _MARGIN + max((_width(t.names) + _MARGIN - t.left for t in tiers), default=0)
    width = axis + max((-tier.left for tier in tiers), default=0) + _MARGIN
    links = [link for above, below in pairwise(tiers) for link in _links(above, below)]
    return Branching(
        max(width, _LEAST_WIDTH), y - _ROW_GAP // 2, axis, text_x, tiers, sorted(links, key=lambda link: link.best)
    )


def _varies(branches: Sequence[Branch], total: int) -> bool:
    return len(set(map(_look, branches))) > 1 or sum(branch.readings for branch in branches) < total


def _look(branch: Branch) -> tuple[str | None, ...]:
    return *branch.referents, branch.cb, branch.transition


def _fold(rows: Sequence[tuple[Utterance, Sequence[Branch]]], y: int) -> Tier:
    """Readings that look alike here, but will part again because of an earlier choice, keep to lanes of their own."""
    (first, entering), (last, leaving) = rows[0], rows[-1]
    text = words.plain_text(first) if first is last else f"to ({last.label})"
    lanes = [replace(one, before_rarer=other.before_rarer) for one, other in zip(entering, leaving, strict=True)]
    width = _FOLD_WIDTH if len(lanes) == 1 else _LEAST_BOX
    boxes = [Box(x, (), lane.readings, lane) for x, lane in zip(_middles(len(lanes), width), lanes, strict=True)]
    return Tier(f"({first.label})", _wrapped(text, 1, y), text, [], boxes, y, width, _FOLD_HEIGHT, folded=True)


def _middles(count: int, width: int) -> list[int]:
    return [(width + _BOX_GAP) * (2 * number + 1 - count) // 2 for number in range(count)]


def _fan(utterance: Utterance, branches: Sequence[Branch], total: int, colours: dict[str, Colour], y: int) -> Tier:
    """Boxes show only what tells them apart."""

    def entity(name: str | None, absent: str) -> _Value:
        return (shortened(name, _LONGEST_NAME), colours[name]) if name else (absent, NO_COLOUR)

    names = [*(shortened(name, _LONGEST_NAME) for name in words.open_mentions(utterance)), "Cb", ""]
    lines_of_boxes = zip(*map(_look, branches), strict=True)
    varying = [index for index, line in enumerate(lines_of_boxes) if len(set(line)) > 1] or [len(names) - 2]
    contents: list[tuple[tuple[_Value, ...], int, Branch | None]] = []
    for branch in branches:
        referents = (entity(name, words.UNRESOLVED) for name in branch.referents)
        values = [*referents, entity(branch.cb, words.NOTHING), (branch.transition or words.NOTHING, None)]
        contents.append((tuple(values[index] for index in varying), branch.readings, branch))
    if rarer := total - sum(branch.readings for branch in branches):
        contents.append(((), rarer, None))
    width = max(_LEAST_BOX, _width([name for values, _, _ in contents for name, _ in values]) + 4 * _PAD)
    boxes = [Box(x, *content) for x, content in zip(_middles(len(contents), width), contents, strict=True)]
    text, height = words.plain_text(utterance), _PAD + LINE * len(varying) + _FOOT
    lines = _wrapped(text, max(_TEXT_LINES, height // _TEXT_LINE), y)
    return Tier(f"({utterance.label})", lines, text, [names[index] for index in varying], boxes, y, width, height)


def _links(above: Tier, below: Tier) -> Iterator[Link]:
    tops, bottoms = [(b.x, above.y + above.height) for b in above.boxes], [(b.x, below.y) for b in below.boxes]
    uppers, lowers = ([box.branch for box in tier.boxes if box.branch] for tier in (above, below))
    pairs = [(before, after) for after, branch in enumerate(lowers) for before in branch.follows]
    if len(pairs) == len(uppers) * len(lowers) and min(len(uppers), len(lowers)) > 1:
        knot = 0, (tops[0][1] + below.y) // 2  # any goes with any, which one knot says better than a tangle
        yield from (Link(top, knot, top is tops[0]) for top in tops[: len(uppers)])
        yield from (Link(knot, bottom, bottom is bottoms[0]) for bottom in bottoms[: len(lowers)])
    else:
        yield from (Link(tops[before], bottoms[after], before == after == 0) for before, after in pairs)
    yield from (Link(tops[n], bottoms[-1], rare=True) for n, branch in enumerate(uppers) if branch.before_rarer)
    yield from (Link(tops[-1], bottoms[n], rare=True) for n, branch in enumerate(lowers) if branch.after_rarer)
    if len(uppers) < len(tops) and len(lowers) < len(bottoms):
        onwards, arriving = any(b.after_rarer for b in lowers), any(b.before_rarer for b in uppers)
        if not (onwards and arriving):  # a box of rarer ways that has no other partner
            yield Link(tops[-1], bottoms[-1], rare=True)


def _wrapped(text: str, most_lines: int, y: int) -> list[tuple[str, int]]:
    """Lines, each with its baseline."""
    columns = _TEXT_COLUMNS * len(text) // cells(text) if cells(text) else _TEXT_COLUMNS
    lines = textwrap.wrap(text, columns, max_lines=most_lines, placeholder=" …")
    return [(line, y + 17 + number * _TEXT_LINE) for number, line in enumerate(lines)]


def _width(texts: Sequence[str]) -> int:
    return round(_CHARACTER * max(map(cells, texts), default=0))
