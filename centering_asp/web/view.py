"""Works out everything that the page shows of a workspace. This runs in the worker."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from markupsafe import Markup

from .. import (
    Analysis,
    CenteringError,
    Discourse,
    Grid,
    InputError,
    LimitError,
    Notice,
    Readings,
    Theory,
    Utterance,
    analyze,
    explain,
    grid,
    load_theory,
    parse,
    query,
)
from ..api import illustrate
from ..report import hits, webpage, words
from ..report.pages import HtmlPage
from .problems import advice
from .workspace import OWN_RULES, Workspace, stock_rules

SECONDS = 3.0
MOST_UTTERANCES = 200
_READINGS = 100
_TEMPLATES = Path(__file__).parent / "templates"

_Pairs = tuple[tuple[str, str], ...]
Assumptions = Mapping[str, str | None]
# What this process has put in the scratch folder.
_written: dict[Path, str] = {}


@dataclass(frozen=True)
class View:
    """`files` are the rule files in use, and `assumptions` those that still fit."""

    html: str
    warnings: tuple[Notice, ...]
    settings: dict[str, str]
    options: dict[str, tuple[str, ...]]
    files: tuple[str, ...]
    assumptions: Assumptions


def make_view(workspace: Workspace, folder: Path) -> View:
    """`folder` is a scratch folder for the edited rules."""
    try:
        return _view(workspace, folder)
    except CenteringError as error:
        # The editor knows a file by its name within the rule set.
        if error.place and Path(error.place.file).is_relative_to(folder):
            place = replace(error.place, file=Path(error.place.file).relative_to(folder).as_posix())
            raise type(error)(error.message, place, error.hint) from None
        raise


def _view(workspace: Workspace, folder: Path) -> View:
    settings = tuple(workspace.settings.items())
    theory = _theory(workspace.theory, settings, tuple(sorted(workspace.edits.items())), folder)
    discourse, warnings = _discourse(workspace)
    assumptions = workspace.assumptions
    try:
        analysis = _analysis(discourse, theory, tuple(assumptions.items()))
    except InputError:
        if not assumptions:
            raise
        analysis, assumptions = _analysis(discourse, theory, ()), {}
        warnings += (Notice("the assumptions no longer fit, and were dropped"),)

    explanation = None
    if workspace.selected in [utterance.label for utterance in analysis.utterances]:
        label = str(workspace.selected)
        explanation = explain(discourse, label, theory, assume=assumptions, time_limit=SECONDS, rejected=False)
    template = webpage.environment(_TEMPLATES).get_template("results.html")
    html = template.render(
        analysis=replace(analysis, theory=workspace.theory),
        edited=list(workspace.edits),
        changes=_changes(analysis, discourse, workspace, assumptions) if workspace.edits else {},
        assumed=[u for u in analysis.utterances if any(mention.assumed for mention in u.mentions)],
        explanation=explanation,
        answers=_answers(discourse, theory, workspace.query, assumptions) if workspace.query.strip() else "",
        readings=_readings(discourse, theory, tuple(assumptions.items())),
        grid=_grid(discourse, theory, tuple(assumptions.items())),
    )
    return View(
        html,
        (*warnings, *theory.warnings, *analysis.warnings),
        dict(theory.settings),
        dict(theory.options),
        theory.files,
        assumptions,
    )


def _theory(name: str, settings: _Pairs, edits: _Pairs, folder: Path) -> Theory:
    # Lexicons are read when they are first needed, so the folder must match even when the theory is cached.
    _write_rules(edits, folder)
    return _load(name, settings, edits, folder)


def _write_rules(edits: _Pairs, folder: Path) -> None:
    for name, text in {**stock_rules(), **dict(edits)}.items():
        if _written.get(path := folder / name) != text:
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8", errors="replace")
            _written[path] = text


@lru_cache(maxsize=8)
def _load(name: str, settings: _Pairs, edits: _Pairs, folder: Path) -> Theory:
    own = [folder / OWN_RULES] * (OWN_RULES in dict(edits))
    return load_theory(folder / f"{name}.lp", settings=dict(settings), rules=own, confined=True)


@lru_cache(maxsize=8)
def _stock(name: str, settings: _Pairs) -> Theory:
    return load_theory(name, settings=dict(settings))


@lru_cache(maxsize=4)
def _analysis(discourse: Discourse, theory: Theory, assumptions: tuple[tuple[str, str | None], ...]) -> Analysis:
    return analyze(discourse, theory, assume=dict(assumptions), time_limit=SECONDS)


@lru_cache(maxsize=4)
def _readings(discourse: Discourse, theory: Theory, assumptions: tuple[tuple[str, str | None], ...]) -> Readings | None:
    analysis = _analysis(discourse, theory, assumptions)
    return illustrate(discourse, theory, analysis, assume=dict(assumptions), time_limit=SECONDS).readings


@lru_cache(maxsize=4)
def _grid(discourse: Discourse, theory: Theory, assumptions: tuple[tuple[str, str | None], ...]) -> Grid:
    return grid(discourse, theory, coreference="theory", assume=dict(assumptions), time_limit=SECONDS)


def _discourse(workspace: Workspace) -> tuple[Discourse, tuple[Notice, ...]]:
    first, *others = parse(workspace.text, workspace.file_name)
    if len(first.lines) > MOST_UTTERANCES:
        message = f"the workbench takes at most {MOST_UTTERANCES} utterances"
        raise LimitError(message, first.lines[MOST_UTTERANCES].place, "The command line takes longer texts.")
    return first, tuple(Notice("only the first document is analysed here", other.place) for other in others[:1])


def _changes(
    analysis: Analysis, discourse: Discourse, workspace: Workspace, assumptions: Assumptions
) -> dict[str, dict[str, str]] | None:
    """For each utterance that differs from the stock theory's, what that has instead. None if it has no answer."""
    try:
        theory = _stock(workspace.theory, tuple(workspace.settings.items()))
        stock = {u.label: _items(u) for u in _analysis(discourse, theory, tuple(assumptions.items())).utterances}
    except CenteringError:
        return None
    differences = {
        utterance.label: {item: was for item, was in stock[utterance.label].items() if was != _items(utterance)[item]}
        for utterance in analysis.utterances
        if utterance.label in stock
    }
    return {label: items for label, items in differences.items() if items}


def _items(utterance: Utterance) -> dict[str, str]:
    violations = f"; violates {', '.join(utterance.violations)}" * bool(utterance.violations)
    referents = f"{words.assignment(utterance)}{violations}{'; tied' * utterance.ambiguous}".removeprefix("; ")
    items = {"referents": referents or "without violations", "cf": ", ".join(utterance.cf)}
    return {
        name: value or words.NOTHING
        for name, value in (items | {"cb": utterance.cb, "transition": utterance.transition}).items()
    }


def _answers(discourse: Discourse, theory: Theory, body: str, assumptions: Assumptions) -> Markup:
    page = HtmlPage()
    try:
        result = query(discourse, body, theory, limit=_READINGS, assume=assumptions, time_limit=SECONDS)
    except CenteringError as error:
        return Markup('<pre class="problem">{}</pre>').format(
            Notice(error.message, error.place, advice(error)).describe("error")
        )
    return Markup(page.write(hits.answers(result, page)))
