"""Numbers the utterances of a discourse."""

from dataclasses import dataclass
from functools import cached_property

from .. import limits
from ..discourse import Line
from ..errors import LimitError
from ..readers.mentions import Mention, Text
from ..terms import Function, atom


@dataclass(frozen=True)
class Unit:
    """An utterance in the theory's sense. `previous` numbers the one whose Cf it looks back to."""

    number: int
    line: Line
    mentions: tuple[Mention, ...]
    participants: tuple[str, ...]
    previous: int | None
    embedded: bool = False

    @cached_property
    def terms(self) -> dict[Function, Mention]:
        """Each mention under its name in ASP."""
        return {atom("m", self.number, n): mention for n, mention in enumerate(self.mentions, 1)}

    def __str__(self) -> str:
        return f"utterance ({self.line.label})"


def make_units(text: Text) -> list[Unit]:
    units = [
        Unit(number, s.line, s.mentions, s.participants, None if s.line.starts_segment else number - 1)
        for number, s in enumerate(text.sentences, 1)
    ]
    for unit in units:
        _check_size(unit)
    return units


def _check_size(unit: Unit) -> None:
    sizes = (
        ("mentions", len(unit.mentions) + sum(len(m.tags.bridges) for m in unit.mentions), limits.MENTIONS),
        ("open mentions", sum(mention.open for mention in unit.mentions), limits.OPEN_MENTIONS),
    )
    for what, size, limit in sizes:
        if size > limit:
            message = f"{unit} has {size} {what}, over the limit of {limit}"
            raise LimitError(message, unit.line.place, "Split it into several utterances.")
