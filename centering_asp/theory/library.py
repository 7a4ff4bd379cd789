"""Finds rule files, follows their includes, and lists and copies the bundled ones."""

import os
import shutil
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from .. import limits
from ..asp.rule_file import RuleFile, parse_rule_file
from ..errors import InputError, Place, suggest
from ..files import RULES, clean_text, is_file, read_text

_SOLVING = "solving"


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


def find_theory(theory: str | Path) -> Path:
    names = [info.name for info in bundled_theories()]
    if isinstance(theory, str) and (name := theory.lower().replace("_", "-")) in names:
        return RULES / f"{name}.lp"
    for path in (Path(theory), Path(f"{theory}.lp")):
        if is_file(path):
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
                shutil.copyfile(original, target)
                copied.append(target)
            elif target.read_bytes() != original.read_bytes():
                kept.append(target)
    except OSError as error:
        raise InputError(f"cannot copy the rules: {error.strerror}", Place(str(error.filename))) from None
    return copied, kept


class Library:
    """Loads each file once. `folders` are searched for what is not beside the file that asks for it."""

    def __init__(self, folders: list[Path], confined: bool = False) -> None:
        self.folders, self._confined = folders, confined
        self.files: dict[Path, RuleFile] = {}
        self._started: set[Path] = set()

    def load(self, path: Path) -> None:
        """Adds a file after the files that it includes, so that it can override them."""
        if (resolved := path.resolve()) in self._started:
            return
        self._started.add(resolved)
        file = _parse(path, self._name(path), clean_text(read_text(path, limits.RULE_FILE_BYTES), str(path)))
        for target, place in file.includes:
            self.load(self.find(target, path.parent, place))
        self.files[resolved] = file

    def find(self, target: str, beside: Path | None = None, place: Place | None = None) -> Path:
        for folder in [*([beside] if beside else []), *self.folders]:
            path = folder / target
            if self._confined and not any(path.resolve().is_relative_to(root.resolve()) for root in self.folders):
                raise InputError(f"'{target}' is outside the rule set", place, "Include only files of the rule set.")
            if is_file(path):
                return path
        hint = suggest(target, bundled_files(), "A file is looked for beside this one, then among the bundled rules.")
        raise InputError(f"cannot find the rule file '{target}'", place, hint)

    def _name(self, path: Path) -> str:
        resolved = path.resolve()
        if resolved.is_relative_to(RULES.resolve()):
            return f"rules/{resolved.relative_to(RULES.resolve()).as_posix()}"
        if self._confined:
            return resolved.relative_to(self.folders[0].resolve()).as_posix()
        return os.path.normpath(path)


@lru_cache(maxsize=256)
def _parse(path: Path, name: str, text: str) -> RuleFile:
    resolved = path.resolve()
    twins = (RULES / resolved.parent.name / resolved.name, RULES / resolved.name)
    stock = any(twin.is_file() and twin.read_text(encoding="utf-8") == text for twin in twins)
    return parse_rule_file(text, name, path, stock, may_optimise=resolved.parent.name == _SOLVING)
