"""Reorderings that are the same on every run, and how far apart two orders are."""

import hashlib
import math
import random
from collections.abc import Sequence
from itertools import combinations, permutations

from .passage import Passage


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
    signs = [
        ((a > b) - (a < b), (c > d) - (c < d)) for (a, c), (b, d) in combinations(zip(first, second, strict=True), 2)
    ]
    spread = math.sqrt(sum(abs(x) for x, _ in signs) * sum(abs(y) for _, y in signs))
    return sum(x * y for x, y in signs) / spread if spread else None
