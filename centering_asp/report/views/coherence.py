"""The entity grid and the coherence results."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ...studies.coherence.findings import (
    CoherenceEvaluation,
    CoherenceScores,
    Grid,
    Join,
    Ordering,
    RatingAgreement,
    TaskScores,
    TextScore,
)
from ...studies.coherence.passage import ABSENT
from .. import words
from ..blocks import Blocks, ByWidth, Heading, Item, Items, Paragraph, Table, numbers, section
from ..data import csv_row
from ..widths import cells
from ..words import percent
from .analysis import title


def grid(result: Grid) -> Blocks:
    yield from title(result)
    if not result.entities:
        yield Paragraph("There are no entities.")
        return
    yield ByWidth(lambda width: _cells(result, width))
    groups = {"All": result.probabilities, "Salient": result.salient, "Others": result.non_salient}
    shown: dict[str, Mapping[str, float]] = {name: group for name, group in groups.items() if group is not None}
    rows = [
        [name, str(count), *(f"{group.get(name, 0):.3f}" for group in shown.values())]
        for name, count in result.counts.items()
        if count
    ]
    headers = ["Transition", "Count", *(shown if len(shown) > 1 else ["Probability"])]
    yield from section(f"Transitions of length {result.length} that occur", headers, rows)


def _cells(result: Grid, width: int) -> Blocks:
    needed = max(map(cells, result.labels)) + sum(cells(entity) + 2 for entity in result.entities)
    if needed <= width:
        rows = [[label, *row] for label, row in zip(result.labels, result.rows, strict=True)]
        yield Table(["", *result.entities], rows)
    else:
        yield from _sideways(result, width)


def _sideways(result: Grid, width: int) -> Blocks:
    """A line for each entity and a character for each utterance, in blocks. An absent entity is left out."""
    margin = min(max(map(cells, result.entities)), width // 3)
    size = max((width - margin - 2) // 11, 1) * 10
    yield Paragraph("The grid is wide, so it is turned: a line an entity, a character an utterance.")
    for start in range(0, len(result.rows), size):
        labels, block = result.labels[start : start + size], result.rows[start : start + size]
        tens = range(0, len(block), 10)
        columns = ("".join(column) for column in zip(*block, strict=True))
        rows = [
            [entity, " ".join(column[at : at + 10] for at in tens)]
            for entity, column in zip(result.entities, columns, strict=True)
            if column.strip(ABSENT)
        ]
        yield Table(["Utterance", " ".join(f"{labels[at][:10]:<10}" for at in tens).rstrip()], rows)


def grids_csv(results: Sequence[Grid]) -> Iterator[str]:
    """One document is its grid as it stands. Several have different columns, so they go a filled cell a row."""
    alone = len(results) == 1
    yield csv_row(["utterance", *results[0].entities] if alone else ["document", "utterance", "entity", "role"])
    for result in results:
        for label, row in zip(result.labels, result.rows, strict=True):
            filled = ([result.id, label, *pair] for pair in zip(result.entities, row, strict=True) if pair[1] != ABSENT)
            yield from map(csv_row, [[label, *row]] if alone else filled)


def scores(result: CoherenceScores, by_model: bool = False) -> Blocks:
    """A table for each of the two questions. The one that ranks the texts comes first."""
    ids = Counter(text.id for text in result.texts)
    named = [(text.id if ids[text.id] == 1 else text.file, text) for text in result.texts]
    named.sort(key=lambda pair: -pair[1].score if by_model else -_or_last(pair[1].continuity))
    tables = [_continuity(named), _among_shuffles(named, result.model)]
    first, second = reversed(tables) if by_model else tables
    yield from (*first, *second)
    if len(named) > 1:
        yield Paragraph(f"The texts are ranked by {'score' if by_model else 'continuity'}.")
    for name, text in named:
        yield Heading(f"Weakest joins of {name}, by the model", minor=True)
        yield Items([_join(join) for join in text.weakest_joins])


def _join(join: Join) -> Item:
    return Item(f"({join.before}) to ({join.after}): they share {', '.join(join.shared) or 'no entity'}")


def _or_last(continuity: float | None) -> float:
    return -1 if continuity is None else continuity


def _continuity(named: Sequence[tuple[str, TextScore]]) -> Blocks:
    yield Heading("How steadily does the text keep its center? (0 to 1, and its transitions)")
    texts = [text for _, text in named]
    occurring = [name for name in _transitions(texts) if any(text.transitions.get(name) for text in texts)]
    rows = [
        [name, _decimal(t.continuity), *(str(t.transitions.get(kind, 0)) for kind in occurring)] for name, t in named
    ]
    yield numbers(["Text", "Continuity", *occurring], rows)
    if any(text.continuity is None for text in texts):
        yield Paragraph(f"{words.NOTHING} means that the theory finds no transition to judge.")


def _among_shuffles(named: Sequence[tuple[str, TextScore]], model: str) -> Blocks:
    yield Heading(f"Is its order better than its shuffles? (by the model {model})")
    rows = [
        [name, str(t.utterances), f"{t.score:.3f}", f"{percent(t.percentile)}% of {t.shuffles}"] for name, t in named
    ]
    yield numbers(["Text", "Utterances", "Score", "Shuffles beaten"], rows)


def _transitions(texts: Sequence[TextScore]) -> list[str]:
    return list(dict.fromkeys(name for text in texts for name in text.transitions))


def scores_csv(result: CoherenceScores) -> Iterator[str]:
    columns = ("id", "file", "utterances", "score", "shuffles", "percentile", "continuity")
    transitions = _transitions(result.texts)
    yield csv_row(["model", *columns, *transitions])
    for text in result.texts:
        counts = (text.transitions.get(name, 0) for name in transitions)
        yield csv_row([result.model, *(getattr(text, name) for name in columns), *counts])


def ordering(result: Ordering) -> Blocks:
    yield Heading(f"{result.title or result.id}, as the model {result.model} would order it")
    yield Items([Item(text, f"({label})") for label, text in zip(result.order, result.texts, strict=True)])
    yield Paragraph(
        f"It scores {result.score:.3f}, and the given order {result.given_score:.3f}. "
        f"Kendall's tau between the two is {result.tau:.2f}."
    )
    verdict = "This order is proven best." if result.proven else "This order is not proven best."
    yield Paragraph(verdict, caution=not result.proven, attached=True)


def _decimal(value: float | None) -> str:
    return words.NOTHING if value is None else f"{value:.2f}"


def evaluation(result: CoherenceEvaluation) -> Blocks:
    yield Heading(f"{words.count(result.documents, 'document')}, {words.count(result.utterances, 'utterance')}")
    rows = [
        [r.model, percent(r.discrimination), percent(r.insertion), _decimal(r.tau)]
        for r in (*result.results, result.chance)
    ]
    yield numbers(["Model", "Discrimination %", "Insertion %", "Reconstruction tau"], rows)
    rated = {r.model: r.ratings for r in result.results} | _other_measures(result)
    rows = [
        [
            name,
            str(found.documents),
            _decimal(found.spearman),
            " to ".join(map(_decimal, found.interval or [None])),
            _decimal(found.kendall),
            percent(found.pairwise),
            _decimal(found.length),
        ]
        for name, found in rated.items()
        if found
    ]
    headers = ["Measure", "Texts", "Spearman", "95% interval", "Kendall", "Pairs %", "With length"]
    yield from section("Agreement with the ratings", headers, rows)


def _other_measures(result: CoherenceEvaluation) -> dict[str, RatingAgreement | None]:
    return {"continuity": result.continuity, "length": result.length}


def evaluation_csv(result: CoherenceEvaluation) -> Iterator[str]:
    tasks, measures = ("discrimination", "insertion", "tau"), ("spearman", "kendall", "pairwise")

    def row(found: TaskScores) -> str:
        rated = found.ratings
        added = [*(rated.interval or (None, None)), rated.length] if rated else [None] * 3
        return csv_row(
            [found.model, *(getattr(found, t) for t in tasks), *(getattr(rated, m, None) for m in measures), *added]
        )

    others = (TaskScores(name, None, None, None, found) for name, found in _other_measures(result).items() if found)
    yield csv_row(["model", *tasks, *measures, "spearman_low", "spearman_high", "with_length"])
    yield from map(row, (*result.results, result.chance, *others))
