"""The bundled rule files and lexicons, each under its path in the rule set, and users' copies of them."""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePath

from ..asp.rule_file import RuleFile, parse_rule_file
from ..errors import InputError, Place, suggest
from ..files import RULES, SOLVING_RULES, write_whole

DEFAULT_THEORY = "bfp"
SOLVING = "solving/"
# In a user's folder: each bundled file as it was when it was copied there.
ORIGINALS = ".originals.json"
# In the workbench's zip: the theory that makes the page's choices.
CHOICES = "workbench.lp"
# What Notepad adds to a file's name.
NOTEPAD = ".txt"
# These are no part of any theory's program.
_ELSEWHERE = ("outline/", "metrics/", "coherence/", "solving/joins.lp", "solving/order.lp", "solving/one-path.lp")


@dataclass(frozen=True)
class TheoryInfo:
    name: str
    description: str


@cache
def bundled_files() -> dict[str, Path]:
    """The textbook in rules/, and under solving/ the solver's bookkeeping."""
    found = {f"{SOLVING}{name}": SOLVING_RULES / name for name in os.listdir(SOLVING_RULES)}  # noqa: PTH208
    for folder, _, names in os.walk(RULES):
        inside = PurePath(folder).relative_to(RULES).parts
        found |= {"/".join([*inside, name]): Path(folder, name) for name in names}
    return {name: found[name] for name in sorted(found) if name.endswith((".lp", ".toml", ".md"))}


@cache
def bundled_text(name: str) -> str:
    return bundled_files()[name].read_text(encoding="utf-8")


def bundled_theories() -> tuple[TheoryInfo, ...]:
    """A theory is a file at the top of rules/, and its first line describes it."""
    names = (name for name in bundled_files() if name.endswith(".lp") and not is_module(name))
    return tuple(TheoryInfo(name[:-3], bundled_text(name).partition("\n")[0].removeprefix("% ")) for name in names)


def is_module(name: str | None) -> bool:
    """Whether a bundled file is one of the rule set's parts, as opposed to a theory."""
    return name is not None and "/" in name


def name_at_end(path: PurePath) -> str | None:
    """The bundled file of which this is, by its path, a copy."""
    names = ("/".join(path.parts[-2:]).removesuffix(NOTEPAD), path.name.removesuffix(NOTEPAD))
    return next((name for name in names if name in bundled_files()), None)


def matching_files(written: str) -> list[str]:
    """What a user means by bfp, core/centers, centers or the folder rule1."""
    wanted = written.lower().replace("_", "-").replace("\\", "/").removeprefix("rules/").strip("/")
    stems = {name: name.rpartition(".")[0].lower() for name in bundled_files()}
    matches = (
        [name for name, stem in stems.items() if wanted in (name, stem)]
        or [name for name in stems if name.startswith(f"{wanted}/")]
        or [name for name, stem in stems.items() if f"/{wanted}" in (stem[stem.find("/") :], name[name.find("/") :])]
    )
    if not matches:
        tops = dict.fromkeys(stem.partition("/")[0] for stem in stems.values())
        hint = suggest(wanted, [*tops, *stems.values()], f"The theories and folders are: {', '.join(tops)}.")
        raise InputError(f"there is no theory or rule file '{written}'", hint=hint)
    return matches


@cache
def parse_bundled(name: str) -> RuleFile:
    shown, may_steer = f"rules/{name}", name.startswith(SOLVING)
    return parse_rule_file(bundled_text(name), shown, RULES / name, None, may_steer, name)


def bundled_modules() -> list[RuleFile]:
    names = (name for name in bundled_files() if name.endswith(".lp") and not name.startswith(_ELSEWHERE))
    return [parse_bundled(name) for name in names if is_module(name)]


def read_originals(text: str, path: Path) -> dict[str, str]:
    try:
        return {name: "\n".join(lines) for name, lines in json.loads(text).items()}
    except (ValueError, TypeError, AttributeError):
        hint = "Delete it. Each file is then taken to come from the version that it is most like."
        raise InputError("this record of the files' originals is damaged", Place(str(path)), hint) from None


def write_originals(originals: dict[str, str]) -> str:
    return json.dumps({name: originals[name].split("\n") for name in sorted(originals)}, indent=0, ensure_ascii=False)


def copy_rules(folder: Path, names: Iterable[str] | None = None) -> tuple[list[Path], list[Path]]:
    """Copies what the folder lacks, by default of the textbook. Returns those copied, and the others that differ."""
    if names is None:
        names = [name for name in bundled_files() if not name.startswith(SOLVING)]
    copied, kept, record = [], [], folder / ORIGINALS
    try:
        originals = read_originals(record.read_text(encoding="utf-8"), record) if record.exists() else {}
        for name in names:
            target, text = folder / name, bundled_text(name)
            target.parent.mkdir(parents=True, exist_ok=True)
            # Some disks ignore case, and a folder may be taken to one.
            present = [path for path in target.parent.iterdir() if path.name.lower() == target.name.lower()]
            if not present:
                write_whole(target, text)
                originals[name] = text
                copied.append(target)
            elif present[0].name != target.name or target.read_bytes().splitlines() != text.encode().splitlines():
                kept.append(present[0])
        if copied:
            write_whole(record, write_originals(originals))
    except OSError as error:
        raise InputError(f"cannot copy the rules: {error.strerror}", Place(str(error.filename))) from None
    return copied, kept
