"""The states that different readings leave after one utterance, on a memory that they share."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from ..asp.terms import Function, Term
from ..prepare.units import Unit
from .context import Stage
from .memory import Changes, Variants
from .step import Choice

# The atoms of the utterances that later ones may still read, under their numbers.
Carried = tuple[tuple[int, frozenset[Function]], ...]


@dataclass(frozen=True)
class State:
    """`memory` has only the entities on which the states of its layer differ."""

    carried: Carried = ()
    memory: Changes = field(default_factory=dict)

    @property
    def past(self) -> Mapping[int, Sequence[Function]]:
        return {number: sorted(atoms, key=str) for number, atoms in self.carried}


class States:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._memory = stage, stage.memory
        self._read_until = {seen: unit.number for unit in stage.task.units for seen in unit.sees}

    @contextmanager
    def holding(self, changes: Changes) -> Iterator[None]:
        undo = self._memory.swap(changes)
        try:
            yield
        finally:
            self._memory.swap(undo)

    def successor(self, state: State, unit: Unit, choice: Choice) -> State:
        """The memory must be holding the state."""
        carried = (*state.carried, (unit.number, frozenset(self._stage.carried(choice))))
        needed = tuple(pair for pair in carried if self._read_until.get(pair[0], 0) > unit.number)
        return State(needed, {**state.memory, **self._stage.changes(choice)})

    def settle(self, states: Sequence[State]) -> tuple[list[State], Changes]:
        """Moves what the states agree on into the memory. Returns them without it, and what would undo that."""
        entities = dict.fromkeys(entity for state in states for entity in state.memory)
        values = {e: [state.memory.get(e) or self._memory[e] for state in states] for e in entities}
        agreed: dict[Term, Variants] = {e: each[0] for e, each in values.items() if each.count(each[0]) == len(each)}
        disputed = [(entity, each) for entity, each in values.items() if entity not in agreed]
        settled = [State(state.carried, {e: each[n] for e, each in disputed}) for n, state in enumerate(states)]
        return settled, self._memory.swap(agreed)
