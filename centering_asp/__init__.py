"""Centering Theory in Answer Set Programming. The names below are public; every module is private."""

from importlib import import_module
from typing import TYPE_CHECKING

from .api import analyze, compare, explain, export, parse, query, read, readings, why
from .discourse import Discourse
from .errors import CenteringError, InputError, LimitError, Notice
from .results import (
    Analysis,
    Branch,
    Candidate,
    Comparison,
    ComparisonColumn,
    ComparisonRow,
    Derivation,
    DerivationStep,
    Excerpt,
    Explanation,
    Fork,
    Mention,
    QueryAnswer,
    QueryResult,
    Reading,
    Readings,
    Reason,
    Utterance,
)
from .theory.loading import Theory, load_theory

if TYPE_CHECKING:
    from .coherence.findings import CoherenceEvaluation, CoherenceScores, Grid, Ordering
    from .coherence.grid import grid
    from .coherence.learned import CoherenceModel
    from .coherence.operations import evaluate_coherence, order, score_coherence, train_coherence
    from .corpus.concordance import concordance
    from .corpus.evaluation import evaluate
    from .corpus.statistics import stats
    from .corpus.tallies import Concordance, Evaluation, Statistics
    from .text.draft import annotate

# These are imported on first use, so that analysing a short file starts quickly.
_ON_DEMAND = {
    "annotate": "text.draft",
    "concordance": "corpus.concordance",
    "evaluate": "corpus.evaluation",
    "stats": "corpus.statistics",
    "Concordance": "corpus.tallies",
    "Evaluation": "corpus.tallies",
    "Statistics": "corpus.tallies",
    "evaluate_coherence": "coherence.operations",
    "order": "coherence.operations",
    "score_coherence": "coherence.operations",
    "train_coherence": "coherence.operations",
    "grid": "coherence.grid",
    "CoherenceModel": "coherence.learned",
    "CoherenceEvaluation": "coherence.findings",
    "CoherenceScores": "coherence.findings",
    "Grid": "coherence.findings",
    "Ordering": "coherence.findings",
}

__all__ = [
    "Analysis",
    "Branch",
    "Candidate",
    "CenteringError",
    "CoherenceEvaluation",
    "CoherenceModel",
    "CoherenceScores",
    "Comparison",
    "ComparisonColumn",
    "ComparisonRow",
    "Concordance",
    "Derivation",
    "DerivationStep",
    "Discourse",
    "Evaluation",
    "Excerpt",
    "Explanation",
    "Fork",
    "Grid",
    "InputError",
    "LimitError",
    "Mention",
    "Notice",
    "Ordering",
    "QueryAnswer",
    "QueryResult",
    "Reading",
    "Readings",
    "Reason",
    "Statistics",
    "Theory",
    "Utterance",
    "analyze",
    "annotate",
    "compare",
    "concordance",
    "evaluate",
    "evaluate_coherence",
    "explain",
    "export",
    "grid",
    "load_theory",
    "order",
    "parse",
    "query",
    "read",
    "readings",
    "score_coherence",
    "stats",
    "train_coherence",
    "why",
]


def __getattr__(name: str) -> object:
    if name not in _ON_DEMAND:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_ON_DEMAND[name]}", __name__), name)
