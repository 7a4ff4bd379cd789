"""Which rules of a program depend on which, judged by their predicates alone."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from clingo.ast import AST

from .patterns import statement
from .rule import Rule
from .terms import Signature, spell


def show(signatures: Iterable[Signature]) -> list[AST]:
    return [statement("#show."), *(statement(f"#show {spell(signature)}.") for signature in sorted(signatures))]


def supporting(rules: Sequence[Rule], wanted: Iterable[Signature], essential: Sequence[Rule] = ()) -> list[Rule]:
    """The essential rules, and those that they or the wanted predicates need."""
    kept, needed, known = set(essential), set(wanted).union(*(rule.reads for rule in essential)), -1
    while known != len(kept):
        known = len(kept)
        for rule in reversed(rules):
            if rule not in kept and not needed.isdisjoint(rule.derives):
                kept.add(rule)
                needed |= rule.reads
    return [rule for rule in rules if rule in kept]


def loop_through(rule: Rule, rules: Iterable[Rule], cut: Collection[Signature] = ()) -> list[Rule]:
    """The rules on the loops that pass through this one, and through none of the predicates in `cut`."""
    readers, derivers = defaultdict[Signature, list[Rule]](list), defaultdict[Signature, list[Rule]](list)
    for other in rules:
        for signature in other.reads.difference(cut):
            readers[signature].append(other)
        for signature in other.derives:
            derivers[signature].append(other)

    def reached(forwards: bool) -> dict[Rule, None]:
        found, waiting = dict[Rule, None](), [rule]
        while waiting:
            last = waiting.pop()
            for signature in last.derives if forwards else last.reads.difference(cut):
                new = [other for other in (readers if forwards else derivers)[signature] if other not in found]
                found.update(dict.fromkeys(new))
                waiting += new
        return found

    after = reached(forwards=True)
    return [other for other in reached(forwards=False) if other in after] if rule in after else []


def denied_in(loop: Sequence[Rule]) -> set[Signature]:
    """What a loop reads of itself under negation or in an aggregate. Once that is settled, so is the rest."""
    derived = set().union(*(rule.derives for rule in loop))
    doubtful = (atom for rule in loop for atom in rule.body if not atom.positive or atom.scope)
    return {atom.signature for atom in doubtful} & derived
