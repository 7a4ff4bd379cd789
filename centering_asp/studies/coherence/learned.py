"""The two learned models: the features that they look at, their scores, and their JSON files."""

import json
import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import permutations
from pathlib import Path

from ... import limits
from ...errors import InputError, Place
from ...files import read_text, write_whole
from .objective import EDGE, Objective
from .passage import ABSENT, Cell, Passage

Features = dict[str, float]

# An entity in this many utterances is salient.
_SALIENT_FROM = 2
# Every feature of the plain grid starts with one of these.
GROUPS = ("other", "salient")
_OTHER, _SALIENT = GROUPS
# The band of each distance, from 1. The last holds for any greater one.
BANDS = ("1", "2", "3", "4-5", "4-5", "6-9", "6-9", "6-9", "6-9", "10+")
_FREQUENCIES = ((2, "2"), (3, "3"), (5, "4-5"), (10, "6-10"))
KINDS = ("extended", "grid")
_FORMAT, _VERSION = "centering-asp coherence model", 1
_LARGEST_WEIGHT = 1e6
# Weights are rounded to these fractions. A grid's probabilities are small, so it needs finer ones.
_LINK_UNIT, _GRID_UNIT = 1_000, 10**9


class GridFeatures:
    """Barzilay and Lapata (2008): the probabilities of transitions of length 2 and 3, by salience."""

    def __init__(self, passage: Passage) -> None:
        self._rows = [{entity: cell.role for entity, cell in row.cells.items()} for row in passage.rows] + [{}]
        self._groups = {e: _SALIENT if len(rows) >= _SALIENT_FROM else _OTHER for e, rows in passage.columns.items()}
        self._sizes = Counter(self._groups.values())

    def of(self, *window: int) -> Features:
        """The transitions of one window of two or three utterances."""
        if EDGE in window:
            return {}
        rows, windows = [self._rows[number] for number in window], len(self._rows) - len(window)
        counts = Counter(
            (self._groups[entity], "".join([row.get(entity, ABSENT) for row in rows])) for entity in set().union(*rows)
        )
        for group, size in self._sizes.items():
            counts[group, ABSENT * len(window)] = size - sum(n for (of, _), n in counts.items() if of == group)
        return {f"{group} {name}": n / (self._sizes[group] * windows) for (group, name), n in counts.items()}


def link_features(passage: Passage) -> dict[tuple[int, int], Features]:
    """For each ordered pair of utterances that share entities: the grid's transitions, by kind of entity.

    The kinds follow Elsner and Charniak (2011), and "graph" is the edge of Guinaudeau and Strube (2013).
    The model weighs each feature anew for each band of distance.
    """
    pairs: dict[tuple[int, int], Features] = {}
    for entity, rows in passage.columns.items():
        frequency = next((name for most, name in _FREQUENCIES if len(rows) <= most), "11+")
        kind, cells = passage.kinds.get(entity, "common-thing"), {n: passage.rows[n].cells[entity] for n in rows}
        # An entity in many utterances makes many pairs, each of which says less.
        share = max(len(rows) - 1, 1) ** -0.5
        for first, second in permutations(rows, 2):
            before, after = cells[first], cells[second]
            features = pairs.setdefault((first, second), {"linked": 1.0, "graph": 0.0})
            features["graph"] += before.weight * after.weight / 9
            for name in (
                f"roles {before.role}{after.role}",
                f"forms {before.form} {after.form}",
                f"in {frequency} {kind}",
                f"in {frequency} from {before.form}",
                f"in {frequency} to {after.form}",
                f"to {_described(after)}",
                f"from {_described(before)}",
            ):
                features[name] = features.get(name, 0.0) + share
    return pairs


def _described(cell: Cell) -> str:
    return f"{cell.role} {cell.form} leading" if cell.leads else f"{cell.role} {cell.form}"


def edge_features(passage: Passage, number: int, end: str) -> Iterator[str]:
    """What speaks for or against an utterance as the first or the last."""
    cells = passage.rows[number].cells
    yield f"{end} with {min(len(cells), 3)} entities"
    for entity, cell in cells.items():
        frequency = len(passage.columns[entity])
        recurs = "once" if frequency == 1 else "again" if frequency < 6 else "often"
        yield f"{end} with {cell.role} {cell.form} {recurs}"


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
        as_first = [self._at_the_edge(passage, number, "first") for number in range(size)]
        as_last = [self._at_the_edge(passage, number, "last") for number in range(size)]

        def window(a: int, b: int, c: int) -> int:
            if b != EDGE:
                return 0
            return as_first[c] if a == EDGE else as_last[a]

        return Objective(links, window, _LINK_UNIT * size)

    def _at_the_edge(self, passage: Passage, number: int, end: str) -> int:
        weights = (self.weights.get(name, 0.0) for name in edge_features(passage, number, end))
        return round(_LINK_UNIT * math.fsum(weights))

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
