"""Why an utterance reads as it does."""

from collections.abc import Iterator

from ..results import Explanation, Reason
from .candidate_lists import MORE_CANDIDATES, cited_reasons
from .screen import Screen
from .terminal import annotated, title


def explanation(result: Explanation, screen: Screen) -> Iterator[str]:
    utterance = result.utterance
    yield from title(result, screen)
    yield from screen.items([(f"({utterance.label})", annotated(utterance, screen))])
    yield from screen.atoms(utterance.shown, len(f"({utterance.label}) "))
    assumed = any(mention.assumed for mention in utterance.mentions)
    if assumed:
        agrees = (Reason("assumption", "The theory prefers this candidate anyway."),)
        sections = {"Your assumption": utterance.reasons or agrees, "What follows from it": result.reasons}
    else:
        others = tuple(reason for candidate in utterance.candidates or () for reason in candidate.reasons)
        sections = {"Why": result.reasons, "The other candidates": others}
    for name, reasons in sections.items():
        if reasons:
            yield f"\n{screen.style(name, bold=True)}"
            yield from cited_reasons((("-", reason) for reason in reasons), screen)
    if utterance.truncated and not assumed:
        yield from screen.caution(MORE_CANDIDATES)
