"""A colour for each entity. Names are always written too, so colour is never the only signal."""

import colorsys
from collections.abc import Iterable
from typing import NamedTuple

from ..results import Candidate

# Each hue is this far round the wheel from the last, which keeps any few neighbours well apart.
_GOLDEN_ANGLE, _FIRST_HUE = 0.381966, 0.58


class Colour(NamedTuple):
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
