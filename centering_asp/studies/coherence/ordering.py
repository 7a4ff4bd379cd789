"""Orders of a text: shuffles that are the same on every run, how far apart two orders are, and the best order.

Callers shuffle before they search, so that the search knows nothing of the given order.
"""

import hashlib
import math
import random
import time
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, pairwise, permutations
from statistics import fmean
from typing import cast

from ... import limits
from ...asp.rule_file import parse_statements
from ...asp.solver import Solver
from ...asp.terms import Function, Term, atom
from ...errors import LimitError
from ...prepare.facts import as_text
from ...theory.library import bundled_text
from ...theory.predicates import AT, ITEM, LOSS, NEXT_LOSS, TWINS
from .objective import EDGE, Objective, Order
from .passage import Passage

_STRATEGY = ["--heuristic=Domain", "--restarts=no"]
_ORDER = "solving/order.lp"
_ROUNDS = 4
# clingo's integers have 32 bits. Finer differences than one in this many are rounded.
_RESOLUTION = 2_000_000

_Tables = dict[Function, dict[Term, int]]


def shuffles(size: int, count: int, seed: object) -> Sequence[Sequence[int]]:
    """Distinct orders other than the given one: all of them, if there are no more than `count`."""
    given = tuple(range(size))
    if math.factorial(min(size, 20)) - 1 <= count:
        return [order for order in permutations(given) if order != given]
    chance, found = random.Random(f"{seed} {size}"), {given: None}
    while len(found) <= count:
        found[tuple(chance.sample(given, size))] = None
    return list(found)[1:]


def blind_order(passage: Passage, seed: int) -> list[int]:
    """A shuffle that depends only on what the utterances say, so nothing is left of the order they came in."""

    def digest(number: int) -> bytes:
        row = passage.rows[number]
        return hashlib.sha256(repr((seed, row.text, sorted(row.cells.items()))).encode()).digest()

    # Utterances that say just the same fall in a seeded order.
    numbers = random.Random(seed).sample(range(len(passage.rows)), len(passage.rows))
    return sorted(numbers, key=digest)


def kendall_tau(first: Sequence[float], second: Sequence[float]) -> float | None:
    """Tau-b, which allows for ties. None if either side is all one value."""
    signs = [(_sign(a - b), _sign(c - d)) for (a, c), (b, d) in combinations(zip(first, second, strict=True), 2)]
    spread = math.sqrt(sum(abs(x) for x, _ in signs) * sum(abs(y) for _, y in signs))
    return sum(x * y for x, y in signs) / spread if spread else None


def _sign(number: float) -> int:
    return (number > 0) - (number < 0)


def climb(objective: Objective, deadline: float = float("inf")) -> list[int]:
    """Moves one utterance at a time to its best place, until none can do better."""
    order, moved = list(range(objective.size)), True
    while moved:
        moved = False
        for utterance in range(objective.size):
            if time.monotonic() > deadline:
                return order
            place = order.index(utterance)
            del order[place]
            totals = objective.insertions(order, utterance)
            if max(totals) > totals[place]:
                place, moved = totals.index(max(totals)), True
            order.insert(place, utterance)
    return order


def best_order(objective: Objective, seconds: float) -> tuple[list[int], bool]:
    """The best order found in time, and whether it is proven best. Climbing gives clingo a bound to beat."""
    deadline = time.monotonic() + seconds
    climbed = climb(objective, deadline)
    if objective.size > limits.PROVABLE_UTTERANCES or time.monotonic() > deadline:
        return climbed, False
    losses = Losses(objective)
    rules = parse_statements(bundled_text(_ORDER), _ORDER)
    strategy = [*_STRATEGY, f"--opt-mode=opt,{losses.of(climbed)}"]
    solver = Solver(rules, as_text(losses.facts()), "the order", strategy=strategy)
    solver.allow(deadline - time.monotonic())
    try:
        answer = solver.best(settle=True)
    except LimitError:
        return climbed, False
    if answer is None:
        return climbed, True
    places = {place: cast(int, utterance) for utterance, place in answer[AT]}
    return max(climbed, [places[place] for place in range(objective.size)], key=objective.total), answer.proven


class Losses:
    """Restates an objective as the losses that rules/solving/order.lp minimises.

    The solver prunes by adding up each term's best possible outcome, and that bound is poor when every term
    wants the same thing: all pairs would like to be neighbours. So whatever all orders must pay alike is first
    moved out of the terms. No order's rank changes, and proofs become many times faster.
    """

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
    size, items, link, window = objective.size, range(objective.size), objective.link, objective.window
    tables: _Tables = {}
    for a, b in combinations(items, 2):
        tables[atom("gap", a, b)] = {d: link(a, b, d) if d > 0 else link(b, a, -d) for d in _gaps(size)}
    for b in items:
        places = tables[atom("place", b)] = dict.fromkeys(items, 0)
        places[0] += window(EDGE, EDGE, b)
        places[size - 1] += window(b, EDGE, EDGE)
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
    neighbours = [tables[atom("neighbours", item)] for item in range(size)]
    for side, end in ((0, size - 1), (1, 0)):
        for item in range(size):
            cells = [
                (table, outcome)
                for table in neighbours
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
