"""Lays out the picture of the centers: a row for each utterance's Cf, and lines where an entity goes on."""

import colorsys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from ...results import Candidate, Utterance
from ..widths import atom_lines, cells, shortened

CHIP_HEIGHT = 28
_ROW, _TOP, _GAP, _CHARACTER = 66, 34, 16, 8.6
_MOST_RANKS, _LONGEST_NAME = 7, 18
_ATOM_LINE, _ATOM_CHARACTER, _ATOM_COLUMNS = 16, 7.3, 60
# Each hue is this far round the wheel from the last, which keeps any few neighbours well apart.
_GOLDEN_ANGLE, _FIRST_HUE = 0.381966, 0.58


class Colour(NamedTuple):
    """An entity's name is always written too, so colour is never the only signal."""

    fill: str
    line: str


NO_COLOUR = Colour("#eeeeee", "#666666")


def entity_colours(utterances: Iterable[Candidate], also: Iterable[str] = ()) -> dict[str, Colour]:
    """In the order of the given mentions, so that colours stay put when a pronoun flips."""
    utterances = list(utterances)
    given = (mention.entity for utterance in utterances for mention in utterance.mentions if not mention.open)
    ranked = (entity for utterance in utterances for entity in utterance.cf)
    entities = dict.fromkeys(filter(None, [*given, *ranked, *also]))
    hues = {entity: (_FIRST_HUE + number * _GOLDEN_ANGLE) % 1 for number, entity in enumerate(entities)}
    return {entity: Colour(_hex(hue, 0.87, 0.85), _hex(hue, 0.33, 0.7)) for entity, hue in hues.items()}


def _hex(hue: float, lightness: float, saturation: float) -> str:
    return "#" + "".join(f"{round(255 * part):02x}" for part in colorsys.hls_to_rgb(hue, lightness, saturation))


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
    """The transitions stand beside the labels, where no long Cf can push them out of sight."""

    width: int
    height: int
    chip_width: int
    columns: list[int]
    transitions_x: int
    hidden_x: int
    atoms_x: int
    rows: list[Row]
    links: list[tuple[Chip, Chip]]


def lay_out(utterances: Sequence[Utterance], with_atoms: bool) -> Picture:
    colours = entity_colours(utterances)
    names = {entity: shortened(entity, _LONGEST_NAME) for entity in colours}
    tops = [_top(utterance) for utterance in utterances]
    chip_width = round(_CHARACTER * max((cells(names[e]) for row in tops for e in row), default=4)) + 28
    transitions_x = round(_CHARACTER * max((cells(utterance.label) for utterance in utterances), default=1)) + 28
    left = transitions_x + round(_CHARACTER * max((cells(u.transition or "") for u in utterances), default=0)) + 8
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
    hidden_x = columns[-1] + chip_width + _GAP // 2
    atoms_x = hidden_x + (38 if any(row.hidden for row in rows) else 8)
    atoms_width = max((round(_ATOM_CHARACTER * cells(line)) + _GAP for row in rows for line, _ in row.atoms), default=0)
    return Picture(atoms_x + atoms_width, y - _GAP, chip_width, columns, transitions_x, hidden_x, atoms_x, rows, links)


def _top(utterance: Utterance) -> list[str]:
    """The top of the Cf. The Cb is there however low it ranks."""
    top = list(utterance.cf[:_MOST_RANKS])
    return [*top[:-1], utterance.cb] if utterance.cb in utterance.cf[_MOST_RANKS:] and utterance.cb else top
