"""Centering Theory in Answer Set Programming. The names below are public; every module is private."""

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

__all__ = [
    "Analysis",
    "Candidate",
    "CenteringError",
    "Comparison",
    "ComparisonColumn",
    "ComparisonRow",
    "Discourse",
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
    "Theory",
    "Utterance",
    "analyze",
    "compare",
    "explain",
    "export",
    "load_theory",
    "parse",
    "query",
    "read",
    "readings",
]
