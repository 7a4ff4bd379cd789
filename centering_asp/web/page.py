"""The page: pickers, two editors, and the analysis beside them."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from nicegui import app, background_tasks, ui
from nicegui.events import GenericEventArguments

from ..errors import CenteringError, Notice
from ..theory.library import bundled_theories
from .editors import Editor, Problem
from .view import View, make_view
from .worker import Worker
from .workspace import OWN_RULES, Workspace, stock_rules

# Keystrokes closer together than this are solved as one edit.
_PAUSE_SECONDS = 0.08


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
            with ui.element("section").classes("outcome centering"):
                self._outcome()
        self._open_discourse()
        self._open_rule(self._workspace.rule_file)
        self._show_settings()
        self._change(self._workspace)

    def _header(self) -> None:
        workspace = self._workspace
        with ui.element("header").classes("bar"):
            self._discourses = _picker("Discourse", list(workspace.drafts), workspace.name, self._pick_discourse)
            theories = sorted(info.name for info in bundled_theories())
            _picker("Theory", theories, workspace.theory, lambda name: self._update(theory=name, settings={}))
            self._settings = ui.element("div").classes("settings")
            self._shown_settings: object = None

    def _editors(self) -> None:
        with ui.element("div").classes("tools"):
            ui.html("Discourse", tag="h2", sanitize=False)
            _button("Download .ctr", lambda: ui.download.content(self._workspace.text, self._workspace.file_name))
        self._text = Editor("Discourse", lambda text: self._change(self._workspace.with_text(text)))
        with ui.element("div").classes("tools"):
            ui.html("Rules", tag="h2", sanitize=False)
            self._files = _picker("Rule file", self._file_names(), self._workspace.rule_file, self._pick_rule)
            _button("Download rules", self._download_rules)
        self._rules = Editor("Rules", lambda text: self._change(self._workspace.with_rule(self._rules.file, text)))
        ui.label("Esc, then Tab, leaves an editor. Ctrl + and Ctrl − resize the page.").classes("hint")

    def _outcome(self) -> None:
        box = ui.input("Query", placeholder="cb(U, E), transition(U, retain)", value=self._workspace.query)
        box.props("dense outlined clearable debounce=400 stack-label").classes("query")
        box.on_value_change(lambda event: self._update(query=event.value or ""))
        self._problems = ui.element("div").classes("problems").props('role="status"')
        # The templates escape users' text, and the sanitiser would strip their buttons.
        self._results = ui.html(self._view.html if self._view else "", sanitize=False).props('id="results"')
        self._results.on("click", self._click, js_handler="(event) => workbench.click(event, emit)")

    def _update(self, **changes: Any) -> None:
        self._change(replace(self._workspace, **changes))

    def _change(self, workspace: Workspace) -> None:
        self._workspace = self._bench.latest = self._tab["workspace"] = workspace
        if not self._solving:
            self._solving = True
            background_tasks.create(self._solve())

    async def _solve(self) -> None:
        """Solves until an answer is for the workspace as it then stands. No other answer is ever shown."""
        try:
            await asyncio.sleep(_PAUSE_SECONDS)
            asked = self._workspace
            result = await asyncio.to_thread(
                self._bench.solver.run,
                make_view,
                asked,
                self._bench.folder,
                unwanted=lambda: asked is not self._workspace,
            )
        finally:
            self._solving = False
        if asked is not self._workspace:
            self._change(self._workspace)
        elif not self._results.is_deleted:
            self._show(result)

    def _show(self, result: View | CenteringError) -> None:
        problems: list[Problem] = [result] if isinstance(result, CenteringError) else [*result.warnings]
        if isinstance(result, View):
            self._view = self._tab["view"] = result
            self._workspace = replace(self._workspace, assumptions=result.assumptions)
            self._results.content = result.html
        self._results.classes(replace="stale" if isinstance(result, CenteringError) else "")
        self._problems.clear()
        with self._problems:
            for problem in problems[:3]:
                self._describe(problem)
        self._text.show(problems)
        self._rules.show(problems)
        self._files.set_options(self._file_names(), value=self._workspace.rule_file)
        self._show_settings()

    def _describe(self, problem: Problem) -> None:
        warning, place = isinstance(problem, Notice), problem.place
        with ui.element("div").classes("warning" if warning else "error"):
            ui.label(f"{'Warning' if warning else 'Error'}{f' at {place}' if place else ''}: {problem.message}")
            hint = "\n".join(line for line in problem.hint.splitlines() if "--time-limit" not in line)
            ui.label(hint + "\nBelow is the last analysis that worked." * (not warning and bool(self._view))).classes(
                "hint"
            )
            if not warning and self._workspace.edits:
                _button("Reset the rules", self._reset)
            if not warning and self._workspace.settings:
                _button("Reset the settings", lambda: self._update(settings={}))

    def _show_settings(self) -> None:
        """The settings are whatever the rules declare, so the pickers follow the last good answer."""
        if self._view is None:
            return
        values = self._view.settings | dict(self._workspace.settings)
        if self._shown_settings == (values, self._view.options):
            return
        self._shown_settings = dict(values), self._view.options
        self._settings.clear()
        with self._settings:
            for name, options in self._view.options.items():
                value = values.get(name) if values.get(name) in options else None
                _picker(name, list(options), value, partial(self._set, name))

    def _set(self, name: str, value: str) -> None:
        if self._view:
            # The picker already shows this value. Drawing it again would take the keyboard's focus away.
            self._shown_settings = self._view.settings | {**self._workspace.settings, name: value}, self._view.options
        self._update(settings={**self._workspace.settings, name: value})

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
        self._workspace = self._tab["workspace"] = replace(self._workspace, rule_file=file)
        self._rules.open(file, self._workspace.rules[file])
        self._files.value = file

    def _reset(self) -> None:
        self._update(edits={})
        self._open_rule(self._rules.file)

    def _download_rules(self) -> None:
        ui.download.content(self._workspace.rules_archive(), "my-rules.zip", "application/zip")
        ui.notify(
            f"Unzip it beside the .ctr file, and run: {self._workspace.command}", close_button=True, timeout=15000
        )

    def _click(self, event: GenericEventArguments) -> None:
        data, workspace, choices = event.args, self._workspace, self._view.choices if self._view else ()
        match data.get("action"):
            case "select":
                self._update(selected=None if data["label"] == workspace.selected else data["label"])
            case "assume" if int(data["candidate"]) < len(choices):
                self._update(assumptions={**workspace.assumptions, **choices[int(data["candidate"])]})
            case "forget":
                self._update(assumptions={})
            case "reset":
                self._reset()
            case "rule" if (file := data["file"].removeprefix("rules/")) in stock_rules():
                self._pick_rule(file)
                self._rules.reveal(int(data["line"]))


def _picker(
    label: str, options: list[str] | Mapping[str, str], value: str | None, pick: Callable[[str], None]
) -> ui.select:
    listed = options if isinstance(options, list) else dict(options)
    picker = ui.select(listed, label=label, value=value, on_change=lambda event: pick(event.value))
    return picker.props("dense outlined options-dense stack-label")


def _button(text: str, action: Callable[[], object]) -> ui.button:
    return ui.button(text, on_click=action).props("dense flat no-caps")
