"""Checks on what chooses among candidates: costs, priorities, rankings, transitions, factors and weights."""

import re
from collections.abc import Iterable, Iterator, Sequence

from .. import limits
from ..asp.patterns import is_variable, may_equal, parse
from ..asp.rule import CONSTANT, STRING, TOP_LEVEL, Rule
from ..asp.terms import Signature, spell
from ..errors import Notice, suggest
from ..theory import predicates as known
from ..theory.library import bundled_modules
from .registry import Severity, check
from .subjects import Rules, WholeTheory

NOT_WEIGHED = 'Use --theory weighted, or add #include "preferences/weighing.lp". to the file that has the factors.'

_NUMBER = re.compile(r"-?\d+")
# For each predicate, the argument that holds a number, or a name.
_NUMBER_AT: dict[Signature, int] = {known.COST: 2, known.PRIORITY: 1}
_NAME_AT: dict[Signature, int] = {known.COST: 1, known.VIOLATION: 1, known.VIOLATION_AT: 1}


@check("not-a-number", Rules, Severity.ERROR)
def words_for_numbers(rules: Rules) -> Iterator[Notice]:
    for signature, index in _NUMBER_AT.items():
        for _, rule, head in rules.own_heads(signature):
            if CONSTANT.fullmatch(value := head.arguments[index]) and value not in rules.constants:
                hint = "The forms are cost(Utterance, Name, Weight, Key) and priority(Name, Level)."
                yield Notice(f"{value} stands where a number belongs", rule.place_of(value), hint)
    for file, _, head in rules.own_heads(known.WEIGHT) if rules.is_ours(known.WEIGHT) else ():
        value = head.arguments[1]
        if value not in rules.constants and (CONSTANT.fullmatch(value) or STRING.fullmatch(value)):
            hint = "The form is weight(Name, N). Scale fractions up, as in 250 for 2.5."
            yield Notice(f"the weight {value} is not a whole number", file.place_of(head.node, value), hint)


@check("priority-range", Rules, Severity.ERROR)
def priorities_out_of_range(rules: Rules) -> Iterator[Notice]:
    for _, rule, head in rules.own_heads(known.PRIORITY):
        if _NUMBER.fullmatch(level := head.arguments[1]) and not 0 <= int(level) <= limits.HIGHEST_PRIORITY:
            hint = f"Levels run from 0 to {limits.HIGHEST_PRIORITY}. docs/rules.md lists those of the bundled rules."
            yield Notice(f"the priority {level} is out of range", rule.place_of(level), hint)


@check("no-priority", Rules, Severity.SPOILS)
def costs_without_priority(rules: Rules) -> Iterator[Notice]:
    ranked = {head.arguments[0] for head in rules.heads(known.PRIORITY)}
    for rule in () if any(name[0].isupper() for name in ranked) else rules.every:
        for name in _names([rule], known.COST, 1):
            if CONSTANT.fullmatch(name) and name not in ranked:
                hint = f"Add a fact such as priority({name}, 150). Rule 1 has 200, and Rule 2 has 100."
                yield Notice(f"the cost {name} has no priority, so it never counts", rule.place, hint)


@check("idle-priority", Rules)
def idle_priorities(rules: Rules) -> Iterator[Notice]:
    for file, rule, head in rules.own_heads(known.PRIORITY):
        name, counted = head.arguments[0], _counted(rules.every)
        # A file that serves several settings may rank what only some of them have.
        if not rules.may_be_among(name, counted) and name not in _counted(Rules(bundled_modules()).every):
            hint = suggest(name, counted, "docs/rules.md lists the bundled names.")
            message = f"no cost or violation is called {name}, so this priority has no effect"
            yield Notice(message, file.place_of(rule.node, name), hint)


def _counted(rules: Sequence[Rule]) -> list[str]:
    """The names of costs and violations, each variable followed back to the rules that fill it."""
    slots, names = list(_NAME_AT.items()), []
    for signature, index in slots:  # it grows
        for rule in rules:
            for name in _names([rule], signature, index):
                if not (source := _source(name, rule)):
                    names.append(name)
                elif source not in slots:
                    slots.append(source)
    return names


def _source(term: str, rule: Rule) -> tuple[Signature, int] | None:
    """The argument of a derived predicate from which a variable takes its values."""
    for atom in rule.body if is_variable(term) else ():
        given = atom.signature in known.TABLE and known.TABLE[atom.signature].given
        if atom.positive and atom.scope == TOP_LEVEL and term in atom.arguments and not given:
            return atom.signature, atom.arguments.index(term)
    return None


def _names(rules: Iterable[Rule], signature: Signature, index: int) -> list[str]:
    return [head.arguments[index] for rule in rules for head in rule.heads if head.signature == signature]


@check("circular-renaming", Rules, Severity.SPOILS)
def circular_renamings(rules: Rules) -> Iterator[Notice]:
    for rule in rules.every:
        renamed = _names([rule], known.RENAMED, 0)
        if any(atom.signature == known.TRANSITION and atom.arguments[0] in renamed for atom in rule.body):
            message = "this renames the transition that it reads, which deletes every candidate that it matches"
            yield Notice(message, rule.place, "Write transition in the head, in place of renamed.")


@check("no-ranking", Rules, Severity.SPOILS)
def missing_ranking(rules: Rules) -> Iterator[Notice]:
    if known.SALIENCE in rules.used - rules.known:
        options = (*rules.own_heads(known.OPTION), *rules.own_heads(known.OPTION_WITH_FILE))
        hint = "A ranking needs a rule such as salience(M, N) :- position(M, N)."
        for place in [rule.place for _, rule, head in options if head.arguments[0] == "ranking"][-1:]:
            yield Notice("nothing derives salience/2 under this ranking, so every Cf is empty", place, hint)


@check("not-weighed", WholeTheory)
def unread_factors(theory: WholeTheory) -> Iterator[Notice]:
    unread = [
        found for one in (known.FACTOR, known.WEIGHT) if one not in theory.used for found in theory.own_heads(one)
    ]
    for _, rule, head in unread[:1]:
        yield Notice(f"this theory does not read {spell(head.signature)}, so it has no effect", rule.place, NOT_WEIGHED)


@check("unknown-factor", WholeTheory)
def weights_for_no_factor(theory: WholeTheory) -> Iterator[Notice]:
    if (weights := theory.own_heads(known.WEIGHT)) and theory.is_ours(known.WEIGHT):
        names = _factor_names(theory)
        for file, _, head in weights:
            if (name := head.arguments[0]) not in names and not theory.may_be_among(name, names):
                hint = suggest(name, names, "The theory's own weight facts show how the names are spelt.")
                yield Notice(f"no factor is called {name}", file.place_of(head.node, name), hint)


def _factor_names(theory: WholeTheory) -> list[str]:
    """Those that a bundled rule weighs or gives, and whatever the user's rules may give."""
    worded = [name for name, _ in (*theory.facts(known.LABEL), *theory.facts(known.MESSAGE))]
    given = [parse(head.arguments[2]) for head in theory.heads(known.FACTOR)]
    own = [head for _, rule in theory.own for head in rule.heads if head.signature != known.WEIGHT]
    return [
        *_names(Rules(bundled_modules()).every, known.WEIGHT, 0),
        *(str(name) for name in worded if any(may_equal(name, pattern) for pattern in given)),
        *(term for head in own for term in head.arguments if not is_variable(term)),
        *(head.arguments[2] for head in own if head.signature == known.FACTOR),
    ]
