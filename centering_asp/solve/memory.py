"""Holds what rules carry forward, as rules/solving/whole.lp does in a whole program.

Giving every step every entity would make a long discourse quadratic. So a step gets the entities that it names,
those that the rules can reach in bulk, and the newest few of each set of look-alikes. reach.py says why
that is enough.

Where readings have been merged, an entity may have several *variants*, one for each way that they left it.
"""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple, TypeAlias, cast

from ..asp.patterns import subterms
from ..asp.terms import Function, Term, string
from ..prepare.groups import Groups, is_list
from ..theory.predicates import DECLARED, FORGET, RECALLED, REMEMBER, SHELVED
from .reach import RANKS, Reach, Store, kind_of

# The properties and the shelves that look-alikes share.
_Likeness: TypeAlias = tuple[frozenset[Term], tuple[Term, ...]]
# Where an entity lies on a shelf. What a search meets first is greatest.
_Spot: TypeAlias = tuple[int, int, str, Term]


@dataclass(frozen=True)
class Entry:
    """What is held of one entity: its properties, and each shelf that it is on, with the utterance and the rank."""

    properties: frozenset[Term] = frozenset()
    shelves: frozenset[tuple[Term, int, Term]] = frozenset()

    @cached_property
    def likeness(self) -> _Likeness:
        shelves = {shelf for shelf, _, _ in self.shelves}
        return self.properties, tuple(sorted(shelves, key=lambda shelf: (shelf == DECLARED, str(shelf))))

    @cached_property
    def links(self) -> frozenset[Term]:
        """The names in its properties, which may be those of other entities."""
        return frozenset(part for known in self.properties for part in subterms(known) if _is_name(part))

    @cached_property
    def latest(self) -> int:
        return max((then for _, then, _ in self.shelves), default=0)

    def spots(self, entity: Term) -> dict[Term, _Spot]:
        return {shelf: (then, -cast(int, rank), str(entity), entity) for shelf, then, rank in self.shelves}


Variants: TypeAlias = frozenset[Entry]
Changes: TypeAlias = Mapping[Term, Variants]
_UNKNOWN: Variants = frozenset([Entry()])


class View(NamedTuple):
    """The entities that a step sees. Each variant of an uncertain entity appears as a look-alike of its own.

    That is safe so long as none is chosen. It will not do for the `unsure` ones, which matter even then.
    The `fringe` has the last in view of each set of look-alikes that goes on out of view.
    """

    entities: list[Term]
    unsure: set[Term]
    fringe: set[Term]


class Memory:
    def __init__(self, reach: Reach, groups: Groups) -> None:
        self._reach, self._groups = reach, groups
        self._held: dict[Term, Variants] = {}
        # These go by an entity's name or, if it has several variants, by an alias for each.
        self._entries: dict[Term, Entry] = {}
        self._exposed: set[Term] = set()
        self._alike: dict[_Likeness, dict[Term, list[_Spot]]] = {}
        self._aliased: dict[Term, Term] = {}
        self._groups_with = defaultdict[Term, set[Term]](set)
        for group, members in groups.named.items():
            for member in members:
                self._groups_with[member].add(group)

    def __getitem__(self, entity: Term) -> Variants:
        return self._held.get(entity, _UNKNOWN)

    def after(self, atoms: Iterable[Function]) -> Changes:
        """How what an utterance remembers, forgets and shelves would change it. To remember outweighs to forget."""
        learned, lost = defaultdict[Term, set[Term]](set), defaultdict[Term, set[Term]](set)
        placed = defaultdict[Term, set[tuple[Term, int, Term]]](set)
        for found in atoms:
            if found.signature in (REMEMBER, FORGET):
                (learned if found.signature == REMEMBER else lost)[found.arguments[1]].add(found.arguments[2])
            else:
                then, shelf, entity, rank = found.arguments
                placed[entity].add((shelf, cast(int, then), rank))

        def changed(entity: Term, old: Entry) -> Entry:
            moved = {shelf for shelf, _, _ in placed[entity]}
            shelves = placed[entity].union(place for place in old.shelves if place[0] not in moved)
            return Entry(old.properties - lost[entity] | learned[entity], frozenset(shelves))

        return {e: frozenset(changed(e, old) for old in self[e]) for e in dict.fromkeys([*learned, *lost, *placed])}

    def swap(self, changes: Changes) -> Changes:
        """Makes the changes, and returns those that would take them back."""
        before = {entity: self[entity] for entity, variants in changes.items() if self[entity] != variants}
        for entity in before:
            for key in _keys(entity, self._held.pop(entity, frozenset())):
                self._remove(key)
            if (variants := changes[entity]) != _UNKNOWN:
                self._held[entity] = variants
                for key, entry in _keys(entity, variants).items():
                    self._add(entity, key, entry)
        return before

    def view(self, utterance: int, named: set[Term], newest: int) -> View:
        """The named and the exposed entities, and the `newest` others of each set of look-alikes."""
        special, linked = set[Term](), named.union(*map(subterms, map(self.entity, self._exposed)))
        limit = utterance - self._reach.horizon
        while True:
            linked.update(*(self._groups_with[entity] for entity in self._groups_with.keys() & linked))
            special |= self._held.keys() & linked
            seen = {key for likeness in self._alike for key in self._newest(likeness, special, newest, limit)}
            seen |= special & self._entries.keys()
            # An entity stands out from its look-alikes if one in view is its member, or has it in a property.
            linked = {other for key in seen for other in self._entries[key].links}
            linked.update(*(self._groups_with.get(self.entity(key), ()) for key in seen))
            if self._held.keys() & linked <= special:
                break
        aliases = ((key, self._aliased[key]) for key in self._aliased.keys() & seen)
        marked = {e for key, e in aliases if self._entries[key].latest >= limit or self._is_in_a_group(e)}
        unsure = marked | {entity for entity in special if len(self[entity]) > 1}
        lines = ([*islice(self._plain(likeness, special, limit), newest + 1)] for likeness in self._alike if newest)
        return View(sorted(seen, key=str), unsure, {line[-2] for line in lines if len(line) > newest})

    def facts(self, utterance: int, entities: Iterable[Term]) -> Iterator[Function]:
        for entity in entities:
            entry = self._entries[entity]
            for known in sorted(entry.properties, key=str):
                yield RECALLED(utterance, entity, known)
            for shelf, then, rank in sorted(entry.shelves, key=str):
                yield SHELVED(utterance, shelf, entity, then, rank)

    def entity(self, key: Term) -> Term:
        """What an alias stands for."""
        return self._aliased.get(key, key)

    def exposes(self, entity: Term, entry: Entry) -> bool:
        """Whether every step sees it. That also goes for whatever has no plain name, or no plain place on a shelf."""
        shelves = entry.likeness[1]
        placed = len(shelves) == len(entry.shelves) and all(
            isinstance(r, int) and abs(r) < RANKS for *_, r in entry.shelves
        )
        held = ((False, entry.properties), (True, shelves)) if self._reach.exposed else ()
        stores = (Store(shelf, name) for shelf, terms in held for term in terms for name in (kind_of(term), None))
        return not (placed and _is_name(entity) and self._reach.exposed.isdisjoint(stores))

    def _is_in_a_group(self, entity: Term) -> bool:
        return bool(self._groups.members(entity) or self._groups_with.get(entity))

    def _newest(self, likeness: _Likeness, special: set[Term], count: int, limit: int) -> Iterator[Term]:
        """Some plain look-alikes from before the `limit`, and all that come sooner than one of them on any shelf."""
        if not count and not self._reach.horizon:
            return
        shelves, count = self._alike[likeness], max(count, 1)
        leaders = [self._entries[key].spots(key) for key in islice(self._plain(likeness, special, limit), count)]
        for shelf, spots in shelves.items():
            last = min(leader[shelf] for leader in leaders) if len(leaders) == count else ()
            yield from (key for *_, key in spots[bisect_left(spots, last[: 1 if self._reach.by_age_alone else 2]) :])

    def _plain(self, likeness: _Likeness, special: set[Term], limit: int) -> Iterator[Term]:
        """Those that nothing sets apart, the newest first. An alias counts: if it is not chosen, no older one is."""
        keys = (key for *_, key in reversed(next(iter(self._alike[likeness].values()))))
        return (k for k in keys if k not in special and self._entries[k].latest < limit)

    def _add(self, entity: Term, key: Term, entry: Entry) -> None:
        self._entries[key] = entry
        if key != entity:
            self._aliased[key] = entity
        for member in self._groups.members(entity):
            self._groups_with[member].add(entity)
        if self.exposes(entity, entry):
            self._exposed.add(key)
        elif entry.shelves:
            shelves = self._alike.setdefault(entry.likeness, {shelf: [] for shelf in entry.likeness[1]})
            for shelf, spot in entry.spots(key).items():
                insort(shelves[shelf], spot)

    def _remove(self, key: Term) -> None:
        entry = self._entries.pop(key)
        self._aliased.pop(key, None)
        if key in self._exposed:
            self._exposed.remove(key)
        elif entry.shelves:
            shelves = self._alike[entry.likeness]
            for shelf, spot in entry.spots(key).items():
                del shelves[shelf][bisect_left(shelves[shelf], spot)]
            if not any(shelves.values()):
                del self._alike[entry.likeness]


def _keys(entity: Term, variants: Variants) -> dict[Term, Entry]:
    """No name in a discourse holds a space, so an alias is free."""
    if len(variants) == 1:
        return {entity: next(iter(variants))}
    ordered = sorted(variants, key=lambda entry: (entry.latest, sorted(map(str, (*entry.shelves, *entry.properties)))))
    return {string(f"{entity} {number}"): entry for number, entry in enumerate(ordered)}


def _is_name(term: Term) -> bool:
    return isinstance(term, str) or is_list(term)
