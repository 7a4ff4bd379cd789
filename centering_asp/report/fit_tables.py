"""What `fit` found, for a terminal."""

from collections.abc import Iterator

from ..studies.fitting.findings import Fit
from . import words
from .corpus_tables import percent, section, span
from .screen import Screen


def fit(result: Fit, screen: Screen) -> Iterator[str]:
    scope = f"{words.count(result.pronouns, 'pronoun')} in {words.count(result.documents, 'document')}"
    yield from screen.heading(f"{words.count(len(result.weights), 'weight')} for {result.theory}, from {scope}")
    yield from screen.numbers(
        [f"Held out, in {result.folds} folds" if result.folds else "Nothing held out", "Accuracy %", "95% interval"],
        [
            ["Earlier pronouns as resolved", percent(result.accuracy), span(result.interval)],
            ["Earlier pronouns corrected", percent(result.corrected_accuracy), ""],
            ["The most that weights could get", percent(result.reachable / result.pronouns), ""],
        ],
    )
    rows = [[k.kind, str(k.factors), percent(k.gain, "+"), span(k.interval, "+")] for k in result.kinds if result.folds]
    headers = ["Kind", "Factors", "Points", "95% interval"]
    yield from section("What each kind adds to all the others", headers, rows, screen)
