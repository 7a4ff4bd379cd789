"""Cross-validation: each document is judged by weights that were learned without it."""

import random
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice

from ..asp.terms import Term, hyphenate
from ..corpus.intervals import bootstrap
from ..theory.reach import kind_of
from .examples import Example
from .findings import Contribution
from .learning import Learner

_FOLDS = 5


def kind(name: Term) -> str:
    """As users spell it: same-role for same_role, and distance for distance(2)."""
    return hyphenate(kind_of(name) or name)


class Validation:
    """`folds` are the numbers of the documents that are held out together, and `weights` what the rest teach."""

    def __init__(
        self, documents: Mapping[int, Sequence[Example]], names: Sequence[Term], without: Collection[str], seed: int
    ) -> None:
        self._documents, self._names, self._without = documents, names, frozenset(without)
        order = random.Random(seed).sample(list(documents), len(documents))
        count = min(_FOLDS, len(order)) if len(order) > 1 else 0
        self.folds = [sorted(order[first::count]) for first in range(count)]
        self.pronouns = [len(documents[number]) for fold in self.folds for number in fold]
        self._pairs = [(self._learner(documents.keys() - fold), self._learner(fold)) for fold in self.folds]
        self.weights = [taught.learn(self._used()) for taught, _ in self._pairs]
        self.correct = list(self._hits(self.weights))

    def from_all(self) -> list[int]:
        return self._learner(self._documents).learn(self._used())

    def contributions(self) -> list[Contribution]:
        """The greatest first."""
        kinds = [kind(name) for name in self._names if kind(name) not in self._without]
        found = [Contribution(one, kinds.count(one), *self._gain(one)) for one in sorted(set(kinds))]
        return sorted(found, key=lambda contribution: -(contribution.gain or 0))

    def _gain(self, left_out: str) -> tuple[float | None, tuple[float, float] | None]:
        used = self._used(left_out)
        weights = [taught.learn(used, full) for (taught, _), full in zip(self._pairs, self.weights, strict=True)]
        gains = [ours - theirs for ours, theirs in zip(self.correct, self._hits(weights), strict=True)]
        return sum(gains) / sum(self.pronouns) if gains else None, bootstrap(gains, self.pronouns).interval

    def _used(self, left_out: str | None = None) -> list[bool]:
        return [kind(name) not in {*self._without, left_out} for name in self._names]

    def _reachable(self, number: int) -> list[Example]:
        return [example for example in self._documents[number] if example.right is not None]

    def _learner(self, numbers: Collection[int]) -> Learner:
        return Learner([example for number in sorted(numbers) for example in self._reachable(number)], self._names)

    def _hits(self, weights: Sequence[Sequence[int]]) -> Iterator[int]:
        """How many pronouns each held-out document gets right."""
        for fold, (_, held_out), learned in zip(self.folds, self._pairs, weights, strict=True):
            picks = iter(held_out.picks_rightly(learned))
            yield from (sum(islice(picks, len(self._reachable(number)))) for number in fold)
