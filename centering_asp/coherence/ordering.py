"""Searches for the best order. Callers shuffle first, so that the search knows nothing of the given one."""

import time

import clingo

from .. import limits
from ..files import RULES
from .losses import Losses
from .objective import Objective

_STRATEGY = ["--heuristic=Domain", "--restarts=no", "--models=0", "--warn=none"]
_POLL_SECONDS = 0.05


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
    control = clingo.Control([*_STRATEGY, f"--opt-mode=opt,{losses.of(climbed)}"])
    control.load(str(RULES / "solving" / "order.lp"))
    control.add("".join(f"{fact}." for fact in losses.facts()))
    control.ground()
    orders = [climbed]

    def keep(model: clingo.Model) -> None:
        places = {at.arguments[1].number: at.arguments[0].number for at in model.symbols(shown=True)}
        orders.append([places[place] for place in sorted(places)])

    with control.solve(on_model=keep, async_=True) as search:
        # Short waits let Ctrl-C through.
        while not search.wait(_POLL_SECONDS) and time.monotonic() < deadline:
            pass
        search.cancel()
        proven = search.get().exhausted
    return max(orders, key=objective.total), proven
