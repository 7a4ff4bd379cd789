"""Checks that a theory gives Python what predicates.py says it needs, so that no renaming fails in silence."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ..asp.rule_file import RuleFile
from ..asp.terms import Signature, spell
from ..errors import InputError, Notice, Place
from ..theory.library import is_module, original_of, parse_bundled
from ..theory.predicates import CF, REFERS, REPORTED, SINCE_FORMAT_2, TABLE, TRANSITION


def check_whole_theory(files: Iterable[RuleFile], path: Path) -> None:
    if not any(CF in file.predicates or (file.path and is_module(file.path)) for file in files):
        hint = 'Start it with #include "bfp.lp". or add it to a theory with --rules.'
        raise InputError(f"this file is not a whole theory: nothing in it derives {spell(CF)}", Place(str(path)), hint)


def check_contract(files: Sequence[RuleFile]) -> Iterator[Notice]:
    """A table that would be wrong is an error. A theory may do without the rest, but is told what it lacks."""
    derived = set().union(*(rule.derives for file in files for rule in file.rules))
    essential = {REFERS, CF, *([REPORTED] if TRANSITION in derived else [])}
    for predicate, entry in TABLE.items():
        if entry.lost and predicate not in derived:
            message = f"nothing derives {spell(predicate)}, so this theory is without {entry.lost}"
            notice = Notice(message, _home(predicate, files), "The program reads it by that name. Restore the name.")
            if predicate in essential:
                raise InputError(notice.message, notice.place, notice.hint)
            yield notice
    yield from _renamed_input(files)


def _renamed_input(files: Sequence[RuleFile]) -> Iterator[Notice]:
    for file in files:
        if file.path and file.path.match("core/input.lp") and (original := original_of(file.path)):
            missing = parse_bundled(original).defined - file.defined - SINCE_FORMAT_2
            for signature in sorted(missing) if file.defined - TABLE.keys() else ():
                message = f"the discourse comes as {spell(signature)}, which this file does not declare"
                yield Notice(message, Place(file.name), "The program writes it by that name. Restore the name.")


def _home(predicate: Signature, files: Sequence[RuleFile]) -> Place | None:
    """The file whose bundled original derives a predicate."""
    for file in reversed(files):
        original = file.path and original_of(file.path)
        if original and any(predicate in rule.derives for rule in parse_bundled(original).rules):
            return Place(file.name)
    return None
