"""Builds the graph of readings, an utterance at a time.

Most of what tells two readings apart never matters again: a pronoun touched this entity and not that one, and
neither comes up later. So states that carry the same atoms are merged on trust, and an entity on which their
memories differ keeps a variant for each. Every later step then checks that its candidates are the same whichever
variants are true. If they are not, the work goes back to where that entity was merged, and keeps it apart.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, product
from math import prod

from .. import limits
from ..asp.terms import Function, Signature, Term
from ..prepare.units import Unit
from ..theory.predicates import REFERS
from .context import EVERY_ENTITY, Stage, State, States
from .graph import Edge, Graph, Layer
from .memory import Changes, Variants
from .step import Choice, Scope, Step, as_preferred
from .task import Task

# To try more combinations of variants than this costs more than to keep them apart.
_MOST_TRIED = 16


class _GiveUpError(Exception):
    """The graph is past a limit, or is not the way to find these readings."""


@dataclass
class _Row:
    """The states before an utterance. The `blurred` entities have variants in them, and had none a row before."""

    states: list[State]
    blurred: set[Term] = field(default_factory=set)
    undo: Changes = field(default_factory=dict)
    edges: Layer = field(default_factory=list)


def build_graph(
    task: Task,
    shown: frozenset[Signature],
    scope: Scope,
    most_steps: int = limits.GRAPH_STEPS,
    progress: Callable[[int, int], None] | None = None,
    focus: Collection[int] = (),
) -> Graph | None:
    """None if it takes `most_steps` or the time limit more than one reading would.

    With a `focus`, the scope holds for those utterances alone, and the others have their preferred candidates.
    """
    try:
        return _Builder(Stage(task, shown), scope, most_steps, focus).build(progress)
    except _GiveUpError:
        return None


class _Builder:
    def __init__(self, stage: Stage, scope: Scope, most_steps: int, focus: Collection[int]) -> None:
        self._stage, self._scope, self._units = stage, scope, stage.task.units
        self._states, self._memory = States(stage), stage.memory
        self._focus, self._rows = focus, [_Row([State()])]
        self._kept_apart = defaultdict[int, set[Term]](set)
        # Where the best candidates can lead to a dead end, all are listed.
        self._widened: set[int] = set()
        self._solved: dict[tuple[int, bool, frozenset[Function]], list[Choice]] = {}
        most_edges = limits.GRAPH_EDGES * most_steps // limits.GRAPH_STEPS
        self._steps_left, self._edges_left = most_steps + len(self._units), most_edges + len(self._units)
        self._deadline, self._furthest = time.monotonic() + stage.task.seconds, 0

    def build(self, progress: Callable[[int, int], None] | None) -> Graph:
        while True:
            while len(self._rows) <= len(self._units):
                self._advance(self._units[len(self._rows) - 1])
                if progress:
                    progress(self._furthest, len(self._units))
            layers = [row.edges for row in self._rows[:-1]]
            if self._scope != Scope.PREFERRED:
                if not all(edges for layer in layers for edges in layer):
                    raise _GiveUpError  # which losers count depends on the best candidate that leads to a reading
                return Graph(layers)
            if (stuck := _prune(layers, self._widened)) is None:
                return Graph(_best_only(layers))
            if not stuck:
                raise _GiveUpError
            self._widened.add(stuck)
            self._back_to(stuck)

    def _advance(self, unit: Unit) -> None:
        row, moves, decisive = self._rows[-1], list[list[tuple[Choice, State]]](), set[Term]()
        for state in row.states:
            started = time.monotonic()
            with self._states.holding(state.memory):
                choices = self._candidates(unit, state, decisive)
                moves.append([] if decisive else [(c, self._states.successor(state, unit, c)) for c in choices])
            self._spend(unit, len(choices), started)
        if decisive:
            self._keep_apart(decisive, unit)
            return
        following, targets = self._merge([state for pairs in moves for _, state in pairs], unit, row)
        row.edges = [[Edge(choice, next(targets)) for choice, _ in pairs] for pairs in moves]
        self._rows.append(following)

    def _keep_apart(self, entities: set[Term], until: Unit) -> None:
        """Goes back to where the first of them was merged."""
        earliest = until.number
        for entity in entities:
            # The merge after utterance N makes row N.
            since = next(n for n in reversed(range(until.number)) if entity in self._rows[n].blurred)
            for number in range(since, until.number):
                self._kept_apart[number].add(entity)
            earliest = min(earliest, since)
        self._back_to(earliest)

    def _spend(self, unit: Unit, edges: int, started: float) -> None:
        """The first step at each utterance is free, as any analysis takes it."""
        if unit.number > self._furthest:
            self._furthest, self._deadline = unit.number, self._deadline + time.monotonic() - started
        self._edges_left -= edges
        if self._edges_left < 0 or time.monotonic() > self._deadline:
            raise _GiveUpError

    def _back_to(self, number: int) -> None:
        while len(self._rows) > number:
            self._memory.swap(self._rows.pop().undo)

    def _merge(self, states: Sequence[State], unit: Unit, before: _Row) -> tuple[_Row, Iterator[int]]:
        """The next row, and the number that each of the states has in it."""
        changed = {entity for state in states for entity in state.memory}
        sharp = {entity for entity in changed if not self._has_variants(entity, before.states)}
        states, undo = self._states.settle(states)
        disputed = list(states[0].memory) if states and unit is not self._units[-1] else []
        apart = [e for e in disputed if e in self._kept_apart[unit.number] or self._is_exposed(e, states)]
        classes: dict[object, list[State]] = {}
        keys = [(state.carried, *(state.memory[entity] for entity in apart)) for state in states]
        for key, state in zip(keys, states, strict=True):
            classes.setdefault(key, []).append(state)
        merged = [
            State(alike[0].carried, {e: Variants().union(*(state.memory[e] for state in alike)) for e in disputed})
            for alike in classes.values()
        ]
        merged, also = self._states.settle(merged)
        blurred = {entity for entity in sharp if self._has_variants(entity, merged)}
        numbers = {key: number for number, key in enumerate(classes)}
        return _Row(merged, blurred, {**also, **undo}), map(numbers.__getitem__, keys)

    def _has_variants(self, entity: Term, states: Sequence[State]) -> bool:
        return any(len(state.memory.get(entity) or self._memory[entity]) > 1 for state in states)

    def _is_exposed(self, entity: Term, states: Sequence[State]) -> bool:
        return any(
            self._memory.exposes(entity, entry) for entry in Variants().union(*(s.memory[entity] for s in states))
        )

    def _candidates(self, unit: Unit, state: State, decisive: set[Term], spare: int = 0) -> list[Choice]:
        """Those of a state. The entities whose variants make a difference to them are added to `decisive`."""
        everything = self._scope_at(unit) != Scope.PREFERRED or unit.number in self._widened
        step = self._stage.set_up(unit, state.past, EVERY_ENTITY if everything else spare)
        if step.unsure and step.reads_memory:
            return self._for_every_variant(sorted(step.unsure, key=str), unit, state, decisive, spare)
        choices = self._solve(step)
        referents = {entity for choice in choices for _, entity in choice.answer[REFERS]}
        # An older look-alike never costs less, so those out of view can tie only if the last in view does.
        if len(choices) > 1 and not referents.isdisjoint(step.fringe) and not self._stage.reach.never_tie:
            return self._candidates(unit, state, decisive, EVERY_ENTITY)
        chosen = set(map(self._memory.entity, referents))
        decisive.update(entity for entity in chosen if len(self._memory[entity]) > 1 and step.reads_memory)
        return choices

    def _for_every_variant(
        self, unsure: list[Term], unit: Unit, state: State, decisive: set[Term], spare: int
    ) -> list[Choice]:
        if prod(len(self._memory[entity]) for entity in unsure) > _MOST_TRIED:
            decisive.update(unsure)
            return []
        found, outcomes = [], {}
        for entries in product(*(self._memory[entity] for entity in unsure)):
            with self._states.holding({e: frozenset([entry]) for e, entry in zip(unsure, entries, strict=True)}):
                found = self._candidates(unit, state, decisive, spare)
            outcomes[entries] = [(c.preferred, frozenset(c.answer.only(self._stage.shown))) for c in found]
        for one, other in combinations(outcomes, 2):
            differing = [entity for entity, a, b in zip(unsure, one, other, strict=True) if a != b]
            if len(differing) == 1 and outcomes[one] != outcomes[other]:
                decisive.update(differing)
        return found

    def _scope_at(self, unit: Unit) -> Scope:
        return self._scope if unit.number in self._focus or not self._focus else Scope.PREFERRED

    def _solve(self, step: Step) -> list[Choice]:
        widened = step.unit.number in self._widened
        if (key := (step.unit.number, widened, step.input)) not in self._solved:
            self._steps_left -= 1
            scope = None if widened else self._scope_at(step.unit)
            choices = step.candidates(scope, min(limits.GRAPH_CANDIDATES, self._edges_left))
            if choices is None or self._steps_left < 0:
                raise _GiveUpError
            self._solved[key] = choices
        return self._solved[key]


def _prune(layers: list[Layer], widened: set[int]) -> int | None:
    """Drops the edges that lead to no reading. Returns the last utterance that must offer more, or 0 if none can."""
    alive = [True]
    for number in range(len(layers), 0, -1):
        layer = layers[number - 1]
        kept = [[edge for edge in edges if alive[edge.target]] for edges in layer]
        stuck = any(edges and not left and not edges[0].choice.alone for edges, left in zip(layer, kept, strict=True))
        if stuck and number not in widened:
            return number
        layers[number - 1], alive = kept, [bool(edges) for edges in kept]
    return None if alive[0] else 0


def _best_only(layers: list[Layer]) -> list[Layer]:
    """A candidate is preferred when it is the best that leads to a reading. States that none reaches are dropped."""
    result, reached = [], {0: 0}
    for layer in layers:
        targets: dict[int, int] = {}
        kept = []
        for edges in (layer[state] for state in reached):
            best = [edge for edge in edges if edge.choice.answer.ties_with(edges[0].choice.answer)]
            choices = [c for c, _ in best] if best[0].choice.preferred else as_preferred([c.answer for c, _ in best])
            kept.append(
                [Edge(c, targets.setdefault(e.target, len(targets))) for c, e in zip(choices, best, strict=True)]
            )
        result.append(kept)
        reached = targets
    return result
