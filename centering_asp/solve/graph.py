"""Readings as the paths of a graph. Those that leave the same state for the rest of the text share that rest."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from .step import Choice


class Edge(NamedTuple):
    """A candidate, and the number of the state that it leaves in the next layer."""

    choice: Choice
    target: int


# An utterance's states, each with its edges, best first.
Layer = list[list[Edge]]


@dataclass(frozen=True)
class Graph:
    """Every path starts in state 0 and goes through every layer. Unless it is `complete`, some are missing."""

    layers: list[Layer]
    complete: bool = True

    @classmethod
    def of_paths(cls, paths: Iterable[Sequence[Choice]], complete: bool) -> "Graph":
        """A tree. Paths share a beginning where they hold the very same choices, and they keep their order."""
        layers: list[Layer] = []
        for path in paths:
            layers, state, shared = layers or [[] for _ in path], 0, True
            for number, (layer, choice) in enumerate(zip(layers, path, strict=True), 1):
                if state == len(layer):
                    layer.append([])
                shared = shared and bool(layer[state]) and layer[state][-1].choice is choice
                if not shared:
                    layer[state].append(Edge(choice, len(layers[number]) if number < len(layers) else 0))
                state = layer[state][-1].target
        return cls(layers, complete)

    @property
    def count(self) -> int:
        return self.onwards[0][0]

    @cached_property
    def onwards(self) -> list[list[int]]:
        """For each state, the number of ways from it to the end."""
        counts = [[1]]
        for layer in reversed(self.layers):
            counts.append([sum(counts[-1][edge.target] for edge in edges) for edges in layer])
        return counts[::-1]

    def traffic(self) -> Iterator[list[list[tuple[Edge, int]]]]:
        """Each layer, with the number of paths along each edge."""
        arriving = [1]
        for layer, onwards in zip(self.layers, self.onwards[1:], strict=True):
            yield [[(e, ways * onwards[e.target]) for e in edges] for edges, ways in zip(layer, arriving, strict=True)]
            before, arriving = arriving, [0] * len(onwards)
            for edges, ways in zip(layer, before, strict=True):
                for edge in edges:
                    arriving[edge.target] += ways

    def paths(self) -> Iterator[list[Edge]]:
        """Depth first, and so best first."""
        path: list[Edge] = []
        untried: list[Iterator[Edge]] = []
        while True:
            while len(path) < len(self.layers):
                untried.append(iter(self.layers[len(path)][path[-1].target if path else 0]))
                path.append(next(untried[-1]))
            yield list(path)
            while untried and (other := next(untried[-1], None)) is None:
                del untried[-1], path[-1]
            if not untried or other is None:
                return
            path[-1] = other
