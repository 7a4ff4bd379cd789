"""Lines up the analyses of one discourse under several theories."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ..discourse import Discourse
from ..results import Analysis, ComparisonRow, Mention, Utterance


def comparison_rows(discourse: Discourse, analyses: Sequence[Analysis]) -> Iterator[ComparisonRow]:
    """For each line: its open mentions, Cb, Cf, transition and any shown atoms, with a value for each of its units."""
    columns = [[list(units) for _, units in groupby(a.utterances, lambda unit: unit.line)] for a in analyses]
    for line, cells in zip(discourse.lines, zip(*columns, strict=True), strict=True):
        opened = [_open_mentions(units) for units in cells]
        for number, mention in sorted(opened[0].items()):
            values = tuple((found[number].entity if number in found else None,) for found in opened)
            yield ComparisonRow(line.label, line.text, "referent", values, mention.text, mention.answer)
        shows = any(unit.shown for units in cells for unit in units)
        for item in ["cb", "cf", "transition"] + ["shown"] * shows:
            centers = tuple(tuple(_value(unit, item) for unit in units) for units in cells)
            yield ComparisonRow(line.label, line.text, item, centers)


def _open_mentions(units: Sequence[Utterance]) -> dict[int, Mention]:
    return {mention.number: mention for unit in units for mention in unit.mentions if mention.open}


def _value(unit: Utterance, item: str) -> str | None:
    value: str | tuple[str, ...] | None = getattr(unit, item)
    return (", ".join(value) or None) if isinstance(value, tuple) else value


def first_parting(analyses: Sequence[Analysis]) -> dict[int, tuple[Utterance, Utterance]]:
    """For each later analysis, where it first takes other referents than the first does in the same unit."""
    partings = {}
    for column, other in enumerate(analyses[1:], 1):
        for ours, theirs in zip(analyses[0].utterances, other.utterances, strict=False):
            if ours.label != theirs.label or len(ours.referents) != len(theirs.referents):
                break
            if ours.referents != theirs.referents:
                partings[column] = ours, theirs
                break
    return partings


def as_assumptions(utterance: Utterance) -> dict[str, str | None]:
    return {f"{utterance.label}.{number}": entity for number, entity in enumerate(utterance.referents, 1)}
