"""The page: pickers, two editors, and the analysis beside them."""

import asyncio
import json
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from nicegui import app, background_tasks, ui
from nicegui.events import GenericEventArguments

from ..errors import CenteringError
from ..text import is_installed
from ..theory.library import bundled_theories
from .controls import SettingPickers, button, picker
from .editors import Editor
from .pasting import paste_dialog
from .problems import Problem, advice, severity
from .view import View, make_view
from .worker import Worker
from .workspace import OWN_RULES, Workspace, stock_rules

# Keystrokes closer together than this are solved as one edit.
_PAUSE_SECONDS = 0.08
_MOST_PROBLEMS = 3


@dataclass
class Bench:
    """What every open page shares. A new tab starts from the workspace that was changed last."""

    latest: Workspace
    folder: Path
    solver: Worker = field(default_factory=Worker)
    annotator: Worker = field(default_factory=lambda: Worker(memory_bytes=None, seconds=120))


class Page:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._tab = bench, app.storage.tab
        self._workspace: Workspace = self._tab.get("workspace", bench.latest)
        self._view: View | None = self._tab.get("view")
        self._solving = False
        self._header()
        with ui.element("main").classes("bench"):
            with ui.element("section").classes("editors"):
                self._editors()
            with ui.element("section").classes("outcome"):
                self._outcome()
        self._open_discourse()
        self._open_rule(self._workspace.rule_file)
        self._show_settings()
        self._change(self._workspace)

    def _header(self) -> None:
        workspace = self._workspace
        with ui.element("header").classes("bar"):
            self._discourses = picker("Example", list(workspace.drafts), workspace.name, self._pick_discourse)
            theories = sorted(info.name for info in bundled_theories())
            picker("Theory", theories, workspace.theory, lambda name: self._update(theory=name, settings={}))
            self._settings = SettingPickers(
                lambda name, value: self._update(settings={**self._workspace.settings, name: value})
            )

    def _editors(self) -> None:
        with ui.element("div").classes("tools"):
            ui.html("Discourse", tag="h2", sanitize=False)
            if is_installed():
                button("Paste text", paste_dialog(self._bench.annotator, self._add_discourse).open)
            button(
                "Download .ctr", lambda: ui.download.content(self._workspace.text.encode(), self._workspace.file_name)
            )
        self._text = Editor("Discourse", lambda text: self._change(self._workspace.with_text(text)))
        with ui.element("div").classes("tools"):
            ui.html("Rules", tag="h2", sanitize=False)
            self._files = picker("Rule file", self._file_names(), self._workspace.rule_file, self._pick_rule)
            self._reset = button("Reset rules", self._reset_or_undo)
            button("Download rules", self._download_rules)
        self._rules = Editor("Rules", lambda text: self._change(self._workspace.with_rule(self._rules.file, text)))
        ui.label("Esc, then Tab, leaves an editor. Ctrl + and Ctrl − resize the page.").classes("hint")

    def _outcome(self) -> None:
        with ui.element("div").classes("scroller centering"):
            box = ui.input("Query", placeholder="cb(U, E), transition(U, retain)", value=self._workspace.query)
            box.props("dense outlined clearable debounce=400 stack-label").classes("query")
            box.on_value_change(lambda event: self._update(query=event.value or ""))
            # The templates escape users' text, and the sanitiser would strip their buttons.
            self._results = ui.html(self._view.html if self._view else "", sanitize=False).props('id="results"')
            self._results.on("click", self._click, js_handler="(event) => workbench.click(event, emit)")
        self._busy = ui.label("Solving…").classes("busy")
        # Below the analysis, which would otherwise jump at every half-typed word.
        self._problems = ui.element("div").classes("problems").props('role="status"')

    def _update(self, **changes: Any) -> None:
        self._change(replace(self._workspace, **changes))

    def _keep(self, workspace: Workspace) -> None:
        self._workspace = self._bench.latest = self._tab["workspace"] = workspace

    def _change(self, workspace: Workspace) -> None:
        self._keep(workspace)
        self._reset.text = "Undo reset" if workspace.discarded else "Reset rules"
        self._reset.enabled = bool(workspace.edits or workspace.discarded)
        if not self._solving:
            self._solving = self._busy.visible = True
            background_tasks.create(self._solve())

    async def _solve(self) -> None:
        """Solves until an answer is for the workspace as it then stands. No other answer is ever shown."""
        try:
            while not self._results.is_deleted:
                await asyncio.sleep(_PAUSE_SECONDS)
                asked = self._workspace
                result = await asyncio.to_thread(self._ask, asked)
                if asked is self._workspace and not self._results.is_deleted:
                    self._show(result)
                    return
        finally:
            self._solving = False

    def _ask(self, asked: Workspace) -> View | CenteringError:
        return self._bench.solver.run(
            make_view, asked, self._bench.folder, unwanted=lambda: asked is not self._workspace
        )

    def _show(self, result: View | CenteringError) -> None:
        problems: list[Problem] = [*result.warnings] if isinstance(result, View) else [result, *result.further]
        if isinstance(result, View):
            self._view = self._tab["view"] = result
            if result.assumptions != self._workspace.assumptions:
                self._keep(replace(self._workspace, assumptions=result.assumptions))
            self._results.content = result.html
        self._results.classes(replace="stale" if isinstance(result, CenteringError) else "")
        self._busy.visible = False
        self._problems.clear()
        with self._problems:
            for problem in problems[:_MOST_PROBLEMS]:
                self._describe(problem, failed=problem is result)
            if len(problems) > _MOST_PROBLEMS:
                ui.label(f"{len(problems) - _MOST_PROBLEMS} more not listed here.").classes("hint")
        self._text.show(problems)
        self._rules.show(problems)
        self._files.set_options(self._file_names(), value=self._workspace.rule_file)
        self._show_settings()

    def _describe(self, problem: Problem, failed: bool) -> None:
        place = problem.place
        with ui.element("div").classes(severity(problem)):
            ui.label(f"{severity(problem).title()}{f' at {place}' if place else ''}: {problem.message}")
            stale = "The analysis above is the last that worked." if failed and self._view else ""
            ui.label(f"{advice(problem)}\n{stale}".strip()).classes("hint")
            if place and place.line:
                button("Go to the line", partial(self._reveal, place.file, place.line))
            if failed and not place and self._workspace.settings:
                button("Reset the settings", lambda: self._update(settings={}))

    def _show_settings(self) -> None:
        if self._view:
            self._settings.show(self._view.settings | dict(self._workspace.settings), self._view.options)

    def _file_names(self) -> dict[str, str]:
        """The files of the theory in force come first."""
        used = [name for name in (self._view.files if self._view else ()) if name in stock_rules()]
        names = dict.fromkeys([OWN_RULES, *sorted(used), *stock_rules()])
        edits = self._workspace.edits
        return {
            n: n + " (edited)" * (n in edits) + " (not in use)" * (n not in (OWN_RULES, *used) and "lexicon/" not in n)
            for n in names
        }

    def _pick_discourse(self, name: str) -> None:
        if name != self._workspace.name:
            self._change(self._workspace.at_discourse(name))
            self._open_discourse()

    def _add_discourse(self, text: str) -> None:
        drafts = self._workspace.drafts
        name = next(name for number in count(1) if (name := f"pasted-{number}") not in drafts)
        self._change(replace(self._workspace, drafts={**drafts, name: text}).at_discourse(name))
        self._discourses.set_options(list(self._workspace.drafts), value=name)
        self._open_discourse()

    def _open_discourse(self) -> None:
        self._text.open(self._workspace.file_name, self._workspace.text)

    def _pick_rule(self, file: str) -> None:
        if file and file != self._rules.file:
            self._open_rule(file)

    def _open_rule(self, file: str) -> None:
        self._keep(replace(self._workspace, rule_file=file))
        self._rules.open(file, self._workspace.rules[file])
        self._files.value = file

    def _reveal(self, file: str, line: int) -> None:
        if file == self._text.file:
            self._text.reveal(line)
        elif (file := file.removeprefix("rules/")) in stock_rules():
            self._pick_rule(file)
            self._rules.reveal(line)

    def _reset_or_undo(self) -> None:
        self._update(edits=self._workspace.discarded, discarded=self._workspace.edits)
        self._open_rule(self._rules.file)

    def _download_rules(self) -> None:
        ui.download.content(self._workspace.rules_archive(), "my-rules.zip", "application/zip")
        ui.notify(
            f"Unzip it beside the .ctr file, and run: {self._workspace.command}", close_button=True, timeout=15000
        )

    def _click(self, event: GenericEventArguments) -> None:
        data, workspace = event.args, self._workspace
        match data.get("action"):
            case "select":
                self._update(selected=None if data["label"] == workspace.selected else data["label"])
            case "assume":
                referents = enumerate(json.loads(data["referents"]), 1)
                self._update(assumptions={**workspace.assumptions, **{f"{data['label']}.{n}": e for n, e in referents}})
            case "forget":
                self._update(assumptions={})
            case "rule":
                self._reveal(data["file"], int(data["line"]))
