"""Lays out the picture of the centers: a row for each utterance's Cf, and lines where an entity goes on."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..results import Utterance
from .colours import Colour, entity_colours
from .screen import atom_lines, cells, shortened

CHIP_HEIGHT = 28
_ROW, _TOP, _GAP, _CHARACTER, _TRANSITION = 66, 34, 16, 8.6, 150
_MOST_RANKS, _LONGEST_NAME = 7, 18
_ATOM_LINE, _ATOM_CHARACTER, _ATOM_COLUMNS = 16, 7.3, 60


@dataclass(frozen=True)
class Chip:
    entity: str
    name: str
    x: int
    y: int
    colour: Colour
    is_cb: bool


@dataclass(frozen=True)
class Row:
    """`atoms` are lines of text, each with its baseline."""

    utterance: Utterance
    y: int
    chips: list[Chip]
    hidden: int
    atoms: list[tuple[str, int]]


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    chip_width: int
    columns: list[int]
    transitions_x: int
    atoms_x: int
    rows: list[Row]
    links: list[tuple[Chip, Chip]]


def lay_out(utterances: Sequence[Utterance], with_atoms: bool) -> Picture:
    colours = entity_colours(utterances)
    names = {entity: shortened(entity, _LONGEST_NAME) for entity in colours}
    tops = [_top(utterance) for utterance in utterances]
    chip_width = round(_CHARACTER * max((cells(names[e]) for row in tops for e in row), default=4)) + 28
    left = round(_CHARACTER * max((cells(utterance.label) for utterance in utterances), default=1)) + 36
    columns = [left + rank * (chip_width + _GAP) for rank in range(max([1, *map(len, tops)]))]
    rows, y = [], _TOP
    for utterance, entities in zip(utterances, tops, strict=True):
        chips = [
            Chip(e, names[e], x, y, colours[e], e == utterance.cb) for e, x in zip(entities, columns, strict=False)
        ]
        lines = atom_lines(utterance.shown, _ATOM_COLUMNS) if with_atoms else []
        atoms = [(line, y + number * _ATOM_LINE) for number, line in enumerate(lines, 1)]
        rows.append(Row(utterance, y, chips, len(utterance.cf) - len(chips), atoms))
        y += max(_ROW, len(lines) * _ATOM_LINE + 2 * _GAP)
    links = [
        (before, after)
        for above, below in pairwise(rows)
        for before in above.chips
        for after in below.chips
        if before.entity == after.entity and not below.utterance.starts_segment
    ]
    right = columns[-1] + chip_width + _GAP + 30 * any(row.hidden for row in rows)
    atoms_x = right + _TRANSITION
    atoms_width = max((round(_ATOM_CHARACTER * cells(line)) + _GAP for row in rows for line, _ in row.atoms), default=0)
    return Picture(atoms_x + atoms_width, y - _GAP, chip_width, columns, right, atoms_x, rows, links)


def _top(utterance: Utterance) -> list[str]:
    """The top of the Cf. The Cb is there however low it ranks."""
    top = list(utterance.cf[:_MOST_RANKS])
    return [*top[:-1], utterance.cb] if utterance.cb in utterance.cf[_MOST_RANKS:] and utterance.cb else top
