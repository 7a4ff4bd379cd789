"""Goes through a reading again, to list the other candidates of its utterances, say why they lost, and weigh them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from ..asp.terms import Signature, Term
from ..limits import CANDIDATES, OLDER_ANTECEDENTS, SHORT_LIST
from ..results import Antecedent, Candidate, Reason, Utterance
from ..solve.context import EVERY_ENTITY, Context
from ..solve.describe import as_candidate, as_utterance
from ..solve.step import REASONS, VERDICTS, Choice, Step
from ..solve.task import Task
from ..theory import predicates as known
from .reasons import Account
from .rivals import Antecedents, Rivals, closest_rival, older_antecedents
from .verdicts import verdict, with_obstacles

_FOR_OLDER = frozenset([known.REFERS, known.BREACH, known.UNRESOLVED])


def contexts(task: Task, path: Sequence[Choice]) -> Iterator[tuple[Context, Choice]]:
    """Each choice of a reading, with the context in which it was made. Use each before taking the next."""
    context = Context(task, REASONS)
    for choice in path:
        yield context, choice
        context.take(choice)


def described(task: Task, path: Sequence[Choice]) -> tuple[Utterance, ...]:
    """The utterances of a reading, without their candidates."""
    plain = [as_utterance(task, unit, choice) for unit, choice in zip(task.units, path, strict=True)]
    last = max((number for number, utterance in enumerate(plain, 1) if None in utterance.referents), default=0)
    for number, (context, choice) in enumerate(contexts(task, path[:last])):
        if None in plain[number].referents:
            plain[number] = with_obstacles(plain[number], *_again(context, choice, VERDICTS))
    return tuple(plain)


def out_of_reach(task: Task, path: Sequence[Choice]) -> bool:
    """Whether the search for some open mention cannot find an entity of an earlier Cf."""
    earlier = set[Term]()
    for context, choice in contexts(task, path):
        opened = any(mention.open for mention in context.unit.mentions)
        if opened and not context.step(EVERY_ENTITY, only=frozenset([known.FINDS])).finds_all(earlier):
            return True
        earlier.update(entity for _, entity, _ in choice.answer[known.CF])
    return False


def review(context: Context, taken: Choice, limit: int | None, rejected: bool) -> Utterance:
    """The utterance with its antecedents and candidates.

    A long list has only the survivors, unless the caller or the theory asks for the `rejected` too.
    """
    task, unit = context.task, context.unit
    rejected = rejected or known.LISTS_ALL in task.program.derives
    most_older, limit = limit or OLDER_ANTECEDENTS, limit or (CANDIDATES if rejected else SHORT_LIST)
    utterance = as_utterance(task, unit, taken)
    if taken.alone and not utterance.referents and known.COLUMN not in task.program.derives:
        return replace(utterance, candidates=(as_candidate(task, unit, taken),))
    # The older look-alikes make a step slow, and matter only if the lists get as far as the last one in view.
    listed, complete = _listed(utterance, context, taken, limit, rejected, spare=0)
    if not complete:
        listed, _ = _listed(utterance, context, taken, limit, rejected, spare=limit + 1)
    if not utterance.referents:
        return listed
    if known.FACTOR in task.program.reads:
        listed = _with_probabilities(listed, context)
    return _with_older(listed, context, taken, limit, most_older)


def _with_probabilities(utterance: Utterance, context: Context) -> Utterance:
    from .probabilities import Probabilities

    chance = Probabilities(context).of
    candidates = tuple(replace(one, probability=chance(one.referents)) for one in utterance.candidates or ())
    return replace(utterance, candidates=candidates, probability=chance(utterance.referents))


def _with_older(utterance: Utterance, context: Context, taken: Choice, limit: int, most: int) -> Utterance:
    """Adds the antecedents that the filters pass, though the search had ended before it came to them."""
    own = taken.answer.only(context.task.program.chosen)
    listed = [[a for a in utterance.antecedents if a.number == n] for n, _ in enumerate(utterance.referents, 1)]
    step = context.step(most + 1, own, free=True, only=_FOR_OLDER)
    ours = Account(context.task, step.unit, taken.answer)
    antecedents, more = list[Antecedent](), False
    for mention, near in zip(ours.opened, listed, strict=True):
        # A list that the limit has cut short has left out nearer ones.
        unlisted = older_antecedents(step, ours, mention, {each.entity for each in near}) if len(near) < limit else ()
        older = [*islice(unlisted, most + 1)]
        antecedents += [*near, *older[:most]]
        more |= len(older) > most
    return replace(utterance, antecedents=tuple(antecedents), more_older=more)


def _listed(
    utterance: Utterance, context: Context, taken: Choice, limit: int, rejected: bool, spare: int
) -> tuple[Utterance, bool]:
    task, unit = context.task, context.unit
    step, ours = _again(context, taken, VERDICTS, spare)
    utterance = with_obstacles(utterance, step, ours)
    # The reading's own candidate sets the standard. An assumed one has to face the theory's choice.
    first = replace(taken, answer=ours.answer, preferred=True)
    if ours.assumed:
        step = context.step(spare, ours.answer.only(task.program.chosen), free=True, only=VERDICTS)
        first = step.best() or first
    rivals, winner = Rivals(step, first.answer), ours.of(first.answer)
    antecedents = [Antecedents(rivals, winner, mention, limit) for mention in ours.opened]

    survivors_only = not rejected and not rivals.is_short
    others = list(islice(rivals.others(survivors_only), limit))
    answers = others[: limit - 1]
    if not any(step.same(answer, ours.answer) for answer in (first.answer, *answers)):
        answers.append(ours.answer)

    def candidate(account: Account) -> Candidate:
        choice = Choice(account.answer, preferred=False)
        if account.answer.ties_with(first.answer):
            choice = first if account is winner else Choice(account.answer, ambiguous=True, tied=rivals.preferred)
        reasons = () if account is winner else tuple(verdict(account, winner))
        return as_candidate(task, unit, choice, reasons=reasons, tableau=account.tableau())

    accounts = [winner, *map(ours.of, answers)]
    candidates = tuple(map(candidate, accounts))
    mine = next(c for c, account in zip(candidates, accounts, strict=True) if step.same(account.answer, ours.answer))
    named = {entity for each in antecedents for entity in each.entities}
    named.update(entity for answer in others for _, entity in answer[known.REFERS])
    listed = replace(
        utterance,
        status=mine.status,
        reasons=mine.reasons,
        tableau=mine.tableau,
        candidates=candidates,
        truncated=len(others) == limit or any(each.truncated for each in antecedents),
        antecedents=tuple(found for each in antecedents for found in each.listed()),
        survivors_only=survivors_only,
    )
    return listed, named.isdisjoint(step.fringe)


def grounds(context: Context, taken: Choice) -> tuple[Reason, ...]:
    """Why the reading has these referents, this Cf, this Cb and this transition."""
    step, ours = _again(context, taken, REASONS, spare=1)
    chosen = [term for term in ours.opened if term in ours.referents and term not in ours.assumed]
    closest = {term: closest_rival(step, ours.answer, term) for term in chosen}
    reasons = {term: ours.found(term) for term in ours.opened}
    rivals = Rivals(step, ours.answer)
    for term, rival in closest.items():
        reasons[term] = Antecedents(rivals, ours, term, SHORT_LIST).why(ours.of(rival) if rival else None)
    return (*reasons.values(), *ours.centers())


def _again(context: Context, taken: Choice, shown: frozenset[Signature], spare: int = 0) -> tuple[Step, Account]:
    """The step in which a choice was made, and that choice with more of its atoms."""
    own = taken.answer.only(context.task.program.chosen)
    step = context.step(spare, own, only=shown)
    return step, Account(context.task, step.unit, step.exactly(own))
