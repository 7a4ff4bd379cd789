"""LaTeX documents, and the analysis as the papers set it."""

import re
from collections.abc import Iterator

from ..results import Analysis, Candidate
from . import terminal, words
from .candidate_lists import candidate_tables
from .pages import Formatted, LatexPage
from .screen import Screen

# pdfLaTeX knows Latin-1, most of Latin Extended-A and the usual punctuation.
_BEYOND_PDFLATEX = re.compile(
    "[^\x00-\u0125\u0128-\u0137\u0139-\u013e\u0141-\u0148\u014a-\u0165\u0168-\u017e–—‘’‚“”„…€•]"
)
_PAGE = LatexPage()
_RAGGED = r">{\raggedright\arraybackslash}p"


def document(body: str) -> str:
    foreign = sorted({f"{ord(character):04X}" for character in _BEYOND_PDFLATEX.findall(body)})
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


def analysis(result: Analysis, screen: Screen) -> Iterator[str]:
    """Each entity in small capitals, with the words that realize it."""
    yield from terminal.title(result, screen)
    lines = [rf"\begin{{longtable}}[l]{{@{{}}l l {_RAGGED}{{0.6\linewidth}} r@{{}}}}", r"\toprule"]
    for number, utterance in enumerate(result.utterances):
        lines += [r"\midrule" if utterance.starts_segment else r"\addlinespace"] * bool(number)
        label, text = _PAGE.escape(f"({utterance.label})"), _PAGE.escape(words.plain_text(utterance))
        cb = _center(utterance, utterance.cb) if utterance.cb else "--"
        cf = ", ".join(_center(utterance, entity) for entity in utterance.cf)
        lines += [
            _across(label, rf"\emph{{{text}}}") + "*",
            *(_across("", _PAGE.escape(line)) + "*" for line in words.glosses(utterance)),
            rf" & Cb: & {cb} & \textsc{{{_PAGE.escape(utterance.transition or '')}}} \\*",
            rf" & Cf: & {{[}}{cf}{{]}} & \\",
            *(rf" & & \small {_PAGE.escape(remark)} & \\" for remark in words.remarks(utterance)),
        ]
        if utterance.shown:
            lines.append(_across("", rf"\small\texttt{{{_PAGE.escape(', '.join(utterance.shown))}}}"))
    yield Formatted("\n".join([*lines, r"\bottomrule", r"\end{longtable}"]))
    yield from candidate_tables(result, screen)


def _across(label: str, content: str) -> str:
    """A row whose content spans every column after the label's."""
    return rf"{label} & \multicolumn{{3}}{{{_RAGGED}{{0.9\linewidth}}}}{{{content}}} \\"


def _center(candidate: Candidate, entity: str) -> str:
    notes = "".join(rf"\textsubscript{{{_PAGE.escape(note)}}}" for of, note in candidate.notes if of == entity)
    mentions = dict.fromkeys(mention.text or words.ZERO for mention in candidate.mentions if mention.entity == entity)
    realized = f": {_PAGE.escape(', '.join(mentions))}" * bool(mentions)
    return rf"\textsc{{{_PAGE.escape(entity.replace('_', ' '))}}}{notes}{realized}"
