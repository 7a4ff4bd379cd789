"""Answers a query about every path through the graph of readings, without going through them one by one.

To the query, a candidate is just the atoms that it reads: its *label*. clingo gets the graph as a choice of one
path. What holds in some reading is then a brave consequence, and what holds in all of them a cautious one.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import islice

from ..asp.dependencies import show
from ..asp.solver import Answer, Solver
from ..asp.terms import Function, Term, sort_key
from ..asp.tracing import instance
from ..results.readings import Excerpt, QueryAnswer
from ..solve.graph import Graph
from ..solve.task import Task
from ..theory.predicates import EDGE, EDGE_LABEL
from .query import Query, present

# An answer's readings are counted if, to the query, there are no more different ones than this.
_MOST_COUNTED = 256

_Row = tuple[Term, ...]
_Labels = tuple[int, ...]


def answers(query: Query, task: Task, graph: Graph, limit: int) -> tuple[tuple[QueryAnswer, ...], bool]:
    """The answers, and whether they are exact. Each lists those of the first `limit` readings in which it holds."""
    labelled = _LabelledGraph(graph, query)
    rules = [node for file in task.rules.apart("solving/one-path.lp") for node in file.nodes]
    statements = [*query.statements, *rules, *show([query.answer])]
    solver = Solver(statements, "".join(labelled.program()), "the query", seconds=task.seconds)
    literals = solver.literals(EDGE_LABEL)

    @cache
    def true_along(labels: _Labels) -> list[_Row]:
        taken = (literals.get(EDGE_LABEL(number, label)) for number, label in enumerate(labels, 1))
        return (solver.any_answer(list(filter(None, taken))) or Answer())[query.answer]

    listed, counts = defaultdict[_Row, list[int]](list), Counter[_Row]()
    for number, path in enumerate(islice(graph.paths(), limit), 1):
        for row in true_along(tuple(labelled.labels[id(edge.choice)] for edge in path)):
            listed[row].append(number)
    if kinds := labelled.kinds():
        for labels, ways in kinds.items():
            counts.update(dict.fromkeys(true_along(labels), ways))
        some, every, exact = set(counts), {row for row in counts if counts[row] == graph.count}, graph.complete
    else:
        brave, cautious = solver.in_any_tie(None), solver.in_every_answer()
        some, every = {*brave[query.answer], *listed}, set(cautious[query.answer])
        exact = graph.complete and brave.proven and cautious.proven
    found = (
        QueryAnswer(
            tuple(zip(query.variables, (present(term, task) for term in row), strict=True)),
            "all" if exact and row in every else "some",
            tuple(listed[row]),
            count=(graph.count if row in every else counts.get(row)) if exact else None,
            utterances=_excerpts(query, row, task),
        )
        for row in sorted(some, key=lambda row: [*map(sort_key, row)])
    )
    return tuple(found), exact


class _LabelledGraph:
    """`labels` numbers the label of each candidate within its layer. Candidates are told apart by identity."""

    def __init__(self, graph: Graph, query: Query) -> None:
        self._graph = graph
        self.labels: dict[int, int] = {}
        self._atoms: list[dict[frozenset[Function], int]] = []
        for layer in graph.layers:
            self._atoms.append(numbers := dict[frozenset[Function], int]())
            for choice in (edge.choice for edges in layer for edge in edges):
                self.labels[id(choice)] = numbers.setdefault(frozenset(choice.answer.only(query.reads)), len(numbers))

    def program(self) -> Iterator[str]:
        """States from which the same labels lead on are one, which leaves few of them."""
        classes = [0]
        for number in range(len(self._graph.layers), 0, -1):
            futures: dict[frozenset[tuple[int, int]], int] = {}
            moves = (
                {(self.labels[id(e.choice)], classes[e.target]) for e in es} for es in self._graph.layers[number - 1]
            )
            classes = [futures.setdefault(frozenset(future), len(futures)) for future in list(moves)]
            yield from (f"{EDGE(number, state, *move)}." for future, state in futures.items() for move in future)
            labels = self._atoms[number - 1]
            common = frozenset.intersection(*labels)
            yield from (f"{atom}." for atom in common)
            for atoms, label in labels.items():
                yield from (f"{atom} :- {EDGE_LABEL(number, label)}." for atom in atoms - common)

    def kinds(self) -> dict[_Labels, int] | None:
        """The sequences of labels, each with the number of its readings. None if there are too many."""
        reached: dict[_Labels, Counter[int]] = {(): Counter([0])}
        for layer in self._graph.layers:
            before, reached = reached, defaultdict(Counter)
            for labels, states in before.items():
                for state, ways in states.items():
                    for edge in layer[state]:
                        reached[*labels, self.labels[id(edge.choice)]][edge.target] += ways
                if len(reached) > _MOST_COUNTED:
                    return None
        return {labels: states.total() for labels, states in reached.items()}


def _excerpts(query: Query, row: _Row, task: Task) -> tuple[Excerpt, ...]:
    values = dict(zip(query.variables, row, strict=True))
    numbers = {task.utterance_of(instance(pattern, values)) for pattern in query.patterns}
    units = (task.units[number - 1] for number in sorted(filter(None, numbers)) if 0 < number <= len(task.units))
    return tuple(Excerpt(u.number, u.line.label, u.line.text, u.line.sent_id or u.line_label) for u in units)
