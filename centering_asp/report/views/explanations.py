"""Why an utterance reads as it does, and how an atom is derived."""

from collections.abc import Iterable, Iterator, Sequence

from ...results import Reason
from ...results.explanations import Derivation, DerivationStep, Explanation, Explanations, Weighing
from .. import words
from ..blocks import Blocks, Divider, Heading, Item, Items, Span, Table
from ..data import csv_row
from ..widths import cells
from .analysis import annotated, title
from .candidates import candidates, cited, has_choice, heading


def explanation(result: Explanation | Explanations) -> Blocks:
    yield from title(result)
    if isinstance(result, Explanation):
        yield from _explained(result)
        return
    for number, one in enumerate(result.explanations):
        if number:
            yield Divider()
        yield Heading(f"Utterance ({one.utterance.label})")
        yield from _explained(one)


def _explained(result: Explanation) -> Blocks:
    utterance = result.utterance
    assumed = any(mention.assumed for mention in utterance.mentions)
    yield Items([Item(annotated(utterance), f"({utterance.label})", atoms=utterance.shown)])
    if assumed:
        agrees = Reason("assumption", "The theory prefers this candidate anyway.")
        yield from _reasons("Your assumption", utterance.reasons or [agrees])
    yield from _reasons("What follows from it" if assumed else "Why", result.reasons)
    for weighing in result.weighings:
        yield from _factors(weighing)
    if has_choice(utterance) and not assumed:
        yield Heading(heading(utterance), minor=True)
        yield from candidates(utterance)


def _reasons(name: str, reasons: Sequence[Reason]) -> Blocks:
    yield Heading(name, minor=True)
    yield Items([Item(cited(reason)) for reason in reasons])


def _factors(weighing: Weighing) -> Blocks:
    """Those of a pronoun's referent and of the runner-up, side by side."""
    entities = [weighing.entity, weighing.rival] if weighing.rival else [weighing.entity]
    rows = [
        [factor.text, *(_figure(factor.weight) if holds else "" for holds in (factor.of_entity, factor.of_rival))]
        for factor in weighing.factors
    ]
    rows.append(["Total", _figure(weighing.total), _figure(weighing.rival_total)])
    sizes = [max(cells(name), *(len(row[n]) for row in rows)) for n, name in enumerate(entities, 1)]
    yield Heading(f"The factors of “{weighing.mention}”{'' if weighing.rival else ', which has no rival'}", minor=True)
    yield Table(["The entity", *entities], [[row[0], *map(str.rjust, row[1:], sizes)] for row in rows])


def _figure(weight: int | None) -> str:
    if weight is None:
        return "no weight"
    return f"{weight:+}" if weight else "0"


def derivation(result: Derivation) -> Blocks:
    """Each step stands under the one that it supports."""
    yield from title(result)
    if result.holds:
        yield Heading(f"{result.atom} holds.")
    yield Items([_step(step) for step in result.steps])


def _step(step: DerivationStep) -> Item:
    source = ":".join(str(part) for part in (step.file, step.line) if part)
    return Item([step.text, " ", Span(f"({source})", "aside")] if source else step.text, depth=step.depth)


def explanations_csv(results: Iterable[Explanation | Explanations]) -> Iterator[str]:
    """A row for each reason: for the reading, and then against each other candidate."""
    yield csv_row(["document", "theory", "label", "referents", "status", "topic", "reason", "file", "line"])
    for result in results:
        for one in result.explanations if isinstance(result, Explanations) else [result]:
            others = (c for c in one.utterance.candidates or () if c.reasons)
            for candidate, reasons in [(one.utterance, one.reasons), *((c, c.reasons) for c in others)]:
                about = [result.id, result.theory, candidate.label, words.assignment(candidate), candidate.status]
                yield from (csv_row([*about, r.topic, r.text, r.file, r.line]) for r in reasons)
