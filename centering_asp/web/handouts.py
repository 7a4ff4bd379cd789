"""What is on the screen, as a file in any of the commands' formats."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from .. import analyze, sheet
from ..api.all_readings import illustrate
from ..report.blocks import Block
from ..report.data import as_csv_file, as_json
from ..report.views import analysis, coherence, comparison, readings
from ..report.writers import handout
from ..report.writers.terminal import Terminal
from .comparing import columns_of, compared
from .scene import SECONDS, Scene, read_scene
from .tabs import grid_of, readings_of, without_commands
from .workspace import Workspace

_TEXT_WIDTH = 80


@dataclass(frozen=True)
class Order:
    """A `blank` table is for an exercise, and stands for whatever tab is in view."""

    workspace: Workspace
    form: str
    blank: bool = False
    candidates: bool = False


class _Content(NamedTuple):
    result: object
    blocks: Iterable[Block]
    csv: Iterable[str]


def make_handout(order: Order) -> bytes:
    scene = read_scene(order.workspace)
    content = _content(scene, order)
    match order.form:
        case "json":
            text = as_json(theory=scene.theory_name, settings=scene.theory.settings, documents=[content.result])
        case "csv":
            return as_csv_file(content.csv)
        case "text":
            text = Terminal(_TEXT_WIDTH, False).write(without_commands(content.blocks))
        case _:
            text = handout(order.form, without_commands(content.blocks))
    return f"{text}\n".encode(errors="backslashreplace")


def _content(scene: Scene, order: Order) -> _Content:
    discourse, theory, assume = scene.discourse, scene.theory, scene.assume
    if order.blank:
        blank = replace(sheet(discourse, theory, time_limit=SECONDS), theory=scene.theory_name, warnings=())
        return _Content(blank, analysis.sheet(blank), analysis.sheets_csv([blank]))
    match scene.workspace.tab:
        case "grid":
            grid = replace(grid_of(scene), theory=scene.theory_name)
            return _Content(grid, coherence.grid(grid), coherence.grids_csv([grid]))
        case "readings":
            found = readings_of(scene)
            return _Content(found, readings.readings(found), readings.readings_csv([found]))
        case "compare":
            table = compared(scene, columns_of(scene))
            return _Content(table, comparison.comparison(table), comparison.comparisons_csv([table]))
    best = analyze(discourse, theory, candidates=order.candidates, rejected=False, assume=assume, time_limit=SECONDS)
    best = replace(best, theory=scene.theory_name)
    if order.form == "html":
        best = illustrate(discourse, theory, best, assume=assume, time_limit=SECONDS)
    return _Content(best, analysis.analysis(best), analysis.analyses_csv([best]))
