"""Fits a pairwise linear ranker: the original order of each text should outscore its reorderings."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from .learned import BANDS, GridFeatures, edge_features, link_features
from .objective import Order
from .ordering import shuffles
from .passage import Passage

_SEED = 2008
_SHUFFLES = 20
# Wrong places for each utterance: those right beside its own are the hardest, and the others are random.
_NEAR, _FAR = (-2, -1, 1, 2), 8
_REGULARISATION = {"grid": 1000.0, "extended": 0.003}
_DIGITS = 4
_BANDS = list(dict.fromkeys(BANDS))
_BAND_OF_DISTANCE = np.array([0, *map(_BANDS.index, BANDS)])


def fit(passages: Sequence[Passage], kind: str) -> dict[str, float]:
    names, differences = _grid_differences(passages) if kind == "grid" else _link_differences(passages)
    # A classifier needs two classes, so each difference is also shown the other way round.
    signs = np.repeat([1, -1], differences.shape[0])
    ranker = LogisticRegression(C=_REGULARISATION[kind] / 2, fit_intercept=False, max_iter=1000)
    ranker.fit(sparse.vstack([differences, -differences]), signs)
    weights = zip(names, ranker.coef_[0], strict=True)
    return {name: rounded for name, weight in weights if (rounded := round(float(weight), _DIGITS))}


def _grid_differences(passages: Sequence[Passage]) -> tuple[list[str], Any]:
    """Barzilay and Lapata's training: each text against its shuffles."""
    rows = []
    for passage in passages:
        features, size = GridFeatures(passage), len(passage.rows)
        original = _grid_vector(features, range(size))
        for order in shuffles(size, _SHUFFLES, _SEED):
            rows.append(original.copy())
            rows[-1].subtract(_grid_vector(features, order))
    vectorizer = DictVectorizer().fit(rows)
    return vectorizer.feature_names_, vectorizer.transform(rows)


def _grid_vector(features: GridFeatures, order: Order) -> Counter[str]:
    vector = Counter[str]()
    for length in (2, 3):
        for start in range(len(order) - length + 1):
            vector.update(features.of(*order[start : start + length]))
    return vector


def _link_differences(passages: Sequence[Passage]) -> tuple[list[str], Any]:
    """Each text against the same text with one utterance moved.

    An order switches on some terms: a link at a distance, a first utterance, a last one. The differences
    are found among terms, and then multiplied out into the terms' features.
    """
    links = [link_features(passage) for passage in passages]
    link_names, edge_names = DictVectorizer(), DictVectorizer()
    edges = [
        [Counter(edge_features(passage, n, end)) for end in ("first", "last") for n in range(len(passage.rows))]
        for passage in passages
    ]
    link_names.fit([{"linked": 1}, *(features for pairs in links for features in pairs.values())])
    edge_names.fit(features for ends in edges for features in ends)
    names = [f"{name} at {band}" for band in _BANDS for name in link_names.feature_names_] + edge_names.feature_names_

    blocks, chance = [], random.Random(_SEED)
    for passage, pairs, ends in zip(passages, links, edges, strict=True):
        size = len(passage.rows)
        linked = np.array(list(pairs), dtype=int).reshape(-1, 2)
        features = link_names.transform(list(pairs.values()) or [{}])[: len(pairs)]
        table = sparse.block_diag([features] * len(_BANDS) + [edge_names.transform(ends)], format="csr")
        original = np.zeros(table.shape[0])
        original[_terms(range(size), linked)] = 1
        for orders in _insertions(size, chance):
            switched = np.tile(original, (len(orders), 1))
            for row, order in zip(switched, orders, strict=True):
                row[_terms(order, linked)] -= 1
            blocks.append(sparse.csr_matrix(switched) @ table)
    return names, sparse.vstack(blocks)


def _terms(order: Order, linked: NDArray[np.int_]) -> NDArray[np.int_]:
    """The terms that an order switches on. Each `linked` pair has one in every band; the two ends' come last."""
    places = np.argsort(order)
    distances = places[linked[:, 1]] - places[linked[:, 0]]
    forward = np.flatnonzero(distances > 0)
    links = _BAND_OF_DISTANCE[np.minimum(distances[forward], len(BANDS))] * len(linked) + forward
    return np.append(links, len(_BANDS) * len(linked) + np.array([order[0], len(order) + order[-1]]))


def _insertions(size: int, chance: random.Random) -> Iterator[list[list[int]]]:
    for utterance in range(size):
        rest = [other for other in range(size) if other != utterance]
        places = {utterance + offset for offset in _NEAR} | {chance.randrange(size) for _ in range(_FAR)}
        yield [[*rest[:p], utterance, *rest[p:]] for p in sorted(places - {utterance}) if 0 <= p < size]
