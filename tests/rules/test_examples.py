"""Each bundled example shows what its first line claims."""

import pytest

from centering_asp import analyze, load_theory, read, readings
from centering_asp.files import EXAMPLES


def example(name):
    (discourse,) = read(EXAMPLES / f"{name}.ctr")
    return discourse


def utterances(name, theory="bfp", **how):
    return {utterance.label: utterance for utterance in analyze(example(name), theory, **how).utterances}


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.ctr")), ids=lambda path: path.stem)
def test_an_example_describes_itself_and_has_no_slips(path):
    assert path.read_text(encoding="utf-8").startswith("# ")
    assert [warning for discourse in read(path) for warning in analyze(discourse).warnings] == []


def test_bakery():
    candidates = utterances("bakery", candidates=True)["d"].candidates
    assert [c.referents for c in candidates if not c.violations] == [("ines", "nora"), ("nora", "ines")]


def test_anchors():
    found = [utterances("anchors", theory)["d"] for theory in ("bfp", "bfp-anchors")]
    assert [(u.referents, u.transition) for u in found] == [
        (("wanda", "petra"), "smooth-shift"),
        (("petra", "odile"), "continue"),
    ]


def test_transitions():
    found = [utterance.transition for utterance in utterances("transitions").values()]
    assert found == [None, "continue", "retain", "smooth-shift", "rough-shift"]


def test_rule1():
    assert [utterance.violations for utterance in utterances("rule1").values()] == [(), (), ("rule1",)]


def test_tie():
    tied = [reading.utterances[1] for reading in readings(example("tie")).readings]
    assert [(u.referents, u.transition) for u in tied] == [(("chisels",), "retain"), (("clamps",), "retain")]


def test_garden_path():
    (mention,) = utterances("garden-path")["d"].mentions
    assert (mention.entity, mention.answer, mention.missed) == ("maren", "ruth", True)
    assert utterances("garden-path", assume={"d.She": "ruth"})["d"].transition == "smooth-shift"


def test_german():
    found = [utterance.referents for utterance in utterances("german").values()]
    assert found == [(), ("jonas", "linde"), ("jonas",), ("nachbarn", "jonas")]


def test_zeros():
    found = [m.entity for utterance in utterances("zeros").values() for m in utterance.mentions if not m.text]
    assert found == ["giulia", "giulia"]


def test_possessive():
    assert [utterances("possessive", theory)["b"].referents for theory in ("bfp", "lrc")] == [("emil",), ("viktor",)]


def test_status():
    found = [utterances("status", theory)["c"].referents[0] for theory in ("bfp", "functional")]
    assert found == ["neighbour", "paula"]


def test_bridging():
    assert utterances("bridging")["b"].cb is None
    assert [utterances("bridging", "functional-extended")[label].cb for label in "bc"] == ["bicycle", "bicycle"]


def test_clauses():
    assert utterances("clauses")["b"].transition == "continue"
    assert utterances("clauses", load_theory(settings={"unit": "clause"}))["b.1"].transition == "no-cb"


def test_japanese():
    found = utterances("japanese", "wic")
    assert ("yumi", "zero topic") in found["c"].notes
    assert found["d"].referents == ("yumi", "ken")
