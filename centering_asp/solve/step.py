"""One utterance in the context that the earlier ones left, and its candidates in order."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import cast

from ..asp.solver import Answer, Solver
from ..asp.terms import Function, Signature, Term
from ..errors import InputError
from ..prepare.facts import as_text, current_facts, declared_facts, ordinal_facts, unit_facts
from ..prepare.task import Task
from ..prepare.units import Unit
from ..theory.program import BROKEN, DERIVED, in_the_past
from .memory import REMEMBER, SHELVE, Memory, Undo
from .renumbering import Renumbering

REFERS = ("refers", 2)
_WENT, _STRAYED = ("went", 2), ("strayed", 2)
CENTERS = frozenset(
    [REFERS, ("cb", 2), ("cp", 2), ("cf", 3), ("reported", 2), ("cheap", 1), ("violation", 2), ("shared", 3)]
) | {("status", 2), ("note", 3)}
LISTING = CENTERS | {_WENT, _STRAYED}
REASONS = LISTING | {
    ("message", 2),
    ("message", 3),
    ("label", 2),
    ("cost", 4),
    ("priority", 2),
    ("column", 3),
}
REASONS |= {("found", 3), DERIVED}
# A user's rule that reads these can tell look-alikes apart, so it must be shown every entity.
_WHOLE_MEMORY = {("recalled", 3), ("shelved", 5), ("known", 4), ("finds", 4), ("turns_up", 3), ("found", 3)}
_WHOLE_MEMORY |= {("tie_break", 3), _WENT, _STRAYED}


@dataclass(frozen=True)
class Choice:
    """A candidate as clingo gave it. `alone` says that the utterance can have no other."""

    answer: Answer
    ambiguous: bool = False
    preferred: bool = True
    alone: bool = False


class Context:
    """What the utterances taken so far leave to the next. They can be taken back, the last first."""

    def __init__(self, task: Task, shown: frozenset[Signature] = CENTERS) -> None:
        self.task, self.path = task, list[Choice]()
        program = task.program
        self.shown = shown | program.carried | program.chosen | {REMEMBER, SHELVE}
        self._memory = Memory()
        self._memory.record(declared_facts(task.text))
        self._undo: list[Undo] = []
        read = set(shown - REASONS).union(*(rule.reads for rule in program.rules if not rule.stock))
        edited = set().union(*(rule.derives for rule in program.rules if not rule.stock))
        self._shortlisting = read.isdisjoint(_WHOLE_MEMORY) and ("cost", 4) not in read and ("finds", 4) not in edited
        self._shortlisting &= not program.sorts_entities

        # Look-alikes can tie only if no cost depends on where the search found them.
        searching = any(("found", 3) in rule.reads and ("cost", 4) in rule.derives for rule in program.rules)
        self._spare_for_ties = 0 if searching and not edited else 1

    def take(self, choice: Choice) -> None:
        self.path.append(choice)
        self._undo.append(self._memory.record(choice.answer.only([REMEMBER, SHELVE])))

    def take_back(self) -> Choice:
        self._memory.restore(self._undo.pop())
        return self.path.pop()

    def step(self, spare: int = 0, naming: Iterable[Function] = (), free: bool = False) -> "Step":
        """The next utterance, with enough older entities for its `spare` + 1 best candidates.

        The entities in `naming` are there too. A `free` step ignores the assumptions about its utterance.
        """
        task, unit = self.task, self.task.units[len(self.path)]
        before = sorted({unit.number - 1, unit.previous or 0} - {0})
        past = [
            Function(in_the_past(found.name), found.arguments)
            for number in before
            for found in self.path[number - 1].answer.only(task.program.carried)
        ]
        facts = [*unit_facts(unit, {} if free else task.assumptions), *past]
        named = {term for found in (*facts, *naming) for term in _constants(found)} | task.theory._names
        opened = ordinal_facts([unit])
        newest = (len(opened) + max(spare, self._spare_for_ties) if opened else 0) if self._shortlisting else None
        facts += [*opened, *current_facts(unit), *self._memory.facts(unit.number, named, newest)]
        return Step(task, unit, facts, self.shown)


def _constants(term: Term) -> Iterator[str]:
    if isinstance(term, Function):
        for argument in term.arguments:
            if isinstance(argument, str):
                yield argument
            elif isinstance(argument, Function) and argument.name not in ("m", "c"):
                yield from _constants(argument)


class Step:
    def __init__(
        self,
        task: Task,
        unit: Unit,
        facts: list[Function],
        shown: frozenset[Signature],
    ) -> None:
        self.unit, self._task, self._facts, self._shown = unit, task, facts, shown
        self._solver, self._several = self._ground(shown)
        self._preferred: list[Answer] = []
        self._narrowed = False

    def _ground(self, shown: frozenset[Signature]) -> tuple[Solver, bool]:
        program, unit = self._task.program, self.unit
        statements, used, several = program.for_facts(self._facts, shown)
        offset = 0 if program.edited else unit.number
        inward, outward = (Renumbering(program.utterance_numbers, by) for by in (-offset, offset))
        facts = as_text(inward(fact) for fact in self._facts if fact.name in used)
        return Solver(statements, facts, str(unit), unit.line.place, self._task.seconds, translate=outward), several

    def best(self) -> Choice | None:
        answer = self._solver.best()
        if answer is None:
            return None
        tied = self._several and self._solver.is_tied(answer)
        return Choice(answer, ambiguous=tied, alone=not self._several)

    def exactly(self, atoms: Iterable[Function]) -> Answer:
        """The candidate that makes these choices."""
        answer = self._solver.best(self._solver.exactly(atoms, self._task.program.chosen))
        if answer is None:
            raise self.dead_end()
        return answer

    def best_with(self, wish: Function) -> Answer | None:
        """The best candidate in which an atom holds, if there is one."""
        literal = self._solver.literals(wish.signature).get(wish)
        return self._solver.best([literal]) if literal else None

    def in_any_tie(self, answer: Answer) -> Answer:
        return self._solver.in_any_tie(answer)

    def pass_over(self, answer: Answer) -> None:
        chosen = self._task.program.chosen
        self._solver.forbid(self._solver.exactly(answer.only(chosen), chosen))

    def prefer(self, answer: Answer) -> None:
        """Makes a candidate the standard, unless there is one. Those that tie with it are preferred too."""
        self._preferred = self._preferred or [answer]

    def next(self, worse_too: bool) -> Choice | None:
        """The best candidate not yet passed over. Worse ones search no further than the preferred did."""
        answer = self._solver.best()
        tied = answer is not None and bool(self._preferred) and answer.ties_with(self._preferred[0])
        if answer and self._preferred and not tied:
            if not worse_too:
                return None
            if not self._narrowed:
                self._narrow()
                answer = self._solver.best()
        if answer is None:
            return None
        if not self._preferred:
            tied = self._solver.is_tied(answer)
        elif tied:
            self._preferred.append(answer)
        self.pass_over(answer)
        return Choice(answer, ambiguous=tied, preferred=tied or not self._preferred)

    def _narrow(self) -> None:
        furthest: dict[Term, Function] = {}
        for answer in self._preferred:
            for mention, step in answer[_WENT]:
                furthest[mention] = max(cast(Function, step), furthest.get(mention, cast(Function, step)))
        beyond = [
            [literal]
            for strayed, literal in self._solver.literals(_STRAYED).items()
            if (limit := furthest.get(strayed.arguments[0])) and cast(Function, strayed.arguments[1]) > limit
        ]
        self._solver.forbid(*beyond)
        self._narrowed = True

    def dead_end(self, hint: str = "") -> InputError:
        """The error for an utterance with no candidate, at a constraint that its best one would break."""
        place = self.unit.line.place
        answer = self._ground(self._shown | {BROKEN})[0].best()
        advice = f"{hint}To reject a candidate and still get an answer, derive violation(U, Name) instead."
        if answer and answer[BROKEN]:
            rule = self._task.program.rules[min(cast(int, number) for (number,) in answer[BROKEN])]
            where = f"{self.unit}, {place.file}:{place.line}"
            return InputError(f"this constraint leaves no reading at {where}", rule.place, advice)
        advice = "A rule probably contradicts itself: it derives something that makes its own conditions false."
        return InputError(f"the rules leave no reading at {self.unit}", place, advice)
