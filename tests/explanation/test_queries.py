"""What a query means, and which readings it is asked of."""

from itertools import islice

import brute_force
import pytest
from annotation import group
from generators import generate

import centering_asp as ca

BFP = ca.load_theory()
LINES = [
    "[Nell]{subj fem} keeps [a shop]{obj neut}.",
    "[Rita]{subj fem} calls [her]{obj}.",
    "[She]{subj ?nell} thanks [her]{obj}.",
]
CALLS = "(a) [Lev]{subj masc} knocked.\n(b) [Piet]{subj masc} opened.\n(c) [He]{subj} needed [a saw]{obj neut}."


def ask(body, labels="abc", **options):
    text = "\n".join(f"({label}) {line}" for label, line in zip(labels, LINES, strict=True))
    return ca.query(ca.parse(text)[0], body, BFP, **options)


def rows(result):
    return [tuple(value for _, value in answer.bindings) for answer in result.answers]


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("c.She = rita", "refers(m(3,1), rita)"),
        ("nell = c.She", "refers(m(3,1), nell)"),
        ("c.She != rita", "not refers(m(3,1), rita)"),
        ("not c.She = nell", "not refers(m(3,1), nell)"),
        ("c.She = E", "refers(m(3,1), E)"),
        ("c.She = (rita; nell)", "refers(m(3,1), (rita; nell))"),
        ("cp(U, E), E = c.She", "cp(U, E), refers(m(3,1), E)"),
        ("c.her = b.her", "refers(m(3,2), _E), refers(m(2,2), _E)"),
        ("c.She != b.her", "refers(m(3,1), _E), not refers(m(2,2), _E)"),
        ("cp(U, c.She)", "cp(U, _E), refers(m(3,1), _E)"),
        ("open(M), M = nell", "open(M), refers(M, nell)"),
        ("refers(M, E), M = c.She", "refers(M, E), mention(3, M), role(M, subj)"),
        ("cb(c, E)", "cb(3, E)"),
        ("previous(b, U)", "previous(2, U)"),
        ("cp(U, E), U > a", "cp(U, E), U > 1"),
        ("cp(c - 1, E)", "cp(2, E)"),
        ("cp(b..c, E)", "cp(2..3, E)"),
        ("N = #count { E : cf((a; b), E, _) }", "N = #count { E : cf(1..2, E, _) }"),
    ],
)
def test_shorthand_means_what_it_says(short, long):
    found = ask(short)
    assert (rows(found), found.warnings) == (rows(ask(long)), ())
    assert bool(found.answers) == (short not in ("nell = c.She", "c.She != rita"))


@pytest.mark.parametrize(
    ("labels", "written"),
    [(["7", "8", "9"], "8"), (["1a", "1b", "2"], "1b"), (["U1", "U2", "U3"], '"U2"'), ("234", '"3"'), ("123", "2")],
)
def test_any_label_names_its_utterance(labels, written):
    found = ask(f"cp({written}, E)", labels)
    assert (rows(found), found.warnings) == ([("rita",)], ())


@pytest.mark.parametrize(
    ("labels", "body", "message", "hint"),
    [
        ("234", "cp(3, E)", "so it means (4)", 'write "3"'),
        ("234", "cp(U, E), U = 3", "so it means (4)", 'write "3"'),
        ("789", "cp(2, E)", "so it means (8)", 'write "8"'),
        (["U1", "U2", "U3"], "cp(U2, E)", "U2 is a variable", 'write "U2"'),
        ("abc", "cb(z, E)", "is called z", "The labels are: a, b, c."),
        ("abc", "cb(c.She, E)", "where an utterance belongs", "label alone"),
        ("abc", "refers(She, nell)", "She is a variable", "c.She"),
    ],
)
def test_what_may_mean_something_else_is_pointed_out(labels, body, message, hint):
    (slip,) = ask(body, labels).warnings
    assert message in slip.message
    assert hint in slip.hint


@pytest.mark.parametrize(
    ("body", "words"), [("She = shop", "She is a variable"), ("she = rita", "c.She"), ("X = 1", "asks nothing")]
)
def test_a_query_that_reads_nothing_gets_no_verdict(body, words):
    with pytest.raises(ca.InputError) as caught:
        ask(body)
    assert words in str(caught.value)


def test_the_heading_says_whose_coreference_was_used(centering, write):
    assert [ask("cb(c, E)", coreference=whose).coreference for whose in ("theory", "annotated")] == ["theory", "mixed"]
    arguments = "query", write("s.ctr", CALLS.replace("He]{subj", "He]{subj ?lev")), "c.He = lev"
    assert "s (bfp, the theory's coreference)\n\nNo" in centering(*arguments).out
    assert "s (bfp, annotated coreference)\n\nYes" in centering(*arguments, "--coreference=annotated").out
    assert centering(*arguments, "--coreference=annotated", "--format=json").document["coreference"] == "annotated"


@pytest.mark.parametrize("search", ["incremental", "global"])
def test_an_older_entity_is_possible(search):
    found = ca.query(ca.parse(CALLS)[0], "c.He = E", BFP, possible=True, search=search)
    assert (rows(found), found.out_of_reach) == ([("lev",), ("piet",)], False)


def test_either_of_two_pronouns_can_be_the_one_that_is_resolved():
    (text,) = ca.parse("[Lev]{subj masc} knocked.\n[He]{subj} saw [him]{obj}.")
    found = ca.readings(text, BFP, possible=True)
    assert [reading.utterances[1].referents for reading in found.readings] == [("lev", None), (None, "lev")]


def test_what_a_theorys_search_never_tries_is_not_known(centering, write):
    arguments = "query", write("s.ctr", CALLS), "c.He = lev", "--possible", "--theory=s-list"
    assert "Not known" in centering(*arguments).out
    assert centering(*arguments, "--format=json").document["out_of_reach"]


@pytest.mark.parametrize("seed", range(8))
def test_the_possible_readings_are_those_of_brute_force(seed):
    def passing(found):
        return [c for c in brute_force.complete(found) if c.preferred or not c.rejected]

    discourse = generate(seed, utterances=4, most_open=2)
    expected = list(islice(brute_force.readings(discourse, passing), 300))
    found = ca.readings(ca.parse(discourse.text)[0], BFP, possible=True, limit=300)

    def referents(reading):
        return [[entity and group(entity) for entity in utterance.referents] for utterance in reading]

    assert [referents(r.utterances) for r in found.readings] == [*map(referents, expected)], discourse.text


def test_in_a_text_with_too_many_readings_those_of_the_named_utterance_are_examined(monkeypatch):
    monkeypatch.setattr("centering_asp.limits.GRAPH_EDGES", 20)
    (text,) = ca.parse(CALLS + "\n[Lev]{subj} nodded.\n[He]{subj} waited." * 8)
    found = ca.query(text, "c.He = E", BFP, possible=True, limit=4)
    assert (rows(found), found.truncated) == ([("lev",), ("piet",)], True)
    assert {answer.holds for answer in found.answers} == {"some"}
