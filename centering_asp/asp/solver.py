"""One ground program, and the questions that we put to clingo about it."""

import time
import weakref
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import clingo
from clingo import ast

from .. import limits
from ..errors import InputError, LimitError, Place
from . import watchdog
from .terms import Function, Signature, Term, decode_atom

# Nearly every search ends within this many conflicts, and so needs no timer, which slows it.
_FEW_CONFLICTS = 1000
# Without --eq=0, clasp merges a cost atom with the negation of one at another level. Once `forbid` has
# decided that atom, its usc search loops for ever, deaf to limits (clingo 5.8).
_OPTIONS = ["--eq=0", "--models=0", "--warn=none", f"--solve-limit={_FEW_CONFLICTS}"]
# Taking the heaviest costs first spares a level with many different weights thousands of cores.
# To spell out the counting aggregates as plain rules would cost a step more than it gains.
_CORE_GUIDED = ("--opt-strategy=usc,oll,stratify", "--trans-ext=no")
_USUAL = {"opt_mode": "opt", "enum_mode": "auto", "models": "0", "solve_limit": str(_FEW_CONFLICTS)}
_GRACE_SECONDS = 5
_RUNAWAY = "A rule that keeps making new terms, such as p(X+1) :- p(X), never ends. Give it a bound, as in X < 9.\n"


@dataclass(frozen=True)
class Answer:
    """An answer set. `cost` has the totals by priority level, without the tie-break's negative levels."""

    atoms: dict[Signature, list[Function]] = field(default_factory=dict)
    cost: dict[int, int] = field(default_factory=dict)
    proven: bool = True

    def __getitem__(self, signature: Signature) -> list[tuple[Term, ...]]:
        return [atom.arguments for atom in self.atoms.get(signature, ())]

    def only(self, signatures: Iterable[Signature]) -> list[Function]:
        return [atom for signature in sorted(signatures) for atom in self.atoms.get(signature, ())]

    def ties_with(self, other: "Answer") -> bool:
        return all(self.cost.get(level, 0) == other.cost.get(level, 0) for level in self.cost | other.cost)


# Its totals, their levels, and its shown atoms.
_Model = tuple[list[int], list[int], Sequence[clingo.Symbol]]


class Blame(NamedTuple):
    """The rules that an error points to: if grounding does not end, and if the weights are too large."""

    runaway: Place | None = None
    weights: Place | None = None


_NOBODY = Blame()


class TooLargeError(Exception):
    """Grounding has used up its budget."""


@dataclass
class Budget(clingo.Observer):
    """So many ground rules, by a deadline. An exception from here is the one way to stop a grounding and go on."""

    rules: float
    deadline: float

    def rule(self, *_: object) -> None:
        self.rules -= 1
        if self.rules < 0 or time.monotonic() > self.deadline:
            raise TooLargeError


class _Timer(clingo.Propagator):
    """Ends a search at its deadline. clingo calls it between decisions, so it needs no thread, and Ctrl-C works."""

    def __init__(self, control: clingo.Control) -> None:
        control.register_propagator(self)
        # The control holds on to this, and a cycle would keep the ground program in memory.
        self._control = weakref.proxy(control)
        self._deadline: float | None = None

    @contextmanager
    def running(self, seconds: float) -> Iterator[None]:
        self._deadline = time.monotonic() + seconds
        yield
        self._deadline = None

    def init(self, init: clingo.PropagateInit) -> None:
        modes = clingo.PropagatorCheckMode
        init.check_mode = modes.Off if self._deadline is None else modes.Fixpoint

    def check(self, _: clingo.PropagateControl) -> None:
        if self._deadline is not None and time.monotonic() > self._deadline:
            self._control.interrupt()


class Solver:
    """Grounds on creation. The time limit holds for the grounding, and again for each question.

    Each atom that it reports goes through `translate`.
    """

    def __init__(
        self,
        statements: Iterable[ast.AST],
        facts: str,
        subject: str,
        place: Place | None = None,
        seconds: float = limits.SECONDS,
        strategy: Sequence[str] = _CORE_GUIDED,
        translate: Callable[[Function], Function] = lambda atom: atom,
        blame: Blame = _NOBODY,
        budget: Budget | None = None,
    ) -> None:
        self._blame, culprit = blame, blame.runaway
        self._subject, self._place, self._seconds, self._translate = subject, place, seconds, translate
        self._allowed = seconds
        self._control = clingo.Control([*strategy, *_OPTIONS])
        self._settings: Any = self._control.configuration.solve
        self._literals: dict[Signature, dict[Function, int]] = {}
        self._decoded: dict[clingo.Symbol, tuple[Signature, Function]] = {}
        if budget:
            self._control.register_observer(budget)
        with ast.ProgramBuilder(self._control) as builder:
            for node in statements:
                builder.add(node)
        self._control.add(facts)
        work, hint = ("grounding this rule", _RUNAWAY) if culprit else ("grounding the rules", "")
        try:
            with watchdog.uninterruptible(seconds, lambda: self._overrun(work, culprit, hint)):
                self._control.ground([("base", [])])
        except MemoryError:
            raise LimitError(f"{work} for {subject} ran out of memory", culprit or place, hint) from None

    def allow(self, seconds: float) -> None:
        """Cuts each later question short after this time."""
        self._allowed = max(seconds, 0)

    def best(self, assumptions: Sequence[int] = (), settle: bool = False) -> Answer | None:
        """The optimal answer, or with `settle` the best one found in time."""
        found: list[_Model] = []
        finished = self._solve(lambda model: found.append(_copy(model)), assumptions)
        if not finished and not (settle and found):
            raise self._overrun("solving")
        if not found:
            return None
        return self._answer(found[-1] if finished else min(found, key=lambda model: model[0]), finished)

    def any_answer(self, assumptions: Sequence[int], optimising: bool = True) -> Answer | None:
        found: list[_Model] = []
        with self._set(models="1", opt_mode=_USUAL["opt_mode"] if optimising else _no_worse_than(None)):
            if not self._solve(lambda model: found.append(_copy(model)), assumptions, enough=lambda: bool(found)):
                raise self._overrun("solving")
        return self._answer(found[-1]) if found else None

    def ranked(self, most: int, bound: Answer | None = None, assumptions: Sequence[int] = ()) -> list[Answer] | None:
        """Every answer, or each that costs no more than `bound`, best first. None if there are more than `most`."""
        found: dict[int, _Model] = {}
        with self._set(opt_mode=_no_worse_than(bound), models=str(most + 1)):
            if not self._solve(
                lambda m: found.update({m.number: _copy(m)}), assumptions, enough=lambda: len(found) > most, each=True
            ):
                raise self._overrun("listing the candidates")
        return None if len(found) > most else [self._answer(m) for m in sorted(found.values(), key=lambda m: m[0])]

    def is_tied(self, answer: Answer) -> bool:
        """Whether another answer costs no more than this one."""
        numbers = [0]
        with self._set(opt_mode=_no_worse_than(answer), models="2"):
            if not self._solve(lambda model: numbers.append(model.number), enough=lambda: max(numbers) > 1):
                raise self._overrun("looking for a tie")
        return max(numbers) > 1

    def in_any_tie(self, answer: Answer | None) -> Answer:
        """The union of the answers that cost no more than this one, or of them all, as far as time allows."""
        union: set[clingo.Symbol] = set()
        with self._set(opt_mode=_no_worse_than(answer), enum_mode="brave"):
            finished = self._solve(lambda model: union.update(model.symbols(shown=True)))
        return Answer(self._by_signature(union), proven=finished)

    def in_every_answer(self) -> Answer:
        """What all answers share. If time runs out, that may be too much."""
        last: list[_Model] = []
        with self._set(enum_mode="cautious"):
            finished = self._solve(lambda model: last.append(_copy(model)))
        return self._answer(last[-1], finished) if last else Answer(proven=finished)

    def possible(self, signature: Signature) -> list[tuple[Term, ...]]:
        """The arguments of every atom that grounding could not rule out."""
        return [decode_atom(atom.symbol).arguments for atom in self._control.symbolic_atoms.by_signature(*signature)]

    def literals(self, signature: Signature) -> dict[Function, int]:
        """The atoms of a predicate that are not facts."""
        if signature not in self._literals:
            name, arity = signature
            atoms = self._control.symbolic_atoms.by_signature(name.lstrip("-"), arity, not name.startswith("-"))
            self._literals[signature] = {
                self._translate(decode_atom(atom.symbol)): atom.literal
                for atom in atoms
                if atom.literal and not atom.is_fact
            }
        return self._literals[signature]

    def exactly(self, atoms: Iterable[Function], signatures: Iterable[Signature]) -> list[int]:
        """Literals which say that, of these predicates, just these atoms hold."""
        true = set(atoms)
        return [
            literal if atom in true else -literal
            for signature in sorted(signatures)
            for atom, literal in self.literals(signature).items()
        ]

    def forbid(self, *combinations: Sequence[int]) -> None:
        with self._control.backend() as backend:
            for literals in combinations:
                backend.add_rule([], literals)

    def _answer(self, model: _Model, proven: bool = True) -> Answer:
        totals, levels, symbols = model
        cost = {level: total for level, total in zip(levels, totals, strict=True) if level >= 0}
        return Answer(self._by_signature(symbols), cost, proven)

    def _by_signature(self, symbols: Iterable[clingo.Symbol]) -> dict[Signature, list[Function]]:
        atoms = defaultdict(list)
        for symbol in symbols:
            if (found := self._decoded.get(symbol)) is None:
                atom = self._translate(decode_atom(symbol))
                found = self._decoded[symbol] = atom.signature, atom
            atoms[found[0]].append(found[1])
        return dict(atoms)

    @contextmanager
    def _set(self, **options: str) -> Iterator[None]:
        for name, value in options.items():
            setattr(self._settings, name, value)
        yield
        for name in options:
            setattr(self._settings, name, _USUAL[name])

    def _solve(
        self,
        take: Callable[[clingo.Model], None],
        assumptions: Sequence[int] = (),
        enough: Callable[[], bool] = lambda: False,
        each: bool = False,
    ) -> bool:
        """Passes on the last model, or `each`, and returns whether it finished in time. A long search starts twice."""
        try:
            if self._search(take, assumptions, each).exhausted or enough():
                return True
            # A search that is interrupted has no last model.
            with self._set(solve_limit="umax"), self._timer.running(self._allowed):
                return not self._search(take, assumptions, each=True).interrupted
        except RuntimeError as error:
            hint = "clingo counts in 32 bits. The usual cause is weights that add up to more than 2,147,483,647."
            raise InputError(
                f"clingo cannot solve {self._subject}: {error}", self._blame.weights or self._place, hint
            ) from None

    def _search(
        self, take: Callable[[clingo.Model], None], assumptions: Sequence[int], each: bool
    ) -> clingo.SolveResult:
        seconds = max(self._seconds, self._allowed) + _GRACE_SECONDS
        with watchdog.uninterruptible(seconds, lambda: self._overrun("solving")):
            if each:
                return self._control.solve(assumptions, on_model=take)
            return self._control.solve(assumptions, on_last=take)

    @cached_property
    def _timer(self) -> _Timer:
        return _Timer(self._control)

    def _overrun(self, work: str, culprit: Place | None = None, hint: str = "") -> LimitError:
        message = f"{work} for {self._subject} took longer than the limit of {self._seconds:g} s"
        return LimitError(message, culprit or self._place, f"{hint}--time-limit SECONDS allows more time.")


def _copy(model: clingo.Model) -> _Model:
    return model.cost, model.priority, model.symbols(shown=True)


def _no_worse_than(answer: Answer | None) -> str:
    """Without a bound, clingo would complain."""
    totals = [total for _, total in sorted(answer.cost.items(), reverse=True)] if answer else []
    return ",".join(["enum", *map(str, totals or [2**62])])
