"""Theories side by side, a user's own among them."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import centering_asp as centering
from centering_asp.report.views.comparison import comparison
from centering_asp.report.writers.terminal import Terminal

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(*arguments, cwd=EXAMPLES):
    command = [sys.executable, "-m", "centering_asp", *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)


def example(name):
    return centering.read(EXAMPLES / name)[0]


@pytest.fixture(scope="module")
def bfp():
    return centering.load_theory("bfp")


@pytest.fixture(scope="module")
def status(bfp):
    return centering.compare(example("status.ctr"), [bfp, "functional"])


def test_only_rows_that_differ_are_marked(status):
    marked = [(row.label, row.mention or row.item) for row in status.rows if row.differs]
    assert marked == [("b", "cf"), ("b", "transition"), *(("c", x) for x in ("She", "her", "cb", "cf", "transition"))]


def test_each_column_is_scored_against_the_answers(status):
    assert status.answers == 3
    assert [(column.name, column.correct) for column in status.columns] == [("bfp", 1), ("functional", 3)]


def test_each_side_cites_the_rule_on_which_they_part(status):
    assert [(reason.text.split(":")[0], reason.file) for reason in status.reasons] == [
        ("(c) bfp", "rules/rule2/transitions.lp"),
        ("(c) functional", "rules/preferences/search-order.lp"),
    ]


def test_a_line_of_several_units_has_a_value_for_each(bfp):
    result = centering.compare(example("clauses.ctr"), [bfp, centering.load_theory(settings={"unit": "clause"})])
    assert [column.name for column in result.columns] == ["bfp unit=line", "bfp unit=clause"]
    rows = {row.item: row.values for row in result.rows if row.label == "b"}
    assert rows["referent"] == (("anton",), ("anton",))
    assert rows["cf"] == (("anton, timetable, harbour",), ("harbour", "anton, timetable"))


def test_an_assumption_holds_in_every_column(bfp):
    result = centering.compare(example("bakery.ctr"), [bfp, "recency"], assume={"d.She": "nora"})
    assert [row.values for row in result.rows if (row.label, row.mention) == ("d", "She")] == [(("nora",),) * 2]


def test_by_default_every_theory_is_shown_within_80_columns(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    lines = run("compare", "status.ctr").stdout.splitlines()
    every = {path.stem for path in (EXAMPLES.parent / "rules").glob("*.lp")} - {"meaning"}
    assert every <= set(re.findall(r"[\w-]+", str(lines)))
    assert max(map(len, lines)) <= 80


def test_theories_too_many_for_a_column_each_are_grouped_by_their_answer(bfp):
    result = centering.compare(example("foci.ctr"), [bfp, "basic", "lrc", "wic", "raft"])

    def words(width):
        return " ".join(Terminal(width).write(comparison(result)).split())

    assert "b “him” ≠ anselm ✗ anselm ✗ anselm ✗ anselm ✗ bruno ✓" in words(200)
    narrow = words(70)
    assert "b “him” ≠ bruno ✓ raft anselm ✗ the other 4 Cb" in narrow
    assert "c “She” clara ✓ all Cb" in narrow
    assert "Shown current_focus(2,bruno), raft subject_focus(2,clara) ╌" in narrow
    assert "Score 2 of 2 raft 1 of 2 bfp, basic, lrc, wic" in narrow


def test_the_values_of_a_setting_become_columns_in_json():
    result = run("compare", "transitions.ctr", "--set", "transitions=bfp,gjw", "--format", "json")
    (document,) = json.loads(result.stdout)["documents"]
    assert [column["name"] for column in document["columns"]] == ["bfp transitions=bfp", "bfp transitions=gjw"]
    assert [row["values"] for row in document["rows"] if row["differs"]] == [
        [["smooth-shift"], ["shift"]],
        [["rough-shift"], ["shift"]],
    ]


def test_a_refusal_names_the_theory():
    result = run("compare", "bakery.ctr", "--theory", "bfp,cot", "--set", "rule1=gordon")
    assert (result.returncode, result.stdout) == (2, "")
    assert "under cot" in result.stderr


HANDOVER = """#include "bfp.lp".
renamed(U, handover) :- previous(B, U), cp(B, E), cb(U, E), cb(B, Old), Old != E.
transition_rank(handover, 5).
label(handover, "a handover").
message(handover, "the previous Cp takes over as the Cb").
"""


def test_a_rule_file_alone_adds_a_theory_and_a_transition(tmp_path):
    (tmp_path / "relay.lp").write_text(HANDOVER, encoding="utf-8")
    text = "[Ida]{subj fem} sells honey.\n[Eva]{subj fem} trusts [her]{obj}.\n[She]{subj ?eva} hums.\n"
    (tmp_path / "honey.ctr").write_text(text, encoding="utf-8")

    def words(*arguments):
        result = run(*arguments, cwd=tmp_path)
        assert (result.returncode, result.stderr) == (0, "")
        return " ".join(result.stdout.split())

    analysis = words("analyze", "honey.ctr", "--theory", "relay.lp")
    assert "(relay.lp)" in analysis
    assert "eva eva handover" in analysis
    explanation = words("explain", "honey.ctr", "3", "--theory", "relay.lp")
    assert "The transition is handover: the previous Cp takes over as the Cb. (relay.lp:2)" in explanation
    assert "She = eva gives a handover, which Rule 2 prefers" in explanation
    comparison = words("compare", "honey.ctr", "--theory", "bfp,relay.lp")
    assert "bfp relay.lp" in comparison
    assert "Transition ≠ continue handover" in comparison


def test_a_referent_that_a_search_lacks_is_not_put_down_to_the_whole_discourse(bfp):
    (pair,) = centering.parse("[Ann]{subj fem} phoned [Bo]{obj masc}.\n[They]{subj} went out.")
    reasons = [reason.text for reason in centering.compare(pair, [bfp, "raft"]).reasons]
    assert (
        "(2) raft: They = ann+bo would be better than They = ?, but this theory's search does not offer it." in reasons
    )
