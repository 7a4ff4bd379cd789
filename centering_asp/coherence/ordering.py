"""Searches for the best order. Callers shuffle first, so that the search knows nothing of the given one."""

import time
from typing import cast

from clingo import ast

from .. import limits
from ..errors import LimitError
from ..files import RULES
from ..solver import Solver
from .losses import Losses
from .objective import Objective

_AT = ("at", 2)


def climb(objective: Objective, deadline: float = float("inf")) -> list[int]:
    """Moves one utterance at a time to its best place, until none can do better."""
    order, moved = list(range(objective.size)), True
    while moved:
        moved = False
        for utterance in range(objective.size):
            if time.monotonic() > deadline:
                return order
            place = order.index(utterance)
            del order[place]
            totals = objective.insertions(order, utterance)
            if max(totals) > totals[place]:
                place, moved = totals.index(max(totals)), True
            order.insert(place, utterance)
    return order


def best_order(objective: Objective, seconds: float) -> tuple[list[int], bool]:
    """The best order found in time, and whether it is proven best. Climbing gives clingo a bound to beat."""
    deadline = time.monotonic() + seconds
    climbed = climb(objective, deadline)
    if objective.size > limits.PROVABLE_UTTERANCES:
        return climbed, False
    losses, statements = Losses(objective), list[ast.AST]()
    ast.parse_files([str(RULES / "solving" / "order.lp")], statements.append)
    strategy = ["--heuristic=Domain", "--restarts=no", f"--opt-mode=opt,{losses.of(climbed)}"]
    solver = Solver(statements, "".join(f"{fact}." for fact in losses.facts()), "the order", strategy=strategy)
    try:
        answer = solver.best(settle=True, seconds=deadline - time.monotonic())
    except LimitError:
        answer = None
    if answer is None:
        return climbed, False
    found = [utterance for utterance, _ in sorted(cast(list[tuple[int, int]], answer[_AT]), key=lambda row: row[1])]
    return max(found, climbed, key=objective.total), answer.proven
