"""Reads a workspace: its document, its theory, and the assumptions that fit them."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from .. import Analysis, Discourse, InputError, LimitError, Theory, Utterance, analyze, parse
from ..solve.task import Task, prepare
from .assuming import OpenMention, open_mentions, sort_out
from .rule_folder import edited_theory, shown_name, stock_rules
from .workspace import Workspace

SECONDS = 3.0
MOST_UTTERANCES = 200
_FIRST_LINES = 5 * MOST_UTTERANCES
# The Grid tab and the solver load these themselves.
_ALWAYS_IN_FORCE = ("grid/", "solving/")

Assume = dict[str, str | None]


@dataclass(frozen=True)
class Scene:
    """`documents` are all those in the text. `misfits` says why an assumption is idle, by its bracket."""

    workspace: Workspace
    discourse: Discourse
    documents: tuple[Discourse, ...]
    theory: Theory
    mentions: tuple[OpenMention, ...]
    assume: Assume
    misfits: dict[int, str]

    @cached_property
    def task(self) -> Task:
        return prepare(self.discourse, self.theory, self.assume, SECONDS)

    @cached_property
    def analysis(self) -> Analysis:
        return replace(analysis_of(self.discourse, self.theory, self.assume), theory=self.theory_name)

    @property
    def theory_name(self) -> str:
        return shown_name(self.workspace.rules.theory)

    @property
    def files(self) -> tuple[str, ...]:
        """The rule files and the lexicon that are in force."""
        always = (name for name in stock_rules() if name.startswith(_ALWAYS_IN_FORCE))
        lexicon = f"lexicon/{self.discourse.language.partition('-')[0]}.toml"
        return tuple(dict.fromkeys([*self.theory.files, *always, lexicon]))

    @property
    def edited(self) -> list[str]:
        return [name for name in self.workspace.rules.files if name in self.files]

    @cached_property
    def line_numbers(self) -> dict[str, int]:
        """Where each utterance stands in the text, by its label."""
        numbers = {line.label: line.place.line for line in self.discourse.lines}
        return {utterance.label: numbers[utterance.line] for utterance in self.analysis.utterances}

    @cached_property
    def selected(self) -> Utterance | None:
        """The utterance whose candidates are open. They would give away any of its cells that is still hidden."""
        label, number = self.workspace.selected, self.workspace.selected_line
        if label is None:
            return None
        if number is None:
            found = [one for one in self.analysis.utterances if one.label == label]
        else:
            units = [one for one in self.analysis.utterances if self.line_numbers[one.label] == number]
            found = [one for one in units if label.endswith(one.label.removeprefix(one.line))] or units
        return found[0] if found and not self.hidden_items(found[0]) else None

    def hidden_items(self, utterance: Utterance) -> list[str]:
        if self.workspace.revealed is None:
            return []
        has_referents = any(mention.open or not mention.text for mention in utterance.mentions)
        items = ["referents", "cb", "cf", "transition"] if has_referents else ["cb", "cf", "transition"]
        return [item for item in items if f"{item} {utterance.label}" not in self.workspace.revealed]


def read_scene(workspace: Workspace) -> Scene:
    theory, documents = edited_theory(workspace.rules), _documents(workspace)
    discourse = _within_limit(next((one for one in documents if one.id == workspace.document), documents[0]))
    mentions = tuple(open_mentions(workspace.text, discourse, analysis_of(discourse, theory)))
    assume, misfits = sort_out(workspace.assumptions, mentions, discourse, theory, SECONDS)
    return Scene(workspace, discourse, documents, theory, mentions, assume, misfits)


def analysis_of(discourse: Discourse, theory: Theory, assume: Assume | None = None) -> Analysis:
    return _analysis(discourse, theory, tuple((assume or {}).items()))


@lru_cache(maxsize=32)
def _analysis(discourse: Discourse, theory: Theory, assume: tuple[tuple[str, str | None], ...]) -> Analysis:
    return analyze(discourse, theory, assume=dict(assume), time_limit=SECONDS)


def _documents(workspace: Workspace) -> tuple[Discourse, ...]:
    # The start is enough to refuse a book that was pasted in.
    *start, rest = workspace.text.split("\n", _FIRST_LINES)
    if len(start) == _FIRST_LINES and rest and workspace.document is None:
        with suppress(InputError):
            _within_limit(parse("\n".join(start), workspace.file_name)[0])
    return parse(workspace.text, workspace.file_name)


def _within_limit(discourse: Discourse) -> Discourse:
    if len(discourse.lines) > MOST_UTTERANCES:
        message = f"the workbench takes at most {MOST_UTTERANCES} utterances"
        raise LimitError(message, discourse.lines[MOST_UTTERANCES].place, "Divide the text with @document lines.")
    return discourse
