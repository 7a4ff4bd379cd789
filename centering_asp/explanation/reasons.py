"""Puts the messages that rules derive into sentences, each with the rule's file and line."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cached_property
from typing import cast

from ..asp.patterns import subterms
from ..asp.solver import Answer
from ..asp.terms import Function, Term, hyphenate, sort_key, unquote
from ..prepare.units import Unit
from ..results import ZERO, Reason, distinctions
from ..solve.task import Task
from ..theory import predicates as known

_SLOT = re.compile(r"\{\}")
_ANY = "_"


class Account:
    """What one candidate's atoms say about it. `words` are the mentions as a reader tells them apart."""

    def __init__(self, task: Task, unit: Unit, answer: Answer) -> None:
        self._task, self._unit, self.answer, self.entity = task, unit, answer, task.groups.name
        self.referents = {row[0]: row[1] for row in answer[known.REFERS]}

    def of(self, answer: Answer) -> "Account":
        """That of another candidate for the same utterance."""
        other = Account(self._task, self._unit, answer)
        other.opened, other._marks, other.words = self.opened, self._marks, self.words
        return other

    @cached_property
    def opened(self) -> list[Function]:
        return [term for term, mention in self._unit.terms.items() if mention.open]

    @property
    def assumed(self) -> set[Function]:
        return self._task.assumptions.keys() & self.opened

    @cached_property
    def _marks(self) -> dict[Function, str]:
        terms = self._unit.terms
        return dict(zip(terms, distinctions([(m.text, m.open) for m in terms.values()]), strict=True))

    @cached_property
    def words(self) -> dict[Function, str]:
        return {term: f"{mention.text or ZERO}{self._marks[term]}" for term, mention in self._unit.terms.items()}

    def name(self, other: "Account", with_cb: bool = False) -> str:
        """The candidate by what sets it apart from another: She = ines, her = nora."""
        differing, chosen = self.differing(other), self._task.program.chosen
        parts = [self.assignments(differing)] if differing else []
        # Where the rules propose the Cb, it does not follow from the referents.
        if known.CB in chosen and (with_cb or self._cb != other._cb):
            parts.append(f"Cb = {self._cb or 'NIL'}")
        remarks = sorted(self._notes - other._notes)
        if not parts and self._notes == other._notes:
            ours, theirs = (set(map(str, account.answer.only(chosen))) for account in (self, other))
            remarks = [f"with {atom}" for atom in sorted(ours - theirs)]
            remarks += [f"without {atom}" for atom in sorted(theirs - ours)]
        name = ", ".join(parts) or self.assignments(self.opened) or "the candidate"
        return f"{name} ({', '.join(remarks)})" if remarks else name

    def differing(self, other: "Account") -> frozenset[Function]:
        return frozenset(term for term in self.opened if self.referents.get(term) != other.referents.get(term))

    def assignments(self, mentions: Collection[Function]) -> str:
        return ", ".join(f"{self.words[term]} = {self.referent(term)}" for term in self.opened if term in mentions)

    def referent(self, mention: Function) -> str:
        return self.entity(self.referents.get(mention, "?"))

    def reach(self, mention: Function) -> list[tuple[object, ...]]:
        """How far the search went for a mention's referent, to sort by."""
        return [sort_key(step) for term, step in self.answer[known.WENT] if term == mention]

    def open_in(self, term: Term) -> frozenset[Function]:
        return frozenset(self._mentions_in(term).intersection(self.opened))

    def _mentions_in(self, term: Term) -> set[Function]:
        return self._unit.terms.keys() & subterms(term)

    @property
    def _cb(self) -> str | None:
        return next((self.entity(cb) for _, cb in self.answer[known.CB]), None)

    @property
    def _notes(self) -> set[str]:
        notes = self.answer[known.NOTE]
        return {f"{self.entity(entity)} as {hyphenate(note)}" for _, entity, note in notes if str(note)[0] == '"'}

    def label(self, name: Term) -> str:
        labels = [text for labelled, text in self.answer[known.LABEL] if labelled == name]
        return unquote(labels[-1]) if labels else hyphenate(name)

    def says(self, topic: Term, where: Term = "", unlike: "Account | None" = None) -> str:
        """The messages on a topic: those about the mentions in `where`, or this utterance, or else the standing one.

        With `unlike`, only those that another candidate does not have.
        """
        texts = self._messages(topic)
        if len(texts) > 1 and (mentions := self._mentions_in(where)):
            texts = {text for text in texts if self._mentions_in(text) == mentions} or texts
        clauses = sorted(
            {self.fill(text).rstrip(".") for text in texts - (unlike._messages(topic) if unlike else set())}
        )
        return ("; " if any("," in clause for clause in clauses) else " and ").join(clauses)

    def _messages(self, topic: Term) -> set[Term]:
        here = {text for _, about, text in self.answer[known.MESSAGE_HERE] if about == topic}
        return here or {text for about, text in self.answer[known.MESSAGE] if about == topic}

    def fill(self, message: Term) -> str:
        if not isinstance(message, Function) or message.name or not message.arguments:
            return self._word(message)
        template, *arguments = map(self._word, message.arguments)
        words = iter(arguments)
        return _SLOT.sub(lambda slot: next(words, slot[0]), template)

    def _word(self, term: Term) -> str:
        if isinstance(term, Function) and term in self._unit.terms:
            return f"“{self._unit.terms[term].text or ZERO}”{self._marks[term]}"
        if isinstance(term, Function) and term.name == known.LABEL.name:
            return self.label(term.arguments[0])
        if isinstance(term, Function) and term.signature == (known.MESSAGE.name, 1):
            return self.says(term.arguments[0]) or f"of {self.label(term.arguments[0])}"
        if isinstance(term, Function) and term.signature == known.COST_SAVED:
            return str(-self.costs[term.arguments[0]])
        return self.entity(term)

    def cite(self, topic: str, text: str, *patterns: Function) -> Reason:
        """A reason that cites the rule behind the first pattern that was derived. _ matches anything."""
        traces = [(cast(Function, head), cast(int, number)) for head, number in self.answer[known.DERIVED_BY]]
        for pattern in patterns:
            numbers = [
                number
                for head, number in traces
                if head.signature == pattern.signature
                and all(want in (_ANY, have) for want, have in zip(pattern.arguments, head.arguments, strict=True))
            ]
            if numbers:
                place = self._task.program.rules[max(numbers)].place
                return Reason(topic, text, place.file, place.line)
        return Reason(topic, text)

    def breach(self, name: Term, where: Term = _ANY) -> Reason:
        """A filter, and what is wrong: at one place, or wherever it is broken."""
        text = ": ".join(filter(None, [self.label(name), self.says(name, where)]))
        return self.cite(hyphenate(name), text, known.VIOLATION_AT(_ANY, name, where), known.VIOLATION(_ANY, name))

    @cached_property
    def costs(self) -> Counter[Term]:
        totals = Counter[Term]()
        for _, name, weight, _ in self.answer[known.COST]:
            totals[name] += weight if isinstance(weight, int) else 0
        return totals

    def costs_at(self, level: int) -> set[Term]:
        return self.costs.keys() & {name for name, at in self.answer[known.PRIORITY] if at == level}

    def breaches(self, name: Term) -> Counter[Term]:
        """The violations that a cost stands for."""
        keys = [key for _, cost, _, key in self.answer[known.COST] if cost == name and isinstance(key, Function)]
        return Counter(key.arguments[0] for key in keys if key.signature == known.VIOLATION)

    def tableau(self) -> tuple[tuple[str, int], ...]:
        """The marks under each column(Order, Name, Heading)."""
        columns = sorted(self.answer[known.COLUMN], key=lambda row: row[0] if isinstance(row[0], int) else 0)
        return tuple((unquote(heading), self.costs[name]) for _, name, heading in columns)

    def found(self, mention: Function) -> Reason:
        """Where the search found a mention's referent."""
        text = _because(self.assignments([mention]), self.says(mention))
        sources = (source for term, source, _ in self.answer[known.FOUND] if term == mention)
        entity = self.referents.get(mention, "?")
        return self.cite("referent", text, *(known.FINDS(mention, entity, source, _ANY) for source in sources))

    def centers(self) -> Iterator[Reason]:
        """Why this Cf, this Cb and this transition."""
        answer = self.answer
        cf = [self.entity(entity) for _, entity, _ in sorted(answer[known.CF], key=lambda row: cast(int, row[2]))]
        text = f"The Cf is [{', '.join(cf)}]: {self.says('cf')}." if cf else "The Cf is empty."
        yield self.cite("cf", text.replace(": .", "."), known.SALIENCE(_ANY, _ANY))
        cb = f"The Cb is {self._cb}" if self._cb else "There is no Cb"
        yield self.cite("cb", _because(cb, self.says("cb")), known.CB(_ANY, _ANY))
        for _, name in answer[known.REPORTED]:
            text = _because(f"The transition is {hyphenate(name)}", self.says(name))
            yield self.cite(
                "transition", text, *(by(_ANY, name) for by in (known.RENAMED, known.CELL, known.TRANSITION))
            )
        for name in sorted((name for _, name in answer[known.VIOLATION]), key=str):
            reason = self.breach(name)
            yield replace(reason, text=f"This reading violates {reason.text}.")


def _because(claim: str, reason: str) -> str:
    return f"{claim}: {reason}." if reason else f"{claim}."
