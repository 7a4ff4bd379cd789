"""`why`: how an atom is derived, or where each rule for it stops."""

import pytest

import centering_asp as ca

STORY = """@entity moon neut
(a){verb:scold} [Ada]{subj fem} scolded [Bea]{obj fem theta:patient}.
(b){connective:for} For [she]{subj} had lost [the oars]{obj pl}.
(c) [Cy]{subj masc} found [them]{obj}.
"""
BLAME = """blamed(U, E) :- mention(U, M), tag(M, theta, patient), refers(M, E).
priority(blame, 350).
cost(U, blame, 1, M) :-
    tag(U, connective, for), previous(B, U), mention(U, M), open(M), refers(M, E), not blamed(B, E).
"""


@pytest.fixture
def why(write):
    def why(atom, rules=BLAME, **options):
        theory = ca.load_theory(rules=[write("mine.lp", rules)])
        result = ca.why(ca.parse(STORY, "story.ctr")[0], atom, theory, **options)
        return result.holds, [(step.depth, step.text, step.file, step.line) for step in result.steps]

    return why


def texts(steps):
    return [text for _, text, *_ in steps]


def test_a_users_atom_is_derived_down_to_the_annotation(why):
    holds, steps = why("blamed(1, bea)")
    assert holds
    assert steps[0] == (0, "blamed(1,bea)", "mine.lp", 1)
    assert steps[-1] == (1, "“Bea” in (a): mention(1,m(1,2)), tag(m(1,2),theta,patient)", "story.ctr", 2)


def test_a_false_atom_stops_at_a_condition_with_its_values(why):
    holds, steps = why("cost(2, blame, _, _)")
    assert not holds
    assert steps[1] == (1, "Stops at not blamed(B,E), with B = 1, M = m(2,1), E = bea", "mine.lp", 3)
    assert steps[2] == (2, "blamed(1,bea)", "mine.lp", 1)


def test_a_misspelt_tag_is_set_beside_the_one_that_is_there(why):
    _, steps = why("blamed(1, bea)", BLAME.replace("patient", "pateint"))
    assert steps[1] == (1, "Stops at tag(M,theta,pateint), with M = m(1,1); or M = m(1,2)", "mine.lp", 1)
    assert (2, "(a) has no tag(m(1,2),theta,pateint); there is tag(m(1,2),theta,patient)", "story.ctr", 2) in steps


def test_it_follows_an_assumption(why):
    holds, steps = why("cost(2, blame, 1, b.she)", assume={"b.she": "ada"})
    assert holds
    assert {"“she” in (b): assumed(m(2,1),ada)", "not blamed(1,ada)"} <= set(texts(steps))


def test_a_referent_that_was_not_chosen(why):
    holds, steps = why("refers(b.she, ada)")
    assert not holds
    assert texts(steps)[0] == "refers(m(2,1),ada) does not hold; there is refers(m(2,1),bea)"
    assert "`centering explain FILE b --assume b.she=ada` says why" in texts(steps)[1]


@pytest.mark.parametrize("atom", ["violation(2, shy)", "violation(U, shy)", "breach(b, shy, _)"])
def test_a_filter_is_shown_at_work_on_the_candidate_that_it_rejects(why, atom):
    holds, steps = why(atom, "violation(U, shy) :- mention(U, M), open(M), refers(M, ada).")
    assert not holds
    assert steps[1][1] == "It holds in a candidate for (b) that loses: she = ada"
    assert ("violation(2,shy)", "mine.lp", 1) in [step[1:] for step in steps]
    assert "refers(m(2,1),ada), chosen among the candidates" in texts(steps)


def test_the_outline_is_traced_like_any_other_rule(why):
    holds, steps = why("previous(1, 2)")
    assert holds
    assert texts(steps)[:3] == ["previous(1,2)", "last_narrated(1,2)", "follows(2,1)"]
    assert all(file == "rules/outline/look-back.lp" and line for _, _, file, line in steps[:3])
    assert next(line for _, text, _, line in why("cost(2, blame, 1, _)", assume={"b.she": "ada"})[1] if "prev" in text)


@pytest.mark.parametrize("search", ["incremental", "global"])
def test_every_atom_of_the_table_has_a_short_derivation(why, search):
    for atom in ("cb(3, oars)", "cf(3, cy, 1)", "transition(3, rough_shift)", "refers(c.them, oars)", "cheap(2)"):
        holds, steps = why(atom, "", search=search)
        assert holds
        assert steps[0][2].startswith("rules/")
        assert "story.ctr" in [file for _, _, file, _ in steps]
        assert len(steps) < 20


def test_a_memory_leads_to_the_utterance_that_left_it(why):
    rules = "remember(U, E, scolded) :- mention(U, M), tag(M, theta, patient), refers(M, E)."
    assert texts(why("recalled(3, bea, scolded)", rules)[1])[:2] == [
        "recalled(3,bea,scolded), since (a)",
        "remember(1,bea,scolded)",
    ]
    holds, steps = why("recalled(3, bea, scolded)", f"{rules} forget(U, bea, scolded) :- tag(U, connective, for).")
    assert (holds, texts(steps)[1]) == (False, "forget(2,bea,scolded)")
    assert "@entity" in texts(why("recalled(3, moon, is(gender, neut))")[1])[0]


@pytest.mark.parametrize(
    ("rules", "atom", "holds", "words"),
    [
        ("p(U) :- q(U).  q(U) :- p(U).  q(U) :- cp(U, ada).", "p(1)", True, "cp(1,ada)"),
        ("p(U) :- N > 2, N = #count { M : mention(U, M) }, utterance(U).", "p(1)", False, "Stops at N > 2, with N = 2"),
        ("p(U + 1, E) :- cp(U, E).", "p(2, ada)", True, "cp(1,ada)"),
        ("p(U) :- cb(U - 1, _), utterance(U).", "p(1)", False, "there is no utterance 0"),
        ("-p(U) :- utterance(U), not cb(U, _).", "-p(1)", True, "not cb(1,_)"),
        ('p(U, W) :- mention(U, M), word(M, W), W != "Cy".', 'p(2, "the oars")', True, 'word(m(2,2),"the oars")'),
        ("#const k = 2.  p(U, k * U) :- utterance(U).", "p(2, 5)", False, "there is p(2,4)"),
        ("#const k = 2.  p(U, k * U) :- utterance(U).", "p(k, 9 \\ 5)", True, "p(2,4)"),
        ("p(U) :- utterance(U), #count { E : cf(U, E, _) } > 2.", "p(1)", False, "the count is 2, of ada, bea"),
        ("p(U) :- utterance(U), #sum { R, E : cf(U, E, R) } > 2.", "p(1)", True, "the sum is 3, of (1,ada), (2,bea)"),
        ("p(U) :- utterance(U), 1 { cb(U, E) }.", "p(1)", False, "the count is 0, of nothing"),
        ("p(U) :- utterance(U), form(M, pron) : mention(U, M).", "p(2)", False, "fails at form(m(2,2),pron)"),
        ("p(U) :- utterance(U), not open(M) : mention(U, M).", "p(2)", False, "fails at not open(m(2,1))"),
        ("#const k = 2.  p(U, k) :- cf(U, _, k).", "p(1, 2)", True, "cf(1,bea,2)"),
        ("#const k = 3.  p(U) :- cf(U, _, k).", "p(1)", False, "cf(1,_,3) does not hold"),
        ("#const j = k.  #const k = bea.  p(U) :- cf(U, j, _).", "p(1)", True, "cf(1,bea,2)"),
        ("#const k = ada.  p(U) :- utterance(U), not cp(U, k).", "p(1)", False, "\ncp(1,ada)"),
        ("q(U, ()) :- cp(U, ada).  p(U) :- q(U, ()).", "p(1)", True, "q(1,())\ncp(1,ada)"),
        ("q(U, f()) :- cp(U, ada).  p(U) :- q(U, f()).", "p(1)", True, "q(1,f)\ncp(1,ada)"),
        ("p(U) :- cf(U, _, 2..3).", "p(1)", True, "p(1)\ncf(1,bea,2)"),
        ("p(U) :- cf(U, _, 3..4).", "p(1)", False, "cf(1,_,4) does not hold"),
        ("p(U) :- utterance(U), not cf(U, _, 2..3).", "p(1)", True, "not cf(1,_,3)"),
        ("p(U, 1..2) :- cp(U, ada).", "p(1, 2)", True, "cp(1,ada)"),
        ("p(U) :- utterance(U), cf(U, _, 5 \\ 3).", "p(1)", True, "p(1)\ncf(1,bea,2)"),
        ("p(U) :- cf(U, ada, R), cf(U, _, |R - 3|).", "p(1)", True, "\ncf(1,bea,2)"),
        ("p(U, E) :- cb(U, E).", "p(U, E)", True, "p(3,oars)"),
        ("p(U, E) :- cb(U, E).", "p(U, E) :- cb(U, E).", True, "p(2,ada)"),
        ("p(U + 1, E) :- cp(U, E).", "p(U + 1, E)", True, "p(2,ada)"),
        ("p(U, E) :- cb(U, E), cp(U, E), cf(U, E, 3).", "p(U, E)", False, "Stops at cf(U,E,3), with U = 2, E = ada"),
        ("p(M) :- open(M), role(M, obj), form(M, name).", "p(M)", False, "Stops at form(M,name), with M = m(3,2)"),
        ("", "refers(m(U, 3), E)", False, "holds in no utterance\nrefers(m(2,3),_) does not hold"),
        ("", "refers(M, cy)", True, "refers(m(3,1),cy)"),
        ("", "cb(b, E)", True, "cb(2,ada)"),
        ("", "b.she = ada", True, "refers(m(2,1),ada)"),
        ("", "previous(_, 1)", False, "The text has no utterance(0)"),
        ("", "participant(2, ada)", False, "Stops at speaker(Line,Entity)"),
        ("", "follows(3, _)", True, "not opens_segment(3)"),
        ("follows(U, E) :- cb(U, E).", "follows(2, _)", True, "cb(2,"),
        ("p(U, a) :- utterance(U).", "p(1, b)", False, "no rule has such a head"),
        ("{ p(U, E) : cf(U, E, _) } = 1 :- utterance(U).", "p(1, cy)", False, "Stops at cf(U,E,_)"),
        ("", "transition_rank(retain, Rank)", True, "transition_rank(retain,20)"),
    ],
)
def test_any_kind_of_rule(why, rules, atom, holds, words):
    found, steps = why(atom, rules)
    assert found == holds
    assert words in "\n".join(texts(steps))


@pytest.mark.parametrize(
    ("atom", "words"),
    [
        ("cb(z, ada)", "The labels are: a, b, c."),
        ("cb(b.she, ada)", "about no utterance"),
        ("cb(9, ada)", "from 1 to 3"),
        ("cb(2, ada), cp(2, ada)", "not an atom"),
        ("not cb(2, ada)", "not an atom"),
        ("cf(2, X, X)", "`centering query` can ask"),
        ("cb(2, 1/0)", "has no value"),
        ("cf(2, _, 1..2)", "more than one value"),
        ("blamd(1, bea)", "Did you mean blamed/2?"),
        ("refers(b.he, ada)", "has no such mention"),
    ],
)
def test_a_question_that_cannot_be_answered(why, atom, words):
    with pytest.raises(ca.InputError) as caught:
        why(atom)
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("word", "hint"),
    [
        ('"She"', 'Write "she".'),
        ("she", 'Write "she".'),
        ("'she'", 'Write "she" for'),
        ('"shee"', 'Did you mean "she"?'),
    ],
)
def test_a_word_in_the_wrong_spelling(word, hint):
    (warning,) = ca.why(ca.parse(STORY)[0], f"word(b.she, {word})").warnings
    assert warning.hint.startswith(hint)


def test_the_command(centering, write):
    arguments = ("why", write("story.ctr", STORY), "blamed(1, E)", "--rules", write("mine.lp", BLAME))
    assert "\n- blamed(1,bea) (mine.lp:1)\n  - refers(m(1,2),bea) (rules/core/" in centering(*arguments).out
    document = centering(*arguments, "--format", "json").document
    assert (document["atom"], document["holds"]) == ("blamed(1,_)", True)
    assert document["steps"][0] == {"depth": 0, "text": "blamed(1,bea)", "file": "mine.lp", "line": 1}
