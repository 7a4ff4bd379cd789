"""`evaluate --per-pronoun`, against values that can be read off the texts."""

import csv
from collections import Counter
from dataclasses import asdict

import pytest
from treebank import POTTERY, conllu

import centering_asp as ca

MET = "[Mira]{subj fem} met [Tess]{obj fem}.\n"
RAIN = "[Rain]{subj neut} fell.\n"
WOMEN = "".join(f"[Woman {number}]{{subj fem}} sang.\n" for number in range(12))
CLAUSES = ca.load_theory(settings={"unit": "clause"})


def rows(text, theory="bfp", **how):
    return ca.evaluate(ca.parse(text), [theory], per_pronoun=True, **how).per_pronoun


def test_a_row_in_csv_json_and_python(centering, write):
    write("news/a.conllu", conllu(POTTERY[0], POTTERY[1], "# sent_id = s-2", POTTERY[2]))
    assert centering("evaluate", "news", "--per-pronoun").out.splitlines() == [
        "theory,path,file,document,genre,sent_id,token,label,number,form,kind,role,sentence,answer,choice,correct,"
        "tied,cause,distance,candidates",
        "bfp,news,news/a.conllu,story,fiction,s-2,1,2,1,She,pron,subj,She built a kiln when Otto came,tess,mira,FALSE,"
        "TRUE,ambiguity,1,2",
    ]
    records = ca.evaluate("news", per_pronoun=True).per_pronoun
    reported = centering("evaluate", "news", "--per-pronoun", "--format=json").json["per_pronoun"]
    assert reported == [asdict(record) for record in records]
    assert ca.evaluate("news").per_pronoun == ()


@pytest.mark.parametrize("history", ["own", "gold"])
def test_the_rows_add_up_to_the_results_which_they_do_not_change(history):
    discourses = [*ca.parse(conllu(*POTTERY)), *ca.parse(MET + "[]{subj ?tess} sang.\n[She]{subj ?tess} left.")]
    theories = ["bfp", CLAUSES, "s-list"]
    result = ca.evaluate(discourses, theories, history=history, per_pronoun=True)
    assert result.results == ca.evaluate(discourses, theories, history=history).results
    for accuracy in result.results:
        own = [row for row in result.per_pronoun if row.theory == accuracy.theory]
        assert Counter(row.cause for row in own) == Counter({None: accuracy.correct, **accuracy.causes})
        assert sum(row.correct and not row.tied for row in own) == accuracy.strict_correct
        assert all(row.correct == (row.answer == row.choice) and row.candidates >= bool(row.choice) for row in own)
        assert [row.distance for row in own] == [1, 2, 3, 2, 1, 1, 1, 1]


@pytest.mark.parametrize("theory", ["bfp", CLAUSES])
def test_tokens_are_those_of_the_file(theory):
    second = (
        "He/3/nsubj/(e3-person-1) zum*2 zu/3/case said/0/root that/7/mark "
        "∅/7/nsubj/(e1-person-1)/Person=3|Number=Sing|PronType=Prs to/6/case her/7/obl/(e2-person-1) left/3/ccomp"
    )
    found = rows(conllu(POTTERY[1], "Otto/2/nsubj/(e3-person-1) came/0/root", "# sent_id = x", second), theory)
    assert [(r.sent_id, r.token, r.form, r.kind, r.role) for r in found] == [
        ("x", "1", "He", "pron", "subj"),
        ("x", "4.1", "", "zero", "subj"),
        ("x", "6", "her", "pron", "obl"),
    ]
    assert len({row.sentence for row in found}) == 1


def test_a_clause_keeps_its_sentence():
    (row,) = rows(MET + "(b) [Otto]{subj masc} waved [when [she]{subj ?tess} left]{clause:tensed}.", CLAUSES)
    assert (row.sent_id, row.token, row.label, row.sentence) == ("b", None, "b.2", "Otto waved when she left.")
    assert row.distance == 1


@pytest.mark.parametrize(
    ("text", "distances"),
    [
        ("[Mira]{subj fem} fed [[her]{poss ?mira} cat]{obj}.", [0]),
        (MET + RAIN + "---\n" + RAIN + "[She]{subj ?tess} left.", [3]),
        (MET + WOMEN + "[She]{subj ?tess} left.", [13]),
        # The first pronoun is taken for Mira, but is a mention of Tess.
        (MET + "[She]{subj ?tess} sang.\n[She]{subj ?tess} left.\n[She]{subj ?mira} stayed.", [1, 1, 3]),
        ("[Mira]{subj fem} sang.\n[She]{subj} sat.\n[She]{subj ?mira} left.", [1]),
        ("[She]{subj ?mira} sang.\n[Mira]{subj fem} left.", [None]),
        ("@entity mira fem\n[She]{subj ?mira} sang.", [None]),
        (MET + "[Tess]{subj} sang.\n[They]{subj ?mira+tess} left.\n[They]{subj ?tess+mira} slept.", [2, 1]),
    ],
)
def test_distance(text, distances):
    assert [row.distance for row in rows(text)] == distances


@pytest.mark.parametrize(
    ("text", "candidates"),
    [
        (MET + "[She]{subj ?tess} left.", [2]),
        ("[Mira]{subj fem} met [Otto]{obj masc}.\n[She]{subj ?mira} left.", [1]),
        (MET + "[She]{subj ?tess} thanked [her]{obj ?mira}.", [2, 2]),
        (MET + "[She]{subj ?tess} thanked [Mira]{obj}.", [1]),
        ("[Mira]{subj fem} sang.\n[Ida]{subj fem} fed [[her]{poss ?mira} cat]{obj neut}.", [2]),
        (WOMEN + MET + "[She]{subj ?tess} left.", [2]),
        (MET + RAIN + "[She]{subj ?tess} left.", [1]),
        (RAIN + "[She]{subj ?mira} left.\n" + MET, [0]),
    ],
)
def test_candidates(text, candidates):
    assert [row.candidates for row in rows(text)] == candidates


def test_candidates_follow_ones_own_filter(write):
    theory = ca.load_theory(rules=[write("mine.lp", "violation(U, not_tess) :- cb(U, tess).")])
    assert [row.candidates for row in rows(MET + "[She]{subj ?tess} left.", theory)] == [1]


def test_text_stays_text(centering, write):
    write("=a.ctr", "@document @b\n" + MET + '(-1) +1, "said" [=she]{subj ?tess}.')
    (row,) = csv.DictReader(centering("evaluate", "=a.ctr", "--per-pronoun").out.splitlines())
    cells = [row[name] for name in ("path", "file", "document", "sent_id", "form", "sentence")]
    assert cells == ["'=a.ctr", "'=a.ctr", "'@b", "'-1", "'=she", '\'+1, "said" =she.']


def test_one_table_at_a_time(centering, write):
    status, out, err = centering("evaluate", write("a.ctr", MET), "--per-pronoun", "--errors")
    assert (status, out) == (2, "") and "Leave out --errors" in err
