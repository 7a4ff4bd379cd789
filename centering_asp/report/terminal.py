"""Results for a terminal or a pipe. Colour only repeats what the words and marks say."""

from collections.abc import Iterator, Sequence

from ..results import Analysis, Result, Searched, Utterance
from . import words
from .candidate_lists import candidate_tables
from .screen import Row, Screen


def title(result: Result, screen: Screen) -> Iterator[str]:
    yield from screen.heading(words.heading(result))
    if not result.proven:
        yield from screen.caution(f"{words.NOT_PROVEN}\n")
    elif isinstance(result, Searched) and result.search == "global":
        yield from screen.paragraph(words.PROVEN)
        yield ""


def analysis(result: Analysis, screen: Screen) -> Iterator[str]:
    yield from title(result, screen)
    yield from reading_table(result.utterances, screen)
    yield from candidate_tables(result, screen)


def reading_table(utterances: Sequence[Utterance], screen: Screen) -> Iterator[str]:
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
