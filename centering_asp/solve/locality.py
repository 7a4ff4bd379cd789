"""Checks that rules are local, so that solving utterance by utterance equals solving the whole.

An argument that holds an utterance, or one of its mentions or clauses, is a *clock*: it says which utterance
an atom is about. The input facts have known clocks, and rules pass them on to what they derive. A rule is
local when, seen from one of its clocks (its anchor), it derives atoms about that utterance only, and reads
that utterance or the one before. What it reads of the one before is then carried from step to step.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from ..asp.rule import TOP_LEVEL, Atom, Rule
from ..asp.terms import Function, Signature
from ..errors import InputError
from ..theory import predicates as known

Clocks = dict[Signature, tuple[int, ...]]

# A step knows only its own ordinals, which is enough to name things by and for nothing else.
_NAMING = {known.PRIORITY, known.LABEL, known.COLUMN, known.MESSAGE}
# Users' rules derive these, often as plain facts, from which no clock could be inferred.
_ALWAYS_TIMED = {known.REMEMBER, known.SHELVE, known.REFERS, known.CF, known.CB, known.CP, known.TRANSITION}
_ALWAYS_TIMED |= {known.RENAMED, known.VIOLATION, known.VIOLATION_AT, known.COST, known.MESSAGE_HERE}
_KNOWN_CLOCKS: Clocks = {
    **{p: found for p, found in known.positions("UMX").items() if known.TABLE[p].given or p in _ALWAYS_TIMED},
    # These also hold the number of an earlier utterance, which is no clock.
    known.PREVIOUS: (1,),
    known.SHELVED: (0,),
}

_UTTERANCES = {p: found for p, found in known.positions("U").items() if p in _KNOWN_CLOCKS or p == known.FORGET}

# Times count from the anchor. previous/2 need not lead to U-1, so its time is one that no sum can reach.
_NOW, _PREVIOUS, _LAST = 0.0, -0.5, -1.0
_TIME = re.compile(r"(?:[mc]\()?\(?(?:([A-Z_][\w']*)([-+]\d+)?|(\d+))\)?(?:,[\w']+\))?")
_HINT = """A rule about utterance U may read U and the utterance before it: previous(Before, U), or U-1.
To see further back, have the earlier utterance remember it, and read recalled(U, E, was_cb):
    remember(U, E, was_cb) :- cb(U, E).
To ask about the whole discourse, use `centering query`."""


@dataclass(frozen=True)
class Timing:
    """`past` numbers the body atoms that look back. `guards` are further conditions that keep the rule in place."""

    past: tuple[int, ...] = ()
    guards: tuple[Function, ...] = ()


def time_rules(rules: Sequence[Rule], clocks: Clocks) -> dict[Rule, Timing]:
    """The timing of every rule, or an error for the first that is not local."""
    timings, tagged = {}, any(known.TAG in rule.reads for rule in rules)
    for rule in rules:
        view = _best_view(rule, clocks)
        if view and view.strays:
            raise _refusal(rule, view)
        timings[rule] = view.timing(tagged) if view else Timing()
        if known.ORDINAL in rule.reads and not (rule.derives and rule.derives <= _NAMING):
            message = "this rule is not local: ordinal/1 could be about any utterance"
            raise InputError(message, rule.place, "Use nth_open(U, N, Mention).")
        if view and view.looks_back_too_far:
            message = "this rule is not local: it has an utterance look back further than the previous one"
            hint = "Which utterance comes before which is settled first, in outline/look-back.lp. Edit a copy of that."
            raise InputError(message, rule.place, hint)
        if view and view.before_the_start:
            message = "this rule is about an utterance before the first, so it would never apply"
            raise InputError(message, rule.place, "Utterances count from 1. Start there, as in shifts(1, 0).")
        if view and (timeless := [head for head in rule.heads if head.signature not in clocks]):
            message = f"{timeless[0]} depends on an utterance, but does not say on which"
            raise InputError(message, rule.place, f"Give it the utterance as its first argument.\n{_HINT}")
    return timings


def infer_clocks(rules: Sequence[Rule], helpers: Collection[Signature] = ()) -> Clocks:
    """A predicate's first clock comes from its first rule; further ones hold only if all its rules agree.

    Nothing is assumed of the `helpers`, whose arguments are whatever their author likes.
    """
    assumed = {signature: found for signature, found in _KNOWN_CLOCKS.items() if signature not in helpers}
    clocks = dict(assumed)
    waiting = [rule for rule in rules if rule.body]
    while waiting := [rule for rule in waiting if rule.derives - clocks.keys()]:
        # Rules go in the order of their dependencies. In a cycle, any that gets a clock goes first.
        pending = set().union(*(rule.derives for rule in waiting)) - clocks.keys()
        ready = [rule for rule in waiting if pending.isdisjoint(rule.reads)]
        before = len(clocks)
        for rule in ready or waiting:
            for head in rule.heads:
                if head.signature not in clocks and (found := _head_clocks(rule, head, clocks)):
                    clocks[head.signature] = found
        if not ready and before == len(clocks):
            break
        waiting = [rule for rule in waiting if rule not in ready]
    doubtful = {signature for signature, found in clocks.items() if len(found) > 1} - assumed.keys()
    deriving = [(rule, head) for rule in rules for head in rule.heads if head.signature in doubtful]
    changed = True
    while changed:
        changed = False
        for rule, head in deriving:
            first, *others = clocks[head.signature]
            view = _View(rule, clocks, head.arguments[first], head.scope)
            kept = (
                first,
                *(index for index in others if view.time(head.arguments[index], head.scope) == _NOW),
            )
            changed |= kept != clocks[head.signature]
            clocks[head.signature] = kept
    return clocks


def _head_clocks(rule: Rule, head: Atom, clocks: Clocks) -> tuple[int, ...]:
    used = {_parse(term)[0] for atom in rule.body for term in _clock_terms(atom, clocks)} | {
        _parse(term)[0] for equality in rule.equalities for term in equality[:2]
    }
    views = [
        (index, _View(rule, clocks, term, head.scope))
        for index, term in enumerate(head.arguments)
        if (base := _parse(term)[0]) is not None and base in used
    ]
    timed = [(index, view) for index, view in views if view.sees_anything]
    if not timed:
        return ()
    first, view = next(((index, view) for index, view in timed if not view.strays), timed[0])
    others = [i for i, _ in timed if i != first and _parse(head.arguments[i])[0]]
    return (first, *(index for index in others if view.time(head.arguments[index], head.scope) == _NOW))


def _best_view(rule: Rule, clocks: Clocks) -> "_View | None":
    atoms = [atom for atom in (*rule.heads, *rule.body) if atom.signature in clocks]
    if not atoms:
        return None
    anchors = [
        term
        for atom in atoms
        for term in _clock_terms(atom, clocks)
        if atom.scope == TOP_LEVEL or _parse(term)[0] == ""
    ]
    if rule.is_constraint and len(atoms) == 1 and anchors == ["_"] and atoms[0].positive:
        return None  # as in ":- transition(_, rough_shift).", which holds of each utterance alike
    views = []
    for anchor in dict.fromkeys(anchors or ["_"]):
        views.append(_View(rule, clocks, anchor))
        if not views[-1].strays:
            return views[-1]
    return views[0]


def _clock_terms(atom: Atom, clocks: Clocks) -> list[str]:
    return [atom.arguments[index] for index in clocks.get(atom.signature, ())]


@lru_cache(maxsize=1024)
def _parse(term: str) -> tuple[str | None, int]:
    """A clock as a variable and an offset. A number has the variable ""; anything unclear has None."""
    found = _TIME.fullmatch(term)
    if not found or found[1] == "_":
        return None, 0
    return found[1] or "", int(found[2] or found[3] or 0)


class _View:
    """The times of a rule's variables, seen from one anchor."""

    def __init__(self, rule: Rule, clocks: Clocks, anchor: str, scope: int = TOP_LEVEL) -> None:
        self._rule, self._clocks, self._anchor = rule, clocks, anchor
        self._times: dict[tuple[str, int], float] = {}
        outside = {_parse(term)[0] for atom in rule.body if atom.scope == TOP_LEVEL for term in atom.arguments}
        self._fix(anchor, TOP_LEVEL if _parse(anchor)[0] in outside else scope, _NOW)
        before = -1
        while before != len(self._times):
            before = len(self._times)
            self._propagate()

    def time(self, term: str, scope: int) -> float | None:
        base, offset = _parse(term)
        if base is None:
            return None
        time = self._times.get((base, TOP_LEVEL), self._times.get((base, scope)))
        return None if time is None else time + offset

    def _fix(self, term: str, scope: int, time: float) -> None:
        base, offset = _parse(term)
        if base is not None and self.time(term, scope) is None:
            self._times[base, scope] = time - offset

    def _propagate(self) -> None:
        for atom in self._rule.body:
            if atom.positive and (time := self.time_of(atom)) is not None:
                for term in _clock_terms(atom, self._clocks):
                    self._fix(term, atom.scope, time)
                if atom.signature == known.PREVIOUS and time == _NOW:
                    self._fix(atom.arguments[0], atom.scope, _PREVIOUS)
        for left, right, _, scope in self._rule.equalities:
            for source, target in ((left, right), (right, left)):
                if (time := self.time(source, scope)) is not None:
                    self._fix(target, scope, time)

    def time_of(self, atom: Atom) -> float | None:
        times = (self.time(term, atom.scope) for term in _clock_terms(atom, self._clocks))
        return next((time for time in times if time is not None), None)

    def _timed(self, atoms: Iterable[Atom]) -> Iterator[tuple[Atom, float | None]]:
        return ((atom, self.time_of(atom)) for atom in atoms if atom.signature in self._clocks)

    @property
    def sees_anything(self) -> bool:
        return any(time is not None for _, time in self._timed(self._rule.body))

    @property
    def before_the_start(self) -> bool:
        return _parse(self._anchor) == ("", 0)

    @property
    def looks_back_too_far(self) -> bool:
        heads = (head for head in self._rule.heads if head.signature == known.PREVIOUS)
        return any(self.time(head.arguments[0], head.scope) not in (_PREVIOUS, _LAST) for head in heads)

    @property
    def strays(self) -> list[tuple[Atom, float | None]]:
        heads = [(atom, time) for atom, time in self._timed(self._rule.heads) if time != _NOW]
        return [(a, time) for a, time in self._timed(self._rule.body) if time not in (_NOW, _PREVIOUS, _LAST)] + heads

    def timing(self, tagged: bool) -> Timing:
        body = self._rule.body
        times = {index: self.time_of(atom) for index, atom in enumerate(body) if atom.signature in self._clocks}
        past = tuple(index for index, time in times.items() if time != _NOW)
        present = [body[i] for i in times.keys() - past if body[i].positive and body[i].scope == TOP_LEVEL]
        base, offset = _parse(self._anchor)
        if not present:
            return Timing(past, (known.CURRENT(f"{base}{offset:+}" if base and offset else base or str(offset)),))
        # A line's tag holds of its main clause too, and a cost or a memory must not be charged to that as well.
        loose = _utterance_terms(self._rule.heads) - _utterance_terms(present) if tagged and self._rule.own else set()
        return Timing(past, tuple(known.UTTERANCE(term) for term in sorted(loose & {self._anchor})))


def _utterance_terms(atoms: Iterable[Atom]) -> set[str]:
    return {atom.arguments[index] for atom in atoms for index in _UTTERANCES.get(atom.signature, ())}


def _refusal(rule: Rule, view: _View) -> InputError:
    atom, time = view.strays[0]
    if time is None:
        problem = "could be about any utterance"
    else:
        problem = "is about a later utterance" if time > _NOW else "looks further back than the previous utterance"
    begin = atom.node.location.begin
    place = replace(rule.place, column=begin.column) if begin.line == rule.place.line else rule.place
    return InputError(f"this rule is not local: {atom} {problem}", place, _HINT)
