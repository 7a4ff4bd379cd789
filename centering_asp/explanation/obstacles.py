"""Says what stood in the way of each mention that a reading leaves unresolved."""

from dataclasses import replace

from ..asp.terms import Function, atom
from ..results import Utterance
from ..solve.step import Step
from ..theory.predicates import BREACH, REFERS, UNRESOLVED
from .reasons import Account
from .verdicts import verdict


def with_obstacles(utterance: Utterance, step: Step, ours: Account) -> Utterance:
    """The step must not have been narrowed yet."""
    mentions = dict(zip(step.unit.terms, utterance.mentions, strict=True))
    stuck = [term for term, m in mentions.items() if m.open and not m.assumed and m.entity is None]
    # The other open mentions keep their referents.
    kept = [REFERS(term, ours.referents[term]) for term in ours.opened if term in ours.referents]

    def obstacle(term: Function) -> str:
        if (answer := step.best_with(*kept, without=[UNRESOLVED(term)])) is None:
            return ours.says(atom("obstacle", term)) or "the search finds nothing for it"
        rival = ours.of(answer)
        names = sorted({name for _, name, _ in set(answer[BREACH]) - set(ours.answer[BREACH])}, key=str)
        broken = (f"{rival.label(name)}{f' ({rival.says(name)})' * bool(rival.says(name))}" for name in names)
        breaks = "; ".join(f"{rival.referent(term)} breaks {what}" for what in broken)
        return breaks or next(verdict(rival, ours)).text.rstrip(".")

    mentions |= {term: replace(mentions[term], obstacle=obstacle(term)) for term in stuck}
    return replace(utterance, mentions=tuple(mentions.values()))
