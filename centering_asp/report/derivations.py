"""A derivation as an outline, each step under the one that it supports."""

from collections.abc import Iterator

from ..results import Derivation
from .screen import Screen
from .terminal import title


def derivation(result: Derivation, screen: Screen) -> Iterator[str]:
    yield from title(result, screen)
    if result.holds:
        yield from screen.heading(f"{result.atom} holds.")
    steps = []
    for step in result.steps:
        source = ":".join(str(part) for part in (step.file, step.line) if part)
        steps.append((step.depth, f"{step.text} {screen.style(f'({source})', dim=True)}" if source else step.text))
    yield from screen.outline(steps)
