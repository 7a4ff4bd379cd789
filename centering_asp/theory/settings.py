"""The settings that rule files declare, and facts that override earlier ones."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..asp.rule import Rule
from ..asp.rule_file import RuleFile
from ..asp.terms import hyphenate, unquote
from ..errors import InputError, Place, suggest


@dataclass(frozen=True)
class Option:
    """One value of a setting. Choosing it loads `module`, which is looked for `beside` its declaration."""

    name: str
    value: str
    module: str | None
    beside: Path | None
    place: Place


Options = dict[str, dict[str, Option]]


def declared_options(files: Iterable[RuleFile]) -> Options:
    options: Options = {}
    for file in files:
        for rule, (name, value, *module) in _facts(file.rules, "option", (2, 3)):
            beside = file.path.parent if file.path else None
            option = Option(name, value, unquote(module[0]) if module else None, beside, rule.place)
            options.setdefault(hyphenate(name), {})[hyphenate(value)] = option
    return options


def choose(files: Sequence[RuleFile], requested: Mapping[str, str]) -> dict[str, Option]:
    """The option in force for each setting: the one requested, or else that of the last setting/2 fact."""
    options = declared_options(files)
    wishes: list[tuple[str, str, Place | None]] = [
        (name, value, rule.place) for file in files for rule, (name, value) in _facts(file.rules, "setting", (2,))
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


def without_overridden(rules: Sequence[Rule]) -> list[Rule]:
    """Drops each overridable fact that a later one, with the same first argument, replaces."""
    overridable = {(name, 2) for _, (name,) in _facts(rules, "overridable", (1,))}
    keys = {
        rule: (rule.heads[0].signature, rule.heads[0].arguments[0])
        for rule in rules
        if rule.derives & overridable and rule.is_fact
    }
    last = {key: rule for rule, key in keys.items()}
    return [rule for rule in rules if rule not in keys or last[keys[rule]] is rule]


def _facts(rules: Iterable[Rule], name: str, arities: tuple[int, ...]) -> Iterator[tuple[Rule, tuple[str, ...]]]:
    signatures = {(name, arity) for arity in arities}
    for rule in rules:
        if rule.derives & signatures:
            if not rule.is_fact:
                raise InputError(f"{name} must be a plain fact", rule.place, "Remove its conditions.")
            yield rule, rule.heads[0].arguments
