"""Works out all that holds in one reading, and finds the derivation of an atom in it, down to the facts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from clingo.ast import AST

from ..asp.dependencies import show
from ..asp.patterns import ANONYMOUS, may_equal
from ..asp.rule import Rule
from ..asp.solver import Answer, Solver
from ..asp.terms import Function, Signature, Term, sort_key
from ..asp.tracing import FOUND, Trace, Values, parse_atom, trace, with_constants
from ..prepare.facts import as_text, declared_facts
from ..solve.context import Context
from ..solve.outline import outline_facts, solve_outline
from ..solve.step import Choice, Step
from ..solve.task import Task
from ..theory.predicates import RECALLED, REMEMBER, SHELVE, SHELVED, TABLE

# A chain through earlier utterances could run through the whole text. Where it is cut, one can ask again.
_MOST_LOOKS_BACK = 2
_MOST_COMPARED = 4
_MOST_WISHES = 50


@dataclass(frozen=True)
class Scene:
    """What holds of an utterance. Of that, `given` came as facts. `earlier` is what it sees of those before it."""

    holds: list[Function]
    given: frozenset[Function]
    earlier: list[Function]

    @cached_property
    def facts(self) -> str:
        return as_text([*self.holds, *self.earlier])


class Evidence:
    """Every entity that `asked` names is in view, however long ago it came up."""

    def __init__(self, task: Task, path: Sequence[Choice], asked: Function) -> None:
        self._task, self._path, self._asked = task, path, asked
        self._scenes: dict[int, Scene] = {}
        self._traces: dict[tuple[Function, int], list[tuple[Rule, Trace]]] = {}
        self._written, self._constants = task.program.rules, task.program.constants
        self._context = Context(task, frozenset([asked.signature]))

    @cached_property
    def _rules(self) -> list[Rule]:
        return with_constants(self._written, self._constants)

    def _step(self, number: int, revealing: Iterable[Signature]) -> tuple[Step, list[Function]]:
        """An utterance's step, and what the reading chooses in it."""
        context = self._context
        while len(context.path) >= number:
            context.take_back()
        for choice in self._path[len(context.path) : number - 1]:
            context.take(choice)
        own = self._path[number - 1].answer.only(self._task.program.chosen)
        return context.step(naming=[*own, self._asked], revealing=revealing), own

    def loser(self, pattern: Function, number: int) -> Answer | None:
        """The best candidate of an utterance in which such an atom holds."""
        if self._path[number - 1].alone:
            return None
        step, _ = self._step(number, [pattern.signature])
        wishes = sorted((atom for atom in step.undecided(pattern.signature) if may_equal(pattern, atom)), key=sort_key)
        found = list(filter(None, map(step.best_with, wishes[:_MOST_WISHES])))
        levels = sorted({level for answer in found for level in answer.cost}, reverse=True)
        return min(found, key=lambda answer: [answer.cost.get(level, 0) for level in levels], default=None)

    def scene(self, number: int) -> Scene:
        if number not in self._scenes:
            program, unit = self._task.program, self._task.units[number - 1]
            step, own = self._step(number, program.derives.union(TABLE))
            answer = step.exactly(own)
            earlier = [found for n in unit.sees for found in self._path[n - 1].answer.only(program.carried)]
            self._scenes[number] = Scene(answer.only(answer.atoms), frozenset(step.facts), earlier)
        return self._scenes[number]

    def matching(self, pattern: Function, number: int) -> list[Function]:
        """The atoms of an utterance that fit a pattern, in which _ stands for anything."""
        holds = self.scene(number).holds if 0 < number <= len(self._path) else ()
        return sorted((atom for atom in holds if may_equal(pattern, atom)), key=sort_key)

    def traces(self, atom: Function, number: int) -> list[tuple[Rule, Trace]]:
        """How far each rule that could derive an atom gets."""
        if (atom, number) not in self._traces:
            facts = self.scene(number).facts
            self._traces[atom, number] = [
                (rule, trace(rule, head, atom, facts, self._constants, self._task.seconds))
                for rule in self._rules
                for head in rule.heads
                if head.signature == atom.signature and may_equal(parse_atom(str(head)), atom)
            ]
        return self._traces[atom, number]

    def ask(self, number: int, rules: Sequence[AST]) -> list[Term]:
        """What further rules would find in an utterance."""
        statements = [*self._constants, *rules, *show([FOUND])]
        answer = Solver(statements, self.scene(number).facts, "this rule", seconds=self._task.seconds).best()
        return [found for (found,) in answer[FOUND]] if answer else []

    def utterance_of(self, atom: Function) -> int | None:
        for index in self._task.program.clocks.get(atom.signature, ()):
            clock: Term = atom.arguments[index]
            number = clock.arguments[0] if isinstance(clock, Function) and clock.arguments else clock
            if isinstance(number, int):
                return number
        return None

    def memories(self, pattern: Function, before: int) -> Iterator[Function]:
        """The atoms of this form that earlier utterances left in the memory, the latest first."""
        earlier = (atom for choice in self._path[: before - 1] for atom in choice.answer.only([pattern.signature]))
        everything = [*declared_facts(self._task.text), *earlier]
        return (atom for atom in reversed(everything) if may_equal(pattern, atom))


class OutlineEvidence(Evidence):
    """The outline is solved once for the whole text, so every utterance has the same scene."""

    def __init__(self, task: Task, path: Sequence[Choice], asked: Function) -> None:
        super().__init__(task, path, asked)
        self._written = [rule for file in task.rules.outline for rule in file.rules]
        self._constants = [node for file in task.rules.outline for node in file.constants]
        self.predicates = frozenset().union(*(file.predicates for file in task.rules.outline))

    def scene(self, number: int) -> Scene:
        return self._whole

    @cached_property
    def _whole(self) -> Scene:
        task = self._task
        facts = frozenset(outline_facts(task.units, task.text))
        answer = solve_outline(task.rules, sorted(facts, key=sort_key), self.predicates, task.seconds)
        return Scene(answer.only(answer.atoms), facts, [])

    def utterance_of(self, atom: Function) -> int | None:
        """The latest utterance or line that it names, which is enough to cut a chain short."""
        return max((n for n in atom.arguments if isinstance(n, int) and 0 < n <= len(self._path)), default=None)


@dataclass(frozen=True, eq=False)
class Proof:
    """An atom of an utterance. With no `rule` it is a fact, and `tests` are its rule's other conditions."""

    atom: Function
    utterance: int
    rule: Rule | None = None
    premises: tuple["Proof", ...] = ()
    tests: tuple[str, ...] = ()

    def parts(self, seen: set[Function] | None = None) -> Iterator["Proof"]:
        """Itself and all below it, each atom once."""
        seen = set() if seen is None else seen
        if self.atom not in seen:
            seen.add(self.atom)
            yield self
            yield from (part for premise in self.premises for part in premise.parts(seen))


class Prover:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._done: dict[tuple[Function, int], Proof] = {}
        self._under_way: list[Function] = []

    def shortest(self, atom: Function, utterance: int) -> Proof:
        proofs = islice(self._proofs(atom, utterance, 0), _MOST_COMPARED)
        return min(proofs, key=lambda proof: len(list(proof.parts())), default=Proof(atom, utterance))

    def _prove(self, pattern: Function, seen_from: int, looks_back: int) -> Proof | None:
        """None if every derivation runs through an atom that is still being proven."""
        utterance = self._evidence.utterance_of(pattern) or seen_from
        looks_back += utterance != seen_from
        for atom in self._evidence.matching(pattern, utterance):
            if (key := (atom, looks_back)) not in self._done and atom not in self._under_way:
                proof = next(self._proofs(atom, utterance, looks_back), None)
                if proof:
                    self._done[key] = proof
            if key in self._done:
                return self._done[key]
        return None

    def _proofs(self, atom: Function, utterance: int, looks_back: int) -> Iterator[Proof]:
        if atom in self._evidence.scene(utterance).given:
            yield Proof(atom, utterance, premises=self._remembered(atom, utterance, looks_back))
            return
        for rule, found in self._evidence.traces(atom, utterance):
            if found.stop:
                continue
            for values in found.values:
                # Why a choice fell as it did is a matter of costs, which `explain` goes into.
                if looks_back >= _MOST_LOOKS_BACK or (rule.chooses and self._under_way):
                    yield Proof(atom, utterance, rule)
                elif (premises := self._premises(atom, found, values, utterance, looks_back)) is not None:
                    tests = (c.spelt(values) for c in found.conditions if not (c.atom and c.positive))
                    yield Proof(atom, utterance, rule, premises, tuple(tests))

    def _premises(
        self, atom: Function, found: Trace, values: Values, utterance: int, looks_back: int
    ) -> tuple[Proof, ...] | None:
        wanted = filter(None, (condition.instance(values) for condition in found.conditions if condition.positive))
        self._under_way.append(atom)
        premises = [self._prove(pattern, utterance, looks_back) for pattern in wanted]
        self._under_way.pop()
        return tuple(filter(None, premises)) if all(premises) else None

    def _remembered(self, atom: Function, utterance: int, looks_back: int) -> tuple[Proof, ...]:
        """What left a fact in the memory, unless that was an @entity line."""
        if (source := left_by(atom)) is None:
            return ()
        memory = next(self._evidence.memories(source, utterance))
        proof = self._prove(memory, utterance, looks_back) if self._evidence.utterance_of(memory) else None
        return (proof,) if proof else ()


def left_by(atom: Function) -> Function | None:
    """What an earlier utterance must have derived for this to be in the memory."""
    if atom.signature == RECALLED:
        return REMEMBER(ANONYMOUS, *atom.arguments[1:])
    if atom.signature == SHELVED:
        _, shelf, entity, then, rank = atom.arguments
        return SHELVE(then, shelf, entity, rank)
    return None
