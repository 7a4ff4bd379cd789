"""Lets every step call its utterance number 0.

clingo keeps each symbol for ever. With their real numbers, no two steps would share an atom, and a long
discourse would fill the memory. theory/numbering.py says for which rules this is safe.
"""

from ..asp.terms import Function
from ..prepare.task import Task
from ..prepare.units import Unit
from ..theory.predicates import DERIVED_BY
from .locality import Clocks
from .numbering import INSIDE

# In a shorter discourse, checking the rules would cost more time than it saves.
FEWEST_UTTERANCES = 20


class Renumbering:
    """Adds `by` to every utterance number in an atom. `numbers` says which arguments those are."""

    def __init__(self, numbers: Clocks, by: int) -> None:
        self._numbers, self._by = numbers, by
        # A step's atoms hold the same few terms again and again.
        self._terms: dict[Function, Function] = {}

    def __call__(self, atom: Function) -> Function:
        return self._moved(atom, self._numbers) if self._by else atom

    def _moved(self, term: Function, numbers: Clocks) -> Function:
        name, arguments = term.name, list(term.arguments)
        signature = name, len(arguments)
        for index, argument in enumerate(arguments):
            if isinstance(argument, Function):
                arguments[index] = self(argument) if signature == DERIVED_BY else self._inner(argument)
            elif isinstance(argument, int) and index in numbers.get(signature, ()):
                arguments[index] = argument + self._by
        return Function(name, tuple(arguments))

    def _inner(self, term: Function) -> Function:
        if term not in self._terms:
            self._terms[term] = self._moved(term, INSIDE)
        return self._terms[term]


def renumberings(task: Task, unit: Unit) -> tuple[Renumbering, Renumbering]:
    """Into a step, and out of it again."""
    numbers = task.program.utterance_numbers if len(task.units) >= FEWEST_UTTERANCES else None
    by = unit.number if numbers else 0
    return Renumbering(numbers or {}, -by), Renumbering(numbers or {}, by)
