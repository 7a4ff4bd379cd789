"""The best reading, and the program that has it as its optimum."""

from .. import limits
from ..discourse import Discourse
from ..explanation.candidates import contexts, described, review
from ..results import Analysis
from ..solve.describe import doubts
from ..solve.search import Search, best_reading, is_global, is_proven
from ..solve.step import CENTERS
from ..solve.theories import DEFAULT_THEORY, Theory
from ..solve.whole import check_whole_size, export_program, facts_text
from .inputs import Assume, heading, positive_if_any, task_for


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
) -> Analysis:
    """The best reading. With `candidates`, each utterance lists up to `limit` of them, best first.

    Unless `rejected`, a long list has only those that survive the filters.
    """
    task = task_for(discourse, theory, assume, time_limit)
    path = best_reading(task, CENTERS, search)
    if candidates:
        limit = positive_if_any(limit)
        utterances = tuple(review(context, taken, limit, rejected) for context, taken in contexts(task, path))
    else:
        utterances = described(task, path)
    return Analysis(**heading(task, search, is_proven(path), *doubts(task, path)), utterances=utterances)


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
