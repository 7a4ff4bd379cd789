"""Numbers the utterances of a discourse."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from .. import limits
from ..asp.terms import Function, Term, atom
from ..discourse import Line
from ..errors import LimitError
from ..solve.program import Program
from ..theory.predicates import UNIT
from .mentions import Expression, Text
from .splitting import split_lines, whole_line


@dataclass(frozen=True)
class Unit:
    """An utterance in the theory's sense. `previous` numbers the one whose Cf it looks back to."""

    number: int
    line: Line
    mentions: tuple[Expression, ...]
    embedded: bool
    line_label: str
    numbers_in_line: tuple[int, ...]
    previous: int | None = None
    participants: tuple[Term, ...] = ()

    @cached_property
    def terms(self) -> dict[Function, Expression]:
        """Each mention under its name in ASP."""
        return {atom("m", self.number, n): mention for n, mention in enumerate(self.mentions, 1)}

    @cached_property
    def clauses(self) -> dict[int | None, Function]:
        """The name of each clause, under the number of its span. The main clause has no span."""
        spans = [None, *(index for index, span in enumerate(self.line.spans) if span.tags.clause)]
        return {index: atom("c", self.number, n) for n, index in enumerate(spans)}

    @property
    def sees(self) -> list[int]:
        """The earlier utterances that its rules may read."""
        return sorted({self.number - 1, self.previous or 0} - {0})

    def __str__(self) -> str:
        return f"utterance ({self.line.label})"


def make_units(text: Text, program: Program, seconds: float) -> list[Unit]:
    sentences = text.sentences
    split = split_lines(sentences, program, seconds) if UNIT in program.derives else map(whole_line, sentences)
    labels = {sentence.line.label for sentence in sentences}
    units: list[Unit] = []
    for sentence, parts in zip(sentences, split, strict=True):
        label = sentence.line.label
        for nth, part in enumerate(parts, 1):
            line = part.line
            if len(parts) > 1:
                own = next(name for primes in count() if (name := f"{label}.{nth}" + "'" * primes) not in labels)
                line = replace(line, label=own, starts_segment=line.starts_segment and nth == 1)
            units.append(Unit(len(units) + 1, line, part.mentions, part.quoted, label, part.numbers))
            _check_size(units[-1])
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
