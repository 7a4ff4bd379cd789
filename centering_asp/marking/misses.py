"""Compares answers with a reading, and takes the theory's own reasons for each difference."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ..explanation.candidates import contexts, grounds, review
from ..prepare.units import Unit
from ..results import ZERO, Candidate, Mention, Reason, Utterance
from ..solve.describe import as_utterance
from ..solve.step import Choice
from ..solve.task import Task
from .answers import REFERENT, Answer
from .marks import Miss
from .spellings import Spellings, same_names

_CANDIDATES = 50
_OF_ENTITIES = ("cb", "cp", "cf", REFERENT)
_CENTERS = ("cb", "cf", "transition", REFERENT)
_ONE_READING = Reason("tie", "But all the answers must fit one reading, and the others fit this one at least as well.")


class Paper:
    """Answers under the number of the utterance that each is about. Those `astray` are about none.

    An `extra` answer was not asked for, so it earns nothing, but a wrong one is a miss.
    """

    def __init__(self, task: Task, asked: Sequence[Answer], extra: Sequence[Answer] = ()) -> None:
        self.task, self.asked, self.astray, self.spellings = task, asked, list[Answer](), Spellings(task)
        self._about = defaultdict[int, list[Answer]](list)
        by_label = {unit.line.label: unit for unit in task.units}
        by_mention = {(unit.line_label, number): unit for unit in task.units for number in unit.numbers_in_line}
        for answer in (*asked, *extra):
            unit = by_mention.get((answer.label, answer.mention)) if answer.mention else by_label.get(answer.label)
            (self._about[unit.number] if unit else self.astray).append(answer)

    def referents(self, number: int) -> list[Answer]:
        return [answer for answer in self._about[number] if answer.mention and answer.values is not None]

    def wrong(self, unit: Unit, choice: Choice) -> list[Answer]:
        """The answers about an utterance that one of its candidates does not bear out."""
        if unit.number not in self._about:
            return []
        utterance = as_utterance(self.task, unit, choice)
        return [answer for answer in self._about[unit.number] if not _agrees(self.spellings, answer, utterance)]


def find_misses(paper: Paper, path: Sequence[Choice], only_given: bool = False) -> Iterator[tuple[Answer, Miss]]:
    """Each wrong answer with its miss, in the order of the utterances."""
    task, steps = paper.task, zip(paper.task.units, path, strict=True)
    wrong = defaultdict[int, list[Answer]](list)
    for unit, choice in steps:
        for answer in paper.wrong(unit, choice):
            if answer.values is not None or not only_given:
                wrong[unit.number].append(answer)
    for number, (context, choice) in enumerate(contexts(task, path[: max(wrong, default=0)]), 1):
        if number in wrong:
            utterance, reasons = review(context, choice, _CANDIDATES, rejected=True), grounds(context, choice)
            yield from ((answer, _miss(paper, answer, number, utterance, reasons)) for answer in wrong[number])
    for answer in paper.astray:
        about = task.text.discourse.id, answer.label, answer.item, None
        why = _other_units(answer.label, task.units)
        yield answer, Miss(*about, _written(answer.values), None, answer.line, (why,))


def _mention(answer: Answer, candidate: Candidate) -> Mention | None:
    return next((mention for mention in candidate.mentions if mention.number == answer.mention), None)


def _found(answer: Answer, candidate: Candidate) -> tuple[str, ...]:
    mention = _mention(answer, candidate)
    value: str | tuple[str, ...] | None = mention.entity if mention else getattr(candidate, answer.item)
    if isinstance(value, tuple):
        return value
    return (value,) if value else ()


def _agrees(spellings: Spellings, answer: Answer, candidate: Candidate) -> bool:
    if answer.values is None:
        return False
    given, found = answer.values, _found(answer, candidate)
    if not found:
        return spellings.is_none(given)
    if answer.item in _OF_ENTITIES:
        # Where one entity is asked for, "Ann, Bo" is their group.
        return spellings.same_entities(given if answer.item == "cf" else ["+".join(given)], found, candidate)
    if answer.item == "transition":
        return len(given) == 1 and spellings.same_name(given[0], found[0])
    return same_names(given, found)


def _written(values: tuple[str, ...] | None) -> str | None:
    return None if values is None else ",".join(values) or "-"


def _miss(paper: Paper, answer: Answer, number: int, utterance: Utterance, reasons: Sequence[Reason]) -> Miss:
    mention = _mention(answer, utterance)
    doubts = list(paper.spellings.doubts(answer.values or (), utterance)) if answer.item in _OF_ENTITIES else []
    why = [*(Reason("name", doubt) for doubt in doubts), *_grounds(answer, utterance, reasons)]
    why += () if doubts else _rival(paper.spellings, answer, utterance, [] if mention else paper.referents(number))
    return Miss(
        document=paper.task.text.discourse.id,
        label=utterance.label,
        item=answer.item,
        mention=(mention.text or ZERO) if mention else None,
        expected=_written(answer.values),
        found=_written(_found(answer, utterance)),
        line=answer.line,
        reasons=tuple(why),
    )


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


def _rival(spellings: Spellings, answer: Answer, utterance: Utterance, referents: list[Answer]) -> Sequence[Reason]:
    """Why the best candidate that has the expected value, and the student's `referents`, is not taken."""
    for candidate in utterance.candidates or ():
        if all(_agrees(spellings, one, candidate) for one in (answer, *referents)):
            return [*candidate.reasons, _ONE_READING] if candidate.status == "preferred" else candidate.reasons
    if answer.item != REFERENT or not answer.values or spellings.is_none(answer.values):
        return ()
    if utterance.truncated:
        return [Reason(REFERENT, f"None of the best {_CANDIDATES} candidates takes {answer.values[0]}.")]
    return [Reason(REFERENT, f"The search does not offer {answer.values[0]} for this mention.")]


def _other_units(label: str, units: Sequence[Unit]) -> Reason:
    parts = [f"({unit.line.label})" for unit in units if unit.line_label in (label, label.rpartition(".")[0])]
    return Reason("unit", f"This theory has no utterance ({label}): it reads the line as {', '.join(parts)}.")
