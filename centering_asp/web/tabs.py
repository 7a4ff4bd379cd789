"""The HTML of each tab of the analysis. Only the tab in view is worked out."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from markupsafe import Markup

from .. import CenteringError, Grid, Readings, Utterance, explain, grid, query, why
from ..api.all_readings import find_readings
from ..report.blocks import Block, Paragraph, Table, plain, resolved
from ..report.views import queries, readings
from ..report.views.analysis import proof
from ..report.views.comparison import comparison
from ..report.views.marks import in_words
from ..report.writers import html
from ..solve.step import Scope
from .changes import Changes, changes
from .comparing import columns_of, compared, scores
from .exercise import exercise_rows
from .problems import as_problem, as_problems, for_the_page
from .rule_folder import shown_name, stock_rules, stock_theory
from .scene import SECONDS, Scene, analysis_of
from .workspace import OWN_RULES

_GRAPH_STEPS = 400
# Where the graph is too large, so many readings are looked at one by one.
_READINGS, _QUERY_READINGS = 10, 100
# So many characters fit across the pane on a projector.
_PANE_WIDTH = 60
_TEMPLATES = Path(__file__).parent / "templates"

_Values = dict[str, Any]


def render(scene: Scene) -> str:
    """A tab that fails says so itself, as the discourse and the rules may be in order."""
    tab = "hidden" if scene.workspace.hides_tab else scene.workspace.tab
    values = _attempt(_TABS[tab], scene)
    template = html.environment(_TEMPLATES).get_template(f"tab-{'failed' if values['problems'] else tab}.html")
    return template.render(values, scene=scene, analysis=scene.analysis, workspace=scene.workspace)


def _attempt(work: Callable[[Scene], _Values], scene: Scene) -> _Values:
    try:
        return work(scene) | {"problems": ()}
    except CenteringError as error:
        return {"problems": as_problems(error)}


def without_commands(blocks: Iterable[Block]) -> list[Block]:
    """Advice on the command line's options stands in paragraphs."""
    return [b._replace(text=for_the_page(plain(b.text))) if isinstance(b, Paragraph) else b for b in blocks]


def _as_html(blocks: Iterable[Block]) -> Markup:
    return html.fragment(without_commands(blocks), in_workbench=True)


def _table(scene: Scene) -> _Values:
    explanation, theory, free = None, scene.theory, analysis_of(scene.discourse, scene.theory)
    if scene.selected:
        label = scene.selected.label
        explanation = explain(scene.discourse, label, theory, rejected=False, assume=scene.assume, time_limit=SECONDS)
    # A file comes after those that it includes, so this is the bundled theory that the user's is built on.
    bundled = [name for name in theory.files if name in stock_rules() and "/" not in name and name != OWN_RULES]
    stock = shown_name(bundled[-1]) if bundled else None
    return {
        "explanation": explanation,
        "stock": stock,
        "idle": [name for name in scene.workspace.rules.files if name in stock_rules() and name not in scene.files],
        "by_edits": _edits_change(scene, stock) if scene.edited else {},
        "by_assuming": changes(scene.analysis, free) if scene.assume else {},
        "as_blank": _as_blank,
    }


def _edits_change(scene: Scene, stock: str | None) -> Changes | None:
    """None if there is nothing to compare with."""
    if stock is None:
        return None
    with suppress(CenteringError):
        theory = stock_theory(stock, scene.workspace.rules.settings)
        # Where the stock theory cuts the lines otherwise, the assumptions name nothing in it.
        labels = [[u.label for u in analysis_of(scene.discourse, one).utterances] for one in (theory, scene.theory)]
        assume = scene.assume if labels[0] == labels[1] else {}
        return changes(scene.analysis, analysis_of(scene.discourse, theory, assume))
    return None


def _as_blank(utterance: Utterance) -> Utterance:
    mentions = (replace(one, entity=None) if one.open or not one.text else one for one in utterance.mentions)
    return replace(utterance, mentions=tuple(mentions))


def grid_of(scene: Scene) -> Grid:
    return grid(scene.discourse, scene.theory, coreference="theory", assume=scene.assume, time_limit=SECONDS)


def readings_of(scene: Scene) -> Readings:
    scope = Scope.POSSIBLE if scene.workspace.possible else Scope.PREFERRED
    return replace(find_readings(scene.task, "incremental", scope, _READINGS, _GRAPH_STEPS), theory=scene.theory_name)


def _readings(scene: Scene) -> _Values:
    found = readings_of(scene)
    return {"readings": found, "summary": _as_html([*proof(found), *readings.summary(found)])}


def _ask(scene: Scene) -> _Values:
    workspace = scene.workspace
    return {
        "query": _attempt(_query, scene) if workspace.query.strip() else None,
        "why": _attempt(_why, scene) if workspace.why.strip() else None,
    }


def _query(scene: Scene) -> _Values:
    result = query(
        scene.discourse,
        scene.workspace.query,
        scene.theory,
        limit=_QUERY_READINGS,
        possible=scene.workspace.possible,
        assume=scene.assume,
        time_limit=SECONDS,
    )
    slips = tuple(replace(notice, hint=for_the_page(notice.hint)) for notice in result.warnings)
    return {"html": _as_html(queries.answers(replace(result, warnings=slips)))}


def _why(scene: Scene) -> _Values:
    result = why(scene.discourse, scene.workspace.why, scene.theory, assume=scene.assume, time_limit=SECONDS)
    steps = tuple(replace(step, text=for_the_page(step.text)) for step in result.steps)
    slips = [as_problem(notice) for notice in result.warnings if notice.is_about_query]
    return {"derivation": replace(result, steps=steps), "slips": slips}


def _compare(scene: Scene) -> _Values:
    """The template sets each sentence above its rows, so it takes the table and what follows it apart."""
    columns = columns_of(scene, SECONDS)
    values = {
        "columns": columns,
        "scores": _as_html(scores(scene, columns) if scene.workspace.others and not columns.pending else ()),
    }
    if len(columns.theories) == 1:
        return values | {"table": None}
    result = compared(scene, columns)
    blocks = list(resolved(comparison(result), _PANE_WIDTH))
    at = next(index for index, block in enumerate(blocks) if isinstance(block, Table))
    texts = {row.label: row.text for row in result.rows}
    return values | {"table": blocks[at], "texts": texts, "plain": plain, "remarks": _as_html(blocks[at + 1 :])}


_TABS: dict[str, Callable[[Scene], _Values]] = {
    "table": _table,
    "exercise": lambda scene: {"rows": exercise_rows(scene), "in_words": in_words},
    "centers": lambda _scene: {},
    "grid": lambda scene: {"grid": grid_of(scene)},
    "readings": _readings,
    "ask": _ask,
    "compare": _compare,
    "hidden": lambda _scene: {},
}
