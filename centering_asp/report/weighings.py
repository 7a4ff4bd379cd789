"""The factors of a pronoun's referent and of the runner-up, side by side."""

from collections.abc import Iterator, Sequence

from ..results import Weighing
from .screen import Screen, cells

_NO_WEIGHT = "no weight"


def weighings(found: Sequence[Weighing], screen: Screen) -> Iterator[str]:
    for one in found:
        entities = [one.entity, *([one.rival] if one.rival else [])]
        rows = [[f.text, *(_figure(f.weight) * holds for holds in (f.of_entity, f.of_rival))] for f in one.factors]
        rows.append(["Total", _figure(one.total), _figure(one.rival_total)])
        sizes = [max(cells(name), *(len(row[n]) for row in rows)) for n, name in enumerate(entities, 1)]
        yield ""
        yield from screen.subheading(f"The factors of “{one.mention}”{'' if one.rival else ', which has no rival'}")
        yield ""
        yield from screen.table(["The entity", *entities], [[row[0], *map(str.rjust, row[1:], sizes)] for row in rows])


def _figure(weight: int | None) -> str:
    return _NO_WEIGHT if weight is None else f"{weight:+}" if weight else "0"
