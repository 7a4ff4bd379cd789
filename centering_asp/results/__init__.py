"""What the commands find. The views take these, and their fields are the JSON's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from ..display import Displayable as Displayable
from ..errors import Notice

ZERO = "∅"


def distinctions(mentions: Sequence[tuple[str, bool]]) -> list[str]:
    """What follows the words of each mention, open or not, to tell it from others with the same.

    For an open one that is its number as --assume counts them, as in "her (2)".
    """
    texts, numbers = [text for text, _ in mentions], accumulate(int(is_open) for _, is_open in mentions)
    return [
        f" ({number})" if is_open and texts.count(text) > 1 else ""
        for (text, is_open), number in zip(mentions, numbers, strict=True)
    ]


@dataclass(frozen=True, slots=True)
class Reason:
    """A sentence of an explanation, and the rule behind it. `topic` says what it is about."""

    topic: str
    text: str
    file: str | None = None
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Mention:
    """A mention under one candidate: `start:end` of its utterance's text, and the `number`th of its line.

    An unresolved one has no entity, but an `obstacle`. `tested` counts the previous Cf down to its entity.
    `rivals` are what it refers to in the candidates that tie with this one.
    In an analysis, one tagged of:? has the `antecedent` that the theory finds, and any of:?NAME as `antecedent_answer`.
    """

    text: str
    entity: str | None
    open: bool
    start: int
    end: int
    number: int
    answer: str | None = None
    assumed: bool = False
    information_status: str | None = None
    tested: int | None = None
    obstacle: str | None = None
    rivals: tuple[str, ...] = field(default=(), kw_only=True)
    antecedent: str | None = field(default=None, kw_only=True)
    antecedent_answer: str | None = field(default=None, kw_only=True)

    @property
    def missed(self) -> bool:
        """Whether the theory's referent differs from the intended ?NAME."""
        return self.answer is not None and self.entity != self.answer


@dataclass(frozen=True, slots=True)
class Candidate:
    """One way to read an utterance. `status` is preferred, dispreferred or rejected. `shown` is what #show asks for.

    Where the candidates of a weighted theory are listed, each has a `probability`.
    """

    label: str
    text: str
    cb: str | None
    cp: str | None
    cf: tuple[str, ...]
    transition: str | None
    cheap: bool | None
    ambiguous: bool
    violations: tuple[str, ...]
    mentions: tuple[Mention, ...]
    status: str
    notes: tuple[tuple[str, str], ...] = ()
    reasons: tuple[Reason, ...] = ()
    tableau: tuple[tuple[str, int], ...] = ()
    shown: tuple[str, ...] = field(default=(), kw_only=True)
    probability: float | None = field(default=None, kw_only=True)

    @property
    def referents(self) -> tuple[str | None, ...]:
        """The entities of the open mentions, in text order."""
        return tuple(mention.entity for mention in self.mentions if mention.open)


@dataclass(frozen=True, slots=True)
class Antecedent:
    """An entity that the search finds for the `number`th open mention, and the `referents` of a candidate that has it.

    It is rejected if no such candidate passes the filters, and then `reasons` say which remove it.
    An `older` one passes them, but lies further than the search had to go, and so is in no listed candidate.
    """

    mention: str
    number: int
    entity: str
    status: str
    reasons: tuple[Reason, ...]
    referents: tuple[str | None, ...]
    older: bool = False


@dataclass(frozen=True, slots=True)
class Utterance(Candidate):
    """The candidate that a reading takes. `line` labels the line that it is, or is a unit of.

    Of a line's units, the last has its `gloss` and `translation`. If `survivors_only`, the `candidates` leave out those
    that the filters remove. `more_older` says that a limit cut the older `antecedents` short.
    """

    line: str = ""
    starts_segment: bool = False
    candidates: tuple[Candidate, ...] | None = None
    truncated: bool = False
    gloss: str | None = field(default=None, kw_only=True)
    translation: str | None = field(default=None, kw_only=True)
    antecedents: tuple[Antecedent, ...] = field(default=(), kw_only=True)
    survivors_only: bool = field(default=False, kw_only=True)
    more_older: bool = field(default=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class Result(Displayable):
    """What every result says of its document. `proven` is false if a global search found no proof."""

    id: str
    title: str | None
    theory: str
    warnings: tuple[Notice, ...] = field(default=(), kw_only=True)
    proven: bool = field(default=True, kw_only=True)


@dataclass(frozen=True, slots=True)
class Searched(Result):
    """A result that rests on one of the two searches."""

    search: str = field(default="incremental", kw_only=True)


@dataclass(frozen=True, slots=True)
class Analysis(Searched):
    utterances: tuple[Utterance, ...]
    meta: Mapping[str, str] = field(default_factory=dict, kw_only=True, hash=False)
