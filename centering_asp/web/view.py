"""Works out the answer to a workspace. This runs in the worker."""

from dataclasses import dataclass, field, replace

from .. import CenteringError, Discourse, LimitError, Notice, parse
from .assuming import OpenMention, open_mentions, sort_out
from .problems import Problem, as_problem, as_problems
from .rule_folder import Setting, declared_settings, edited_theory
from .tabs import SECONDS, Scene, analysis_of, render
from .workspace import Workspace

MOST_UTTERANCES = 200
_FIRST_LINES = 5 * MOST_UTTERANCES


@dataclass(frozen=True)
class View:
    """After an error there is no `html`, and there are `settings` only if the rules could be read that far.

    `files` are the rule files in use, and `misfits` says why an assumption was left out, by its bracket.
    """

    problems: tuple[Problem, ...]
    settings: dict[str, Setting] | None = None
    html: str | None = None
    files: tuple[str, ...] = ()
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
    theory = edited_theory(workspace.rules)
    discourse, notices = _first_document(workspace)
    free = analysis_of(discourse, theory)
    mentions = tuple(open_mentions(workspace.text, discourse, free))
    assume, misfits = sort_out(workspace.assumptions, mentions, discourse, theory, SECONDS)
    scene = Scene(workspace, discourse, theory, assume)
    warnings = (*notices, *theory.warnings, *scene.analysis.warnings)
    problems = tuple(map(as_problem, warnings))
    return View(problems, html=render(scene), files=theory.files, mentions=mentions, misfits=misfits)


def _first_document(workspace: Workspace) -> tuple[Discourse, list[Notice]]:
    # The start is enough to refuse a book that was pasted in.
    start = "\n".join(workspace.text.split("\n", _FIRST_LINES)[:_FIRST_LINES])
    for text in dict.fromkeys([start, workspace.text]):
        first, *others = parse(text, workspace.file_name)
        if len(first.lines) > MOST_UTTERANCES:
            message = f"the workbench takes at most {MOST_UTTERANCES} utterances"
            raise LimitError(message, first.lines[MOST_UTTERANCES].place, "The command line takes longer texts.")
        if others:
            return first, [Notice("only the first document is analysed here", others[0].place)]
    return first, []
