"""Sets the factors of each pronoun's referent beside those of the runner-up."""

from collections.abc import Iterator

from ..asp.terms import Function, Term, sort_key
from ..results.explanations import Factor, Weighing
from ..solve.context import Context
from ..solve.step import Choice, Step
from ..theory import predicates as known
from .reasons import Account

_FOR_WEIGHING = frozenset([known.REFERS, known.BREACH, known.FACTOR, known.WEIGHT, known.LABEL, known.MESSAGE])


def weighings(context: Context, taken: Choice) -> tuple[Weighing, ...]:
    """Nothing, unless the theory weighs factors."""
    task = context.task
    if known.FACTOR not in task.program.reads or not any(mention.open for mention in context.unit.mentions):
        return ()
    own = taken.answer.only(task.program.chosen)
    step = context.step(spare=1, naming=own, only=_FOR_WEIGHING)
    ours = Account(task, step.unit, step.exactly(own))
    # What a user assumes has to face the theory's own choice.
    if ours.assumed:
        step = context.step(spare=1, naming=own, free=True, only=_FOR_WEIGHING)
    found = (_weighing(ours, _runner_up(step, ours, m), m) for m in ours.opened if m in ours.referents)
    return tuple(weighing for weighing in found if weighing.factors)


def _runner_up(step: Step, ours: Account, mention: Function) -> Account | None:
    """The best other referent that the filters let pass, while the mentions to the left keep theirs."""
    possible = step.undecided(known.REFERS)
    *left, own = (known.REFERS(m, ours.referents.get(m, "?")) for m in ours.opened[: ours.opened.index(mention) + 1])
    others = [known.UNRESOLVED(mention), *([own] if own in possible else [])]
    rival = step.best_with(*(atom for atom in left if atom in possible), without=others)
    return ours.of(rival) if rival and len(rival[known.BREACH]) <= len(ours.answer[known.BREACH]) else None


def _weighing(ours: Account, rival: Account | None, mention: Function) -> Weighing:
    winning, losing = set(_factors(ours, mention)), set(_factors(rival, mention) if rival else ())
    weights = {name: weight for name, weight in ours.answer[known.WEIGHT] if isinstance(weight, int)}

    def importance(name: Term) -> tuple[object, ...]:
        return name in winning & losing, -abs(weights.get(name, 0)), sort_key(name)

    factors = tuple(
        Factor(str(name), ours.says(name) or ours.label(name), weights.get(name), name in winning, name in losing)
        for name in sorted(winning | losing, key=importance)
    )
    return Weighing(
        mention=ours.words[mention],
        entity=ours.referent(mention),
        total=sum(weights.get(name, 0) for name in winning),
        rival=rival.referent(mention) if rival else None,
        rival_total=sum(weights.get(name, 0) for name in losing) if rival else None,
        factors=factors,
    )


def _factors(account: Account, mention: Function) -> Iterator[Term]:
    chosen = (mention, account.referents.get(mention))
    return (name for term, entity, name in account.answer[known.FACTOR] if (term, entity) == chosen)
