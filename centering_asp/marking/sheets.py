"""The table of an analysis with its answers left out. No reading is computed, so there is none to leak."""

from dataclasses import dataclass

from .. import limits
from ..discourse import Discourse
from ..prepare.units import Unit
from ..results import Mention, Result, Utterance
from ..solve.task import Task, prepare
from ..solve.theories import DEFAULT_THEORY, Theory, as_theory


@dataclass(frozen=True, slots=True)
class Sheet(Result):
    """Its utterances have their words and their mentions' places. Every other field is empty."""

    utterances: tuple[Utterance, ...]


def sheet(discourse: Discourse, theory: Theory | str = DEFAULT_THEORY, *, time_limit: float = limits.SECONDS) -> Sheet:
    """A row for each of the theory's utterances, for students to fill in."""
    task = prepare(discourse, as_theory(theory), {}, time_limit)
    return Sheet(discourse.id, discourse.title, task.rules.name, blank_rows(task), warnings=task.warnings)


def blank_rows(task: Task) -> tuple[Utterance, ...]:
    return tuple(map(_blank, task.units))


def _blank(unit: Unit) -> Utterance:
    mentions = (
        Mention(mention.text, None, mention.open, mention.span.start, mention.span.end, number)
        for number, mention in zip(unit.numbers_in_line, unit.mentions, strict=True)
    )
    return Utterance(
        label=unit.line.label,
        text=unit.line.text,
        cb=None,
        cp=None,
        cf=(),
        transition=None,
        cheap=None,
        ambiguous=False,
        violations=(),
        mentions=tuple(mentions),
        status="blank",
        line=unit.line_label,
        starts_segment=unit.line.starts_segment,
        gloss=unit.line.gloss,
        translation=unit.line.translation,
    )
