"""What is found about why a reading is as it is, and about where theories part."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..display import Displayable
from ..errors import Notice
from . import Analysis, Reason, Searched, Utterance


@dataclass(frozen=True, slots=True)
class Factor:
    """What speaks for or against the entity taken, its rival, or both. Without a `weight` it counts for nothing."""

    name: str
    text: str
    weight: int | None
    of_entity: bool
    of_rival: bool


@dataclass(frozen=True, slots=True)
class Weighing:
    """An open mention's referent and the runner-up, if the filters leave one, with the totals of their weights."""

    mention: str
    entity: str
    total: int
    rival: str | None
    rival_total: int | None
    factors: tuple[Factor, ...]


@dataclass(frozen=True, slots=True)
class Explanation(Searched):
    utterance: Utterance
    reasons: tuple[Reason, ...]
    weighings: tuple[Weighing, ...] = ()


@dataclass(frozen=True, slots=True)
class Explanations(Searched):
    """One for each utterance. The warnings stand here alone."""

    explanations: tuple[Explanation, ...]


@dataclass(frozen=True, slots=True)
class DerivationStep:
    """It supports the nearest step before it with less `depth`. Its place is a rule's or an utterance's."""

    depth: int
    text: str
    file: str | None
    line: int | None


@dataclass(frozen=True, slots=True)
class Derivation(Searched):
    atom: str
    holds: bool
    steps: tuple[DerivationStep, ...]


@dataclass(frozen=True, slots=True)
class ComparisonRow:
    """One `item` of a line: referent, cb, cf, transition, shown or form. A column has a value for each of its units.

    What a theory shows is its own working, so that row never `differs`.
    """

    label: str
    text: str
    item: str
    values: tuple[tuple[str | None, ...], ...]
    mention: str | None = None
    answer: str | None = None
    differs: bool = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "differs", self.item != "shown" and len(set(self.values)) > 1)


@dataclass(frozen=True, slots=True)
class ComparisonColumn:
    """`correct` counts the ?NAME answers that the theory gets."""

    name: str
    correct: int
    analysis: Analysis


@dataclass(frozen=True, slots=True)
class Comparison(Displayable):
    """`reasons` say why the first column and each other one part, where they first resolve differently."""

    id: str
    title: str | None
    columns: tuple[ComparisonColumn, ...]
    rows: tuple[ComparisonRow, ...]
    answers: int
    reasons: tuple[Reason, ...]
    warnings: tuple[Notice, ...]
    proven: bool
    meta: Mapping[str, str] = field(default_factory=dict, kw_only=True, hash=False)
