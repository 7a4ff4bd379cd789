"""One ground program, and the questions that we put to clingo about it."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

import clingo
from clingo import ast

from . import limits, watchdog
from .errors import InputError, LimitError, Place
from .terms import Function, Signature, Term, decode_atom

_OPTIONS = ["--opt-strategy=usc", "--warn=none"]
_POLL_SECONDS = 0.1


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


class Solver:
    """Grounds on creation. The time limit holds for the grounding, and again for each question."""

    def __init__(
        self,
        statements: Iterable[ast.AST],
        facts: str,
        subject: str,
        place: Place | None = None,
        seconds: float = limits.SECONDS,
        options: Sequence[str] = (),
    ) -> None:
        self._subject, self._place, self._seconds = subject, place, seconds
        self._control = clingo.Control([*_OPTIONS, *options], logger=lambda *_: None)
        self._settings = self._control.configuration.solve
        self._literals: dict[Signature, dict[Function, int]] = {}
        with ast.ProgramBuilder(self._control) as builder:
            for node in statements:
                builder.add(node)
        self._control.add(facts)
        hint = "A rule that keeps making new terms, such as p(X+1) :- p(X), never ends.\n"
        try:
            with watchdog.grounding(seconds, self._overrun("grounding the rules", hint)):
                self._control.ground([("base", [])])
        except MemoryError:
            raise LimitError(f"grounding the rules for {subject} ran out of memory", place, hint) from None

    def best(
        self, assumptions: Sequence[int] = (), quick: bool = False, settle: bool = False
    ) -> Answer | None:
        """The optimal answer, or with `settle` the best one found in time. `quick` promises no search."""
        latest: list[tuple[Sequence[clingo.Symbol], Sequence[int], Sequence[int]]] = []

        def keep(model: clingo.Model) -> None:
            latest[:] = [(model.symbols(shown=True), model.priority, model.cost)]

        finished = self._solve(keep, assumptions, quick)
        if not finished and not (settle and latest):
            raise self._overrun("solving")
        if not latest:
            return None
        symbols, levels, totals = latest[0]
        cost = {level: total for level, total in zip(levels, totals, strict=True) if level >= 0}
        return Answer(_by_signature(symbols), cost, finished)

    def is_tied(self, answer: Answer, assumptions: Sequence[int] = ()) -> bool:
        """Whether another answer costs no more than this one."""
        found: list[None] = []
        if not self._within(answer, 2, lambda _: found.append(None), assumptions):
            raise self._overrun("looking for a tie")
        return len(found) > 1

    def in_any_tie(self, answer: Answer) -> Answer:
        """The union of the answers that cost no more than this one, as far as time allows."""
        union: list[clingo.Symbol] = []

        def keep(model: clingo.Model) -> None:
            union[:] = model.symbols(shown=True)

        self._settings.enum_mode = "brave"  # type: ignore[union-attr]
        finished = self._within(answer, 0, keep)
        self._settings.enum_mode = "auto"  # type: ignore[union-attr]
        return Answer(_by_signature(union), proven=finished)

    def literals(self, signature: Signature) -> dict[Function, int]:
        """The atoms of a predicate that are not facts."""
        if signature not in self._literals:
            name, arity = signature
            atoms = self._control.symbolic_atoms.by_signature(
                name.lstrip("-"), arity, not name.startswith("-")
            )
            self._literals[signature] = {
                decode_atom(atom.symbol): atom.literal for atom in atoms if atom.literal and not atom.is_fact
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

    def _within(
        self,
        answer: Answer,
        models: int,
        keep: Callable[[clingo.Model], None],
        assumptions: Sequence[int] = (),
    ) -> bool:
        bound = ",".join(str(total) for _, total in sorted(answer.cost.items(), reverse=True))
        self._settings.opt_mode, self._settings.models = f"enum,{bound}", models  # type: ignore[union-attr]
        try:
            return self._solve(keep, assumptions)
        finally:
            self._settings.opt_mode, self._settings.models = "opt", -1  # type: ignore[union-attr]

    def _solve(
        self, keep: Callable[[clingo.Model], None], assumptions: Sequence[int], quick: bool = False
    ) -> bool:
        """Returns whether the search finished in time."""
        try:
            if quick:
                self._control.solve(assumptions, on_model=keep)
                return True
            deadline = time.monotonic() + self._seconds
            with self._control.solve(assumptions, on_model=keep, async_=True) as search:
                while not search.wait(min(_POLL_SECONDS, self._seconds)):
                    if time.monotonic() > deadline:
                        search.cancel()
                        return False
                search.get()
        except RuntimeError as error:
            hint = "The usual cause is a cost whose weights add up to more than two thousand million."
            raise InputError(f"clingo cannot solve {self._subject}: {error}", self._place, hint) from None
        return True

    def _overrun(self, work: str, hint: str = "") -> LimitError:
        message = f"{work} for {self._subject} took longer than the limit of {self._seconds:g} s"
        return LimitError(message, self._place, f"{hint}--time-limit SECONDS allows more time.")


def _by_signature(symbols: Iterable[clingo.Symbol]) -> dict[Signature, list[Function]]:
    atoms = defaultdict(list)
    for atom in map(decode_atom, symbols):
        atoms[atom.signature].append(atom)
    return dict(atoms)
