"""Restates an objective as the losses that rules/solving/order.lp minimises.

The solver prunes by adding up each term's best possible outcome, and that bound is poor when every term
wants the same thing: all pairs would like to be neighbours. So whatever all orders must pay alike is first
moved out of the terms. No order's rank changes, and proofs become many times faster.
"""

from collections.abc import Iterator
from itertools import chain, combinations, pairwise, permutations
from statistics import fmean

from ...asp.terms import Function, Term, atom
from ...theory.predicates import ITEM, LOSS, NEXT_LOSS, TWINS
from .objective import EDGE, Objective, Order

_ROUNDS = 4
# clingo's integers have 32 bits. Finer differences than one in this many are rounded.
_RESOLUTION = 2_000_000

_Tables = dict[Function, dict[Term, int]]


class Losses:
    def __init__(self, objective: Objective) -> None:
        self._size = objective.size
        self._twins = [pair for pair in combinations(range(self._size), 2) if _interchangeable(objective, *pair)]
        tables = _tables(objective)
        spread = max(max(table.values()) - min(table.values()) for table in tables.values())
        divisor = max(1, -(-spread // _RESOLUTION))
        tables = {
            term: {o: (max(t.values()) - value) // divisor for o, value in t.items()} for term, t in tables.items()
        }
        _level_distances(tables, self._size)
        _level_gaps(tables, self._size)
        _level_places_and_neighbours(tables, self._size)
        self._tables = {
            term: {outcome: loss - least for outcome, loss in table.items()}
            for term, table in tables.items()
            if (least := min(table.values())) < max(table.values())
        }

    def facts(self) -> Iterator[Function]:
        yield from (ITEM(number) for number in range(self._size))
        yield from (TWINS(*pair) for pair in self._twins)
        for term, table in self._tables.items():
            yield from (LOSS(term, outcome, loss) for outcome, loss in table.items())
            yield from (NEXT_LOSS(term, *step) for step in pairwise(sorted(set(table.values()))))

    def of(self, order: Order) -> int:
        padded = [EDGE, *order, EDGE]
        outcomes: list[tuple[Function, Term]] = [(atom("place", item), place) for place, item in enumerate(order)]
        outcomes += [(atom("gap", a, b), j - i) for (i, a), (j, b) in permutations(enumerate(order), 2)]
        outcomes += [
            (atom("neighbours", b), atom("", a, c)) for a, b, c in zip(padded, order, padded[2:], strict=False)
        ]
        return sum(self._tables[term][outcome] for term, outcome in outcomes if term in self._tables)


def _interchangeable(objective: Objective, first: int, second: int) -> bool:
    """Whether the two can swap places in any order without changing its score."""
    items, link, window = range(objective.size), objective.link, objective.window
    swap = {item: item for item in (EDGE, *items)} | {first: second, second: first}
    runs = chain(permutations(swap, 3), *([(EDGE, EDGE, item), (item, EDGE, EDGE)] for item in items))
    return all(
        link(a, b, distance) == link(swap[a], swap[b], distance)
        for a, b in permutations(items, 2)
        for distance in items[1:]
    ) and all(window(a, b, c) == window(swap[a], swap[b], swap[c]) for a, b, c in runs if b != EDGE or EDGE in (a, c))


def _gaps(size: int) -> list[int]:
    return [gap for gap in range(1 - size, size) if gap]


def _tables(objective: Objective) -> _Tables:
    """What each outcome of each term adds to the score."""
    size, items, window = objective.size, range(objective.size), objective.window
    tables: _Tables = {}
    for a, b in combinations(items, 2):
        tables[atom("gap", a, b)] = {d: objective.link(*((a, b) if d > 0 else (b, a)), abs(d)) for d in _gaps(size)}
    for b in items:
        first, last = window(EDGE, EDGE, b), window(b, EDGE, EDGE)
        tables[atom("place", b)] = {place: first * (place == 0) + last * (place == size - 1) for place in items}
        others = [EDGE, *(item for item in items if item != b)]
        tables[atom("neighbours", b)] = {atom("", a, c): window(a, b, c) for a, c in permutations(others, 2)}
    return tables


def _level_distances(tables: _Tables, size: int) -> None:
    """In every order, equally many pairs are d places apart."""
    pairs = [tables[atom("gap", *pair)] for pair in combinations(range(size), 2)]
    for distance in range(1, size):
        cells = [(table, gap) for table in pairs for gap in (distance, -distance)]
        common = round(fmean(table[gap] for table, gap in cells))
        for table, gap in cells:
            table[gap] -= common


def _level_gaps(tables: _Tables, size: int) -> None:
    """Just one utterance stands d places from a given one, so what all would pay for that belongs to its place."""
    gaps = _gaps(size)
    likelihoods = [size - abs(gap) for gap in gaps]
    for item in list(range(size)) * _ROUNDS:
        views = [
            (tables[atom("gap", *sorted((item, other)))], 1 if item < other else -1)
            for other in range(size)
            if other != item
        ]
        usual = fmean(fmean([table[gap] for gap in gaps], likelihoods) for table, _ in views)
        for gap in gaps:
            common = round(fmean(table[sign * gap] for table, sign in views) - usual)
            for table, sign in views:
                table[sign * gap] -= common
            for place in range(max(0, -gap), min(size, size - gap)):
                tables[atom("place", item)][place] += common


def _level_places_and_neighbours(tables: _Tables, size: int) -> None:
    """Every place is filled once, and every utterance is the left and the right neighbour of one other at most."""
    places = [tables[atom("place", item)] for item in range(size)]
    for side, end in ((0, size - 1), (1, 0)):
        for item in range(size):
            cells = [
                (table, outcome)
                for middle in range(size)
                for table in [tables[atom("neighbours", middle)]]
                for outcome in table
                if isinstance(outcome, Function) and outcome.arguments[side] == item
            ]
            common = round(fmean(table[outcome] for table, outcome in cells))
            for table, outcome in cells:
                table[outcome] -= common
            places[item][end] -= common  # there it is nobody's neighbour on that side
    for place in range(size):
        common = round(fmean(table[place] for table in places))
        for table in places:
            table[place] -= common
