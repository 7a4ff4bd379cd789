"""One utterance in the context that the earlier ones left, and its candidates in order."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import cast

from ..asp.rule import Rule
from ..asp.solver import Answer, Solver
from ..asp.terms import Function, Signature, Term
from ..errors import InputError
from ..prepare.facts import as_text, current_facts, declared_facts, ordinal_facts
from ..prepare.groups import is_list
from ..prepare.task import Task
from ..prepare.units import Unit
from ..theory import predicates as known
from ..theory.predicates import STRAYED, WENT
from ..theory.program import in_the_past
from .memory import Memory, Undo
from .renumbering import renumberings

# What a table needs, what a list of candidates needs too, and what their reasons need on top of that.
CENTERS = frozenset[Signature](
    {known.REFERS, known.CB, known.CP, known.CF, known.REPORTED, known.CHEAP, known.VIOLATION}
    | {known.SHARED, known.STATUS, known.NOTE, known.BREACH, known.IN_DOUBT}
)
LISTING = CENTERS | {WENT, STRAYED}
REASONS = LISTING | {known.MESSAGE, known.MESSAGE_HERE, known.LABEL, known.COST, known.PRIORITY, known.COLUMN}
REASONS |= {known.FOUND, known.DERIVED_BY}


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
        self.shown = shown | program.shown | program.carried | program.chosen | program.memory
        self._reach = program.flow.reach(self.shown)
        self._memory = Memory(self._reach, task.groups)
        self._memory.record(declared_facts(task.text))
        self._undo: list[Undo] = []

    @property
    def unit(self) -> Unit:
        """The next utterance."""
        return self.task.units[len(self.path)]

    def take(self, choice: Choice) -> None:
        self.path.append(choice)
        self._undo.append(self._memory.record(choice.answer.only(self.task.program.memory)))

    def take_back(self) -> Choice:
        self._memory.restore(self._undo.pop())
        return self.path.pop()

    def step(
        self, spare: int = 0, naming: Iterable[Function] = (), free: bool = False, revealing: Iterable[Signature] = ()
    ) -> "Step":
        """The next utterance, with enough older entities for its `spare` + 1 best candidates, and to see a tie.

        The entities in `naming` are there too. A `free` step ignores the assumptions about its utterance.
        Its answers hold the predicates in `revealing` too, as far as they are about these entities.
        """
        task, unit = self.task, self.unit
        past = [
            Function(in_the_past(found.name), found.arguments)
            for number in unit.sees
            for found in self.path[number - 1].answer.only(task.program.carried)
        ]
        facts = [*task.facts(unit, free), *past]
        named = {term for found in (*facts, *naming) for term in _names(found)} | task.program.names
        opened = ordinal_facts([unit])
        newest = len(opened) + max(spare, 0 if self._reach.never_tie else 1) if opened else 0
        recalled = self._memory.in_view(unit.number, named, newest)
        facts += [*opened, *current_facts(unit), *self._memory.facts(unit.number, recalled)]
        facts += task.groups.facts(named.union(recalled))
        return Step(task, unit, facts, self.shown.union(revealing))


def _names(term: Function) -> Iterator[Term]:
    for argument in term.arguments:
        if isinstance(argument, str) or is_list(argument):
            yield argument
        if isinstance(argument, Function) and argument.name not in ("m", "c"):
            yield from _names(argument)


class Step:
    def __init__(self, task: Task, unit: Unit, facts: list[Function], shown: frozenset[Signature]) -> None:
        self.unit, self.facts, self._task, self._shown = unit, facts, task, shown
        self._solver, self._several = self._ground()
        task.program.suspects.check_arithmetic(self._solver)
        self._preferred: list[Answer] = []
        self._narrowed = False

    def _ground(self, without: Collection[Rule] = ()) -> tuple[Solver, bool]:
        program, unit = self._task.program, self.unit
        statements, used, several = program.for_facts(self.facts, self._shown, without)
        inward, outward = renumberings(self._task, unit)
        facts = as_text(inward(fact) for fact in self.facts if fact.name in used)
        blame = program.suspects.blame_in_a_step
        solver = Solver(
            statements, facts, str(unit), unit.line.place, self._task.seconds, translate=outward, blame=blame
        )
        return solver, several

    def _best(self, assumptions: Collection[int] = ()) -> Answer | None:
        answer, suspects = self._solver.best(list(assumptions)), self._task.program.suspects
        if answer and suspects.own:
            suspects.check_totals(answer)
        return answer

    def best(self) -> Choice | None:
        answer = self._best()
        if answer is None:
            return None
        tied = self._several and self._solver.is_tied(answer)
        return Choice(answer, ambiguous=tied, alone=not self._several)

    def exactly(self, atoms: Iterable[Function]) -> Answer:
        """The candidate that makes these choices."""
        answer = self._best(self._solver.exactly(atoms, self._task.program.chosen))
        if answer is None:
            raise self.dead_end()
        return answer

    def best_with(self, *wishes: Function, without: Function | None = None) -> Answer | None:
        """The best candidate in which some atoms hold, and one does not, if there is such a candidate."""
        literals = [self._solver.literals(atom.signature).get(atom, 0) for atom in (*wishes, *filter(None, [without]))]
        return self._best([*literals[:-1], -literals[-1]] if without else literals) if all(literals) else None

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
        answer = self._best()
        tied = answer is not None and bool(self._preferred) and answer.ties_with(self._preferred[0])
        if answer and self._preferred and not tied:
            if not worse_too:
                return None
            if not self._narrowed:
                self._narrow()
                answer = self._best()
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
            for mention, step in answer[WENT]:
                furthest[mention] = max(cast(Function, step), furthest.get(mention, cast(Function, step)))
        beyond = [
            [literal]
            for strayed, literal in self._solver.literals(STRAYED).items()
            if (limit := furthest.get(strayed.arguments[0])) and cast(Function, strayed.arguments[1]) > limit
        ]
        self._solver.forbid(*beyond)
        self._narrowed = True

    def dead_end(self, hint: str = "") -> InputError:
        """The error for an utterance with no candidate, at a user's rule without which it would have one."""
        suspects = sorted(self._task.program.suspects.own, key=lambda rule: (not rule.is_constraint, not rule.body))
        suspects.sort(key=lambda rule: rule not in self._task.program.deciding)
        # If no one rule is to blame, then the last of the fewest that are to blame together.
        trials = [*([rule] for rule in suspects), *(suspects[:size] for size in range(2, len(suspects) + 1))]
        rule = next((rules[-1] for rules in trials if self._ground(rules)[0].best()), None)
        place = self.unit.line.place
        if rule is None:
            return InputError(f"the rules leave no reading at {self.unit}", place, hint)
        if rule.is_constraint:
            hint += "To reject a candidate and still get an answer, derive violation(U, Name) instead."
        else:
            hint += "It derives something that makes its own conditions false, or that another rule denies."
        what = "constraint" if rule.is_constraint else "rule"
        return InputError(f"this {what} leaves no reading at {self.unit}, {place.file}:{place.line}", rule.place, hint)
