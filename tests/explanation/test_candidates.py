"""Antecedents, survivors and their reasons."""

import csv
import io

import brute_force
import pytest
from annotation import group
from generators import generate, generate_look_alikes

import centering_asp as ca

LADDER = """(a) [Mara]{subj fem} lent [Otto]{obj2 masc} [a ladder]{obj neut} for [Lena]{obl fem}.
(b) [Mara]{subj} warned [Otto]{obj} about [the ladder]{obl} near [Lena]{adj}.
(c) [She]{subj} showed [him]{obj2} [it]{obj} for [her]{obl}.
(d) [She]{subj} told [her]{obj} about [[her]{poss} plan]{obl neut}."""
BFP = ca.load_theory()


def explain(label, theory=BFP, text=LADDER, **how):
    return ca.explain(ca.parse(text)[0], label, theory, rejected=False, **how)


def fates(utterance, number):
    near = (a for a in utterance.antecedents if a.number == number and not a.older)
    return {a.entity: (a.status, *(r.topic for r in a.reasons)) for a in near}


def test_each_antecedent_stands_once_and_only_the_survivors_are_combined():
    utterance = explain("c").utterance
    removed = ("rejected", "agreement")
    assert [*fates(utterance, 1).items()] == [
        ("mara", ("preferred",)),
        ("otto", removed),
        ("ladder", removed),
        ("lena", ("dispreferred",)),
    ]
    assert len(utterance.antecedents) == 16
    assert [c.referents for c in utterance.candidates] == [
        ("mara", "otto", "ladder", "lena"),
        ("lena", "otto", "ladder", "mara"),
    ]
    assert (utterance.survivors_only, utterance.truncated) == (True, False)


@pytest.mark.parametrize(
    "discourse", [*(generate(seed, utterances=4) for seed in range(8)), generate_look_alikes(603, utterances=12)]
)
def test_antecedents_and_survivors_are_those_of_the_whole_list(discourse):
    state = brute_force.start(discourse)
    analysis = ca.analyze(ca.parse(discourse.text)[0], BFP, candidates=True, rejected=False, limit=200)
    for utterance in analysis.utterances:
        whole = brute_force.listed(brute_force.candidates(discourse, state))
        state = whole[0].after
        if whole[0].violations:
            continue
        survivors = [candidate for candidate in whole if candidate.status != "rejected"]
        expected = survivors if len(whole) > 20 else whole
        assert [c.referents for c in utterance.candidates] == [c.referents for c in expected], discourse.text
        for index in range(len(utterance.referents)):
            best = {c.referents[index]: c.status for c in reversed([*survivors, *whole]) if c.referents[index]}
            assert {entity: fate[0] for entity, fate in fates(utterance, index + 1).items()} == best, discourse.text


@pytest.mark.parametrize(
    "discourse",
    [*(generate(seed, utterances=5, most_open=2) for seed in range(6)), generate_look_alikes(603, utterances=12)],
)
def test_every_antecedent_that_the_filters_pass_is_listed(discourse):
    state = brute_force.start(discourse)
    for utterance in ca.analyze(ca.parse(discourse.text)[0], BFP, candidates=True, limit=60).utterances:
        whole = brute_force.complete(brute_force.candidates(discourse, state))
        state = whole[0].after
        if whole[0].violations or None in whole[0].referents:
            continue
        for index in range(len(utterance.referents)):
            own = [a for a in utterance.antecedents if a.number == index + 1]
            passed = {group(c.referents[index]) for c in whole if not c.rejected}
            near = {group(a.entity) for a in own if not a.older}
            assert {group(a.entity) for a in own if a.older} == passed - near, discourse.text


def test_the_nearest_older_antecedents_are_shown_and_a_limit_shows_more(centering, write):
    file = write("men.ctr", "".join(f"[Man{n}]{{subj masc}} rang.\n" for n in range(7)) + "[He]{subj} left.")
    for form in ("text", "markdown"):
        out = " ".join(centering("analyze", file, "--candidates", "--format", form).out.split())
        assert "the filters also pass He = man5, man4 or man3." in out
    assert "man3</span>." in centering("analyze", file, "--format=html").out
    assert "man2, man1 or man0.\n" in centering("analyze", file, "--candidates", "--limit=9").out.replace(
        "\nman", " man"
    )


def test_every_look_alike_before_the_referent_is_listed():
    things = "".join(f"[Cup{n}]{{subj neut}} fell.\n" for n in range(8))
    utterance = explain("z", text=f"[Ada]{{subj fem}} left.\n{things}(z) [She]{{subj}} came back.").utterance
    assert [a.entity for a in utterance.antecedents] == [*(f"cup{n}" for n in reversed(range(8))), "ada"]


def test_a_limit_keeps_the_antecedents_that_survive_and_says_that_there_are_more():
    utterance = explain("c", limit=2).utterance
    assert ([*fates(utterance, 1)], utterance.truncated) == (["mara", "lena"], True)


def test_the_reason_for_a_referent_is_the_rule_that_decided_it():
    she, him = explain("c").reasons[:2]
    assert "Rule 2 prefers She = mara, her = lena to She = lena, her = mara; the agreement filter rejects" in she.text
    assert she.text.endswith("rejects otto and ladder.")
    assert (she.file, him.file) == ("rules/rule2/transitions.lp", "rules/filters/agreement.lp")
    assert "no rule prefers it to lena" in explain("d").reasons[2].text
    assert "the search order prefers She = mara, her = lena to" in explain("c", "lrc").reasons[0].text


def test_a_pronoun_is_not_credited_with_what_another_has_won():
    text = "[Mara]{subj fem} met [Lena]{obj fem}.\n(b) [She]{subj} thanked [her]{obj}."
    her = explain("b", "lappin-leass", text).reasons[1]
    assert her.text.endswith("; weight prefers She = mara, her = lena to She = lena, her = mara.")


def test_two_candidates_are_compared_by_what_differs_and_repeated_words_are_numbered():
    assert [candidate.reasons[0].text for candidate in explain("d").utterance.candidates[1:3]] == [
        "her (3) = lena ties with her (3) = mara: no rule prefers either.",
        "She = lena, her (2) = mara gives a retain; She = mara, her (2) = lena gives a continue, which Rule 2 prefers.",
    ]


def test_two_zeros_are_told_apart(centering):
    out = " ".join(centering("explain", "examples/japanese.ctr", "d", "--theory=wic").out.split())
    assert "Candidates for (d) ∅ (1) ∅ (2) orei" in out
    assert "∅ (1) = ken, ∅ (2) = ken is rejected by contra-indexing: “∅” (1) and “∅” (2) cannot corefer" in out


@pytest.mark.parametrize("where", ["", ", M"])
def test_a_filter_of_ones_own_removes_antecedents(write, where):
    rule = f"violation(U, shy{where}) :- mention(U, M), open(M), role(M, subj), refers(M, lena)."
    explained = explain("c", ca.load_theory(rules=[write("shy.lp", rule)]))
    (lena,) = (a for a in explained.utterance.antecedents if (a.number, a.entity) == (1, "lena"))
    assert [(reason.topic, reason.file, reason.line) for reason in lena.reasons] == [("shy", "shy.lp", 1)]
    assert "shy rejects lena" in explained.reasons[0].text
    assert len(explained.utterance.candidates) == 1


def test_a_choice_of_ones_own_tells_candidates_apart(write):
    theory = ca.load_theory(rules=[write("aside.lp", "{ aside(U) } :- utterance(U).")])
    (reason,) = explain("a", theory).utterance.candidates[1].reasons
    assert reason.text.startswith("the candidate (with aside(1)) ties with the candidate (without aside(1))")


def test_a_short_list_is_whole_and_gives_each_rejection_once(centering, write):
    text = "[Mara]{subj fem} met [Otto]{obj masc} at [a fair]{obl neut}.\n[She]{subj} paid [him]{obj}."
    out = " ".join(centering("analyze", write("fair.ctr", text), "--candidates").out.split())
    assert " 9 She = " in out
    assert out.count("“She” is fem, but otto is masc. Likewise") == out.count("“She” is fem, but otto") == 1
    assert "Antecedent" not in out


def test_every_anchor_is_shown(centering):
    out = centering("analyze", "examples/anchors.ctr", "--theory=bfp-anchors", "--candidates").out
    assert "\n36 " in out and "\n37 " not in out and "more candidates" not in out


def test_programs_and_those_who_ask_get_the_rejected_candidates(centering, write):
    file = write("ladder.ctr", LADDER)
    utterance = centering("explain", file, "c", "--format=json").document["utterance"]
    assert (len(utterance["candidates"]), len(utterance["antecedents"]), utterance["truncated"]) == (50, 16, True)
    assert "\n50 " in centering("explain", file, "c", "--rejected").out


@pytest.mark.parametrize("history", ["own", "gold"])
def test_no_label_means_all(history):
    (discourse,) = ca.parse(LADDER.replace("(c) [She]{subj}", "(c) [She]{subj ?lena}"))
    each = [ca.explain(discourse, label, history=history, limit=2) for label in "abcd"]
    assert ca.explain(discourse, history=history, limit=2).explanations == tuple(each)
    assert each[3].utterance.referents[0] == {"own": "mara", "gold": "lena"}[history]


@pytest.mark.parametrize(
    ("command", "form", "row"),
    [
        ("explain", "markdown", "| her (2) | mara | survives |"),
        ("explain", "latex", "her {(}2) & mara & survives"),
        ("explain", "html", "<td>her (2)</td><td>mara</td><td>survives</td>"),
        ("analyze", "html", 'rowspan="4">her (2)</th>'),
    ],
)
def test_handouts_have_the_antecedents(centering, write, command, form, row):
    assert row in centering(command, write("ladder.ctr", LADDER), "--format", form).out


def test_csv_has_a_row_for_each_reason(centering):
    rows = [*csv.DictReader(io.StringIO(centering("explain", "examples/bakery.ctr", "d", "--format=csv").out))]
    assert [(row["status"], row["topic"]) for row in rows[:6]] == [
        *(("preferred", topic) for topic in ["referent", "referent", "cf", "cb", "transition"]),
        ("dispreferred", "rule2"),
    ]


def test_a_miss_at_a_repeated_word_gets_that_words_reason(centering, write):
    out = centering("check", write("ladder.ctr", LADDER.replace("[her]{poss}", "[her]{poss ?otto}"))).out
    assert "her (3) = mara: mara is found" in out
