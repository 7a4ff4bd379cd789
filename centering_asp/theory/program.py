"""The statements that one solve needs. Grounding costs time for every rule, even one that never applies."""

from collections.abc import Iterable, Sequence

from clingo.ast import AST

from ..terms import Signature
from .locality import Timing, time_rules
from .rules import Rule, spell, statement

CURRENT = ("current", 1)
DERIVED = ("derived_by", 2)
BROKEN = ("broken_constraint", 1)
# An explanation cites the rules that derive these.
_TRACED = {("violation", 2), ("violation", 3), ("cost", 4), ("cb", 2), ("salience", 2), ("finds", 4)}
_TRACED |= {("transition", 2), ("cell", 2), ("renamed", 2)}


class Program:
    """A theory's rules, ready to be solved one utterance at a time."""

    def __init__(self, rules: Sequence[Rule], constants: Sequence[AST]) -> None:
        self.rules, self.constants = list(rules), list(constants)
        self._timings = time_rules(
            [rule for rule in rules if rule.heads or rule.chooses or rule.is_constraint]
        )
        self.carried = frozenset().union(*(timing.past for timing in self._timings.values()))
        self.chosen = frozenset().union(*(rule.derives for rule in rules if rule.chooses))
        self.derives = frozenset().union(*(rule.derives for rule in rules))
        self._slices: dict[tuple[frozenset[Signature], frozenset[Signature]], tuple[list[AST], bool]] = {}

    def statements(self, inputs: frozenset[Signature], shown: frozenset[Signature]) -> tuple[list[AST], bool]:
        """What to ground, given facts of these predicates; and whether there could be several answers."""
        if (inputs, shown) not in self._slices:
            applicable = self._applicable(inputs)
            essential = [rule for rule in applicable if rule.chooses or not rule.heads or not rule.stock]
            rules = _supporting(applicable, shown, essential)
            nodes = [node for rule in rules for node in self._versions(rule, shown)]
            several = any(rule.chooses or not rule.stock for rule in rules)
            self._slices[inputs, shown] = [*self.constants, *nodes, *show(shown)], several
        return self._slices[inputs, shown]

    def deriving(self, shown: frozenset[Signature]) -> list[AST]:
        """Just the rules behind some predicates that are not about any utterance."""
        return [*self.constants, *(rule.node for rule in _supporting(self.rules, shown, [])), *show(shown)]

    def guarded(self, rule: Rule, carried: frozenset[Signature] = frozenset()) -> AST:
        """The rule, kept to the current utterance unless its own conditions see to that."""
        timing = self._timings.get(rule, Timing())
        if timing.anchor is None or timing.present - carried:
            return rule.node
        return rule.node.update(body=[*rule.node.body, *statement(f":- {CURRENT[0]}({timing.anchor}).").body])

    def _versions(self, rule: Rule, shown: frozenset[Signature]) -> list[AST]:
        node, number = self.guarded(rule, self.carried), self.rules.index(rule)
        if BROKEN in shown and rule.is_constraint:
            return [node.update(head=statement(f"{BROKEN[0]}({number}).").head)]
        if DERIVED in shown and not rule.chooses and rule.derives & _TRACED:
            return [node, node.update(head=statement(f"{DERIVED[0]}({rule.heads[0]},{number}).").head)]
        return [node]

    def _applicable(self, inputs: frozenset[Signature]) -> list[Rule]:
        available, known = set(inputs), -1
        while known != len(available):
            known = len(available)
            for rule in self.rules:
                if rule.requires <= available:
                    available |= rule.derives
        return [rule for rule in self.rules if rule.requires <= available]


def show(signatures: Iterable[Signature]) -> list[AST]:
    return [
        statement("#show."),
        *(statement(f"#show {spell(signature)}.") for signature in sorted(signatures)),
    ]


def _supporting(rules: Sequence[Rule], wanted: frozenset[Signature], essential: Sequence[Rule]) -> list[Rule]:
    kept, needed, known = set(essential), set(wanted).union(*(rule.reads for rule in essential)), -1
    while known != len(kept):
        known = len(kept)
        for rule in reversed(rules):
            if rule not in kept and not needed.isdisjoint(rule.derives):
                kept.add(rule)
                needed |= rule.reads
    return [rule for rule in rules if rule in kept]
