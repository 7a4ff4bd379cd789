"""`fit`, on a small theory and stories whose right weights are plain."""

import math
from pathlib import Path
from unittest import mock

import pytest
from scipy.optimize import brentq

import centering_asp as ca
from centering_asp.studies.fitting.examples import lesson
from centering_asp.studies.fitting.learning import Learner
from centering_asp.studies.fitting.material import Example
from centering_asp.studies.fitting.weight_files import for_fitting

BASE = '#include "core/centering.lp". #include "search/cf-first.lp". #include "preferences/resolve-all.lp".\n'
WEIGHING = '#include "preferences/weighing.lp".\n'
FACTORS = """
factor(M, E, role(R)) :- open(M), mention(U, M), previous(B, U), mention(B, A), refers(A, E), role(A, R).
factor(M, E, stays_cb) :- open(M), refers(M, E), mention(U, M), cb(U, E).
weight(role(subj), 500). weight(obsolete, 7).
"""


def story(name, scenes=4, genre="tale", answer="bea"):
    """The object is always meant."""
    scene = "[Ann{0}]{{subj fem}} phones [Bea{0}]{{obj fem}}.\n[She]{{subj ?{1}{0}}} laughs.\n"
    return f"@document {name}\n@meta genre {genre}\nThis is {name}.\n" + "".join(
        scene.format(n, answer) for n in range(scenes)
    )


STORIES = story("one") + story("two") + story("three")


@pytest.fixture(scope="module")
def theory(tmp_path_factory):
    path = tmp_path_factory.mktemp("theory") / "small.lp"
    path.write_text(BASE + WEIGHING + FACTORS)
    return ca.load_theory(path)


@pytest.fixture(scope="module")
def fitted(theory):
    return ca.fit(ca.parse(STORIES), theory, credit="Ours.\n:- utterance(U). %* é")


@pytest.fixture
def fit(centering, write, theory):
    write("stories.ctr", STORIES)
    return lambda *arguments: centering("fit", "--theory", theory.name, "--jobs", 1, *arguments)


def examples(text, theory, gold=True):
    return lesson(for_fitting(theory), gold, {}, 10, ca.parse(text)[0]).examples


def spelt(example):
    return [sorted(map(str, option)) for option in example.options], example.right


def test_the_file_replaces_the_theorys_weights(fitted, theory, folder):
    assert fitted.weights["role(obj)"] > 0 > fitted.weights["role(subj)"]
    assert fitted.weights["obsolete"] == 0
    fitted.save("learned.lp")
    learned, unseen = ca.load_theory(theory.name, rules=["learned.lp"]), ca.parse(story("new", 2))
    assert {warning.message for warning in learned.warnings} == {"no factor is called obsolete"}
    assert [result.correct for result in ca.evaluate(unseen, [theory, learned]).results] == [0, 2]


def test_it_says_what_each_kind_adds(fitted):
    assert (fitted.documents, fitted.pronouns, fitted.reachable, fitted.folds) == (3, 12, 12, 3)
    assert fitted.accuracy == fitted.corrected_accuracy == 1
    assert [(k.kind, k.factors, k.gain) for k in fitted.kinds] == [
        ("role", 2, 1),
        ("obsolete", 1, 0),
        ("stays-cb", 1, 0),
    ]
    assert "stays-cb" in fitted._repr_html_()


def test_a_held_out_document_does_not_teach_its_own_weights(theory):
    result = ca.fit(ca.parse(story("objects", 5) + story("subjects", 5, answer="ann")), theory)
    assert result.accuracy == result.corrected_accuracy == 0


def test_the_result_is_the_same_at_any_number_of_jobs(fitted, theory):
    assert ca.fit(ca.parse(STORIES), theory, credit="Ours.\n:- utterance(U). %* é", jobs=2) == fitted


def test_a_factor_sees_the_candidate_and_a_filter_removes_it(theory):
    text = "[Ann]{subj fem} shows [Cy]{obj masc} to [Bea]{obl fem}.\n[She]{subj ?bea} laughs.\n"
    (example,) = examples(text, theory)
    assert spelt(example) == ([["role(subj)", "stays_cb"], ["role(obl)", "stays_cb"]], 1)


def test_the_options_do_not_depend_on_this_answer_or_a_later_one():
    weighted = ca.load_theory("weighted")
    text = "[Ann]{subj fem} meets [Bea]{obj fem}.\n[She]{subj ?%s} finds [[her]{poss ?%s} key]{obj neut}.\n"
    (one, two), (same, other), (first, second) = (
        examples(text % answers, weighted) for answers in (("ann", "ann"), ("ann", "bea"), ("bea", "bea"))
    )
    assert one.options == same.options == first.options
    assert two.options == other.options != second.options
    assert examples(text % ("bea", "bea"), weighted, gold=False)[1].options == two.options
    assert [example.right for example in (one, two, same, other, first, second)] == [0, 0, 0, 1, 1, 1]


def test_an_answer_that_no_weights_could_pick_is_out_of_reach(theory):
    text = "[Ann]{fem}, [Bea]{fem} and [Cy]{masc} are there.\n[She]{subj ?%s} laughs.\n"
    assert [examples(text % answer, theory)[0].right for answer in ("ann", "bea", "cy")] == [0, None, None]


def test_the_weight_is_the_likeliest():
    """Three pronouns in four take the option with the factor. The optimum has a closed condition."""
    options = (frozenset(["marked"]), frozenset())
    learner = Learner([Example(options, right) for right in [0, 0, 0, 1] * 10], ["marked"])
    expected = brentq(lambda weight: 40 / (1 + math.exp(-weight)) - 30 + 4 * weight, 0, 2)
    assert learner.learn([True]) == [round(100 * expected)]
    assert learner.learn([False]) == [0]


def test_a_theory_may_add_up_the_weights_itself(write):
    own = "priority(sum, 350). cost(U, sum, -W, (M, F)) :- mention(U, M), refers(M, E), factor(M, E, F), weight(F, W)."
    theory = ca.load_theory(write("own.lp", BASE + FACTORS + own))
    result = ca.fit(ca.parse(story("one", 5) + story("two", 5)), theory)
    assert result.accuracy == 1
    result.save("learned.lp")
    assert not ca.load_theory("own.lp", rules=["learned.lp"]).warnings


def test_what_would_flatter_the_figures_is_said(theory, write, fitted):
    idle = ca.load_theory(theory.name, rules=[write("idle.lp", "factor(M, cy, is_cy) :- open(M).")])
    result = ca.fit(ca.parse(story("one", 5)) * 2, idle, exclude_genres="tael")
    assert [warning.message for warning in result.warnings] == [
        "no document has the genre 'tael', so none is left out for it",
        "the text of 'one' is given twice, so the held-out accuracy is too high",
        "the factor is-cy holds of no candidate, so it is untested",
    ]
    assert not fitted.warnings


def test_the_command_prints_or_writes_the_rules(fit, write):
    write("one.ctr", story("one", 10) + story("left_out", 3, "Fable"))
    arguments = ("one.ctr", "--exclude-genre", "fable,myth", "--without", "stays_cb")
    printed = fit(*arguments)
    assert "from 10 pronouns in 1 document" in " ".join(printed.err.split())
    assert "none can be held out" in printed.err
    assert "weight(stays_cb, 0)." in printed.out
    report = fit(*arguments, "--output", "w.lp", "--format", "json").json
    assert report["rules"] == printed.out == Path("w.lp").read_text()
    assert report["accuracy"] is None
    assert [kind["kind"] for kind in report["kinds"]] == ["obsolete", "role"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("stories.ctr --theory lrc", "lrc has no factors"),
        ("stories.ctr --theory lrc --rules idle.lp", "no rule of lrc weighs its factors"),
        ("few.ctr", "too few pronouns to learn from: 2, where 10 are needed"),
        ("plain.ctr", "Pronouns with an answer: 0."),
        ("stories.ctr --exclude-genre tale", "too few pronouns"),
        ("stories.ctr --without roel", "Did you mean 'role'?"),
        ("few.ctr missing.ctr", "missing.ctr: error: cannot read the file"),
    ],
)
def test_a_refusal_leaves_the_old_file(fit, write, arguments, message):
    write("idle.lp", FACTORS)
    write("plain.ctr", "[Ann]{subj} sings.\n[She]{subj} bows.")
    write("few.ctr", story("few", 2))
    status, _, err = fit(*arguments.split(), "-o", write("old.lp", "weight(a, 1)."), "--force")
    assert (status, Path("old.lp").read_text()) == (2, "weight(a, 1).")
    assert message in err


def test_an_existing_file_needs_force_and_survives_a_failed_write(fit, fitted, write):
    assert "add --force" in fit("stories.ctr", "-o", write("old.lp", "weight(a, 1).")).err

    def half(path, text, *_):
        path.write_bytes(text[:9].encode())
        raise OSError(28, "No space left on device")

    with mock.patch.object(Path, "write_text", half), pytest.raises(ca.InputError, match="no space left"):
        fitted.save("old.lp")
    assert Path("old.lp").read_text() == "weight(a, 1)."
