"""Turns the page's rule files into theories, by way of a scratch folder. This runs in the worker."""

import re
from collections.abc import Iterator, Mapping
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from ..errors import InputError
from ..files import RULES
from ..theory.library import Library, bundled_files
from ..theory.loading import Theory, load_theory
from ..theory.settings import choose, declared_options, normalise
from .workspace import OWN_RULES, Rules

_PART = r'[^\x00-\x1f\ud800-\udfff/\\:*?"<>|]{1,80}'
_FILE_NAME = re.compile(rf"((?!\.+/){_PART}/){{0,8}}{_PART}\.(lp|toml)")
_OWN_RULES_START = """% Your rules, added to the theory. Remove a % to try one.

% Rank the rough shift first:
% transition_rank(rough_shift, 5).

% Reject every smooth shift:
% violation(U, smooth) :- transition(U, smooth_shift).
"""

_Pairs = tuple[tuple[str, str], ...]
# What this process has put in each scratch folder.
_written: dict[Path, Mapping[str, str | None]] = {}


@dataclass(frozen=True)
class Setting:
    """`default` is the value that the rules themselves choose."""

    values: tuple[str, ...]
    default: str | None


@cache
def stock_rules() -> dict[str, str]:
    files = {name: path.read_text(encoding="utf-8") for name, path in bundled_files().items() if path.suffix != ".md"}
    return {OWN_RULES: _OWN_RULES_START, **files}


def checked_name(name: str) -> str:
    """A name that stays inside the rule set, on any system."""
    if not _FILE_NAME.fullmatch(name):
        raise InputError(f"'{name}' cannot name a rule file", hint="Use a name such as gentle.lp or lexicon/fr.toml.")
    return name


def whole_rule_set(rules: Rules) -> dict[str, str]:
    files = stock_rules() | {checked_name(name): text for name, text in rules.files.items()}
    for name in (rules.theory, *rules.added):
        if name not in files:
            raise InputError(f"there is no rule file '{name}'", hint="Pick another theory, or open the file again.")
    return files


@contextmanager
def at_hand(rules: Rules, folder: Path) -> Iterator[None]:
    """Writes the rules and works in their folder, so that every message names a file as the page does."""
    _mirror(whole_rule_set(rules), folder)
    with chdir(folder):
        yield


def declared_settings(rules: Rules) -> dict[str, Setting]:
    """This needs only files that parse, so the pickers stay right through most mistakes."""
    library = Library([Path(), RULES], {}, confined=True)
    for name in (rules.theory, *rules.added):
        library.load(Path(name))
    files = list(library.files.values())
    chosen = {name: normalise(option.value) for name, option in choose(files, {}).items()}
    return {name: Setting(tuple(values), chosen.get(name)) for name, values in declared_options(files).items()}


def edited_theory(rules: Rules) -> Theory:
    added = tuple(name for name in rules.added if name != OWN_RULES or name in rules.files)
    return _load(rules.theory, added, tuple(rules.settings.items()), tuple(rules.files.items()))


@lru_cache(maxsize=8)
def _load(theory: str, added: tuple[str, ...], settings: _Pairs, _files: _Pairs) -> Theory:
    return load_theory(Path(theory), settings=dict(settings), rules=added, confined=True)


def stock_theory(name: str, settings: Mapping[str, str]) -> Theory:
    """A bundled theory, with those of the settings that it has."""
    options = _stock(name, ()).options
    return _stock(name, tuple((key, value) for key, value in settings.items() if value in options.get(key, ())))


@lru_cache(maxsize=8)
def _stock(name: str, settings: _Pairs) -> Theory:
    return load_theory(name, settings=dict(settings))


def _mirror(files: dict[str, str], folder: Path) -> None:
    # An earlier worker may have left files here, and one that was deleted on the page must not be found.
    left = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    before = _written.pop(folder) if folder in _written else dict.fromkeys(left)
    try:
        for name in before.keys() - files.keys():
            (folder / name).unlink(missing_ok=True)
        for name, text in files.items():
            if before.get(name) != text:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise InputError(f"cannot hand the rules to the solver: {error.strerror}") from None
    _written[folder] = files
