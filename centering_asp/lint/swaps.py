"""Arguments in the wrong order, which show as one variable for an utterance and for a mention."""

from collections.abc import Iterator, Sequence
from itertools import product

from ..asp.patterns import ANONYMOUS, is_variable
from ..asp.rule import TOP_LEVEL, Atom
from ..asp.rule_file import RuleFile, own_rules
from ..errors import Notice
from ..theory.predicates import PUBLIC, TABLE

_HINT = "Check the order of the arguments. The utterance comes first, as in mention(U, M)."


def swapped_arguments(files: Sequence[RuleFile]) -> Iterator[Notice]:
    """The first in each of the user's rules."""
    own = own_rules(files)
    # What the user derives can have any arguments.
    fixed = (PUBLIC & TABLE.keys()).difference(*(rule.derives for _, rule in own))
    for file, rule in own:
        atoms = [atom for atom in rule.body if atom.signature in fixed]
        for (name, one), (same, other) in product(variables_for(atoms, "U"), variables_for(atoms, "M")):
            if name == same and (_binds_for(one, other) or _binds_for(other, one)):
                message = f"{name} is an utterance in {one}, but a mention or a clause in {other}"
                yield Notice(message, file.place_of(one.node, name), _HINT)
                break


def variables_for(atoms: Sequence[Atom], kind: str) -> Iterator[tuple[str, Atom]]:
    """Those that stand for an utterance, U, or for a mention or a clause, M."""
    for atom in (atom for atom in atoms if atom.signature in TABLE):
        for letter, argument in zip(TABLE[atom.signature].shape, atom.arguments, strict=True):
            if letter == kind and is_variable(argument) and argument != ANONYMOUS:
                yield argument, atom


def _binds_for(one: Atom, other: Atom) -> bool:
    return one.positive and one.scope in (TOP_LEVEL, other.scope)
