"""Turns the page's rule files into theories. They are a folder of edits that is on no disk."""

import json
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

from ..errors import InputError
from ..solve.speaking import offered_options
from ..solve.theories import Theory, load_theory, rule_set
from ..theory.assembly import Assembly, Request
from ..theory.library import ORIGINALS, bundled_files, bundled_text, name_at_end, write_originals
from ..theory.rule_set import UserFiles
from ..theory.settings import normalise
from .workspace import OWN_RULES, Rules

_PART = r'[^\x00-\x1f\ud800-\udfff/\\:*?"<>|]{1,80}'
_FILE_NAME = re.compile(rf"((?!\.+/){_PART}/){{0,8}}{_PART}\.(lp|toml)")
_OWN_RULES_START = """% Your rules, added to the theory. Remove a % to try one.

% Rank the rough shift first:
% transition_rank(rough_shift, 5).

% Reject every smooth shift:
% violation(U, smooth) :- transition(U, smooth_shift).
"""


@dataclass(frozen=True)
class Setting:
    """`default` is the value that the rules themselves choose. `modules` has the file that a value loads."""

    values: tuple[str, ...]
    default: str | None
    modules: dict[str, str]


@cache
def stock_rules() -> dict[str, str]:
    return {OWN_RULES: _OWN_RULES_START} | {name: bundled_text(name) for name in bundled_files() if name[-3:] != ".md"}


def shown_name(theory: str) -> str:
    return theory.removesuffix(".lp") if theory in stock_rules() else theory


def checked_name(name: str) -> str:
    """A name that stays inside the rule set, on any system."""
    if not _FILE_NAME.fullmatch(name):
        raise InputError(f"'{name}' cannot name a rule file", hint="Use a name such as gentle.lp or lexicon/fr.toml.")
    return name


def as_folder(rules: Rules) -> dict[str, str]:
    """The files that the user owns, with the record of their originals."""
    files = {checked_name(name): text for name, text in rules.files.items()}
    for name in (rules.theory, *rules.added):
        if name not in files and name not in stock_rules():
            raise InputError(f"there is no rule file '{name}'", hint="Pick another theory, or open the file again.")
    records = defaultdict[str, dict[str, str]](dict, {"": {}})
    for name, original in rules.originals.items():
        if name in files and (bundled := name_at_end(Path(name))):
            records[name.removesuffix(bundled)][bundled] = original
    written = {folder + ORIGINALS: write_originals(record) for folder, record in records.items()}
    return {OWN_RULES: _OWN_RULES_START} | files | written


def user_files(texts: Mapping[str, str]) -> UserFiles:
    return UserFiles({Path(name): text for name, text in texts.items()}, on_disk=False)


def _request(rules: Rules) -> Request:
    added = tuple(name for name in rules.added if name != OWN_RULES or name in rules.files)
    return Request(Path(rules.theory), rules.settings, added, Path(), confined=(Path(),))


def declared_settings(rules: Rules) -> dict[str, Setting]:
    """This needs only files that parse, so the pickers stay right through most mistakes."""
    assembly = Assembly(_request(replace(rules, settings={})), user_files(as_folder(rules)))
    chosen = {name: normalise(option.value) for name, option in assembly.chosen.items()}
    return {
        name: Setting(tuple(values), chosen.get(name), {v: one.module for v, one in values.items() if one.module})
        for name, values in offered_options(assembly).items()
    }


def edited_theory(rules: Rules) -> Theory:
    return _load(json.dumps(asdict(rules)))


@lru_cache(maxsize=8)
def _load(as_json: str) -> Theory:
    rules = Rules(**json.loads(as_json))
    return Theory(_request(rules), user_files(as_folder(rules)))


def stock_theory(name: str, settings: Mapping[str, str]) -> Theory:
    """A bundled theory, with those of the settings that it has."""
    options = offered_options(rule_set(_stock(name, ())).assembly)
    return _stock(name, tuple((key, value) for key, value in settings.items() if value in options.get(key, ())))


@lru_cache(maxsize=32)
def _stock(name: str, settings: tuple[tuple[str, str], ...]) -> Theory:
    return load_theory(name, settings=dict(settings))
