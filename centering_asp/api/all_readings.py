"""All the readings: how many they are, where they part, and what holds in them."""

from contextlib import suppress
from dataclasses import fields, replace
from itertools import islice

from .. import limits
from ..batch import Progress
from ..discourse import Discourse
from ..errors import CenteringError
from ..explanation import query as queries
from ..explanation.answers import answers
from ..explanation.candidates import described, out_of_reach
from ..explanation.forks import branches, forks, regrouped
from ..results import Analysis, Searched
from ..results.readings import Illustrated, QueryResult, Reading, Readings
from ..solve.describe import doubts
from ..solve.graph import Graph
from ..solve.merging import build_graph
from ..solve.search import Search, every_reading, is_global, is_proven
from ..solve.step import CENTERS, LISTING, Scope
from ..solve.task import Coreference, Task, with_coreference
from ..solve.theories import DEFAULT_THEORY, Theory
from ..theory.predicates import BREACH, CF, UNRESOLVED
from .inputs import Assume, heading, only_one, positive, task_for

READINGS = 20
QUERY_READINGS = 500


def readings(
    discourse: Discourse,
    theory: Theory | str = DEFAULT_THEORY,
    *,
    preferred_only: bool = True,
    limit: int = READINGS,
    assume: Assume = None,
    search: Search = "incremental",
    time_limit: float = limits.SECONDS,
    possible: bool = False,
    progress: Progress = None,
) -> Readings:
    """How many readings there are and where they part, and the first `limit` of them, best first."""
    task = task_for(discourse, theory, assume, time_limit)
    return find_readings(task, search, _scope(preferred_only, possible), positive(limit), progress=progress)


def find_readings(
    task: Task,
    search: Search,
    scope: Scope,
    limit: int,
    most_steps: int = limits.GRAPH_STEPS,
    progress: Progress = None,
) -> Readings:
    shown = CENTERS if scope == Scope.PREFERRED else LISTING
    graph = every_reading(task, shown, search, scope, limit, most_steps, progress)
    paths = [[edge.choice for edge in path] for path in islice(graph.paths(), limit)]
    graph = regrouped(task, graph) if is_global(search) else graph
    return Readings(
        **heading(task, search, all(map(is_proven, paths)), *doubts(task, paths[0])),
        readings=tuple(Reading(all(choice.preferred for choice in path), described(task, path)) for path in paths),
        truncated=not graph.complete or graph.count > limit,
        count=graph.count if graph.complete else None,
        choices=tuple(forks(task, graph)),
        branches=tuple(branches(task, graph)) if graph.complete else (),
        preferred_only=scope == Scope.PREFERRED,
        possible=scope == Scope.POSSIBLE,
        out_of_reach=_out_of_reach(task, graph, scope),
    )


def illustrate(
    discourse: Discourse,
    theory: Theory | str,
    analysis: Analysis,
    *,
    assume: Assume = None,
    search: Search = "incremental",
    time_limit: float = limits.SECONDS,
) -> Illustrated:
    """Adds the graph of readings, on a small budget. Where that fails, it looks for no readings one by one."""
    about = {field.name: getattr(analysis, field.name) for field in fields(Searched)}
    found = None
    if ties := sum(utterance.ambiguous for utterance in analysis.utterances):
        found = Readings(**about, readings=(Reading(True, analysis.utterances),), truncated=True)
        # A long text with many ties seldom fits the budget, and to find that out takes longer than its analysis.
        promising = len(analysis.utterances) <= limits.PAGE_GRAPH_UTTERANCES or ties <= limits.PAGE_GRAPH_TIES
        if promising and not is_global(search):
            task = task_for(discourse, theory, assume, time_limit)
            with suppress(CenteringError):  # trouble on a path that the analysis does not take must not cost the page
                if graph := build_graph(task, CENTERS, Scope.PREFERRED, limits.PAGE_GRAPH_STEPS):
                    found = replace(found, count=graph.count, branches=tuple(branches(task, graph)))
    return Illustrated(**about, utterances=analysis.utterances, meta=analysis.meta, readings=found)


def query(
    discourse: Discourse,
    body: str,
    theory: Theory | str = DEFAULT_THEORY,
    *,
    preferred_only: bool = True,
    limit: int = QUERY_READINGS,
    assume: Assume = None,
    search: Search = "incremental",
    time_limit: float = limits.SECONDS,
    possible: bool = False,
    coreference: Coreference = "theory",
    progress: Progress = None,
) -> QueryResult:
    """The answers to an ASP body, and whether each holds in all of the readings or in some."""
    resolved = with_coreference(only_one(discourse), coreference)
    task = task_for(resolved, theory, assume, time_limit)
    asked, scope = queries.parse_query(body, task), _scope(preferred_only, possible)
    shown = asked.reads if scope == Scope.PREFERRED else asked.reads | {BREACH, CF, UNRESOLVED}
    named = set(filter(None, map(task.utterance_of, asked.patterns)))
    graph = every_reading(task, shown, search, scope, positive(limit), progress=progress, focus=named)
    found, exact = answers(asked, task, graph, limit)
    proven = is_proven([edge.choice for edge in next(graph.paths())])
    return QueryResult(
        **heading(task, search, proven, *asked.slips),
        query=body,
        variables=asked.variables,
        answers=found,
        readings=graph.count,
        preferred_only=scope == Scope.PREFERRED,
        truncated=not exact,
        possible=possible,
        file=discourse.place.file,
        coreference=_whose(task, answered=resolved != discourse, asked_for=resolved is not discourse),
        out_of_reach=_out_of_reach(task, graph, scope),
    )


def _whose(task: Task, answered: bool, asked_for: bool) -> str:
    if any(mention.open for unit in task.units for mention in unit.mentions):
        return "mixed" if answered else "theory"
    return "annotated" if asked_for else "theory"


def _out_of_reach(task: Task, graph: Graph, scope: Scope) -> bool:
    if scope == Scope.PREFERRED or not graph.complete:
        return False
    return out_of_reach(task, [edge.choice for edge in next(graph.paths())])


def _scope(preferred_only: bool, possible: bool) -> Scope:
    return Scope.POSSIBLE if possible else Scope.PREFERRED if preferred_only else Scope.ALL
