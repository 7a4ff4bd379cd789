"""The rules and the engine give what a plain enumeration of BFP gives, on seeded random discourses."""

from itertools import islice

import brute_force
import pytest
from generators import generate, generate_look_alikes

from centering_asp import analyze, load_theory, parse, readings

BFP = load_theory()


def centers(candidate):
    fields = ("referents", "cb", "cf", "transition", "cheap", "violations")
    return {name: getattr(candidate, name) for name in fields}


def rows(candidates):
    return [centers(c) | {"ambiguous": c.ambiguous, "status": c.status} for c in candidates]


def parsed(discourse):
    return parse(discourse.text)[0]


def check_analysis(discourse):
    expected = next(brute_force.readings(discourse))
    assert rows(analyze(parsed(discourse), BFP).utterances) == rows(expected), discourse.text


def check_candidates(discourse, limit):
    state = brute_force.start(discourse)
    for utterance in analyze(parsed(discourse), BFP, candidates=True, limit=limit).utterances:
        expected = brute_force.listed(brute_force.candidates(discourse, state))
        assert rows(utterance.candidates) == rows(expected[:limit]), f"({utterance.label}) of\n{discourse.text}"
        assert utterance.truncated == (len(expected) > limit)
        state = expected[0].after


def check_readings(discourse, preferred_only, limit):
    among = brute_force.preferred if preferred_only else brute_force.listed
    expected = list(islice(brute_force.readings(discourse, among), limit + 1))
    found = readings(parsed(discourse), BFP, preferred_only=preferred_only, limit=limit)
    assert [rows(r.utterances) for r in found.readings] == list(map(rows, expected[:limit])), discourse.text
    assert [r.preferred for r in found.readings] == [all(c.preferred for c in r) for r in expected[:limit]]
    assert found.truncated == (len(expected) > limit)


def test_the_generator_reaches_every_outcome():
    taken = [candidate for seed in range(80) for candidate in next(brute_force.readings(generate(seed)))]
    assert {c.transition for c in taken} == {None, *brute_force.TRANSITIONS}
    assert {source for c in taken for source, _ in c.steps} == {1, 2, 4, 5, 6, 9}
    assert any(c.ambiguous for c in taken)
    assert any("rule1" in c.violations for c in taken)


@pytest.mark.parametrize("seed", range(60))
def test_analysis(seed):
    check_analysis(generate(seed))


@pytest.mark.parametrize("seed", range(100, 116))
def test_candidates(seed):
    check_candidates(generate(seed, utterances=4), limit=25)


@pytest.mark.parametrize("seed", range(200, 212))
def test_preferred_readings(seed):
    check_readings(generate(seed, kinds=["fem", ""]), preferred_only=True, limit=8)


@pytest.mark.parametrize("seed", range(300, 310))
def test_all_readings(seed):
    check_readings(generate(seed, utterances=3, most_open=2), preferred_only=False, limit=20)


@pytest.mark.parametrize("seed", range(400, 414))
def test_global_search(seed):
    discourse = generate(seed, utterances=4, entities=4, kinds=["fem", "fem", ""], most_open=2, most_open_in_all=4)
    ordered = brute_force.global_readings(discourse)
    best = [r for r in ordered if brute_force.totals(r) == brute_force.totals(ordered[0])]
    found = readings(parsed(discourse), BFP, search="global", preferred_only=False, limit=4).readings
    assert [list(map(centers, r.utterances)) for r in found] == [list(map(centers, r)) for r in ordered[:4]]
    assert [r.preferred for r in found] == [r in best for r in ordered[:4]]
    ambiguous = [len({c.referents for c in column}) > 1 for column in zip(*best, strict=True)]
    assert [u.ambiguous for u in analyze(parsed(discourse), BFP, search="global").utterances] == ambiguous


@pytest.mark.parametrize("seed", range(500, 504))
def test_many_look_alikes_do_not_change_the_analysis(seed):
    check_analysis(generate_look_alikes(seed))


@pytest.mark.parametrize("seed", range(600, 602))
def test_many_look_alikes_do_not_change_the_lists(seed):
    discourse = generate_look_alikes(seed, utterances=16)
    check_candidates(discourse, limit=5)
    check_readings(discourse, preferred_only=False, limit=5)


def test_a_predicative_pronoun_lists_the_whole_previous_cf():
    (discourse,) = parse("[Ada]{subj fem} hired [Bo]{obj masc}.\n[The boss]{subj masc} is [her]{pred}.")
    listed = analyze(discourse, BFP, candidates=True).utterances[-1].candidates
    assert [candidate.referents for candidate in listed] == [("ada",), ("bo",)]
