"""Holds one candidate against another, and says which rule parts them or leaves a mention unresolved."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..asp.terms import Function, Term, atom, hyphenate, sort_key
from ..results import Reason, Utterance
from ..solve.step import Step
from ..theory import predicates as known
from .reasons import Account

TIE = "tie"


class Objection(NamedTuple):
    """A filter that a candidate breaks at some of its open mentions, or as a whole. `reason` names no candidate."""

    filter: str
    mentions: frozenset[Function]
    reason: Reason


def objections(loser: Account, winner: Account) -> list[Objection]:
    """Each place at which one candidate breaks a filter and the other does not."""
    fresh = set(loser.answer[known.BREACH]) - set(winner.answer[known.BREACH])
    breaches = sorted(((name, where) for _, name, where in fresh), key=lambda row: [*map(sort_key, row)])
    found = (Objection(loser.label(n), loser.open_in(where), loser.breach(n, where)) for n, where in breaches)
    return list(dict.fromkeys(found))


def deciding_cost(loser: Account, winner: Account) -> "Term | None":
    """The cost by which the loser loses, at the highest level where they differ. None if it does not lose."""
    ours, theirs = loser.answer.cost, winner.answer.cost
    level = max((level for level in ours | theirs if ours.get(level, 0) != theirs.get(level, 0)), default=None)
    if level is None or ours.get(level, 0) < theirs.get(level, 0):
        return None
    names = sorted(loser.costs_at(level) | winner.costs_at(level), key=str)
    return max(names, key=lambda name: loser.costs[name] - winner.costs[name], default=None)


def decisive(loser: Account, winner: Account) -> list[Objection]:
    """The objections by which the loser loses, if it loses by a filter."""
    name = deciding_cost(loser, winner)
    broken = {hyphenate(broken) for broken in loser.breaches(name) - winner.breaches(name)} if name else set()
    return [objection for objection in objections(loser, winner) if objection.reason.topic in broken] if broken else []


def verdict(loser: Account, winner: Account) -> Iterator[Reason]:
    """Why one candidate is not taken. Each is named by what sets it apart."""
    if found := decisive(loser, winner):
        for _, mentions, reason in found:
            culprits = (
                loser.assignments(mentions) if mentions & loser.differing(winner) else loser.name(winner, with_cb=True)
            )
            yield replace(reason, text=f"{culprits} is rejected by {reason.text}.")
        return
    ours, theirs = loser.name(winner), winner.name(loser)
    if (name := deciding_cost(loser, winner)) is not None:
        lost, won = _contrast(loser, winner, name)
        text = f"{ours} {lost}; {theirs} {won}, which {loser.label(name)} prefers."
        payer = loser if name in loser.costs else winner
        yield payer.cite(hyphenate(name), text, known.COST("_", name, "_", "_"))
    elif loser.answer.ties_with(winner.answer):
        yield Reason(TIE, f"{ours} ties with {theirs}: no rule prefers either.")
    elif loser.assumed & loser.differing(winner):
        yield Reason("search", f"{ours} would be better than {theirs}, but this theory's search does not offer it.")
    else:
        text = f"{ours} is better here, but {theirs} leads to a better reading of the whole discourse."
        yield Reason("discourse", text)


def _contrast(loser: Account, winner: Account, cost: Term) -> tuple[str, str]:
    """What each does that the other does not, in the words of a cost's messages or else in figures."""
    lost, won = loser.says(cost, unlike=winner), winner.says(cost, unlike=loser)
    if not lost and not winner.costs[cost] and not won:
        lost = loser.says(cost)  # a standing message describes whoever pays
    if lost:
        return lost, won or "does not"
    return f"costs {loser.costs[cost] or 'nothing'}", won or f"costs {winner.costs[cost] or 'nothing'}"


def with_obstacles(utterance: Utterance, step: Step, ours: Account) -> Utterance:
    """The step must not have been narrowed yet."""
    mentions = dict(zip(step.unit.terms, utterance.mentions, strict=True))
    stuck = [term for term, m in mentions.items() if m.open and not m.assumed and m.entity is None]
    # The other open mentions keep their referents.
    kept = [known.REFERS(term, ours.referents[term]) for term in ours.opened if term in ours.referents]

    def obstacle(term: Function) -> str:
        if (answer := step.best_with(*kept, without=[known.UNRESOLVED(term)])) is None:
            return ours.says(atom("obstacle", term)) or "the search finds nothing for it"
        rival = ours.of(answer)
        names = sorted({name for _, name, _ in set(answer[known.BREACH]) - set(ours.answer[known.BREACH])}, key=str)
        broken = (
            f"{rival.label(name)} ({rival.says(name)})" if rival.says(name) else rival.label(name) for name in names
        )
        breaks = "; ".join(f"{rival.referent(term)} breaks {what}" for what in broken)
        return breaks or next(verdict(rival, ours)).text.rstrip(".")

    mentions |= {term: replace(mentions[term], obstacle=obstacle(term)) for term in stuck}
    return replace(utterance, mentions=tuple(mentions.values()))
