"""What the earlier utterances leave to the next, as the facts of its step."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache, partial

from ..asp.terms import Function, Signature, Term
from ..prepare.facts import current_facts, declared_facts
from ..prepare.groups import is_list
from ..prepare.units import Unit
from ..theory.predicates import NTH_OPEN, ORDINAL
from .memory import Changes, Memory, Variants
from .program import in_the_past
from .step import CENTERS, Choice, Step
from .task import Task

# As many look-alikes to spare as there could be.
EVERY_ENTITY = 10**9
# The facts of so many utterances are kept, as a run, a step and an explanation each ask for them.
_KEPT_FACTS = 16


class Stage:
    """Sets up steps on a memory. `shown` is what their answers hold."""

    def __init__(self, task: Task, shown: frozenset[Signature] = CENTERS) -> None:
        self.task, program = task, task.program
        self.shown = shown | program.shown | program.carried | program.chosen | program.memory
        self.reach = program.flow.reach(self.shown)
        self.memory = Memory(self.reach, task.groups)
        self.memory.swap(self.memory.after(declared_facts(task.text)))
        self._facts = lru_cache(_KEPT_FACTS)(partial(_facts_of, task))

    def unit_facts(self, unit: Unit) -> Sequence[Function]:
        return self._facts(unit.number)

    def changes(self, choice: Choice) -> Changes:
        return self.memory.after(choice.answer.only(self.task.program.memory))

    def carried(self, choice: Choice) -> list[Function]:
        return choice.answer.only(self.task.program.carried)

    def set_up(
        self,
        unit: Unit,
        carried: Mapping[int, Iterable[Function]],
        spare: int = 0,
        naming: Iterable[Function] = (),
        free: bool = False,
        revealing: Iterable[Signature] = (),
        only: frozenset[Signature] | None = None,
    ) -> Step:
        """An utterance, with enough older entities for its `spare` + 1 best candidates, and to see a tie.

        The entities in `naming` are there too. A `free` step ignores the assumptions about its utterance.
        Its answers hold the predicates in `revealing` too, as far as they are about these entities.
        With `only`, they hold those predicates and leave nothing to later steps.
        """
        facts = self.task.facts(unit, free=True) if free else self.unit_facts(unit)
        return self._on(facts, unit, carried, spare, naming, self._showing(only).union(revealing))

    def _showing(self, only: frozenset[Signature] | None) -> frozenset[Signature]:
        return self.shown if only is None else only | self.task.program.shown | self.task.program.chosen

    def _on(
        self,
        own: Sequence[Function],
        unit: Unit,
        carried: Mapping[int, Iterable[Function]],
        spare: int,
        naming: Iterable[Function],
        shown: frozenset[Signature],
    ) -> Step:
        task, opened = self.task, [ORDINAL(arguments[1]) for name, arguments in own if name == NTH_OPEN.name]
        facts = [*own, *as_past(atom for number in unit.sees for atom in carried[number])]
        named = _names([*facts, *naming]) | task.program.names
        newest = len(opened) + max(spare, 0 if self.reach.never_tie else 1) if opened else 0
        view = self.memory.view(unit.number, named, newest)
        facts += [*opened, *current_facts(unit), *self.memory.facts(unit.number, view.entities)]
        facts += task.groups.facts(named.union(view.entities))
        return Step(task, unit, facts, shown, view)


class Context(Stage):
    """One reading so far. Its utterances can be taken back, the last first."""

    def __init__(self, task: Task, shown: frozenset[Signature] = CENTERS) -> None:
        super().__init__(task, shown)
        self.path: list[Choice] = []
        self._undo: list[Changes] = []

    @property
    def unit(self) -> Unit:
        """The next utterance."""
        return self.task.units[len(self.path)]

    def take(self, choice: Choice) -> None:
        self.path.append(choice)
        self._undo.append(self.memory.swap(self.changes(choice)))

    def take_back(self) -> Choice:
        self.memory.swap(self._undo.pop())
        return self.path.pop()

    def follow(self, path: Sequence[Choice], number: int) -> None:
        """Moves along one reading, forwards or back, until an utterance is next."""
        while len(self.path) >= number:
            self.take_back()
        for choice in path[len(self.path) : number - 1]:
            self.take(choice)

    def step(
        self,
        spare: int = 0,
        naming: Iterable[Function] = (),
        free: bool = False,
        revealing: Iterable[Signature] = (),
        only: frozenset[Signature] | None = None,
    ) -> Step:
        return self.set_up(self.unit, self._past(), spare, naming, free, revealing, only)

    def variant(self, facts: Sequence[Function], only: frozenset[Signature], naming: Iterable[Function] = ()) -> Step:
        """The next utterance as it would be with these facts in place of its own."""
        return self._on(facts, self.unit, self._past(), 0, naming, self._showing(only))

    def _past(self) -> dict[int, list[Function]]:
        return {number: self.carried(self.path[number - 1]) for number in self.unit.sees}


def as_past(atoms: Iterable[Function]) -> list[Function]:
    return [Function(in_the_past(name), arguments) for name, arguments in atoms]


def _facts_of(task: Task, number: int) -> Sequence[Function]:
    return task.facts(task.units[number - 1])


def _names(atoms: Iterable[Function]) -> set[Term]:
    """Whatever could be an entity, at any depth. The terms for mentions and clauses hold none."""
    terms = {term for _, arguments in atoms for term in arguments}
    compound = [term for term in terms if isinstance(term, Function) and term.name not in ("m", "c")]
    names: set[Term] = {term for term in terms if isinstance(term, str)}
    return names.union(filter(is_list, compound), _names(compound)) if compound else names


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
    """The states that different readings leave after one utterance, on a memory that they share."""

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
