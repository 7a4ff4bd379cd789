"""Whole documents to hand out: Markdown, LaTeX, HTML and SVG."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ..errors import InputError
from ..marking.sheets import Sheet
from ..results import Analysis, Illustrated, Readings
from . import blanks, latex
from .pages import HtmlPage, LatexPage, MarkdownPage, Page
from .screen import Screen

Render = Callable[[Any, Screen], Iterable[str]]
_IN_LATEX: dict[type, Render] = {Analysis: latex.analysis, Sheet: blanks.in_latex}


def handout(results: Sequence[Any], form: str, render: Render) -> str:
    """`render` is the results' renderer for a terminal. Some kinds of result have better ones for a page."""
    kind = type(results[0]) if results else object
    if form == "markdown":
        return _write(MarkdownPage(), results, render)
    if form == "latex":
        return latex.document(_write(LatexPage(), results, _IN_LATEX.get(kind, render)))
    if form == "latex-fragment":
        return latex.fragment(_write(latex.FRAGMENT_PAGE, results, _IN_LATEX.get(kind, render)))

    from . import webpage

    if form == "svg":
        if len(results) != 1:
            raise InputError("a picture shows one document", hint="Choose it with --document ID.")
        if kind is Sheet:
            return blanks.picture(results[0])
        return webpage.graph(results[0]) if kind is Readings else webpage.picture(results[0])
    if kind is Illustrated:
        return webpage.analysis_report(results)
    in_html: dict[type, Render] = {Readings: webpage.readings, Sheet: blanks.in_html}
    body = _write(HtmlPage(), results, in_html.get(kind, render))
    return webpage.plain_report(", ".join(result.title or result.id for result in results[:3]), body)


def _write(page: Page, results: Sequence[Any], render: Render) -> str:
    return page.write(piece for result in results for piece in render(result, page))
