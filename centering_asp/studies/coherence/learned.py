"""The learned models, and their JSON files."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from ... import limits
from ...errors import InputError, Place
from ...files import read_text, write_whole
from .features import BANDS, GROUPS, Features, GridFeatures, edge_features, link_features
from .objective import EDGE, Objective
from .passage import Passage

KINDS = ("extended", "grid")
_FORMAT, _VERSION = "centering-asp coherence model", 1
_LARGEST_WEIGHT = 1e6
# Weights are rounded to these fractions. A grid's probabilities are small, so it needs finer ones.
_LINK_UNIT, _GRID_UNIT = 1_000, 10**9


@dataclass(frozen=True)
class CoherenceModel:
    """A linear ranker over the features of its `kind`. `about` says where it comes from."""

    name: str
    kind: str
    weights: Mapping[str, float] = field(repr=False)
    about: Mapping[str, object] = field(default_factory=dict, repr=False)
    relative = True

    def objective(self, passage: Passage) -> Objective:
        return self._grid(passage) if self.kind == "grid" else self._extended(passage)

    def _grid(self, passage: Passage) -> Objective:
        features, size = GridFeatures(passage), len(passage.rows)

        @cache
        def value(*window: int) -> int:
            return sum(round(self.weights.get(name, 0.0) * x * _GRID_UNIT) for name, x in features.of(*window).items())

        return Objective([{} for _ in range(size)], lambda a, b, c: value(b, c) + value(a, b, c), _GRID_UNIT)

    def _extended(self, passage: Passage) -> Objective:
        size = len(passage.rows)
        links: list[dict[int, Sequence[int]]] = [{} for _ in range(size)]
        for (first, second), features in link_features(passage).items():
            links[first][second] = self._by_distance(features)
        first_values, last_values = (
            [
                round(
                    _LINK_UNIT * math.fsum(self.weights.get(name, 0.0) for name in edge_features(passage, number, end))
                )
                for number in range(size)
            ]
            for end in ("first", "last")
        )

        def window(a: int, b: int, c: int) -> int:
            return 0 if b != EDGE else first_values[c] if a == EDGE else last_values[a]

        return Objective(links, window, _LINK_UNIT * size)

    def _by_distance(self, features: Features) -> list[int]:
        rows = [(self._banded[name], x) for name, x in features.items() if name in self._banded]
        values = {
            band: round(_LINK_UNIT * math.fsum([row[band] * x for row, x in rows])) for band in dict.fromkeys(BANDS)
        }
        return [values[band] for band in BANDS]

    @cached_property
    def _banded(self) -> dict[str, dict[str, float]]:
        banded: dict[str, dict[str, float]] = {}
        for key, weight in self.weights.items():
            name, at, band = key.rpartition(" at ")
            if at:
                banded.setdefault(name, dict.fromkeys(BANDS, 0.0))[band] = weight
        return banded

    def save(self, path: str | Path) -> None:
        content = {"format": _FORMAT, "format_version": _VERSION, "kind": self.kind, "about": self.about}
        text = json.dumps(content | {"weights": dict(sorted(self.weights.items()))}, indent=1, ensure_ascii=False)
        write_whole(Path(path), f"{text}\n")


def read_model(path: Path, name: str) -> CoherenceModel:
    text, place = read_text(path, limits.FILE_BYTES).removeprefix("\ufeff"), Place(str(path))
    again = "Make it again with `centering coherence train`."
    try:
        content = json.loads(text)
    except json.JSONDecodeError as error:
        where = Place(str(path), error.lineno, error.colno, text.split("\n")[error.lineno - 1])
        raise InputError("the model file is damaged: it is not valid JSON", where, again) from None
    except (RecursionError, ValueError):
        raise InputError("the model file is damaged: it is not valid JSON", place, again) from None
    if not isinstance(content, dict) or content.get("format") != _FORMAT:
        raise InputError("this file is not a coherence model", place, "`centering coherence train` writes one.")
    version, kind, weights = content.get("format_version"), content.get("kind"), content.get("weights")
    if isinstance(version, int) and version > _VERSION:
        message = f"the model has format version {version}, which is newer than this program's {_VERSION}"
        raise InputError(message, place, "Upgrade centering-asp.")
    sound = isinstance(weights, dict) and all(
        type(w) in (int, float) and abs(w) < _LARGEST_WEIGHT for w in weights.values()
    )
    for part, good in (
        ("format_version", version == _VERSION),
        ("kind", kind in KINDS),
        ("weights", sound and any(name.startswith(GROUPS) == (kind == "grid") for name in weights or ())),
    ):
        if not good:
            raise InputError(f"the model file is damaged: its {part} cannot be read", place, again)
    about = content.get("about")
    return CoherenceModel(name, content["kind"], content["weights"], about if isinstance(about, dict) else {})
