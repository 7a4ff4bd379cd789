"""A user owns only the files that they changed."""

import pickle
from pathlib import Path

import pytest
from plain_clingo import best_model

import centering_asp as ca
from centering_asp.theory import library

BAKERY = "examples/bakery.ctr"
TABLE = Path("mine/transitions/table.lp")


def transitions(theory):
    return [utterance.transition for utterance in ca.analyze(ca.read(BAKERY)[0], theory).utterances[1:]]


def change(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.fixture
def rough_first(centering):
    assert centering("rules", "edit", "transitions/table", "mine").status == 0
    change(TABLE, "rough_shift, 40", "rough_shift, 5")


def test_an_edit_holds_however_the_theory_is_named(rough_first, write):
    write("mine/theory.lp", '#include "bfp.lp".')
    write("other/theory.lp", '#include "../mine/theory.lp".')
    named = [ca.load_theory(path) for path in ("mine/theory.lp", "mine/bfp.lp", "other/theory.lp")]
    for theory in (ca.load_theory(edits="mine"), *named):
        assert (transitions(theory)[-1], theory.warnings) == ("rough-shift", ())
        TABLE.rename("away")
        assert transitions(pickle.loads(pickle.dumps(theory)))[-1] == "rough-shift"
        Path("away").rename(TABLE)
    assert transitions("bfp")[-1] == "smooth-shift"


@pytest.mark.parametrize(
    "command",
    [
        "analyze {}",
        "explain {} d",
        "readings {}",
        "query {} transition(4,T)",
        "why {} transition(4,_)",
        "export {}",
        "compare {} --theory bfp,bfp-anchors",
        "evaluate {} --theory bfp",
        "check {}",
        "coherence score {} --coreference theory",
    ],
)
def test_a_command_takes_the_edits(command, rough_first, centering):
    arguments = command.format(BAKERY).split()
    edited = centering(*arguments, "--edits", "mine")
    assert edited.status in (0, 1) and edited.out != centering(*arguments).out


def test_diff_shows_the_changes_and_nothing_else(rough_first, centering, write):
    centering("rules", "copy", "mine")
    write("mine/extra.lp", "p.")
    shown = centering("rules", "diff", "mine").out
    assert [line[0] for line in shown.splitlines() if "rough_shift, " in line and line[0] in "+-"] == ["-", "+"]
    found = centering("rules", "diff", "mine", "--format", "json").json
    assert [(file["name"], file["bundled_changes"]) for file in found["edited"]] == [("transitions/table.lp", "")]
    assert found["own"] == [str(Path("mine/extra.lp"))]


def test_a_later_version_replaces_what_is_unchanged_and_is_merged_with_the_rest(rough_first, centering):
    centering("rules", "edit", "core/backward-center", "mine")
    record = Path("mine", library.ORIGINALS)
    originals = library.read_originals(record.read_text(encoding="utf-8"), record)
    for name, (today, then) in {
        "core/backward-center.lp": ("Higher < Rank", "Higher > Rank"),
        "transitions/table.lp": ("% In words.", "renamed(U, old) :- cell(U, retain)."),
    }.items():
        change(Path("mine", name), today, then)
        originals[name] = originals[name].replace(today, then)
    record.write_text(library.write_originals(originals), encoding="utf-8")
    theory = ca.load_theory(edits="mine")
    assert transitions(theory) == ["continue", "retain", "rough-shift"]
    assert [(warning.code, warning.place.file) for warning in theory.warnings] == [("outdated-edit", str(TABLE))]


def test_edit_overwrites_nothing(rough_first, centering, write):
    edited = TABLE.read_bytes()
    assert "Kept your version" in centering("rules", "edit", "table", "mine").err and TABLE.read_bytes() == edited
    write("mine/LRC.lp", '#include "lrc.lp".')
    assert "on a disk that ignores case" in centering("rules", "edit", "lrc", "mine").err
    centering("rules", "copy", "mine")
    assert [path.name for path in Path("mine").iterdir() if path.name.lower() == "lrc.lp"] == ["LRC.lp"]
    assert ca.load_theory("mine/LRC.lp").settings == ca.load_theory("lrc").settings


def test_a_file_that_includes_its_own_name_builds_on_the_bundled_one(write):
    assert ca.load_theory(write("bfp.lp", '#include "bfp.lp".\nsetting(rule1, off).')).settings["rule1"] == "off"


@pytest.mark.parametrize(
    ("file", "words"),
    [("mine/table.lp", "move it to"), ("mine/transition/table.lp", "move it to"), ("mine/a.lp", "no file")],
)
def test_edits_that_replace_nothing_are_named(file, words, centering, write):
    write(file, library.bundled_text("transitions/table.lp"))
    assert words in centering("analyze", BAKERY, "--edits", "mine").err
    assert "this is a file" in centering("analyze", BAKERY, "--edits", file).err


@pytest.mark.parametrize(
    ("name", "head", "slip"),
    [
        ("transitions/table.lp", "cb_is_cp", "cb_is_pc"),
        ("core/backward-center.lp", "passed_over", "pased_over"),
        ("core/backward-center.lp", "passed_over", "skipped"),
        ("rule2/transitions.lp", "cost", "cots"),
    ],
)
def test_a_misspelt_head_is_marked_at_its_line(name, head, slip, centering):
    centering("rules", "edit", name, "mine")
    change(path := Path("mine", name), f"\n{head}(", f"\n{slip}(")
    (warning,) = ca.load_theory(edits="mine").warnings
    assert (warning.place.file, warning.code) == (str(path), "misspelt-head")
    assert warning.place.text[warning.place.column - 1 : warning.place.end - 1] == slip
    assert f"Did you mean {head}/" in warning.hint


@pytest.mark.parametrize("name", ["listed", "passed_over", "status", "cell", "reported", "chosen_in", "current"])
def test_a_helper_with_an_internal_name_is_the_file_s_own(name, centering, write):
    write("my.lp", f"{name}(U, E) :- cb(U, E).\n#show {name}/2.")
    theory, (bakery,) = ca.load_theory(rules="my.lp"), ca.read(BAKERY)
    assert (transitions(theory), theory.warnings) == (transitions("bfp"), ())
    assert ca.analyze(bakery, theory).utterances[1].shown == (f"{name}(2,nora)",)
    assert len(ca.query(bakery, f"{name}(U, E)", theory).answers) == 3
    derivation = ca.why(bakery, f"{name}(2, _)", theory)
    assert (derivation.atom, derivation.steps[0].text) == (f"{name}(2,_)", f"{name}(2,nora)")
    assert {f"{name}(2,nora)", "transition(2,continue)"} <= set(best_model(ca.export(bakery, theory)))


def test_two_files_share_a_helper_only_if_one_needs_the_other(write):
    write("a.lp", "top(U, E) :- cb(U, E).\nfirst(U, E) :- top(U, E).\n#show first/2.")
    write("b.lp", "top(U, E) :- cp(U, E).\nsecond(U, E) :- top(U, E).\n#show second/2.")
    write("c.lp", "top(3, bakery).")
    shown = [
        ca.analyze(ca.read(BAKERY)[0], ca.load_theory(rules=["a.lp", other])).utterances[2].shown
        for other in ("b.lp", "c.lp")
    ]
    assert shown == [("first(3,nora)", "second(3,ines)"), ("first(3,bakery)", "first(3,nora)")]


def test_a_module_under_another_name_still_serves_the_others(write):
    write("reading.lp", library.bundled_text("realization/direct.lp").replace("Mention", "M"))
    write("my.lp", 'option(realization, mine, "reading.lp").\nsetting(realization, mine).')
    assert transitions(ca.load_theory(rules="my.lp")) == transitions("bfp")


def test_an_edit_may_be_saved_as_notepad_names_it(rough_first, centering):
    TABLE.rename(f"{TABLE}.txt")
    centering("rules", "edit", "transitions/table", "mine")
    assert transitions(ca.load_theory(edits="mine"))[-1] == "rough-shift"
    change(TABLE, "continue, 10", "continue, 11")
    assert "both stand for transitions/table.lp" in centering("analyze", BAKERY, "--edits", "mine").err


def test_edits_that_no_theory_of_a_command_loads_are_named(centering, write):
    write("mine/rule2/cheap.lp", "priority(rule2, 100).")
    assert "bfp does not load rule2/cheap.lp" in centering("analyze", BAKERY, "--edits", "mine").err
    assert not centering("compare", BAKERY, "--set", "rule2=transitions,cheap", "--edits", "mine").err.count("not load")
