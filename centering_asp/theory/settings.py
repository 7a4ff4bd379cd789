"""The settings that rule files declare, and facts that override earlier ones."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..asp.rule import Rule
from ..asp.rule_file import RuleFile
from ..asp.terms import Predicate, hyphenate, unquote
from ..errors import InputError, Place, suggest
from .predicates import OPTION, OPTION_WITH_FILE, OVERRIDABLE, SETTING


@dataclass(frozen=True)
class Option:
    """One value of a setting. Choosing it loads `module`, as the file that it is `declared_in` would."""

    name: str
    value: str
    module: str | None
    declared_in: Path | None
    place: Place


Options = dict[str, dict[str, Option]]


def declared_options(files: Iterable[RuleFile]) -> Options:
    options: Options = {}
    for file in files:
        for rule, (name, value, *module) in plain_facts(file, OPTION, OPTION_WITH_FILE):
            option = Option(name, value, unquote(module[0]) if module else None, file.path, rule.place)
            options.setdefault(hyphenate(name), {})[hyphenate(value)] = option
    return options


def options_set_by(file: RuleFile, others: Iterable[RuleFile]) -> list[Option]:
    wishes = [(normalise(name), normalise(value)) for _, (name, value) in plain_facts(file, SETTING)]
    options = declared_options([*others, file]) if wishes else {}
    return [options[name][value] for name, value in wishes if value in options.get(name, ())]


def choose(files: Sequence[RuleFile], requested: Mapping[str, str]) -> dict[str, Option]:
    """The option in force for each setting: the one requested, or else that of the last setting/2 fact."""
    options = declared_options(files)
    wishes: list[tuple[str, str, Place | None]] = [
        (name, value, rule.place) for file in files for rule, (name, value) in plain_facts(file, SETTING)
    ]
    wishes += [(name, value, None) for name, value in requested.items()]
    chosen = {}
    for written_name, written_value, place in wishes:
        name, value = normalise(written_name), normalise(written_value)
        if name not in options:
            hint = suggest(name, options, f"The settings are: {', '.join(options)}.")
            raise InputError(f"there is no setting '{name}'", place, hint)
        if value not in options[name]:
            hint = suggest(value, options[name], f"The values of {name} are: {', '.join(options[name])}.")
            raise InputError(f"'{value}' is not a value of the setting {name}", place, hint)
        chosen[name] = options[name][value]
    return chosen


def normalise(word: str) -> str:
    return word.strip().strip('"').lower().replace("_", "-")


def rules_in_force(files: Sequence[RuleFile]) -> list[Rule]:
    """The rules, without each overridable fact that a later one, with the same first argument, replaces."""
    rules = [rule for file in files for rule in file.rules]
    overridable = {(name, 2) for file in files for _, (name,) in plain_facts(file, OVERRIDABLE)}
    keys = {
        rule: (rule.heads[0].signature, rule.heads[0].arguments[0])
        for rule in rules
        if rule.derives & overridable and rule.is_fact
    }
    last = {key: rule for rule, key in keys.items()}
    return [rule for rule in rules if rule not in keys or last[keys[rule]] is rule]


def plain_facts(file: RuleFile, *predicates: Predicate) -> Iterator[tuple[Rule, tuple[str, ...]]]:
    for rule in () if file.predicates.isdisjoint(predicates) else file.rules:
        if not rule.derives.isdisjoint(predicates):
            if not rule.is_fact:
                raise InputError(f"{predicates[0].name} must be a plain fact", rule.place, "Remove its conditions.")
            yield rule, rule.heads[0].arguments
