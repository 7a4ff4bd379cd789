"""Results as tables in Jupyter."""

from typing import Any

from ..marking.sheets import Sheet
from ..results import Analysis, Comparison, Derivation, Explanation, Explanations, QueryResult, Readings
from ..studies.coherence.findings import CoherenceEvaluation, CoherenceScores, Grid, Ordering
from ..studies.fitting.findings import Fit
from ..studies.tallies import Concordance, Evaluation, Statistics
from . import blanks, coherence_tables, comparison, corpus_tables, derivations, explanations, fit_tables, hits, webpage
from .handouts import Render
from .pages import HtmlPage

_RENDERERS: dict[type, Render] = {
    Readings: webpage.readings,
    QueryResult: hits.query,
    Concordance: hits.concordance,
    Explanation: explanations.explanation,
    Explanations: explanations.explanations,
    Derivation: derivations.derivation,
    Comparison: comparison.comparison,
    Sheet: blanks.in_html,
    Evaluation: corpus_tables.evaluation,
    Statistics: corpus_tables.statistics,
    Fit: fit_tables.fit,
    Grid: coherence_tables.grid,
    Ordering: coherence_tables.ordering,
    CoherenceScores: coherence_tables.scores,
    CoherenceEvaluation: coherence_tables.evaluation,
}


def as_html(result: Any) -> str:
    page, style = HtmlPage(), (webpage.TEMPLATES / "centering.css").read_text(encoding="utf-8")
    body = (
        webpage.fragment(result) if isinstance(result, Analysis) else page.write(_RENDERERS[type(result)](result, page))
    )
    # The last two classes keep MathJax away from a user's dollar signs.
    return f'<style>{style}</style><div class="centering tex2jax_ignore mathjax_ignore">{body}</div>'
