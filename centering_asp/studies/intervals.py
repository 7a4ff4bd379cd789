"""Confidence intervals over documents, and the reasons for giving none."""

import random
from collections.abc import Sequence
from typing import NamedTuple

# From fewer, the percentile bootstrap is far too narrow.
FEWEST_DOCUMENTS = 10
TOO_FEW = f"fewer than {FEWEST_DOCUMENTS} documents have scored pronouns"
NO_SPREAD = "the documents do not vary enough to show the uncertainty"

_RESAMPLES = 2000
_SEED = 1999
_TAIL = 0.025


class Estimate(NamedTuple):
    """An interval, or why there is none."""

    interval: tuple[float, float] | None
    no_interval: str | None


def bootstrap(counts: Sequence[int], totals: Sequence[int]) -> Estimate:
    """The 95% percentile interval of sum(counts) / sum(totals), resampling the documents whose total is not 0."""
    documents = [(count, total) for count, total in zip(counts, totals, strict=True) if total]
    if len(documents) < FEWEST_DOCUMENTS:
        return Estimate(None, TOO_FEW)
    chance = random.Random(_SEED)
    samples = (zip(*chance.choices(documents, k=len(documents)), strict=True) for _ in range(_RESAMPLES))
    ratios = sorted(sum(count) / sum(total) for count, total in samples)
    tail = int(_TAIL * _RESAMPLES)
    low, high = ratios[tail], ratios[-1 - tail]
    return Estimate((low, high), None) if low < high else Estimate(None, NO_SPREAD)
