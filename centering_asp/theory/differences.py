"""What a user has changed in a folder of rules."""

from dataclasses import dataclass
from difflib import unified_diff
from pathlib import Path

from .archives import is_litter
from .library import bundled_text
from .rule_set import Edit, RuleSet, UserFiles, edits_folder


@dataclass(frozen=True)
class EditedFile:
    """Both are unified diffs from the original. `bundled_changes` is empty unless that has changed since."""

    name: str
    path: str
    changes: str
    bundled_changes: str


@dataclass(frozen=True)
class Differences:
    """`own` are the rule files and lexicons that take no bundled file's place."""

    edited: tuple[EditedFile, ...]
    own: tuple[str, ...]


def differences(written: str | Path) -> Differences:
    rule_set = RuleSet(UserFiles(), [folder := edits_folder(written)])
    rule_set.require_readable()
    paths = sorted(path for depth in ("*", "*/*") for kind in ("lp", "toml") for path in folder.glob(f"{depth}.{kind}"))
    own = (path for path in paths if not rule_set.name_of(path) and not is_litter(path.relative_to(folder)))
    return Differences(tuple(map(_edited, rule_set.edits.values())), tuple(map(str, own)))


def _edited(edit: Edit) -> EditedFile:
    def diff(text: str, name: str) -> str:
        sides = edit.original.splitlines(), text.splitlines()
        return "\n".join(unified_diff(*sides, f"rules/{edit.name}, as it was copied", name, lineterm=""))

    since = diff(bundled_text(edit.name), f"rules/{edit.name}, today")
    return EditedFile(edit.name, str(edit.path), diff(edit.text, str(edit.path)), since)
