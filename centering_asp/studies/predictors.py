"""What may make a pronoun hard: how far back its antecedent lies, and how many entities compete for it."""

from collections.abc import Sequence

from ..asp.solver import Answer
from ..asp.terms import Function, Term
from ..prepare.task import Task
from ..prepare.units import Unit
from ..solve.context import Context
from ..solve.step import Choice, Step
from ..theory.predicates import BREACH, CF, REFERS


def answers_in(task: Task, unit: Unit) -> dict[Function, Term]:
    """The scored mentions of an utterance, each with its ?NAME."""
    return {term: task.groups.term(m.tags.answer) for term, m in unit.terms.items() if m.open and m.tags.answer}


def is_rejected(rival: Answer, taken: Answer) -> bool:
    """Where every candidate breaks some filter, what the one taken breaks is held against no other."""
    return not set(rival[BREACH]) <= set(taken[BREACH])


def count_candidates(context: Context, step: Step, taken: Choice, mention: Function) -> int:
    """The entities of this Cf and the previous one that the mention could have, with the one that it has.

    Older ones are left out: their number says little but how long the text is.
    """
    lists = [taken, context.path[step.unit.previous - 1]] if step.unit.previous else [taken]
    near = {entity for choice in lists for _, entity, _ in choice.answer[CF]}
    chosen = {entity for term, entity in taken.answer[REFERS] if term == mention}
    rivals = (step.best_with(REFERS(mention, entity)) for entity in near - chosen)
    return len(chosen) + sum(not is_rejected(rival, taken.answer) for rival in rivals if rival)


def distances(task: Task, path: Sequence[Choice]) -> dict[Function, int | None]:
    """For each scored mention, how many sentences back its answer was last mentioned."""
    sentences = {sentence.line.label: number for number, sentence in enumerate(task.text.sentences)}
    answers, referents = dict[Function, Term](), dict[Term, Term]()
    mentions: list[tuple[int, int, Function]] = []
    for unit, choice in zip(task.units, path, strict=True):
        answers |= answers_in(task, unit)
        # A relative pronoun only repeats its host, and would repeat an error with it.
        places = zip(unit.numbers_in_line, unit.terms.items(), strict=True)
        mentions += ((sentences[unit.line_label], number, term) for number, (term, m) in places if m.host is None)
        referents.update((term, entity) for term, entity in choice.answer[REFERS])
    latest: dict[Term | None, int] = {}
    found: dict[Function, int | None] = {}
    for sentence, _, term in sorted(mentions):
        if answer := answers.get(term):
            members = task.groups.members(answer)
            antecedents = [answer] if answer in latest or not members else members
            known = all(entity in latest for entity in antecedents)
            found[term] = max(sentence - latest[entity] for entity in antecedents) if known else None
        latest[answer or referents.get(term)] = sentence
    return found
