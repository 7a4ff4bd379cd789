"""What the user has typed and chosen, and the files that it makes."""

import io
import shlex
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache

from ..theory.library import bundled_files
from ..theory.loading import DEFAULT_THEORY

OWN_RULES = "my-rules.lp"
_RULE_FOLDER, _DOWNLOADED_THEORY = "my-rules", "workbench.lp"
_OWN_RULES_START = """% Your rules, added to the theory. Remove a % to try one.

% Rank the rough shift first:
% transition_rank(rough_shift, 5).

% Reject every smooth shift:
% violation(U, smooth) :- transition(U, smooth_shift).
"""


@cache
def stock_rules() -> dict[str, str]:
    files = {name: path.read_text(encoding="utf-8") for name, path in bundled_files().items() if path.suffix != ".md"}
    return {OWN_RULES: _OWN_RULES_START, **files}


@dataclass(frozen=True)
class Workspace:
    """`drafts` has the text of each discourse, by name, so that going to another loses no edit.

    `edits` has the rule files that differ from the stock ones, and `discarded` those that a reset has just removed.
    """

    name: str
    drafts: Mapping[str, str]
    theory: str = DEFAULT_THEORY
    settings: Mapping[str, str] = field(default_factory=dict)
    edits: Mapping[str, str] = field(default_factory=dict)
    discarded: Mapping[str, str] = field(default_factory=dict)
    rule_file: str = OWN_RULES
    assumptions: Mapping[str, str | None] = field(default_factory=dict)
    selected: str | None = None
    query: str = ""

    @property
    def text(self) -> str:
        return self.drafts[self.name]

    @property
    def file_name(self) -> str:
        return f"{self.name}.ctr"

    @property
    def rules(self) -> dict[str, str]:
        return {**stock_rules(), **self.edits}

    def with_text(self, text: str) -> "Workspace":
        return replace(self, drafts={**self.drafts, self.name: text})

    def with_rule(self, file: str, text: str) -> "Workspace":
        edits = {name: edited for name, edited in {**self.edits, file: text}.items() if edited != stock_rules()[name]}
        return replace(self, edits=edits, discarded={})

    def at_discourse(self, name: str) -> "Workspace":
        return replace(self, name=name, assumptions={}, selected=None)

    def rules_archive(self) -> bytes:
        """The whole rule set, with one more theory that makes the page's choices."""
        theory = [
            "% The theory as it stood in the workbench.\n",
            f'#include "{self.theory}.lp".',
            f'#include "{OWN_RULES}".',
        ]
        theory += [f"setting({name}, {value}).".replace("-", "_") for name, value in self.settings.items()]
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as files:
            for name, text in {**self.rules, _DOWNLOADED_THEORY: "\n".join(theory) + "\n"}.items():
                files.writestr(f"{_RULE_FOLDER}/{name}", text)
        return archive.getvalue()

    @property
    def command(self) -> str:
        """The command line that gives the page's analysis from the two downloads."""
        assumed = (
            word for name, entity in self.assumptions.items() for word in ("--assume", f"{name}={entity or '-'}")
        )
        theory = f"{_RULE_FOLDER}/{_DOWNLOADED_THEORY}"
        return shlex.join(["centering", "analyze", self.file_name, "--theory", theory, *assumed])
