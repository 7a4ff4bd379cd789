"""What becomes of each antecedent of an open mention, and so why the mention has its referent."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from ..asp.terms import Function, Term
from ..results import Antecedent, Reason
from ..solve.describe import DISPREFERRED, PREFERRED, REJECTED
from ..theory.predicates import REFERS
from .contest import Contest
from .reasons import Account
from .verdicts import TIE, Objection, deciding_cost, decisive, objections, verdict

_MOST_NAMES = 3


class Hearing:
    """Up to `limit` antecedents of a mention, in the order of the search. Those that survive have first claim."""

    def __init__(self, contest: Contest, winner: Account, mention: Function, limit: int) -> None:
        self._contest, self._winner, self._mention = contest, winner, mention
        witnesses = [*map(winner.of, islice(contest.witnesses(mention), limit + 1))]
        self.truncated = len(witnesses) > limit
        in_order = sorted(witnesses[:limit], key=lambda witness: witness.reach(mention))
        self._fates = {witness.referents[mention]: self._fate(witness) for witness in in_order}

    @property
    def entities(self) -> Collection[Term]:
        return self._fates

    def antecedents(self) -> Iterator[Antecedent]:
        winner, mention = self._winner, self._mention
        for entity, (witness, found) in self._fates.items():
            yield Antecedent(
                mention=winner.words[mention],
                number=winner.opened.index(mention) + 1,
                entity=witness.referent(mention),
                status=REJECTED if found else PREFERRED if self._contest.prefers(mention, entity) else DISPREFERRED,
                reasons=tuple(self._in_context(objection, witness) for objection in found),
                referents=tuple(witness.referent(m) if m in witness.referents else None for m in witness.opened),
            )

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
        found = [] if self._contest.survives(witness.answer) else objections(witness, winner)
        if alone := [objection for objection in found if objection.mentions == {mention}]:
            return witness, alone
        # A clash with another open mention is not the reason if that one could give way.
        if any(objection.mentions for objection in found):
            wish = REFERS(mention, witness.referents[mention])
            if better := self._contest.sparing(set(winner.opened) - {mention}, wish):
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
