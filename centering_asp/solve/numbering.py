"""Whether rules read only the distances between utterances, and never their numbers.

If so, every step can call its utterance 0. A rule that says U > 1, or that remembers U, needs the real numbers.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from ..asp.patterns import ANONYMOUS, is_variable, linear, parse, variables
from ..asp.rule import Rule
from ..asp.terms import Function, Term
from ..theory.predicates import CURRENT, positions
from .locality import Clocks

# The terms for mentions and clauses start with their utterance.
INSIDE: Clocks = {("m", 2): (0,), ("c", 2): (0,)}
_TAKEN_APART = re.compile(r"\b[mc]\(\(?([A-Z][\w']*)")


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
