"""Slips that show only on a discourse get one warning, at the rule."""

import shutil

import pytest

import centering_asp as ca
from centering_asp.files import EXAMPLES, RULES
from centering_asp.solve.theories import rule_set

(BAKERY,) = ca.read(EXAMPLES / "bakery.ctr")
RANKING = "option(ranking, mine). setting(ranking, mine).\nsalience(M, 1) :- role(M, subj)."
FOUND = "open(M), mention(U, M), previous(B, U), cf(B, E, R)"


def warnings(write, rules, **options):
    theory = ca.load_theory(rules=[write("my.lp", rules)])
    return [*theory.warnings, *ca.analyze(BAKERY, theory, **options).warnings]


@pytest.mark.parametrize("search", ["incremental", "global"])
@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (RANKING, "no salience, so the Cf leaves them out; the first is m(1,2)"),
        (f"mine(own).\nfinds(M, E, S, R) :- {FOUND}, mine(S).", "the source own has no source_order"),
        (f"source_order(own, 0).\nfinds(M, E, own, P) :- {FOUND}, P = (R, 1).", "the place (1,1) is no number"),
        ("\nbig(U, N) :- utterance(U), N = #sum { 2000000000, M : mention(U, M) }, N > 0.", "this #sum passes"),
        ("\nlow(U) :- utterance(U), #sum { -2000000000, M : mention(U, M) } < 0.", "this #sum passes"),
    ],
)
def test_a_slip(write, rules, words, search):
    (warning,) = warnings(write, rules, search=search)
    assert str(warning.place) == "my.lp:2:1"
    assert words in warning.message


@pytest.mark.parametrize(
    "rules",
    [
        f"{RANKING} salience(M, 2) :- role(M, obj).",
        f"mine(older). finds(M, E, S, R) :- {FOUND}, mine(S).",
        "big(U, N) :- utterance(U), N = #sum { 1000000000, M : mention(U, M); -R, E : cf(U, E, R) }.",
    ],
)
def test_sound_rules(write, rules):
    assert warnings(write, rules) == []


def test_a_copy_that_has_lost_a_role(tmp_path):
    ranking = shutil.copytree(RULES, tmp_path / "copy") / "ranking/grammatical.lp"
    ranking.write_text(ranking.read_text(encoding="utf-8").replace(" obj, 2;", ""), encoding="utf-8")
    (warning,) = ca.analyze(BAKERY, ca.load_theory(tmp_path / "copy/bfp.lp")).warnings
    assert warning.place.file == str(ranking)


def test_the_bundled_rules_pay_nothing():
    assert rule_set(ca.load_theory()).program.watches.rules == []
