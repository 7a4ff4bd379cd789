"""bfp-anchors: the lists of Brennan, Friedman and Pollard's appendix, and the cases that they leave open."""

from itertools import product

import pytest

import centering_asp as ca
from centering_asp.solve.theories import rule_set

THEORY = ca.load_theory("bfp-anchors")

# Ida is the Cb of the third line, and Eva its Cp.
MARKET = """[Ida]{subj fem} keeps [a hive]{obj neut}.
[She]{subj} works hard.
[Eva]{subj fem} helps [her]{obj} at MARKETS.
[She]{subj} rarely pays [her]{obj}."""
BRACKETED = MARKET.replace("MARKETS", "[markets]{pl neut}")


def analyze(text, **how):
    return ca.analyze(ca.parse(text)[0], THEORY, candidates=True, **how).utterances


@pytest.mark.parametrize(
    ("text", "centers"), [(BRACKETED, ["eva", "ida", "markets", None]), (MARKET, ["eva", "ida", None])]
)
def test_every_cb_is_paired_with_every_cf_that_agrees(text, centers):
    anchors = analyze(text)[-1].candidates
    pairs = product(centers, product(["eva", "ida"], repeat=2))
    assert sorted(((a.cb, a.referents) for a in anchors), key=str) == sorted(pairs, key=str)
    assert sum("contra-index" in a.violations for a in anchors) == len(anchors) / 2
    assert {a.cb for a in anchors if "rule1" in a.violations} >= set(centers[2:])
    assert [(a.cb, a.referents, a.transition) for a in anchors if not a.violations] == [
        ("eva", ("eva", "ida"), "smooth-shift"),
        ("eva", ("ida", "eva"), "rough-shift"),
    ]


def test_json_has_sixteen_anchors_of_which_eight_are_contra_indexed_and_two_survive(centering, write):
    result = centering(
        "analyze", write("market.ctr", BRACKETED), "--theory=bfp-anchors", "--candidates", "--format=json"
    )
    anchors = result.document["utterances"][-1]["candidates"]
    broken = [anchor["violations"] for anchor in anchors]
    assert (len(anchors), sum("contra-index" in names for names in broken), broken.count([])) == (16, 8, 2)
    assert {anchor["cb"] for anchor in anchors} == {"eva", "ida", "markets", None}


def test_reasons_tell_the_anchors_apart():
    reasons = [anchor.reasons[0].text for anchor in analyze(BRACKETED)[-1].candidates[1:]]
    assert len(set(reasons)) == 15
    assert any(text.startswith("Cb = NIL is rejected by Constraint 3") for text in reasons)


def test_the_list_goes_further_than_the_winner_did():
    last = analyze("[Ida]{subj fem} sings.\n[Eva]{subj fem} hums.\n[Una]{subj fem} thanks [her]{obj}.")[-1]
    assert (last.referents, len(last.candidates)) == (("eva",), 6)
    assert {anchor.referents for anchor in last.candidates} == {("ida",), ("eva",), ("una",)}


def test_a_segment_starts_with_its_cp_as_cb_and_is_free_of_rule_1():
    (first,) = analyze("[Ida]{subj fem} says [Tom]{obj masc} owes [him]{obl =bo}.")
    assert (first.cb, first.transition, first.violations) == ("ida", None, ())


def test_nil_survives_only_without_a_pronoun():
    opening = "[Ida]{subj fem} sings.\n[Tom]{subj masc} hums.\n"
    named, pronoun = (analyze(f"{opening}[{word}]{{subj}} stops.")[-1] for word in ("Ida", "She"))
    assert (named.cb, named.transition, named.violations) == (None, "no-cb", ())
    assert (pronoun.cb, pronoun.referents, pronoun.violations) == (None, ("ida",), ("rule1",))


def test_a_pronoun_is_unresolved_rather_than_contra_indexed():
    last = analyze("[Ida]{subj fem} sings.\n[She]{subj} thanks [her]{obj}.")[-1]
    assert (last.referents, last.cb, last.violations) == (("ida", None), "ida", ())


def test_an_assumption_that_does_not_agree_stands():
    last = analyze("(a) [Tom]{subj masc} sings.\n(b) [She]{subj} stops.", assume={"b.She": "tom"})[-1]
    assert (last.referents, last.violations) == (("tom",), ("agreement",))


def test_older_entities_tie_and_the_newest_is_shown():
    text = "[Ida]{subj fem} sings.\n[Eva]{subj fem} hums.\n[Tom]{subj masc} listens.\n[He]{subj} thanks [her]{obj}."
    assert (analyze(text)[-1].referents, analyze(text)[-1].ambiguous) == (("tom", "eva"), True)
    assert ca.readings(ca.parse(text)[0], THEORY).count == 2


def test_a_step_needs_only_part_of_the_memory():
    program = rule_set(THEORY).program
    assert not program.flow.reach(program.carried | program.chosen | program.memory).exposed
