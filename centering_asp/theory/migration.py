"""Carries a user's edit of a bundled file over to that file as it is today. Nothing that is stored is rewritten.

An edit is the difference between the user's file and its original. That is the version which their folder records,
or else the one that their file is most like, of today's and those in releases/.
"""

import json
import posixpath
import tomllib
import zipfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from clingo.ast import AST, ASTType

from ..asp.dependencies import supporting
from ..asp.patterns import variables
from ..asp.rule_file import RuleFile, parse_rule_file, statements, with_conditions, without_statements
from ..asp.terms import Signature
from ..errors import InputError, Place
from ..formats.lexicon import parse_lexicon
from .library import SOLVING, bundled_files, bundled_modules, bundled_text, is_module, parse_bundled
from .predicates import PUBLIC

_RELEASES = Path(__file__).parent / "releases"
# A file that has less than this in common with every version was written anew.
_LEAST_LIKENESS = 0.2


@dataclass(frozen=True)
class Carried:
    """An edit for today's rules. The user's `text` takes the bundled file's place, or stands `beside_ours`.

    Beside ours it holds only the statements that they added, each at its line, and `withdrawn` has those that they
    took out, under the bundled file that has them today.
    """

    text: str
    beside_ours: bool = False
    withdrawn: Mapping[str, frozenset[str]] = field(default_factory=dict)


def same_text(one: str, other: str) -> bool:
    return _lines(one) == _lines(other)


def original_of(name: str, text: str) -> str:
    """The version of a bundled file that a text is most like. Of two that are equally like it, the later."""
    today = bundled_text(name)
    if same_text(text, today):
        return today
    versions = dict.fromkeys([today, *(release[name] for release in _released() if name in release)])
    likeness = {version: SequenceMatcher(None, _lines(version), _lines(text), False).ratio() for version in versions}
    nearest = max(versions, key=likeness.__getitem__)
    return nearest if likeness[nearest] >= _LEAST_LIKENESS else today


def carry_over(name: str, path: Path, text: str, original: str) -> Carried:
    """For an edit whose `original` is not today's file."""
    if name.endswith(".toml"):
        return Carried(_merged_lexicon(name, path, text, original))
    if not is_module(name):  # a theory only names modules and settings, and those keep their meaning
        return Carried(text)
    theirs, then = statements(text, str(path)), statements(original, name)
    added, removed = theirs.keys() - then.keys(), then.keys() - theirs.keys()
    today = {home: statements(bundled_text(home), home) for home in _successors(name, original)}
    ours = {spelt: nodes for held in today.values() for spelt, nodes in held.items()}
    narrowed = _narrowed(then, ours)
    lost = then.keys() - ours.keys() - narrowed.keys()
    # A helper that we have rewritten may mean something else now, so a rule that they added to it would not fit.
    rewritten = _derived(lost, name) - PUBLIC
    clashing = (removed & lost) | {one for one in added if _derived([one], name) & rewritten}
    if not clashing:
        gone = {narrowed[one][0] if one in narrowed else one for one in removed}
        # Where they have changed a rule to which we have added conditions, theirs gets those too.
        further = {
            one: narrowed[old][1]
            for old in removed & narrowed.keys()
            for one in added
            if one.partition(":-")[:2] == old.partition(":-")[:2] and {*variables(old)} <= {*variables(one)}
        }
        only_theirs = with_conditions(without_statements(text, str(path), then), str(path), further)
        return Carried(only_theirs, True, {home: frozenset(gone & held.keys()) for home, held in today.items()})
    if _can_stand_in(name, original):
        return Carried(text)
    hint = (
        f"Rename your file, run `centering rules edit {name} {path.parents[1]}`, and make your change again there.\n"
        f"`centering rules diff {path.parents[1]}` shows the change. It touches: {min(clashing)}"
    )
    raise InputError(f"this edit cannot be carried over, as rules/{name} has changed there too", Place(str(path)), hint)


def no_longer_included(name: str, text: str) -> set[str]:
    return _included(name, text) - _included(name, bundled_text(name))


def retired_rules(files: Sequence[RuleFile]) -> list[RuleFile]:
    """A release's rules for the internal predicates that the user's files read, and that today's rules do without."""
    known = set[Signature]().union(*(file.predicates for file in files))
    missing = {signature for file in files for rule in file.rules if rule.own for signature in rule.reads} - known
    wanted, found = missing - PUBLIC, list[str]()
    for release in _released() if wanted else ():
        texts = (release[file.original] for file in files if file.original and file.original in release)
        rules = [rule for text in texts for rule in parse_rule_file(text, "", None, None, may_steer=True).rules]
        needed = supporting([rule for rule in rules if rule.derives.isdisjoint(known)], wanted)
        found += (rule.text for rule in needed)
        known = known.union(*(rule.derives for rule in needed))
    return [parse_rule_file("\n".join(found), "the rules of an earlier release", None, None)] if found else []


def _narrowed(then: Mapping[str, list[AST]], ours: Mapping[str, list[AST]]) -> dict[str, tuple[str, list[str]]]:
    """For each old rule that lives on with more conditions: today's rule, and those conditions."""
    rules = {spelt: nodes[0] for spelt, nodes in {**then, **ours}.items() if nodes[0].ast_type == ASTType.Rule}
    found = {}
    for one, other in product(rules.keys() - ours.keys(), sorted(rules.keys() - then.keys())):
        before, after = ([*map(str, rules[spelt].body)] for spelt in (one, other))
        if before and rules[one].head == rules[other].head and {*before} <= {*after}:
            found[one] = other, [condition for condition in after if condition not in before]
    return found


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.splitlines() if line.strip()]


@cache
def _released() -> list[dict[str, str]]:
    """The rules of each release whose folders record no originals, the latest first."""
    releases = []
    for path in sorted(_RELEASES.glob("*.zip"), reverse=True):
        with zipfile.ZipFile(path) as archive:
            releases.append({name: archive.read(name).decode() for name in archive.namelist()})
    return releases


def _included(name: str, text: str) -> set[str]:
    file = parse_rule_file(text, name, None, may_steer=True)
    return {posixpath.normpath(posixpath.join(posixpath.dirname(name), target)) for target, _ in file.includes}


def _successors(name: str, original: str) -> list[str]:
    """The files that hold today what the original held: its namesake, and those that have been split off it."""
    split_off = _included(name, bundled_text(name)) - _included(name, original)
    return [name, *sorted(split_off & bundled_files().keys())]


def _derived(texts: Collection[str], name: str) -> set[Signature]:
    file = parse_rule_file("\n".join(texts), name, None, may_steer=True)
    return set[Signature]().union(*(rule.derives for rule in file.rules))


def _can_stand_in(name: str, original: str) -> bool:
    """Whether the other bundled files, and the solver, get from the original all that they get from today's file."""
    if name.startswith(SOLVING) or _successors(name, original) != [name]:
        return False
    old, new = parse_rule_file(original, name, None), parse_bundled(name)
    others = [file for file in bundled_modules() if file.original != name]
    read = set[Signature]().union(*(rule.reads for file in others for rule in file.rules))
    known = old.predicates.union(*(file.predicates for file in others))
    return read.isdisjoint(new.predicates - old.predicates) and all(rule.reads <= known for rule in old.rules)


def _merged_lexicon(name: str, path: Path, text: str, original: str) -> str:
    try:
        parse_lexicon(text, str(path))
    except InputError:
        return text  # it is reported at the user's own line, if that language is read
    merged = _merged(*map(tomllib.loads, (original, text, bundled_text(name))))
    return "\n".join(_as_toml(merged))


def _merged(then: Any, theirs: Any, ours: Any) -> Any:
    """Ours, with the entries and words that they added or took out. None is an entry that is not there."""
    if theirs == then:
        return ours
    if isinstance(theirs, dict) and isinstance(ours, dict):
        entries = {key: _merged((then or {}).get(key), theirs.get(key), ours.get(key)) for key in ours | theirs}
        return {key: value for key, value in entries.items() if value is not None}
    if isinstance(theirs, list) and isinstance(ours, list) and then is not None:
        kept = [word for word in ours if word in theirs or word not in then]
        return kept + [word for word in theirs if word not in then and word not in ours]
    return theirs


def _as_toml(table: Mapping[str, Any]) -> Iterator[str]:
    """JSON's strings, lists and truth values are TOML's too."""
    for key, value in table.items():
        written = (
            f"{{{', '.join(_as_toml(value))}}}" if isinstance(value, dict) else json.dumps(value, ensure_ascii=False)
        )
        yield f"{json.dumps(key, ensure_ascii=False)} = {written}"
