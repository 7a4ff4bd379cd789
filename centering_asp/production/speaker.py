"""Goes through a text as its writer did, and puts the rounds of production to the rules."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from ..asp.solver import Answer
from ..asp.terms import Function, Signature, Term, quote, sort_key
from ..formats.defaults import Expression, Sentence
from ..prepare.facts import unit_facts
from ..solve.context import Context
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
_NOT_THIRD = frozenset([("person", "1"), ("person", "2")])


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


def speakers(task: Task, path: Sequence[Choice], shown: Shown) -> Iterator["Speaker"]:
    """One for each utterance of a reading. Use each before taking the next. `shown` is all that will be asked for."""
    context, seen = Context(with_answers(task), shown), set[Term]()
    sentences = {sentence.line.label: sentence for sentence in task.text.sentences}
    for unit, choice in zip(task.units, path, strict=True):
        speaker = Speaker(context, choice, sentences[unit.line_label], seen)
        yield speaker
        seen.update(speaker.referents.values())
        context.take(choice)


class Speaker:
    """At one utterance, which the reading takes as `choice`.

    `later` are its third-person mentions of an entity that has come up, where a pronoun could stand.
    """

    def __init__(self, context: Context, choice: Choice, sentence: Sentence, seen: Collection[Term]) -> None:
        self.task, self.unit, self._context, self._choice = context.task, context.unit, context, choice
        self.referents = referents_in(choice)
        self.numbers = dict(zip(self.unit.terms, self.unit.numbers_in_line, strict=True))
        self._sentence = sentence
        self._marks: dict[Term, list[tuple[Term, ...]]] = {}
        self._heard: dict[Term, list[Function]] = {}
        entities = [self.referents.get(term) for term in self.unit.terms]
        self.later = [
            term
            for index, (term, entity) in enumerate(zip(self.unit.terms, entities, strict=True))
            if entity is not None and (entity in seen or entity in entities[:index]) and self._has_a_choice(term)
        ]

    def _has_a_choice(self, term: Function) -> bool:
        mention = self.unit.terms[term]
        if mention.participant or not _NOT_THIRD.isdisjoint(mention.tags.own) or mention.form == "rel":
            return False
        is_tied = any(tying == term and entity != self.referents[term] for tying, entity in self._choice.tied)
        return not (is_tied or known.PREDICATIVE(term) in self._written or self.head(term) in self._compounds)

    @cached_property
    def _compounds(self) -> set[str]:
        """In a treebank, the words that only modify a noun, as "harbour" does in "harbour wall"."""
        return {token.id for token in self._sentence.line.tokens if token.deprel == "compound"}

    def head(self, term: Function) -> str | None:
        """The ID of a mention's head word in a treebank. A clause numbers its spans anew, so this asks the sentence."""
        heads = self._sentence.line.heads
        return heads[self._sentence.mentions[self.numbers[term] - 1].index] if heads else None

    def is_annotated(self, term: Function) -> bool:
        return not self.unit.terms[term].open or term in self.task.assumptions

    @cached_property
    def _written(self) -> list[Function]:
        return list(unit_facts(self.unit, {}, self.task.lexicon))

    @cached_property
    def _language(self) -> list[Function]:
        natural = [known.NATURAL_GENDER()] if self.task.lexicon.natural_gender else []
        return [known.LANGUAGE(quote(self.task.text.discourse.language)), *natural]

    def wording(self, term: Function, shown: Shown) -> tuple[Step, Answer]:
        """The round in which the rules choose a mention's form, without seeing it."""
        facts = settled(without_form(self._written, self.unit, term), self.unit.terms, self.referents)
        facts.append(known.TO_WORD(self.unit.number, term, self.referents[term]))
        step, answer = self._solved(facts, shown)
        self._marks[term] = [mark[1:] for mark in answer[known.WOULD_MARK]]
        return self._after_hearing(facts, shown, answer) or (step, answer)

    def advising(self, predicted: dict[Function, Term], shown: Shown) -> tuple[Step, Answer]:
        """The round in which they see the utterance as written, how it is heard, and what they would have used."""
        facts = [*settled(self._written, self.unit.terms, self.referents), *self._as_written_is_heard()]
        facts += [known.MEANT_AS(t, self.referents[t]) for t in self.unit.terms if t in self.task.assumptions]
        facts += [known.PREDICTED_AS(term, form) for term, form in predicted.items()]
        facts += [known.WOULD_SHOW(term, *mark) for term in predicted for mark in self._would_mark(term)]
        step, answer = self._solved(facts, shown)
        return self._after_hearing(facts, shown, answer) or (step, answer)

    def _after_hearing(self, facts: list[Function], shown: Shown, answer: Answer) -> tuple[Step, Answer] | None:
        """If the rules want to know how a pronoun would be heard, they are told and asked again."""
        tried = [term for term in self.later if (term,) in answer[known.TRY_PRONOUN]]
        heard = [fact for term in tried for fact in self._pronoun_is_heard(term)]
        return self._solved([*facts, *heard], shown) if heard else None

    def _solved(self, facts: list[Function], shown: Shown) -> tuple[Step, Answer]:
        step = self._context.variant([*facts, *self._language], shown | _FOR_THE_HEARER)
        if (best := step.best()) is None:
            raise step.dead_end()
        return step, best.answer

    def _would_mark(self, term: Function) -> list[tuple[Term, ...]]:
        if term not in self._marks:
            self.wording(term, Shown())
        return self._marks[term]

    def _pronoun_is_heard(self, term: Function) -> list[Function]:
        """The pronouns to its left have been understood. Those to its right are as open as it is."""
        if term not in self._heard:
            facts = settled(without_form(self._written, self.unit, term), around(self.unit, term), self.referents)
            facts = as_pronoun(facts, term, (known.MARKS(term, *mark) for mark in self._would_mark(term)))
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
