"""@gloss and @translation, under their utterance in every format."""

import csv
import io
import json

import pytest

import centering_asp as ca
from centering_asp.formats.dsl_writer import write_dsl

STORY = """
@language de
(a) [Mira]{subj fem} töpfert.
(b) [Sie]{subj} lacht, [weil [der Ofen]{subj masc} brennt]{clause:tensed}.
@gloss 3SG.F laugh<PRS> because the kiln burn_3SG
@translation She laughs & the kiln burns.
"""
GLOSS, TRANSLATION = "3SG.F laugh<PRS> because the kiln burn_3SG", "She laughs & the kiln burns."


@pytest.fixture
def run(centering, write):
    def run(command, *more, story=STORY):
        outcome = centering(command, write("story.ctr", story), *more)
        assert (outcome.status, outcome.err) == (0, "")
        return outcome.out

    return run


@pytest.mark.parametrize("command", [["analyze"], ["readings"], ["explain", "b"]])
def test_they_stand_under_their_utterance(command, run):
    lines = [line.strip() for line in run(*command).splitlines()]
    at = lines.index(GLOSS)
    assert "Sie[mira] lacht" in lines[at - 1]
    assert lines[at + 1] == f"‘{TRANSLATION}’"


@pytest.mark.parametrize(
    ("form", "gloss", "translation"),
    [
        ("markdown", r"<br>3SG.F laugh\<PRS\> because", r"<br>‘She laughs \& the kiln burns.’ |"),
        ("html", '"gloss">3SG.F laugh&lt;PRS&gt; because', '"gloss">‘She laughs &amp; the kiln burns.’<'),
        ("latex", r"\textless{}PRS\textgreater{} because the kiln burn\_3SG}", r"{‘She laughs \& the kiln burns.’}"),
    ],
)
def test_a_handout_has_them_once_as_text(form, gloss, translation, run):
    out = run("analyze", "--format", form)
    assert (out.count(gloss), out.count(translation)) == (1, 1)


def test_a_translation_keeps_its_own_quotation_marks(run):
    out = run("analyze", story="[Mira]{subj} töpfert.\n@translation “Mira pots.”")
    assert out.splitlines()[-1].strip() == "“Mira pots.”"


def test_they_are_the_last_columns_of_the_csv(run):
    rows = csv.reader(io.StringIO(run("analyze", "--format", "csv")))
    assert [row[-2:] for row in rows] == [["gloss", "translation"], ["", ""], [GLOSS, TRANSLATION]]


@pytest.mark.parametrize(("unit", "bare"), [("line", 1), ("clause", 2)])
def test_the_last_unit_of_the_line_has_them(unit, bare, run):
    (document,) = json.loads(run("analyze", "--format", "json", "--set", f"unit={unit}"))["documents"]
    found = [(utterance["gloss"], utterance["translation"]) for utterance in document["utterances"]]
    assert found == [(None, None)] * bare + [(GLOSS, TRANSLATION)]


def test_they_are_written_back():
    assert write_dsl(ca.parse(STORY)[0]).splitlines()[-2:] == [f"@gloss {GLOSS}", f"@translation {TRANSLATION}"]
