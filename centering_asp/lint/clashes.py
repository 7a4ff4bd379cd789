"""A user's helper that has the name of an internal predicate. ASP has one namespace, so the two merge."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from ..asp.patterns import constants
from ..asp.rule import Atom, Rule
from ..asp.rule_file import RuleFile
from ..asp.terms import Signature, spell
from ..errors import Notice, Place
from ..theory import predicates as known
from ..theory.library import bundled_modules, is_module, original_of, parse_bundled

# A rule can add to this input to good effect, as in marks(M, gender, fem) :- word(M, "the queen").
_OPEN_INPUT = {known.MARKS, known.TAGGED, known.TAG, known.BRIDGE, known.PREDICATIVE, known.PREVIOUS, known.RECALLED}


def name_clashes(files: Sequence[RuleFile], python: Mapping[Signature, known.Entry]) -> dict[Signature, Notice]:
    """`files` may be solved together, and `python` is what Python reads and writes when they are."""
    clashes: dict[Signature, Notice] = {}
    for file in files:
        heads = [(rule, head) for rule in file.rules if rule.own for head in rule.heads]
        for rule, head in heads:
            if head.signature in clashes or _is_for_users(head) or head.signature in _in_original(file):
                continue
            if (owner := _owner(head.signature, file, files, python)) and not _is_bundled(rule):
                message = f"{spell(head.signature)} is {owner}, and this rule adds to it"
                hint = f"Rename your predicate, as in my_{head.signature[0]}."
                clashes[head.signature] = Notice(message, file.place_of(head.node), hint)
    return clashes


def _is_for_users(head: Atom) -> bool:
    if head.signature in _OPEN_INPUT:
        return not constants(head.arguments[0])  # tag(admire, kind, psych) is about no mention
    entry = known.TABLE.get(head.signature)
    return head.signature in known.PUBLIC and not (entry and entry.given)


def _owner(
    signature: Signature, file: RuleFile, files: Sequence[RuleFile], python: Mapping[Signature, known.Entry]
) -> str | None:
    """Whose name it is, if not this file's."""
    others = [other for other in files if other is not file and signature in other.predicates]
    homes = [other for other in others if signature in _in_original(other)]
    if not homes and signature in _split_off(file):
        return None
    homes = homes or [other for other in others if signature in _split_off(other)]
    entry = python.get(signature)
    if entry and entry.given:
        return f"input that the program writes{_where(signature, homes)}"
    if homes:
        return f"a predicate of the bundled rules{_where(signature, homes)}"
    # A theory that leaves a module out must derive what the others need of it.
    if entry and not entry.lost and not any(signature in r.reads for f in files for r in f.rules if not r.own):
        return f"a predicate that the program reads{_where(signature, bundled_modules())}"
    return None


def _where(signature: Signature, files: Sequence[RuleFile]) -> str:
    places = [rule.place for file in files for rule in file.rules if signature in rule.derives]
    places += [file.declarations[signature] for file in files if signature in file.declarations]
    return f" ({Place(places[0].file, places[0].line)})" if places else ""


@lru_cache(maxsize=256)
def _in_original(file: RuleFile) -> frozenset[Signature]:
    """What a module has by right, however it is edited."""
    original = _original(file)
    return parse_bundled(original).predicates if original else frozenset()


@lru_cache(maxsize=256)
def _split_off(file: RuleFile) -> frozenset[Signature]:
    """What the original leaves to the files that it includes. A copy from an older release may hold it itself."""
    if not (original := _original(file)):
        return frozenset()
    parts = ((original.parent / target).resolve() for target, _ in parse_bundled(original).includes)
    return frozenset().union(*(parse_bundled(part).predicates for part in parts))


def _original(file: RuleFile) -> Path | None:
    return original_of(file.path) if file.path and is_module(file.path) else None


def _is_bundled(rule: Rule) -> bool:
    """As in a module that was copied under a new name."""
    return any(
        rule.text == other.text for file in bundled_modules() for other in file.rules if other.derives == rule.derives
    )
