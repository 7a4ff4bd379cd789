"""One utterance as a program of its own, and its candidates in order."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, partial
from typing import TypeAlias, cast

from ..asp.solver import Answer, Solver
from ..asp.terms import Function, Signature, Term
from ..errors import InputError
from ..prepare.units import Unit
from ..theory import predicates as known
from ..theory.predicates import BREACH, REFERS, STRAYED, UNRESOLVED, WENT
from .memory import View
from .slices import Slice
from .task import Task

# What to show, for a score, a table, a list of candidates, the reasons why they lose, and those for the centers.
# Whatever is shown has to be derived, so the least that will do is the fastest.
REFERENTS = frozenset[Signature]({known.REFERS, known.CF, known.BREACH})
CENTERS = REFERENTS | {known.CB, known.CP, known.REPORTED, known.CHEAP, known.VIOLATION, known.SHARED}
CENTERS |= {known.STATUS, known.NOTE, known.IN_DOUBT, known.SIGHTED}
LISTING = CENTERS | {UNRESOLVED}
VERDICTS = CENTERS | {known.MESSAGE, known.MESSAGE_HERE, known.LABEL, known.COST, known.PRIORITY, known.COLUMN}
VERDICTS |= {known.DERIVED_BY, WENT, STRAYED}
REASONS = VERDICTS | {known.FOUND}

# Pairs of a mention and an entity.
Referents: TypeAlias = frozenset[tuple[Term, ...]]


@dataclass(frozen=True)
class Choice:
    """A candidate as clingo gave it. `alone` says that the utterance can have no other.

    If it is `ambiguous`, `tied` has the referents of all the candidates that are as good.
    """

    answer: Answer
    ambiguous: bool = False
    preferred: bool = True
    alone: bool = False
    tied: Referents = frozenset()


def as_preferred(answers: Collection[Answer]) -> list[Choice]:
    """Candidates that are equally good, and the best."""
    if len(answers) == 1:
        return [Choice(answer) for answer in answers]
    tied = frozenset(pair for answer in answers for pair in answer[REFERS])
    return [Choice(answer, ambiguous=True, tied=tied) for answer in answers]


class Scope(Enum):
    """Which candidates count. Those that lose leave no more mentions unresolved than a preferred one does."""

    PREFERRED = auto()
    POSSIBLE = auto()  # and those that break no filter but what a preferred one breaks
    ALL = auto()


def ground(task: Task, unit: Unit, facts: Iterable[Function], rules: Slice) -> Solver:
    inward, outward = task.program.renumberings(unit.number, len(task.units))
    return ground_text(task, unit, rules.text_of(facts, inward), rules, outward.moved)


def ground_text(task: Task, unit: Unit, facts: str, rules: Slice, translate: Callable[[Function], Function]) -> Solver:
    place, suspects = unit.line.place, task.program.suspects
    blame = suspects.blame_in_a_step
    solver = Solver(rules.statements, facts, str(unit), place, task.seconds, translate=translate, blame=blame)
    suspects.meters.check_arithmetic(solver)
    return solver


class Step:
    """It is grounded when it is first solved. `unsure` and `fringe` are those of the memory's view."""

    def __init__(self, task: Task, unit: Unit, facts: list[Function], shown: frozenset[Signature], view: View) -> None:
        self.unit, self.facts, self._task, self.shown = unit, facts, task, shown
        self.unsure, self.fringe = view.unsure, view.fringe
        self._preferred: list[Answer] = []
        self._in_scope = False

    @property
    def input(self) -> frozenset[Function]:
        """All that its candidates depend on."""
        return frozenset(fact for fact in self.facts if fact.name in self._slice.used)

    @property
    def reads_memory(self) -> bool:
        return known.RECALLED.name in self._slice.used or known.SHELVED.name in self._slice.used

    @cached_property
    def _slice(self) -> Slice:
        return self._task.program.slicer.for_facts(self.facts, self.shown)

    @cached_property
    def _solver(self) -> Solver:
        return self._ground(self._slice)

    def _ground(self, rules: Slice) -> Solver:
        return ground(self._task, self.unit, self.facts, rules)

    def _best(self, assumptions: Collection[int] = ()) -> Answer | None:
        answer, suspects = self._solver.best(list(assumptions)), self._task.program.suspects
        if answer and suspects.own:
            suspects.meters.check_totals(answer)
        return answer

    def best(self) -> Choice | None:
        answer = self._best()
        if answer is None:
            return None
        return self._as_the_best(answer) if self._slice.several else Choice(answer, alone=True)

    def _as_the_best(self, answer: Answer) -> Choice:
        if not self._solver.is_tied(answer):
            return Choice(answer)
        return Choice(answer, ambiguous=True, tied=frozenset(self.in_any_tie(answer)[REFERS]))

    def answer(self, assumptions: Collection[int] = ()) -> Answer:
        """The best candidate, where there has to be one."""
        if (answer := self._best(assumptions)) is None:
            raise self.dead_end()
        return answer

    def candidates(self, scope: Scope | None, most: int) -> list[Choice] | None:
        """Those within a scope, or with none all there are, best first. None if they are more than `most`."""
        if (best := self._best()) is None or not self._slice.several:
            return [Choice(best, alone=True)] if best else []
        if (tied := self._solver.ranked(most, best)) is None:
            return None
        worse: list[Answer] | None = []
        if scope != Scope.PREFERRED:
            self._preferred = tied
            self._keep_to(scope)
            worse = self._solver.ranked(most)
        if worse is None:
            return None
        kept = (answer for answer in worse if not answer.ties_with(best) and not (scope and self._gives_up(answer)))
        return [*as_preferred(tied), *(Choice(answer, preferred=False) for answer in kept)]

    def leading(self, count: int) -> Iterator[Choice]:
        """The best few candidates of all."""
        choice = self.best()
        while choice:
            yield choice
            if choice.alone or not (count := count - 1):
                return
            self.pass_over(choice.answer)
            choice = Choice(answer) if (answer := self._best()) else None

    def exactly(self, atoms: Iterable[Function]) -> Answer:
        """The candidate that makes these choices."""
        return self.answer(self._solver.exactly(atoms, self._task.program.chosen))

    def best_with(self, *wishes: Function, without: Iterable[Function] = ()) -> Answer | None:
        """The best candidate in which some atoms hold and others do not, if there is such a candidate."""
        literals = self._literals(wishes, without)
        return self._best(literals) if all(literals) else None

    def any_without(self, atoms: Iterable[Function]) -> Answer | None:
        literals = self._literals((), atoms)
        return self._solver.any_answer(literals, optimising=False) if all(literals) else None

    def _literals(self, true: Iterable[Function], false: Iterable[Function]) -> list[int]:
        """0 stands for an atom that grounding has decided."""
        signed = ((sign, atom) for sign, atoms in ((1, true), (-1, false)) for atom in atoms)
        return [sign * self._solver.literals(atom.signature).get(atom, 0) for sign, atom in signed]

    def undecided(self, signature: Signature) -> Collection[Function]:
        """The atoms of a predicate that grounding leaves to the candidates."""
        return self._solver.literals(signature)

    def narrow_to(self, standard: Answer) -> Answer:
        """Drops what goes further in the search than the candidates that are as good as one. Returns their union."""
        equals = self.in_any_tie(standard) if self._solver.is_tied(standard) else standard
        furthest: dict[Term, Function] = {}
        for mention, step in equals[WENT]:
            furthest[mention] = max(cast(Function, step), furthest.get(mention, cast(Function, step)))
        beyond = [
            [literal]
            for strayed, literal in self._solver.literals(STRAYED).items()
            if (limit := furthest.get(strayed.arguments[0])) and cast(Function, strayed.arguments[1]) > limit
        ]
        self._solver.forbid(*beyond)
        return equals

    def finds_all(self, entities: Collection[Term]) -> bool:
        """Whether the search can find each of these for every open mention."""
        found = {(mention, entity) for mention, entity, *_ in self._solver.possible(known.FINDS) if entity in entities}
        return len(found) == len(entities) * sum(mention.open for mention in self.unit.mentions)

    def ranked(self, most: int, *wishes: Function, without: Iterable[Function] = ()) -> list[Answer] | None:
        """The candidates that are left, best first. None if they are more than `most`."""
        literals = self._literals(wishes, without)
        return self._solver.ranked(most, assumptions=literals) if all(literals) else []

    def in_turn(self, without: Collection[Function] = ()) -> Iterator[Answer]:
        """The same, however many they are. Each is passed over."""
        while answer := self.best_with(without=without):
            yield answer
            self.pass_over(answer)

    def same(self, one: Answer, other: Answer) -> bool:
        chosen = self._task.program.chosen
        return set(one.only(chosen)) == set(other.only(chosen))

    def in_any_tie(self, answer: Answer) -> Answer:
        return self._solver.in_any_tie(answer)

    def pass_over(self, answer: Answer) -> None:
        chosen = self._task.program.chosen
        self._solver.forbid(self._solver.exactly(answer.only(chosen), chosen))

    def prefer(self, answer: Answer) -> None:
        """Makes a candidate the standard, unless there is one. Those that tie with it are preferred too."""
        self._preferred = self._preferred or [answer]

    def next(self, scope: Scope) -> Choice | None:
        """The best candidate not yet passed over."""
        while answer := self._best():
            if not self._preferred:
                choice = self._as_the_best(answer)
            elif answer.ties_with(self._preferred[0]):
                self._preferred.append(answer)
                choice = Choice(answer, ambiguous=True)
            elif scope == Scope.PREFERRED:
                return None
            elif not self._in_scope:
                self._keep_to(scope)
                continue
            else:
                choice = Choice(answer, preferred=False)
            self.pass_over(answer)
            if choice.preferred or not self._gives_up(answer):
                return choice
        return None

    def _keep_to(self, scope: Scope | None) -> None:
        barred = []
        if scope == Scope.POSSIBLE:
            tolerated = {breach for answer in self._preferred for breach in answer.only([BREACH])}
            barred += [literal for breach, literal in self._solver.literals(BREACH).items() if breach not in tolerated]
        if scope and not any(answer[UNRESOLVED] for answer in self._preferred):
            barred += self._solver.literals(UNRESOLVED).values()
        self._solver.forbid(*([literal] for literal in barred))
        self._in_scope = True

    def _gives_up(self, loser: Answer) -> bool:
        return all(len(loser[UNRESOLVED]) > len(answer[UNRESOLVED]) for answer in self._preferred)

    def dead_end(self, hint: str = "") -> InputError:
        """The error for an utterance with no candidate, at a user's rule without which it would have one."""
        program = self._task.program
        without = partial(program.slicer.for_facts, self.facts, self.shown)
        rule = program.suspects.culprit(lambda rules: self._ground(without(rules)).best(), program.deciding)
        place = self.unit.line.place
        if rule is None:
            return InputError(f"the rules leave no reading at {self.unit}", place, hint)
        if rule.is_constraint:
            hint += "To reject a candidate and still get an answer, derive violation(U, Name) instead."
        else:
            hint += "It derives something that makes its own conditions false, or that another rule denies."
        what = "constraint" if rule.is_constraint else "rule"
        return InputError(f"this {what} leaves no reading at {self.unit}, {place.file}:{place.line}", rule.place, hint)
