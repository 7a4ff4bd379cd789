"""`stats`, against counts that are worked out in the comments."""

import csv
import re

import pytest
from treebank import POTTERY, conllu

import centering_asp as ca
from centering_asp.report.data import csv_row

#      Cb    Cp     transition    cheap  Rule 1   place of each entity in the previous Cf
#  b   mira  mira   continue      yes    holds    1, 2
#  c   mira  tess   retain        yes    holds    2, 1
#  d   tess  tess   smooth-shift  yes    broken   1, 2
#  e   mira  otto   rough-shift   no     -        2
#  f   -     rain   no-cb         no     -
#  g   starts a segment
STORY = """@document story
@meta genre fiction
(a) [Mira]{subj fem} met [Tess]{obj fem}.
(b) [She]{subj ?mira} hired [Tess]{obj}.
(c) [Tess]{subj} thanked [her]{obj ?mira}.
(d) [Tess]{subj} paid [her]{obj ?mira}.
(e) [Otto]{subj masc} saw [Mira]{obj}.
(f) [Rain]{subj} fell.
---
(g) [Otto]{subj} is [a potter]{pred =otto}.
"""


@pytest.fixture
def story(write):
    return write("story.ctr", STORY)


def test_the_counts(centering, story):
    (result,) = centering("stats", story, "--theory=bfp", "--format=json").json["results"]
    order = ["continue", "retain", "smooth-shift", "rough-shift", "no-cb"]
    assert list(result.pop("transitions").items()) == [(name, 1) for name in order]
    pairs, forms = (
        [(row, column) for row, cells in result.pop(table).items() for column, n in cells.items() for _ in range(n)]
        for table in ("pairs", "cb_forms")
    )
    assert pairs == [(order[n], order[n + 1]) for n in range(4)]
    assert forms == [("continue", "pron"), ("retain", "pron"), ("smooth-shift", "name"), ("rough-shift", "name")]
    totals = {"utterances": 7, "mentions": 13, "cheap": 3, "expensive": 2, "rule1_applies": 3, "rule1_holds": 2}
    del result["by_path"], result["by_document"]
    assert result == {"theory": "bfp", **totals, "mean_tested": 11 / 7}


def test_an_answer_is_taken_as_given():
    records = []
    discourses = ca.parse("[Mira]{subj fem} met [Otto]{obj masc}.\n[She]{subj ?otto} left.")
    ca.stats(discourses, ["bfp"], each_utterance=records.append)
    assert [record.cb for record in records] == [None, "otto"]


def test_the_five_rankings_differ_as_in_the_paper():
    # Only a ranking that puts the kiln above its door keeps the kiln as Cp.
    text = "[The kiln]{subj} is old.\n[The door]{subj of:kiln} sticks.\n[The flue]{subj of:kiln} leaks."
    results = ca.stats(ca.parse(text)).results
    assert {r.theory: (dict(r.transitions), r.cheap) for r in results} == {
        "bfp": ({"no-cb": 2}, 0),
        "linear": ({"retain": 2}, 1),
        "grammatical": ({"retain": 2}, 1),
        "linear-antecedent": ({"continue": 2}, 2),
        "grammatical-antecedent": ({"continue": 2}, 2),
        "information-status": ({"continue": 2}, 2),
    }
    assert results[1].cb_forms == {"continue": {"indirect": 2}}


def test_settings_name_the_transitions(centering, story):
    (result,) = centering("stats", story, "--set=transitions=gjw", "--format=json").json["results"]
    assert result["transitions"] == {"continue": 1, "retain": 1, "shift": 2, "no-cb": 1}


def test_text(centering, story):
    out = centering("stats", story, "--theory=bfp").out
    assert out.startswith("Transitions: 1 document, 13 mentions\n")
    for row in ("bfp +1 +1 +1 +1 +1", "bfp +7 +3 +2 +1.57 +2 of 3", "retain +0 +0 +1 +0 +0", "smooth-shift +1 +0"):
        assert re.search(f"^{row}$", out, re.M), row


def test_a_transition_that_the_first_theory_lacks_keeps_its_place(centering, write):
    header = centering("stats", write("a.conllu", conllu(*POTTERY))).out.splitlines()[2]
    assert header.split() == ["Theory", "continue", "retain", "smooth-shift", "rough-shift", "no-cb"]


def test_csv(centering, story):
    assert set(centering("stats", story, "--theory=bfp", "--format=csv").out.splitlines()) >= {
        "theory,table,row,column,value",
        "bfp,totals,cheap,,3",
        "bfp,transitions,retain,,1",
        "bfp,pairs,continue,retain,1",
        "bfp,cb_forms,smooth-shift,name,1",
    }


def test_a_row_for_each_utterance(centering, story):
    lines = centering("stats", story, "--theory=bfp", "--per-utterance").out.splitlines()
    assert len(lines) == 8
    assert [lines[0], lines[4], lines[7]] == [
        "theory,document,genre,label,text,mentions,cb,cb_form,cp,cf,transition,previous_transition,cheap,rule1,tested"
        ",file,sent_id",
        "bfp,story,fiction,d,Tess paid her.,2,tess,name,tess,tess mira,smooth-shift,retain,TRUE,FALSE,1 2,story.ctr,d",
        "bfp,story,fiction,g,Otto is a potter.,2,,,otto,otto,,,,,,story.ctr,g",
    ]


def test_rows_are_not_json(centering, story):
    status, out, err = centering("stats", story, "--per-utterance", "--format=json")
    assert (status, out) == (2, "") and "--per-utterance writes CSV" in err


def test_no_cell_is_a_formula(centering, write):
    write("a.ctr", '@document =A1\n@meta genre @SUM(1)\n(-1) +1, "said" [Mira].')
    (row,) = csv.DictReader(centering("stats", "a.ctr", "--theory=bfp", "--per-utterance").out.splitlines())
    cells = [row[name] for name in ("document", "genre", "label", "text")]
    assert cells == ["'=A1", "'@SUM(1)", "'-1", '\'+1, "said" Mira.']


def test_numbers_stay_numbers():
    assert csv_row([-1, -0.5, "-", " =1", ("=a", "b"), None, True]) == "-1,-0.5,-,' =1,'=a b,,TRUE"
