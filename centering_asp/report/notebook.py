"""Results as tables in Jupyter."""

from collections.abc import Callable
from typing import Any

from ..marking.sheets import Sheet
from ..production.findings import Forms
from ..results import Analysis
from ..results.explanations import Comparison, Derivation, Explanation, Explanations
from ..results.readings import Illustrated, QueryResult, Readings
from ..studies.coherence.findings import CoherenceEvaluation, CoherenceScores, Grid, Ordering
from ..studies.fitting.findings import Fit, FormFit
from ..studies.forms import FormEvaluation
from ..studies.tallies import Concordance, Evaluation, Statistics
from .blocks import Blocks
from .views import analysis, coherence, comparison, corpora, explanations, form_studies, forms, queries, readings
from .writers import html

_VIEWS: dict[type, Callable[[Any], Blocks]] = {
    Analysis: analysis.analysis,
    Illustrated: analysis.analysis,
    Sheet: analysis.sheet,
    Readings: readings.readings,
    QueryResult: queries.query,
    Concordance: queries.concordance,
    Explanation: explanations.explanation,
    Explanations: explanations.explanation,
    Derivation: explanations.derivation,
    Comparison: comparison.comparison,
    Evaluation: corpora.evaluation,
    Statistics: corpora.statistics,
    Fit: corpora.fit,
    Forms: forms.forms,
    FormEvaluation: form_studies.evaluation,
    FormFit: form_studies.fit,
    Grid: coherence.grid,
    Ordering: coherence.ordering,
    CoherenceScores: coherence.scores,
    CoherenceEvaluation: coherence.evaluation,
}


def as_html(result: object) -> str:
    style = (html.TEMPLATES / "centering.css").read_text(encoding="utf-8")
    body = html.fragment(_VIEWS[type(result)](result))
    # The last two classes keep MathJax away from a user's dollar signs.
    return f'<style>{style}</style><div class="centering tex2jax_ignore mathjax_ignore">{body}</div>'
