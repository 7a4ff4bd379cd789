"""What one rule does with the age of a shelved entity: how many utterances ago it was shelved, and at what rank."""

from clingo.ast import ComparisonOperator as Relation

from ..asp.patterns import ANONYMOUS, ONE, Linear, is_variable, linear, parse, variables
from ..asp.rule import TOP_LEVEL, Atom, Comparison, Rule

# In a sum, the unknown is a part that is the same for all look-alikes, and the opaque is one that is not.
AGE, RANK, UNKNOWN, OPAQUE = "#age", "#rank", "#unknown", "#opaque"
_AT_MOST, _AT_LEAST = (Relation.LessThan, Relation.LessEqual), (Relation.GreaterThan, Relation.GreaterEqual)


class Ages:
    """The variables of a rule that one of its atoms fills with ages. `tests` compare a sum of them with 0."""

    def __init__(self, rule: Rule, atom: Atom, values: dict[int, Linear]) -> None:
        self.rule, self._atom, self._bound = rule, atom, [atom.arguments[index] for index in values]
        self._known: dict[str, Linear] = {}
        comparisons = list(rule.comparisons)
        for (index, value), term in zip(values.items(), self._bound, strict=True):
            if not is_variable(term) or term in self._known:
                comparisons.append(Comparison(term, term := f"Value{index}'", Relation.Equal, atom.scope))
            if term != ANONYMOUS:
                self._known[term] = value
        for equality in rule.equalities:
            for name, term in (equality[:2], equality[1::-1]):
                if _only_equated(rule, name) and name not in self._known and self.are_in(term):
                    self._known[name] = self.value(term)
                    comparisons.remove(equality)
        self.tests = [
            (self.value(f"({c.left})-({c.right})"), c) for c in comparisons if self.are_in(f"{c.left} {c.right}")
        ]

    def are_in(self, term: str) -> bool:
        return not self._known.keys().isdisjoint(variables(term))

    def value(self, term: str) -> Linear:
        total = linear(parse(term), self._known)
        return {OPAQUE: 1} if total is None else total

    def stand_elsewhere(self, followed: list[str]) -> bool:
        """Whether one of them is in another condition, or anywhere else that is not followed."""
        compared = (term for comparison in self.rule.comparisons for term in comparison[:2])
        seen = variables(" ".join([*followed, *self._bound, *compared]))
        return any(variables(self.rule.text).count(name) > seen.count(name) for name in self._known)

    @property
    def stay_within_the_horizon(self) -> bool:
        """Whether the rule wants only recent entities, as with U - Then <= 3."""
        return any(
            test.relation in (Relation.Equal, *(_AT_MOST if difference[AGE] > 0 else _AT_LEAST))
            for difference, test in self.tests
            if is_about_age(difference) and test.scope in (TOP_LEVEL, self._atom.scope)
        )


def is_about_age(difference: Linear) -> bool:
    return AGE in difference and difference.keys() <= {AGE, RANK, ONE}


def _only_equated(rule: Rule, name: str) -> bool:
    """Whether only an equation can give a variable its value."""
    bound = (term for atom in rule.body if atom.positive for term in atom.arguments)
    return is_variable(name) and name not in variables(" ".join(bound))
