"""The atoms that #show asks for, beside their utterance in every format."""

import csv
import io
from xml.etree import ElementTree

import pytest

import centering_asp as ca

STORY = """
(a) [Mira]{subj fem} hired [Tess]{obj fem}.
---
(b) [Mira]{subj} trained [Tess]{obj}.
(c) [Tess]{subj} thanked [her]{obj}.
"""
FOCUS = "focus(U, E) :- cp(U, E). rival(U, E) :- cf(U, E, 2). #show focus/2. #show rival/2."
SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def run(centering, write):
    def run(command, *more, rules=FOCUS):
        outcome = centering(command, write("story.ctr", STORY), *more, "--rules", write("shows.lp", rules))
        assert (outcome.status, outcome.err) == (0, "")
        return outcome.out

    return run


def line_after(start, out):
    lines = out.splitlines()
    return next(lines[number] for number, line in enumerate(lines, 1) if line.startswith(start))


@pytest.mark.parametrize("command", ["analyze", "readings"])
def test_atoms_stand_under_their_utterance(command, run):
    out = run(command)
    assert line_after("a  Mira hired", out) == "   focus(1,mira), rival(1,tess)"
    assert line_after("c  Tess thanked", out) == "   focus(3,tess), rival(3,mira)"


def test_explain_has_the_atoms_of_its_utterance(run):
    assert line_after("(c) Tess", run("explain", "c")) == "    focus(3,tess), rival(3,mira)"


@pytest.mark.parametrize("theory", ["bfp", "cot"])
def test_each_candidate_has_its_own_atoms(theory, run):
    out = run("analyze", "--candidates", "--theory", theory)
    assert [line_after(f"{number} ", out).strip() for number in (1, 2)] == [
        "focus(3,tess), rival(3,mira)",
        "focus(3,tess)",
    ]


def test_a_line_ends_only_between_atoms(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    long = '"a remark that is wider than the whole terminal"'
    out = run("analyze", rules=f"aside(U, {long}) :- utterance(U). #show aside/2. {FOCUS}")
    assert f"   aside(3,{long}),\n   focus(3,tess), rival(3,mira)\n" in out


def test_the_atoms_are_a_query(run):
    assert "Yes: true" in run("query", line_after("c  Tess thanked", run("analyze")))


def test_markdown_and_latex(run):
    assert "| a | Mira hired Tess.<br>focus(1,mira), rival(1,tess) | - |" in run("analyze", "--format=markdown")
    assert r"\texttt{focus{(}1,mira), rival{(}1,tess)}" in run("analyze", "--format=latex")


def test_csv_ends_in_the_atoms(run):
    rows = list(csv.reader(io.StringIO(run("analyze", "--format=csv", "--candidates"))))
    assert rows[0][14] == "shown"
    assert [(row[4], row[14]) for row in rows if row[2] == "c"][:2] == [
        ("her = mira", "focus(3,tess), rival(3,mira)"),
        ("her = tess", "focus(3,tess)"),
    ]


def test_html_has_the_atoms_in_the_table_and_among_the_candidates(run):
    table, picture, candidates = run("analyze", "--format=html").replace("</svg>", "<svg").split("<svg")
    assert [part.count("rival(3,mira)</code>") for part in (table, candidates)] == [1, 1]
    assert "rival" not in picture


def test_a_picture_grows_to_hold_the_atoms(run):
    rules = "mark(U, 1..40) :- utterance(U). #show mark/2."
    picture = ElementTree.fromstring(run("analyze", "--format=svg", rules=rules))
    lines = [text for text in picture.iter(f"{SVG}text") if "mark" in (text.text or "")]
    assert " ".join(line.text for line in lines).count("mark") == 120
    baselines = [int(line.get("y")) for line in lines]
    assert baselines == sorted(set(baselines))
    assert baselines[-1] < int(picture.get("height"))
    assert all(int(line.get("x")) + 7 * len(line.text) < int(picture.get("width")) for line in lines)


@pytest.mark.parametrize("result", [ca.analyze, ca.readings, lambda story, theory: ca.explain(story, "c", theory)])
def test_jupyter(result, write):
    theory = ca.load_theory(rules=[write("shows.lp", FOCUS)])
    assert "rival(3,mira)" in result(ca.parse(STORY)[0], theory)._repr_html_()


def test_compare_has_a_row_where_some_theory_shows_an_atom(centering, write):
    theories = ["bfp", write("mine.lp", '#include "bfp.lp". #show cb/2.')]
    rows = ca.compare(ca.parse(STORY)[0], theories).rows
    assert [(row.label, row.values) for row in rows if row.item == "shown"] == [("c", ((None,), ("cb(3,mira)",)))]
    out = centering("compare", write("story.ctr", STORY), "--theory", ",".join(theories)).out
    assert ["Shown", "-", "cb(3,mira)"] in map(str.split, out.splitlines())
