"""`evaluate`: what is scored, and how."""

import csv
import re
import shlex

import pytest
from treebank import KILN, POTTERY, conllu

import centering_asp as ca

MET = "[Mira]{subj fem} met [Tess]{obj fem}.\n"
# Mira is the Cb, so Rule 2 and not the tie-break decides what follows.
CENTERED = "[Mira]{subj fem} sang.\n[Mira]{subj} met [Tess]{obj fem}.\n"
CHAIN = MET + "[She]{subj ?tess} sang.\n[She]{subj ?tess} left.\n"


def scored(text, theory="bfp", **how):
    (result,) = ca.evaluate(ca.parse(text), [theory], errors=True, **how).results
    return result


def test_a_lucky_tie_is_right_only_with_the_tie_break():
    result = scored(MET + "[She]{subj ?mira} sang.\n[She]{subj ?mira} left.\n[She]{subj} slept.")
    assert (result.pronouns, result.correct, result.strict_correct) == (2, 2, 1)
    assert (result.accuracy, result.strict_accuracy, result.interval) == (1, 0.5, None)


def test_a_tie_counts_only_against_the_pronoun_that_it_concerns():
    result = scored("[Otto]{subj masc} put [a pot]{obj neut} by [a jug]{obl neut}.\n[He]{subj ?otto} sold [it]{?pot}.")
    assert (result.correct, result.strict_correct) == (2, 1)


@pytest.mark.parametrize(("history", "causes"), [("own", ["ambiguity", "error-chain"]), ("gold", ["ambiguity"])])
def test_errors_carry_forward_unless_the_history_is_gold(history, causes):
    assert [miss.cause for miss in scored(CHAIN, history=history).errors] == causes


@pytest.mark.parametrize(
    ("text", "cause", "entity"),
    [
        (CENTERED + "[She]{subj ?tess} left.", "strategy", "mira"),
        (MET + "[She]{subj ?tess} left.", "ambiguity", "mira"),
        ("[Mira]{subj fem} sang.\n[She]{subj ?tess} left.\n[Tess]{subj fem} slept.", "inaccessible", "mira"),
        ("[The crew]{subj sg} sang.\n[They]{subj ?crew} left.", "other", None),
        (CENTERED + "[[Mira]{poss}'s dog]{subj neut} bit [her]{obj ?tess}.", "other", "mira"),  # Rule 1
    ],
)
def test_causes(text, cause, entity):
    result = scored(text)
    assert [(miss.cause, miss.entity) for miss in result.errors] == [(cause, entity)]
    assert {name: count for name, count in result.causes.items() if count} == {cause: 1}


def test_a_filter_of_ones_own_is_a_filter(write):
    theory = ca.load_theory(rules=[write("mine.lp", "violation(U, not_tess) :- cb(U, tess).")])
    assert [miss.cause for miss in scored(CENTERED + "[She]{subj ?tess} left.", theory).errors] == ["other"]


def test_an_antecedent_from_long_ago_is_still_accessible():
    others = "".join(f"[Woman {number}]{{subj fem}} sang.\n" for number in range(30))
    assert [miss.cause for miss in scored(MET + others + "[She]{subj ?tess} left.").errors] == ["strategy"]


@pytest.fixture
def corpus(write):
    """bfp gets 4 of 6, and 2 of 2."""
    return write("a.conllu", conllu(*POTTERY) + conllu("# meta::genre = news", *KILN, name="kiln"))


def test_breakdowns(centering, corpus):
    (result,) = centering("evaluate", corpus, "--format=json").json["results"]
    assert (result["theory"], result["pronouns"], result["correct"], result["accuracy"]) == ("bfp", 8, 6, 0.75)
    tallies = {key: (t["correct"], t["pronouns"]) for by in ("by_pronoun", "by_genre") for key, t in result[by].items()}
    words = {"she": (2, 3), "it": (1, 2), "he": (1, 1), "his": (1, 1), "them": (1, 1)}
    assert tallies == {**words, "fiction": (4, 6), "news": (2, 2)}


def test_text_and_csv(centering, corpus):
    assert re.search(r"^bfp +6 +75.0 +- +62.5$", centering("evaluate", corpus).out, re.M)
    assert centering("evaluate", corpus, "--format=csv").out.splitlines()[:3] == [
        "theory,by,value,pronouns,correct,accuracy",
        "bfp,ties,broken,8,6,0.75",
        "bfp,ties,as errors,8,5,0.625",
    ]
    assert centering("evaluate", corpus, "--format=csv", "--errors").out.splitlines()[1:] == [
        "bfp,a.conllu,story,2,1,She,tess,mira,ambiguity",
        "bfp,a.conllu,story,4,3,it,kiln,door,strategy",
    ]


@pytest.mark.parametrize(
    "how",
    [
        [],
        ["--history=gold", "--segments=paragraph"],
        ["--theory=lrc", "--set=unit=clause"],
        ["--rules=my rules.lp"],
    ],
    ids=" ".join,
)
def test_each_printed_command_explains_its_error(how, centering, corpus, write):
    write("my rules.lp", "violation(U, no_door) :- cb(U, door).")
    write("-odd name.ctr", CHAIN.replace("[She]{subj ?tess} sang", "(-b) [She]{subj ?tess} sang"))
    arguments = ["evaluate", "--errors", *how, "--", corpus, "-odd name.ctr"]
    commands = re.findall(r"^  centering (explain .*)$", centering(*arguments).out, re.M)
    (result,) = centering(arguments[0], "--format=json", *arguments[1:]).json["results"]
    assert len(commands) == result["pronouns"] - result["correct"] > 1
    for command, miss in zip(commands, result["errors"], strict=True):
        words = shlex.split(command)
        plain = [word for word in words if not word.startswith("--assume")]
        for explain, expected in ((words, miss["answer"]), (plain, miss["entity"])):
            utterance = centering("explain", "--format=json", *explain[1:]).document["utterance"]
            assert [m["entity"] for m in utterance["mentions"] if m["open"]][miss["number"] - 1] == expected


def test_the_command_for_an_error_in_a_pipe_reads_the_pipe(centering):
    command = centering("evaluate", "-", "--errors", stdin=CHAIN).out.splitlines()[-1]
    assert "Your assumption" in centering(*shlex.split(command)[1:], stdin=CHAIN).out


@pytest.mark.parametrize(
    "command",
    [["evaluate", "--errors", "--per-pronoun", "--format=json", "--theory=bfp,lrc"], ["stats", "--per-utterance"]],
)
def test_the_number_of_jobs_changes_nothing(command, spawn, write):
    documents = [conllu(*(KILN if number % 3 else POTTERY), name=f"d{number}") for number in range(11)]
    write("corpus/a.conllu", "".join(documents) + conllu("Mira/0/root/(e1"))
    write("corpus/b.ctr", CHAIN)
    runs = [spawn(*command, "corpus", "--theory=bfp", f"--jobs={jobs}") for jobs in (1, 2)]
    one, two = ((*run.communicate(), run.returncode) for run in runs)
    assert one == two
    assert "d9" in one[0] and "1 document of 13 could not be done" in one[1] and one[2] == 2


def test_without_answers_nothing_is_scored(centering, write):
    outcome = centering("evaluate", write("a.ctr", MET + "[She]{subj} left."), "--format=json")
    assert [(r["pronouns"], r["accuracy"]) for r in outcome.json["results"]] == [(0, None)]
    assert "nothing was scored" in outcome.err


def test_progress_is_reported_for_each_document(corpus):
    calls = []
    ca.evaluate(corpus, progress=lambda *call: calls.append(call))
    assert calls == [(1, 2), (2, 2)]


def test_a_pipe_gets_no_progress_bar(centering, corpus):
    assert centering("evaluate", corpus, "--jobs=1").err == ""


def test_an_error_is_no_formula(centering, write):
    out = centering("evaluate", write("a.ctr", MET + "[=1+1]{subj ?tess} left."), "--errors", "--format=csv").out
    assert [row["text"] for row in csv.DictReader(out.splitlines())] == ["'=1+1"]


def with_scored_pronouns(bracket):
    """POTTERY, with what the corpus says about each scored pronoun replaced."""
    text = conllu(*POTTERY, header="# global.Entity = eid-etype-head-infstat-centering")
    pattern = r"^(\d+\t(?:She|she|He|his|it|them)\t.*)\((e\d)-\w+-1\)$"
    text, count = re.subn(pattern, lambda found: found[1] + bracket.format(found[2]), text, flags=re.M)
    assert count == 6
    return text


@pytest.mark.parametrize(
    ("name", "unit"),
    [("bfp", "line"), ("functional-extended", "clause"), ("s-list", "line"), ("lrc", "clause"), ("cot", "line")],
)
def test_nothing_about_an_answer_reaches_the_rules(name, unit):
    theory = ca.load_theory(name, settings={"unit": unit})

    def seen(text):
        (discourse,) = ca.parse(text, segments="walker")
        utterances = ca.analyze(discourse, theory).utterances
        # Together, the hits and the misses are what `evaluate` itself predicted.
        (result,) = ca.evaluate(discourse, [theory], errors=True).results
        missed = {(miss.label, miss.number): miss.entity for miss in result.errors}
        for utterance in utterances:
            for number, mention in enumerate((m for m in utterance.mentions if m.open), 1):
                assert missed.get((utterance.label, number), mention.answer) == mention.entity
        return [(u.referents, u.cf, u.transition) for u in utterances], ca.export(discourse, theory, facts=True)

    original = seen(conllu(*POTTERY))
    for bracket in ("({})", "({}-place-7-new-cf1)", "(e1)", "(e2-event-1-giv)|Bridge=e1<e2|SplitAnte=e1<e2,e3<e2"):
        assert seen(with_scored_pronouns(bracket)) == original
