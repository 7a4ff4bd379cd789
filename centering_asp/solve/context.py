"""What the earlier utterances leave to the next, as the facts of its step."""

from collections.abc import Iterable, Iterator, Mapping

from ..asp.terms import Function, Signature, Term
from ..prepare.facts import current_facts, declared_facts, ordinal_facts
from ..prepare.groups import is_list
from ..prepare.task import Task
from ..prepare.units import Unit
from .memory import Changes, Memory
from .program import in_the_past
from .step import CENTERS, Choice, Step

# As many look-alikes to spare as there could be.
EVERY_ENTITY = 10**9


class Stage:
    """Sets up steps on a memory. `shown` is what their answers hold."""

    def __init__(self, task: Task, shown: frozenset[Signature] = CENTERS) -> None:
        self.task, program = task, task.program
        self.shown = shown | program.shown | program.carried | program.chosen | program.memory
        self.reach = program.flow.reach(self.shown)
        self.memory = Memory(self.reach, task.groups)
        self.memory.swap(self.memory.after(declared_facts(task.text)))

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
        task, opened = self.task, ordinal_facts([unit])
        past = [Function(in_the_past(name), arguments) for number in unit.sees for name, arguments in carried[number]]
        facts = [*task.facts(unit, free), *past]
        named = {term for found in (*facts, *naming) for term in _names(found)} | task.program.names
        newest = len(opened) + max(spare, 0 if self.reach.never_tie else 1) if opened else 0
        view = self.memory.view(unit.number, named, newest)
        facts += [*opened, *current_facts(unit), *self.memory.facts(unit.number, view.entities)]
        facts += task.groups.facts(named.union(view.entities))
        shown = self.shown if only is None else only | task.program.shown | task.program.chosen
        return Step(task, unit, facts, shown.union(revealing), view)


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

    def step(
        self,
        spare: int = 0,
        naming: Iterable[Function] = (),
        free: bool = False,
        revealing: Iterable[Signature] = (),
        only: frozenset[Signature] | None = None,
    ) -> Step:
        carried = {number: self.carried(self.path[number - 1]) for number in self.unit.sees}
        return self.set_up(self.unit, carried, spare, naming, free, revealing, only)


def _names(term: Function) -> Iterator[Term]:
    for argument in term.arguments:
        if isinstance(argument, str) or is_list(argument):
            yield argument
        if isinstance(argument, Function) and argument.name not in ("m", "c"):
            yield from _names(argument)
