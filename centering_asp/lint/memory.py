"""Checks on the memory: a property or a shelf that is read, but that nothing writes."""

from collections.abc import Iterator

from ..asp.terms import Signature
from ..errors import Notice, suggest
from ..theory.predicates import DECLARED, RECALLED, REMEMBER, SHELVE, SHELVED
from .registry import check
from .subjects import Rules


@check("never-remembered", Rules)
def unwritten_properties(rules: Rules) -> Iterator[Notice]:
    # An @entity line writes to the memory too.
    yield from _unwritten(rules, RECALLED, REMEMBER, 2, [f"{DECLARED}(_)", "is(_,_)"], "remembers")


@check("never-shelved", Rules)
def unwritten_shelves(rules: Rules) -> Iterator[Notice]:
    yield from _unwritten(rules, SHELVED, SHELVE, 1, [DECLARED], "fills the shelf")


def _unwritten(
    rules: Rules, reading: Signature, writing: Signature, index: int, given: list[str], verb: str
) -> Iterator[Notice]:
    """`index` is the argument that holds the name."""
    written = [*given, *(head.arguments[index] for head in (*rules.heads(writing), *rules.heads(reading)))]
    for file, rule in rules.own:
        for atom in rule.body:
            if atom.signature == reading and not rules.may_be_among(name := atom.arguments[index], written):
                hint = suggest(name, written, "Check its spelling in the rule that should write it.")
                yield Notice(f"no rule {verb} {name}", file.place_of(atom.node, name), hint)
