"""Conditional logistic regression: the odds of two candidates are e to the difference of their weights."""

from collections.abc import Sequence
from itertools import accumulate
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse

from ...asp.terms import Term
from .examples import Example

Vector: TypeAlias = NDArray[np.float64]
# A weight of 100 multiplies the odds by e.
UNIT = 100
# Draws each weight towards 0, so that a rare factor cannot decide alone.
_SHRINKAGE = 4.0
_TOLERANCE = 1e-7


class Learner:
    """Holds examples whose answer is among their options, as a row for each option and a column for each name."""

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
