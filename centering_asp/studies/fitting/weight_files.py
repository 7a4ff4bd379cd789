"""Weights as a rule file, and a theory made ready for trying them."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path

from ...asp.terms import Predicate, Term, string
from ...files import RULES
from ...prepare.evidence import UNIT
from ...solve.reach import kind_of
from ...solve.theories import Theory, with_rules
from ...theory.predicates import ENCODER_WEIGHTS, OVERRIDABLE, WEIGHT

_WIDTH = 120


def rule_file(weights: Mapping[Term, int], remarks: Iterable[str] = (), predicate: Predicate = WEIGHT) -> str:
    """A paragraph for each kind of factor. A remark stays a comment, whatever it holds."""
    head = [*_comments(remarks), "", "% Each takes the place of any earlier weight for its factor."]
    kinds = [[f"{predicate.name}({n}, {weights[n]})." for n in names] for _, names in groupby(weights, kind_of)]
    return "\n\n".join(map("\n".join, [[*head, f"{OVERRIDABLE(predicate.name)}."], *kinds])) + "\n"


def encoder_file(fingerprint: str, weights: Sequence[int], remarks: Iterable[str]) -> str:
    meaning = (
        f"Under the model's fingerprint, in 1/{UNIT} of the log odds: a weight for each attention head from the "
        "pronoun to a mention, for each head back, and for the cosine in each layer."
    )
    numbers = textwrap.wrap(", ".join(map(str, weights)), _WIDTH, initial_indent="    ", subsequent_indent="    ")
    fact = [f"{ENCODER_WEIGHTS.name}({string(fingerprint)}, (", *numbers, "))."]
    return "\n".join([*_comments(remarks), "", *_comments([meaning]), *fact]) + "\n"


def _comments(remarks: Iterable[str]) -> list[str]:
    return [f"% {line}" for text in remarks for line in textwrap.wrap(" ".join(text.split()), _WIDTH - 2)]


def for_fitting(theory: Theory, weights: Mapping[Term, int] | None = None) -> Theory:
    """The theory with the rule that tells a referent's factors, and with these weights in place of its own."""
    trial = {Path("weights on trial"): rule_file(weights)} if weights else {}
    return with_rules(theory, {RULES / "solving/fitting.lp": None, **trial})
