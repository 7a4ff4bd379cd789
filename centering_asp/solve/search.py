"""The two searches, for the best reading and for them all."""

import time
from collections.abc import Callable, Collection, Iterator
from typing import Literal

from .. import limits
from ..asp.terms import Signature
from ..errors import InputError
from .graph import Graph
from .merging import build_graph
from .step import Choice, Scope
from .stepwise import stepwise_readings
from .task import Task
from .totals import global_readings

Search = Literal["incremental", "global"]


def is_global(search: str) -> bool:
    if search not in ("incremental", "global"):
        raise InputError(f"there is no search '{search}'", hint="The searches are: incremental, global.")
    return search == "global"


def best_reading(task: Task, shown: frozenset[Signature], search: Search) -> list[Choice]:
    return next(_one_by_one(task, shown, search, Scope.PREFERRED, 1))


def every_reading(
    task: Task,
    shown: frozenset[Signature],
    search: Search,
    scope: Scope,
    limit: int,
    most_steps: int = limits.GRAPH_STEPS,
    progress: Callable[[int, int], None] | None = None,
    focus: Collection[int] = (),
) -> Graph:
    """Where the whole graph is out of reach, the first `limit` readings, or as many as the time limit allows.

    Those differ only near the end. So with a `focus`, it takes the readings that lose at those utterances alone.
    """
    if not is_global(search):
        if graph := build_graph(task, shown, scope, most_steps, progress):
            return graph
        if focus and scope != Scope.PREFERRED and (graph := build_graph(task, shown, scope, most_steps, focus=focus)):
            return Graph(graph.layers, complete=False)
    paths: list[list[Choice]] = []
    deadline = float("inf")
    for path in _one_by_one(task, shown, search, scope, limit):
        if len(paths) == limit or time.monotonic() > deadline:
            return Graph.of_paths(paths, complete=False)
        deadline = min(deadline, time.monotonic() + task.seconds)
        paths.append(path)
    return Graph.of_paths(paths, complete=all(map(is_proven, paths)))


def is_proven(path: list[Choice]) -> bool:
    return all(choice.answer.proven for choice in path)


def _one_by_one(
    task: Task, shown: frozenset[Signature], search: Search, scope: Scope, limit: int
) -> Iterator[list[Choice]]:
    return global_readings(task, shown, scope) if is_global(search) else stepwise_readings(task, shown, scope, limit)
