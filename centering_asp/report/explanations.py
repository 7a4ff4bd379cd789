"""Why an utterance reads as it does."""

from collections.abc import Iterator, Sequence

from ..results import Explanation, Explanations, Reason
from .candidate_lists import candidates, cited_reasons, has_choice, heading
from .screen import Screen
from .terminal import annotated, title
from .weighings import weighings


def explanation(result: Explanation, screen: Screen) -> Iterator[str]:
    yield from title(result, screen)
    yield from _one(result, screen)


def explanations(result: Explanations, screen: Screen) -> Iterator[str]:
    yield from title(result, screen)
    for number, explained in enumerate(result.explanations):
        yield from ["", ""] * bool(number)
        yield from screen.heading(f"Utterance ({explained.utterance.label})")
        yield from _one(explained, screen)


def _one(result: Explanation, screen: Screen) -> Iterator[str]:
    utterance = result.utterance
    yield from screen.items([(f"({utterance.label})", annotated(utterance, screen))])
    yield from screen.atoms(utterance.shown, len(f"({utterance.label}) "))
    if any(mention.assumed for mention in utterance.mentions):
        agrees = (Reason("assumption", "The theory prefers this candidate anyway."),)
        yield from _section("Your assumption", utterance.reasons or agrees, screen)
        yield from _section("What follows from it", result.reasons, screen)
        yield from weighings(result.weighings, screen)
        return
    yield from _section("Why", result.reasons, screen)
    yield from weighings(result.weighings, screen)
    if has_choice(utterance):
        yield ""
        yield from screen.subheading(heading(utterance))
        yield ""
        yield from candidates(utterance, screen)


def _section(name: str, reasons: Sequence[Reason], screen: Screen) -> Iterator[str]:
    yield ""
    yield from screen.subheading(name)
    yield from cited_reasons((("-", reason) for reason in reasons), screen)
