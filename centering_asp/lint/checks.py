"""Mistakes in rules that clingo would pass over in silence, or word for experts. Each is an error."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from .. import limits
from ..asp.diagnostics import safety_error, safety_report
from ..asp.overflow import SMALLER, constant_values, overflowing
from ..asp.patterns import LARGEST_NUMBER
from ..asp.rule import CONSTANT, STRING, Rule
from ..asp.rule_file import RuleFile
from ..asp.terms import Signature
from ..errors import InputError, Notice, Place
from ..theory.predicates import COST, PRIORITY

_HYPHENATED = re.compile(r"\(([a-z]\w*)-([a-z]\w*)\)")
_NUMBER = re.compile(r"-?\d+")
_NUMBER_AT: dict[Signature, int] = {COST: 2, PRIORITY: 1}


@contextmanager
def naming_causes(
    files: Sequence[RuleFile], slips: Mapping[Rule, Notice], clashes: Mapping[Signature, Notice]
) -> Iterator[None]:
    """These slips can make a rule unsafe or not local, and the error for that would send its author astray."""
    try:
        yield
    except InputError as error:
        for rule in (rule for file in files for rule in file.rules if _stands_at(rule, error.place)):
            if slip := slips.get(rule):
                raise InputError(slip.message, slip.place, slip.hint) from None
            involved = [clash for signature, clash in clashes.items() if signature in rule.reads | rule.derives]
            # A bundled rule is sound until something takes a name that it depends on.
            for clash in involved or ([] if rule.own else clashes.values()):
                hint = f"{clash.hint}\nAs it is, the rule at {error.place} is refused: {error.message}."
                raise InputError(clash.message, clash.place, hint) from None
        raise


def _stands_at(rule: Rule, place: Place | None) -> bool:
    return place is not None and place.file == rule.place.file and rule.place.line <= place.line <= rule.end[0]


def check_safety(files: Sequence[RuleFile]) -> None:
    if report := safety_report(node for file in files for node in file.nodes):
        for file in files:
            if own := safety_report(file.nodes):
                raise safety_error(own, file.name, file.lines)
        raise InputError(f"the rule files do not fit together: {report.split('error: ')[-1].splitlines()[0]}")


def check_spelling(rule: Rule, constants: Iterable[str] = ()) -> None:
    for found in _HYPHENATED.finditer(STRING.sub("", str(rule.node))):
        if set(found.groups()).isdisjoint(constants):
            written = "-".join(found.groups())
            hint = f'Write {written.replace("-", "_")}. An entity with a hyphen in its name is a string: "{written}".'
            raise InputError(f"ASP reads {written} as a subtraction", rule.place_of(written), hint)


def check_rules(files: Sequence[RuleFile]) -> None:
    constants = {node.name for file in files for node in file.constants}
    for rule in (rule for file in files for rule in file.rules if rule.own):
        check_spelling(rule, constants)
        _check_numbers(rule, constants)
    _check_arithmetic(files)


def _check_arithmetic(files: Sequence[RuleFile]) -> None:
    values = constant_values(node for file in files for node in file.constants)
    for file in files:
        computing = (rule.node for rule in file.rules if rule.own and any(sign in rule.text for sign in "+-*"))
        for node in (*file.constants, *computing):
            for term in overflowing(node, values):
                message = f"this arithmetic gives a number that is too large: the largest is {LARGEST_NUMBER:,}"
                raise InputError(message, file.place_of(term), SMALLER)


def _check_numbers(rule: Rule, constants: set[str]) -> None:
    for head in rule.heads:
        index = _NUMBER_AT.get(head.signature)
        if index is None:
            continue
        value = head.arguments[index]
        if CONSTANT.fullmatch(value) and value not in constants:
            hint = "The forms are cost(Utterance, Name, Weight, Key) and priority(Name, Level)."
            raise InputError(f"{value} stands where a number belongs", rule.place_of(value), hint)
        if head.signature == PRIORITY and _NUMBER.fullmatch(value) and not 0 <= int(value) <= limits.HIGHEST_PRIORITY:
            hint = f"Levels run from 0 to {limits.HIGHEST_PRIORITY}. docs/rules.md lists those of the bundled rules."
            raise InputError(f"the priority {value} is out of range", rule.place_of(value), hint)
