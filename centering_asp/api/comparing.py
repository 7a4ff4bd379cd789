"""Theories side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from .. import limits
from ..discourse import Discourse
from ..results import Analysis, Mention, Reason, Utterance
from ..results.explanations import Comparison, ComparisonColumn, ComparisonRow
from ..solve.search import Search, is_global
from ..solve.theories import Theory, distinct_names, load_theories
from ..theory.predicates import PRODUCTION
from .analysis import analyze
from .explaining import explain
from .inputs import Assume

_CENTERS = ("cb", "cf", "transition")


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
    if any(PRODUCTION in theory.settings for theory in loaded):
        order = {line.label: number for number, line in enumerate(discourse.lines)}
        of_forms = _form_rows(discourse, analyses, loaded, time_limit)
        rows = tuple(sorted([*rows, *of_forms], key=lambda row: order[row.label]))
    reasons: dict[Reason, dict[str, None]] = {}
    # An assumption changes what a theory would be asked to defend, and a global choice has no one reason.
    differences = {} if assume or is_global(search) else _first_differences(analyses)
    for column, (ours, theirs) in differences.items():
        for judge, rival in ((0, theirs), (column, ours)):
            found = explain(
                discourse, rival.label, loaded[judge], limit=1, assume=_as_assumptions(rival), time_limit=time_limit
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
        meta=dict(discourse.meta),
    )


def comparison_rows(discourse: Discourse, analyses: Sequence[Analysis]) -> Iterator[ComparisonRow]:
    """For each line: its open mentions, Cb, Cf, transition and any shown atoms, with a value for each of its units."""
    columns = [[list(units) for _, units in groupby(a.utterances, lambda unit: unit.line)] for a in analyses]
    for line, cells in zip(discourse.lines, zip(*columns, strict=True), strict=True):
        opened = [_open_mentions(units) for units in cells]
        for number, mention in sorted(opened[0].items()):
            values = tuple((found[number].entity if number in found else None,) for found in opened)
            yield ComparisonRow(line.label, line.text, "referent", values, mention.text, mention.answer)
        shows = any(unit.shown for units in cells for unit in units)
        for item in (*_CENTERS, "shown") if shows else _CENTERS:
            centers = tuple(tuple(_value(unit, item) for unit in units) for units in cells)
            yield ComparisonRow(line.label, line.text, item, centers)


def _form_rows(
    discourse: Discourse, analyses: Sequence[Analysis], theories: Sequence[Theory], seconds: float
) -> Iterator[ComparisonRow]:
    """For each later mention, the form that each theory predicts. The writer's is the answer."""
    from .wording import forms

    texts, columns = {line.label: line.text for line in discourse.lines}, []
    for analysis, theory in zip(analyses, theories, strict=True):
        found = forms(discourse, theory, time_limit=seconds)
        lines = {unit.label: unit.line for unit in analysis.utterances}
        columns.append({(lines[mention.label], mention.number): mention for mention in found.mentions})
    every = {place: mention for column in columns for place, mention in column.items()}
    for (label, number), mention in sorted(every.items()):
        values = tuple((column[label, number].predicted if (label, number) in column else None,) for column in columns)
        yield ComparisonRow(label, texts[label], "form", values, mention.text, mention.used)


def _open_mentions(units: Sequence[Utterance]) -> dict[int, Mention]:
    return {mention.number: mention for unit in units for mention in unit.mentions if mention.open}


def _value(unit: Utterance, item: str) -> str | None:
    value: str | tuple[str, ...] | None = getattr(unit, item)
    return (", ".join(value) or None) if isinstance(value, tuple) else value


def _first_differences(analyses: Sequence[Analysis]) -> dict[int, tuple[Utterance, Utterance]]:
    """For each later analysis, where it first takes other referents than the first does in the same unit."""
    differences = {}
    for column, other in enumerate(analyses[1:], 1):
        for ours, theirs in zip(analyses[0].utterances, other.utterances, strict=False):
            if ours.label != theirs.label or len(ours.referents) != len(theirs.referents):
                break
            if ours.referents != theirs.referents:
                differences[column] = ours, theirs
                break
    return differences


def _as_assumptions(utterance: Utterance) -> dict[str, str | None]:
    return {f"{utterance.label}.{number}": entity for number, entity in enumerate(utterance.referents, 1)}
