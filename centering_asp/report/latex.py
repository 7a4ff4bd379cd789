"""LaTeX documents, and the analysis as the papers set it."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from ..results import Analysis, Candidate, Utterance
from . import terminal, words
from .candidate_lists import candidate_tables
from .pages import Formatted, LatexPage
from .screen import Screen

# pdfLaTeX knows Latin-1, most of Latin Extended-A and the usual punctuation.
_BEYOND_PDFLATEX = re.compile(
    "[^\x00-\u0125\u0128-\u0137\u0139-\u013e\u0141-\u0148\u014a-\u0165\u0168-\u017e–—‘’‚“”„…€•]"
)
_PAGE = LatexPage()
# LaTeX's own margins leave a shorter line than `document` does.
FRAGMENT_PAGE = LatexPage(width=70)
_RAGGED = r">{\raggedright\arraybackslash}p"


def document(body: str) -> str:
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


def fragment(body: str) -> str:
    """For \\input in a document of one's own. The group keeps its settings from the text around it."""
    needs = [r"% Needs \usepackage{array,booktabs,longtable} and, with pdflatex, \usepackage[T1]{fontenc}."]
    needs += ["% It has letters that pdflatex lacks: use lualatex and a \\setmainfont."] * bool(_foreign(body))
    return "\n".join([*needs, r"\begingroup\raggedright", "", body, "", r"\par\endgroup"])


def _foreign(body: str) -> list[str]:
    return sorted({f"{ord(character):04X}" for character in _BEYOND_PDFLATEX.findall(body)})


def analysis(result: Analysis, screen: Screen) -> Iterator[str]:
    """Each entity in small capitals, with the words that realize it."""
    yield from terminal.title(result, screen)
    yield centers_table(result.utterances, _rows)
    yield from candidate_tables(result, screen)


def centers_table(utterances: Sequence[Utterance], rows: Callable[[Utterance], Iterable[str]]) -> Formatted:
    """The first two columns hold the label and a center's name. The table fits the line, however wide that is."""
    lines = [rf"\begin{{longtable}}[l]{{@{{}}l l {_RAGGED}{{0.5\linewidth}} r@{{}}}}", r"\toprule"]
    for number, utterance in enumerate(utterances):
        lines += [r"\midrule" if utterance.starts_segment else r"\addlinespace"] * bool(number)
        lines += rows(utterance)
    return Formatted("\n".join([*lines, r"\bottomrule", r"\end{longtable}"]))


def example_rows(utterance: Utterance, text: str) -> Iterator[str]:
    """The label with `text`, which is LaTeX, and the glosses."""
    yield _across(_PAGE.escape(f"({utterance.label})"), rf"\emph{{{text}}}") + "*"
    yield from (_across("", _PAGE.escape(line)) + "*" for line in words.glosses(utterance))


def _rows(utterance: Utterance) -> Iterator[str]:
    cb = _center(utterance, utterance.cb) if utterance.cb else "--"
    cf = ", ".join(_center(utterance, entity) for entity in utterance.cf)
    yield from example_rows(utterance, _PAGE.escape(words.plain_text(utterance)))
    yield rf" & Cb: & {cb} & \textsc{{{_PAGE.escape(utterance.transition or '')}}} \\*"
    yield rf" & Cf: & {{[}}{cf}{{]}} & \\"
    yield from (rf" & & \small {_PAGE.escape(remark)} & \\" for remark in words.remarks(utterance))
    if utterance.shown:
        yield _across("", rf"\small\texttt{{{_PAGE.escape(', '.join(utterance.shown))}}}")


def _across(label: str, content: str) -> str:
    """A row whose content spans every column after the label's."""
    return rf"{label} & \multicolumn{{3}}{{{_RAGGED}{{0.85\linewidth}}}}{{{content}}} \\"


def _center(candidate: Candidate, entity: str) -> str:
    notes = "".join(rf"\textsubscript{{{_PAGE.escape(note)}}}" for of, note in candidate.notes if of == entity)
    mentions = dict.fromkeys(mention.text or words.ZERO for mention in candidate.mentions if mention.entity == entity)
    realized = f": {_PAGE.escape(', '.join(mentions))}" * bool(mentions)
    return rf"\textsc{{{_PAGE.escape(entity.replace('_', ' '))}}}{notes}{realized}"
