"""Reads an answer set into a result."""

from collections.abc import Iterator, Sequence
from typing import Any, cast

from ..asp.terms import Function, Term, hyphenate, sort_key, unquote
from ..errors import Notice
from ..prepare.facts import Assumptions
from ..prepare.units import Unit
from ..results import Candidate, Mention, Utterance
from ..theory import predicates as known
from ..theory.own_names import as_written
from .step import Choice
from .task import Task

PREFERRED, DISPREFERRED, REJECTED = "preferred", "dispreferred", "rejected"


def as_utterance(task: Task, unit: Unit, choice: Choice, **more: Any) -> Utterance:
    return Utterance(
        **_fields(task, unit, choice, task.assumptions) | more,
        line=unit.line_label,
        starts_segment=unit.line.starts_segment,
        gloss=unit.line.gloss,
        translation=unit.line.translation,
    )


def as_candidate(task: Task, unit: Unit, choice: Choice, **more: Any) -> Candidate:
    return Candidate(**_fields(task, unit, choice, {}) | more)


def doubts(task: Task, path: Sequence[Choice]) -> Iterator[Notice]:
    """What the rules have to say of the annotation, and of each other, in the light of one reading."""
    yield from task.program.watches.notices(choice.answer for choice in path)
    for unit, choice in zip(task.units, path, strict=True):
        for term, message, remedy in sorted(choice.answer[known.IN_DOUBT], key=str):
            if isinstance(term, Function) and term in unit.terms:
                yield Notice(unquote(message), unit.line.place_of(unit.terms[term].span), unquote(remedy))


def _fields(task: Task, unit: Unit, choice: Choice, assumptions: Assumptions) -> dict[str, Any]:
    answer, name = choice.answer, task.groups.name
    violations = tuple(sorted(hyphenate(broken) for _, broken in answer[known.VIOLATION]))
    transition = _first(answer[known.REPORTED])
    cb, cp = _first(answer[known.CB]), _first(answer[known.CP])
    ranked = sorted(answer[known.CF], key=lambda row: (row[2] if isinstance(row[2], int) else 0, str(row[1])))
    return {
        "label": unit.line.label,
        "text": unit.line.text,
        "cb": None if cb is None else name(cb),
        "cp": None if cp is None else name(cp),
        "cf": tuple(name(entity) for _, entity, _ in ranked),
        "transition": None if transition is None else hyphenate(transition),
        "cheap": None if transition is None else bool(answer[known.CHEAP]),
        "ambiguous": choice.ambiguous,
        "violations": violations,
        "mentions": _mentions(task, unit, choice, assumptions),
        "status": PREFERRED if choice.preferred else REJECTED if answer[known.BREACH] else DISPREFERRED,
        "notes": tuple(sorted((name(entity), hyphenate(note)) for _, entity, note in answer[known.NOTE])),
        "shown": tuple(as_written(str(atom)) for atom in sorted(answer.only(task.program.shown), key=_by_name)),
    }


def _by_name(atom: Function) -> tuple[object, ...]:
    return atom.name, sort_key(atom)


def _first(rows: list[tuple[Term, ...]]) -> "Term | None":
    return min((row[1] for row in rows), key=str, default=None)


def _mentions(task: Task, unit: Unit, choice: Choice, assumptions: Assumptions) -> tuple[Mention, ...]:
    answer, rivals = choice.answer, choice.tied.difference(choice.answer[known.REFERS])
    referents = {row[0]: row[1] for row in answer[known.REFERS]}
    statuses = {row[0]: hyphenate(row[1]) for row in answer[known.STATUS]}
    ranks = {entity: cast(int, rank) for _, entity, rank in answer[known.SHARED]}
    return tuple(
        Mention(
            text=mention.text,
            entity=task.groups.name(referents[term]) if term in referents else None,
            open=mention.open,
            start=mention.span.start,
            end=mention.span.end,
            number=number,
            answer=mention.tags.answer,
            assumed=term in assumptions,
            information_status=statuses.get(term),
            tested=ranks.get(referents[term]) if term in referents else None,
            rivals=tuple(sorted(task.groups.name(entity) for of, entity in rivals if of == term and mention.open)),
        )
        for number, (term, mention) in zip(unit.numbers_in_line, unit.terms.items(), strict=True)
    )
