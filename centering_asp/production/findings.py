"""What `forms` finds. The fields are the JSON's."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..results import Reason, Result

PRONOUN, FULL = "pronoun", "full"


@dataclass(frozen=True, slots=True)
class FormChoice:
    """A later mention: `start:end` of its utterance's text, and the `number`th of its line.

    Unless it is `annotated`, its entity is what the theory takes the pronoun for.
    """

    label: str
    text: str
    entity: str
    used: str
    predicted: str
    reasons: tuple[Reason, ...]
    number: int
    start: int
    end: int
    annotated: bool


@dataclass(frozen=True, slots=True)
class Advice:
    """About `start:end` of an utterance's text: its line's `number`th mention or, without a number, all of it.

    The `suggestion` is the utterance with the `replacement` in that place or, if there is none, says what to do.
    """

    label: str
    text: str
    kind: str
    suggestion: str
    reasons: tuple[Reason, ...]
    replacement: str | None
    number: int | None
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Forms(Result):
    """`utterance_texts` has the text of each utterance, under its label."""

    production: str
    utterance_texts: Mapping[str, str] = field(hash=False)
    mentions: tuple[FormChoice, ...]
    advice: tuple[Advice, ...]
    meta: Mapping[str, str] = field(default_factory=dict, kw_only=True, hash=False)
