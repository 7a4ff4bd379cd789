"""The best reading, and the program that has it as its optimum."""

from dataclasses import replace

from .. import limits
from ..discourse import Discourse
from ..explanation.candidates import contexts, described, review
from ..prepare.units import Unit
from ..results import Analysis, Utterance
from ..solve.describe import doubts
from ..solve.search import Search, best_reading, is_global, is_proven
from ..solve.step import CENTERS, Choice
from ..solve.task import Coreference, Task, with_coreference
from ..solve.theories import DEFAULT_THEORY, Theory
from ..solve.whole import check_whole_size, export_program, facts_text
from ..theory.predicates import BRIDGED_TO
from .inputs import Assume, heading, only_one, positive_if_any, task_for


def analyze(
    discourse: Discourse,
    theory: Theory | str = DEFAULT_THEORY,
    *,
    candidates: bool = False,
    limit: int | None = None,
    assume: Assume = None,
    search: Search = "incremental",
    time_limit: float = limits.SECONDS,
    rejected: bool = True,
    coreference: Coreference = "theory",
) -> Analysis:
    """The best reading. With `candidates`, each utterance lists up to `limit` of them, best first.

    Unless `rejected`, a long list has only those that survive the filters.
    If `coreference` is annotated, the ?NAME answers, such as a corpus's own coreference, are taken as given.
    """
    task = task_for(with_coreference(only_one(discourse), coreference), theory, assume, time_limit)
    path = best_reading(task, CENTERS | {BRIDGED_TO}, search)
    if candidates:
        limit = positive_if_any(limit)
        utterances = tuple(review(context, taken, limit, rejected) for context, taken in contexts(task, path))
    else:
        utterances = described(task, path)
    utterances = tuple(_with_antecedents(task, *step) for step in zip(task.units, path, utterances, strict=True))
    about = heading(task, search, is_proven(path), *doubts(task, path))
    return Analysis(**about, utterances=utterances, meta=dict(discourse.meta))


def _with_antecedents(task: Task, unit: Unit, choice: Choice, utterance: Utterance) -> Utterance:
    if not any(mention.tags.open_bridge for mention in unit.mentions):
        return utterance
    found = {anaphor: task.groups.name(entity) for anaphor, entity in choice.answer[BRIDGED_TO]}
    mentions = (
        replace(mention, antecedent=found.get(term), antecedent_answer=written.tags.bridge_answer)
        for mention, (term, written) in zip(utterance.mentions, unit.terms.items(), strict=True)
    )
    return replace(utterance, mentions=tuple(mentions))


def export(
    discourse: Discourse,
    theory: Theory | str = DEFAULT_THEORY,
    *,
    facts: bool = False,
    assume: Assume = None,
    search: Search = "incremental",
) -> str:
    """Rules and facts as a standalone program whose optimum is the best reading. `facts` leaves out the rules."""
    if not facts:
        check_whole_size(len(discourse.lines), discourse.place)
    task = task_for(discourse, theory, assume, limits.SECONDS)
    return facts_text(task) if facts else export_program(task, everywhere=is_global(search))
