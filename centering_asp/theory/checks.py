"""Mistakes in rules that clingo would pass over in silence."""

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence

from .. import limits
from ..errors import InputError, Notice, Place, suggest
from ..terms import Signature
from .diagnostics import safety_error, safety_report
from .rules import Rule, spell
from .source import RuleFile

# What Python reads from an answer, besides what other rules read.
_OUTPUTS = {("message", 2), ("message", 3), ("label", 2), ("note", 3), ("column", 3), ("setting", 2)}
_OUTPUTS |= {("option", 2), ("option", 3), ("refuse", 1), ("remember", 3), ("shelve", 4), ("status", 2)}
_OUTCOMES = {("transition", 2), ("violation", 2)}
_NAME = re.compile(r"\b[a-z]\w*")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_HYPHENATED = re.compile(r"\(([a-z]\w*)-([a-z]\w*)\)")
_CONSTANT = re.compile(r'[a-z]\w*|".*"')
_NUMBER = re.compile(r"-?\d+")


def check_safety(files: Sequence[RuleFile]) -> None:
    if report := safety_report(node for file in files for node in file.nodes):
        for file in files:
            if own := safety_report(file.nodes):
                raise safety_error(own, file.name, file.lines)
        raise InputError(f"the rule files do not fit together: {report.split('error: ')[-1].splitlines()[0]}")


def check_spelling(rule: Rule, constants: Iterable[str] = ()) -> None:
    for found in _HYPHENATED.finditer(_STRING.sub("", str(rule.node))):
        if set(found.groups()).isdisjoint(constants):
            written = "-".join(found.groups())
            hint = f'Write {written.replace("-", "_")}. An entity with a hyphen in its name is a string: "{written}".'
            raise InputError(f"ASP reads {written} as a subtraction", _place_of(written, rule.place), hint)


def check_rules(files: Sequence[RuleFile]) -> tuple[Notice, ...]:
    """Raises for what is certainly wrong, and returns warnings for what probably is."""
    constants = {node.name for file in files for node in file.constants}
    rules = [rule for file in files for rule in file.rules]
    for rule in rules:
        if not rule.stock:
            check_spelling(rule, constants)
            _check_numbers(rule, constants)
    return (*_unknown_predicates(files, rules), *_unknown_outcomes(rules), *_costs_without_priority(rules))


def _check_numbers(rule: Rule, constants: set[str]) -> None:
    for head in rule.heads:
        index = {("cost", 4): 2, ("priority", 2): 1}.get(head.signature)
        if index is None:
            continue
        value = head.arguments[index]
        if _CONSTANT.fullmatch(value) and value not in constants:
            hint = "The forms are cost(Utterance, Name, Weight, Key) and priority(Name, Level)."
            raise InputError(f"{value} stands where a number belongs", _place_of(value, rule.place), hint)
        if (
            head.signature[0] == "priority"
            and _NUMBER.fullmatch(value)
            and not 0 <= int(value) <= limits.HIGHEST_PRIORITY
        ):
            hint = f"Levels run from 0 to {limits.HIGHEST_PRIORITY}. docs/rules.md lists those of the bundled rules."
            raise InputError(f"the priority {value} is out of range", _place_of(value, rule.place), hint)


def known_predicates(files: Iterable[RuleFile]) -> set[Signature]:
    return set().union(*(file.defined.union(*(rule.derives for rule in file.rules)) for file in files))


def did_you_mean(signature: Signature, known: Iterable[Signature], cutoff: float = 0.6) -> str:
    others = sorted(set(known) - {signature}, key=lambda other: (abs(other[1] - signature[1]), other))
    nearest = difflib.get_close_matches(signature[0], [name for name, _ in others], 1, cutoff)
    return next((f"Did you mean {spell(other)}?" for other in others if other[0] in nearest), "")


def _unknown_predicates(files: Sequence[RuleFile], rules: Sequence[Rule]) -> Iterator[Notice]:
    known = known_predicates(files)
    read = _OUTPUTS.union(*(rule.reads for rule in rules))
    bundled = _OUTPUTS | known_predicates(file for file in files if file.stock) | {("violation", 2), ("cost", 4)}
    for file in files:
        for rule in [] if file.stock else file.rules:
            for atom in rule.body:
                if atom.signature not in known:
                    message = f"nothing derives {spell(atom.signature)}, so it is never true"
                    hint = did_you_mean(atom.signature, known) or "docs/rules.md lists the predicates."
                    yield Notice(message, file.place_of(atom.node), hint)
            for atom in rule.heads:
                if atom.signature not in read | bundled and (hint := did_you_mean(atom.signature, bundled, 0.8)):
                    message = f"nothing reads {spell(atom.signature)}, so this rule has no effect"
                    yield Notice(message, file.place_of(atom.node), hint)


def _unknown_outcomes(rules: Sequence[Rule]) -> Iterator[Notice]:
    """A transition or violation that a user's rule asks for, and that no rule names."""
    asked = [
        (rule, atom)
        for rule in rules
        for atom in ([] if rule.stock else rule.body)
        if atom.signature in _OUTCOMES and _NAME.fullmatch(atom.arguments[1])
    ]
    if asked:
        arguments = " ".join(argument for rule in rules for head in rule.heads for argument in head.arguments)
        known = set(_NAME.findall(_STRING.sub("", arguments)))
    for rule, atom in asked:
        if (name := atom.arguments[1]) not in known:
            hint = suggest(name, known, "The settings in force decide which there are.")
            yield Notice(f"no rule gives the {atom.signature[0]} {name}", _place_of(name, rule.place), hint)


def _costs_without_priority(rules: Sequence[Rule]) -> Iterator[Notice]:
    heads = [(rule, head) for rule in rules for head in rule.heads]
    ranked = {head.arguments[0] for _, head in heads if head.signature == ("priority", 2)}
    if any(name[0].isupper() for name in ranked):
        return
    for rule, head in heads:
        if head.signature == ("cost", 4) and _CONSTANT.fullmatch(name := head.arguments[1]) and name not in ranked:
            hint = f"Add a fact such as priority({name}, 150). Rule 1 has 200, and Rule 2 has 100."
            yield Notice(f"the cost {name} has no priority, so it never counts", rule.place, hint)


def _place_of(word: str, place: Place) -> Place:
    column = place.text.find(word, place.column - 1) + 1
    return Place(place.file, place.line, column or place.column, place.text)
