"""An utterance's antecedents and candidates, and why each lost."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from ..results import Analysis, Antecedent, Reason, Utterance
from . import words
from .screen import Row, Screen

_STATUS_COLOURS = {"preferred": "green", "rejected": "red"}
_FATES = {"dispreferred": "survives", "rejected": "removed by"}
MORE_CANDIDATES = "There are more candidates. --limit lists more."


def has_choice(utterance: Utterance) -> bool:
    return bool(utterance.candidates and (utterance.referents or len(utterance.candidates) > 1))


def heading(utterance: Utterance) -> str:
    return f"Candidates for ({utterance.label}) {words.numbered_text(utterance)}"


def by_mention(utterance: Utterance) -> list[list[Antecedent]]:
    """The antecedents that stand in for the candidates that are left out, if any are."""
    shown = utterance.antecedents if utterance.survivors_only else ()
    return [list(antecedents) for _, antecedents in groupby(shown, lambda antecedent: antecedent.number)]


def fate(antecedent: Antecedent) -> str:
    return _FATES.get(antecedent.status, antecedent.status)


def names(utterance: Utterance) -> tuple[str, list[str]]:
    """A caption for the candidates, and the name of each. What all survivors share is said once, in the caption."""
    each = [words.assignments(candidate) for candidate in utterance.candidates or ()]
    if not utterance.survivors_only:
        return "", [", ".join(parts) for parts in each]
    shared = [part for part in each[0] if all(part in parts for parts in each)]
    if len(shared) == len(each[0]):
        shared = []
    caption = "The candidates that survive" + f", here all with {', '.join(shared)}" * bool(shared)
    return f"{caption}:", [", ".join(part for part in parts if part not in shared) for parts in each]


def candidate_tables(result: Analysis, screen: Screen) -> Iterator[str]:
    for utterance in filter(has_choice, result.utterances):
        yield ""
        yield from screen.heading(heading(utterance))
        yield from candidates(utterance, screen)


def candidates(utterance: Utterance, screen: Screen) -> Iterator[str]:
    if rows := list(_antecedent_rows(utterance, screen)):
        yield from screen.table(["Mention", "Antecedent", "Verdict"], rows)
        yield ""
    caption, named = names(utterance)
    if caption:
        yield from screen.paragraph(caption)
        yield ""
    yield from _table(utterance, named, screen)
    if reasons := list(_each_once(utterance)):
        yield ""
        yield from cited_reasons(reasons, screen)
    if utterance.truncated:
        yield from screen.caution(MORE_CANDIDATES)


def cited_reasons(reasons: Iterable[tuple[str, Reason]], screen: Screen) -> Iterator[str]:
    return screen.items((mark, _cited(reason, screen)) for mark, reason in reasons)


def _cited(reason: Reason, screen: Screen) -> str:
    return f"{reason.text} {screen.style(f'({words.source(reason)})', dim=True)}" if reason.file else reason.text


def _antecedent_rows(utterance: Utterance, screen: Screen) -> Iterator[Row]:
    """One filter is enough to remove an antecedent. A rule's place is given where it first does."""
    places: set[str] = set()

    def told(reason: Reason) -> str:
        text = reason.text if words.source(reason) in places else _cited(reason, screen)
        places.add(words.source(reason))
        return text

    for antecedents in by_mention(utterance):
        for index, antecedent in enumerate(antecedents):
            verdict = screen.style(fate(antecedent), _STATUS_COLOURS.get(antecedent.status))
            why = told(antecedent.reasons[0]) if antecedent.reasons else ""
            yield ["" if index else antecedent.mention, antecedent.entity, f"{verdict} {why}".rstrip()]


def _table(utterance: Utterance, named: list[str], screen: Screen) -> Iterator[str]:
    listed = utterance.candidates or ()
    constraints = [name for name, _ in utterance.tableau]
    rows = []
    for number, (candidate, name) in enumerate(zip(listed, named, strict=True), 1):
        if constraints:
            pointer = screen.style("☞", "green") if candidate.status == "preferred" else ""
            rows.append([f"{number} {pointer}", name or words.NOTHING, *words.tableau_marks(candidate, listed[0])])
        else:
            status = screen.style(candidate.status, _STATUS_COLOURS.get(candidate.status))
            rows.append([str(number), name or words.NOTHING, *words.centers(candidate), status])
    headers = ["", "Candidate", *(constraints or ["Cb", "Cf", "Transition", "Status"])]
    return screen.table_with_atoms(headers, rows, [candidate.shown for candidate in listed])


def _each_once(utterance: Utterance) -> Iterator[tuple[str, Reason]]:
    """A reason stands by the number of the first candidate that it counts against, and names the others."""
    numbers = defaultdict[Reason, list[int]](list)
    for number, candidate in enumerate(utterance.candidates or (), 1):
        for reason in candidate.reasons:
            numbers[reason].append(number)
    for reason, (first, *others) in numbers.items():
        likewise = f" Likewise {', '.join(map(str, others))}." * bool(others)
        yield f"{first}.", replace(reason, text=f"{reason.text}{likewise}")
