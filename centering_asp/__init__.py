"""Centering Theory in Answer Set Programming. The names below are public; every module is private."""

from importlib import import_module
from typing import TYPE_CHECKING

from .api import analyze, compare, explain, export, parse, query, read, readings
from .discourse import Discourse
from .errors import CenteringError, InputError, LimitError, Notice
from .results import (
    Analysis,
    Candidate,
    Comparison,
    ComparisonColumn,
    ComparisonRow,
    Explanation,
    Mention,
    QueryAnswer,
    QueryResult,
    Reading,
    Readings,
    Reason,
    Utterance,
)
from .theory.theory import Theory, load_theory

if TYPE_CHECKING:
    from .corpus.evaluation import evaluate
    from .corpus.results import Evaluation, Statistics
    from .corpus.statistics import stats

# These are imported on first use, so that analysing a short file starts quickly.
_ON_DEMAND = {
    "evaluate": "corpus.evaluation",
    "stats": "corpus.statistics",
    "Evaluation": "corpus.results",
    "Statistics": "corpus.results",
}

__all__ = [
    "Analysis",
    "Candidate",
    "CenteringError",
    "Comparison",
    "ComparisonColumn",
    "ComparisonRow",
    "Discourse",
    "Evaluation",
    "Explanation",
    "InputError",
    "LimitError",
    "Mention",
    "Notice",
    "QueryAnswer",
    "QueryResult",
    "Reading",
    "Readings",
    "Reason",
    "Statistics",
    "Theory",
    "Utterance",
    "analyze",
    "compare",
    "evaluate",
    "explain",
    "export",
    "load_theory",
    "parse",
    "query",
    "read",
    "readings",
    "stats",
]


def __getattr__(name: str) -> object:
    if name not in _ON_DEMAND:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_ON_DEMAND[name]}", __name__), name)
