"""Holds what rules carry forward, as rules/solving/whole.lp does in a whole program.

Giving every step every entity would make a long discourse quadratic. But entities that are remembered
with the same properties look alike to the rules, and differ only in how long ago they were shelved. So a
step gets the entities that it names, and the newest few of each set of look-alikes.
"""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import cast

from ..asp.terms import Function, Term, atom

REMEMBER = ("remember", 3)
SHELVE = ("shelve", 4)


@dataclass(frozen=True)
class _Entry:
    """What is held of one entity: its properties, and for each shelf the utterance and its ranks there."""

    properties: frozenset[Term] = frozenset()
    shelves: dict[Term, tuple[int, tuple[Term, ...]]] = field(default_factory=dict)


Undo = dict[Term, _Entry]


class Memory:
    def __init__(self) -> None:
        self._entries: dict[Term, _Entry] = {}
        # Sorted so that what a search meets first comes last.
        self._alike: dict[tuple[Term, frozenset[Term]], list[tuple[int, int, str, Term]]] = defaultdict(list)

    def record(self, atoms: Iterable[Function]) -> Undo:
        """Takes one utterance's remember/3 and shelve/4 atoms."""
        properties: dict[Term, set[Term]] = defaultdict(set)
        shelves: dict[Term, dict[Term, tuple[int, tuple[Term, ...]]]] = defaultdict(dict)
        for found in atoms:
            if found.signature == REMEMBER:
                properties[found.arguments[1]].add(found.arguments[2])
            else:
                then, shelf, entity, rank = found.arguments
                _, ranks = shelves[entity].get(shelf, (0, ()))
                shelves[entity][shelf] = (cast(int, then), (*ranks, rank))
        before = {entity: self._entries.get(entity, _Entry()) for entity in (*properties, *shelves)}
        self.restore({e: _Entry(old.properties | properties[e], old.shelves | shelves[e]) for e, old in before.items()})
        return before

    def restore(self, entries: Undo) -> None:
        for entity, entry in entries.items():
            for group, item in self._places(entity, self._entries.get(entity, _Entry())):
                del group[bisect_left(group, item)]
            self._entries[entity] = entry
            for group, item in self._places(entity, entry):
                insort(group, item)

    def facts(self, utterance: int, named: Iterable[Term], newest: int | None) -> Iterator[Function]:
        """About the named entities and the `newest` others of each set of look-alikes; None is all."""
        entities = dict.fromkeys(entity for entity in named if entity in self._entries)
        if newest is None:
            entities = dict.fromkeys(self._entries)
        elif newest:
            others = [
                list(islice((item[-1] for item in reversed(group) if item[-1] not in entities), newest))
                for group in self._alike.values()
            ]
            entities.update(dict.fromkeys(entity for group in others for entity in group))
        for entity in sorted(entities, key=str):
            entry = self._entries[entity]
            for known in sorted(entry.properties, key=str):
                yield atom("recalled", utterance, entity, known)
            for shelf, (then, ranks) in entry.shelves.items():
                for rank in ranks:
                    yield atom("shelved", utterance, shelf, entity, then, rank)

    def _places(
        self, entity: Term, entry: _Entry
    ) -> Iterator[tuple[list[tuple[int, int, str, Term]], tuple[int, int, str, Term]]]:
        for shelf, (then, ranks) in entry.shelves.items():
            rank = min((rank for rank in ranks if isinstance(rank, int)), default=0)
            yield self._alike[shelf, entry.properties], (then, -rank, str(entity), entity)
