"""A sheet to fill in, in every format. The gaps are all of a size, since a gap that fits its answer gives it away."""

from collections.abc import Iterable, Iterator, Sequence

from ..marking.sheets import Sheet
from ..results import Utterance
from . import latex, terminal, words
from .pages import Formatted, LatexPage
from .screen import Row, Screen
from .spreadsheet import csv_row

_GAP = "_" * 8
_PAGE = LatexPage()
_LATEX_GAP = r"{[}\rule[-0.4ex]{4.5em}{0.4pt}{]}"
_LATEX_LINE = r"\rule{0pt}{4ex}\dotfill"


def table(sheet: Sheet, screen: Screen) -> Iterator[str]:
    yield from terminal.title(sheet, screen)
    rows: list[Row | None] = []
    for utterance in sheet.utterances:
        rows += [None] * (utterance.starts_segment and bool(rows))
        text = "".join(f"[{_GAP}]" if mention else piece for piece, mention in words.resolved_pieces(utterance))
        rows.append([utterance.label, "\n".join([text, *words.glosses(utterance)]), _GAP, _GAP * 2, _GAP])
    yield from screen.table(["", "Utterance", "Cb", "Cf", "Transition"], rows)


def csv(sheets: Iterable[Sheet]) -> Iterator[str]:
    answers = ("referents", "cb", "cp", "cf", "transition")
    yield csv_row(["document", "theory", "label", "text", *answers, "gloss", "translation"])
    for sheet in sheets:
        for row in sheet.utterances:
            about = [sheet.id, sheet.theory, row.label, words.plain_text(row)]
            yield csv_row([*about, *[None] * len(answers), row.gloss, row.translation])


def in_latex(sheet: Sheet, screen: Screen) -> Iterator[str]:
    """Laid out as the key is."""
    yield from terminal.title(sheet, screen)
    yield latex.centers_table(sheet.utterances, _latex_rows)


def _latex_rows(utterance: Utterance) -> Iterator[str]:
    pieces = words.resolved_pieces(utterance)
    text = "".join(rf"\textup{{{_LATEX_GAP}}}" if mention else _PAGE.escape(piece) for piece, mention in pieces)
    yield from latex.example_rows(utterance, text)
    yield rf" & Cb: & {_LATEX_LINE} & \makebox[0.28\linewidth]{{Transition: \dotfill}} \\*"
    yield rf" & Cf: & \multicolumn{{2}}{{l@{{}}}}{{{_LATEX_LINE}}} \\"


def in_html(sheet: Sheet, screen: Screen) -> Iterator[str]:
    from .webpage import environment

    yield Formatted(environment().get_template("sheet.html").render(sheet=sheet))


def picture(sheet: Sheet) -> str:
    """Empty boxes for each Cf, in which to draw the arrows."""
    from .webpage import environment

    ranks = max([1, *(len(utterance.mentions) for utterance in sheet.utterances)])
    lines = [_lines(utterance) for utterance in sheet.utterances]
    return environment().get_template("sheet.svg").render(sheet=sheet, ranks=ranks, lines=lines).strip()


def _lines(utterance: Utterance) -> Sequence[str]:
    return Screen(80, colour=False).paragraph(f"({utterance.label}) {words.plain_text(utterance)}")
