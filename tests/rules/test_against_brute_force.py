"""The rules and the engine give what a plain enumeration of BFP gives, on seeded random discourses."""

from dataclasses import replace
from itertools import islice

import brute_force
import pytest
from annotation import group
from generators import generate, generate_look_alikes

from centering_asp import analyze, load_theory, parse, readings

BFP = load_theory()

# For each definition, the seed of a short discourse whose candidates change without it. Some matter to only one
# discourse in a thousand, so a sample would miss them. If the generator changes, the test suggests new seeds.
WITNESSES = {
    "control:subj": 110,
    "control:obj by obj": 232,
    "control:obj by obj2": 41,
    "control:obj by obl": 285,
    "control:none": 44,
    "untagged control": 232,
    "no control in a mention": 209,
    "no control of to after an object": 80,
    "no control of to after a person": 360,
    "nested control": 144,
    "an understood subject differs": 285,
    "an understood subject binds": 6,
    "a reflexive reaches out": 40,
    "no raising in a mention": 286,
    "no raising under control:none": 56,
    "a raised subject differs": 285,
    "only from a subject to its left": 46,
    "a raised reflexive is bound": 52,
    "conjuncts differ": 285,
    "a member is no co-argument": 285,
    "a member is no controller": 41,
    "a member is no co-argument by raising": 285,
    "unless one contains the other": 97,
    "named pronouns are contra-indexed": 285,
    "a coordination is a group": 285,
    "two people": 232,
    "any two": 41,
    "a pair from the left": 232,
    "a pair from the first four": 2007,
    "no participant in a pair": 71,
    "named pronouns agree": 232,
    "a starred violation rejects nothing": 232,
}
LISTED = 8


def richness(seed):
    return (None, "control", "groups")[seed % 3]


def centers(candidate):
    """With the members of each group in one order."""
    entities = {"referents": candidate.referents, "cb": [candidate.cb], "cf": candidate.cf}
    verdicts = {name: getattr(candidate, name) for name in ("transition", "cheap", "violations")}
    return {name: [entity and group(entity) for entity in part] for name, part in entities.items()} | verdicts


def rows(candidates):
    return [centers(c) | {"ambiguous": c.ambiguous, "status": c.status} for c in candidates]


def parsed(discourse):
    return parse(discourse.text)[0]


def check_analysis(discourse):
    expected = next(brute_force.readings(discourse))
    assert rows(analyze(parsed(discourse), BFP).utterances) == rows(expected), discourse.text


def candidate_lists(discourse, limit):
    """For each utterance, its first candidates and whether there are more."""
    state = brute_force.start(discourse)
    for _ in discourse.utterances:
        listed = brute_force.listed(brute_force.candidates(discourse, state))
        yield rows(listed[:limit]), len(listed) > limit
        state = listed[0].after


def check_candidates(discourse, limit):
    found = analyze(parsed(discourse), BFP, candidates=True, limit=limit).utterances
    for utterance, expected in zip(found, candidate_lists(discourse, limit), strict=True):
        listed = rows(utterance.candidates), utterance.truncated
        assert listed == expected, f"({utterance.label}) of\n{discourse.text}"


def check_readings(discourse, preferred_only, limit):
    among = brute_force.preferred if preferred_only else brute_force.complete
    expected = list(islice(brute_force.readings(discourse, among), limit + 1))
    found = readings(parsed(discourse), BFP, preferred_only=preferred_only, limit=limit)
    assert [rows(r.utterances) for r in found.readings] == list(map(rows, expected[:limit])), discourse.text
    assert [r.preferred for r in found.readings] == [all(c.preferred for c in r) for r in expected[:limit]]
    assert found.truncated == (len(expected) > limit)


def test_the_generator_reaches_every_outcome():
    taken = [candidate for seed in range(80) for candidate in next(brute_force.readings(generate(seed)))]
    assert {c.transition for c in taken} == {None, *brute_force.TRANSITIONS}
    assert {source for c in taken for source, _ in c.steps} == {1, 2, 3, 4, 5, 6, 7, 9}
    assert any(c.ambiguous for c in taken)
    assert any("rule1" in c.violations for c in taken)


@pytest.mark.parametrize("seed", range(15))
def test_analysis(seed):
    check_analysis(generate(seed, rich_in=richness(seed)))


@pytest.mark.parametrize("seed", range(3))
def test_common_gender(seed):
    check_candidates(generate(seed, utterances=4, kinds=["com", "com", "neut"], most_open=2), LISTED)


def short_discourse(seed):
    rich_in, entities = ("groups", 9) if seed % 2 else ("control", 5)
    return generate(seed, utterances=2, entities=entities, most_open=2, rich_in=rich_in)


def depends_on(definition, discourse):
    without_it = replace(discourse, without=frozenset([definition]))
    return list(candidate_lists(discourse, LISTED)) != list(candidate_lists(without_it, LISTED))


@pytest.mark.parametrize("definition", brute_force.DEFINITIONS)
def test_each_definition_has_a_witness(definition):
    discourse = short_discourse(WITNESSES.get(definition, 0))
    witnesses = (seed for seed in range(20_000) if depends_on(definition, short_discourse(seed)))
    assert depends_on(definition, discourse), f"try the seed {next(witnesses, None)}"


@pytest.mark.parametrize("seed", sorted(set(WITNESSES.values())))
def test_clauses_control_and_groups(seed):
    check_candidates(short_discourse(seed), LISTED)


@pytest.mark.parametrize("seed", range(100, 104))
def test_candidates(seed):
    check_candidates(generate(seed, utterances=4), limit=25)


@pytest.mark.parametrize("seed", range(200, 206))
def test_preferred_readings(seed):
    check_readings(generate(seed, kinds=["fem", ""], rich_in=richness(seed)), preferred_only=True, limit=8)


@pytest.mark.parametrize("seed", range(300, 303))
def test_all_readings(seed):
    discourse = generate(seed, utterances=3, most_open=2, most_open_in_all=3, rich_in=richness(seed))
    check_readings(discourse, preferred_only=False, limit=20)


@pytest.mark.parametrize("seed", range(400, 403))
def test_global_search(seed):
    sizes = {"utterances": 3, "entities": 4, "most_open": 2, "most_open_in_all": 4}
    discourse = generate(seed, kinds=["fem", "fem", ""], rich_in=richness(seed), **sizes)
    ordered = brute_force.global_readings(discourse)
    best = [r for r in ordered if brute_force.totals(r) == brute_force.totals(ordered[0])]
    found = readings(parsed(discourse), BFP, search="global", preferred_only=False, limit=4).readings
    assert [list(map(centers, r.utterances)) for r in found] == [list(map(centers, r)) for r in ordered[:4]]
    assert [r.preferred for r in found] == [r in best for r in ordered[:4]]
    ambiguous = [len({c.referents for c in column}) > 1 for column in zip(*best, strict=True)]
    assert [u.ambiguous for u in analyze(parsed(discourse), BFP, search="global").utterances] == ambiguous


@pytest.mark.parametrize("seed", range(500, 502))
def test_many_look_alikes_do_not_change_the_analysis(seed):
    check_analysis(generate_look_alikes(seed))


def test_many_look_alikes_do_not_change_the_lists():
    check_candidates(generate_look_alikes(600, utterances=16), limit=5)
    check_readings(generate_look_alikes(600, utterances=4), preferred_only=False, limit=5)


def test_a_predicative_pronoun_lists_the_whole_previous_cf():
    (discourse,) = parse("[Ada]{subj fem} hired [Bo]{obj masc}.\n[The boss]{subj masc} is [her]{pred}.")
    listed = analyze(discourse, BFP, candidates=True).utterances[-1].candidates
    assert [candidate.referents for candidate in listed] == [("ada",), ("bo",)]
