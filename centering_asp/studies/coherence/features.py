"""What the two learned models look at."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations

from .graph import OTHER_WEIGHT, ROLE_WEIGHTS
from .objective import EDGE
from .passage import ABSENT, Passage

Features = dict[str, float]

SALIENT = 2
# Every feature of the plain grid starts with one of these.
GROUPS = ("other", "salient")
# The band of each distance, from 1. The last holds for any greater one.
BANDS = ("1", "2", "3", "4-5", "4-5", "6-9", "6-9", "6-9", "6-9", "10+")
_FREQUENCIES = ((2, "2"), (3, "3"), (5, "4-5"), (10, "6-10"))


class GridFeatures:
    """Barzilay and Lapata (2008): the probabilities of transitions of length 2 and 3, by salience."""

    def __init__(self, passage: Passage) -> None:
        self._rows = [{entity: cell.role for entity, cell in row.cells.items()} for row in passage.rows] + [{}]
        self._groups = {e: GROUPS[len(rows) >= SALIENT] for e, rows in passage.columns.items()}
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
            features["graph"] += (
                ROLE_WEIGHTS.get(before.role, OTHER_WEIGHT) * ROLE_WEIGHTS.get(after.role, OTHER_WEIGHT) / 9
            )
            for name in (
                f"roles {before.role}{after.role}",
                f"forms {before.form} {after.form}",
                f"in {frequency} {kind}",
                f"in {frequency} from {before.form}",
                f"in {frequency} to {after.form}",
                f"to {after.role} {after.form}{' leading' * after.leads}",
                f"from {before.role} {before.form}{' leading' * before.leads}",
            ):
                features[name] = features.get(name, 0.0) + share
    return pairs


def edge_features(passage: Passage, number: int, end: str) -> Iterator[str]:
    """What speaks for or against an utterance as the first or the last."""
    cells = passage.rows[number].cells
    yield f"{end} with {min(len(cells), 3)} entities"
    for entity, cell in cells.items():
        frequency = len(passage.columns[entity])
        recurs = "once" if frequency == 1 else "again" if frequency < 6 else "often"
        yield f"{end} with {cell.role} {cell.form} {recurs}"
