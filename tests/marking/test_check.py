"""Marking tables and theories."""

import csv
import io
import json
import shutil
from pathlib import Path

import pytest
from treebank import conllu

import centering_asp as ca
from centering_asp.marking.answers import counterparts
from centering_asp.marking.theories import find_entries
from centering_asp.theory.library import bundled_text, copy_rules

STORY = """(a) [Edda]{subj fem} dug [a pond]{obj neut}.
(b) [Runa]{subj fem} helped [her]{obj}.
(c) [She]{subj} billed [her]{obj}.
"""
KEY = STORY.replace("[She]{subj}", "[She]{subj ?runa}") + "@expect b cb=edda cf=runa,edda\n@expect c cp=runa\n"
BFP = '#include "bfp.lp".\n'
ROUGH = "transition_rank(rough_shift, 5).\n"


def mark(text, *theory, **how):
    (found,) = ca.check(ca.parse(text), *theory, **how).results
    return found


def scores(outcome):
    results = json.loads(outcome.out)["results"]
    return [
        result["error"]["message"] if result["error"] else (result["passed"], result["failed"]) for result in results
    ]


def test_right_answers_pass_however_they_are_spelt():
    found = mark(
        "(a) [Edda]{subj fem} met [Runa]{obj fem}.\n(b) [They]{subj ?runa+edda} left.\n"
        "(c) [Edda]{subj} rang [her]{obj =edda}.\n@expect a cb=NIL transition=- violations=none\n"
        "@expect b cf=runa+edda\n@expect c violations=Contra_index\n@expect c theory=lrc cb=pond"
    )
    assert (found.passed, found.misses, found.warnings) == (6, (), ())


def test_each_miss_says_why():
    story = STORY.replace("[her]{obj}", "[her]{obj ?pond}", 1).replace("[She]{subj}", "[She]{subj ?edda}")
    found = mark(f"{story}@expect a transition=continue\n@expect b cb=runna cf=edda,runa\n@expect c.1 cb=runa")
    assert [(m.label, m.mention or m.item, m.expected, m.found, m.line) for m in found.misses] == [
        ("a", "transition", "continue", "-", 4),
        ("b", "her", "pond", "edda", 2),
        ("b", "cb", "runna", "edda", 5),
        ("b", "cf", "edda,runa", "runa,edda", 5),
        ("c", "She", "edda", "runa", 3),
        ("c.1", "cb", "runa", None, 6),
    ]
    causes = ["opens a segment", "agreement filter", "mean 'runa'", "grammatical role", "Rule 2 prefers", "line as (c)"]
    for miss, cause in zip(found.misses, causes, strict=True):
        assert cause in " ".join(reason.text for reason in miss.reasons)
    assert found.misses[4].reasons[-1].file == "rules/rule2/transitions.lp"


def test_units_have_labels_of_their_own(folder):
    text = Path("examples/clauses.ctr").read_text(encoding="utf-8") + "@expect b.2 cp=anton\n@expect b cp=anton\n"
    found = mark(text, settings={"unit": "clause"})
    assert (found.passed, [miss.label for miss in found.misses]) == (3, ["b"])


def test_what_is_never_compared_gets_a_warning():
    found = mark(f"{KEY}expect c cb=runa\n@expect c theory=bpf cb=edda\n")
    assert [warning.place.line for warning in found.warnings] == [6, 7]


def test_the_exit_status(centering, write):
    files = [write("key.ctr", KEY), write("wrong.ctr", KEY.replace("cb=edda", "cb=-")), write("none.ctr", STORY)]
    outcomes = [centering("check", file) for file in [*files, "missing.ctr"]]
    assert [outcome.status for outcome in outcomes] == [0, 1, 2, 2]
    assert outcomes[0].err == "" and "no answer to check" in outcomes[2].err
    assert "(b) cb, line 4: expected -, found edda." in outcomes[1].out


def test_a_folder_of_tables_as_students_save_them(centering, write):
    write("class/a/Answer.CTR.txt", "\ufeff" + KEY.replace("\n", "\r\n"))
    write("class/b.txt", KEY.encode("utf-16"))
    write("class/c.ctr", f"{STORY}@expect b cb=edda")
    for other in ("d.docx", "__MACOSX/e.ctr", "._c.ctr", "c.ctr~"):
        write(f"class/{other}", "x")
    outcome = centering("check", "class", "--format", "json")
    assert scores(outcome) == [(4, 0), "the file is not UTF-8", (1, 0)]
    assert [Path(warning["file"]).name for warning in json.loads(outcome.out)["warnings"]] == ["d.docx", "c.ctr"]


def test_a_key_sets_the_questions_and_the_discourse(centering, write):
    write(
        "=class/ada.ctr", STORY.replace("[Runa]{subj", "[Runa]{obl") + "@expect a cb=-\n@expect b cf=edda,runa cb=edda"
    )
    outcome = centering("check", "=class", "--key", write("key.ctr", KEY), "--format", "csv")
    (row,) = csv.DictReader(io.StringIO(outcome.out))
    assert (outcome.status, row["file"][:2], row["passed"], row["failed"], row["error"]) == (1, "'=", "1", "3", "")
    assert "(c) cp: no answer, found runa." in row["misses"]
    refused = centering("check", "=class", "--key", write("key.ctr", KEY.replace("cp=runa", "cp=edda")))
    assert refused.status == 2 and "key.ctr:5: error: the key and bfp disagree" in refused.err


@pytest.mark.parametrize(
    ("key", "copy", "numbers"),
    [
        ("[She] told [her] of [[her] plan].", "She told her of [[her] plan].", {1: 3, 2: 4}),
        ("[She] told [her] of [her] plan.", "[she]  tolld [her] of [her plan]", {1: 1, 2: 2}),
        ("Today [she] left.", "[Today] [she] left.", {2: 1}),
        ("[She] left.", "[He] left.", {}),
        ("[]{subj} []{obj} mita.", "[] [] mita.", {1: 1, 2: 2}),
        ("[]{subj} []{obj} mita.", "[]{obj} mita.", {1: 2}),
        ("[] vino y [] comió.", "Vino y [] comió.", {1: 2}),
    ],
)
def test_mentions_are_paired_by_their_words_and_place(key, copy, numbers):
    assert counterparts(*(ca.parse(text)[0].lines[0] for text in (copy, key))) == numbers


def test_an_answer_counts_for_its_own_pronoun_whatever_else_is_bracketed():
    (key,) = ca.parse(STORY.replace("[She]{subj} billed [her]{obj}", "[She]{subj ?runa} billed [her]{obj ?edda}"))
    found = mark(STORY.replace("[She]{subj} billed [her]{obj}", "She [billed]{?runa} [her]{obj ?edda}"), key=key)
    assert (found.passed, [(miss.mention, miss.expected) for miss in found.misses]) == (1, [("She", None)])
    assert [w.message for w in found.warnings] == ["the key has no such mention in (c), so ?runa is ignored"]


def test_a_folder_of_theories(centering, write):
    write("class/a.lp", BFP)
    write("class/b.lp.txt", ROUGH)
    write("class/bfp.lp", "broken(")
    write("class/c.lp", "% to do")
    copy_rules(Path("class/d/my-rules"))
    with Path("class/d/my-rules/transitions/table.lp").open("a") as table:
        table.write(ROUGH)
    shutil.make_archive("class/e", "zip", "class/d")
    write("class/f.zip", "x")
    write("class/g/notes.pdf", "x")
    outcome = centering("check", write("class/key.ctr", KEY), "--theory", "class", "--format", "json")
    assert outcome.status == 2 and "b.lp.txt: warning: this file is not a whole theory" in outcome.err
    assert scores(outcome) == [
        (4, 0),
        (2, 2),
        "the last rule is not finished",
        "the file holds no rule",
        (2, 2),
        (2, 2),
        "cannot open the archive: File is not a zip file",
        "there is no .lp file in this",
    ]


@pytest.mark.parametrize(
    ("files", "theory"),
    [
        ({}, "bfp.lp"),
        ({"lrc.lp": BFP}, "lrc.lp"),
        ({"lrc.lp": BFP, "bfp.lp": ROUGH}, "ada"),
        ({"try1.lp": BFP, "bfp.lp": ROUGH}, "ada"),
        ({"mine.lp": f'{BFP}#include "part.lp".', "part.lp": ROUGH}, "mine.lp"),
        ({"part.lp": ROUGH, "bfp.lp": '#include "part.lp".'}, "bfp.lp"),
        ({"one.lp": BFP, "two.lp": BFP}, "ada"),
    ],
)
def test_which_file_of_a_copy_is_the_theory(files, theory, write):
    copy_rules(Path("class/ada"))
    for name, text in files.items():
        write(f"class/ada/{name}", text)
    (entry,), _ = find_entries("class")
    assert Path(entry.name).name == theory


def test_runaway_grounding_fails_alone(write):
    write("class/a.lp", f"{BFP}p(0). p(X+1) :- p(X).\nviolation(U, never) :- utterance(U), p(-1).")
    write("class/b.lp", BFP)
    runaway, good = ca.check(ca.parse(KEY), "class", time_limit=1).results
    assert isinstance(runaway.error, ca.LimitError) and runaway.error.place.line == 2
    assert (good.passed, good.error) == (4, None)


def test_answers_under_a_label_that_the_key_lacks_are_said_to_be_ignored():
    found = mark(KEY.replace("(c)", "(3)").replace("@expect c", "@expect 3"), key=ca.parse(KEY)[0])
    assert [(w.place.line, w.message) for w in found.warnings] == [
        (3, "the key has no utterance (3), so the answers for it are ignored")
    ]
    assert (found.passed, found.failed) == (2, 2)


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("class/ann.lp", '#include "../solution.lp".'),
        ("class/ann.lp", '#include "bo.lp".'),
        ("class/ann/theory.lp", '#include "../bo.lp".'),
        ("class/ann/theory.lp", '#include "{folder}/solution.lp".'),
        ("class/ann/theory.lp", BFP + 'option(rule2, x, "../../solution.lp"). setting(rule2, x).'),
        ("class/ann/transitions/table.lp", '#include "../../../solution.lp".'),
    ],
)
def test_a_submission_reads_only_its_own_files_and_the_bundled_ones(file, text, write, folder):
    write("solution.lp", BFP)
    write("class/bo.lp", BFP)
    write(file, text.format(folder=folder.as_posix()))
    ann, bo = ca.check(ca.parse(KEY), "class").results
    assert "outside the rule set" in ann.error.message and bo.passed == 4


def test_a_submission_may_be_just_the_files_that_were_edited(centering):
    copy_rules(Path("class/ann"), ["transitions/table.lp"])
    with Path("class/ann/transitions/table.lp").open("a") as table:
        table.write(ROUGH)
    shutil.make_archive("class/bo", "zip", "class/ann")
    assert [(mark.passed, mark.failed) for mark in ca.check(ca.parse(KEY), "class").results] == [(2, 2), (2, 2)]


@pytest.mark.parametrize("options", ["--edits mine", "--theory mine/bfp.lp", "--edits mine --key -"])
def test_a_treebank_is_read_with_the_lexicon_of_the_theory(centering, write, options):
    text = conllu("# lang = en", "Mira/2/nsubj/(e1) sang/0/root", "Thon/2/nsubj/(e1)/_/PRON left/0/root")
    file, lexicon = write("thon.conllu", text), Path("mine/lexicon/en.toml")
    centering("rules", "copy", "mine")
    lexicon.write_text(lexicon.read_text("utf-8").replace('["she", ', '["thon", "she", '), "utf-8")
    assert scores(centering("check", file, "--format=json")) == ["the file has no answer to check"]
    assert scores(centering("check", file, "--format=json", *options.split(), stdin=text)) == [(1, 0)]


def test_what_may_be_left_over_beside_edits_is_named(write):
    table = Path("transitions/table.lp")
    for student in ("ann/draft", "ann/final", "bo", "cy"):
        write(Path("class", student, table), bundled_text(table.as_posix()) + ROUGH)
    write("class/bo/try1.lp", "setting(rule1, off).")
    write("class/cy/try1.lp", BFP)
    ann, bo, cy = ca.check(ca.parse(KEY), "class").results
    assert ann.error.message == "cannot tell which is the theory: draft, final"
    assert bo.error.message.startswith("cannot tell whether this file")
    assert "together with the edits of transitions/table.lp" in cy.warnings[0].message
