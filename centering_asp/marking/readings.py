"""Finds the preferred reading that fits a student's answers best."""

import math
import time
from typing import NamedTuple

from ..errors import LimitError
from ..solve.graph import Graph
from ..solve.search import Search, best_reading, every_reading
from ..solve.step import CENTERS, Choice, Scope
from .misses import Paper

# Where there is no graph of the readings, so many are listed.
_MOST_LISTED = 500


class Fit(NamedTuple):
    """Unless it is `exact`, a reading that was out of reach may fit better."""

    path: list[Choice]
    exact: bool


def best_fit(paper: Paper, search: Search, deadline: float = math.inf) -> Fit:
    """One reading for all the answers. Of those that fit equally well, it is the first.

    Past the `deadline` only that one is tried, so that a long file is still marked within its time.
    """
    shown = best_reading(paper.task, CENTERS, search)
    if not _could_gain(paper, shown):
        return Fit(shown, exact=True)
    if time.monotonic() > deadline:
        return Fit(shown, exact=False)
    try:
        graph = every_reading(paper.task, CENTERS, search, Scope.PREFERRED, _MOST_LISTED)
    except LimitError:
        return Fit(shown, exact=False)
    path = _fewest_misses(paper, graph)
    return Fit(path, graph.complete or not _could_gain(paper, path))


def _could_gain(paper: Paper, path: list[Choice]) -> bool:
    """Up to the first tie, all preferred readings are alike. And none bears out an answer that is left out."""
    first_tie = next((number for number, choice in enumerate(path) if choice.ambiguous), len(path))
    rest = zip(paper.task.units[first_tie:], path[first_tie:], strict=True)
    return any(answer.values is not None for unit, choice in rest for answer in paper.wrong(unit, choice))


def _fewest_misses(paper: Paper, graph: Graph) -> list[Choice]:
    """Each answer is about one utterance, so this is a shortest path, found from the last layer backwards."""
    onwards, best_edges = [0], []
    for unit, layer in zip(reversed(paper.task.units), reversed(graph.layers), strict=True):
        misses = [[len(paper.wrong(unit, edge.choice)) + onwards[edge.target] for edge in edges] for edges in layer]
        onwards = [min(counts) for counts in misses]
        best_edges.append([edges[counts.index(min(counts))] for edges, counts in zip(layer, misses, strict=True)])
    path, state = [], 0
    for by_state in reversed(best_edges):
        choice, state = by_state[state]
        path.append(choice)
    return path
