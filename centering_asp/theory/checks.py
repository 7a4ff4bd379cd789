"""Mistakes in rules that clingo would pass over in silence, or word for experts. Each is an error."""

import re
from collections.abc import Iterable, Sequence

from .. import limits
from ..asp.diagnostics import safety_error, safety_report
from ..asp.rule import CONSTANT, STRING, Rule
from ..asp.rule_file import RuleFile
from ..errors import InputError

_HYPHENATED = re.compile(r"\(([a-z]\w*)-([a-z]\w*)\)")
_NUMBER = re.compile(r"-?\d+")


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


def _check_numbers(rule: Rule, constants: set[str]) -> None:
    for head in rule.heads:
        index = {("cost", 4): 2, ("priority", 2): 1}.get(head.signature)
        if index is None:
            continue
        value = head.arguments[index]
        if CONSTANT.fullmatch(value) and value not in constants:
            hint = "The forms are cost(Utterance, Name, Weight, Key) and priority(Name, Level)."
            raise InputError(f"{value} stands where a number belongs", rule.place_of(value), hint)
        if (
            head.signature[0] == "priority"
            and _NUMBER.fullmatch(value)
            and not 0 <= int(value) <= limits.HIGHEST_PRIORITY
        ):
            hint = f"Levels run from 0 to {limits.HIGHEST_PRIORITY}. docs/rules.md lists those of the bundled rules."
            raise InputError(f"the priority {value} is out of range", rule.place_of(value), hint)
