"""The places in the text at which `forms` has advice, for the editor to underline."""

from dataclasses import dataclass
from functools import lru_cache

from .. import Advice, forms
from ..production.speaker import with_production
from ..solve.task import Task
from .scene import SECONDS, read_scene
from .workspace import Workspace

# Advice takes several rounds for each utterance, and a site's next question has to wait for it.
MOST_ADVISED = 60
_speaking = lru_cache(maxsize=4)(with_production)


@dataclass(frozen=True)
class Underline:
    """So many characters of a line, from a column. Both count from 1."""

    line: int
    column: int
    length: int
    kind: str
    text: str


def find_advice(workspace: Workspace) -> list[Underline]:
    """Nothing while the answers are hidden, since advice names them."""
    if workspace.revealed is not None or workspace.tab == "exercise":
        return []
    scene = read_scene(workspace)
    if len(scene.discourse.lines) > MOST_ADVISED:
        return []
    found = forms(scene.discourse, _speaking(scene.theory), time_limit=SECONDS)
    return [_underline(advice, scene.task) for advice in found.advice]


def _underline(advice: Advice, task: Task) -> Underline:
    unit = task.unit(advice.label)
    place = unit.line.place
    column, length = 1, len(place.text)
    if advice.number is not None:
        place = unit.line.place_of(unit.mentions[unit.numbers_in_line.index(advice.number)].span)
        column, length = place.column, place.length
    remedy = f"Try: {advice.suggestion}" if advice.replacement else advice.suggestion
    return Underline(place.line, column, length, advice.kind, " ".join([*(r.text for r in advice.reasons), remedy]))
