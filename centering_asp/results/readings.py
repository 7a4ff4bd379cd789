"""What is found about all the readings of a discourse, and about a query."""

from dataclasses import dataclass, field

from . import Analysis, Searched, Utterance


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
