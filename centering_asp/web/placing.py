"""Finds the place of rule files that come without their folder, and under whatever name a browser gave them."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from pathlib import PurePosixPath

from ..theory.library import CHOICES, is_module
from ..theory.migration import original_of
from .rule_folder import checked_name, stock_rules
from .workspace import OWN_RULES

_NAMED_FILE = re.compile(r'"([^"\n]+\.lp)"')
_INCLUDE = re.compile(r'#include\s*"([^"\n]+)"')
_COMMENT = re.compile(r"%\*.*?\*%|%[^\n]*", re.DOTALL)
# What browsers and file managers add to the name of a second copy.
_COPY_MARK = re.compile(r"( ?\(\d+\)|( -)? copy( \d+)?|[- ]\d+)+$", re.IGNORECASE)
# A file that shares fewer of its words with a bundled one has only happened to get its name.
_LEAST_LIKENESS = 0.3


@dataclass
class Placement:
    """The files under their names in the rule set, the use of each, and sentences that tell the user so."""

    files: dict[str, str] = field(default_factory=dict)
    theory: str | None = None
    added: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def place_files(texts: Mapping[str, str]) -> Placement:
    """Each takes a bundled file's place, or is the theory, or is loaded by another of them, or else is added."""
    named = {name for text in texts.values() for name in files_named_in(text)}
    placement = Placement()
    for given, text in texts.items():
        name, use = _place(given, text, named)
        if name in placement.files:
            placement.notes.append(f"{given} is not opened, as another of these files is {name}.")
            continue
        placement.files[checked_name(name)] = text
        is_part = name in named and name not in _included(text)
        if use == "theory" and not is_part and placement.theory is None:
            placement.theory = name
            placement.notes.append(f"{given} is the theory now.")
        elif use == "theory" and not is_part:
            placement.notes.append(f"{given} is another theory, which you can pick under Theory.")
        elif name in stock_rules().keys() - {OWN_RULES}:
            placement.notes.append(f"{given} takes the place of the bundled {name}.")
        elif use == "lexicon":
            placement.notes.append(f"{given} is the lexicon for @language {PurePosixPath(name).stem}.")
        elif name == OWN_RULES or not is_part:
            placement.added.append(name)
            beside = "".join(f" It is unlike the bundled {one}, which stays as it is." for one in _namesakes(given))
            placement.notes.append(f"{given} is added to the theory.{beside}")
    return placement


def _place(given: str, text: str, named: Collection[str]) -> tuple[str, str]:
    """A name in the rule set, and whether the file is a lexicon, a theory or just rules."""
    path = PurePosixPath(given)
    unmarked = _unmarked(path)
    if path.suffix == ".toml":
        return f"lexicon/{unmarked.name.lower()}", "lexicon"
    if is_module(given) and given in stock_rules():
        return given, "rules"
    likeness = {name: _likeness(name, text) for name in _namesakes(given)}
    if likeness and likeness[original := max(likeness, key=likeness.__getitem__)] >= _LEAST_LIKENESS:
        return original, "rules" if is_module(original) else "theory"
    name = str(unmarked) if given not in named and str(unmarked) in (OWN_RULES, *named) else given
    if name != OWN_RULES and "/" not in name and _is_theory(text):
        # A theory cannot include the bundled one whose place it takes.
        return f"my-{name}" if name in (CHOICES, *_included(text)) or _has_twin(name) else name, "theory"
    return as_added(name), "rules"


def _unmarked(path: PurePosixPath) -> PurePosixPath:
    return path.with_stem(_COPY_MARK.sub("", path.stem) or path.stem)


def _namesakes(given: str) -> Iterator[str]:
    names = (PurePosixPath(given).name, _unmarked(PurePosixPath(given)).name)
    return (name for name in stock_rules() if name != OWN_RULES and PurePosixPath(name).name in names)


def _likeness(name: str, text: str) -> float:
    """How much of the shorter is in the other, of a text and the release of a bundled file that it is most like."""
    ours, theirs = original_of(name, text).split(), text.split()
    if ours[: len(first := text.partition("\n")[0].split())] == first and len(first) > 3:
        return 1
    runs = SequenceMatcher(None, ours, theirs, autojunk=False).get_matching_blocks()
    shared = sum(run.size for run in runs if run.size > 2)
    return shared / max(1, min(len(ours), len(theirs)))


def _included(text: str) -> list[str]:
    return _INCLUDE.findall(_COMMENT.sub("", text))


def _is_theory(text: str) -> bool:
    bundled = stock_rules().keys() - {OWN_RULES}
    return any(name in bundled and name.rpartition("/")[0] in ("", "core") for name in _included(text))


def _has_twin(name: str) -> bool:
    """A disk that ignores case could not hold LRC.lp beside lrc.lp."""
    return name not in stock_rules() and name.lower() in (CHOICES, *stock_rules())


def as_added(name: str) -> str:
    """An added file takes no bundled file's place."""
    is_taken = name == CHOICES or name in stock_rules().keys() - {OWN_RULES} or _has_twin(name)
    return checked_name(f"added/{name}" if is_taken else name)


def files_named_in(text: str) -> list[str]:
    """Those that a rule file may load. One that only a comment names, such as the solution, is not among them."""
    return _NAMED_FILE.findall(_COMMENT.sub("", text))
