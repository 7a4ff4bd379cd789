"""--search global on a discourse that is too large to be one program."""

from collections import Counter
from unittest import mock

import pytest
from generators import random_discourse

import centering_asp as ca
from centering_asp import limits
from centering_asp.solve.search import best_reading, is_proven
from centering_asp.solve.step import CENTERS
from centering_asp.solve.task import prepare
from centering_asp.theory.predicates import COST

BFP = ca.load_theory()
# Taken alone, (2) is about Ada. Taken as Bea, it costs a shift there and saves two later.
FERRY = """
[Ada]{subj fem} rows.
[She]{subj} ferried [Bea]{obj fem}.
[She]{subj} was soaked.
[Bea]{subj} lit [a stove]{obj neut}.
[She]{subj} dried off.
"""


def costs(text, search, rules=limits.WHOLE_RULES):
    """The totals of the best reading, the highest level first, and whether it is proven."""
    with mock.patch.object(limits, "WHOLE_RULES", rules):
        path = best_reading(prepare(ca.parse(text)[0], BFP, {}, 10), CENTERS | {COST}, search)
    totals = sum((Counter(choice.answer.cost) for choice in path), Counter())
    return [totals[level] for level in range(limits.HIGHEST_PRIORITY, -1, -1)], is_proven(path)


def test_a_beam_finds_what_pays_off_later_and_claims_no_proof():
    (best, proven), (found, claimed) = costs(FERRY, "global"), costs(FERRY, "global", rules=1)
    assert found == best < costs(FERRY, "incremental")[0]
    assert (proven, claimed) == (True, False)


@pytest.mark.parametrize("seed", range(4))
def test_a_beam_costs_no_more_than_the_incremental_reading(seed):
    text = random_discourse(seed, most_open=2)
    assert costs(text, "global")[0] <= costs(text, "global", rules=1)[0] <= costs(text, "incremental")[0]


def test_a_long_discourse_with_nothing_to_choose_is_proven():
    (text,) = ca.parse("[Ada]{subj fem} rows.\n" * (limits.WHOLE_UTTERANCES + 1))
    assert ca.analyze(text, BFP, search="global").proven
