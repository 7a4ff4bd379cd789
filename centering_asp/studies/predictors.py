"""What may make a pronoun hard: how far back its antecedent lies, and how many entities compete for it."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from ..asp.solver import Answer
from ..asp.terms import Function, Term
from ..prepare.units import Unit
from ..solve.context import Context
from ..solve.step import Choice, Step
from ..solve.task import Task
from ..theory.predicates import BREACH, CF, PRIORITY, REFERS

# The level at which a candidate pays for its violations goes by this name.
FILTERS = "filters"


def answers_in(task: Task, unit: Unit) -> dict[Function, Term]:
    """The scored mentions of an utterance, each with its ?NAME."""
    return {term: task.groups.term(m.tags.answer) for term, m in unit.terms.items() if m.open and m.tags.answer}


def is_rejected(rival: Answer, taken: Answer) -> bool:
    """Where every candidate breaks some filter, what the one taken breaks is held against no other."""
    return not set(rival[BREACH]) <= set(taken[BREACH])


class Rivals:
    """Counts the entities that compete for a mention."""

    def __init__(self, task: Task) -> None:
        self._levels = {name: level for name, level in task.rules.facts(PRIORITY) if isinstance(level, int)}

    def count(self, context: Context, step: Step, taken: Choice, mention: Function) -> int:
        """The entities of this Cf and the previous one that the mention could have, with the one that it has.

        Older ones are left out: their number says little but how long the text is.
        """
        lists = [taken, context.path[step.unit.previous - 1]] if step.unit.previous else [taken]
        near = {entity for choice in lists for _, entity, _ in choice.answer[CF]}
        chosen = {entity for term, entity in taken.answer[REFERS] if term == mention}
        return len(chosen) + sum(self._passes(step, taken.answer, REFERS(mention, entity)) for entity in near - chosen)

    def _passes(self, step: Step, taken: Answer, wish: Function) -> bool:
        """Whether the best candidate with this atom is not rejected.

        Among many pronouns that candidate takes long to find, so two quicker questions come first.
        """
        breaches = [breach for breach in step.undecided(BREACH) if breach.arguments not in taken[BREACH]]
        if not _has_candidate(step, wish, without=breaches):
            return False
        if self._filters_come_first and not taken.cost.get(self._levels[FILTERS]):
            # Then the best can have only a violation with a priority of its own, as Rule 1 has.
            ranked = [breach for breach in breaches if breach.arguments[1] in self._levels]
            filtered = set(breaches).difference(ranked)
            if not any(_has_candidate(step, wish, breach, without=filtered) for breach in ranked):
                return True
        best = step.best_with(wish)
        return best is not None and not is_rejected(best, taken)

    @cached_property
    def _filters_come_first(self) -> bool:
        highest = max(self._levels.values(), default=None)
        return [name for name, level in self._levels.items() if level == highest] == [FILTERS]


def _has_candidate(step: Step, *wishes: Function, without: Iterable[Function]) -> bool:
    """No candidate is optimised or read."""
    return step.ranked(0, *wishes, without=without) is None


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
