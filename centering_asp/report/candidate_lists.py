"""An utterance's candidates, and why each lost."""

from collections.abc import Iterable, Iterator

from ..results import Analysis, Reason, Utterance
from . import words
from .screen import Screen

_STATUS_COLOURS = {"preferred": "green", "rejected": "red"}
MORE_CANDIDATES = "There are more candidates. --limit lists more."


def candidate_tables(result: Analysis, screen: Screen) -> Iterator[str]:
    for utterance in result.utterances:
        if utterance.candidates and (utterance.referents or len(utterance.candidates) > 1):
            yield ""
            yield from screen.heading(f"Candidates for ({utterance.label}) {words.plain_text(utterance)}")
            yield from _candidates(utterance, screen)


def _candidates(utterance: Utterance, screen: Screen) -> Iterator[str]:
    candidates = utterance.candidates or ()
    constraints = [name for name, _ in utterance.tableau]
    rows = []
    for number, candidate in enumerate(candidates, 1):
        name = words.assignment(candidate) or words.NOTHING
        if constraints:
            pointer = screen.style("☞", "green") if candidate.status == "preferred" else ""
            rows.append([f"{number} {pointer}", name, *words.tableau_marks(candidate, candidates[0])])
        else:
            status = screen.style(candidate.status, _STATUS_COLOURS.get(candidate.status))
            rows.append([str(number), name, *words.centers(candidate), status])
    headers = ["", "Candidate", *(constraints or ["Cb", "Cf", "Transition", "Status"])]
    yield from screen.table_with_atoms(headers, rows, [candidate.shown for candidate in candidates])
    if reasons := [(f"{n}.", reason) for n, candidate in enumerate(candidates, 1) for reason in candidate.reasons]:
        yield ""
        yield from cited_reasons(reasons, screen)
    if utterance.truncated:
        yield from screen.caution(MORE_CANDIDATES)


def cited_reasons(reasons: Iterable[tuple[str, Reason]], screen: Screen) -> Iterator[str]:
    def cited(reason: Reason) -> str:
        return f"{reason.text} {screen.style(f'({words.source(reason)})', dim=True)}" if reason.file else reason.text

    return screen.items(((mark, cited(reason)) for mark, reason in reasons))
