"""Centering metrics. They are rule files; rules/solving/joins.lp says what they see."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from clingo.ast import AST

from ... import limits
from ...asp.dependencies import show, supporting
from ...asp.rule import Rule
from ...asp.solver import Solver
from ...asp.terms import Term, quote, spell
from ...errors import InputError, Place
from ...lint.registry import Severity
from ...lint.rules import refuse_errors
from ...lint.subjects import Rules
from ...solve.locality import infer_clocks, time_rules
from ...theory import predicates as known
from ...theory.includes import Loader
from ...theory.own_names import with_own_names
from ...theory.rule_set import RuleSet
from ...theory.settings import rules_in_force
from .objective import EDGE, Objective
from .passage import Passage, check_length

_READ = (known.JOIN_CB, known.JOIN_COST, known.PRIORITY)
_NO_CB = 0
_JOINS_AT_ONCE, _JOINS_KEPT = 2_000, 50_000
_KNOWN_BEFORE = [known.CB, known.CP, known.CF]
_TIMED = {*_KNOWN_BEFORE, known.COST, known.TRANSITION, known.CELL, known.CHEAP, known.UTTERANCE}
# Utterances have no numbers here, so U-1 and 3 name none.
_COUNTING = re.compile(r".*[-+].*|\d+")
_WORD = re.compile(r'"(?:[^"\\]|\\.)*"|\w+')
_CIRCULAR = "Look for a rule that derives an atom from that atom's absence."

_Cf = tuple[Term, ...]
# The first utterance's own Cb, its Cf, and the second's Cf.
_Join = tuple[Term, _Cf, _Cf]


class _Verdict(NamedTuple):
    cb: "Term | None"
    costs: dict[int, int]


@dataclass(frozen=True)
class Metric:
    name: str
    path: Path
    rule_set: RuleSet = field(repr=False, compare=False)
    seconds: float = limits.SECONDS
    _verdicts: dict[_Join, _Verdict] = field(default_factory=dict, repr=False, compare=False)
    relative = False

    def __getstate__(self) -> dict[str, object]:
        """Syntax trees cannot be pickled, so a worker process parses the same texts again."""
        return {name: value for name, value in vars(self).items() if name != "statements"}

    def checked(self) -> "Metric":
        """Reads the rules now, so that a mistake in them is reported once and not for every text."""
        _ = self.statements
        return self

    @cached_property
    def statements(self) -> list[AST]:
        loader = Loader(self.rule_set)
        loader.load("solving/joins.lp")
        given = len(loader.files)
        loader.load(self.path)
        files = with_own_names(loader.files)
        refuse_errors(Rules(files))
        _check_metric([rule for file in files[given:] for rule in file.rules], self.path)
        refuse_errors(Rules(files), Severity.SPOILS)
        rules = supporting(rules_in_force(files), _READ)
        return [*(node for file in files for node in file.constants), *(rule.node for rule in rules), *show(_READ)]

    def objective(self, passage: Passage) -> Objective:
        if not passage.cf_is_fixed:
            message = f"the metric {self.name} cannot use a Cf that is ranked by information status"
            raise InputError(
                message, hint="Status depends on the order, which would give it away. Choose another ranking."
            )
        size = len(passage.rows)
        check_length(passage, size, for_metric=True)
        shapes = _shapes([row.cf for row in passage.rows], self._words)
        judged = self._judge(dict.fromkeys((_NO_CB, *shape) for shape in shapes.values()))
        # The Cb of each pair, as the second of the two numbers its entities.
        cbs = {
            pair: second.index(cb) + 1 if isinstance(cb, int) else cb
            for pair, (first, second) in shapes.items()
            if (cb := judged[_NO_CB, first, second].cb) in second
        }
        reached = dict.fromkeys([*((_NO_CB, a) for a in range(size)), *((cb, a) for (_, a), cb in cbs.items())])
        joins = {(cb, a, b): (cb, *shapes[a, b]) for cb, a in reached for b in range(size) if b != a}
        judged |= self._judge(dict.fromkeys(join for join in joins.values() if join not in judged))

        # Each level outweighs all that the levels below it can add up to.
        scales, scale = {}, 1
        for level in sorted({level for verdict in judged.values() for level in verdict.costs}):
            scales[level] = scale
            weights = [0, *(verdict.costs.get(level, 0) for verdict in judged.values())]
            scale *= max(max(weights) - min(weights), 1) * (size - 1) + 1
        worth = {join: -sum(scales[level] * x for level, x in found.costs.items()) for join, found in judged.items()}
        values = {key: worth[join] for key, join in joins.items()}

        def window(a: int, b: int, c: int) -> int:
            return 0 if EDGE in (b, c) else values[cbs.get((a, b), _NO_CB), b, c]

        return Objective([{} for _ in range(size)], window, max(scales.values(), default=1) * max(size - 1, 1))

    @cached_property
    def _words(self) -> frozenset[str]:
        """Whatever in the rules could be the name of an entity."""
        return frozenset(word for node in self.statements for word in _WORD.findall(str(node)))

    def _judge(self, joins: Collection[_Join]) -> dict[_Join, _Verdict]:
        """Texts have many joins in common, so the latest verdicts are kept."""
        kept = self._verdicts
        if len(kept) > _JOINS_KEPT:
            kept.clear()
        new = [join for join in joins if join not in kept]
        for start in range(0, len(new), _JOINS_AT_ONCE):
            kept.update(self._solve(new[start : start + _JOINS_AT_ONCE]))
        return {join: kept[join] for join in joins}

    def _solve(self, joins: Sequence[_Join]) -> Iterator[tuple[_Join, _Verdict]]:
        numbers = {cf: n for n, cf in enumerate(dict.fromkeys(cf for _, *both in joins for cf in both))}
        keys = [(cb, numbers[first], numbers[second]) for cb, first, second in joins]
        facts = [known.CENTER(n, entity, rank) for cf, n in numbers.items() for rank, entity in enumerate(cf, 1)]
        text = "".join(f"{fact}." for fact in (*facts, *(known.JOIN(*key) for key in keys)))
        solver = Solver(self.statements, text, f"the metric {self.name}", Place(str(self.path)), self.seconds)
        if (answer := solver.best()) is None:
            raise InputError("the metric's rules contradict themselves", Place(str(self.path)), _CIRCULAR)
        cbs: dict[tuple[Term, ...], Term] = {(_NO_CB, a, b): entity for a, b, entity in answer[known.JOIN_CB]}
        # A level counts even where no join reaches it, or the scores of two texts would be in different units.
        levels = [level for _, level in answer[known.PRIORITY] if isinstance(level, int)]
        costs: dict[tuple[Term, ...], dict[int, int]] = {key: dict.fromkeys(levels, 0) for key in keys}
        for cb, a, b, level, weight, _ in answer[known.JOIN_COST]:
            if not isinstance(level, int) or not isinstance(weight, int):
                message = f"a weight and a priority must be whole numbers, not {weight} and {level}"
                raise InputError(message, Place(str(self.path)), "Write cost(Utterance, Name, Weight, Key).")
            costs[cb, a, b][level] += weight
        return ((join, _Verdict(cbs.get(key), costs[key])) for join, key in zip(joins, keys, strict=True))


def _shapes(cfs: Sequence[Sequence[str]], words: Collection[str]) -> dict[tuple[int, int], tuple[_Cf, _Cf]]:
    """The Cfs of each ordered pair, with numbers for the entities that the rules do not name.

    Most pairs then look alike, and are judged once. An entity's number is its rank in the first Cf, or else
    minus its rank in the second.
    """
    named = {entity: quote(entity) for cf in cfs for entity in cf if quote(entity) in words}
    terms: list[dict[str, Term]] = [{e: named.get(e, rank) for rank, e in enumerate(cf, 1)} for cf in cfs]
    firsts = [tuple(row.values()) for row in terms]
    return {
        (a, b): (firsts[a], tuple([terms[a].get(e, named.get(e, -rank)) for rank, e in enumerate(cfs[b], 1)]))
        for a, b in permutations(range(len(cfs)), 2)
    }


def _check_metric(rules: list[Rule], path: Path) -> None:
    """A join knows the centers of two utterances. Anything else would be silently absent."""
    if not any(known.COST in rule.derives for rule in rules):
        hint = "Derive cost(Utterance, Name, Weight, Key), as in `centering rules show metrics`."
        raise InputError("this file is not a metric: it derives no cost", Place(str(path)), hint)
    for rule, timing in time_rules(rules, infer_clocks(rules)).items():
        back = [rule.body[index] for index in timing.past]
        unknown = [found for found in back if found.signature not in _KNOWN_BEFORE]
        counting = any(
            _COUNTING.fullmatch(found.arguments[0]) for found in (*rule.heads, *rule.body) if found.signature in _TIMED
        )
        if unknown or counting or rule.chooses or rule.is_constraint:
            hint = f"Write previous(Before, Utterance). Before has {', '.join(map(spell, _KNOWN_BEFORE))}."
            raise InputError("a metric can only derive costs from an utterance and the one before it", rule.place, hint)
