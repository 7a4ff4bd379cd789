"""Works out the answer to a workspace."""

from dataclasses import dataclass, field, replace

from .. import CenteringError
from .assuming import OpenMention
from .problems import Problem, as_problem, as_problems
from .rule_folder import Setting, declared_settings
from .scene import read_scene
from .tabs import render
from .workspace import Workspace


@dataclass(frozen=True)
class View:
    """After an error there is no `html`, and there are `settings` only if the rules could be read that far.

    `files` are the rule files in force, and `misfits` says why an assumption was left out, by its bracket.
    """

    problems: tuple[Problem, ...]
    settings: dict[str, Setting] | None = None
    html: str | None = None
    files: tuple[str, ...] = ()
    documents: tuple[str, ...] = ()
    entities: tuple[str, ...] = ()
    mentions: tuple[OpenMention, ...] = ()
    misfits: dict[int, str] = field(default_factory=dict)


def make_view(workspace: Workspace) -> View:
    """An override that names no value is left out, and the page told."""
    settings = None
    try:
        settings = declared_settings(workspace.rules)
        chosen = workspace.rules.settings.items()
        known = {name: value for name, value in chosen if name in settings and value in settings[name].values}
        view = _solved(replace(workspace, rules=replace(workspace.rules, settings=known)))
    except CenteringError as error:
        view = View(as_problems(error))
    return replace(view, settings=settings)


def _solved(workspace: Workspace) -> View:
    scene = read_scene(workspace)
    # A warning about the discourse may quote a ?NAME, or the reading.
    warnings = (*scene.theory.warnings, *(scene.analysis.warnings if workspace.revealed is None else ()))
    return View(
        problems=tuple(map(as_problem, warnings)),
        html=render(scene),
        files=scene.files,
        documents=tuple(document.id for document in scene.documents),
        entities=tuple(sorted(scene.task.text.entities)),
        mentions=scene.mentions,
        misfits=scene.misfits,
    )
