"""A slip in a copy of outline/ is named, as one in the theory is."""

import pytest

ANALYZE = ("analyze", "examples/bakery.ctr", "--theory", "mine/bfp.lp")


@pytest.fixture
def look_back(centering, folder):
    centering("rules", "copy", "mine")
    return folder / "mine/outline/look-back.lp"


def prepend(path, text):
    path.write_text(f"{text}\n{path.read_text(encoding='utf-8')}", encoding="utf-8")


@pytest.mark.parametrize(
    ("rule", "status", "words"),
    [
        ("x :- not x.", 2, "leaves the outline with no answer"),
        (":- previous(_, 3).", 2, "leaves the outline with no answer"),
        ("#show follows/2.", 0, "#show has no effect in the outline"),
        ("opens(U) :- tag(U, connective, but).", 0, "sees only utterance/1, opens_segment/1"),
        ("busy(U) :- mention(U, _).", 0, "the outline cannot see mention/2"),
        ("violation(U, late) :- follows(U, _).", 0, "the theory never sees this violation/2"),
    ],
)
def test_it_is_named_at_its_line(centering, look_back, rule, status, words):
    prepend(look_back, rule)
    outcome = centering(*ANALYZE)
    assert (outcome.status, outcome.err.count("look-back.lp:")) == (status, 1)
    assert outcome.err.startswith("mine/outline/look-back.lp:1:")
    assert words in outcome.err


def test_nothing_looks_back(centering, look_back):
    lines = look_back.read_text(encoding="utf-8").split("\n")
    look_back.write_text("\n".join(line for line in lines if not line.startswith("previous")), encoding="utf-8")
    assert "look-back.lp: warning: no utterance looks back" in centering(*ANALYZE).err


def test_a_rule_that_never_ends(spawn, look_back):
    prepend(look_back, "follows(U + 1, U) :- follows(U, _).")
    _, err = spawn(*ANALYZE, "--time-limit", "0.3").communicate(timeout=60)
    assert err.startswith("mine/outline/look-back.lp:1:1: error: grounding this rule for the outline")
