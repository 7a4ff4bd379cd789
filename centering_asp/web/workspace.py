"""What the page sends for each analysis. The server keeps none of it: the browser has the only copy."""

from dataclasses import dataclass, field
from typing import Literal

from ..solve.theories import DEFAULT_THEORY

OWN_RULES = "my-rules.lp"
Tab = Literal["table", "exercise", "centers", "grid", "readings", "ask", "compare"]


@dataclass(frozen=True)
class Rules:
    """`files` has the whole text of each file that is not as bundled. `added` are those that --rules would name.

    `settings` override the rules' own, as --set does. `originals` has what each edited file was made from, if known.
    """

    theory: str = f"{DEFAULT_THEORY}.lp"
    files: dict[str, str] = field(default_factory=dict)
    added: tuple[str, ...] = (OWN_RULES,)
    settings: dict[str, str] = field(default_factory=dict)
    originals: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Assumption:
    """The mention that opens at the text's `bracket`th [, counted from 0, has these `words` and this referent."""

    bracket: int
    words: str
    entity: str | None


@dataclass(frozen=True)
class Workspace:
    """`document` is the ID of the one in view, if the text has several. `others` are further discourses to score.

    `selected` is the label that the utterance had when its candidates were opened, and `selected_line` where it is now.

    Unless `revealed` is None, the table hides its answers but for those cells, each written as "cb LABEL".
    Any other tab is then hidden whole, until it is revealed as "tab NAME". `answers` are a student's, by their boxes.
    """

    name: str
    text: str
    rules: Rules = field(default_factory=Rules)
    assumptions: tuple[Assumption, ...] = ()
    tab: Tab = "table"
    document: str | None = None
    selected: str | None = None
    selected_line: int | None = None
    revealed: tuple[str, ...] | None = None
    possible: bool = False
    query: str = ""
    why: str = ""
    rivals: tuple[str, ...] = ()
    others: dict[str, str] = field(default_factory=dict)
    answers: dict[str, str] = field(default_factory=dict)

    @property
    def file_name(self) -> str:
        return f"{self.name}.ctr"

    @property
    def hides_tab(self) -> bool:
        return (
            self.revealed is not None
            and self.tab not in ("table", "exercise")
            and f"tab {self.tab}" not in self.revealed
        )
