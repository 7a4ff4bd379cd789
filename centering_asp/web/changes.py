"""What another analysis of the same text has in place of this one's cells."""

from collections.abc import Sequence
from itertools import groupby

from ..report import words
from ..results import Analysis, Utterance

# By an utterance's label, and then by referents, cb, cf or transition.
Changes = dict[str, dict[str, str]]


def changes(analysis: Analysis, other: Analysis) -> Changes:
    theirs = _by_line(other)
    found: Changes = {}
    for line, units in _by_line(analysis).items():
        if [unit.text for unit in units] == [unit.text for unit in theirs[line]]:
            for ours, rival in zip(units, theirs[line], strict=True):
                found[ours.label] = {item: was for item, was in _cells(rival).items() if was != _cells(ours)[item]}
        else:
            found |= _cut_otherwise(units, theirs[line])
    return {label: cells for label, cells in found.items() if cells}


def _by_line(analysis: Analysis) -> dict[str, list[Utterance]]:
    return {line: list(units) for line, units in groupby(analysis.utterances, lambda utterance: utterance.line)}


def _cut_otherwise(units: Sequence[Utterance], theirs: Sequence[Utterance]) -> Changes:
    """No unit has a counterpart, so each is marked, and the last has the whole line's cells where they differ."""
    cut = f"part of ({theirs[0].label})" if len(theirs) == 1 else f"cut into {len(theirs)} utterances"
    cells = {item: " | ".join(_cells(unit)[item] for unit in theirs) for item in ("cb", "cf", "transition")}
    referents = ", ".join(filter(None, map(words.assignment, theirs)))
    last = {item: was for item, was in cells.items() if was != _cells(units[-1])[item]}
    last["referents"] = f"{cut}, with {referents}" if referents else cut
    return {unit.label: {"referents": cut} for unit in units} | {units[-1].label: last}


def _cells(utterance: Utterance) -> dict[str, str]:
    parts = [words.assignment(utterance)]
    if utterance.violations:
        parts.append(f"violates {', '.join(utterance.violations)}")
    if utterance.ambiguous:
        parts.append("tied")
    return {
        "referents": "; ".join(filter(None, parts)) or "without violations",
        "cb": utterance.cb or words.NOTHING,
        "cf": ", ".join(utterance.cf) or words.NOTHING,
        "transition": utterance.transition or words.NOTHING,
    }
