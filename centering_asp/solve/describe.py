"""Reads an answer set into a result."""

from typing import Any, cast

from ..asp.solver import Answer
from ..asp.terms import Function, Term, hyphenate, sort_key, unquote
from ..prepare.facts import Assumptions
from ..prepare.task import Task
from ..prepare.units import Unit
from ..results import Candidate, Mention, Utterance
from ..theory import predicates as known
from .step import Choice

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


def _fields(task: Task, unit: Unit, choice: Choice, assumptions: Assumptions) -> dict[str, Any]:
    answer = choice.answer
    violations = tuple(sorted(hyphenate(name) for _, name in answer[known.VIOLATION]))
    transition = _first(answer[known.REPORTED])
    cb, cp = _first(answer[known.CB]), _first(answer[known.CP])
    ranked = sorted(answer[known.CF], key=lambda row: (row[2] if isinstance(row[2], int) else 0, str(row[1])))
    return {
        "label": unit.line.label,
        "text": unit.line.text,
        "cb": None if cb is None else unquote(cb),
        "cp": None if cp is None else unquote(cp),
        "cf": tuple(unquote(entity) for _, entity, _ in ranked),
        "transition": None if transition is None else hyphenate(transition),
        "cheap": None if transition is None else bool(answer[known.CHEAP]),
        "ambiguous": choice.ambiguous,
        "violations": violations,
        "mentions": _mentions(unit, answer, assumptions),
        "status": PREFERRED if choice.preferred else REJECTED if violations else DISPREFERRED,
        "notes": tuple(sorted((unquote(entity), hyphenate(note)) for _, entity, note in answer[known.NOTE])),
        "shown": tuple(map(str, sorted(answer.only(task.program.shown), key=_by_name))),
    }


def _by_name(atom: Function) -> tuple[object, ...]:
    return atom.name, sort_key(atom)


def _first(rows: list[tuple[Term, ...]]) -> "Term | None":
    return min((row[1] for row in rows), key=str, default=None)


def _mentions(unit: Unit, answer: Answer, assumptions: Assumptions) -> tuple[Mention, ...]:
    referents = {row[0]: row[1] for row in answer[known.REFERS]}
    statuses = {row[0]: hyphenate(row[1]) for row in answer[known.STATUS]}
    ranks = {entity: cast(int, rank) for _, entity, rank in answer[known.SHARED]}
    return tuple(
        Mention(
            text=mention.text,
            entity=unquote(referents[term]) if term in referents else None,
            open=mention.open,
            start=mention.span.start,
            end=mention.span.end,
            number=number,
            answer=mention.tags.answer,
            assumed=term in assumptions,
            information_status=statuses.get(term),
            tested=ranks.get(referents[term]) if term in referents else None,
        )
        for number, (term, mention) in zip(unit.numbers_in_line, unit.terms.items(), strict=True)
    )
