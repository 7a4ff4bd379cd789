"""Weights as a rule file, and a theory with such a file added."""

import textwrap
from collections.abc import Iterable, Mapping
from itertools import groupby
from pathlib import Path

from ..asp.terms import Term
from ..theory.loading import Theory, rule_set
from ..theory.predicates import OVERRIDABLE, WEIGHT
from ..theory.reach import kind_of

_WIDTH = 120


def rule_file(weights: Mapping[Term, int], remarks: Iterable[str] = ()) -> str:
    """A paragraph for each kind of factor. A remark stays a comment, whatever it holds."""
    comments = [line for text in remarks for line in textwrap.wrap(" ".join(text.split()), _WIDTH - 2)]
    head = [*(f"% {line}" for line in comments), "", "% Each takes the place of any earlier weight for its factor."]
    kinds = [[f"{WEIGHT.name}({name}, {weights[name]})." for name in names] for _, names in groupby(weights, kind_of)]
    return "\n\n".join(map("\n".join, [[*head, f"{OVERRIDABLE(WEIGHT.name)}."], *kinds])) + "\n"


def extended(theory: Theory, path: Path, text: str | None = None) -> Theory:
    """The theory with one more rule file, which need not be on disk if its `text` is given."""
    rules = rule_set(theory)
    name, settings, added, confined = rules.request
    return Theory(name, settings, [*added, path], confined, rules.texts | ({} if text is None else {path: text}))
