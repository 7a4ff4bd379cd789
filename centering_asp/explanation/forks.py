"""Where the readings of a discourse part, and how many go each way."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..asp.terms import Function, Term, hyphenate
from ..prepare.units import Unit
from ..results.readings import Branch, Fork
from ..solve.graph import Graph
from ..solve.step import Choice
from ..solve.task import Task
from ..theory.predicates import CB, REFERS, REPORTED

MOST_BRANCHES = 8

# The referents of the open mentions, the Cb and the transition.
_Look = tuple[tuple[str | None, ...], str | None, str | None]
# A look, and the view that it leads to.
_Box = tuple[_Look, int]


def regrouped(task: Task, graph: Graph) -> Graph:
    """A global search finds each reading apart, by its cost. Here those that begin alike share that beginning."""
    known: dict[tuple[int, frozenset[Function]], tuple[int, Choice]] = {}
    paths = []
    for path in graph.paths():
        number, steps = -1, []
        for choice, _ in path:
            key = number, frozenset(choice.answer.only(task.program.chosen))
            number, first = known.setdefault(key, (len(known), choice))
            steps.append((number, first))
        paths.append(steps)
    paths.sort(key=lambda steps: [number for number, _ in steps])
    return Graph.of_paths(([choice for _, choice in steps] for steps in paths), graph.complete)


def forks(task: Task, graph: Graph) -> Iterator[Fork]:
    """A mention whose referent only follows from an earlier choice is no fork."""
    for unit, states in zip(task.units, graph.traffic(), strict=True):
        if all(len(edges) == 1 for edges in states):
            continue
        rows = [[(_referents(task, unit, edge.choice), ways) for edge, ways in edges] for edges in states]
        opened = [(number, m) for number, m in zip(unit.numbers_in_line, unit.mentions, strict=True) if m.open]
        for index, (number, mention) in enumerate(opened):
            if any(len({referents[index] for referents, _ in edges}) > 1 for edges in rows):
                totals = Counter[str | None]()
                for referents, ways in (row for edges in rows for row in edges):
                    totals[referents[index]] += ways
                counts = tuple(totals.values()) if graph.complete else None
                yield Fork(unit.line.label, mention.text, number, tuple(totals), counts)
        if any(len({referents for referents, _ in edges}) < len(edges) for edges in rows):
            yield Fork(unit.line.label, None, None, (), None)


class _Move(NamedTuple):
    """A step between two *views*. A view holds the states in which readings can be that have looked alike so far."""

    source: int
    look: _Look
    target: int
    readings: int


def branches(task: Task, graph: Graph) -> Iterator[tuple[Branch, ...]]:
    """The graph as it looks to a reader. Candidates are one branch if they look alike, and so does all that follows."""
    layers = _with_equal_futures_merged(list(_moves(task, graph)))
    listed = [_commonest(moves) for moves in layers]
    for number, (moves, boxes) in enumerate(zip(layers, listed, strict=True)):
        sources, arrivals, leaving = defaultdict[_Box, set[int]](set), set[int](), set[int]()
        for move in moves:
            sources[move.look, move.target].add(move.source)
        before = [target for _, target in listed[number - 1]] if number else []
        if number:
            arrivals = {m.target for m in layers[number - 1] if (m.look, m.target) not in listed[number - 1]}
        if number + 1 < len(layers):
            leaving = {m.source for m in layers[number + 1] if (m.look, m.target) not in listed[number + 1]}
        yield tuple(
            Branch(
                *look,
                readings,
                follows=tuple(index for index, view in enumerate(before) if view in sources[look, target]),
                after_rarer=not arrivals.isdisjoint(sources[look, target]),
                before_rarer=target in leaving,
            )
            for (look, target), readings in boxes.items()
        )


def _moves(task: Task, graph: Graph) -> Iterator[list[_Move]]:
    """From each view, one move for each look. The best reading's comes first."""
    views = [Counter([0])]  # the number of ways into each state
    for unit, layer, onwards in zip(task.units, graph.layers, graph.onwards[1:], strict=True):
        looks = [[_look(task, unit, edge.choice) for edge in edges] for edges in layer]
        moves, following = [], dict[frozenset[int], tuple[int, Counter[int]]]()
        for source, view in enumerate(views):
            reached = defaultdict[_Look, Counter[int]](Counter)
            for state, ways in view.items():
                for look, edge in zip(looks[state], layer[state], strict=True):
                    reached[look][edge.target] += ways
            for look, states in reached.items():
                target, total = following.setdefault(frozenset(states), (len(following), Counter()))
                total.update(states)
                moves.append(_Move(source, look, target, sum(ways * onwards[s] for s, ways in states.items())))
        yield moves
        views = [view for _, view in following.values()]


def _with_equal_futures_merged(layers: list[list[_Move]]) -> list[list[_Move]]:
    merged, numbers = [], defaultdict[int, int](int)
    for moves in reversed(layers):
        futures = defaultdict[int, set[_Box]](set)
        for move in moves:
            futures[move.source].add((move.look, numbers[move.target]))
        kinds: dict[frozenset[_Box], int] = {}
        sources = {view: kinds.setdefault(frozenset(future), len(kinds)) for view, future in futures.items()}
        merged.append([move._replace(source=sources[move.source], target=numbers[move.target]) for move in moves])
        numbers = defaultdict(int, sources)
    return merged[::-1]


def _commonest(moves: list[_Move]) -> dict[_Box, int]:
    totals = Counter[_Box]()
    for move in moves:
        totals[move.look, move.target] += move.readings
    best, *others = totals
    kept = {best, *sorted(others, key=lambda box: -totals[box])[: MOST_BRANCHES - 1]}
    return {box: readings for box, readings in totals.items() if box in kept}


def _referents(task: Task, unit: Unit, choice: Choice) -> tuple[str | None, ...]:
    found: dict[Term, Term] = {row[0]: row[1] for row in choice.answer[REFERS]}
    opened = (term for term, mention in unit.terms.items() if mention.open)
    return tuple(task.groups.name(found[term]) if term in found else None for term in opened)


def _look(task: Task, unit: Unit, choice: Choice) -> _Look:
    cb = min((task.groups.name(entity) for _, entity in choice.answer[CB]), default=None)
    transition = min((hyphenate(name) for _, name in choice.answer[REPORTED]), default=None)
    return _referents(task, unit, choice), cb, transition
