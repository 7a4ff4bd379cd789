"""What `fit` finds. The fields are the JSON's."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ...errors import Notice
from ...files import write_whole
from ...results import Displayable


@dataclass(frozen=True, slots=True)
class Contribution:
    """How much held-out accuracy is lost when the weights are learned again without one `kind` of factor."""

    kind: str
    factors: int
    gain: float | None
    interval: tuple[float, float] | None


@dataclass(frozen=True, slots=True)
class Fit(Displayable):
    """`rules` is the rule file that states the `weights`, which are learned from every document.

    Each accuracy is that of weights learned without the pronoun's own document, so one document gives none.
    Under `accuracy` and in `kinds`, earlier pronouns are as a first fit resolved them, errors and all. Under
    `corrected_accuracy` they have their answers, and `reachable` counts those that some weights could then pick.
    """

    theory: str
    documents: int
    pronouns: int
    reachable: int
    seed: int
    folds: int
    accuracy: float | None
    interval: tuple[float, float] | None
    corrected_accuracy: float | None
    kinds: tuple[Contribution, ...]
    weights: Mapping[str, int]
    rules: str
    warnings: tuple[Notice, ...]

    def save(self, path: str | Path) -> None:
        """Writes the rule file, whole or not at all."""
        write_whole(Path(path), self.rules)


@dataclass(frozen=True, slots=True)
class FormFit(Displayable):
    """`rules` is the rule file that states the `weights`, which are learned from every document.

    The `accuracy` is that of weights learned without the mention's own document, so one document gives none.
    """

    theory: str
    documents: int
    mentions: int
    pronouns: int
    seed: int
    folds: int
    accuracy: float | None
    interval: tuple[float, float] | None
    kinds: tuple[Contribution, ...]
    weights: Mapping[str, int]
    rules: str
    warnings: tuple[Notice, ...]

    def save(self, path: str | Path) -> None:
        """Writes the rule file, whole or not at all."""
        write_whole(Path(path), self.rules)
