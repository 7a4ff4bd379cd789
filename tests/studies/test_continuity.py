"""Continuity, and how `coherence score` shows it beside a model's score."""

import pickle
from collections import Counter
from pathlib import Path

import format_1
import pytest

import centering_asp as ca
from centering_asp.files import RULES
from centering_asp.studies.coherence.continuity import Continuity
from centering_asp.studies.coherence.passage import make_passage

NAMES = {"A": "Ada", "B": "Bea", "C": "Cal", "D": "Dot", "E": "Eve"}
EDITED = "my/coherence/continuity.lp"


def written(shape):
    """AB is an utterance with Ada for its subject and Bea for its object, and | is a segment break."""

    def line(letters):
        return " saw ".join(f"[{NAMES[letter]}]{{{role}}}" for letter, role in zip(letters, "SO", strict=False)) + "."

    return "\n".join("---" if letters == "|" else line(letters) for letters in shape.split())


def scored(shape, theory="bfp"):
    (text,) = ca.score_coherence(ca.parse(written(shape)), "graph", theory, shuffles=1).texts
    return text


def edit(old, new):
    rules = (RULES / "coherence" / "continuity.lp").read_text(encoding="utf-8")
    assert old in rules
    return rules.replace(old, new)


@pytest.mark.parametrize(
    ("shape", "last", "points"),
    [
        ("AB AC", "continue", [5]),
        ("AB BC", "continue", [4]),
        ("AB CA", "retain", [4]),
        ("AB CB", "retain", [3]),
        ("AB CA CD", "smooth-shift", [4, 3]),
        ("AB AC CD", "smooth-shift", [5, 2]),
        ("AB CA DC", "rough-shift", [4, 2]),
        ("AB AC DC", "rough-shift", [5, 1]),
        ("AB CD", "no-cb", [0]),
    ],
)
def test_what_each_transition_earns(shape, last, points):
    text = scored(shape)
    assert text.continuity == sum(points) / (5 * len(points))
    assert text.transitions[last] == 1


@pytest.mark.parametrize(
    ("steadier", "other"),
    [
        ("AB AB AB AB", "AB BA AB BA"),
        ("AB AC AD AE", "AB BC CD DE"),
        ("A A A B B B", "A B A B A B"),
        ("AB AC", "AB BA " * 10),
        ("A A A B", "A A | B | C"),
    ],
)
def test_the_steadier_draft_has_more(steadier, other):
    assert scored(steadier).continuity > scored(other).continuity


@pytest.mark.parametrize("shape", ["A A A | B | C | D", "AB CA | CD DC", "AB | BA | AB"])
def test_breaks_change_nothing(shape):
    assert scored(shape) == scored(shape.replace("|", ""))


def test_sentences_on_one_line_are_pointed_out():
    text = "[Ada]{subj} met [Prof. Bea]{obj} at 5 p.m. Monday.\n[Ada]{subj} left. [Cal]{subj} sang."
    (warning,) = ca.score_coherence(ca.parse(text), "graph").warnings
    assert (warning.place.line, "several sentences" in warning.message) == (2, True)


def test_length_adds_nothing():
    assert {scored("A " + "A B B A " * times).continuity for times in (1, 2, 9)} == {0.5}
    assert {scored("AB " * times).continuity for times in (2, 30)} == {1}


@pytest.mark.parametrize("settings", [{}, {"transitions": "poesio"}, {"transitions": "gjw"}, {"ranking": "functional"}])
def test_the_counts_are_those_of_analyze(settings):
    shape, theory = "AB AC DA DE EB CB CA D D", ca.load_theory("bfp", settings=settings)
    utterances = ca.analyze(ca.parse(written(shape))[0], theory).utterances
    assert +Counter(scored(shape, theory).transitions) == Counter(u.transition for u in utterances if u.transition)


def test_the_names_of_the_transitions_do_not_matter():
    theories = [ca.load_theory("bfp", settings={"transitions": name}) for name in ("poesio", "gjw", "extended")]
    assert {scored("AB CA CD E", theory).continuity for theory in theories} == {7 / 15}


@pytest.fixture
def drafts(write):
    # The graph prefers the draft that repeats more entities.
    for name, shape in {"apart": "A | B", "flipping": "AB BA AB BA", "steady": "AB AC AD AE"}.items():
        write(f"drafts/{name}.ctr", written(shape))
    return "drafts"


def test_without_a_model_the_drafts_are_ranked_by_continuity(centering, drafts):
    outcome = centering("coherence", "score", drafts)
    lines = outcome.out.splitlines()
    assert (outcome.status, outcome.err) == (0, "")
    assert "keep its center?" in lines[0]
    assert [line.split() for line in (lines[2], *lines[4:7])] == [
        ["Text", "Continuity", "continue", "retain", "rough-shift", "no-cb"],
        ["steady", "1.00", "3", "0", "0", "0"],
        ["flipping", "0.53", "0", "1", "2", "0"],
        ["apart", "0.00", "0", "0", "0", "1"],
    ]


def test_a_text_with_nothing_to_judge_has_no_continuity(centering, write, drafts):
    write(EDITED, edit("transition(Utterance, _).", "cb(Utterance, _)."))
    out = centering("coherence", "score", drafts, "--edits", "my").out
    assert out.splitlines()[6].split()[:2] == ["apart", "-"]
    assert "no transition to judge" in out


def test_a_model_ranks_them_by_its_score(centering, drafts):
    shown = centering("coherence", "score", drafts, "--model", "graph").out
    assert "better than its shuffles?" in shown.splitlines()[0]
    assert shown.index("flipping") < shown.index("steady")


def test_json_and_csv_keep_the_given_order_and_the_default_model(centering, drafts):
    found = centering("coherence", "score", drafts, "--format", "json").json
    assert found == centering("coherence", "score", drafts, "--format", "json", "--model", "extended").json
    assert [text["continuity"] for text in found["texts"]] == [0, 8 / 15, 1]
    header, *_, steady = centering("coherence", "score", drafts, "--format", "csv").out.splitlines()
    assert header.endswith("percentile,continuity,continue,retain,smooth-shift,rough-shift,no-cb")
    assert steady.endswith(",1.0,3,0,0,0,0")


def test_an_edited_copy_defines_it_in_a_worker_too(centering, write):
    centering("rules", "copy", "my")
    write(EDITED, edit("; cohesion, 2; salience, 1; cheapness, 1", ""))
    assert scored("AB BA AB C", "my/bfp.lp").continuity == 2 / 3
    theory = ca.load_theory("my/bfp.lp")
    sent = pickle.dumps(Continuity(theory, 10))
    Path(EDITED).write_text("changed meanwhile")
    assert pickle.loads(sent)(make_passage(ca.parse(written("AB BA AB C"))[0], theory, "auto", 10)) == 2 / 3


def test_a_released_copy_of_the_rules_gets_the_bundled_definition(folder):
    format_1.unpack(folder)
    assert scored("AB CA CD | A E", "my-rules/bfp.lp") == scored("AB CA CD | A E")


@pytest.mark.parametrize(
    ("old", "new", "status", "message"),
    [
        ("continuity(Earned", "steadiness(Earned", 2, "nothing derives continuity/2"),
        ("continuity(Earned, Possible)", "continuity(Possible, Earned)", 2, "these rules give continuity(5,4)"),
        ("points(linkage", "continuity(1, 2). points(linkage", 2, "Derive one continuity(Earned,Possible)"),
        ("points(linkage", ":- cb(2, ada). points(linkage", 2, "these rules give no answer"),
        ("linkage) :- cb(Utterance, _)", "linkage) :- cb(U, _)", 2, "Utterance"),
        ("linkage) :- cb(Utterance, _)", "linkage) :- mention(Utterance, _)", 0, "nothing derives mention/2"),
    ],
)
def test_a_mistake_in_the_definition(centering, write, old, new, status, message):
    write("my/theory.lp", '#include "bfp.lp".')
    write(EDITED, edit(old, new))
    outcome = centering("coherence", "score", "-", "--theory", "my/theory.lp", stdin=written("AB CA"))
    assert outcome.status == status
    assert outcome.err.startswith(EDITED)
    assert message in outcome.err
