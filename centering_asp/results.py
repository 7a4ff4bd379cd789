"""What the commands find. The views take these, and their fields are the JSON's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from .display import Displayable as Displayable
from .errors import Notice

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


@dataclass(frozen=True, slots=True)
class Reading:
    preferred: bool
    utterances: tuple[Utterance, ...]


@dataclass(frozen=True, slots=True)
class Fork:
    """An open mention at which readings part: the `number`th of its line, with how many give it each entity.

    Where the rules make some other choice, such as a zero topic, there is no mention.
    """

    label: str
    mention: str | None
    number: int | None
    entities: tuple[str | None, ...]
    readings: tuple[int, ...] | None


@dataclass(frozen=True, slots=True)
class Branch:
    """One way in which readings take an utterance. It `follows` these branches of the utterance before.

    Every path along `follows` is a reading, so branches that look alike stay apart if they go on differently.
    The last two fields say whether it also comes after, or before, a way that is too rare to be listed.
    """

    referents: tuple[str | None, ...]
    cb: str | None
    transition: str | None
    readings: int
    follows: tuple[int, ...]
    after_rarer: bool = False
    before_rarer: bool = False


@dataclass(frozen=True, slots=True)
class Readings(Searched):
    """With no `count`, there were too many to count, and `choices` are only those of the readings listed.

    `branches` has the commonest few for each utterance, the best reading's first.
    Beyond the preferred readings, `out_of_reach` says that the theory's search passes over some earlier entity.
    """

    readings: tuple[Reading, ...]
    truncated: bool
    count: int | None = None
    choices: tuple[Fork, ...] = ()
    branches: tuple[tuple[Branch, ...], ...] = ()
    preferred_only: bool = True
    possible: bool = False
    out_of_reach: bool = field(default=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class Illustrated(Analysis):
    """An analysis for a page. `readings` has their graph if that is small, and is None where nothing is tied."""

    readings: Readings | None


@dataclass(frozen=True, slots=True)
class Excerpt:
    number: int
    label: str
    text: str
    sent_id: str = field(default="", compare=False)


@dataclass(frozen=True, slots=True)
class QueryAnswer:
    """`holds` is "all" or "some". `readings` numbers those in which it is true, from 1 to the limit.

    `count` says in how many it is true, if that is known, and `utterances` are those that it is about.
    """

    bindings: tuple[tuple[str, str | int], ...]
    holds: str
    readings: tuple[int, ...]
    count: int | None = field(default=None, compare=False)
    utterances: tuple[Excerpt, ...] = field(default=(), compare=False)


@dataclass(frozen=True, slots=True)
class QueryResult(Searched):
    """Unless it is `truncated`, the answers are exact and `readings` counts every reading.

    `coreference` is theory, annotated, or mixed where only some open mentions have answers.
    `out_of_reach` is as in Readings.
    """

    query: str
    variables: tuple[str, ...]
    answers: tuple[QueryAnswer, ...]
    readings: int
    preferred_only: bool
    truncated: bool
    possible: bool = False
    file: str = field(default="", compare=False)
    coreference: str = field(default="theory", kw_only=True)
    out_of_reach: bool = field(default=False, kw_only=True)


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
