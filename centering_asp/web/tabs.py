"""The HTML of each tab of the analysis. Only the tab in view is worked out."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from markupsafe import Markup

from .. import (
    Analysis,
    CenteringError,
    Discourse,
    Theory,
    Utterance,
    analyze,
    compare,
    evaluate,
    explain,
    grid,
    parse,
    query,
    why,
)
from ..api.all_readings import find_readings
from ..report.blocks import Block, Paragraph
from ..report.views import corpora, queries, readings
from ..report.views.analysis import proof
from ..report.views.comparison import comparison
from ..report.writers import html
from ..solve.step import Scope
from ..solve.task import prepare
from .changes import Changes, changes
from .problems import as_problem
from .rule_folder import edited_theory, stock_rules, stock_theory
from .workspace import OWN_RULES, Rules, Workspace

SECONDS = 3.0
_GRAPH_STEPS = 400
# Where the graph is too large, so many readings are looked at one by one.
_READINGS, _QUERY_READINGS = 10, 100
_TEMPLATES = Path(__file__).parent / "templates"

Assume = dict[str, str | None]
_Values = dict[str, Any]


@dataclass(frozen=True)
class Scene:
    """A workspace that has been read."""

    workspace: Workspace
    discourse: Discourse
    theory: Theory
    assume: Assume

    @property
    def analysis(self) -> Analysis:
        return replace(analysis_of(self.discourse, self.theory, self.assume), theory=self.theory_name)

    @property
    def theory_name(self) -> str:
        return _shown_name(self.workspace.rules.theory)

    @property
    def options(self) -> _Values:
        return {"assume": self.assume, "time_limit": SECONDS}


def render(scene: Scene) -> str:
    """A tab that fails says so itself, as the discourse and the rules may be in order."""
    tab = "hidden" if scene.workspace.hides_tab else scene.workspace.tab
    values = _attempt(_TABS[tab], scene)
    template = html.environment(_TEMPLATES).get_template(f"tab-{'failed' if values['problem'] else tab}.html")
    return template.render(values, analysis=scene.analysis, workspace=scene.workspace, as_blank=_as_blank)


def analysis_of(discourse: Discourse, theory: Theory, assume: Assume | None = None) -> Analysis:
    return _analysis(discourse, theory, tuple((assume or {}).items()))


@lru_cache(maxsize=8)
def _analysis(discourse: Discourse, theory: Theory, assume: tuple[tuple[str, str | None], ...]) -> Analysis:
    return analyze(discourse, theory, assume=dict(assume), time_limit=SECONDS)


def _attempt(work: Callable[[Scene], _Values], scene: Scene) -> _Values:
    try:
        return work(scene) | {"problem": None}
    except CenteringError as error:
        return {"problem": as_problem(error)}


def _as_html(blocks: Iterable[Block]) -> Markup:
    return html.fragment(blocks, in_workbench=True)


def _shown_name(file: str) -> str:
    return file.removesuffix(".lp") if file in stock_rules() else file


def _table(scene: Scene) -> _Values:
    analysis, label, explanation = scene.analysis, scene.workspace.selected, None
    if label and any(utterance.label == label for utterance in analysis.utterances):
        explanation = explain(scene.discourse, label, scene.theory, rejected=False, **scene.options)
    # A file comes after those that it includes, so this is the bundled theory that the user's is built on.
    bundled = [name for name in scene.theory.files if name in stock_rules() and "/" not in name and name != OWN_RULES]
    stock = _shown_name(bundled[-1]) if bundled else None
    in_use = (*scene.theory.files, f"lexicon/{scene.discourse.language.partition('-')[0]}.toml")
    edited = [name for name in scene.workspace.rules.files if name in in_use or name.startswith("solving/")]
    return {
        "explanation": explanation,
        "edited": edited,
        "stock": stock,
        "by_edits": _edits_change(scene, stock) if edited else {},
        "by_assuming": changes(analysis, analysis_of(scene.discourse, scene.theory)) if scene.assume else {},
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
    return replace(utterance, mentions=tuple(replace(m, entity=None) if m.open else m for m in utterance.mentions))


def _grid(scene: Scene) -> _Values:
    return {"grid": grid(scene.discourse, scene.theory, coreference="theory", **scene.options)}


def _readings(scene: Scene) -> _Values:
    task = prepare(scene.discourse, scene.theory, scene.assume, SECONDS)
    scope = Scope.POSSIBLE if scene.workspace.possible else Scope.PREFERRED
    found = find_readings(task, "incremental", scope, _READINGS, _GRAPH_STEPS)
    found = replace(found, theory=scene.theory_name)
    return {"readings": found, "summary": _as_html([*proof(found), *readings.summary(found)])}


def _ask(scene: Scene) -> _Values:
    workspace = scene.workspace
    return {
        "query": _attempt(_query, scene) if workspace.query.strip() else None,
        "why": _attempt(_why, scene) if workspace.why.strip() else None,
    }


def _query(scene: Scene) -> _Values:
    body, possible = scene.workspace.query, scene.workspace.possible
    result = query(scene.discourse, body, scene.theory, limit=_QUERY_READINGS, possible=possible, **scene.options)
    return {"html": _as_html(queries.answers(result))}


def _why(scene: Scene) -> _Values:
    result = why(scene.discourse, scene.workspace.why, scene.theory, **scene.options)
    slips = [as_problem(notice) for notice in result.warnings if notice.is_about_query]
    return {"derivation": result, "slips": slips}


def _compare(scene: Scene) -> _Values:
    """A rival is a theory as bundled, or a file of the user's by itself."""
    workspace = scene.workspace
    rivals = [
        stock_theory(_shown_name(name), {})
        if name in stock_rules()
        else edited_theory(Rules(name, workspace.rules.files, added=()))
        for name in workspace.rivals
    ]
    theories, blocks = [*rivals, scene.theory], list[Block]()
    if workspace.others:
        others = (parse(text, f"{name}.ctr")[0] for name, text in workspace.others.items())
        scores = evaluate([scene.discourse, *others], theories, time_limit=SECONDS)
        blocks += corpora.accuracies(scores)  # breakdowns of a few pronouns would say nothing
        blocks += (Paragraph(f"Left out: {failure.message}.") for failure in scores.failures)
    if rivals:
        blocks += comparison(compare(scene.discourse, theories, time_limit=SECONDS))
    return {"html": _as_html(blocks)}


_TABS: dict[str, Callable[[Scene], _Values]] = {
    "table": _table,
    "centers": lambda _scene: {},
    "grid": _grid,
    "readings": _readings,
    "ask": _ask,
    "compare": _compare,
    "hidden": lambda _scene: {},
}
