"""What the corpus studies find. Their fields are the JSON's."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..errors import CenteringError, Notice
from ..results import Displayable
from ..results.readings import QueryResult


@dataclass(frozen=True, slots=True)
class Study(Displayable):
    """`documents` counts those that were done. Each that could not be has its error in `failures`."""

    documents: int
    failures: tuple[CenteringError, ...]
    warnings: tuple[Notice, ...]


@dataclass(frozen=True, slots=True)
class Tally:
    pronouns: int
    correct: int
    accuracy: float | None


@dataclass(frozen=True, slots=True)
class PathTally(Tally):
    """The score on one of the paths given. `no_interval` says why there is no `interval`."""

    path: str
    documents: int
    interval: tuple[float, float] | None
    no_interval: str | None


@dataclass(frozen=True, slots=True)
class DocumentTally(Tally):
    path: str
    file: str
    document: str


@dataclass(frozen=True, slots=True)
class WrongReferent:
    """A wrongly resolved mention: the `number`th open one of utterance `label`."""

    file: str
    document: str
    label: str
    number: int
    text: str
    answer: str
    entity: str | None
    cause: str


@dataclass(frozen=True, slots=True)
class Accuracy(Tally):
    """One theory's score. `correct` uses the tie-break; `strict_correct` counts a tie as an error."""

    theory: str
    interval: tuple[float, float] | None
    strict_correct: int
    strict_accuracy: float | None
    causes: Mapping[str, int]
    by_pronoun: Mapping[str, Tally]
    by_genre: Mapping[str, Tally]
    errors: tuple[WrongReferent, ...]
    no_interval: str | None = None
    by_path: tuple[PathTally, ...] = ()
    by_document: tuple[DocumentTally, ...] = ()


@dataclass(frozen=True, slots=True)
class Difference:
    """The accuracy of `theory` minus that of `baseline`, on the same documents."""

    theory: str
    baseline: str
    difference: float
    interval: tuple[float, float] | None
    no_interval: str | None = None


@dataclass(frozen=True, slots=True)
class MentionRecord:
    """One scored mention under one theory. `token` is its head word in a treebank."""

    theory: str
    path: str
    file: str
    document: str
    genre: str | None
    sent_id: str
    token: str | None
    label: str
    number: int


@dataclass(frozen=True, slots=True)
class PronounRecord(MentionRecord):
    """It is the `number`th open one of utterance `label`."""

    form: str
    kind: str
    role: str
    sentence: str
    answer: str
    choice: str | None
    correct: bool
    tied: bool
    cause: str | None
    distance: int | None
    candidates: int


@dataclass(frozen=True, slots=True)
class Evaluation(Study):
    history: str
    results: tuple[Accuracy, ...]
    differences: tuple[Difference, ...]
    per_pronoun: tuple[PronounRecord, ...] = ()


@dataclass(frozen=True, slots=True)
class UtteranceRecord:
    """One utterance under one theory. `rule1` is None where the rule does not apply."""

    theory: str
    document: str
    genre: str | None
    label: str
    text: str
    mentions: int
    cb: str | None
    cb_form: str | None
    cp: str | None
    cf: tuple[str, ...]
    transition: str | None
    previous_transition: str | None
    cheap: bool | None
    rule1: bool | None
    tested: tuple[int, ...]
    file: str = ""
    sent_id: str = ""


@dataclass(frozen=True, slots=True)
class Counts:
    """What is counted for each part of a corpus."""

    utterances: int
    mentions: int
    transitions: Mapping[str, int]
    cheap: int
    expensive: int
    rule1_applies: int
    rule1_holds: int
    mean_tested: float | None


@dataclass(frozen=True, slots=True)
class PathCounts(Counts):
    path: str
    documents: int
    pairs: Mapping[str, Mapping[str, int]]
    cb_forms: Mapping[str, Mapping[str, int]]


@dataclass(frozen=True, slots=True)
class DocumentCounts(Counts):
    path: str
    file: str
    document: str


@dataclass(frozen=True, slots=True)
class TransitionCounts:
    """`pairs` and `cb_forms` count, for each transition, the next transitions and the forms of its Cb."""

    theory: str
    utterances: int
    mentions: int
    transitions: Mapping[str, int]
    cheap: int
    expensive: int
    pairs: Mapping[str, Mapping[str, int]]
    rule1_applies: int
    rule1_holds: int
    cb_forms: Mapping[str, Mapping[str, int]]
    mean_tested: float | None
    by_path: tuple[PathCounts, ...] = ()
    by_document: tuple[DocumentCounts, ...] = ()


@dataclass(frozen=True, slots=True)
class Statistics(Study):
    results: tuple[TransitionCounts, ...]


@dataclass(frozen=True, slots=True)
class Totals:
    """`in_all` counts the answers that hold in all readings, and `truncated` the documents that were cut short."""

    documents: int
    documents_with_answers: int
    answers: int
    in_all: int
    truncated: int


@dataclass(frozen=True, slots=True)
class Concordance(Displayable):
    """`documents` has those without answers too, and `warnings` each of their warnings once."""

    documents: tuple[QueryResult, ...]
    totals: Totals
    failures: tuple[CenteringError, ...]
    warnings: tuple[Notice, ...]
