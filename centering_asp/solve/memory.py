"""Holds what rules carry forward, as rules/solving/whole.lp does in a whole program.

Giving every step every entity would make a long discourse quadratic. So a step gets the entities that it names,
those that the rules can reach in bulk, and the newest few of each set of look-alikes. theory/reach.py says why
that is enough.
"""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import TypeAlias, cast

from ..asp.patterns import subterms
from ..asp.terms import Function, Term
from ..prepare.groups import Groups, is_list
from ..theory.predicates import FORGET, RECALLED, REMEMBER, SHELVED
from ..theory.reach import DECLARED, RANKS, Reach, Store, kind_of

# The properties and the shelves that look-alikes share.
_Likeness = tuple[frozenset[Term], tuple[Term, ...]]
# Where an entity lies on a shelf. What a search meets first is greatest.
_Spot: TypeAlias = tuple[int, int, str, Term]


@dataclass(frozen=True)
class Entry:
    """What is held of one entity: its properties, and for each shelf the utterance and its ranks there."""

    properties: frozenset[Term] = frozenset()
    shelves: Mapping[Term, tuple[int, tuple[Term, ...]]] = field(default_factory=dict)

    @cached_property
    def likeness(self) -> _Likeness:
        return self.properties, tuple(sorted(self.shelves, key=lambda shelf: (shelf == DECLARED, str(shelf))))

    @cached_property
    def links(self) -> frozenset[Term]:
        """The names in its properties, which may be those of other entities."""
        return frozenset(part for known in self.properties for part in subterms(known) if _is_name(part))

    def spot(self, entity: Term, shelf: Term) -> _Spot:
        then, (rank,) = self.shelves[shelf]
        return then, -cast(int, rank), str(entity), entity


Undo = dict[Term, Entry]


def _is_name(term: Term) -> bool:
    return isinstance(term, str) or is_list(term)


class Memory:
    def __init__(self, reach: Reach, groups: Groups) -> None:
        self._reach, self._groups = reach, groups
        self._groups_with = defaultdict[Term, set[Term]](set)
        self._entries: dict[Term, Entry] = {}
        self._exposed: set[Term] = set()
        self._alike: dict[_Likeness, dict[Term, list[_Spot]]] = {}

    def record(self, atoms: Iterable[Function]) -> Undo:
        """Takes what one utterance remembers, forgets and shelves. What it forgets and remembers too stays."""
        learned: dict[Term, set[Term]] = defaultdict(set)
        lost: dict[Term, set[Term]] = defaultdict(set)
        shelves: dict[Term, dict[Term, tuple[int, tuple[Term, ...]]]] = defaultdict(dict)
        for found in atoms:
            if found.signature in (REMEMBER, FORGET):
                (learned if found.signature == REMEMBER else lost)[found.arguments[1]].add(found.arguments[2])
            else:
                then, shelf, entity, rank = found.arguments
                _, ranks = shelves[entity].get(shelf, (0, ()))
                shelves[entity][shelf] = (cast(int, then), (*ranks, rank))
        before = {entity: self._entries.get(entity, Entry()) for entity in (*learned, *lost, *shelves)}
        self.restore(
            {
                e: Entry(old.properties - lost[e] | learned[e], {**old.shelves, **shelves[e]})
                for e, old in before.items()
            }
        )
        return before

    def restore(self, entries: Undo) -> None:
        for entity, entry in entries.items():
            self._remove(entity)
            if entry.properties or entry.shelves:
                self._add(entity, entry)

    def in_view(self, utterance: int, named: set[Term], newest: int) -> list[Term]:
        """The named and the exposed entities, and the `newest` others of each set of look-alikes."""
        special, linked = set[Term](), self._exposed | named
        linked.update(part for key in self._exposed for part in subterms(key))
        linked.update(group for entity in self._groups_with.keys() & named for group in self._groups_with[entity])
        while True:
            special |= self._entries.keys() & linked
            seen = special.union(*(self._newest(likeness, special, newest, utterance) for likeness in self._alike))
            # An entity stands out from its look-alikes if one in view is its member, or has it in a property.
            linked = {other for e in seen for other in (*self._entries[e].links, *self._groups_with.get(e, ()))}
            if self._entries.keys() & linked <= special:
                return sorted(seen, key=str)

    def facts(self, utterance: int, entities: Iterable[Term]) -> Iterator[Function]:
        for entity in entities:
            entry = self._entries[entity]
            for known in sorted(entry.properties, key=str):
                yield RECALLED(utterance, entity, known)
            for shelf, (then, ranks) in entry.shelves.items():
                for rank in ranks:
                    yield SHELVED(utterance, shelf, entity, then, rank)

    def _newest(self, likeness: _Likeness, special: set[Term], count: int, utterance: int) -> Iterator[Term]:
        """Some plain look-alikes from beyond the horizon, and all that come before one of them on any shelf."""
        if not count and not self._reach.horizon:
            return
        shelves, limit = self._alike[likeness], utterance - self._reach.horizon
        latest = (entity for *_, entity in reversed(next(iter(shelves.values()))) if entity not in special)
        plain = (e for e in latest if all(then < limit for then, _ in self._entries[e].shelves.values()))
        leaders = list(islice(plain, count := max(count, 1)))
        for shelf, spots in shelves.items():
            last = min(self._entries[e].spot(e, shelf) for e in leaders) if len(leaders) == count else ()
            yield from (e for *_, e in spots[bisect_left(spots, last[: 1 if self._reach.by_age_alone else 2]) :])

    def _add(self, entity: Term, entry: Entry) -> None:
        self._entries[entity] = entry
        for member in self._groups.members(entity):
            self._groups_with[member].add(entity)
        if self._is_exposed(entity, entry):
            self._exposed.add(entity)
        elif entry.shelves:
            shelves = self._alike.setdefault(entry.likeness, {shelf: [] for shelf in entry.likeness[1]})
            for shelf, spots in shelves.items():
                insort(spots, entry.spot(entity, shelf))

    def _remove(self, entity: Term) -> None:
        entry = self._entries.pop(entity, None)
        if entity in self._exposed:
            self._exposed.remove(entity)
        elif entry and entry.shelves:
            for shelf, spots in self._alike[entry.likeness].items():
                del spots[bisect_left(spots, entry.spot(entity, shelf))]
            if not spots:
                del self._alike[entry.likeness]

    def _is_exposed(self, entity: Term, entry: Entry) -> bool:
        """So is whatever has no plain name, or no plain place on a shelf."""
        placed = all(len(r) == 1 and isinstance(r[0], int) and abs(r[0]) < RANKS for _, r in entry.shelves.values())
        held = ((False, entry.properties), (True, entry.shelves)) if self._reach.exposed else ()
        stores = (Store(shelf, name) for shelf, terms in held for term in terms for name in (kind_of(term), None))
        return not (placed and _is_name(entity) and self._reach.exposed.isdisjoint(stores))
