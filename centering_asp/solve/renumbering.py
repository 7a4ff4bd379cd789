"""Lets every step call its utterance number 0.

clingo keeps each symbol for ever. With their real numbers, no two steps would share an atom, and a long
discourse would fill the memory. theory/numbering.py says for which rules this is safe.
"""

from dataclasses import dataclass

from ..asp.terms import Function
from ..prepare.task import Task
from ..prepare.units import Unit
from ..theory.locality import Clocks
from ..theory.numbering import INSIDE
from ..theory.predicates import DERIVED_BY

# In a shorter discourse, checking the rules would cost more time than it saves.
FEWEST_UTTERANCES = 20


@dataclass(frozen=True)
class Renumbering:
    """Adds `by` to every utterance number in an atom. `numbers` says which arguments those are."""

    numbers: Clocks
    by: int

    def __call__(self, atom: Function) -> Function:
        return self._moved(atom, self.numbers) if self.by else atom

    def _moved(self, term: Function, numbers: Clocks) -> Function:
        arguments, signature = list(term.arguments), term.signature
        for index, argument in enumerate(arguments):
            if isinstance(argument, Function):
                arguments[index] = self._moved(argument, numbers if signature == DERIVED_BY else INSIDE)
            elif isinstance(argument, int) and index in numbers.get(signature, ()):
                arguments[index] = argument + self.by
        return Function(term.name, tuple(arguments))


def renumberings(task: Task, unit: Unit) -> tuple[Renumbering, Renumbering]:
    """Into a step, and out of it again."""
    numbers = task.program.utterance_numbers if len(task.units) >= FEWEST_UTTERANCES else None
    by = unit.number if numbers else 0
    return Renumbering(numbers or {}, -by), Renumbering(numbers or {}, by)
