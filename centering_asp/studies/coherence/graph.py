"""The entity graph (Guinaudeau and Strube 2013): the average out-degree of the utterances. It needs no training."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Literal

from .objective import Objective
from .passage import Passage

ROLE_WEIGHTS = {"S": 3, "O": 2}
OTHER_WEIGHT = 1


@dataclass(frozen=True)
class EntityGraph:
    """An edge counts 1, or the entities shared, or the products of their roles' weights."""

    name: str
    projection: Literal["unweighted", "weighted", "roles"] = "roles"
    by_distance: bool = True
    relative = False

    def objective(self, passage: Passage) -> Objective:
        size, edges = len(passage.rows), Counter[tuple[int, int]]()
        for entity, rows in passage.columns.items():
            weights = {row: ROLE_WEIGHTS.get(passage.rows[row].cells[entity].role, OTHER_WEIGHT) for row in rows}
            for first, second in permutations(rows, 2):
                edges[first, second] += weights[first] * weights[second] if self.projection == "roles" else 1
        distances = range(1, max(size, 2)) if self.by_distance else [1]
        whole = math.lcm(*distances)
        by_weight: dict[int, Sequence[int]] = {}
        links: list[dict[int, Sequence[int]]] = [{} for _ in range(size)]
        for (first, second), weight in edges.items():
            weight = 1 if self.projection == "unweighted" else weight
            if weight not in by_weight:
                by_weight[weight] = [weight * whole // distance for distance in distances]
            links[first][second] = by_weight[weight]
        return Objective(links, unit=whole * size)
