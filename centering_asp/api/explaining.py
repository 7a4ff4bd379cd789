"""Why a reading is as it is."""

from dataclasses import replace
from itertools import groupby, islice
from typing import overload

from .. import limits
from ..discourse import Discourse
from ..explanation.candidates import contexts, grounds, review
from ..explanation.proofs import Evidence
from ..explanation.query import parse_question
from ..explanation.weighings import weighings
from ..explanation.why import derive
from ..results.explanations import Derivation, Explanation, Explanations
from ..solve.describe import doubts
from ..solve.search import Search, best_reading, is_proven
from ..solve.step import CENTERS
from ..solve.task import History, is_gold, with_answers
from ..solve.theories import DEFAULT_THEORY, Theory
from ..theory.own_names import as_written
from ..theory.predicates import TO_WORD
from .inputs import Assume, heading, positive_if_any, task_for


@overload
def explain(
    discourse: Discourse,
    label: str,
    theory: Theory | str = ...,
    *,
    history: History = ...,
    limit: int | None = ...,
    assume: Assume = ...,
    search: Search = ...,
    time_limit: float = ...,
    rejected: bool = ...,
) -> Explanation: ...
@overload
def explain(
    discourse: Discourse,
    label: None = None,
    theory: Theory | str = ...,
    *,
    history: History = ...,
    limit: int | None = ...,
    assume: Assume = ...,
    search: Search = ...,
    time_limit: float = ...,
    rejected: bool = ...,
) -> Explanations: ...
def explain(
    discourse: Discourse,
    label: str | None = None,
    theory: Theory | str = DEFAULT_THEORY,
    *,
    history: History = "own",
    limit: int | None = None,
    assume: Assume = None,
    search: Search = "incremental",
    time_limit: float = limits.SECONDS,
    rejected: bool = True,
) -> Explanation | Explanations:
    """Why an utterance, or each, has its referents, centers and transition; with `assume`, why not those assumed."""
    task, limit = task_for(discourse, theory, assume, time_limit), positive_if_any(limit)
    units, gold = task.units if label is None else [task.unit(label)], is_gold(history)
    explained, warnings = [], dict.fromkeys(task.warnings)
    # Utterances with the same answers before them share a reading.
    for past, sharing in groupby(units, lambda unit: with_answers(task, before=unit.number) if gold else task):
        path, numbers = best_reading(past, CENTERS, search), [unit.number for unit in sharing]
        about = heading(task, search, is_proven(path))
        about["warnings"] = ()
        warnings |= dict.fromkeys(doubts(past, path))
        for context, taken in islice(contexts(past, path), numbers[0] - 1, numbers[-1]):
            utterance, reasons = review(context, taken, limit, rejected), grounds(context, taken)
            explained.append(
                Explanation(**about, utterance=utterance, reasons=reasons, weighings=weighings(context, taken))
            )
    if label is not None:
        return replace(explained[0], warnings=tuple(warnings))
    about = heading(task, search, all(one.proven for one in explained))
    about["warnings"] = tuple(warnings)
    return Explanations(**about, explanations=tuple(explained))


def why(
    discourse: Discourse,
    atom: str,
    theory: Theory | str = DEFAULT_THEORY,
    *,
    assume: Assume = None,
    search: Search = "incremental",
    time_limit: float = limits.SECONDS,
) -> Derivation:
    """How an atom is derived in the best reading or, if it does not hold, where each rule for it stops."""
    task = task_for(discourse, theory, assume, time_limit)
    asked, slips = parse_question(atom, task)
    source = Evidence
    if TO_WORD in task.program.reads:
        from ..production.evidence import FormEvidence, is_about_forms

        if is_about_forms(asked, task):
            task, source = with_answers(task), FormEvidence
    path = best_reading(task, CENTERS, search)
    holds, steps = derive(task, path, asked, source)
    about = heading(task, search, is_proven(path), *slips)
    return Derivation(**about, atom=as_written(str(asked)), holds=holds, steps=tuple(steps))
