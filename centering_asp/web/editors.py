"""A code editor that shows problems at their lines."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, islice

from nicegui import ui

from .problems import Problem, advice, severity

# CodeMirror has no mode for ASP. Erlang's comments, variables, constants and strings look the same.
_LANGUAGES = {"lp": "Erlang", "toml": "TOML"}
_DSL = re.compile(
    r"\\.|(?P<comment>^ *#.*)|(?P<directive>^ *(?:@\S*|---+|\([^ ()\n]+\)))|(?P<tags>\{[^{}\n]*\})|(?P<bracket>[\[\]])",
    re.MULTILINE,
)
_MOST_MARKS = 3000


class Editor:
    """Each file gets a new CodeMirror, so that undoing can never bring back another file's text.

    Nothing is ever sent that carries the editor's value: it could overtake what is being typed.
    """

    def __init__(self, label: str, on_change: Callable[[str], None]) -> None:
        self._label, self._on_change = label, on_change
        self._frame = ui.element("div").classes("editor").props(f'id="{label.lower()}"')
        self._problems: Sequence[Problem] = ()

    def open(self, file: str, text: str) -> None:
        self.file, self._text = file, text
        self._cited: int | None = None
        self._frame.clear()
        with self._frame:
            self._code = ui.codemirror(
                text,
                on_change=lambda event: self._changed(event.value),
                language=_LANGUAGES.get(file.rpartition(".")[2]),  # type: ignore[arg-type]
                theme="vscodeLight",
                line_wrapping=True,
            )
        self._code.props(f'aria-label="{self._label}" role="group"')
        self._decorate()

    def _changed(self, text: str) -> None:
        self._text, self._cited = text, None
        self._on_change(text)

    def show(self, problems: Sequence[Problem]) -> None:
        self._problems = problems
        self._decorate()

    def reveal(self, line: int) -> None:
        """Scrolls to a line, which stays marked until the text changes."""
        self._cited = min(line, self._text.count("\n") + 1)
        self._decorate()
        self._call("revealLine", self._cited)

    def _decorate(self) -> None:
        cited = [{"kind": "line", "line": self._cited, "class": "cited-line"}] if self._cited else []
        self._call("setDecorations", [*cited, *self._marks(), *self._notes()])

    def _call(self, method: str, argument: object) -> None:
        arguments = json.dumps([self._code.id, len(self._text), method, argument])
        self._code.client.run_javascript(f"workbench.withEditor(...{arguments})")

    def _marks(self) -> Iterator[dict[str, object]]:
        for found in islice(_DSL.finditer(self._text), _MOST_MARKS * self.file.endswith(".ctr")):
            if found.lastgroup:
                yield {"kind": "mark", "from": found.start(), "to": found.end(), "class": f"dsl-{found.lastgroup}"}

    def _notes(self) -> Iterator[dict[str, object]]:
        ends = list(accumulate(len(line) + 1 for line in self._text.split("\n")))
        for problem in self._problems:
            if problem.place and problem.place.file == self.file and 0 < problem.place.line <= len(ends):
                line, kind = problem.place.line, severity(problem)
                yield {"kind": "line", "line": line, "class": f"{kind}-line"}
                text = f"{kind.title()}: {problem.message}. {advice(problem)}"
                yield {"kind": "widget", "position": ends[line - 1] - 1, "text": text, "class": f"{kind}-note"}
