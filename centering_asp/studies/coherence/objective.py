"""The score of any order of one text, as a sum of local terms. Every scorer gives one of these.

The terms are integers, so that ties are exact however a total was reached.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from .passage import Passage

# Stands before the first utterance and after the last in a window.
EDGE = -1
Order = Sequence[int]
Window = Callable[[int, int, int], int]


def _nothing(_first: int, _second: int, _third: int) -> int:
    return 0


@dataclass(frozen=True)
class Objective:
    """links[a][b][d - 1] counts when b comes d places after a; its last value holds for any greater distance.

    window(a, b, c) counts for three utterances in a row. A total divided by `unit` is the score that users see.
    """

    links: Sequence[dict[int, Sequence[int]]]
    window: Window = _nothing
    unit: int = 1

    @property
    def size(self) -> int:
        return len(self.links)

    @cached_property
    def reach(self) -> int:
        """Beyond this distance no link changes."""
        return max((len(values) for row in self.links for values in row.values()), default=1)

    def link(self, first: int, second: int, distance: int) -> int:
        values = self.links[first].get(second)
        return values[min(distance, len(values)) - 1] if values else 0

    def total(self, order: Order) -> int:
        places = {utterance: place for place, utterance in enumerate(order)}
        linked = sum(
            values[min(distance, len(values)) - 1]
            for first, row in enumerate(self.links)
            for second, values in row.items()
            if (distance := places[second] - places[first]) > 0
        )
        return linked + self._windows([EDGE, EDGE, *order, EDGE, EDGE])

    def _windows(self, run: Order) -> int:
        return sum(map(self.window, run, run[1:], run[2:]))

    def insertions(self, rest: Order, utterance: int) -> list[int]:
        """For each place among the rest, the total with the utterance there, less a constant.

        Only what changes is scored: its own links, the links that it stretches, and the windows around it.
        """
        size, links = len(rest), self.links
        steps = [0] * (size + 2)  # steps[p] is added to every place from p on
        totals = [0] * (size + 1)
        for at, other in enumerate(rest):
            if values := links[other].get(utterance):
                steps[at + 1] += values[-1]
                for place, value in zip(range(at + 1, size + 1), values, strict=False):
                    totals[place] += value - values[-1]
            if values := links[utterance].get(other):
                steps[at + 1] -= values[-1]
                for place, value in zip(range(at, -1, -1), values, strict=False):
                    totals[place] += value - values[-1]
            if row := links[other]:
                for distance, later in enumerate(rest[at + 1 : at + self.reach], 1):
                    if (values := row.get(later)) and distance < len(values):
                        stretch = values[distance] - values[distance - 1]
                        steps[at + 1] += stretch
                        steps[at + distance + 1] -= stretch
        running, padded = 0, [EDGE, EDGE, *rest, EDGE, EDGE]
        for place in range(size + 1):
            running += steps[place]
            totals[place] += running
            if self.window is not _nothing:
                a, b, c, d = padded[place : place + 4]
                totals[place] += self._windows((a, b, utterance, c, d)) - self._windows((a, b, c, d))
        return totals


class Scorer(Protocol):
    """`relative` says that its totals mean something only beside those of other orders of the same text."""

    @property
    def name(self) -> str: ...

    @property
    def relative(self) -> bool: ...

    def objective(self, passage: Passage) -> Objective: ...
