"""Theories side by side."""

from collections.abc import Sequence
from dataclasses import replace

from .. import limits
from ..discourse import Discourse
from ..explanation.compare import as_assumptions, comparison_rows, first_parting
from ..results import (
    Comparison,
    ComparisonColumn,
    Reason,
)
from ..solve.search import Search, is_global
from ..theory.loading import Theory, distinct_names, load_theories
from .analysis import analyze
from .calls import Assume
from .explaining import explain


def compare(
    discourse: Discourse,
    theories: Sequence[Theory | str],
    *,
    assume: Assume = None,
    search: Search = "incremental",
    time_limit: float = limits.SECONDS,
) -> Comparison:
    """The best reading under each theory, lined up, with the rules on which they part."""
    loaded = load_theories(theories)
    names = distinct_names(loaded)
    analyses = [analyze(discourse, theory, assume=assume, search=search, time_limit=time_limit) for theory in loaded]
    rows = tuple(comparison_rows(discourse, analyses))
    reasons: dict[Reason, dict[str, None]] = {}
    # An assumption changes what a theory would be asked to defend, and a global choice has no one reason.
    for column, (ours, theirs) in ({} if assume or is_global(search) else first_parting(analyses)).items():
        for judge, rival in ((0, theirs), (column, ours)):
            found = explain(
                discourse, rival.label, loaded[judge], limit=1, assume=as_assumptions(rival), time_limit=time_limit
            )
            for reason in found.utterance.reasons:
                reasons.setdefault(replace(reason, topic=rival.label), {})[names[judge]] = None
    scores = [sum(row.values[i] == (row.answer,) for row in rows if row.answer) for i in range(len(loaded))]
    return Comparison(
        id=discourse.id,
        title=discourse.title,
        columns=tuple(map(ComparisonColumn, names, scores, analyses)),
        rows=rows,
        answers=sum(row.answer is not None for row in rows),
        reasons=tuple(replace(r, text=f"({r.topic}) {', '.join(by)}: {r.text}") for r, by in reasons.items()),
        warnings=analyses[0].warnings,
        proven=all(analysis.proven for analysis in analyses),
    )
