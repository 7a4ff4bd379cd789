"""Lets every step call its utterance number 0.

clingo keeps each symbol for ever. With their real numbers, no two steps would share an atom, and a long discourse
would fill the memory. It is safe if the rules read only the distances between utterances. One that says U > 1, or
that remembers U, needs the real numbers.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from ..asp.patterns import ANONYMOUS, is_variable, linear, parse, variables
from ..asp.rule import Rule
from ..asp.terms import Function, Term
from ..theory.predicates import CURRENT, DERIVED_BY, positions
from .locality import Clocks

# The terms for mentions and clauses start with their utterance.
INSIDE: Clocks = {("m", 2): (0,), ("c", 2): (0,)}
_TAKEN_APART = re.compile(r"\b[mc]\(\(?([A-Z][\w']*)")


class Renumbering:
    """Adds `by` to every utterance number in an atom. `numbers` says which arguments those are."""

    def __init__(self, numbers: Clocks, by: int) -> None:
        self._numbers, self._by = numbers, by

    def moved(self, atom: Function) -> Function:
        if not self._by:
            return atom
        if atom.name == DERIVED_BY.name and len(atom.arguments) == DERIVED_BY.arity:
            derived, rule = atom.arguments
            return DERIVED_BY(self.moved(derived) if isinstance(derived, Function) else derived, rule)
        return _moved(atom, self._numbers, self._by)

    def as_text(self, facts: Iterable[Function]) -> str:
        """The moved facts, spelt without building them: a step has hundreds."""
        by, texts = self._by, []
        for name, arguments in facts:
            terms = [_spelt(term, by) if type(term) is Function else term for term in arguments]
            for index in self._numbers.get((name, len(terms)), ()):
                if type(number := terms[index]) is int:
                    terms[index] = number + by
            texts.append(f"{name}({','.join(map(str, terms))})." if terms else f"{name}.")
        return "".join(texts)


def _moved(term: Function, numbers: Clocks, by: int) -> Function:
    name, arguments = term
    terms = [_moved_inside(inner, by) if type(inner) is Function else inner for inner in arguments]
    for index in numbers.get((name, len(terms)), ()):
        if type(number := terms[index]) is int:
            terms[index] = number + by
    return Function(name, tuple(terms))


# A step's atoms hold the same few terms again and again.
@lru_cache(maxsize=1024)
def _moved_inside(term: Function, by: int) -> Function:
    return _moved(term, INSIDE, by)


@lru_cache(maxsize=1024)
def _spelt(term: Function, by: int) -> str:
    return str(_moved(term, INSIDE, by))


def utterance_numbers(rules: Sequence[Rule], clocks: Clocks) -> Clocks | None:
    """The arguments of atoms that can hold the number of an utterance. None if its value matters."""
    numbers = {signature: found for signature, found in positions("UX").items() if signature in clocks}
    mentions = {signature: found for signature, found in positions("M").items() if signature in clocks}
    timed, waiting = dict[Rule, set[str]](), True
    while waiting:
        waiting = False
        for rule in rules:
            timed[rule] = _variables_at(rule, numbers) - _variables_at(rule, mentions)
            timed[rule].update(_TAKEN_APART.findall(rule.text))
            for head in rule.heads:
                known = numbers.get(head.signature, ())
                for index in clocks.get(head.signature, ()):
                    term = head.arguments[index]
                    if index not in known and (term.isdecimal() or _shift(parse(term), timed[rule])):
                        numbers[head.signature], waiting = (*numbers.get(head.signature, ()), index), True
    numbers[CURRENT] = (0,)
    return numbers if all(_is_relative(rule, timed[rule], numbers) for rule in rules) else None


@lru_cache(maxsize=1024)
def _atoms(rule: Rule) -> list[Function]:
    return [Function(atom.signature[0], tuple(map(parse, atom.arguments))) for atom in (*rule.heads, *rule.body)]


def _variables_at(rule: Rule, places: Clocks) -> set[str]:
    terms = (atom.arguments[index] for atom in _atoms(rule) for index in places.get(atom.signature, ()))
    return {name for term in terms for name in linear(term) or () if is_variable(name)} - {ANONYMOUS}


def _shift(term: Term, timed: set[str]) -> int | None:
    """By how much a term grows when every utterance's number grows by one. None if that cannot be said."""
    if (total := linear(term)) is not None:
        return sum(factor for name, factor in total.items() if name in timed)
    return 0 if _stands_still(term, timed, INSIDE) else None


def _stands_still(term: Term, timed: set[str], numbers: Clocks) -> bool:
    """Whether a compound term holds the numbers of utterances only where they are expected."""
    assert isinstance(term, Function)
    for index, argument in enumerate(term.arguments):
        if index not in numbers.get(term.signature, ()):
            fits = _shift(argument, timed) == 0
        elif isinstance(argument, Function) and argument.signature in INSIDE:
            fits = _stands_still(argument, timed, INSIDE)
        else:
            fits = isinstance(argument, str) or _shift(argument, timed) == 1
        if not fits:
            return False
    return True


def _is_relative(rule: Rule, timed: set[str], numbers: Clocks) -> bool:
    if not all(_stands_still(atom, timed, numbers) for atom in _atoms(rule)):
        return False
    shifts = [(_shift(parse(left), timed), _shift(parse(right), timed)) for left, right, *_ in rule.comparisons]
    if any(left is None or left != right for left, right in shifts):
        return False
    # What is left stands in an aggregate's tuples or bounds. A #minimize has the utterance only as a key.
    seen = [*(term for atom in (*rule.heads, *rule.body) for term in atom.arguments)]
    seen += [term for comparison in rule.comparisons for term in comparison[:2]]
    elsewhere = Counter(variables(rule.text)) - Counter(variables(" ".join(seen)))
    return rule.minimises or timed.isdisjoint(elsewhere)
