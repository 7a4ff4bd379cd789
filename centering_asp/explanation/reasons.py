"""Puts the messages that rules derive into sentences, each with the rule's file and line."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import cast

from ..asp.solver import Answer
from ..asp.terms import Function, Term, hyphenate, unquote
from ..prepare.units import Unit
from ..results import Reason
from ..solve.step import REFERS
from ..theory.program import DERIVED, Program

_SLOT = re.compile(r"\{\}")
ZERO = "∅"


class Account:
    """What one candidate's atoms say about it."""

    def __init__(self, program: Program, unit: Unit, answer: Answer) -> None:
        self._program, self._unit, self.answer = program, unit, answer
        self._labels = {name: unquote(text) for name, text in answer["label", 2]}
        self._referents = {row[0]: row[1] for row in answer[REFERS]}

    @property
    def name(self) -> str:
        """The candidate by its referents: She = ines, her = nora."""
        opened = [term for term, mention in self._unit.terms.items() if mention.open]
        notes = [f"{unquote(e)} as {hyphenate(note)}" for _, e, note in self.answer["note", 3] if str(note)[0] == '"']
        name = ", ".join(map(self._assignment, opened)) or "the only reading"
        return f"{name} ({', '.join(sorted(notes))})" if notes else name

    def _assignment(self, term: Function) -> str:
        return f"{self._unit.terms[term].text or ZERO} = {unquote(self._referents.get(term, '?'))}"

    def label(self, name: Term) -> str:
        return self._labels.get(name, hyphenate(name))

    def says(self, topic: Term) -> str:
        """The messages on a topic: those for this utterance, or else the standing one."""
        texts = [text for _, about, text in self.answer["message", 3] if about == topic]
        texts = texts or [text for about, text in self.answer["message", 2] if about == topic]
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
        if isinstance(term, Function) and term.signature == ("label", 1):
            return self.label(term.arguments[0])
        return unquote(term)

    def cite(self, topic: str, text: str, *patterns: "tuple[Term | None, ...]") -> Reason:
        """A reason that cites the rule behind the first pattern that was derived. None matches anything."""
        traces = [(cast(Function, head), cast(int, number)) for head, number in self.answer[DERIVED]]
        for pattern in patterns:
            numbers = [
                number
                for head, number in traces
                if len(pattern) == len(head.arguments) + 1
                and all(want in (None, have) for want, have in zip(pattern, (head.name, *head.arguments), strict=True))
            ]
            if numbers:
                place = self._program.rules[max(numbers)].place
                return Reason(topic, text, place.file, place.line)
        return Reason(topic, text)

    def violation(self, name: Term, subject: str) -> Reason:
        detail = self.says(name)
        text = f"{subject} {self.label(name)}{': ' if detail else ''}{detail}."
        return self.cite(hyphenate(name), text, ("violation", None, name, None), ("violation", None, name))

    def costs(self, level: int) -> Counter[Term]:
        names = {name for name, at in self.answer["priority", 2] if at == level}
        totals = Counter[Term]()
        for _, name, weight, _ in self.answer["cost", 4]:
            if name in names and isinstance(weight, int):
                totals[name] += weight
        return totals

    def breaches(self, name: Term) -> Counter[Term]:
        """The violations that a cost stands for."""
        keys = [key for _, cost, _, key in self.answer["cost", 4] if cost == name and isinstance(key, Function)]
        return Counter(key.arguments[0] for key in keys if key.signature == ("violation", 2))

    def tableau(self) -> tuple[tuple[str, int], ...]:
        """The marks under each column(Order, Name, Heading)."""
        marks = Counter[Term]()
        for _, name, weight, _ in self.answer["cost", 4]:
            marks[name] += weight if isinstance(weight, int) else 0
        columns = sorted(self.answer["column", 3], key=lambda row: row[0] if isinstance(row[0], int) else 0)
        return tuple((unquote(heading), marks[name]) for _, name, heading in columns)

    def centers(self) -> Iterator[Reason]:
        """Why these referents, this Cf, this Cb and this transition."""
        answer = self.answer
        for term, source, _ in sorted(answer["found", 3], key=lambda row: cast(Function, row[0])):
            text = f"{self._assignment(cast(Function, term))}: {self.says(term)}."
            yield self.cite("referent", text, ("finds", term, self._referents.get(term, "?"), source, None))
        cf = [unquote(entity) for _, entity, _ in sorted(answer["cf", 3], key=lambda row: cast(int, row[2]))]
        text = f"The Cf is [{', '.join(cf)}]: {self.says('cf')}." if cf else "The Cf is empty."
        yield self.cite("cf", text.replace(": .", "."), ("salience", None, None))
        cb = f"The Cb is {unquote(answer['cb', 2][0][1])}" if answer["cb", 2] else "There is no Cb"
        yield self.cite("cb", _because(cb, self.says("cb")), ("cb", None, None))
        for _, name in answer["reported", 2]:
            text = _because(f"The transition is {hyphenate(name)}", self.says(name))
            yield self.cite("transition", text, *((by, None, name) for by in ("renamed", "cell", "transition")))
        for name in sorted((name for _, name in answer["violation", 2]), key=str):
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
    return [(loser if name in lost else winner).cite(hyphenate(name), text, ("cost", None, name, None, None))]


def _does(account: Account, name: Term, costs: Counter[Term]) -> str:
    return account.says(name) or (f"costs {costs[name]}" if costs[name] else "costs nothing")
