"""Finds a coherence model by its name or its file. The entity graph, which needs no training, is here too."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from pathlib import Path
from typing import Literal, TypeAlias

from ... import limits
from ...errors import InputError, suggest
from ...files import RULES, is_file
from ...solve.theories import Theory, as_theory, rule_set
from ...theory.rule_set import RuleSet
from .learned import KINDS, CoherenceModel, read_model
from .metrics import Metric
from .objective import Objective, Scorer
from .passage import Passage

Model: TypeAlias = str | Path | CoherenceModel
DEFAULT_MODEL = KINDS[0]
_BUNDLED = Path(__file__).parent / "models"


@dataclass(frozen=True)
class EntityGraph:
    """Guinaudeau and Strube (2013): the average out-degree of the utterances.

    An edge counts 1, or the entities shared, or the products of their roles' weights.
    """

    name: str
    projection: Literal["unweighted", "weighted", "roles"] = "roles"
    by_distance: bool = True
    relative = False

    def objective(self, passage: Passage) -> Objective:
        size, edges = len(passage.rows), Counter[tuple[int, int]]()
        for entity, rows in passage.columns.items():
            weights = {row: passage.rows[row].cells[entity].weight for row in rows}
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


_GRAPHS = {
    graph.name: graph
    for graph in (
        EntityGraph("graph"),
        EntityGraph("graph-shared", "weighted"),
        EntityGraph("graph-plain", "unweighted"),
    )
}


def _metrics() -> dict[str, Path]:
    return {f"m.{path.stem}": path for path in sorted((RULES / "metrics").glob("*.lp"))}


def model_names() -> list[str]:
    return [*KINDS, *_GRAPHS, *_metrics()]


def load_scorer(model: Model, theory: Theory | str, seconds: float = limits.SECONDS) -> Scorer:
    """A metric takes the edits of the `theory`, and `seconds` limits each run of its rules."""
    if isinstance(model, CoherenceModel):
        return model
    name = model.lower() if isinstance(model, str) else ""
    if name in KINDS:
        return read_model(_BUNDLED / f"{name}.json", name)
    if name in _GRAPHS:
        return _GRAPHS[name]
    if name in _metrics():
        return _metric(name, _metrics()[name], theory, seconds)
    if not is_file(model):
        hint = suggest(name, model_names(), f"Give a .json model, a .lp metric, or one of: {', '.join(model_names())}.")
        raise InputError(f"there is no model '{model}'", hint=hint)
    path = Path(model)
    if path.suffix.lower() == ".lp":
        return _metric(str(model), path, theory, seconds)
    return read_model(path, str(model))


def _metric(name: str, path: Path, theory: Theory | str, seconds: float) -> Metric:
    edited = rule_set(as_theory(theory)).assembly.rule_set
    folder = path.parent.parent if path.parent.name == "metrics" else path.parent
    return Metric(name, path, RuleSet(edited.files, [folder, *edited.folders]), seconds).checked()
