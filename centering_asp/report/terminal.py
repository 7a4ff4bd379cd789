"""Results for a terminal or a pipe. Colour only repeats what the words and marks say."""

from collections.abc import Iterator, Sequence

from ..results import Analysis, QueryResult, Readings, Result, Utterance
from . import words
from .candidate_lists import candidate_tables
from .screen import Row, Screen


def title(result: Result, screen: Screen) -> Iterator[str]:
    yield from screen.heading(words.heading(result))
    if not result.proven:
        yield from screen.caution("The time limit ended the search: this is not proven best. See --time-limit.\n")


def analysis(result: Analysis, screen: Screen) -> Iterator[str]:
    yield from title(result, screen)
    yield from _reading(result.utterances, screen)
    yield from candidate_tables(result, screen)


def _reading(utterances: Sequence[Utterance], screen: Screen) -> Iterator[str]:
    rows: list[Row | None] = []
    atoms: list[Row] = []
    for utterance in utterances:
        if utterance.starts_segment and rows:
            rows.append(None)
            atoms.append(())
        rows.append([utterance.label, annotated(utterance, screen), *words.centers(utterance)])
        atoms.append(utterance.shown)
    return screen.table_with_atoms(["", "Utterance", "Cb", "Cf", "Transition"], rows, atoms)


def annotated(utterance: Utterance, screen: Screen) -> str:
    text = "".join(
        screen.style(piece, "red" if mention.missed or not mention.entity else "cyan") if mention else piece
        for piece, mention in words.resolved_pieces(utterance)
    )
    glosses = (screen.style(line, dim=True) for line in words.glosses(utterance))
    remarks = (screen.style(f"! {remark}", "yellow") for remark in words.remarks(utterance))
    return "\n".join([text, *glosses, *remarks])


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
