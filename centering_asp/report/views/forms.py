"""The forms that a theory of production would have used, and its advice."""

from collections.abc import Iterator, Sequence

from ...production.findings import Advice, FormChoice, Forms
from .. import words
from ..blocks import Blocks, Heading, Item, Items, Paragraph, Row, Span, Table, Title
from ..data import csv_row
from ..meta import MetaColumns
from .candidates import cited


def forms(result: Forms) -> Blocks:
    yield Title(result.title or result.id, f"{result.theory}, production={result.production}")
    yield Items([Item(text, f"({label})") for label, text in result.utterance_texts.items()])
    if result.mentions:
        labels = [None, *(mention.label for mention in result.mentions)]
        rows = [_row(mention, before) for mention, before in zip(result.mentions, labels, strict=False)]
        yield Table(["", "Mention", "Used", "Theory", "Why"], rows)
        agreed = sum(mention.used == mention.predicted for mention in result.mentions)
        yield Paragraph(f"The theory has the writer's form in {agreed:,} of {words.count(len(rows), 'mention')}.")
    else:
        yield Paragraph("No later third-person mention has a known referent.")
    if result.advice:
        yield Heading("Advice", minor=True)
        yield Items([item for advice in result.advice for item in _advice(advice)])
    else:
        yield Paragraph("There is no advice.", attached=True)


def _row(mention: FormChoice, label_before: str | None) -> Row:
    differs = mention.used != mention.predicted
    predicted = Span(f"{mention.predicted} ≠", "doubtful") if differs else mention.predicted
    why = [part for reason in mention.reasons for part in (" ", *cited(reason))][1:]
    label = "" if mention.label == label_before else mention.label
    return Row([label, mention.text or words.ZERO, mention.used, predicted, why], differs=differs)


def _advice(advice: Advice) -> Iterator[Item]:
    first, *others = advice.reasons
    yield Item(cited(first), f"({advice.label})")
    yield from (Item(cited(reason), depth=1) for reason in others)
    yield Item(f"Try: {advice.suggestion}" if advice.replacement else advice.suggestion, depth=1)


def forms_csv(results: Sequence[Forms]) -> Iterator[str]:
    """A row for each later mention, and for any other place that gets advice."""
    about = ["document", "theory", "production", "label", "number", "mention", "entity", "used", "predicted"]
    meta = MetaColumns(results, [*about, "reasons", "advice", "suggestion"])
    yield csv_row(meta.header)
    for result in results:
        order = {label: number for number, label in enumerate(result.utterance_texts)}
        mentions = {(one.label, one.number): one for one in result.mentions}
        advised: dict[tuple[str, int | None], list[Advice]] = {place: [] for place in mentions}
        for advice in result.advice:
            advised.setdefault((advice.label, advice.number), []).append(advice)
        for (label, number), found in sorted(advised.items(), key=lambda pair: (order[pair[0][0]], pair[0][1] or 0)):
            if mention := mentions.get((label, number or 0)):
                reasons = tuple(reason.text for reason in mention.reasons)
                cells = [mention.text, mention.entity, mention.used, mention.predicted, reasons]
            else:
                cells = [found[0].text if number else "", "", "", "", ""]
            kinds, suggestions = tuple(one.kind for one in found), tuple(one.suggestion for one in found)
            place = [result.id, result.theory, result.production, label, number]
            yield csv_row([*place, *cells, kinds, suggestions, *meta.of(result)])
