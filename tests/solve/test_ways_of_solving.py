"""Step by step, as a list of readings, and as one exported program: the answer is the same."""

from unittest import mock

import pytest
from generators import generate_look_alikes, random_discourse
from plain_clingo import atoms, best_model

from centering_asp import InputError, analyze, explain, export, limits, load_theory, parse, query, readings

BFP = load_theory()

# (2) is a tie between ada and bea, and (3) follows whichever is taken.
TIE = parse("""
[Ada]{subj fem} rowed [Bea]{obj fem} across.
[She]{subj} was soaked.
[She]{subj} lit [a stove]{obj neut}.
""")[0]
HARBOUR = parse("""
[Ada]{subj fem} mends nets.
[She]{subj} hired [Bea]{obj fem}.
[She]{subj} pays well.
[She]{subj} sleeps late.
""")[0]
CROWD = parse("".join(f"[W{n}]{{subj fem}} came in.\n" for n in range(1, 9)) + "It rained.\n[She]{subj} sang.\n")[0]

RULES = {
    "filter": "violation(U, no_lead) :- mention(U, M), open(M), refers(M, E), cb(U, E), role(M, subj).",
    "preference": """priority(parallel, 350).
        cost(U, parallel, 1, M) :- previous(B, U), mention(U, M), open(M), refers(M, E), role(M, R),
            mention(B, N), refers(N, E), not role(N, R).""",
    "reward": "priority(fresh, 350). cost(U, fresh, -1, E) :- cp(U, E), not cb(U, E).",
    "previous transition": """priority(vary, 450).
        cost(U, vary, 1, T) :- previous(B, U), transition(B, T), transition(U, T).""",
    "U-1": "violation(U, again) :- transition(U-1, T), transition(U, T).",
    "history": """was_cp(U, E) :- cp(U-1, E), utterance(U).  was_cp(U, E) :- was_cp(U-1, E), utterance(U).
        violation(U, stale) :- mention(U, M), open(M), refers(M, E), was_cp(U, E).""",
    "remember": """remember(U, E, led) :- cp(U, E).
        violation(U, never_led) :- mention(U, M), open(M), refers(M, E), not recalled(U, E, led).""",
    "constraint": ":- transition(U, continue), transition(U-1, continue), mention(U, M), open(M), refers(M, _).",
    "overrides": "priority(rule1, 450). priority(rule2, 350). transition_rank(smooth_shift, 5).",
    "named entity": """priority(star, 350).
        cost(U, star, 1, M) :- mention(U, M), open(M), not refers(M, e1), not refers(M, bea).""",
    "own choice": """{ stressed(U) } :- utterance(U).  priority(stress, 350).
        cost(U, stress, 2, effort) :- stressed(U).
        cost(U, stress, 3, flat) :- cheap(U), not stressed(U).
        violation(U, tired) :- stressed(U-1), cheap(U).""",
    "free choice": """1 { star(U, E) : cf(U, E, _) } 1 :- cp(U, _).  #show star/2.
        violation(U, x) :- mention(U, M), open(M), refers(M, E), not star(U-1, E).""",
    "loop": """loud(M) :- mention(U, M), not soft(M).  soft(M) :- mention(U, M), not loud(M).
        violation(U, x) :- mention(U-1, M), soft(M), refers(M, E), cp(U-1, E), cb(U, E).""",
    "loop through a bundled rule": """violation(U, odd) :- cheap(U), not fine(U).
        fine(U) :- utterance(U), not cost(U, filters, 1, violation(odd, anywhere)).
        priority(p, 500).  cost(U, p, 1, x) :- cheap(U), fine(U).  violation(U, x) :- fine(U-1), cheap(U).""",
    "search with one place": """source_order(mine, 0).
        finds(M, E, mine, 0) :- open(M), mention(U, M), shelved(U, older, E, _, _).""",
    "forget": """remember(U, E, led) :- cp(U, E).  forget(U, E, led) :- recalled(U, E, led), cf(U, E, 2).
        forget(U, E, led) :- cp(U, E).
        violation(U, x) :- mention(U, M), open(M), refers(M, E), recalled(U, E, led).""",
    "derived memory": """recalled(U, E, hot) :- previous(B, U), cp(B, E).
        violation(U, x) :- mention(U, M), open(M), refers(M, E), recalled(U, E, hot).""",
}


def theory_with(folder, rules):
    (folder / "mine.lp").write_text(rules)
    return load_theory(rules=[folder / "mine.lp"])


def agreed(discourse, theory, **options):
    """The analysis, once the other ways have given the same. A large graph of readings gives way to a list."""
    utterances = analyze(discourse, theory, **options).utterances
    with mock.patch.object(limits, "GRAPH_EDGES", 15):
        assert readings(discourse, theory, limit=1, **options).readings[0].utterances == utterances
    shown = {atom for utterance in utterances for atom in utterance.shown}
    assert best_model(export(discourse, theory, **options)) == atoms(utterances) | shown
    return utterances


def referents(utterances):
    return [entity for utterance in utterances for entity in utterance.referents]


@pytest.mark.parametrize("search", ["incremental", "global"])
@pytest.mark.parametrize("seed", range(6))
def test_bfp(seed, search):
    assert len(agreed(parse(random_discourse(seed))[0], BFP, search=search)) == 5


@pytest.mark.parametrize("name", RULES)
def test_a_users_rules(name, tmp_path):
    theory = theory_with(tmp_path, RULES[name])
    assert not theory.warnings
    texts = [random_discourse(seed, kinds=["fem", ""], most_open=2) for seed in range(3)]
    discourses = [HARBOUR, *(parse(text)[0] for text in texts)]
    found = [atoms(agreed(discourse, theory)) for discourse in discourses]
    assert any(own != atoms(analyze(d, BFP).utterances) for own, d in zip(found, discourses, strict=True))


@pytest.mark.slow
@pytest.mark.parametrize("name", RULES)
def test_a_users_rules_among_look_alikes(name, tmp_path):
    discourse = parse(generate_look_alikes(1, utterances=9).text)[0]
    assert len(agreed(discourse, theory_with(tmp_path, RULES[name]))) == 9


@pytest.mark.parametrize("search", ["incremental", "global"])
@pytest.mark.parametrize("rules", [":- not cb(4, bea).", ":- cp(U, ada), U = 4.  :- not cb(4, _)."])
def test_a_constraint_makes_the_search_back_up(rules, search, tmp_path):
    assert referents(analyze(HARBOUR, BFP).utterances) == ["ada"] * 3
    assert referents(agreed(HARBOUR, theory_with(tmp_path, rules), search=search)) == ["ada", "bea", "bea"]


@pytest.mark.parametrize(
    "rules",
    [
        "violation(U, wrong) :- mention(U, M), open(M), refers(M, E), E != w2.",
        "#const star = w2.  violation(U, wrong) :- mention(U, M), open(M), refers(M, E), E != star.",
        ":- not cp(10, w2).",
        """kept(2, (E, second)) :- cp(2, E).  kept(U, Pair) :- kept(U-1, Pair), utterance(U).
           violation(U, wrong) :- mention(U, M), open(M), refers(M, E), not kept(U, (E, second)).""",
        """remember(2, E, second) :- cp(2, E).
           violation(U, wrong) :- mention(U, M), open(M), refers(M, E), not recalled(U, E, second).""",
        "violation(U, wrong) :- mention(U, M), open(M), refers(M, E), shelved(U, older, E, Then, _), Then != 2.",
        "violation(U, wrong) :- mention(U, M), open(M), refers(M, E), E >= w3.",
        "violation(U, wrong) :- mention(U, M), open(M), w3 = #min { E : refers(M, E); w3 }.",
    ],
)
def test_a_rule_can_single_out_an_entity_from_long_ago(rules, tmp_path):
    assert referents(agreed(CROWD, theory_with(tmp_path, rules))) == ["w2"]


def test_a_rule_about_a_tagged_utterance_is_not_also_about_its_main_clause(tmp_path):
    story = parse("[Ada]{subj fem} met [Bea]{obj fem}.\n{mood:grim year:1066} [She]{subj} left.")[0]
    rules = """grim(U) :- tag(U, mood, grim), tag(U, year, Year), Year < 1100.  violation(U, gloom) :- grim(U).
        said(U, Word) :- mention(U, M), word(M, Word).  #show said/2.  #show tag/3."""
    last = agreed(story, theory_with(tmp_path, rules))[-1]
    assert last.violations == ("gloom",)
    assert last.shown[:3] == ('said(2,"she")', "tag(2,mood,grim)", "tag(2,year,1066)")
    assert "tag(c(2,0),mood,grim)" in last.shown


def test_a_choice_made_by_negation_gives_a_reading_each_way(tmp_path):
    rules = """loud(U) :- cb(U, _), U = 2, not soft(U).  soft(U) :- cb(U, _), U = 2, not loud(U).
        violation(U, echo) :- loud(U-1), cp(U, ada)."""
    found = readings(HARBOUR, theory_with(tmp_path, rules)).readings
    assert sorted(referents(r.utterances) for r in found) == [["ada", "ada", "ada"], ["ada", "bea", "bea"]]


@pytest.mark.parametrize("search", ["incremental", "global"])
def test_a_constraint_that_leaves_no_reading_names_the_utterance(search, tmp_path):
    theory = theory_with(tmp_path, "% Nobody is called so.\n:- not cb(3, cleo).")
    with pytest.raises(InputError, match=r"no reading at utterance \(3\)") as caught:
        analyze(HARBOUR, theory, search=search)
    assert caught.value.place.line == 2
    assert best_model(export(HARBOUR, theory)) is None


def nine_pronouns(role):
    names = " and ".join(f"[W{n}]{{obl fem}}" for n in range(10))
    return parse(f"In came {names}.\n" + " saw ".join([f"[her]{{{role}}}"] * 9))[0]


@pytest.mark.parametrize(("role", "expected"), [("adj", ["w0"] * 9), ("obl", [f"w{n}" for n in range(9)])])
def test_nine_pronouns_with_ten_antecedents(role, expected):
    last = analyze(nine_pronouns(role), BFP, candidates=True, limit=3).utterances[-1]
    assert list(last.referents) == expected
    assert last.ambiguous
    assert last.truncated
    assert [candidate.status for candidate in last.candidates] == ["preferred"] * 3
    assert list(last.candidates[1].referents[:8]) == expected[:8]


@pytest.mark.parametrize("search", ["incremental", "global"])
def test_an_assumption_shows_what_follows(search):
    utterances = agreed(HARBOUR, BFP, assume={"3.She": "bea"}, search=search)
    assert referents(utterances) == ["ada", "bea", "bea"]
    assert [u.transition for u in utterances] == [None, "continue", "smooth-shift", "continue"]
    assert [u.mentions[0].assumed for u in utterances] == [False, False, True, False]


def test_an_assumption_may_break_a_filter_or_reach_far_back():
    assert agreed(CROWD, BFP, assume={"10.She": "w1"})[-1].referents == ("w1",)
    assert agreed(TIE, BFP, assume={"3.She": "stove"})[-1].violations == ("agreement", "contra-index")
    assert agreed(TIE, BFP, assume={"3.She": None})[-1].referents == (None,)


def holds(result):
    return {tuple(value for _, value in answer.bindings): answer.holds for answer in result.answers}


def test_a_query_tells_all_readings_from_some():
    result = query(TIE, "cp(U, E), U < 3", BFP)
    assert holds(result) == {(1, "ada"): "all", (2, "ada"): "some", (2, "bea"): "some"}
    assert (result.readings, result.truncated) == (2, False)


def test_a_query_is_exact_whatever_the_limit():
    result = query(TIE, "cp(1, E)", BFP, limit=1)
    assert (holds(result), result.truncated) == ({("ada",): "all"}, False)


def test_a_query_can_range_over_dispreferred_readings():
    assert holds(query(HARBOUR, "cb(3, E)", BFP)) == {("ada",): "all"}
    assert holds(query(HARBOUR, "cb(3, E)", BFP, preferred_only=False)) == {("ada",): "some", ("bea",): "some"}


def test_a_users_filter_explains_itself(tmp_path):
    rules = """label(broke, "the purse test").
        violation(U, broke) :- cp(U, ada), U = 3.
        message(U, broke, ("{} has no money", E)) :- violation(U, broke), cp(U, E)."""
    (reason,) = explain(HARBOUR, "3", theory_with(tmp_path, rules), assume={"3.She": "ada"}).utterance.reasons
    assert reason.text == "She = ada is rejected by the purse test: ada has no money."
    assert (reason.file, reason.line) == (str(tmp_path / "mine.lp"), 2)


def test_a_users_preference_explains_itself(tmp_path):
    rules = """priority(variety, 150).  label(variety, "variety").
        cost(U, variety, 1, E) :- cb(U, E), cb(U-1, E).
        message(U, variety, ("dwells on {}", E)) :- cost(U, variety, _, E)."""
    first, second = explain(HARBOUR, "3", theory_with(tmp_path, rules)).utterance.candidates
    assert (first.referents, second.status) == (("bea",), "dispreferred")
    assert [(r.text, r.line) for r in second.reasons] == [
        ("She = ada dwells on ada; She = bea does not, which variety prefers.", 2)
    ]


def test_the_list_ends_when_only_the_unresolved_candidate_is_left():
    """The second search here once never ended; asp/solver.py says why."""
    discourse = parse("@entity ada fem\nIt is [Ada]{pred}.\n[Her]{poss} dog greets [Ada]{obj}.")[0]
    listed = analyze(discourse, BFP, candidates=True).utterances[-1].candidates
    assert [candidate.referents for candidate in listed] == [("ada",)]
