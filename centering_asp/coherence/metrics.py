"""Centering metrics. They are rule files; rules/solving/joins.lp says what they see."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from pathlib import Path
from typing import cast

from clingo.ast import AST

from .. import limits
from ..errors import InputError, LimitError, Place
from ..files import RULES
from ..solver import Answer, Solver
from ..terms import Term, atom, quote
from ..theory.checks import check_rules, check_safety
from ..theory.library import Library
from ..theory.locality import time_rules
from ..theory.program import show, supporting
from ..theory.rules import Rule, spell
from ..theory.settings import without_overridden
from .objective import EDGE, Objective
from .passage import Passage

_CB, _COST = ("join_cb", 3), ("join_cost", 6)
_NO_CB = 0
_JOINS_AT_ONCE = 5_000
_KNOWN_BEFORE = [("cb", 2), ("cp", 2), ("cf", 3)]
_TIMED = {*_KNOWN_BEFORE, ("cost", 4), ("transition", 2), ("cell", 2), ("cheap", 1), ("utterance", 1)}
# Utterances have no numbers here, so U-1 and 3 name none.
_COUNTING = re.compile(r".*[-+].*|\d+")

_Join = tuple[Term, int, int]


@dataclass(frozen=True)
class Metric:
    name: str
    path: Path
    seconds: float = limits.SECONDS
    relative = False

    def __getstate__(self) -> dict[str, object]:
        """Syntax trees cannot be pickled, so a worker process reads the rules again."""
        return {name: value for name, value in vars(self).items() if name != "statements"}

    def checked(self) -> "Metric":
        """Reads the rules now, so that a mistake in them is reported once and not for every text."""
        _ = self.statements
        return self

    @cached_property
    def statements(self) -> list[AST]:
        library = Library([self.path.parent, self.path.parent.parent, RULES])
        library.load(library.find("solving/joins.lp"))
        given = set(library.files)
        library.load(self.path)
        files = list(library.files.values())
        check_safety(files)
        own = [rule for path, file in library.files.items() if path not in given for rule in file.rules]
        _check_metric(own, self.path)
        for notice in check_rules(files):
            raise InputError(notice.message, notice.place, notice.hint)
        rules = supporting(
            without_overridden([rule for file in files for rule in file.rules]), frozenset([_CB, _COST]), []
        )
        return [
            *(node for file in files for node in file.constants),
            *(rule.node for rule in rules),
            *show([_CB, _COST]),
        ]

    def objective(self, passage: Passage) -> Objective:
        if not passage.cf_is_fixed:
            message = f"the metric {self.name} cannot use a Cf that is ranked by information status"
            raise InputError(
                message, hint="Status depends on the order, which would give it away. Choose another ranking."
            )
        size = len(passage.rows)
        if size > limits.METRIC_UTTERANCES:
            message = (
                f"'{passage.id}' is over the limit of {limits.METRIC_UTTERANCES} utterances for a centering metric"
            )
            raise LimitError(message, passage.place, "Split it with @document, or choose another model.")
        costs: dict[_Join, Counter[int]] = {}
        cbs = self._judge(passage, [(_NO_CB, a, b) for a, b in permutations(range(size), 2)], costs)
        reached = dict.fromkeys((cb, a) for (_, a), cb in cbs.items())
        self._judge(passage, [(cb, a, b) for cb, a in reached for b in range(size) if b != a], costs)

        # Each level outweighs all that the levels below it can add up to.
        scales, scale = {}, 1
        for level in sorted({level for cost in costs.values() for level in cost}):
            scales[level] = scale
            weights = [0, *(cost[level] for cost in costs.values())]
            scale *= (max(weights) - min(weights)) * (size - 1) + 1
        values = {join: -sum(scales[level] * weight for level, weight in cost.items()) for join, cost in costs.items()}

        def window(a: int, b: int, c: int) -> int:
            return 0 if EDGE in (b, c) else values.get((cbs.get((a, b), _NO_CB), b, c), 0)

        return Objective([{} for _ in range(size)], window, max(scales.values(), default=1) * max(size - 1, 1))

    def _judge(
        self, passage: Passage, joins: list[_Join], costs: dict[_Join, Counter[int]]
    ) -> dict[tuple[int, int], Term]:
        """Adds the joins' costs by level, and returns the Cb of each pair that has one."""
        centers = [
            atom("center", n, quote(e), rank) for n, row in enumerate(passage.rows) for rank, e in enumerate(row.cf, 1)
        ]
        cbs: dict[tuple[int, int], Term] = {}
        for start in range(0, len(joins), _JOINS_AT_ONCE):
            facts = "".join(
                f"{fact}." for fact in (*centers, *(atom("join", *j) for j in joins[start : start + _JOINS_AT_ONCE]))
            )
            answer = (
                Solver(self.statements, facts, f"the metric {self.name}", Place(str(self.path)), self.seconds).best()
                or Answer()
            )
            cbs |= {(cast(int, a), cast(int, b)): entity for a, b, entity in answer[_CB]}
            for cb, a, b, level, weight, _ in answer[_COST]:
                if isinstance(level, int) and isinstance(weight, int):
                    costs.setdefault((cb, cast(int, a), cast(int, b)), Counter())[level] += weight
        return cbs


def _check_metric(rules: list[Rule], path: Path) -> None:
    """A join knows the centers of two utterances. Anything else would be silently absent."""
    if not any(("cost", 4) in rule.derives for rule in rules):
        hint = "Derive cost(Utterance, Name, Weight, Key), as in `centering rules show metrics`."
        raise InputError("this file is not a metric: it derives no cost", Place(str(path)), hint)
    for rule, timing in time_rules(rules).items():
        back = [rule.body[index] for index in timing.past]
        unknown = [found for found in back if found.signature not in _KNOWN_BEFORE]
        counting = any(
            _COUNTING.fullmatch(found.arguments[0]) for found in (*rule.heads, *rule.body) if found.signature in _TIMED
        )
        if unknown or counting or rule.chooses or rule.is_constraint:
            hint = f"Write previous(Before, Utterance). Before has {', '.join(map(spell, _KNOWN_BEFORE))}."
            raise InputError("a metric can only derive costs from an utterance and the one before it", rule.place, hint)
