"""Results for a terminal or a pipe. Colour only repeats what the words and marks say."""

from collections.abc import Iterable, Iterator, Sequence

from ..results import Analysis, Candidate, Explanation, QueryResult, Readings, Reason, Result, Utterance
from . import words
from .screen import Row, Screen

_STATUS_COLOURS = {"preferred": "green", "rejected": "red"}
_MORE_CANDIDATES = "There are more candidates. --limit lists more."


def title(result: Result, screen: Screen) -> Iterator[str]:
    yield from screen.heading(words.heading(result))
    if not result.proven:
        yield from screen.caution("The time limit ended the search: this is not proven best. See --time-limit.\n")


def analysis(result: Analysis, screen: Screen) -> Iterator[str]:
    yield from title(result, screen)
    yield from _reading(result.utterances, screen)
    yield from candidate_tables(result, screen)


def candidate_tables(result: Analysis, screen: Screen) -> Iterator[str]:
    for utterance in result.utterances:
        if utterance.candidates and (utterance.referents or len(utterance.candidates) > 1):
            yield ""
            yield from screen.heading(f"Candidates for ({utterance.label}) {words.plain_text(utterance)}")
            yield from _candidates(utterance, screen)


def _reading(utterances: Sequence[Utterance], screen: Screen) -> Iterator[str]:
    rows: list[Row | None] = []
    atoms: list[Row] = []
    for utterance in utterances:
        if utterance.starts_segment and rows:
            rows.append(None)
            atoms.append(())
        rows.append([utterance.label, _annotated(utterance, screen), *_centers(utterance)])
        atoms.append(utterance.shown)
    return screen.table_with_atoms(["", "Utterance", "Cb", "Cf", "Transition"], rows, atoms)


def _annotated(utterance: Utterance, screen: Screen) -> str:
    text = "".join(
        screen.style(piece, "red" if mention.missed or not mention.entity else "cyan") if mention else piece
        for piece, mention in words.resolved_pieces(utterance)
    )
    glosses = (screen.style(line, dim=True) for line in words.glosses(utterance))
    remarks = (screen.style(f"! {remark}", "yellow") for remark in words.remarks(utterance))
    return "\n".join([text, *glosses, *remarks])


def _centers(candidate: Candidate) -> list[str]:
    cf = ", ".join(words.cf_items(candidate))
    return [cell or words.NOTHING for cell in (candidate.cb, cf, candidate.transition)]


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
            rows.append([str(number), name, *_centers(candidate), status])
    headers = ["", "Candidate", *(constraints or ["Cb", "Cf", "Transition", "Status"])]
    yield from screen.table_with_atoms(headers, rows, [candidate.shown for candidate in candidates])
    if reasons := [(f"{n}.", reason) for n, candidate in enumerate(candidates, 1) for reason in candidate.reasons]:
        yield ""
        yield from _reasons(reasons, screen)
    if utterance.truncated:
        yield from screen.caution(_MORE_CANDIDATES)


def _reasons(reasons: Iterable[tuple[str, Reason]], screen: Screen) -> Iterator[str]:
    def cited(reason: Reason) -> str:
        return f"{reason.text} {screen.style(f'({words.source(reason)})', dim=True)}" if reason.file else reason.text

    return screen.items(((mark, cited(reason)) for mark, reason in reasons))


def readings(result: Readings, screen: Screen) -> Iterator[str]:
    yield from title(result, screen)
    for number, reading in enumerate(result.readings, 1):
        yield from screen.heading(f"Reading {number}: {'preferred' if reading.preferred else 'not preferred'}")
        yield from _reading(reading.utterances, screen)
        yield ""
    listed = words.count(len(result.readings), "reading")
    yield from (screen.caution(f"Cut short at {listed}. --limit lists more.") if result.truncated else [f"{listed}."])


def query(result: QueryResult, screen: Screen) -> Iterator[str]:
    yield from title(result, screen)
    yield from query_answers(result, screen)


def query_answers(result: QueryResult, screen: Screen) -> Iterator[str]:
    scope = words.count(result.readings, "preferred reading" if result.preferred_only else "reading")
    rows = [
        [
            *(str(value) for _, value in answer.bindings),
            f"{answer.holds} ({len(answer.readings)} of {result.readings})",
        ]
        for answer in result.answers
    ]
    if not result.variables:
        yield _yes_or_no(result, scope)
    elif rows:
        yield from screen.table([*result.variables, "True in"], rows)
        yield f"\n{words.count(len(rows), 'answer')} in {scope}."
    else:
        yield f"No answers in {scope}."
    if result.truncated:
        text = "Cut short: there are more readings, so nothing is claimed of every one. --limit examines more."
        yield from screen.caution(text)


def _yes_or_no(result: QueryResult, scope: str) -> str:
    true_in = (result.answers[0].count or len(result.answers[0].readings)) if result.answers else 0
    if result.truncated:
        return f"True in {true_in:,} of the {scope} examined."
    if result.readings == 1:
        return f"{'Yes: true' if true_in else 'No: false'} in the only {scope.removeprefix('1 ')}."
    if true_in in (0, result.readings):
        return f"{'Yes: true' if true_in else 'No: false'} in all {scope}."
    return f"In some: true in {true_in:,} of {scope}."


def explanation(result: Explanation, screen: Screen) -> Iterator[str]:
    utterance = result.utterance
    yield from title(result, screen)
    yield from screen.items([(f"({utterance.label})", _annotated(utterance, screen))])
    yield from screen.atoms(utterance.shown, len(f"({utterance.label}) "))
    assumed = any(mention.assumed for mention in utterance.mentions)
    if assumed:
        agrees = (Reason("assumption", "The theory prefers this candidate anyway."),)
        sections = {"Your assumption": utterance.reasons or agrees, "What follows from it": result.reasons}
    else:
        others = tuple(reason for candidate in utterance.candidates or () for reason in candidate.reasons)
        sections = {"Why": result.reasons, "The other candidates": others}
    for name, reasons in sections.items():
        if reasons:
            yield f"\n{screen.style(name, bold=True)}"
            yield from _reasons((("-", reason) for reason in reasons), screen)
    if utterance.truncated and not assumed:
        yield from screen.caution(_MORE_CANDIDATES)
