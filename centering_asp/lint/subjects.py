"""What the checks on rules are given."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..asp.patterns import may_equal, parse
from ..asp.rule import Atom, Rule
from ..asp.rule_file import RuleFile
from ..asp.terms import Signature, Term
from ..theory.assembly import Assembly


@dataclass(frozen=True, eq=False)
class Rules:
    """Files that are solved together."""

    files: Sequence[RuleFile]

    @cached_property
    def every(self) -> list[Rule]:
        return [rule for file in self.files for rule in file.rules]

    @cached_property
    def own(self) -> list[tuple[RuleFile, Rule]]:
        """Those that the user wrote or changed."""
        return [(file, rule) for file in self.files for rule in file.rules if rule.own]

    @cached_property
    def constants(self) -> set[str]:
        """The names that #const defines."""
        return {node.name for file in self.files for node in file.constants}

    @cached_property
    def known(self) -> set[Signature]:
        return known_predicates(self.files)

    @cached_property
    def used(self) -> set[Signature]:
        """What a rule reads, or a #show shows."""
        shown = {signature for file in self.files for signature, _ in file.shows if signature}
        return shown.union(*(rule.reads for rule in self.every))

    def heads(self, signature: Signature) -> list[Atom]:
        return [head for rule in self.every for head in rule.heads if head.signature == signature]

    def own_heads(self, signature: Signature) -> list[tuple[RuleFile, Rule, Atom]]:
        return [(file, rule, head) for file, rule in self.own for head in rule.heads if head.signature == signature]

    def may_be_among(self, term: str, others: Iterable[str]) -> bool:
        values = {node.name: str(node.value) for file in self.files for node in file.constants}
        return any(may_equal(parse(values.get(term, term)), parse(values.get(other, other))) for other in others)

    def is_ours(self, signature: Signature) -> bool:
        """Unless a bundled rule reads it, the user is free to mean something else by it."""
        return any(signature in rule.reads and not rule.own for rule in self.every)


@dataclass(frozen=True, eq=False)
class WholeTheory(Rules):
    """`facts` says what holds of a predicate that is about no utterance. Only a warning's check may ask.

    `clocks` finds the arguments that hold an utterance or a mention, and assumes nothing of the predicates it is given.
    """

    assembly: Assembly
    facts: Callable[[Signature], list[tuple[Term, ...]]]
    clocks: Callable[[Collection[Signature]], dict[Signature, tuple[int, ...]]]


@dataclass(frozen=True, eq=False)
class Outline(Rules):
    """The files of outline/, which run before the `theory`."""

    theory: Sequence[RuleFile]


def known_predicates(files: Iterable[RuleFile]) -> set[Signature]:
    return set[Signature]().union(*(file.predicates for file in files))
