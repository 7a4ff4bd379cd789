"""Finds a theory's file, and follows its includes through a rule set."""

import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from ..asp.rule_file import RuleFile, parse_rule_file
from ..errors import InputError, Place, suggest
from ..files import RULES
from .library import (
    ORIGINALS,
    SOLVING,
    bundled_files,
    bundled_text,
    bundled_theories,
    is_module,
    name_at_end,
    parse_bundled,
)
from .rule_set import RuleSet, Text, UserFiles
from .settings import Option, options_set_by

# A bundled file goes by its name in the rule set, whoever has edited it. Any other goes by its path.
Reference = str | Path


def find_theory(theory: str | Path, files: UserFiles) -> Path:
    name = f"{str(theory).lower().replace('_', '-')}.lp"
    if isinstance(theory, str) and name in bundled_files() and not is_module(name):
        return RULES / name
    for path in (Path(theory), Path(f"{theory}.lp")):
        # A folder of edits has every theory, though it holds only the files that were changed.
        if path in files or (path.name in bundled_files() and path.parent / ORIGINALS in files):
            return path
    if any(Path(theory, name) in files for name in ("bfp.lp", ORIGINALS)):
        hint = f"Use --edits {theory}, or name one theory in it, as in --theory {Path(theory, 'bfp.lp')}"
        raise InputError(f"'{theory}' is a folder of rules", hint=hint)
    names = [info.name for info in bundled_theories()]
    hint = suggest(str(theory), names, f"Give a rule file, such as my-rules/bfp.lp, or one of: {', '.join(names)}.")
    raise InputError(f"there is no theory '{theory}'", hint=hint)


def folders_of(theory: Path, files: UserFiles, confined: Sequence[Path] = ()) -> list[Path]:
    """The folders whose edits a theory implies: its own, and that of each of the user's files that it includes."""
    bare, paths, folders = RuleSet(files, (), confined), [theory], []
    for path in paths:  # it grows
        name = name_at_end(files.identity(path.parent) / path.name if files.on_disk else path)
        folders.append(Path(os.path.normpath(path.parent / ".." if is_module(name) else path.parent)))
        if name or not bare.may_reach(path, path):
            continue
        for other in (path.parent / target for target, _ in _parse(_own_text(path, files), None).includes):
            is_new = files.identity(other) not in map(files.identity, paths)
            if is_new and bare.may_reach(path, other) and other in files:
                paths.append(other)
    return [folder for folder in dict.fromkeys(folders) if bare.may_reach(theory, folder)]


class Loader:
    """Loads each file once. `files` are in the order in which they override each other."""

    def __init__(self, rule_set: RuleSet) -> None:
        self.rule_set = rule_set
        self.files: list[RuleFile] = []
        self._loaded: dict[Reference, list[RuleFile]] = {}

    def load(self, wanted: Reference) -> list[RuleFile]:
        """Adds a file after the files that it includes. Returns what stands for it."""
        wanted = self._reference(wanted) if isinstance(wanted, Path) else wanted
        if (key := self.identity(wanted)) not in self._loaded:
            self._loaded[key] = self._parts(wanted)
            for file in self._loaded[key]:
                for target, place in file.includes:
                    if not self._follows_a_setting(included := self.find(target, file.path, place), file):
                        self.load(included)
                self.files.append(file)
        return self._loaded[key]

    def add(self, path: Path) -> list[RuleFile]:
        """A file that is named by its path. If it is confined, so is what a link there leads to."""
        self._check_reach(path, path, str(path), None)
        return self.load(path)

    def find(self, target: str, asker: Path | None, place: Place | None = None) -> Reference:
        """A file is looked for beside the one that names it, then at the top of the rule set."""
        source, rule_set = asker or RULES / target, self.rule_set
        for path in (folder / target for folder in (source.parent, *rule_set.folders, RULES)):
            if name := rule_set.name_of(path):
                return name
            if path != source and rule_set.may_reach(source, path) and path in rule_set.files:
                return path
        self._check_reach(source, source.parent / target, target, place)
        if source.parent / target == source:
            return source
        hint = suggest(target, bundled_files(), "A file is looked for beside this one, then among the bundled rules.")
        raise InputError(f"cannot find the rule file '{target}'", place, hint)

    def module(self, option: Option) -> Reference | None:
        return self.find(option.module, option.declared_in, option.place) if option.module else None

    def identity(self, reference: Reference) -> Reference:
        return self.rule_set.files.identity(reference) if isinstance(reference, Path) else reference

    def _reference(self, path: Path) -> Reference:
        return self.rule_set.name_of(path) or path

    def _check_reach(self, source: Path, path: Path, target: str, place: Place | None) -> None:
        if not self.rule_set.may_reach(source, path):
            raise InputError(f"'{target}' is outside the rule set", place, "Include only files of the rule set.")

    def _parts(self, wanted: Reference) -> list[RuleFile]:
        if isinstance(wanted, Path):
            return [_parse(_own_text(wanted, self.rule_set.files), None)]
        parts = [_parse(text, wanted) for text in self.rule_set[wanted]]
        # A file that includes its own name builds on the bundled one.
        if len(parts) == 1 and any(target == Path(wanted).name for target, _ in parts[0].includes):
            return [_parse(self.rule_set.ours(wanted), wanted), *parts]
        return parts

    def _follows_a_setting(self, included: Reference, file: RuleFile) -> bool:
        """A file may include the module of a value that it sets. The setting in force then decides what is loaded."""
        options = (option for option in options_set_by(file, self.files) if option.module)
        modules = (self.module(option) for option in options if Path(str(option.module)).name == Path(included).name)
        return any(module and self.identity(module) == self.identity(included) for module in modules)


def load_files(rule_set: RuleSet, *wanted: Reference) -> list[RuleFile]:
    loader = Loader(rule_set)
    for one in wanted:
        loader.load(one)
    return loader.files


def _own_text(path: Path, files: UserFiles) -> Text:
    shown = os.path.normpath(path)
    return Text(shown if files.on_disk else Path(shown).as_posix(), path, files[path])


@lru_cache(maxsize=256)
def _parse(text: Text, original: str | None) -> RuleFile:
    """A rule is the user's own unless the bundled file of which this is a copy has it too."""
    may_steer = original is not None and original.startswith(SOLVING)
    copied = original or name_at_end(text.path)
    if original and text == (f"rules/{original}", RULES / original, bundled_text(original)):
        return parse_bundled(original)
    if original and text.path == RULES / original:
        return parse_rule_file(text.text, text.shown, text.path, None, may_steer, original)
    ours = {rule.text for rule in parse_bundled(copied).rules} if copied and copied.endswith(".lp") else set()
    return parse_rule_file(text.text, text.shown, text.path, lambda node: str(node) not in ours, may_steer, original)
