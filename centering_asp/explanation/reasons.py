"""Puts the messages that rules derive into sentences, each with the rule's file and line."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import cast

from ..asp.solver import Answer
from ..asp.terms import Function, Term, hyphenate, unquote
from ..prepare.task import Task
from ..prepare.units import Unit
from ..results import Reason
from ..theory import predicates as known

_SLOT = re.compile(r"\{\}")
_ANY = "_"
ZERO = "∅"


class Account:
    """What one candidate's atoms say about it."""

    def __init__(self, task: Task, unit: Unit, answer: Answer) -> None:
        self._program, self._name, self._unit, self.answer = task.program, task.groups.name, unit, answer
        self._labels = {name: unquote(text) for name, text in answer[known.LABEL]}
        self._referents = {row[0]: row[1] for row in answer[known.REFERS]}

    @property
    def name(self) -> str:
        """The candidate by its referents: She = ines, her = nora."""
        opened = [term for term, mention in self._unit.terms.items() if mention.open]
        notes = [
            f"{self._name(e)} as {hyphenate(note)}" for _, e, note in self.answer[known.NOTE] if str(note)[0] == '"'
        ]
        parts = list(map(self._assignment, opened))
        if known.CB in self._program.chosen:  # the rules propose it, so it does not follow from the referents
            parts.append(f"Cb = {next((self._name(cb) for _, cb in self.answer[known.CB]), 'NIL')}")
        name = ", ".join(parts) or "the only reading"
        return f"{name} ({', '.join(sorted(notes))})" if notes else name

    def _assignment(self, term: Function) -> str:
        return f"{self._unit.terms[term].text or ZERO} = {self.referent(term)}"

    def referent(self, mention: Function) -> str:
        return self._name(self._referents.get(mention, "?"))

    def label(self, name: Term) -> str:
        return self._labels.get(name, hyphenate(name))

    def says(self, topic: Term) -> str:
        """The messages on a topic: those for this utterance, or else the standing one."""
        texts = [text for _, about, text in self.answer[known.MESSAGE_HERE] if about == topic]
        texts = texts or [text for about, text in self.answer[known.MESSAGE] if about == topic]
        clauses = sorted({self._fill(text).rstrip(".") for text in texts})
        return ("; " if any("," in clause for clause in clauses) else " and ").join(clauses)

    def _fill(self, message: Term) -> str:
        if not isinstance(message, Function) or message.name or not message.arguments:
            return self._word(message)
        template, *arguments = map(self._word, message.arguments)
        words = iter(arguments)
        return _SLOT.sub(lambda slot: next(words, slot[0]), template)

    def _word(self, term: Term) -> str:
        if isinstance(term, Function) and term in self._unit.terms:
            return f"“{self._unit.terms[term].text or ZERO}”"
        if isinstance(term, Function) and term.name == known.LABEL.name:
            return self.label(term.arguments[0])
        return self._name(term)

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
                place = self._program.rules[max(numbers)].place
                return Reason(topic, text, place.file, place.line)
        return Reason(topic, text)

    def violation(self, name: Term, subject: str) -> Reason:
        detail = self.says(name)
        text = f"{subject} {self.label(name)}{': ' if detail else ''}{detail}."
        return self.cite(hyphenate(name), text, known.VIOLATION_AT(_ANY, name, _ANY), known.VIOLATION(_ANY, name))

    def costs(self, level: int) -> Counter[Term]:
        names = {name for name, at in self.answer[known.PRIORITY] if at == level}
        totals = Counter[Term]()
        for _, name, weight, _ in self.answer[known.COST]:
            if name in names and isinstance(weight, int):
                totals[name] += weight
        return totals

    def breaches(self, name: Term) -> Counter[Term]:
        """The violations that a cost stands for."""
        keys = [key for _, cost, _, key in self.answer[known.COST] if cost == name and isinstance(key, Function)]
        return Counter(key.arguments[0] for key in keys if key.signature == known.VIOLATION)

    def tableau(self) -> tuple[tuple[str, int], ...]:
        """The marks under each column(Order, Name, Heading)."""
        marks = Counter[Term]()
        for _, name, weight, _ in self.answer[known.COST]:
            marks[name] += weight if isinstance(weight, int) else 0
        columns = sorted(self.answer[known.COLUMN], key=lambda row: row[0] if isinstance(row[0], int) else 0)
        return tuple((unquote(heading), marks[name]) for _, name, heading in columns)

    def centers(self) -> Iterator[Reason]:
        """Why these referents, this Cf, this Cb and this transition."""
        answer = self.answer
        for term, source, _ in sorted(answer[known.FOUND], key=lambda row: cast(Function, row[0])):
            text = f"{self._assignment(cast(Function, term))}: {self.says(term)}."
            yield self.cite("referent", text, known.FINDS(term, self._referents.get(term, "?"), source, _ANY))
        cf = [self._name(entity) for _, entity, _ in sorted(answer[known.CF], key=lambda row: cast(int, row[2]))]
        text = f"The Cf is [{', '.join(cf)}]: {self.says('cf')}." if cf else "The Cf is empty."
        yield self.cite("cf", text.replace(": .", "."), known.SALIENCE(_ANY, _ANY))
        cb = f"The Cb is {unquote(answer['cb', 2][0][1])}" if answer[known.CB] else "There is no Cb"
        yield self.cite("cb", _because(cb, self.says("cb")), known.CB(_ANY, _ANY))
        for _, name in answer[known.REPORTED]:
            text = _because(f"The transition is {hyphenate(name)}", self.says(name))
            yield self.cite(
                "transition", text, *(by(_ANY, name) for by in (known.RENAMED, known.CELL, known.TRANSITION))
            )
        for name in sorted((name for _, name in answer[known.VIOLATION]), key=str):
            yield self.violation(name, "This reading violates")


def _because(claim: str, reason: str) -> str:
    return f"{claim}: {reason}." if reason else f"{claim}."


def verdict(loser: Account, winner: Account) -> Sequence[Reason]:
    """Why one candidate is not taken: the highest level at which it costs more than the other."""
    ours, theirs = loser.answer.cost, winner.answer.cost
    levels = [level for level in ours | theirs if ours.get(level, 0) != theirs.get(level, 0)]
    if not levels:
        return [Reason("tie", f"{loser.name} ties with {winner.name}: no rule prefers either.")]
    level = max(levels)
    if ours.get(level, 0) < theirs.get(level, 0):
        text = f"{loser.name} is better here, but {winner.name} leads to a better reading of the whole discourse."
        return [Reason("discourse", text)]
    lost, won = loser.costs(level), winner.costs(level)
    name = max(sorted(lost | won | -lost | -won, key=str), key=lambda name: lost[name] - won[name])
    if breaches := loser.breaches(name) - winner.breaches(name):
        return [loser.violation(broken, f"{loser.name} is rejected by") for broken in sorted(breaches, key=str)]
    spared = not won[name] and loser.says(name) and winner.says(name) in ("", loser.says(name))
    text = (
        f"{loser.name} {_does(loser, name, lost)}; {winner.name} {'does not' if spared else _does(winner, name, won)}, "
        f"which {loser.label(name)} prefers."
    )
    return [(loser if name in lost else winner).cite(hyphenate(name), text, known.COST(_ANY, name, _ANY, _ANY))]


def objections(loser: Account, winner: Account, mention: Function) -> Iterator[str]:
    """The filters that a mention's referent breaks in one candidate, and nothing breaks in the other."""
    broken = set(loser.answer[known.BREACH]) - set(winner.answer[known.BREACH])
    for name in sorted({name for _, name, _ in broken}, key=str):
        detail = loser.says(name)
        yield f"{loser.referent(mention)} breaks {loser.label(name)}{f' ({detail})' * bool(detail)}"


def _does(account: Account, name: Term, costs: Counter[Term]) -> str:
    return account.says(name) or (f"costs {costs[name]}" if costs[name] else "costs nothing")
