"""Finds rule files, follows their includes, and lists and copies the bundled ones."""

import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from ..asp.rule_file import RuleFile, parse_rule_file
from ..errors import InputError, Place, suggest
from ..files import RULES, is_file, is_pipe, read_rule_text, write_whole
from .settings import Option, options_set_by

_SOLVING = "solving"
# These are no part of any theory's program.
_ELSEWHERE = ("outline/*", "metrics/*", "coherence/*", "solving/joins.lp", "solving/order.lp", "solving/one-path.lp")

Texts = dict[Path, str]


@dataclass(frozen=True)
class TheoryInfo:
    name: str
    description: str


def bundled_theories() -> tuple[TheoryInfo, ...]:
    """A theory is a file at the top of rules/, and its first line describes it."""
    return tuple(
        TheoryInfo(path.stem, path.read_text(encoding="utf-8").partition("\n")[0].removeprefix("% "))
        for path in sorted(RULES.glob("*.lp"))
    )


def bundled_files() -> dict[str, Path]:
    paths = sorted(path for path in RULES.rglob("*") if path.suffix in (".lp", ".toml", ".md"))
    return {path.relative_to(RULES).as_posix(): path for path in paths}


def find_theory(theory: str | Path, texts: Texts) -> Path:
    names = [info.name for info in bundled_theories()]
    if isinstance(theory, str) and (name := theory.lower().replace("_", "-")) in names:
        return RULES / f"{name}.lp"
    for path in (Path(theory), Path(f"{theory}.lp")):
        if path in texts or is_file(path) or is_pipe(path):
            return path
    if is_file(inside := Path(theory) / "bfp.lp"):
        raise InputError(f"'{theory}' is a folder of rules", hint=f"Name one theory in it, as in --theory {inside}")
    hint = suggest(str(theory), names, f"Give a rule file, such as my-rules/bfp.lp, or one of: {', '.join(names)}.")
    raise InputError(f"there is no theory '{theory}'", hint=hint)


def copy_rules(folder: Path) -> tuple[list[Path], list[Path]]:
    """Copies what the folder lacks. Returns the files copied, and the edited ones that were left alone."""
    copied, kept = [], []
    try:
        for name, original in bundled_files().items():
            target = folder / name
            if not target.exists() and not target.is_symlink():
                target.parent.mkdir(parents=True, exist_ok=True)
                write_whole(target, original.read_text(encoding="utf-8"))
                copied.append(target)
            elif target.read_bytes().splitlines() != original.read_bytes().splitlines():
                kept.append(target)
    except OSError as error:
        raise InputError(f"cannot copy the rules: {error.strerror}", Place(str(error.filename))) from None
    return copied, kept


def original_of(path: Path) -> Path | None:
    """The bundled file that this is, or is by its name a copy of."""
    resolved = path.resolve()
    return next(filter(is_file, (RULES / resolved.parent.name / resolved.name, RULES / resolved.name)), None)


def is_module(path: Path) -> bool:
    """Whether a file is one of the rule set's own parts, as opposed to a theory or a user's addition."""
    return (original := original_of(path)) is not None and original.parent != RULES


def parse_bundled(path: Path) -> RuleFile:
    return _parse(path, f"rules/{path.relative_to(RULES).as_posix()}", path.read_text(encoding="utf-8"))


def bundled_modules() -> list[RuleFile]:
    return [parse_bundled(path) for path in sorted(RULES.glob("*/*.lp")) if not any(map(path.match, _ELSEWHERE))]


class Library:
    """Loads each file once. `folders` are searched for what is not beside the file that asks for it.

    `texts` keeps what has been read, since a pipe can be read only once, and a worker must get the same rules.
    """

    def __init__(self, folders: list[Path], texts: Texts, confined: bool = False) -> None:
        self.folders, self._texts, self._confined = folders, texts, confined
        self.files: dict[Path, RuleFile] = {}
        self._started: set[Path] = set()

    def load(self, path: Path) -> None:
        """Adds a file after the files that it includes, so that it can override them."""
        if (resolved := path.resolve()) in self._started:
            return
        self._started.add(resolved)
        if path not in self._texts:
            self._texts[path] = read_rule_text(path)
        file = _parse(path, self._name(path, resolved), self._texts[path])
        for target, place in file.includes:
            if not self._follows_a_setting(included := self.find(target, path.parent, place), file):
                self.load(included)
        self.files[resolved] = file

    def find(self, target: str, beside: Path | None = None, place: Place | None = None) -> Path:
        for folder in [*([beside] if beside else []), *self.folders]:
            path = folder / target
            if self._confined and not any(path.resolve().is_relative_to(root.resolve()) for root in self.folders):
                raise InputError(f"'{target}' is outside the rule set", place, "Include only files of the rule set.")
            if path in self._texts or is_file(path):
                return path
        hint = suggest(target, bundled_files(), "A file is looked for beside this one, then among the bundled rules.")
        raise InputError(f"cannot find the rule file '{target}'", place, hint)

    def module(self, option: Option) -> Path | None:
        return self.find(option.module, option.beside, option.place) if option.module else None

    def _follows_a_setting(self, included: Path, file: RuleFile) -> bool:
        """A file may include the module of a value that it sets. The setting in force then decides what is loaded."""
        options = options_set_by(file, self.files.values())
        modules = (self.module(o) for o in options if o.module and Path(o.module).name == included.name)
        return any(module and module.resolve() == included.resolve() for module in modules)

    def _name(self, path: Path, resolved: Path) -> str:
        if resolved.is_relative_to(RULES):
            return f"rules/{resolved.relative_to(RULES).as_posix()}"
        if self._confined:
            return resolved.relative_to(self.folders[0].resolve()).as_posix()
        return os.path.normpath(path)


@lru_cache(maxsize=256)
def _parse(path: Path, name: str, text: str) -> RuleFile:
    original, may_steer = original_of(path), path.resolve().parent.name == _SOLVING
    if original and original.read_text(encoding="utf-8") == text:
        return parse_rule_file(text, name, path, lambda _: False, may_steer)
    ours = {rule.text for rule in parse_bundled(original).rules} if original else set()
    return parse_rule_file(text, name, path, lambda node: str(node) not in ours, may_steer)
