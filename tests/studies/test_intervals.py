"""When `evaluate` gives an interval, and what it says when it gives none."""

import re

import pytest

import centering_asp as ca
from centering_asp.report.words import span
from centering_asp.studies.corpus import NO_SPREAD, TOO_FEW, bootstrap

SANG = "[Otto]{subj masc} met [a crew]{obj neut}.\n[He]{subj ?%s} sang.\n"
# bfp misses this pronoun, and recency does not.
AHEAD = "[Mira]{subj fem} sang.\n[Mira]{subj} met [Tess]{obj fem}.\n[She]{subj ?tess} left.\n"


def documents(*texts):
    return "".join(f"@document d{number}\n{text}" for number, text in enumerate(texts))


def test_the_interval_is_near_the_binomial_one():
    assert bootstrap([1, 0] * 50, [1] * 100).interval == pytest.approx((0.402, 0.598), abs=0.015)


@pytest.mark.parametrize(
    ("counts", "totals", "reason"),
    [
        ([], [], TOO_FEW),
        ([1, 1], [1, 1], TOO_FEW),
        ([*range(9)], [10] * 9, TOO_FEW),
        ([*range(9), 0, 0], [10] * 9 + [0, 0], TOO_FEW),
        ([*range(10)], [10] * 10, None),
        ([1] * 30, [1] * 30, NO_SPREAD),
        ([0] * 30, [2] * 30, NO_SPREAD),
        ([*range(1, 11)], [*range(3, 33, 3)], NO_SPREAD),
    ],
)
def test_there_is_an_interval_or_a_reason(counts, totals, reason):
    interval, why = bootstrap(counts, totals)
    assert (why, interval is None) == (reason, reason is not None)


def test_differences_are_paired_by_document():
    # Accuracy varies widely between the documents, but recency is ahead by one of two pronouns in all but the last.
    text = documents(*(AHEAD + SANG % who for who in ["otto", "crew"] * 5), SANG % "otto" * 2)
    result = ca.evaluate(ca.parse(text), ["bfp", "recency"])
    (difference,) = result.differences
    assert (difference.theory, difference.baseline, difference.difference) == ("recency", "bfp", 10 / 22)
    assert (difference.interval, difference.no_interval) == ((8 / 22, 0.5), None)
    low, high = result.results[0].interval
    assert high - low > 0.3


def test_the_text_says_why_each_interval_is_missing(centering, write):
    many, few = write("many.ctr", documents(*(SANG % who for who in ["otto", "crew"] * 5))), write("few.ctr", AHEAD)
    out = centering("evaluate", many, few, "--theory=bfp,wic").out
    for line in (r"bfp: many.ctr +10 +10 +50.0 +20.0 to 80.0", "bfp: few.ctr +1 +1 +0.0 +-", r"wic - bfp +\+0.0 +-"):
        assert re.search(f"^{line}$", out, re.M), line
    assert re.findall(r"^No interval where (.*)\.$", out, re.M) == [NO_SPREAD, TOO_FEW]
    assert "No interval" not in centering("evaluate", many).out


def test_rounding_does_not_close_an_interval():
    assert span((0.9996, 1)) == "99.96 to 100.00"
