"""Whole documents to hand out: Markdown, LaTeX, HTML and SVG."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ..errors import InputError
from ..results import Analysis
from . import latex
from .pages import HtmlPage, LatexPage, MarkdownPage, Page
from .screen import Screen

Render = Callable[[Any, Screen], Iterable[str]]


def handout(results: Sequence[Any], form: str, render: Render) -> str:
    """`render` is the results' renderer for a terminal. An analysis has better ones for LaTeX and HTML."""
    analyses = [result for result in results if isinstance(result, Analysis)]
    if form == "markdown":
        return _write(MarkdownPage(), results, render)
    if form == "latex":
        return latex.document(_write(LatexPage(), results, latex.analysis if analyses else render))

    from . import webpage

    if form == "svg":
        if len(analyses) != 1:
            raise InputError("a picture shows one document", hint="Choose it with --document ID.")
        return webpage.picture(analyses[0])
    if analyses:
        return webpage.analysis_report(analyses)
    return webpage.plain_report(", ".join(r.title or r.id for r in results[:3]), _write(HtmlPage(), results, render))


def _write(page: Page, results: Sequence[Any], render: Render) -> str:
    return page.write(piece for result in results for piece in render(result, page))
