"""How likely a weighted theory makes each candidate."""

from collections.abc import Sequence
from math import exp, prod
from typing import cast

from .. import limits
from ..asp.solver import Answer
from ..asp.terms import Function, Term
from ..solve.context import Context
from ..theory import predicates as known

# A weight of 100 multiplies the odds by e.
_UNIT = 100
_SHOWN = frozenset([known.REFERS, known.PRIORITY])
_WEIGHING = "weighing"
Referent = str | None


class Probabilities:
    """The open mentions of the next utterance choose from left to right, as `fit` has them do.

    Each takes one of the entities that nothing stronger than the weights rules out, with odds that follow its weights.
    """

    def __init__(self, context: Context) -> None:
        self._step, self._name = context.step(free=True, only=_SHOWN), context.task.groups.name
        self._opened = [term for term, mention in context.unit.terms.items() if mention.open]
        self._known: dict[tuple[Referent, ...], dict[Referent, float] | None] = {}

    def of(self, referents: tuple[Referent, ...]) -> float | None:
        """None if the theory does not weigh, or a mention has too many candidates."""
        shares: list[float] = []
        for number, referent in enumerate(referents):
            if (before := referents[:number]) not in self._known:
                self._known[before] = self._after(before)
            if (chances := self._known[before]) is None:
                return None
            if referent not in chances:
                return 0.0
            shares.append(chances[referent])
        return prod(shares, start=1.0)

    def _after(self, before: Sequence[Referent]) -> dict[Referent, float] | None:
        """The next mention's chances. Those to its right stay unresolved."""
        mention, settled = self._opened[len(before)], dict[Term, Referent](zip(self._opened, before, strict=False))
        others = [atom for atom in self._step.undecided(known.REFERS) if atom.arguments[0] in self._opened]
        others = [atom for atom in others if atom.arguments[0] != mention]
        wanted = {atom for atom in others if settled.get(atom.arguments[0]) == self._name(atom.arguments[1])}
        answers = self._step.ranked(limits.GRAPH_CANDIDATES, *wanted, without=set(others) - wanted)
        levels = _weighing_levels(answers[0]) if answers else {}
        if not answers or (level := levels.get(len(before) + 1)) is None:
            return None

        def stronger(answer: Answer) -> dict[int, int]:
            return {at: cost for at, cost in answer.cost.items() if at > level and at not in levels.values()}

        costs: dict[Referent, int] = {}
        for answer in (answer for answer in answers if stronger(answer) == stronger(answers[0])):
            entity = next((self._name(entity) for term, entity in answer[known.REFERS] if term == mention), None)
            costs.setdefault(entity, answer.cost.get(level, 0))
        least = min(costs.values())
        odds = {entity: exp((least - cost) / _UNIT) for entity, cost in costs.items()}
        return {entity: share / sum(odds.values()) for entity, share in odds.items()}


def _weighing_levels(answer: Answer) -> dict[Term, int]:
    """The priority at which each open mention, by its number, is weighed."""
    named = ((name, level) for name, level in answer[known.PRIORITY] if isinstance(name, Function))
    return {name.arguments[0]: cast(int, level) for name, level in named if name.signature == (_WEIGHING, 1)}
