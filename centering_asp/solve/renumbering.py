"""Lets every step call its utterance number 0.

clingo keeps each symbol for ever. With their real numbers, no two steps would share an atom, and a long
discourse would fill the memory. The bundled rules read only the distances between utterances. A user's rule
may name one by its number, so a theory that has any is not renumbered.
"""

from dataclasses import dataclass

from ..asp.terms import Function
from ..theory.locality import Clocks


@dataclass(frozen=True)
class Renumbering:
    """Adds `by` to every utterance number in an atom. `numbers` says which arguments those are."""

    numbers: Clocks
    by: int

    def __call__(self, term: Function) -> Function:
        if not self.by:
            return term
        arguments, numbers = list(term.arguments), self.numbers.get(term.signature, ())
        for index, argument in enumerate(arguments):
            if isinstance(argument, Function):
                arguments[index] = self(argument)
            elif index in numbers and isinstance(argument, int):
                arguments[index] = argument + self.by
        return Function(term.name, tuple(arguments))
