"""Learns weights from examples, and judges each document by weights that were learned without it."""

import random
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, islice
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse

from ...asp.terms import Term, hyphenate, sort_key
from ...errors import InputError, suggest
from ...solve.reach import kind_of
from ...theory.settings import normalise
from ..corpus import bootstrap
from .findings import Contribution
from .material import Example

Vector: TypeAlias = NDArray[np.float64]
# A weight of 100 multiplies the odds by e.
UNIT = 100
# Draws each weight towards 0, so that a rare factor cannot decide alone.
_SHRINKAGE = 4.0
_TOLERANCE = 1e-7
# The examples of each document, by its number, from one pass through the corpus.
Round: TypeAlias = Mapping[int, Sequence[Example]]
_FOLDS = 5


class Learner:
    """Conditional logistic regression: the odds of two candidates are e to the difference of their weights.

    It holds examples whose answer is among their options, as a row for each option and a column for each name.
    """

    def __init__(self, examples: Sequence[Example], names: Sequence[Term]) -> None:
        column = {name: number for number, name in enumerate(names)}
        rows = [sorted(column[name] for name in option) for example in examples for option in example.options]
        cells, ends = [number for row in rows for number in row], [0, *accumulate(map(len, rows))]
        self._table = sparse.csr_array((np.ones(len(cells)), cells, ends), shape=(len(rows), len(names)))
        self._sizes = np.array([len(example.options) for example in examples], dtype=int)
        self._starts = np.cumsum(self._sizes) - self._sizes
        self._right = self._starts + np.array([example.right for example in examples], dtype=int)

    def learn(self, used: Sequence[bool], start: Sequence[int] | None = None) -> list[int]:
        """The likeliest weights for the names that are `used`, and 0 for the others. `start` only saves time."""
        mask, turned = np.array(used), self._table.T.tocsr()
        if not len(self._right):
            return [0] * len(used)

        def loss(weights: Vector) -> tuple[float, Vector]:
            scores = self._shortfalls(weights)
            odds = np.exp(scores)
            totals = np.add.reduceat(odds, self._starts)
            errors = odds / np.repeat(totals, self._sizes)
            errors[self._right] -= 1
            surprise = (np.log(totals) - scores[self._right]).sum()
            return surprise + _SHRINKAGE / 2 * (weights**2).sum(), (turned @ errors + _SHRINKAGE * weights) * mask

        first = mask * np.array(start or 0) / UNIT
        found = optimize.minimize(loss, first, jac=True, method="L-BFGS-B", options={"ftol": _TOLERANCE})
        return [round(UNIT * float(weight)) for weight in found.x]

    def picks_rightly(self, weights: Sequence[int]) -> list[bool]:
        """For each example, whether the first of its heaviest options is the answer."""
        heaviest = np.flatnonzero(self._shortfalls(np.array(weights, dtype=float)) == 0)
        return [bool(hit) for hit in heaviest[np.searchsorted(heaviest, self._starts)] == self._right]

    def _shortfalls(self, weights: Vector) -> Vector:
        """Each option's total, less that of its example's heaviest."""
        totals = self._table @ weights
        return np.asarray(totals - np.repeat(np.maximum.reduceat(totals, self._starts), self._sizes))


class Validation:
    """Learns from all `rounds` together. `folds` are the numbers of the documents that are held out together.

    A `stated` factor that never comes up gets 0, or it would keep a weight that was learned beside others.
    """

    def __init__(self, rounds: Sequence[Round], stated: Iterable[Term], without: Sequence[str], seed: int) -> None:
        self._rounds, self._numbers = rounds, list(rounds[0])
        examples = (example for found in rounds for document in found.values() for example in document)
        names = set(stated).union(*(option for example in examples for option in example.options))
        self._names = sorted(names, key=lambda name: (_kind(name), sort_key(name)))
        self._without = _known_kinds(without, set(map(_kind, names)))

        self.folds = deal(self._numbers, seed)
        self.pronouns = [len(rounds[0][number]) for fold in self.folds for number in fold]
        self._taught = [self._learner(rounds, set(self._numbers) - set(fold)) for fold in self.folds]
        self._weights = [learner.learn(self._used()) for learner in self._taught]

    def from_all(self) -> dict[Term, int]:
        return self._named(self._learner(self._rounds, self._numbers).learn(self._used()))

    def trials(self) -> list[tuple[list[int], dict[Term, int]]]:
        """Each fold, with what the others teach. A lone document has to teach itself."""
        held_out = list(zip(self.folds, map(self._named, self._weights), strict=True))
        return held_out or [(self._numbers, self.from_all())]

    def correct(self, judged: Round) -> list[int]:
        """How many pronouns each held-out document gets right."""
        return list(self._hits(judged, self._weights))

    def contributions(self, judged: Round) -> list[Contribution]:
        """The greatest first."""
        kinds, ours, found = [_kind(name) for name in self._names], self.correct(judged), []
        for kind in sorted(set(kinds) - self._without):
            used = self._used(kind)
            weights = [learner.learn(used, full) for learner, full in zip(self._taught, self._weights, strict=True)]
            gains = [full - lessened for full, lessened in zip(ours, self._hits(judged, weights), strict=True)]
            gain = sum(gains) / sum(self.pronouns) if gains else None
            found.append(Contribution(kind, kinds.count(kind), gain, bootstrap(gains, self.pronouns).interval))
        return sorted(found, key=lambda contribution: -(contribution.gain or 0))

    def _named(self, weights: Sequence[int]) -> dict[Term, int]:
        return dict(zip(self._names, weights, strict=True))

    def _used(self, left_out: str | None = None) -> list[bool]:
        return [_kind(name) not in {*self._without, left_out} for name in self._names]

    def _learner(self, rounds: Sequence[Round], numbers: Collection[int]) -> Learner:
        documents = (found[number] for found in rounds for number in sorted(numbers))
        return Learner([example for document in documents for example in _reachable(document)], self._names)

    def _hits(self, judged: Round, weights: Sequence[Sequence[int]]) -> Iterator[int]:
        for fold, learned in zip(self.folds, weights, strict=True):
            picks = iter(self._learner([judged], fold).picks_rightly(learned))
            yield from (sum(islice(picks, len(_reachable(judged[number])))) for number in fold)


def deal(numbers: Sequence[int], seed: int) -> list[list[int]]:
    """The documents that are held out together. A lone one cannot be."""
    order = random.Random(seed).sample(numbers, len(numbers))
    count = min(_FOLDS, len(order)) if len(order) > 1 else 0
    return [sorted(order[first::count]) for first in range(count)]


def _reachable(examples: Iterable[Example]) -> list[Example]:
    return [example for example in examples if example.right is not None]


def _kind(name: Term) -> str:
    """As users spell it: same-role for same_role, and distance for distance(2)."""
    return hyphenate(kind_of(name) or name)


def _known_kinds(asked: Sequence[str], kinds: Collection[str]) -> set[str]:
    spelt = {normalise(kind): kind for kind in kinds}
    for word in asked:
        if normalise(word) not in spelt:
            hint = suggest(normalise(word), kinds, f"The kinds are: {', '.join(sorted(kinds))}.")
            raise InputError(f"there is no kind of factor '{word}'", hint=hint)
    return {spelt[normalise(word)] for word in asked}
