"""Where the readings of a discourse part, and how many go each way."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ..asp.terms import Function, Term, hyphenate
from ..prepare.units import Unit
from ..results import Branch, Fork
from ..solve.graph import Graph
from ..solve.step import Choice
from ..solve.task import Task
from ..theory.predicates import CB, REFERS, REPORTED

MOST_BRANCHES = 8

# The referents of the open mentions, the Cb and the transition.
_Look = tuple[tuple[str | None, ...], str | None, str | None]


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


def branches(task: Task, graph: Graph) -> Iterator[tuple[Branch, ...]]:
    """The graph as it looks to a reader: candidates that a table would show alike are one."""
    arrivals: dict[int, set[int]] = {}
    for unit, states in zip(task.units, graph.traffic(), strict=True):
        totals, follows = Counter[_Look](), defaultdict[_Look, set[int]](set)
        moves = [
            (state, _look(task, unit, e.choice), e.target, ways) for state, es in enumerate(states) for e, ways in es
        ]
        for state, look, _, ways in moves:
            totals[look] += ways
            follows[look].update(arrivals.get(state, ()))
        best, *others = totals
        commonest = set(sorted(others, key=lambda look: -totals[look])[: MOST_BRANCHES - 1])
        numbers = {look: number for number, look in enumerate([best, *(look for look in others if look in commonest)])}
        yield tuple(Branch(*look, totals[look], tuple(sorted(follows[look]))) for look in numbers)
        arrivals = defaultdict(set)
        for _, look, target, _ in moves:
            if look in numbers:
                arrivals[target].add(numbers[look])


def _referents(task: Task, unit: Unit, choice: Choice) -> tuple[str | None, ...]:
    found: dict[Term, Term] = {row[0]: row[1] for row in choice.answer[REFERS]}
    opened = (term for term, mention in unit.terms.items() if mention.open)
    return tuple(task.groups.name(found[term]) if term in found else None for term in opened)


def _look(task: Task, unit: Unit, choice: Choice) -> _Look:
    cb = min((task.groups.name(entity) for _, entity in choice.answer[CB]), default=None)
    transition = min((hyphenate(name) for _, name in choice.answer[REPORTED]), default=None)
    return _referents(task, unit, choice), cb, transition
