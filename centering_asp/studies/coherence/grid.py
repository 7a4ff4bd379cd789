"""The entity grid and its transition probabilities (Barzilay and Lapata 2008)."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from ... import limits
from ...discourse import Discourse
from ...errors import InputError, LimitError, Notice
from ...solve.task import Coreference
from ...solve.theories import DEFAULT_THEORY, Theory, load_theories
from .findings import Grid
from .passage import ABSENT, make_passage

ROLES = "SOX"
PRESENT = "X"
# Longer transitions are listed only if they occur, as there are 4 ** length of them.
_LISTED_IN_FULL = 3


def grid(
    discourse: Discourse,
    theory: Theory | str = DEFAULT_THEORY,
    *,
    length: int = 2,
    salience: int | None = None,
    syntax: bool = True,
    coreference: Coreference = "auto",
    assume: Mapping[str, str | None] | None = None,
    time_limit: float = limits.SECONDS,
) -> Grid:
    """With `salience`, entities in at least that many utterances are also counted apart from the others."""
    if length < 1 or (salience is not None and salience < 1):
        raise InputError("the length and the salience must be at least 1")
    (loaded,) = load_theories([theory])
    passage = make_passage(discourse, loaded, coreference, time_limit, assume)
    entities, size = tuple(passage.columns), len(passage.rows)
    if len(entities) * size * max(1, min(length, size) // 4) > limits.GRID_CELLS:
        message = f"the grid of '{passage.id}' is over the limit of {limits.GRID_CELLS:,} cells"
        raise LimitError(message, passage.place, "Split it with @document.")
    rows = tuple(
        tuple((row.cells[e].role if syntax else PRESENT) if e in row.cells else ABSENT for e in entities)
        for row in passage.rows
    )
    columns = dict(zip(entities, zip(*rows, strict=True), strict=True))
    alphabet = (ROLES if syntax else PRESENT) + ABSENT
    salient = {entity for entity, found in passage.columns.items() if salience and len(found) >= salience}

    def probabilities(chosen: Iterable[str]) -> dict[str, float]:
        counts = count_transitions([columns[entity] for entity in chosen], length, alphabet)
        total = counts.total()
        return {transition: count / total for transition, count in counts.items()} if total else {}

    warnings = passage.warnings
    if entities and size < length:
        message = f"'{passage.id}' is too short to have transitions of length {length}"
        warnings += (Notice(message, passage.place, f"That takes {length} utterances, one a line."),)
    return Grid(
        passage.id,
        passage.title,
        loaded.name,
        warnings=warnings,
        labels=tuple(row.label for row in passage.rows),
        entities=entities,
        rows=rows,
        length=length,
        counts=dict(count_transitions(columns.values(), length, alphabet)),
        probabilities=probabilities(entities),
        salient=probabilities(e for e in entities if e in salient) if salience else None,
        non_salient=probabilities(e for e in entities if e not in salient) if salience else None,
    )


def count_transitions(columns: Iterable[Sequence[str]], length: int, alphabet: str) -> Counter[str]:
    found = Counter("".join(column[i : i + length]) for column in columns for i in range(len(column) - length + 1))
    every = map("".join, product(alphabet, repeat=length)) if length <= _LISTED_IN_FULL else ()
    return Counter(
        {name: found[name] for name in (*every, *sorted(found, key=lambda name: [*map(alphabet.find, name)]))}
    )
