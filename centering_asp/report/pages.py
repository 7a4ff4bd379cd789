"""Markdown, LaTeX and HTML as kinds of screen, so that one renderer for each result serves them all."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from .comparison import DIFFERS
from .screen import Row, Screen, cells

_MARKDOWN_SPECIAL = re.compile(r"[\\`*\[\]<>|&~$#]|(?<![^\W_])_|_(?![^\W_])")
_MARKDOWN_BLOCK = re.compile(r"^(\d*)([-+=.)])(?=[ =-]|$)")
_LATEX_SPECIAL = {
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
_LATEX_LIGATURE = re.compile(r"([-,'’‘])(?=\1)|[!?](?=‘)")


class Formatted(str):
    """Markup that a page made. Any other string is a user's text, and is escaped."""


@dataclass(frozen=True)
class Page(Screen):
    width: int = 100_000
    colour: bool = False

    def escape(self, text: str) -> str:
        raise NotImplementedError

    def block(self, text: str) -> str:
        return self.escape(text)

    def paragraph(self, text: str) -> list[str]:
        return [text]

    def caution(self, text: str) -> list[str]:
        return [text]

    def atoms(self, atoms: Sequence[str], indent: int) -> list[str]:
        return [", ".join(atoms)] if atoms else []

    def numbers(self, headers: Row, rows: Sequence[Row]) -> Iterator[str]:
        return self.table(headers, rows)

    def table_with_atoms(self, headers: Row, rows: Sequence[Row | None], atoms: Sequence[Row]) -> Iterator[str]:
        """A page breaks no word, so the atoms can go in the second cell."""
        filled = [
            row and [row[0], "\n".join([row[1], *self.atoms(below, 0)]), *row[2:]]
            for row, below in zip(rows, atoms, strict=True)
        ]
        return self.table(headers, filled)

    def write(self, pieces: Iterable[str]) -> str:
        blocks = (p if isinstance(p, Formatted) else self.block(p.strip()) for p in pieces if p.strip())
        return "\n\n".join(blocks)


class MarkdownPage(Page):
    def escape(self, text: str) -> str:
        return _MARKDOWN_SPECIAL.sub(r"\\\g<0>", text).replace("\n", "<br>")

    def block(self, text: str) -> str:
        return _MARKDOWN_BLOCK.sub(r"\1\\\2", self.escape(text))

    def heading(self, text: str) -> list[str]:
        return [Formatted(f"## {self.escape(text)}")]

    def subheading(self, text: str) -> list[str]:
        return [Formatted(f"### {self.escape(text)}")]

    def items(self, marked: Iterable[tuple[str, str]]) -> Iterator[str]:
        yield Formatted("\n".join(f"- {self.block(_marked(mark, text))}" for mark, text in marked))

    def table(self, headers: Row, rows: Sequence[Row | None]) -> Iterator[str]:
        head, *body = (f"| {' | '.join(map(self.escape, row or [''] * len(headers)))} |" for row in (headers, *rows))
        yield Formatted("\n".join([head, "|" + "---|" * len(headers), *body]))


class HtmlPage(Page):
    def escape(self, text: str) -> str:
        return html.escape(text).replace("\n", "<br>")

    def block(self, text: str) -> str:
        return f"<p>{self.escape(text)}</p>"

    def heading(self, text: str) -> list[str]:
        return [Formatted(f"<h2>{self.escape(text)}</h2>")]

    def subheading(self, text: str) -> list[str]:
        return [Formatted(f"<h3>{self.escape(text)}</h3>")]

    def items(self, marked: Iterable[tuple[str, str]]) -> Iterator[str]:
        marked = list(marked)
        opening = "<ul>" if all(mark == "-" for mark, _ in marked) else '<ul class="marked">'
        yield Formatted(f"{opening}{''.join(f'<li>{self.escape(_marked(*item))}</li>' for item in marked)}</ul>")

    def outline(self, items: Iterable[tuple[int, str]]) -> Iterator[str]:
        lines = (f'<li style="margin-left:{1.2 * depth:g}em">{self.escape(text)}</li>' for depth, text in items)
        yield Formatted(f"<ul>{''.join(lines)}</ul>")

    def table(self, headers: Row, rows: Sequence[Row | None]) -> Iterator[str]:
        lines = ["".join(f'<th scope="col">{self.escape(cell)}</th>' for cell in headers)]
        for before, row in pairwise([headers, *rows]):
            if row:
                kinds = " ".join(["segment"] * (before is None) + ["differs"] * (DIFFERS in row))
                opening = f'<tr class="{kinds}">' if kinds else "<tr>"
                lines.append(f"{opening}{''.join(f'<td>{self.escape(cell)}</td>' for cell in row)}</tr>")
        head, body = lines[0], "\n".join(lines[1:])
        yield Formatted(
            f'<div class="wide"><table><thead><tr>{head}</tr></thead><tbody>\n{body}\n</tbody></table></div>'
        )


@dataclass(frozen=True)
class LatexPage(Page):
    # About as many characters as a line of the page holds.
    width: int = 100

    def escape(self, text: str) -> str:
        escaped = "".join(_LATEX_SPECIAL.get(character, character) for character in text)
        return _LATEX_LIGATURE.sub(r"\g<0>{}", escaped).replace("\n", r"\newline ")

    def block(self, text: str) -> str:
        return self.escape(" ".join(text.split()))

    def heading(self, text: str) -> list[str]:
        return [Formatted(rf"\subsection*{{{self.block(text)}}}")]

    def subheading(self, text: str) -> list[str]:
        return [Formatted(rf"\subsubsection*{{{self.block(text)}}}")]

    def items(self, marked: Iterable[tuple[str, str]]) -> Iterator[str]:
        for mark, text in marked:
            yield Formatted(rf"\hangindent=1.5em {self.escape('•' if mark == '-' else mark)}~{self.block(text)}")

    def table(self, headers: Row, rows: Sequence[Row | None]) -> Iterator[str]:
        # Only a column that has to wrap gets a fixed width. TeX measures the others better than a count of letters.
        columns = "".join(
            "l"
            if all(cells(cell) <= size and "\n" not in cell for cell in column)
            else rf">{{\raggedright\arraybackslash}}p{{{size / 2:g}em}}"
            for size, *column in zip(self.column_widths(headers, rows), headers, *filter(None, rows), strict=True)
        )
        head, *body = (" & ".join(map(self.escape, row)) + r" \\" if row else r"\midrule" for row in (headers, *rows))
        opening = [
            r"{\small\setlength{\tabcolsep}{0.45em}",
            rf"\begin{{longtable}}[l]{{{columns}}}",
            r"\toprule",
        ]
        yield Formatted("\n".join([*opening, head, r"\midrule\endhead", *body, r"\bottomrule", r"\end{longtable}}"]))


def _marked(mark: str, text: str) -> str:
    return text if mark == "-" else f"{mark} {text}"
