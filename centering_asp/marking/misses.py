"""Compares answers with a reading, and takes the theory's own reasons for each difference."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from ..errors import suggest
from ..explanation.candidates import contexts, grounds, review
from ..formats.names import fold, members
from ..prepare.units import Unit
from ..results import ZERO, Candidate, Mention, Reason, Utterance
from ..solve.describe import as_utterance
from ..solve.step import Choice
from ..solve.task import Task
from .answers import REFERENT, Answer
from .marks import Miss

_CANDIDATES = 50
_OF_ENTITIES = ("cb", "cp", "cf", REFERENT)
_CENTERS = ("cb", "cf", "transition", REFERENT)
_WORDS_FOR_NONE = ("none", "nil", "undefined", ZERO)


class Paper:
    """Answers under the number of the utterance that each is about. Those `astray` are about none."""

    def __init__(self, task: Task, answers: Sequence[Answer]) -> None:
        self.task, self.astray = task, list[Answer]()
        self._about = defaultdict[int, list[Answer]](list)
        by_label = {unit.line.label: unit for unit in task.units}
        by_mention = {(unit.line_label, number): unit for unit in task.units for number in unit.numbers_in_line}
        for answer in answers:
            unit = by_mention.get((answer.label, answer.mention)) if answer.mention else by_label.get(answer.label)
            (self._about[unit.number] if unit else self.astray).append(answer)

    def wrong(self, unit: Unit, choice: Choice) -> list[Answer]:
        """The answers about an utterance that one of its candidates does not bear out."""
        if unit.number not in self._about:
            return []
        utterance = as_utterance(self.task, unit, choice)
        return [answer for answer in self._about[unit.number] if not _agrees(self.task, answer, utterance)]


def find_misses(paper: Paper, path: Sequence[Choice]) -> Iterator[Miss]:
    """In the order of the utterances."""
    task, steps = paper.task, zip(paper.task.units, path, strict=True)
    wrong = {unit.number: answers for unit, choice in steps if (answers := paper.wrong(unit, choice))}
    for number, (context, choice) in enumerate(contexts(task, path[: max(wrong, default=0)]), 1):
        if number in wrong:
            utterance, reasons = review(context, choice, _CANDIDATES, rejected=True), grounds(context, choice)
            yield from (_miss(task, answer, utterance, reasons) for answer in wrong[number])
    for answer in paper.astray:
        about = task.text.discourse.id, answer.label, answer.item, None
        yield Miss(*about, _written(answer.values), None, answer.line, (_other_units(answer.label, task.units),))


def _mention(answer: Answer, candidate: Candidate) -> Mention | None:
    return next((mention for mention in candidate.mentions if mention.number == answer.mention), None)


def _found(answer: Answer, candidate: Candidate) -> tuple[str, ...]:
    mention = _mention(answer, candidate)
    value: str | tuple[str, ...] | None = mention.entity if mention else getattr(candidate, answer.item)
    if isinstance(value, tuple):
        return value
    return (value,) if value else ()


def _agrees(task: Task, answer: Answer, candidate: Candidate) -> bool:
    if answer.values is None:
        return False
    given, found = answer.values, _found(answer, candidate)
    if not found and len(given) == 1 and given[0] in _WORDS_FOR_NONE:
        return not task.text.knows(given[0])
    if answer.item in _OF_ENTITIES:
        return list(map(_entity, given)) == list(map(_entity, found))
    return set(map(_letters, given)) == set(map(_letters, found))


def _entity(name: str) -> frozenset[str]:
    return frozenset(members(fold(name)) or [fold(name)])


def _letters(name: str) -> str:
    """smooth-shift is also Smooth shift and smooth_shift."""
    return re.sub(r"[-_ ]", "", fold(name))


def _written(values: tuple[str, ...] | None) -> str | None:
    return None if values is None else ",".join(values) or "-"


def _miss(task: Task, answer: Answer, utterance: Utterance, reasons: Sequence[Reason]) -> Miss:
    mention = _mention(answer, utterance)
    why = [*_unknown_names(task, answer), *_grounds(answer, utterance, reasons), *_rival(task, answer, utterance)]
    return Miss(
        document=task.text.discourse.id,
        label=utterance.label,
        item=answer.item,
        mention=(mention.text or ZERO) if mention else None,
        expected=_written(answer.values),
        found=_written(_found(answer, utterance)),
        line=answer.line,
        reasons=tuple(why),
    )


def _unknown_names(task: Task, answer: Answer) -> Iterator[Reason]:
    for name in (answer.values or ()) if answer.item in _OF_ENTITIES else ():
        if not task.text.knows(name) and name not in _WORDS_FOR_NONE:
            yield Reason("name", f"No mention is called {name}. {suggest(name, task.text.entities)}".strip())


def _grounds(answer: Answer, utterance: Utterance, reasons: Sequence[Reason]) -> list[Reason]:
    """Why the theory has the value that it has."""
    if mention := _mention(answer, utterance):
        word = mention.text or ZERO
        if mention.entity is None:
            because = f": {mention.obstacle}" if mention.obstacle else ""
            return [Reason(REFERENT, f"“{word}” is unresolved{because}.")]
        # The reasons open with one for each open mention.
        opened = (other for other in utterance.mentions if other.open)
        return [reason for other, reason in zip(opened, reasons, strict=False) if other == mention]
    if answer.item == "violations":
        broken = [reason for reason in reasons if reason.topic not in _CENTERS]
        return broken or [Reason("violations", "No rule derives a violation in this reading.")]
    found = [reason for reason in reasons if reason.topic == answer.item.replace("cp", "cf")]
    why_none = "it opens a segment" if utterance.starts_segment else "no rule derives one"
    return found or [Reason(answer.item, f"The utterance has no transition: {why_none}.")]


def _rival(task: Task, answer: Answer, utterance: Utterance) -> Sequence[Reason]:
    """Why the best candidate that has the expected value is not taken."""
    for candidate in utterance.candidates or ():
        if _agrees(task, answer, candidate):
            return candidate.reasons
    if answer.item != REFERENT or not answer.values or not task.text.knows(answer.values[0]):
        return ()
    if utterance.truncated:
        return [Reason(REFERENT, f"None of the best {_CANDIDATES} candidates takes {answer.values[0]}.")]
    return [Reason(REFERENT, f"The search does not offer {answer.values[0]} for this mention.")]


def _other_units(label: str, units: Sequence[Unit]) -> Reason:
    parts = [f"({unit.line.label})" for unit in units if unit.line_label in (label, label.rpartition(".")[0])]
    return Reason("unit", f"This theory has no utterance ({label}): it reads the line as {', '.join(parts)}.")
