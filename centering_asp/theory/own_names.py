"""Keeps the helpers of a user's files apart from ours and from each other's, though ASP has one namespace.

A predicate that the manual does not document belongs to the added files that derive it. Where its name is taken, it
is solved under a marked one, and `as_written` takes the mark off again.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import permutations
from pathlib import Path

from clingo.ast import AST, ASTType, Transformer

from ..asp.patterns import constants
from ..asp.rule import Atom
from ..asp.rule_file import RuleFile
from ..asp.terms import Signature
from .library import bundled_files, bundled_text, is_module, parse_bundled
from .predicates import OVERRIDABLE, PUBLIC, TABLE

_MARK = "'own"
_MARKED = re.compile(rf"(?<=[\w']){_MARK}\d*\b")


def as_written(text: str) -> str:
    return _MARKED.sub("", text)


def with_own_names(files: Sequence[RuleFile], further: Sequence[RuleFile] = ()) -> list[RuleFile]:
    """`further` are bundled files that may be solved together with these."""
    added = [file for file in files if not is_module(file.original) and any(rule.own for rule in file.rules)]
    ours = [file for file in (*files, *further) if file not in added]
    names: dict[RuleFile, dict[Signature, str]] = {file: {} for file in added}
    helpers = (head for file in added for rule in file.rules if rule.own for head in rule.heads if _is_helper(head))
    for signature in dict.fromkeys(head.signature for head in helpers):
        users = [file for file in added if signature in _mentioned(file)]
        if _is_meant_for_us(signature, users, ours):
            continue
        if len(users) > 1 and _are_independent(signature, users):
            for number, file in enumerate(users, 1):
                names[file][signature] = f"{signature[0]}{_MARK}{number}"
        elif signature in TABLE or any(signature in _mentioned(file) for file in ours):
            for file in users:
                names[file][signature] = f"{signature[0]}{_MARK}"
    return [renamed(file, names[file]) if names.get(file) else file for file in files]


def own_names(files: Sequence[RuleFile]) -> dict[Signature, str]:
    """What a query means by the names of the users' helpers. Of two files' namesakes, it means the later."""
    marked = ((name, arity) for file in files for name, arity in sorted(file.predicates) if _MARK in name)
    return {(as_written(name), arity): name for name, arity in marked}


def renamed(file: RuleFile, names: Mapping[Signature, str]) -> RuleFile:
    def rename(signature: Signature) -> Signature:
        return names.get(signature, signature[0]), signature[1]

    renaming = _Renaming(names)
    return replace(
        file,
        rules=[
            rule if names.keys().isdisjoint(rule.reads | rule.derives) else rule.rewritten(renaming(rule.node))
            for rule in file.rules
        ],
        declarations={rename(signature): place for signature, place in file.declarations.items()},
        shows=[(signature and rename(signature), place) for signature, place in file.shows],
    )


class _Renaming(Transformer):
    def __init__(self, names: Mapping[Signature, str]) -> None:
        self._names = names

    def visit_SymbolicAtom(self, atom: AST) -> AST:  # noqa: N802
        symbol = atom.symbol
        if symbol.ast_type == ASTType.UnaryOperation:
            return atom.update(symbol=symbol.update(argument=self._function(symbol.argument)))
        return atom.update(symbol=self._function(symbol))

    def _function(self, term: AST) -> AST:
        return term.update(name=self._names.get((term.name, len(term.arguments)), term.name))


def _mentioned(file: RuleFile) -> frozenset[Signature]:
    return file.predicates | _used(file)


def _used(file: RuleFile) -> frozenset[Signature]:
    return frozenset(shown for shown, _ in file.shows if shown).union(*(rule.reads for rule in file.rules))


def _is_helper(head: Atom) -> bool:
    """A documented name is a helper's too where it is plainly about no mention, as in word(admire, verb)."""
    if head.signature not in PUBLIC | {OVERRIDABLE}:
        return not head.signature[0].startswith("-")
    entry = TABLE.get(head.signature)
    return entry is not None and entry.given and bool(constants(head.arguments[0]))


def _is_meant_for_us(signature: Signature, users: Collection[RuleFile], ours: Sequence[RuleFile]) -> bool:
    """As in a file that takes the place of a module, or that began as a bundled one under another name."""
    needed = any(signature in _used(file) for file in ours) or (signature in TABLE and TABLE[signature].lost)
    if needed and not any(signature in file.predicates for file in ours):
        return not (signature in TABLE and TABLE[signature].given)
    theirs = {rule.text for file in users for rule in file.rules if signature in rule.derives}
    return not theirs.isdisjoint(_bundled_rules_for(signature))


def _bundled_rules_for(signature: Signature) -> Iterator[str]:
    heading = re.compile(rf"^{re.escape(signature[0])}\b", re.MULTILINE)
    for name in bundled_files():
        if name.endswith(".lp") and name != "solving/order.lp" and heading.search(bundled_text(name)):
            yield from (rule.text for rule in parse_bundled(name).rules if signature in rule.derives)


def _are_independent(signature: Signature, users: Sequence[RuleFile]) -> bool:
    """Files share a helper if one of them only derives it or only uses it, or if one includes another."""
    includes = (
        Path(target).name == Path(other.name).name
        for one, other in permutations(users, 2)
        for target, _ in one.includes
    )
    return all(signature in file.predicates & _used(file) for file in users) and not any(includes)
