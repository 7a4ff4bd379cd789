"""Finds the derivation of an atom that holds, down to the facts."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ..asp.patterns import ANONYMOUS
from ..asp.rule import Rule
from ..asp.terms import Function
from ..asp.tracing import Trace, Values
from ..theory.predicates import RECALLED, REMEMBER, SHELVE, SHELVED
from .evidence import Evidence

# A chain through earlier utterances could run through the whole text. Where it is cut, one can ask again.
_MOST_LOOKS_BACK = 2
_MOST_COMPARED = 4


@dataclass(frozen=True, eq=False)
class Proof:
    """An atom of an utterance. With no `rule` it is a fact, and `tests` are its rule's other conditions."""

    atom: Function
    utterance: int
    rule: Rule | None = None
    premises: tuple["Proof", ...] = ()
    tests: tuple[str, ...] = ()

    def parts(self, seen: set[Function] | None = None) -> Iterator["Proof"]:
        """Itself and all below it, each atom once."""
        seen = set() if seen is None else seen
        if self.atom not in seen:
            seen.add(self.atom)
            yield self
            yield from (part for premise in self.premises for part in premise.parts(seen))


class Prover:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._done: dict[tuple[Function, int], Proof] = {}
        self._under_way: list[Function] = []

    def shortest(self, atom: Function, utterance: int) -> Proof:
        proofs = islice(self._proofs(atom, utterance, 0), _MOST_COMPARED)
        return min(proofs, key=lambda proof: len(list(proof.parts())), default=Proof(atom, utterance))

    def _prove(self, pattern: Function, seen_from: int, looks_back: int) -> Proof | None:
        """None if every derivation runs through an atom that is still being proven."""
        utterance = self._evidence.utterance_of(pattern) or seen_from
        looks_back += utterance != seen_from
        for atom in self._evidence.matching(pattern, utterance):
            if (key := (atom, looks_back)) not in self._done and atom not in self._under_way:
                self._done.update((key, proof) for proof in list(islice(self._proofs(atom, utterance, looks_back), 1)))
            if key in self._done:
                return self._done[key]
        return None

    def _proofs(self, atom: Function, utterance: int, looks_back: int) -> Iterator[Proof]:
        if atom in self._evidence.scene(utterance).given:
            yield Proof(atom, utterance, premises=self._remembered(atom, utterance, looks_back))
            return
        for rule, found in self._evidence.traces(atom, utterance):
            for values in () if found.stop else found.values:
                # Why a choice fell as it did is a matter of costs, which `explain` goes into.
                if looks_back >= _MOST_LOOKS_BACK or (rule.chooses and self._under_way):
                    yield Proof(atom, utterance, rule)
                elif (premises := self._premises(atom, found, values, utterance, looks_back)) is not None:
                    tests = (c.spelt(values) for c in found.conditions if not (c.atom and c.positive))
                    yield Proof(atom, utterance, rule, premises, tuple(tests))

    def _premises(
        self, atom: Function, found: Trace, values: Values, utterance: int, looks_back: int
    ) -> tuple[Proof, ...] | None:
        wanted = filter(None, (condition.instance(values) for condition in found.conditions if condition.positive))
        self._under_way.append(atom)
        premises = [self._prove(pattern, utterance, looks_back) for pattern in wanted]
        self._under_way.pop()
        return tuple(filter(None, premises)) if all(premises) else None

    def _remembered(self, atom: Function, utterance: int, looks_back: int) -> tuple[Proof, ...]:
        """What left a fact in the memory, unless that was an @entity line."""
        source = left_by(atom)
        memory = source and next(self._evidence.memories(source, utterance))
        proof = memory and self._evidence.utterance_of(memory) and self._prove(memory, utterance, looks_back)
        return (proof,) if proof else ()


def left_by(atom: Function) -> Function | None:
    """What an earlier utterance must have derived for this to be in the memory."""
    if atom.signature == RECALLED:
        return REMEMBER(ANONYMOUS, *atom.arguments[1:])
    if atom.signature == SHELVED:
        _, shelf, entity, then, rank = atom.arguments
        return SHELVE(then, shelf, entity, rank)
    return None
