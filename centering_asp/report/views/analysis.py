"""The table of centers: with the answers, or blank for students to fill in."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from ...results import Analysis, Candidate, Result, Searched, Utterance
from .. import words
from ..blocks import Blocks, Figure, Heading, Paragraph, Row, Span, Table, Text, Title
from ..data import csv_row
from .candidates import candidates, has_choice, heading

if TYPE_CHECKING:
    from ...marking.sheets import Sheet

_HEADERS = ("", "Utterance", "Cb", "Cf", "Transition")
# All gaps are of a size, since a gap that fits its answer gives it away.
_GAP = "_" * 8
_CENTERS = ("cb", "cp", "cf", "transition", "cheap", "ambiguous", "violations", "status")
CANDIDATE_COLUMNS = ("label", "text", "referents", *_CENTERS, "reason", "shown", "gloss", "translation")


def title(result: Result) -> Blocks:
    yield Title(result.title or result.id, result.theory)
    yield from proof(result)


def proof(result: Result) -> Blocks:
    if not result.proven:
        yield Paragraph(words.NOT_PROVEN, caution=True)
    elif isinstance(result, Searched) and result.search == "global":
        yield Paragraph(words.PROVEN)


def analysis(result: Analysis) -> Blocks:
    yield from title(result)
    yield Figure("analysis", result, [reading_table(result.utterances)])
    if hasattr(result, "readings"):
        yield Figure("pictures", result)
    yield Figure("candidates", result, _candidate_tables(result))


def _candidate_tables(result: Analysis) -> Blocks:
    for utterance in filter(has_choice, result.utterances):
        yield Heading(heading(utterance))
        yield from candidates(utterance)


def reading_table(utterances: Sequence[Utterance]) -> Table:
    rows = [Row([u.label, annotated(u), *words.centers(u)], u.starts_segment, atoms=u.shown) for u in utterances]
    return Table(_HEADERS, rows)


def annotated(utterance: Utterance) -> Text:
    """The words with their referents, and below them the glosses and remarks."""
    text: list[str | Span] = [
        Span(piece, "bad" if mention.missed or not mention.entity else "referent") if mention else piece
        for piece, mention in words.resolved_pieces(utterance)
    ]
    for line in words.glosses(utterance):
        text += ["\n", Span(line, "aside")]
    for mention in utterance.mentions:
        if mention.antecedent:
            text += ["\n", Span(f"“{mention.text or words.ZERO}” belongs to {mention.antecedent}", "aside")]
    for remark in (*words.remarks(utterance), *_missed_antecedents(utterance)):
        text += ["\n", Span(f"! {remark}", "doubtful")]
    return text


def _missed_antecedents(utterance: Utterance) -> Iterator[str]:
    for mention in utterance.mentions:
        if mention.antecedent_answer not in (None, mention.antecedent):
            yield f"“{mention.text or words.ZERO}” should belong to {mention.antecedent_answer}"


def sheet(result: "Sheet") -> Blocks:
    yield from title(result)
    yield Figure("sheet", result, [Table(_HEADERS, [_blank_row(utterance) for utterance in result.utterances])])


def _blank_row(utterance: Utterance) -> Row:
    text = "".join(f"[{_GAP}]" if mention else piece for piece, mention in words.resolved_pieces(utterance))
    lines = "\n".join([text, *words.glosses(utterance)])
    return Row([utterance.label, lines, _GAP, _GAP * 2, _GAP], utterance.starts_segment)


def analyses_csv(results: Sequence[Analysis]) -> Iterator[str]:
    """A row for each utterance, or for each candidate where they were asked for."""
    from ..meta import MetaColumns

    is_weighted = any(one.probability is not None for result in results for one in result.utterances)
    further = ["probability"] if is_weighted else []
    meta = MetaColumns(results, ["document", "theory", *CANDIDATE_COLUMNS, *further])
    yield csv_row(meta.header)
    for result in results:
        for utterance in result.utterances:
            for candidate in utterance.candidates or [utterance]:
                cells = [*candidate_cells(candidate, utterance), *(getattr(candidate, name) for name in further)]
                yield csv_row([result.id, result.theory, *cells, *meta.of(result)])


def candidate_cells(candidate: Candidate, utterance: Utterance) -> list[object]:
    opened = (f"{m.text or words.ZERO} = {m.entity or words.UNRESOLVED}" for m in candidate.mentions if m.open)
    about = [candidate.label, candidate.text, ", ".join(opened)]
    reason = " ".join(reason.text for reason in candidate.reasons)
    centers = [getattr(candidate, name) for name in _CENTERS]
    return [*about, *centers, reason, ", ".join(candidate.shown), utterance.gloss, utterance.translation]


def sheets_csv(sheets: Iterable["Sheet"], filled: Mapping[tuple[str, str, str], str] | None = None) -> Iterator[str]:
    """`filled` has what a student wrote, by document, label and column."""
    answers = ("referents", "cb", "cp", "cf", "transition")
    yield csv_row(["document", "theory", "label", "text", *answers, "gloss", "translation"])
    for sheet in sheets:
        for row in sheet.utterances:
            about = [sheet.id, sheet.theory, row.label, words.plain_text(row)]
            cells = ((filled or {}).get((sheet.id, row.label, column)) for column in answers)
            yield csv_row([*about, *cells, row.gloss, row.translation])
