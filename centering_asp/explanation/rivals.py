"""Searches out the rivals of a candidate, and says what becomes of each antecedent of its open mentions."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice

from ..asp.patterns import subterms
from ..asp.solver import Answer
from ..asp.terms import Function, Term
from ..limits import SHORT_LIST
from ..results import Antecedent, Reason
from ..solve.describe import DISPREFERRED, PREFERRED, REJECTED
from ..solve.step import Step
from ..theory.predicates import BREACH, REFERS, UNRESOLVED
from .reasons import Account
from .verdicts import TIE, Objection, deciding_cost, decisive, objections, verdict

# One search that lists this many costs less than a few that find one each.
_AT_ONCE = 60
_MOST_NAMES = 3


class Rivals:
    """Of a step's candidates, those that go no further in the search than the `standard` and its equals.

    A candidate *survives* if it breaks no filter but what one of those breaks.
    """

    def __init__(self, step: Step, standard: Answer) -> None:
        self._step, self._standard = step, standard
        equals = step.narrow_to(standard)
        self._tolerated, self.preferred = frozenset(equals.only([BREACH])), frozenset(equals[REFERS])
        self._all = step.ranked(SHORT_LIST)

    @property
    def is_short(self) -> bool:
        return self._all is not None

    def survives(self, answer: Answer) -> bool:
        return self._tolerated.issuperset(answer.only([BREACH]))

    def prefers(self, mention: Function, entity: Term) -> bool:
        return (mention, entity) in self.preferred

    def witnesses(self, mention: Function) -> Iterator[Answer]:
        """For each entity that a mention can refer to, a candidate in which it does.

        That is a survivor if possible, or else the standard with just this referent changed. Both are far cheaper
        to find than the best such candidate, which is the last resort.
        """
        met = _referring(self._standard, mention)
        if met:
            yield self._standard
        step, refers = self._step, self._step.undecided(REFERS)
        rest = [atom for atom in self._standard.only([REFERS]) if atom in refers and atom.arguments[0] != mention]

        def barred() -> list[Function]:
            return [*met, UNRESOLVED(mention)]

        def fresh(answers: Iterable[Answer] | None, search: Callable[[], Answer | None]) -> Iterator[Answer]:
            """Out of some candidates or, if they were too many to list, by a search for each."""
            found = iter(search, None) if answers is None else answers
            for answer in found:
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


def older_antecedents(step: Step, ours: Account, mention: Function, listed: Collection[str]) -> Iterator[Antecedent]:
    """Those not `listed`, best first, with which a candidate breaks no more filters and resolves no less than ours."""
    ours_too = {*ours.answer.only([BREACH]), *(UNRESOLVED(m) for m in ours.opened if m not in ours.referents)}
    barred = [found for kind in (BREACH, UNRESOLVED) for found in step.undecided(kind) if found not in ours_too]
    offered = [found for found in step.undecided(REFERS) if found.arguments[0] == mention]
    met = [found for found in offered if ours.entity(found.arguments[1]) in listed]
    while len(met) < len(offered) and (answer := step.best_with(without=[*barred, *met, UNRESOLVED(mention)])):
        met += _referring(answer, mention)
        yield _antecedent(ours.of(answer), mention, DISPREFERRED, older=True)


def _antecedent(
    witness: Account, mention: Function, status: str, reasons: Iterable[Reason] = (), older: bool = False
) -> Antecedent:
    return Antecedent(
        mention=witness.words[mention],
        number=witness.opened.index(mention) + 1,
        entity=witness.referent(mention),
        status=status,
        reasons=tuple(reasons),
        referents=tuple(witness.referent(m) if m in witness.referents else None for m in witness.opened),
        older=older,
    )


def _referring(answer: Answer, mention: Function) -> list[Function]:
    return [atom for atom in answer.only([REFERS]) if atom.arguments[0] == mention]


class Antecedents:
    """Up to `limit` antecedents of a mention, in the order of the search. Those that survive have first claim."""

    def __init__(self, rivals: Rivals, winner: Account, mention: Function, limit: int) -> None:
        self._rivals, self._winner, self._mention = rivals, winner, mention
        witnesses = [*map(winner.of, islice(rivals.witnesses(mention), limit + 1))]
        self.truncated = len(witnesses) > limit
        in_order = sorted(witnesses[:limit], key=lambda witness: witness.reach(mention))
        self._fates = {witness.referents[mention]: self._fate(witness) for witness in in_order}

    @property
    def entities(self) -> Collection[Term]:
        return self._fates

    def listed(self) -> Iterator[Antecedent]:
        for entity, (witness, found) in self._fates.items():
            status = REJECTED if found else PREFERRED if self._rivals.prefers(self._mention, entity) else DISPREFERRED
            yield _antecedent(witness, self._mention, status, (self._in_context(each, witness) for each in found))

    def why(self, rival: Account | None) -> Reason:
        """Where the referent was found, and the rules that turn down the others. `rival` is the closest of those."""
        winner, mention, entities = self._winner, self._mention, self.entities
        removed = defaultdict[str, dict[Term, Reason]](dict)
        for entity, (_, against) in self._fates.items():
            if against:
                removed[against[0].filter][entity] = against[0].reason
        clauses = [
            replace(next(iter(by.values())), text=f"{name} rejects {_some([*map(winner.entity, by)])}")
            for name, by in removed.items()
        ]
        if rival and not any(rival.referents[mention] in by for by in removed.values()):
            # A rival from beyond where the search stopped had less of a chance than those that the filters removed.
            clauses.insert(0 if rival.referents[mention] in entities else len(clauses), self._against(rival))
        found = winner.found(mention)
        text = f"{found.text.rstrip('.')}; {'; '.join(clause.text for clause in clauses) or 'it has no rival'}."
        return replace(clauses[0] if clauses and clauses[0].file else found, topic=found.topic, text=text)

    def _against(self, rival: Account) -> Reason:
        winner, ours, other = self._winner, "it", rival.referent(self._mention)
        # The verdict is on whole candidates. Where they differ in more, this mention alone may favour the rival.
        if (differing := rival.differing(winner)) != {self._mention}:
            ours, other = winner.assignments(differing), rival.assignments(differing)
        reason = next(verdict(rival, winner))
        if found := decisive(rival, winner):
            return replace(reason, text=f"{found[0].filter} rejects {other}")
        if (name := deciding_cost(rival, winner)) is not None:
            return replace(reason, text=f"{winner.label(name)} prefers {ours} to {other}")
        if reason.topic == TIE:
            return replace(reason, text=f"no rule prefers {ours} to {other}")
        return replace(reason, text=f"{other} is better here, but not for the whole discourse")

    def _fate(self, witness: Account) -> tuple[Account, list[Objection]]:
        """What removes an antecedent, if anything does: if possible, a fault that lies with this mention alone."""
        winner, mention = self._winner, self._mention
        found = [] if self._rivals.survives(witness.answer) else objections(witness, winner)
        if alone := [objection for objection in found if objection.mentions == {mention}]:
            return witness, alone
        # A clash with another open mention is not the reason if that one could give way.
        if any(objection.mentions for objection in found):
            wish = REFERS(mention, witness.referents[mention])
            if better := self._rivals.sparing(set(winner.opened) - {mention}, wish):
                return winner.of(better), objections(winner.of(better), winner)
        return witness, found

    def _in_context(self, objection: Objection, witness: Account) -> Reason:
        """With the referents of the other mentions that have a part in it."""
        others = (objection.mentions or witness.differing(self._winner)) - {self._mention}
        context = f" (with {witness.assignments(others)})" if others else ""
        return replace(objection.reason, text=f"{objection.reason.text}{context}")


def _some(names: Sequence[str]) -> str:
    *first, last = names if len(names) <= _MOST_NAMES else [*names[:2], "others"]
    return f"{', '.join(first)} and {last}" if first else last
