"""Filled-in sheets and lists of answers, as students write and save them; and the feedback on them."""

import csv
import io
import json
from pathlib import Path

import pytest

import centering_asp as ca
from centering_asp.formats.expectations import split_values
from centering_asp.formats.inputs import File
from centering_asp.marking.answers import Answer
from centering_asp.marking.hand_ins import read_hand_in
from centering_asp.marking.misses import Paper, find_misses
from centering_asp.marking.papers import Examiner
from centering_asp.marking.readings import best_fit
from centering_asp.solve.task import prepare

STORY = """(a) [Edda]{subj fem} sold [Runa]{obj fem} [a green canoe]{obj2 neut}.
(b) [Runa]{subj} took [it]{obj} to [the old café]{obl neut =hut}.
(c) [She]{subj} painted [it]{obj =green_canoe} for [her]{obl =edda}.
(d) [She]{subj} met [Jon]{obj masc} with [her]{poss} dog.
(e) [Jon]{subj} whistled.
"""
TABLE = {
    "a": ("", "none", "Edda > Runa > canoe", "-"),
    "b": ("it = the canoe", "Runa", "Runa, the green canoe and the old café", "Continuation"),
    "c": ("Runa", "runa", "runa green_canoe edda", "CONTINUE"),
    "d": ("She: Runa; her: Runa", "Runa", "[Runa, Jon]", "continue"),
    "e": ("", "Jon", "Jon", "Smooth Shift"),
}
LIST = """Ada Berg, sheet 2
(a) Cb = none; Cf = Edda > Runa > canoe; Transition: none
b: it = the canoe, cb=Runa, cf=Runa > canoe > the old café, transition=Continue
@expect c She=runa cb=runa cf=runa,green_canoe,edda transition=continue
d) She met Jon with her dog.
   She = Runa
   her = Runa
   Cb: Runa
   Cf: Runa, Jon
   Transition: continue
e cb=Jon cf=Jon transition=smooth
"""
ALL = 19
HEADER = ["document", "theory", "label", "text", "referents", "cb", "cp", "cf", "transition", "gloss", "translation"]
(KEY,) = ca.parse(STORY, "story.ctr")
BFP = ca.load_theory()


def filled(table=TABLE, delimiter=",", **dialect):
    writer = csv.writer(text := io.StringIO(), delimiter=delimiter, **dialect)
    writer.writerow(HEADER)
    for line in KEY.lines:
        referents, cb, cf, transition = table[line.label]
        writer.writerow(["story", "bfp", line.label, line.text, referents, cb, "", cf, transition, "", ""])
    return text.getvalue()


def marked(content, key=KEY):
    """How many answers were asked for, the misses, and the warnings."""
    examiner, file = Examiner(BFP, "bfp", 10), File("ada.csv", content)
    (paper,) = examiner.hand_in_papers(read_hand_in(file), [key], file.name)
    misses = [miss for _, miss in find_misses(paper, best_fit(paper, "incremental").path)]
    return len(paper.asked), [(m.label, m.mention or m.item) for m in misses], [w.message for w in examiner.warnings]


def sorted_backwards(text):
    header, *rows = text.splitlines(keepends=True)
    return "".join([header, *reversed(rows)])


@pytest.mark.parametrize(
    "content",
    [
        filled(),
        filled(delimiter=";").encode("utf-8-sig"),
        filled(delimiter="\t", quoting=csv.QUOTE_ALL),
        filled(TABLE | {"b": ("canoe", "Runa", "Runa\ncanoe\nhut", "cont")}).encode("cp1252"),
        f"sep=;\nAda Berg;;\n;;\n{filled(delimiter=';')};;;;\n",
        sorted_backwards(filled()).replace(",cb,", ", Cb ,").replace(",b,", ",02-Jan,").replace("story", "Story", 1),
        filled(TABLE | {"a": ("", "", "1. Edda 2. Runa 3. canoe", ""), "d": ("Runa, Runa", *TABLE["d"][1:])}),
        filled(TABLE | {"d": ("her (2) → Runa, She[Runa]", "she (Runa)", "She (Runa) > Jon", "Continue.")}),
        LIST,
        f"\ufeff{LIST}".replace("\n", "\r\n").encode(),
    ],
    ids=range(10),
)
def test_right_answers_pass_however_they_are_written_and_saved(content):
    assert marked(content) == (ALL, [], [])


def test_wrong_and_missing_answers_are_misses():
    table = TABLE | {"b": ("", "Edda", "canoe > Runa > hut", "retain"), "d": ("her = canoe", "", "Runa", "continue")}
    text = filled(table).replace(",Jon,,Jon,", ",Jon,Runa,Jon,")
    wrong = "b it, b cb, b cf, b transition, d She, d her, d cb, d cf, e cp"
    assert marked(text) == (ALL, [tuple(miss.split()) for miss in wrong.split(", ")], [])


@pytest.mark.parametrize(
    ("item", "written", "is_right"),
    [
        ("transition", "SS", True),
        ("transition", "center continuation", False),
        ("transition", "shift", False),
        ("transition", "smooth shift or retain", False),
        ("transition", "rough", False),
        ("cb", "the red canoe", True),
        ("cb", "red", True),
        ("cb", "canoe", False),
        ("cb", "it", False),
        ("cb", "red canoe, Edda", False),
        ("cb", "none", False),
        ("cf", "red canoe > Runa and Edda > blue canoe", False),
    ],
)
def test_words_count_only_if_they_can_mean_nothing_else(item, written, is_right):
    text = "[Edda]{subj fem} had [a red canoe]{obj neut}.\n[She]{subj} rowed [it]{obj}.\n"
    text += "[It]{subj} hit [a blue canoe]{obj}."
    paper = Paper(prepare(ca.parse(text)[0], BFP, {}, 10), [Answer("3", item, None, split_values(written), 1)])
    assert (not list(find_misses(paper, best_fit(paper, "incremental").path))) == is_right


def test_a_group_is_written_as_its_members():
    (key,) = ca.parse("(a) [Edda]{subj fem} met [Jon]{obj masc}.\n(b) [They]{subj} left.")
    assert marked("a cf=Edda and Jon\nb They = Jon and Edda; cf=Edda & Jon", key)[1] == [
        ("b", "cb"),
        ("b", "transition"),
    ]


def test_each_document_of_a_sheet_is_marked_against_its_own():
    key = ca.parse("@document x\n(a) [Edda]{subj} sang.\n@document y\n(a) [Jon]{subj} sang.")
    sheet = File("ada.csv", "document,label,cf\ny,a,Jon\nX,a,Jon\nz,a,Jon")
    examiner = Examiner(BFP, "bfp", 10)
    papers = examiner.hand_in_papers(read_hand_in(sheet), key, sheet.name)
    assert [len(list(find_misses(paper, best_fit(paper, "incremental").path))) for paper in papers] == [1, 0]
    assert "no document 'z'" in examiner.warnings[0].message


def test_a_key_with_a_table_of_its_own_asks_only_for_that():
    (key,) = ca.parse(f"{STORY}@expect b cp=runa\n@expect a cb=-")
    assert marked(filled(TABLE | {"e": ("", "Runa", "", "")}), key) == (2, [], [])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (filled().encode("cp1252"), "not UTF-8"),
        (filled().encode("utf-16"), "not UTF-8"),
        (filled(dict.fromkeys(TABLE, ("",) * 4)), "no answer to check"),
        (filled().replace('"[Runa, Jon]"', "[Runa, Jon]").replace("continue,,", "continue,x,y"), "more cells"),
        ("label,text,cb\na,Another story.,none", "none of the key's sentences"),
        ("b cb=runa\nb cb=edda", "line 1 gives another cb"),
    ],
    ids=range(6),
)
def test_what_cannot_be_read_is_refused_with_its_cause(content, message):
    with pytest.raises(ca.InputError, match=message):
        marked(content)


def test_answers_that_fit_nothing_get_a_warning():
    warnings = marked("z cb=edda\nb she=runa")[2]
    assert "no utterance (z)" in warnings[0] and "(b) has no mention left" in warnings[1]


def test_a_class_is_marked_without_a_key_of_answers_and_gets_feedback(centering, write):
    story = write("story.ctr", STORY.replace("[it]{obj}", "[it]{obj ?green_canoe}"))
    blank = centering("analyze", story, "--blank", "--format", "csv").out
    assert blank.splitlines() == filled(dict.fromkeys(TABLE, ("",) * 4)).splitlines()
    write("class/ada.csv", filled(TABLE | {"e": ("", "Jon", "Jon", "Retain")}))
    write("class/ada.txt", LIST)
    write("class/bo/answers.csv", centering("analyze", story, "--format", "csv").out)
    write("class/cy.csv", blank)
    write("class/marks.csv", "name,mark\nada,1")
    command = ("check", "class", "--key", story, "--feedback", "class/back", "--format", "json")
    marking = json.loads(centering(*command).out)
    assert [(mark["passed"], mark["failed"]) for mark in marking["results"]] == [
        (ALL - 1, 1),
        (ALL, 0),
        (ALL, 0),
        (0, 0),
    ]
    assert [Path(warning["file"]).name for warning in marking["warnings"]] == ["marks.csv"]
    files = {
        path.name.split(".")[0]: " ".join(path.read_text("utf-8").split()) for path in Path("class/back").iterdir()
    }
    assert sorted(files) == ["ada", "ada-2", "bo-answers", "cy"]
    assert "you wrote retain; the theory has smooth-shift" in files["ada"] and "rules/transitions" in files["ada"]
    assert "could not be marked" in files["cy"] and "ada" not in files["bo-answers"]

    write("class/back/ada.feedback.txt", "Well done.")
    assert "add --force" in centering(*command).err
    assert Path("class/back/ada.feedback.txt").read_text("utf-8") == "Well done."
    assert "--key FILE" in centering("check", "class/ada.csv").err


def test_a_copy_of_the_discourse_is_asked_for_the_whole_table_too():
    answers = "@expect a cf=Edda > Runa > the canoe\n@expect e cb=Jon cf=Jon transition=Smooth Shift"
    noted = STORY.replace("[it]{obj}", "[it]{obj ?green_canoe}")
    for key in (KEY, *ca.parse(noted)):
        (mark,) = ca.check(ca.parse(STORY.replace("[it]{obj}", "[it]{obj ?canoe}") + answers), key=key).results
        assert (mark.passed, mark.failed) == (7, ALL - 7)
    (mark,) = ca.check(ca.parse(noted), key=key).results
    assert (mark.passed, mark.failed) == (1, 0)


def test_each_theory_that_is_handed_in_gets_feedback(centering, write):
    write("class/ada.lp", '#include "bfp.lp".')
    write("class/bo.lp", "violation(U, mine) :- transition(U, smooth_shift).")
    centering("check", write("key.ctr", f"{STORY}@expect e violations=-"), "--theory", "class", "--feedback", "back")
    assert "1 right" in Path("back/ada.feedback.txt").read_text("utf-8")
    assert "your theory has mine" in " ".join(Path("back/bo.feedback.txt").read_text("utf-8").split())
