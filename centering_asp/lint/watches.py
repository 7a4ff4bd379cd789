"""Slips in a user's rules that show only on a discourse. A rule looks out for each; the bundled rules get none."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from clingo import ast
from clingo.ast import AST, ASTType

from ..asp.diagnostics import safety_report
from ..asp.patterns import LARGEST_NUMBER, is_variable, statement, variables
from ..asp.rule import TOP_LEVEL, Rule, added_rule
from ..asp.rule_file import RuleFile
from ..asp.solver import Answer
from ..asp.terms import Term, sort_key
from ..errors import Notice, Place
from ..theory.predicates import CF, EVOKING, FINDS, REFERS, SALIENCE, SIGHTED, SOURCE_ORDER
from .overflow import SMALLER
from .searches import unnumbered_place, unordered_source

_SUMS = (ast.AggregateFunction.Sum, ast.AggregateFunction.SumPlus)
# A sum is taken again in these units, in which it cannot wrap round.
_SCALE = 1024


class _Watch(NamedTuple):
    """Where the `conditions` hold, `notice` is made of the term `value`."""

    value: str
    conditions: list[str]
    notice: Callable[[Term, Place], Notice]
    place: Place


class Watches:
    def __init__(self, rules: Sequence[Rule], ranking: Place | None) -> None:
        self._watches = [watch for rule in rules if rule.own for watch in (*_on_search(rule), *_on_sums(rule))]
        self._watches += [_on_ranking(ranking)] if ranking else []
        self.rules = [
            added_rule(f"{SIGHTED(number, watch.value)} :- {'; '.join(watch.conditions)}.")
            for number, watch in enumerate(self._watches)
        ]

    def notices(self, answers: Iterable[Answer]) -> Iterator[Notice]:
        """One for each slip, however often it shows."""
        sightings = [row for answer in answers for row in answer[SIGHTED]]
        for number, watch in enumerate(self._watches):
            if values := [value for by, value in sightings if by == number]:
                yield watch.notice(min(values, key=sort_key), watch.place)


def own_ranking(files: Sequence[RuleFile]) -> Place | None:
    """A copy counts even if it has no rule of the user's, since they may have deleted one."""
    rules = (rule for file in files if file.is_users for rule in file.rules)
    ranking = [rule for rule in rules if SALIENCE in rule.derives]
    return max(ranking, key=lambda rule: rule.own).place if ranking else None


def _on_ranking(place: Place) -> _Watch:
    conditions = [
        f"{EVOKING('U', 'M')}",
        f"{REFERS('M', 'E')}",
        f"not {SALIENCE('M', '_')}",
        f"not {CF('U', 'E', '_')}",
    ]
    return _Watch("M", conditions, _unranked, place)


def _unranked(mention: Term, place: Place) -> Notice:
    message = f"this ranking gives some mentions no salience, so the Cf leaves them out; the first is {mention}"
    hint = f"Give every mention a key. `centering why FILE '{SALIENCE(mention, '_')}'` shows where the rules stop."
    return Notice(message, place, hint)


def _on_search(rule: Rule) -> Iterator[_Watch]:
    for head in (head for head in rule.heads if head.signature == FINDS and head.scope == TOP_LEVEL):
        body, (*_, source, place) = [*map(str, rule.node.body)], head.arguments
        if is_variable(source):
            yield _Watch(source, [*body, f"not {SOURCE_ORDER(source, '_')}"], unordered_source, rule.place)
        if is_variable(place):  # every other term sorts after the numbers
            yield _Watch(place, [*body, f"{place} > {LARGEST_NUMBER}"], unnumbered_place, rule.place)


def _on_sums(rule: Rule) -> Iterator[_Watch]:
    body = list(rule.node.body) if "#sum" in rule.text else []
    for total in (literal.atom for literal in body if _is_sum(literal)):
        # The conditions that test the total would see it wrapped round.
        result = {name for guard in (total.left_guard, total.right_guard) if guard for name in variables(str(guard))}
        others = [str(one) for one in body if not _is_sum(one) and result.isdisjoint(variables(str(one)))]
        conditions = [*others, _out_of_range(total)]
        if not safety_report([statement(f":- {'; '.join(conditions)}.")]):
            yield _Watch("0", conditions, _wrapped, rule.place)


def _is_sum(literal: AST) -> bool:
    is_aggregate = literal.ast_type == ASTType.Literal and literal.atom.ast_type == ASTType.BodyAggregate
    return is_aggregate and ast.AggregateFunction(literal.atom.function) in _SUMS


def _out_of_range(total: AST) -> str:
    scaled = "; ".join(f"({element.terms[0]}) / {_SCALE}, {element}" for element in total.elements if element.terms)
    name = "#sum" if total.function == ast.AggregateFunction.Sum else "#sum+"
    bound = LARGEST_NUMBER // _SCALE
    return f"not {-bound - 1} <= {name} {{ {scaled} }} <= {bound}"


def _wrapped(_: Term, place: Place) -> Notice:
    return Notice(f"this #sum passes {LARGEST_NUMBER:,}, so its value is wrong", place, SMALLER)
