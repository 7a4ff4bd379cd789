"""The wording that every format shares."""

import itertools
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ..results import ZERO as ZERO, Candidate, Mention, Reason, Result, Utterance, distinctions

if TYPE_CHECKING:
    from ..results.readings import QueryResult, Readings

NOTHING = "-"
UNRESOLVED = "?"
NO_PROOF = "the text is too long for a proof, or --time-limit came first"
NOT_PROVEN = f"This is not proven best: {NO_PROOF}."
PROVEN = "Global optimisation has proven its best reading: none costs less."
OUT_OF_REACH = "This theory's search does not reach every earlier entity, so other referents may pass the filters too."
_MOST_RIVALS = 4
_OPENING_QUOTES = tuple("'\"‘“„«")


def heading(result: Result) -> str:
    return f"{result.title or result.id} ({result.theory})"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def either(names: Sequence[str]) -> str:
    *first, last = names
    return f"{', '.join(first)} or {last}" if first else last


def readings(number: int, result: "Readings | QueryResult") -> str:
    """So many of the readings that a result is about."""
    if result.possible:
        return count(number, "possible reading")
    return count(number, "preferred reading" if result.preferred_only else "reading")


def percentage(share: float) -> str:
    """Of a part, which is never rounded to nothing or to the whole."""
    return "<1%" if share < 0.01 else ">99%" if share > 0.99 else f"{share:.0%}"


def percent(ratio: float | None, sign: str = "") -> str:
    return NOTHING if ratio is None else f"{100 * ratio:{sign}.1f}"


def span(interval: tuple[float, float] | None, sign: str = "") -> str:
    """A very narrow one gets the digits that keep its ends apart."""
    if interval is None:
        return NOTHING
    low, high = (100 * end for end in interval)
    digits = next(digits for digits in itertools.count(1) if round(low, digits) != round(high, digits))
    return f"{low:{sign}.{digits}f} to {high:{sign}.{digits}f}"


def resolved_pieces(candidate: Candidate) -> Iterator[tuple[str, Mention | None]]:
    """The text in pieces. After each open mention, and each zero, comes a piece for its referent."""
    done, spaced = 0, False
    shown = [mention for mention in candidate.mentions if mention.open or not mention.text]
    for number, mention in enumerate(sorted(shown, key=lambda mention: (mention.end, -mention.start))):
        before = candidate.text[done : mention.end]
        done = mention.end
        if mention.text:
            spaced = False
            yield before, None
            yield f"[{mention.entity or UNRESOLVED}]", mention
            continue
        joined = before[-1:].strip() if before else number and not spaced
        yield f"{before}{' ' if joined else ''}{ZERO}", None
        yield f"[{mention.entity or UNRESOLVED}]", mention
        if spaced := candidate.text[done : done + 1].isalnum():
            yield " ", None
    yield candidate.text[done:], None


def plain_text(candidate: Candidate) -> str:
    """The text with its zeros shown."""
    return "".join(piece for piece, mention in resolved_pieces(candidate) if mention is None)


def resolved_text(candidate: Candidate) -> str:
    return "".join(piece for piece, _ in resolved_pieces(candidate))


def glosses(utterance: Utterance) -> list[str]:
    """The lines under a linguist's example: its gloss, and its translation in quotation marks."""
    translation = utterance.translation
    if translation and not translation.startswith(_OPENING_QUOTES):
        translation = f"‘{translation}’"
    return [line for line in (utterance.gloss, translation) if line]


def numbered_text(candidate: Candidate) -> str:
    """The text with its zeros shown, and its open mentions told apart."""
    marks = _distinctions(candidate)
    return "".join(marks[mention] if mention else piece for piece, mention in resolved_pieces(candidate))


def _distinctions(candidate: Candidate) -> dict[Mention, str]:
    return dict(zip(candidate.mentions, distinctions([(m.text, m.open) for m in candidate.mentions]), strict=True))


def open_mentions(candidate: Candidate) -> list[str]:
    """Their words, told apart."""
    return [f"{mention.text or ZERO}{mark}" for mention, mark in _distinctions(candidate).items() if mention.open]


def assignments(candidate: Candidate) -> list[str]:
    pairs = zip(open_mentions(candidate), candidate.referents, strict=True)
    return [f"{mention} = {entity or UNRESOLVED}" for mention, entity in pairs]


def assignment(candidate: Candidate) -> str:
    return ", ".join(assignments(candidate))


def cf_items(candidate: Candidate) -> list[str]:
    """The Cf, each entity with what the theory notes of it."""
    notes = {entity: [note for of, note in candidate.notes if of == entity] for entity in candidate.cf}
    return [f"{entity} ({', '.join(notes[entity])})" if notes[entity] else entity for entity in candidate.cf]


def centers(candidate: Candidate) -> list[str]:
    """The cells for the Cb, the Cf and the transition."""
    return [cell or NOTHING for cell in (candidate.cb, ", ".join(cf_items(candidate)), candidate.transition)]


def remarks(candidate: Candidate) -> list[str]:
    """What a reader should not overlook."""
    found = [_tie(candidate)] if candidate.ambiguous else []
    if candidate.violations:
        found.append(f"violates {', '.join(candidate.violations)}")
    for mention, mark in _distinctions(candidate).items():
        word = f"“{mention.text or ZERO}”{mark}"
        if mention.assumed:
            found.append(f"{word} is assumed")
        elif mention.open and mention.entity is None:
            found.append(f"{word} is unresolved{f': {mention.obstacle}' if mention.obstacle else ''}")
        if mention.missed:
            found.append(f"{word} should be {mention.answer}")
    return found


def _tie(candidate: Candidate) -> str:
    rivals = []
    for mention, mark in _distinctions(candidate).items():
        if names := mention.rivals:
            named = names if len(names) <= _MOST_RIVALS else [*names[: _MOST_RIVALS - 1], "others"]
            rivals.append(f"“{mention.text or ZERO}”{mark} could be {either(named)}")
    return f"tied: {'; '.join(rivals)}" if rivals else "tied with another candidate, by another choice of the rules"


def source(reason: Reason) -> str:
    return f"{reason.file}:{reason.line}" if reason.file else ""


def tableau_marks(candidate: Candidate, winner: Candidate) -> list[str]:
    """A star for each violation, and ! where the candidate first does worse than the winner."""
    marks, decided = [], False
    for (_, own), (_, best) in zip(candidate.tableau, winner.tableau, strict=True):
        marks.append("*" * min(own, 9) + ("!" if own > best and not decided else ""))
        decided |= own != best
    return marks
