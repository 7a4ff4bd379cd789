"""Goes through a text as its writer did, and puts the rounds of production to the rules."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from ..asp.solver import Answer
from ..asp.terms import Function, Signature, Term, quote, sort_key
from ..formats.defaults import Expression
from ..formats.names import fold
from ..formats.tags import NO_NOUN_PHRASE
from ..prepare.facts import unit_facts
from ..prepare.units import Unit
from ..solve.context import Context
from ..solve.runs import solve_apart
from ..solve.step import Choice, Step
from ..solve.stepwise import stepwise_readings
from ..solve.task import Task, with_answers
from ..solve.theories import Theory, as_theory, rule_set
from ..theory import predicates as known
from .findings import FULL, PRONOUN
from .hiding import around, as_pronoun, mentions_in, settled, without_form

DEFAULT_PRODUCTION = "cb"
Shown = frozenset[Signature]

_REFERENTS = Shown([known.REFERS])
_FOR_THE_HEARER = Shown([known.TRY_PRONOUN, known.WOULD_MARK])
_NO_CHOICE = frozenset([("person", "1"), ("person", "2"), *(("phrase", kind) for kind in NO_NOUN_PHRASE)])
# The rounds of so many utterances are put to the rules together.
_PASSAGE = 20


def with_production(theory: Theory | str, default: str = DEFAULT_PRODUCTION) -> Theory:
    """The theory itself, if it has chosen a theory of production."""
    loaded = as_theory(theory)
    if known.PRODUCTION in loaded.settings:
        return loaded
    rules = rule_set(loaded)
    settings = {**rules.request.settings, known.PRODUCTION: default}
    return Theory(replace(rules.request, settings=settings), rules.assembly.rule_set.files)


def form_of(mention: Expression) -> str:
    return PRONOUN if mention.form in ("pron", "refl", "zero") else FULL


def referents_in(choice: Choice) -> dict[Term, Term]:
    return {row[0]: row[1] for row in choice.answer[known.REFERS]}


def intended_reading(task: Task) -> list[Choice]:
    """Each pronoun has its ?NAME, or else what the theory takes it for."""
    return next(stepwise_readings(with_answers(task), _REFERENTS))


def passages(task: Task, path: Sequence[Choice], shown: Shown) -> Iterator[list["Speaker"]]:
    """A speaker for each utterance of a reading, a few at a time. `shown` is all that will be asked for."""
    context, seen = Context(with_answers(task), shown), set[Term]()
    for first in range(0, len(path), _PASSAGE):
        speakers = []
        for unit in task.units[first : first + _PASSAGE]:
            speakers.append(speaker := Speaker(context, path, unit, seen))
            seen.update(speaker.referents.values())
        yield speakers


def annotated_wordings(task: Task, shown: Shown) -> Iterator[tuple["Speaker", Function, Answer]]:
    """What the rules make of each later mention whose referent does not rest on the theory."""
    for passage in passages(task, intended_reading(task), shown):
        asked = [(speaker, term) for speaker in passage for term in speaker.later if speaker.is_annotated(term)]
        outcomes = put_to_the_rules([speaker.wording(term) for speaker, term in asked], shown)
        yield from ((*mention, answer) for mention, (_, answer) in zip(asked, outcomes, strict=True))


class Question(NamedTuple):
    """A round of production. It is about the form of a `hidden` mention, or else for advice."""

    speaker: "Speaker"
    facts: list[Function]
    hidden: Function | None = None


def put_to_the_rules(questions: Sequence[Question], shown: Shown) -> list[tuple[Step, Answer]]:
    """If the rules want to know how a pronoun would be heard, they are told and asked again."""
    outcomes, again = dict(enumerate(_solved(questions, shown))), dict[int, Question]()
    for number, question in enumerate(questions):
        if heard := question.speaker.tries_out(question, outcomes[number][1]):
            again[number] = question._replace(facts=[*question.facts, *heard])
    outcomes.update(zip(again, _solved(list(again.values()), shown), strict=True))
    return list(outcomes.values())


def _solved(questions: Sequence[Question], shown: Shown) -> Iterator[tuple[Step, Answer]]:
    steps = [question.speaker.step(question.facts, shown) for question in questions]
    return zip(steps, solve_apart(questions[0].speaker.task, steps) if steps else (), strict=True)


class Speaker:
    """At one utterance of a reading.

    `later` are its third-person mentions of an entity that has come up, where a pronoun could stand.
    """

    def __init__(self, context: Context, path: Sequence[Choice], unit: Unit, seen: Collection[Term]) -> None:
        self.task, self.unit, self._shared_context, self._path = context.task, unit, context, path
        self._choice = path[unit.number - 1]
        self.referents = referents_in(self._choice)
        self.numbers = dict(zip(unit.terms, unit.numbers_in_line, strict=True))
        self._marks: dict[Function, list[tuple[Term, ...]]] = {}
        self._heard: dict[Term, list[Function]] = {}
        entities = [self.referents.get(term) for term in unit.terms]
        self.later = [
            term
            for index, (term, entity) in enumerate(zip(unit.terms, entities, strict=True))
            if entity is not None and (entity in seen or entity in entities[:index]) and self._has_a_choice(term)
        ]

    def _has_a_choice(self, term: Function) -> bool:
        mention = self.unit.terms[term]
        if mention.participant or mention.form == "rel" or not _NO_CHOICE.isdisjoint(mention.tags.own):
            return False
        if form_of(mention) == FULL and fold(mention.text) in self.task.lexicon.determiners:
            return False  # a bare "that" is neither a personal pronoun nor a full phrase
        is_tied = any(tying == term and entity != self.referents[term] for tying, entity in self._choice.tied)
        return not is_tied and known.PREDICATIVE(term) not in self._written

    def is_annotated(self, term: Function) -> bool:
        return not self.unit.terms[term].open or term in self.task.assumptions

    @cached_property
    def _written(self) -> list[Function]:
        return list(unit_facts(self.unit, {}, self.task.lexicon))

    @cached_property
    def _language(self) -> list[Function]:
        natural = [known.NATURAL_GENDER()] if self.task.lexicon.natural_gender else []
        return [known.LANGUAGE(quote(self.task.text.discourse.language)), *natural]

    @property
    def _context(self) -> Context:
        self._shared_context.follow(self._path, self.unit.number)
        return self._shared_context

    def wording(self, term: Function) -> Question:
        """The rules choose a mention's form, without seeing it."""
        facts = settled(without_form(self._written, self.unit, term), self.unit.terms, self.referents)
        return Question(self, [*facts, known.TO_WORD(self.unit.number, term, self.referents[term])], term)

    def advising(self, predicted: Mapping[Function, Term]) -> Question:
        """They see the utterance as written, how it is heard, and what they have chosen for each wording."""
        facts = [*settled(self._written, self.unit.terms, self.referents), *self._as_written_is_heard()]
        facts += [known.MEANT_AS(t, self.referents[t]) for t in self.unit.terms if t in self.task.assumptions]
        facts += [known.PREDICTED_AS(term, form) for term, form in predicted.items()]
        facts += [known.WOULD_SHOW(term, *mark) for term in predicted for mark in self._marks[term]]
        return Question(self, facts)

    def step(self, facts: list[Function], shown: Shown) -> Step:
        return self._context.variant([*facts, *self._language], shown | _FOR_THE_HEARER)

    def tries_out(self, question: Question, answer: Answer) -> list[Function]:
        """How each pronoun that the answer wants tried is heard. Its features are those of its own wording."""
        if question.hidden:
            self._marks[question.hidden] = [mark[1:] for mark in answer[known.WOULD_MARK]]
        tried = (term for term in self._marks if (term,) in answer[known.TRY_PRONOUN])
        return [fact for term in tried for fact in self._pronoun_is_heard(term)]

    def _pronoun_is_heard(self, term: Function) -> list[Function]:
        """The pronouns to its left have been understood. Those to its right are as open as it is."""
        if term not in self._heard:
            facts = settled(without_form(self._written, self.unit, term), around(self.unit, term), self.referents)
            facts = as_pronoun(facts, term, (known.MARKS(term, *mark) for mark in self._marks[term]))
            mentions = list(mentions_in(facts))
            for left in (left for left in mentions[: mentions.index(term)] if known.OPEN(left) in facts):
                entity = self.referents.get(left)
                facts.append(known.ASSUMED_UNRESOLVED(left) if entity is None else known.ASSUMED(left, entity))
            step = self._context.variant(facts, _REFERENTS, naming=[known.REFERS(term, self.referents[term])])
            self._heard[term] = _heard_as(step.best(), [term])
        return self._heard[term]

    def _as_written_is_heard(self) -> list[Function]:
        opened = [term for term, mention in self.unit.terms.items() if mention.open]
        if self.task.assumptions.keys().isdisjoint(opened):
            return _heard_as(self._choice, opened)
        return _heard_as(self._context.step(free=True, only=_REFERENTS).best(), opened)


def _heard_as(choice: Choice | None, mentions: Collection[Function]) -> list[Function]:
    pairs = (choice.tied or choice.answer[known.REFERS]) if choice else ()
    return sorted((known.HEARD_AS(*pair) for pair in pairs if pair[0] in mentions), key=sort_key)


def predicted_form(answer: Answer) -> str:
    """Edited rules may predict both forms, or neither."""
    return PRONOUN if any(form == PRONOUN for _, form in answer[known.PREDICTED]) else FULL
