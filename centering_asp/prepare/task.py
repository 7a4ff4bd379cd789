"""A discourse made ready for a theory."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Literal

from ..asp.terms import Function
from ..discourse import Discourse
from ..errors import InputError, Notice, suggest
from ..readers.names import fold, straighten, trim
from ..theory.program import Program
from ..theory.theory import Theory
from .facts import Assumptions
from .mentions import Text, interpret
from .slips import find_slips
from .units import Unit, make_units

History = Literal["own", "gold"]
HISTORIES = ("own", "gold")
_UNRESOLVED = "-"


@dataclass(frozen=True)
class Task:
    theory: Theory
    text: Text
    units: list[Unit]
    assumptions: Assumptions
    seconds: float

    @property
    def program(self) -> Program:
        return self.theory._program

    @cached_property
    def warnings(self) -> tuple[Notice, ...]:
        return find_slips(self.text, self.theory._lexicon(self.text.discourse.language))

    def unit(self, label: str) -> Unit:
        labels = {unit.line.label: unit for unit in self.units}
        wanted = straighten(label).strip("()")
        if wanted not in labels:
            parts = [known for known in labels if known.startswith(f"{wanted}.")]
            raise InputError(
                f"'{self.text.discourse.id}' has no utterance labelled '{label}'", hint=_listed(parts or labels)
            )
        return labels[wanted]


def _listed(labels: Collection[str]) -> str:
    first = ", ".join(islice(labels, 20))
    return f"The labels are: {first}{', ...' if len(labels) > 20 else '.'}" if labels else "It has no utterances."


def prepare(discourse: Discourse, theory: Theory, assume: Mapping[str, str | None], seconds: float) -> Task:
    if not 0 < seconds < math.inf:
        raise InputError(f"the time limit must be a positive number of seconds, not {seconds}")
    text = interpret(discourse, theory._lexicon(discourse.language))
    units = make_units(text, theory._program, seconds)
    assumptions: dict[Function, str | None] = {}
    for target, entity in assume.items():
        term = _assumed_mention(target, units)
        if term in assumptions:
            raise InputError(f"'{target}' is assumed twice", hint="Give each mention one referent.")
        assumptions[term] = _assumed_entity(entity, text)
    return Task(theory, text, units, assumptions, seconds)


def is_gold(history: str) -> bool:
    if history not in HISTORIES:
        raise InputError(f"there is no history '{history}'", hint=f"The choices are: {', '.join(HISTORIES)}.")
    return history == "gold"


def answers_as_given(discourse: Discourse) -> Discourse:
    lines = (
        replace(
            line,
            spans=tuple(
                replace(span, tags=replace(span.tags, entity=span.tags.answer, open=False, answer=None))
                if span.tags.answer
                else span
                for span in line.spans
            ),
        )
        for line in discourse.lines
    )
    return replace(discourse, lines=tuple(lines))


def with_answers(task: Task, before: int | None = None) -> Task:
    """The task with each ?NAME answer assumed: everywhere, or in the utterances before one."""
    answers = {
        term: mention.tags.answer
        for unit in task.units[: None if before is None else before - 1]
        for term, mention in unit.terms.items()
        if mention.open and mention.tags.answer
    }
    return replace(task, assumptions={**answers, **task.assumptions})


def _assumed_entity(entity: str | None, text: Text) -> str | None:
    if entity is None or entity == _UNRESOLVED:
        return None
    bridged = (name for sentence in text.sentences for mention in sentence.mentions for name in mention.tags.bridges)
    if (name := "_".join(fold(entity).split())) not in text.entities and name not in bridged:
        hint = suggest(name, text.entities, f"Use a name from the Cf lists, or {_UNRESOLVED} for no referent.")
        raise InputError(f"cannot assume '{entity}': there is no such entity", hint=hint)
    return name


def _assumed_mention(target: str, units: list[Unit]) -> Function:
    """LABEL.WORD, or LABEL.N for the Nth open mention. A label may itself hold full stops."""
    written = straighten(target)
    labelled = [unit for unit in units if written.startswith(f"{unit.line.label}.")]
    if not labelled:
        raise InputError(
            f"cannot assume '{target}': it does not start with an utterance's label",
            hint=f"Write LABEL.WORD=ENTITY, as in d.She=nora. {_listed([unit.line.label for unit in units])}",
        )
    labelled.sort(key=lambda unit: -len(unit.line.label))
    for unit in labelled:
        found = next(filter(None, _matches(unit, written[len(unit.line.label) + 1 :])), [])
        if len(found) == 1:
            return found[0]
        if found:
            raise InputError(f"cannot assume '{target}': it fits several mentions", unit.line.place, _choices(unit))
    unit = labelled[0]
    raise InputError(f"cannot assume '{target}': {unit} has no such open mention", unit.line.place, _choices(unit))


def _matches(unit: Unit, word: str) -> Iterator[list[Function]]:
    """The mentions that a word could mean, the strictest reading first."""
    opened = {term: mention.text for term, mention in unit.terms.items() if mention.open}
    yield [term for term, text in opened.items() if straighten(text) == word]
    yield [term for term, text in opened.items() if _loosely(text) == _loosely(word)]
    yield [term for number, term in enumerate(opened, 1) if str(number) == word]


def _loosely(text: str) -> Iterable[str]:
    return trim(fold(text)).replace("_", " ").split()


def _choices(unit: Unit) -> str:
    texts = [mention.text or "the zero" for mention in unit.mentions if mention.open]
    listed = ", ".join(f"{unit.line.label}.{number} ({text})" for number, text in enumerate(texts, 1))
    return f"Name it by its word or its number: {listed}." if texts else "Tag a mention with ? to open it."
