"""A text reduced to what the coherence models see. Its coreference is fixed, whatever order it is put in."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ... import limits
from ...asp.solver import Answer
from ...asp.terms import Function, unquote
from ...discourse import Discourse
from ...errors import InputError, LimitError, Notice, Place
from ...formats.defaults import PRONOUN_FORMS, Expression
from ...formats.gaps import Lack, gap
from ...prepare.units import Unit
from ...solve.stepwise import stepwise_readings
from ...solve.task import Task, prepare, with_answers, with_coreference
from ...solve.theories import Theory
from ...theory.predicates import CB, CF, CP, GRID, PREVIOUS, REFERS, REPORTED, STATUS, TRANSITION, UTTERANCE

ABSENT = "-"
_ROLE_WEIGHTS = {"S": 3, "O": 2}
_SHOWN = frozenset([REFERS, GRID, CF, CP, CB, REPORTED])
_UNANSWERED = Lack(
    "unanswered", "the theory resolves what has no answer", "mention", "Give each its answer, as in [She]{subj ?nora}."
)


@dataclass(frozen=True, slots=True)
class Cell:
    """An entity in an utterance: S, O or X, the form of its first mention there, and whether it opens the row."""

    role: str
    form: str
    leads: bool

    @property
    def weight(self) -> int:
        """That of its role in the entity graph."""
        return _ROLE_WEIGHTS.get(self.role, 1)


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    text: str
    cells: Mapping[str, Cell]
    cf: tuple[str, ...]


@dataclass(frozen=True)
class Passage:
    """`kinds` gives each entity a coarse class. `cf_is_fixed` is false if the ranking depends on the order.

    `reading` has the centers and transitions that the theory found in the text as it was written.
    """

    id: str
    title: str | None
    place: Place
    rows: tuple[Row, ...]
    kinds: Mapping[str, str]
    warnings: tuple[Notice, ...] = ()
    cf_is_fixed: bool = True
    reading: tuple[Function, ...] = ()

    @cached_property
    def columns(self) -> dict[str, list[int]]:
        """For each entity, in order of first mention, the rows that have it."""
        columns: dict[str, list[int]] = {}
        for number, row in enumerate(self.rows):
            for entity in row.cells:
                columns.setdefault(entity, []).append(number)
        return columns

    def reordered(self, order: Sequence[int]) -> "Passage":
        return replace(self, rows=tuple(self.rows[number] for number in order))


def make_passage(
    discourse: Discourse,
    theory: Theory,
    coreference: str,
    seconds: float,
    assume: Mapping[str, str | None] | None = None,
) -> Passage:
    task = prepare(with_coreference(discourse, coreference), theory, assume or {}, seconds)
    if coreference != "theory":
        task = with_answers(task)
    rows, mentions, reading = [], dict[str, list[Expression]](), list[Function]()
    for unit, choice in zip(task.units, next(stepwise_readings(task, _SHOWN)), strict=True):
        referents = {row[0]: task.groups.name(row[1]) for row in choice.answer[REFERS]}
        roles = {task.groups.name(entity): unquote(cell).upper() for _, entity, cell in choice.answer[GRID]}
        cells: dict[str, Cell] = {}
        for term, mention in unit.terms.items():
            if (entity := referents.get(term)) in roles:
                cells.setdefault(entity, Cell(roles[entity], _form(mention), leads=not cells))
                mentions.setdefault(entity, []).append(mention)
        cells |= {entity: Cell(roles[entity], "indirect", False) for entity in sorted(roles.keys() - cells.keys())}
        cf = tuple(
            task.groups.name(row[1])
            for row in sorted(choice.answer[CF], key=lambda row: (str(row[2]).zfill(9), str(row[1])))
        )
        rows.append(Row(unit.line.label, unit.line.text, cells, cf))
        reading += _centers(unit, choice.answer)
    kinds = {entity: _kind(found) for entity, found in mentions.items()}
    fixed = STATUS not in task.program.derives
    warnings = (*task.warnings, *(_unanswered(task) if coreference == "annotated" else ()))
    return Passage(discourse.id, discourse.title, discourse.place, tuple(rows), kinds, warnings, fixed, tuple(reading))


def _unanswered(task: Task) -> Iterator[Notice]:
    terms = (pair for unit in task.units for pair in unit.terms.items())
    if words := Counter(
        mention.text.lower() for term, mention in terms if mention.open and term not in task.assumptions
    ):
        yield gap(_UNANSWERED, task.text.discourse.place, words)


def _centers(unit: Unit, answer: Answer) -> Iterator[Function]:
    yield UTTERANCE(unit.number)
    if unit.previous:
        yield PREVIOUS(unit.previous, unit.number)
    yield from (predicate(*row) for predicate in (CF, CP, CB) for row in answer[predicate])
    yield from (TRANSITION(*row) for row in answer[REPORTED])


def _form(mention: Expression) -> str:
    if mention.participant:
        return "participant"
    return "pronoun" if mention.form in PRONOUN_FORMS else mention.form


def _kind(mentions: Sequence[Expression]) -> str:
    forms = Counter(map(_form, mentions))
    if 2 * forms["participant"] > len(mentions):
        return "participant"
    person = any(
        m.tags.sort == "person" if m.tags.sort else not {"masc", "fem"}.isdisjoint(m.tags.genders) for m in mentions
    )
    return f"{'named' if forms['name'] else 'common'}-{'person' if person else 'thing'}"


def orderable(passage: Passage) -> Passage:
    """The passage, if its order can matter."""
    if len(passage.rows) < 2:
        hint = "Coherence lies between utterances. Write at least two. In a .ctr file, each has its own line."
        raise InputError(
            f"'{passage.id}' has {'only one utterance' if passage.rows else 'no utterances'}", passage.place, hint
        )
    if not passage.columns:
        hint = "Bracket each noun phrase, as in [Nora]{subj} owns [a bakery]{obj}."
        raise InputError(f"'{passage.id}' has no entities, so every order of it is alike", passage.place, hint)
    check_length(passage, len(passage.rows))
    return passage


def check_length(text: Discourse | Passage, utterances: int, for_metric: bool = False) -> None:
    if utterances > limits.COHERENCE_UTTERANCES:
        message = f"'{text.id}' is over the limit of {limits.COHERENCE_UTTERANCES:,} utterances for coherence"
        raise LimitError(message, text.place, "Split it with @document.")
    if for_metric and utterances > limits.METRIC_UTTERANCES:
        message = f"'{text.id}' is over the limit of {limits.METRIC_UTTERANCES} utterances for a centering metric"
        raise LimitError(message, text.place, "Split it with @document, or choose another model.")
