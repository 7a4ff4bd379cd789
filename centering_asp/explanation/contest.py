"""The candidates of one utterance, held against one of them."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property

from ..asp.patterns import subterms
from ..asp.solver import Answer
from ..asp.terms import Function, Term
from ..limits import SHORT_LIST
from ..solve.step import Step
from ..theory.predicates import BREACH, REFERS, UNRESOLVED

# One search that lists this many costs less than a few that find one each.
_AT_ONCE = 60


class Contest:
    """Of a step's candidates, those that go no further in the search than the `standard` and its equals.

    A candidate *survives* if it breaks no filter but what one of those breaks.
    """

    def __init__(self, step: Step, standard: Answer) -> None:
        self._step, self._standard = step, standard
        equals = step.narrow_to(standard)
        self._tolerated, self._preferred = frozenset(equals.only([BREACH])), frozenset(equals[REFERS])
        self._all = step.ranked(SHORT_LIST)

    @property
    def is_short(self) -> bool:
        return self._all is not None

    def survives(self, answer: Answer) -> bool:
        return self._tolerated.issuperset(answer.only([BREACH]))

    def prefers(self, mention: Function, entity: Term) -> bool:
        return (mention, entity) in self._preferred

    def witnesses(self, mention: Function) -> Iterator[Answer]:
        """For each entity that a mention can refer to, a candidate in which it does.

        That is a survivor if possible, or else the standard with just this referent changed. Both are far cheaper
        to find than the best such candidate, which is the last resort.
        """
        met = _referring(self._standard, mention)
        yield from [self._standard] * bool(met)
        step, refers = self._step, self._step.undecided(REFERS)
        rest = [atom for atom in self._standard.only([REFERS]) if atom in refers and atom.arguments[0] != mention]

        def barred() -> list[Function]:
            return [*met, UNRESOLVED(mention)]

        def fresh(answers: Iterable[Answer] | None, search: Callable[[], Answer | None]) -> Iterator[Answer]:
            """Out of some candidates or, if they were too many to list, by a search for each."""
            for answer in iter(search, None) if answers is None else answers:
                if (own := _referring(answer, mention)) and own[0] not in met:
                    met.extend(own)
                    yield answer
                elif answers is None:
                    return

        yield from fresh(self._survivors, lambda: step.any_without([*barred(), *self._fatal]))
        if self._all is None:
            nearest = step.ranked(_AT_ONCE, *rest, without=barred())
        else:
            nearest = [answer for answer in self._all if set(answer.only([REFERS])).issuperset(rest)]
        yield from fresh(nearest, lambda: step.best_with(*rest, without=barred()))
        yield from fresh(self._all, lambda: step.best_with(without=barred()))

    def sparing(self, others: Collection[Function], wish: Function) -> Answer | None:
        """The best candidate in which an atom holds, and no filter is broken at some mentions."""
        barred = [breach for breach in self._fatal if any(part in others for part in subterms(breach))]
        if self._all is None:
            return self._step.best_with(wish, without=barred)
        return next(
            (a for a in self._all if wish in a.only([REFERS]) and set(barred).isdisjoint(a.only([BREACH]))), None
        )

    def others(self, survivors_only: bool) -> Iterator[Answer]:
        """All but the standard, best first. This uses the step up."""
        answers, barred = (self._survivors, self._fatal) if survivors_only else (self._all, [])
        for answer in self._step.in_turn(barred) if answers is None else answers:
            if not self._step.same(answer, self._standard):
                yield answer

    @cached_property
    def _fatal(self) -> list[Function]:
        return [breach for breach in self._step.undecided(BREACH) if breach not in self._tolerated]

    @cached_property
    def _survivors(self) -> list[Answer] | None:
        if self._all is None:
            return self._step.ranked(_AT_ONCE, without=self._fatal)
        return list(filter(self.survives, self._all))


def closest_rival(step: Step, taken: Answer, mention: Function) -> Answer | None:
    """The best candidate that gives a mention another referent, however far the search has to go for it."""
    rival = step.best_with(without=[*_referring(taken, mention), UNRESOLVED(mention)])
    return rival if rival and _referring(rival, mention) else None


def _referring(answer: Answer, mention: Function) -> list[Function]:
    return [atom for atom in answer.only([REFERS]) if atom.arguments[0] == mention]
