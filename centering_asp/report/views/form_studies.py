"""What `evaluate --task forms` and `fit --task forms` find."""

from collections.abc import Iterator
from dataclasses import fields

from ...studies.fitting.findings import FormFit
from ...studies.forms import FormAccuracy, FormEvaluation, FormRecord
from ...studies.tallies import Difference
from .. import words
from ..blocks import Blocks, Heading, Paragraph, numbers, section
from ..data import csv_row, fields_of
from ..words import percent, span


def evaluation(result: FormEvaluation) -> Blocks:
    first = result.results[0]
    scope = f"{words.count(first.mentions, 'later mention')} in {words.count(result.documents, 'document')}"
    yield Heading(f"{scope}, with {words.count(first.pronouns, 'pronoun')}")
    if not first.mentions:
        return
    rows = [[_name(r), str(r.correct), percent(r.accuracy), span(r.interval), percent(r.f1)] for r in result.results]
    yield numbers(["Theory", "Correct", "Accuracy %", "95% interval", "Pronoun F1 %"], rows)
    rows = [
        [f"{d.theory} - {d.baseline}", percent(d.difference, "+"), span(d.interval, "+")] for d in result.differences
    ]
    yield from section("Against the baselines", ["Theories", "Points", "95% interval"], rows)
    estimates: list[FormAccuracy | Difference] = [*result.results, *result.differences]
    for reason in dict.fromkeys(one.no_interval for one in estimates if one.no_interval):
        yield Paragraph(f"No interval where {reason}.")


def _name(result: FormAccuracy) -> str:
    return f"{result.theory} (baseline)" if result.baseline else result.theory


def evaluation_csv(result: FormEvaluation) -> Iterator[str]:
    counts = ["theory", "baseline", "mentions", "pronouns", "correct", "accuracy", "precision", "recall", "f1"]
    yield csv_row([*counts, "low", "high", "f1_low", "f1_high"])
    for one in result.results:
        bounds = (bound for interval in (one.interval, one.f1_interval) for bound in interval or (None, None))
        yield csv_row([*(getattr(one, name) for name in counts), *bounds])


def records_csv(result: FormEvaluation) -> Iterator[str]:
    yield csv_row(field.name for field in fields(FormRecord))
    yield from (csv_row(fields_of(record).values()) for record in result.records)


def fit(result: FormFit) -> Blocks:
    scope = f"{words.count(result.mentions, 'later mention')} in {words.count(result.documents, 'document')}"
    yield Heading(f"{words.count(len(result.weights), 'weight')} for the choice of form, from {scope}")
    if not result.folds:
        yield Paragraph("With one document none can be held out, so the weights are untested.", caution=True)
        return
    row = ["The writer's form", percent(result.accuracy), span(result.interval)]
    yield numbers([f"Held out, in {result.folds} folds", "Accuracy %", "95% interval"], [row])
    rows = [[kind.kind, str(kind.factors), percent(kind.gain, "+"), span(kind.interval, "+")] for kind in result.kinds]
    yield from section("What each kind adds to all the others", ["Kind", "Factors", "Points", "95% interval"], rows)
