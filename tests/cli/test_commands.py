"""Each command, as text and as JSON, and the process around it."""

import signal
import sys
import time
import unicodedata
from pathlib import Path

import clingo
import pytest
from wcwidth import width

BAKERY, TIE = "examples/bakery.ctr", "examples/tie.ctr"
JSON = ("--format", "json")
RUNAWAY = "count(0). count(N+1) :- count(N).\nviolation(U, never) :- utterance(U), count(-1).\n"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and pipes")


def test_analyze_prints_the_table(centering):
    status, out, err = centering("analyze", BAKERY)
    assert (status, err) == (0, "")
    assert out.splitlines()[2].split() == ["Utterance", "Cb", "Cf", "Transition"]
    assert out.splitlines()[-1] == "d  She[ines] asks her[nora] for rye.  ines  ines, nora    smooth-shift"


def test_analyze_as_json(centering):
    result = centering("analyze", BAKERY, *JSON)
    assert (result.json["format_version"], result.json["theory"], result.document["id"]) == (1, "bfp", "bakery")
    first, *_, final = result.document["utterances"]
    assert (first["cb"], first["transition"], first["cheap"]) == (None, None, None)
    expected = {"label": "d", "text": "She asks her for rye.", "cb": "ines", "cp": "ines", "cf": ["ines", "nora"]}
    expected |= {"transition": "smooth-shift", "cheap": True, "ambiguous": False, "violations": []}
    assert {name: final[name] for name in expected} == expected
    assert [(m["text"], m["entity"], m["open"]) for m in final["mentions"]] == [
        ("She", "ines", True),
        ("her", "nora", True),
    ]
    assert "candidates" not in final


def test_candidates_come_best_first_with_reasons(centering):
    candidates = centering("analyze", BAKERY, "--candidates", *JSON).document["utterances"][-1]["candidates"]
    assert [c["status"] for c in candidates] == ["preferred", "dispreferred", "rejected", "rejected"]
    assert [bool(c["reasons"]) for c in candidates] == [False, True, True, True]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("[Ada]{subj} met [Eve]{obj}.\n[Bo]{subj} saw [her]{obj}.", "! tied: “her” could be eve"),
        ("[Bo]{subj masc} met [Eve]{obj fem}.\n[Bo]{subj} saw [her]{obj}.", "! violates rule1"),
        ("[She]{subj} left.", "! “She” is unresolved"),
        ("[Ada]{subj} met [Eve]{obj}.\n[She]{subj ?eve} left.", "! “She” should be eve"),
        ("[]{subj =ada} []{obj =bo} saw[]{=cy}.", "∅[ada] ∅[bo] saw ∅[cy]."),
        ("[Ada] sat.\n---\n[Bo] sat.", "╌╌╌"),
    ],
)
def test_what_a_reader_must_not_miss_is_in_the_text(centering, text, shown):
    assert shown in centering("analyze", "-", stdin=text).out


@pytest.mark.parametrize(
    "arguments",
    [("analyze", "--candidates"), ("readings", "--all", "--limit", 2), ("explain", 2), ("query", "refers(M, E)")],
)
@pytest.mark.parametrize("words", ["a very long winded description " * 4, "とても長い名前" * 9], ids=["latin", "wide"])
def test_text_fits_80_columns(centering, arguments, words):
    text = f"[{words}]{{subj}} met [Eve]{{obj}}.\n[She]{{subj}} thanked [her]{{obj}} {words}."
    status, out, _ = centering(arguments[0], "-", *arguments[1:], stdin=text)
    assert status == 0
    assert max(map(width, out.splitlines())) <= 80


def test_columns_line_up_in_a_wide_script(centering):
    rows = centering("analyze", "-", stdin="[猫]{=c} が寝た。\n[x]{=c} sat.").out.splitlines()[-2:]
    assert len({width(row[: row.rindex(" c ")]) for row in rows}) == 1


def test_colour_is_for_terminals_that_want_it(centering, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b[" in centering("analyze", BAKERY, terminal=True).out
    assert "\x1b" not in centering("analyze", BAKERY).out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in centering("analyze", BAKERY, terminal=True).out


@pytest.mark.parametrize(
    ("arguments", "notice"),
    [
        (("analyze", BAKERY, "--candidates"), "There are more candidates"),
        (("explain", BAKERY, "d"), "There are more candidates"),
        (("readings", TIE), "Cut short at 1 reading"),
    ],
)
def test_a_list_that_is_cut_short_says_so(centering, arguments, notice):
    assert notice in centering(*arguments, "--limit", 1).out
    status, out, _ = centering(*arguments, "--limit", "9" * 30)
    assert status == 0
    assert notice not in out


def test_readings_start_with_the_analysis(centering):
    found = centering("readings", TIE, *JSON).document["readings"]
    assert [reading["utterances"][1]["cb"] for reading in found] == ["chisels", "clamps"]
    assert found[0]["utterances"] == centering("analyze", TIE, *JSON).document["utterances"]
    every = centering("readings", TIE, "--all", *JSON).document["readings"]
    assert {reading["preferred"] for reading in every} == {True, False}


def test_query_marks_all_and_some(centering):
    answers = centering("query", TIE, "cp(U, E), U > 1", *JSON).document["answers"]
    assert [(*answer["bindings"].values(), answer["holds"]) for answer in answers] == [
        (2, "vera", "all"),
        (3, "chisels", "some"),
        (3, "clamps", "some"),
    ]


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ((BAKERY, "cb(4, ines)"), "Yes: true in the only preferred reading."),
        ((BAKERY, "cb(4, nora)"), "No: false in the only preferred reading."),
        ((TIE, "transition(2, retain)"), "Yes: true in all 2 preferred readings."),
        ((TIE, "cb(2, omar)"), "No: false in all 2 preferred readings."),
        ((TIE, "cb(2, clamps)"), "In some: true in 1 of 2 preferred readings."),
        ((TIE, "cb(2, clamps)", "--limit", 1), "In some: true in 1 of 2 preferred readings."),
    ],
)
def test_a_query_without_variables_gets_a_sentence(centering, arguments, sentence):
    _, out, err = centering("query", *arguments)
    assert (out.splitlines()[2], err) == (sentence, "")


def test_reasons_that_hold_commas_are_kept_apart(centering, write):
    pair = write("pair.ctr", "[Ann]{subj fem} met [Bob]{obj masc}.\n[She]{subj} liked [him]{obj}.\n")
    explained = centering("explain", pair, "2", "--assume=2.She=bob", "--assume=2.him=ann").out
    assert "but bob is masc; “him” is masc" in " ".join(explained.split())


def test_explain_cites_the_deciding_rule(centering):
    assert centering("rules", "copy", "mine").status == 0
    result = centering("explain", BAKERY, "d", "--assume", "d.She=nora", "--theory", "mine/bfp.lp", *JSON)
    (reason,) = result.document["utterance"]["reasons"]
    assert "which Rule 2 prefers" in reason["text"]
    assert Path(reason["file"]).read_text().splitlines()[reason["line"] - 1].startswith("cost(")


@pytest.mark.parametrize(
    ("label", "assumption"),
    [
        ("b", "b.She=zoë"),
        ("b", "b.she = ZOË"),
        ("b", "b.1=zoë"),
        ("b", "(b).She=zoë"),
        ("1.2", "1.2.She=zoë"),
        ("1.2", "1.2.1=zoë"),
        ("b'", "b’.She=zoë"),
        ("b′", "b'.She=zoë"),
        ("-b.", "-b..She=zoë"),
        ("é", unicodedata.normalize("NFD", "é.She=zoë")),
    ],
)
def test_the_forms_of_assume(centering, label, assumption):
    text = f"(1) [Ada]{{subj}} met [Zoë]{{obj}}.\n({label}) [She]{{subj}} left."
    (mention,) = centering("analyze", "-", "--assume", assumption, *JSON, stdin=text).document["utterances"][1][
        "mentions"
    ]
    assert (mention["entity"], mention["assumed"]) == ("zoë", True)


def test_a_label_may_be_pasted_with_brackets_and_loose_accents(centering):
    assert centering("explain", "-", "(e\u0301)", *JSON, stdin="(é) [Ada] sat.").document["utterance"]["label"] == "é"


def test_documents_are_analysed_apart_or_chosen(centering, write):
    write("two.ctr", "@document one\n[Ada] sat.\n@document two\n[She] sat.")
    assert [d["utterances"][0]["cf"] for d in centering("analyze", "two.ctr", *JSON).json["documents"]] == [["ada"], []]
    assert centering("analyze", "two.ctr", "--document", "two", *JSON).document["id"] == "two"
    assert "Choose with --document" in centering("export", "two.ctr").err


@pytest.mark.parametrize("name", ["not", 'say"so', "back\\slash", "50%*", "x).evil(", "_x", "9", "ünal"])
def test_any_name_stays_text_in_export(centering, name):
    words = name.replace("\\", "\\\\")
    status, program, _ = centering("export", "-", stdin=f"[x]{{subj ={name}}} %* {words}\n[It]{{subj}} *% fell.")
    assert status == 0
    control, models = clingo.Control(["--warn=none"]), []
    control.add(program)
    control.ground([("base", [])])
    control.solve(on_model=lambda model: models.append(model.symbols(shown=True)))
    assert [atom.arguments[1].string for atom in models[-1] if atom.name == "cb"] == [name]


@pytest.mark.parametrize("arguments", [("analyze",), ("readings",), ("export",), ("export", "--facts"), ("explain", 1)])
def test_warnings_go_to_standard_error(centering, arguments):
    status, out, err = centering(arguments[0], "-", *arguments[1:], stdin="[She]{?ada} left.")
    assert status == 0
    assert "<stdin>:1:1: warning: ?ada names no entity" in err
    assert "warning" not in out


def test_export_facts_has_no_rules(centering):
    out = centering("export", BAKERY, "--facts").out
    assert "given(m(1,1),nora)." in out
    assert ":-" not in out


def test_rules_list_and_show(centering):
    listed = centering("rules", "list", "--set", "rule1=off", *JSON).json
    assert "bfp" in [theory["name"] for theory in listed["theories"]]
    assert {setting["name"]: setting["value"] for setting in listed["settings"]}["rule1"] == "off"
    assert '#include "core/foundation.lp".' in centering("rules", "show", "bfp").out
    assert "%%%% rules/rule1/gjw95.lp" in centering("rules", "show", "rule1").out


def test_an_edited_copy_runs_and_survives_another_copy(centering, write):
    centering("rules", "copy", "mine")
    edited = Path("mine/bfp.lp").read_text() + "violation(U, dull) :- transition(U, smooth_shift).\n"
    write("mine/bfp.lp", edited)
    assert "Kept your version" in centering("rules", "copy", "mine").err
    assert Path("mine/bfp.lp").read_text() == edited
    assert "rough-shift" in centering("analyze", BAKERY, "--theory", "mine/bfp.lp").out
    assert "is a folder of rules" in centering("analyze", BAKERY, "--theory", "mine").err


def test_a_copy_brings_its_own_lexicon(centering, write):
    centering("rules", "copy", "mine")
    write("mine/lexicon/en.toml", Path("mine/lexicon/en.toml").read_text().replace('"she",', '"she", "hoo",'))
    assert "Hoo[ada]" in centering("analyze", "-", "--theory", "mine/bfp.lp", stdin="[Ada] sat.\n[Hoo] rose.").out


def test_examples_are_listed_and_printed(centering):
    assert "garden-path" in centering("examples").out
    assert centering("examples", "bakery").out == Path(BAKERY).read_text()


@posix
def test_a_closed_pipe_is_quiet(spawn):
    process = spawn("analyze", BAKERY)
    process.stdout.close()
    assert process.stderr.read() == ""


def test_runaway_grounding_exits_3(spawn, write):
    process = spawn("analyze", BAKERY, "--rules", write("loop.lp", RUNAWAY), "--time-limit", "0.3")
    _, err = process.communicate(timeout=60)
    assert process.returncode == 3
    assert "longer than the limit of 0.3 s" in err


@posix
def test_ctrl_c_ends_runaway_grounding(spawn, write):
    # The warning shows that the rules are loaded, so that grounding is next.
    process = spawn("analyze", BAKERY, "--rules", write("loop.lp", RUNAWAY + "a :- misspelt."))
    assert "warning" in process.stderr.readline()
    time.sleep(0.3)
    process.send_signal(signal.SIGINT)
    assert process.wait(timeout=60) == 130
    assert "Traceback" not in process.stderr.read()
