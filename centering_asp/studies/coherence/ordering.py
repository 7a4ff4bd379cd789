"""Searches for the best order. Callers shuffle first, so that the search knows nothing of the given one."""

import time
from typing import cast

from ... import limits
from ...asp.rule_file import parse_statements
from ...asp.solver import Solver
from ...errors import LimitError
from ...prepare.facts import as_text
from ...theory.library import bundled_text
from ...theory.predicates import AT
from .losses import Losses
from .objective import Objective

_STRATEGY = ["--heuristic=Domain", "--restarts=no"]
_ORDER = "solving/order.lp"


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
    if objective.size > limits.PROVABLE_UTTERANCES or time.monotonic() > deadline:
        return climbed, False
    losses = Losses(objective)
    rules = parse_statements(bundled_text(_ORDER), _ORDER)
    strategy = [*_STRATEGY, f"--opt-mode=opt,{losses.of(climbed)}"]
    solver = Solver(rules, as_text(losses.facts()), "the order", strategy=strategy)
    solver.allow(deadline - time.monotonic())
    try:
        answer = solver.best(settle=True)
    except LimitError:
        return climbed, False
    if answer is None:
        return climbed, True
    places = {place: cast(int, utterance) for utterance, place in answer[AT]}
    return max(climbed, [places[place] for place in range(objective.size)], key=objective.total), answer.proven
