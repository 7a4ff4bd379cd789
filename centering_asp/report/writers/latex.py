"""Blocks as LaTeX. An analysis and its blank sheet are set as the papers set them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import cast

from ...results import Analysis, Candidate, Utterance
from .. import words
from ..blocks import (
    Basic,
    Block,
    Command,
    Figure,
    Heading,
    Items,
    Paragraph,
    Table,
    Title,
    plain,
    plain_cells,
    resolved,
)
from ..widths import cells, column_widths

_SPECIAL = {
    **{character: f"\\{character}" for character in "#$%&_{}"},
    # After \\ or a rule, these would be read as the start of an argument.
    **{character: f"{{{character}}}" for character in "[]*("},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "`": r"\textasciigrave{}",
    "∅": r"$\emptyset$",
    "≠": r"$\neq$",
    "☞": r"$\Rightarrow$",
    "✓": r"$\surd$",
    "✗": r"$\times$",
}
# TeX would set each of these pairs as one character.
_LIGATURE = re.compile(r"([-,'’‘])(?=\1)|[!?](?=‘)")
# pdfLaTeX knows Latin-1, most of Latin Extended-A and the usual punctuation.
_BEYOND_PDFLATEX = re.compile(
    "[^\x00-\u0125\u0128-\u0137\u0139-\u013e\u0141-\u0148\u014a-\u0165\u0168-\u017e–—‘’‚“”„…€•]"
)
_RAGGED = r">{\raggedright\arraybackslash}p"
# About as many characters as a line holds. LaTeX's own margins leave a shorter one than `document` does.
_DOCUMENT_WIDTH, _FRAGMENT_WIDTH = 100, 70
_GAP = r"{[}\rule[-0.4ex]{4.5em}{0.4pt}{]}"
_DOTTED_LINE = r"\rule{0pt}{4ex}\dotfill"


def document(blocks: Iterable[Block]) -> str:
    body = _body(blocks, _DOCUMENT_WIDTH)
    foreign = _foreign(body)
    advice = ["% pdflatex prints other scripts as code points. For them, use lualatex and a \\setmainfont."]
    return "\n".join(
        [
            *(advice if foreign else []),
            r"\documentclass{article}",
            r"\usepackage[a4paper,margin=2cm]{geometry}",
            r"\usepackage{array,booktabs,iftex,longtable}",
            r"\ifPDFTeX",
            r"  \usepackage[T1]{fontenc}",
            r"  \IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}",
            *(rf"  \DeclareUnicodeCharacter{{{code}}}{{{{\tiny U+{code}}}\allowbreak}}" for code in foreign),
            r"\else",
            r"  \usepackage{fontspec}",
            r"\fi",
            r"\setlength{\parskip}{0.3em}",
            r"\begin{document}",
            r"\raggedright",
            "",
            body,
            "",
            r"\end{document}",
        ]
    )


def fragment(blocks: Iterable[Block]) -> str:
    """For \\input in a document of one's own. The group keeps its settings from the text around it."""
    body = _body(blocks, _FRAGMENT_WIDTH)
    needs = [r"% Needs \usepackage{array,booktabs,longtable} and, with pdflatex, \usepackage[T1]{fontenc}."]
    if _foreign(body):
        needs.append("% It has letters that pdflatex lacks: use lualatex and a \\setmainfont.")
    return "\n".join([*needs, r"\begingroup\raggedright", "", body, "", r"\par\endgroup"])


def _foreign(body: str) -> list[str]:
    return sorted({f"{ord(character):04X}" for character in _BEYOND_PDFLATEX.findall(body)})


def _body(blocks: Iterable[Block], width: int) -> str:
    return "\n\n".join(part for block in resolved(blocks, width, _FIGURES) for part in _parts(block, width))


def _parts(block: Basic | Figure, width: int) -> Iterator[str]:
    match block:
        case Heading(minor=True):
            yield rf"\subsubsection*{{{_paragraph(block.text)}}}"
        case Title() | Heading():
            yield rf"\subsection*{{{_paragraph(block.text)}}}"
        case Paragraph():
            yield _paragraph(plain(block.text))
        case Command():
            yield rf"\texttt{{{_paragraph(block.text)}}}"
        case Items():
            for item in block.items:
                inset = rf"\hspace*{{{item.depth}em}}" if item.depth else ""
                mark = _escape(item.mark or "•")
                yield rf"\hangindent={1.5 + item.depth:g}em {inset}{mark}~{_paragraph(plain(item.text))}"
                if item.atoms:
                    yield _paragraph(", ".join(item.atoms))
        case Table():
            yield "\n".join(_table(block, width))
        case Figure():
            # A sheet has utterances just as an analysis does.
            yield "\n".join(_centers_table(cast(Analysis, block.result).utterances, _FIGURES[block.kind]))


def _escape(text: str) -> str:
    escaped = "".join(_SPECIAL.get(character, character) for character in text)
    return _LIGATURE.sub(r"\g<0>{}", escaped).replace("\n", r"\newline ")


def _paragraph(text: str) -> str:
    return _escape(" ".join(text.split()))


def _table(table: Table, width: int) -> Iterator[str]:
    columns = list(zip(table.headers, *map(plain_cells, table.rows), strict=True))
    yield r"{\small\setlength{\tabcolsep}{0.45em}"
    yield rf"\begin{{longtable}}[l]{{{''.join(map(_column, columns, column_widths(columns, width)))}}}"
    yield from (r"\toprule", _row(table.headers), r"\midrule\endhead")
    for row in table.rows:
        if row.starts_group:
            yield r"\midrule"
        yield _row(plain_cells(row))
    yield from (r"\bottomrule", r"\end{longtable}}")


def _column(texts: Sequence[str], size: int) -> str:
    """Only a column that has to wrap gets a fixed width. TeX measures the others better than a count of letters."""
    fits = all(cells(text) <= size and "\n" not in text for text in texts)
    return "l" if fits else f"{_RAGGED}{{{size / 2:g}em}}"


def _row(texts: Iterable[str]) -> str:
    return " & ".join(map(_escape, texts)) + r" \\"


def _centers_table(utterances: Sequence[Utterance], rows: Callable[[Utterance], Iterable[str]]) -> Iterator[str]:
    """The first two columns hold the label and a center's name. The table fits the line, however wide that is."""
    yield from (rf"\begin{{longtable}}[l]{{@{{}}l l {_RAGGED}{{0.5\linewidth}} r@{{}}}}", r"\toprule")
    for number, utterance in enumerate(utterances):
        if number:
            yield r"\midrule" if utterance.starts_segment else r"\addlinespace"
        yield from rows(utterance)
    yield from (r"\bottomrule", r"\end{longtable}")


def _answered_rows(utterance: Utterance) -> Iterator[str]:
    """Each entity in small capitals, with the words that realize it."""
    cb = _center(utterance, utterance.cb) if utterance.cb else "--"
    cf = ", ".join(_center(utterance, entity) for entity in utterance.cf)
    yield from _example_rows(utterance, _escape(words.plain_text(utterance)))
    yield rf" & Cb: & {cb} & \textsc{{{_escape(utterance.transition or '')}}} \\*"
    yield rf" & Cf: & {{[}}{cf}{{]}} & \\"
    yield from (rf" & & \small {_escape(remark)} & \\" for remark in words.remarks(utterance))
    if utterance.shown:
        yield _across("", rf"\small\texttt{{{_escape(', '.join(utterance.shown))}}}")


def _blank_rows(utterance: Utterance) -> Iterator[str]:
    pieces = words.resolved_pieces(utterance)
    text = "".join(rf"\textup{{{_GAP}}}" if mention else _escape(piece) for piece, mention in pieces)
    yield from _example_rows(utterance, text)
    yield rf" & Cb: & {_DOTTED_LINE} & \makebox[0.28\linewidth]{{Transition: \dotfill}} \\*"
    yield rf" & Cf: & \multicolumn{{2}}{{l@{{}}}}{{{_DOTTED_LINE}}} \\"


def _example_rows(utterance: Utterance, text: str) -> Iterator[str]:
    """The label with `text`, which is LaTeX, and the glosses."""
    yield _across(_escape(f"({utterance.label})"), rf"\emph{{{text}}}") + "*"
    yield from (_across("", _escape(line)) + "*" for line in words.glosses(utterance))


def _across(label: str, content: str) -> str:
    """A row whose content spans every column after the label's."""
    return rf"{label} & \multicolumn{{3}}{{{_RAGGED}{{0.85\linewidth}}}}{{{content}}} \\"


def _center(candidate: Candidate, entity: str) -> str:
    notes = "".join(rf"\textsubscript{{{_escape(note)}}}" for of, note in candidate.notes if of == entity)
    mentions = dict.fromkeys(mention.text or words.ZERO for mention in candidate.mentions if mention.entity == entity)
    realized = f": {_escape(', '.join(mentions))}" if mentions else ""
    return rf"\textsc{{{_escape(entity.replace('_', ' '))}}}{notes}{realized}"


_FIGURES = {"analysis": _answered_rows, "sheet": _blank_rows}
