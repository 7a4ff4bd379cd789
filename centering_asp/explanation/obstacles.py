"""Says what stood in the way of each mention that a reading leaves unresolved."""

from dataclasses import replace

from ..asp.terms import Function
from ..results import Utterance
from ..solve.context import Context
from ..solve.step import Choice
from ..theory.predicates import REFERS, UNRESOLVED
from .reasons import Account, objections, verdict


def with_obstacles(utterance: Utterance, context: Context, taken: Choice) -> Utterance:
    """`context` is the one in which the choice was made, with the reasons shown."""
    task, unit = context.task, context.unit
    mentions = dict(zip(unit.terms, utterance.mentions, strict=True))
    if not (stuck := [term for term, m in mentions.items() if m.open and not m.assumed and m.entity is None]):
        return utterance
    own = taken.answer.only(task.program.chosen)
    step = context.step(naming=own)
    ours = Account(task, unit, step.exactly(own))
    # The other open mentions keep their referents.
    opened = {term for term, mention in mentions.items() if mention.open}
    kept = [atom for atom in own if atom.signature == REFERS and atom.arguments[0] in opened]

    def obstacle(term: Function) -> str:
        if (answer := step.best_with(*kept, without=UNRESOLVED(term))) is None:
            return "the search finds nothing for it"
        rival = Account(task, unit, answer)
        return "; ".join(objections(rival, ours, term)) or verdict(rival, ours)[0].text.rstrip(".")

    mentions |= {term: replace(mentions[term], obstacle=obstacle(term)) for term in stuck}
    return replace(utterance, mentions=tuple(mentions.values()))
