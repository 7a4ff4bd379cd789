"""The readings of a discourse: how many there are, where they part, the first in full and the rest by difference."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ...results import Utterance
from ...results.readings import Fork, Reading, Readings
from .. import words
from ..blocks import Blocks, Figure, Heading, Paragraph, Span, Table, Text
from ..data import csv_row
from .analysis import CANDIDATE_COLUMNS, candidate_cells, reading_table, title

_CONTEXT = 30
_NOT_COUNTED = {
    "incremental": "The graph of readings passed its size limit or --time-limit, so they are not counted.",
    "global": "Global optimisation finds readings one by one, and did not reach the last, so they are not counted.",
}


def readings(result: Readings) -> Blocks:
    yield from title(result)
    yield from summary(result)
    yield Figure("readings", result)
    first, *others = result.readings
    yield Heading(f"Reading 1: {'preferred' if first.preferred else 'not preferred'}")
    yield reading_table(first.utterances)
    if others:
        yield Heading("Further readings")
        yield Table(["Reading", "Is like", "But at", "It has"], list(_further(result.readings)))
    if result.truncated and result.proven:
        listed = words.count(len(result.readings), "reading")
        yield Paragraph(f"Cut short at {listed}. --limit lists more.", caution=True)


def summary(result: Readings) -> Blocks:
    places = words.count(len(result.choices), "place")
    if result.count is None:
        known = f"At least {words.readings(len(result.readings), result)}."
        parting = f" Those listed part at {places}, and the rest may part elsewhere." if result.choices else ""
        yield Paragraph(f"{known} {_NOT_COUNTED[result.search]}{parting}", caution=True)
    else:
        parting = f", which part at {places}" if result.choices else ""
        yield Paragraph(f"{words.readings(result.count, result)}{parting}.")
    if result.out_of_reach:
        yield Paragraph(words.OUT_OF_REACH, caution=True, attached=True)
    if result.choices:
        utterances = {utterance.label: utterance for utterance in result.readings[0].utterances}
        rows = [_fork(fork, utterances[fork.label]) for fork in result.choices]
        yield Table(["", "Where", "Referent" if result.count is None else "Referent (readings)"], rows)


def _fork(fork: Fork, utterance: Utterance) -> list[Text]:
    mention = next((mention for mention in utterance.mentions if mention.number == fork.number), None)
    if mention is None:
        return [fork.label, words.plain_text(utterance), "another choice of the rules"]
    marked = Span(f"[{mention.text or words.ZERO}]", "referent")
    entities = [entity or words.UNRESOLVED for entity in fork.entities]
    if fork.readings:
        entities = [f"{entity} ({count:,})" for entity, count in zip(entities, fork.readings, strict=True)]
    # A few go in a column, to be compared at a glance. Dozens would fill the screen.
    referents = (", " if len(entities) > 4 else "\n").join(entities)
    before, after = utterance.text[: mention.start], utterance.text[mention.end :]
    return [fork.label, [_nearest(before[::-1])[::-1], marked, _nearest(after)], referents]


def _nearest(text: str) -> str:
    """Its first few words: a long sentence with many pronouns would otherwise be repeated for each."""
    if len(text) <= _CONTEXT:
        return text
    return f"{text[:_CONTEXT].rpartition(' ')[0] or text[:_CONTEXT]} …"


def _further(readings: Sequence[Reading]) -> Iterator[list[str]]:
    """Each is set against the first reading that goes along with it for longest, so that little is repeated."""
    # For each utterance of the latest reading, the first reading that is the same up to there.
    firsts = [1] * len(readings[0].utterances)
    for number, (before, reading) in enumerate(pairwise(readings), 2):
        pairs = enumerate(zip(before.utterances, reading.utterances, strict=True))
        shared = next((index for index, (theirs, ours) in pairs if theirs != ours), len(firsts))
        like = firsts[shared - 1] if shared else 1
        firsts[shared:] = [number] * (len(firsts) - shared)
        names = [f"{number}{'' if reading.preferred else ' (not preferred)'}", str(like)]
        for row in _differences(reading, readings[like - 1]) or [["", "a choice that the table does not show"]]:
            yield [*names, *row]
            names = ["", ""]


def _differences(reading: Reading, other: Reading) -> list[list[str]]:
    rows: list[list[str]] = []
    for ours, theirs in zip(reading.utterances, other.utterances, strict=True):
        known = _items(theirs)
        changed = {name: text for name, text in _items(ours).items() if text != known[name]}
        if ours.referents != theirs.referents:
            changed.pop("cf", None)  # it is long, and follows from the referents
        if changed:
            rows.append([ours.label, "; ".join(changed.values())])
    return rows


def _items(utterance: Utterance) -> dict[int | str, str]:
    """All in which two readings of an utterance can be seen to differ."""
    cb, cf, _ = words.centers(utterance)
    referents = zip(words.open_mentions(utterance), utterance.referents, strict=True)
    return {
        **{number: f"{name} = {entity or words.UNRESOLVED}" for number, (name, entity) in enumerate(referents)},
        "cb": f"Cb {cb}" if utterance.cb else "no Cb",
        "cf": f"Cf {cf}",
        "transition": utterance.transition or "no transition",
        "violations": f"violates {', '.join(utterance.violations) or 'nothing'}",
        "shown": f"shows {', '.join(utterance.shown) or 'nothing'}",
    }


def readings_csv(results: Iterable[Readings]) -> Iterator[str]:
    """A row for each utterance of each reading listed."""
    yield csv_row(["document", "theory", "reading", "readings", "preferred", *CANDIDATE_COLUMNS])
    for result in results:
        for number, reading in enumerate(result.readings, 1):
            about = [result.id, result.theory, number, result.count, reading.preferred]
            yield from (csv_row([*about, *candidate_cells(utterance, utterance)]) for utterance in reading.utterances)
