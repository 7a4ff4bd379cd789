"""The readings of a discourse: how many there are, where they part, the first in full and the rest by difference."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..results import Fork, Reading, Readings, Utterance
from . import words
from .screen import Row, Screen
from .terminal import reading_table, title

_CONTEXT = 30
_NOT_COUNTED = {
    "incremental": "The graph of readings passed its size limit or --time-limit, so they are not counted.",
    "global": "Global optimisation finds readings one by one, and did not reach the last, so they are not counted.",
}


def readings(result: Readings, screen: Screen) -> Iterator[str]:
    yield from summary(result, screen)
    yield from listing(result, screen)


def summary(result: Readings, screen: Screen) -> Iterator[str]:
    yield from title(result, screen)
    places = words.count(len(result.choices), "place")
    if result.count is None:
        known = f"At least {words.readings(len(result.readings), result)}."
        parting = f" Those listed part at {places}, and the rest may part elsewhere." * bool(result.choices)
        yield from screen.caution(f"{known} {_NOT_COUNTED[result.search]}{parting}")
    else:
        parting = f", which part at {places}" * bool(result.choices)
        yield from screen.paragraph(f"{words.readings(result.count, result)}{parting}.")
    if result.choices:
        utterances = {utterance.label: utterance for utterance in result.readings[0].utterances}
        rows = [_fork(fork, utterances[fork.label], screen) for fork in result.choices]
        yield ""
        yield from screen.table(["", "Where", "Referent" if result.count is None else "Referent (readings)"], rows)
    yield ""


def listing(result: Readings, screen: Screen) -> Iterator[str]:
    first, *others = result.readings
    yield from screen.heading(f"Reading 1: {'preferred' if first.preferred else 'not preferred'}")
    yield from reading_table(first.utterances, screen)
    if others:
        yield ""
        yield from screen.heading("Further readings")
        yield from screen.table(["Reading", "Is like", "But at", "It has"], list(_further(result.readings)))
    if result.truncated and result.proven:
        yield ""
        yield from screen.caution(f"Cut short at {words.count(len(result.readings), 'reading')}. --limit lists more.")


def _fork(fork: Fork, utterance: Utterance, screen: Screen) -> Row:
    mention = next((mention for mention in utterance.mentions if mention.number == fork.number), None)
    if mention is None:
        return [fork.label, words.plain_text(utterance), "another choice of the rules"]
    marked = screen.style(f"[{mention.text or words.ZERO}]", "cyan")
    entities = [entity or words.UNRESOLVED for entity in fork.entities]
    if fork.readings:
        entities = [f"{entity} ({count:,})" for entity, count in zip(entities, fork.readings, strict=True)]
    # A few go in a column, to be compared at a glance. Dozens would fill the screen.
    referents = (", " if len(entities) > 4 else "\n").join(entities)
    before, after = utterance.text[: mention.start], utterance.text[mention.end :]
    return [fork.label, f"{_nearest(before[::-1])[::-1]}{marked}{_nearest(after)}", referents]


def _nearest(text: str) -> str:
    """Its first few words: a long sentence with many pronouns would otherwise be repeated for each."""
    if len(text) <= _CONTEXT:
        return text
    return f"{text[:_CONTEXT].rpartition(' ')[0] or text[:_CONTEXT]} …"


def _further(readings: Sequence[Reading]) -> Iterator[Row]:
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


def _differences(reading: Reading, other: Reading) -> list[Row]:
    rows: list[Row] = []
    for ours, theirs in zip(reading.utterances, other.utterances, strict=True):
        known = _items(theirs)
        changed = {name: text for name, text in _items(ours).items() if text != known[name]}
        if ours.referents != theirs.referents:
            changed.pop("cf", None)  # it is long, and follows from the referents
        rows += [[ours.label, "; ".join(changed.values())]] * bool(changed)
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
