"""Each submission is marked against the preferred reading that fits it best."""

import random

import pytest

import centering_asp as ca
from centering_asp.marking import readings
from centering_asp.marking.answers import answers_in
from centering_asp.marking.misses import Paper
from centering_asp.solve.task import prepare

STORY = """(a{n}) [Ida]{{subj fem}} put [a cup]{{obj neut =cup{n}}} beside [a jug]{{adj neut =jug{n}}}.
(b{n}) [Bo]{{subj masc}} thanked [Ida]{{obj}} for [it]{{adj {0}}}.
(c{n}) [Ida]{{subj}} dried [it]{{obj {1}}}.
"""


def story(*answers, n=""):
    return STORY.format(*(answer and f"?{answer}{n}" for answer in answers), n=n)


def score(text, **how):
    (mark,) = ca.check(ca.parse(text), **how).results
    assert (mark.error, mark.warnings) == (None, ())
    return mark.passed, mark.failed


@pytest.mark.parametrize("search", ["incremental", "global"])
def test_any_preferred_reading_is_right_but_not_a_mixture(search):
    assert ca.readings(*ca.parse(story("", "")), search=search).count == 2
    found = [score(story(*answers), search=search) for answers in (["cup", "cup"], ["jug", "jug"], ["jug", "cup"])]
    assert found == [(2, 0), (2, 0), (1, 1)]


def test_the_key_and_the_student_may_take_different_readings():
    for key, given in (("cup", "jug"), ("jug", "cup")):
        (key_text,) = ca.parse(f"{story(key, key)}@expect c cf=ida,{key}")
        assert score(f"{story(given, given)}@expect c cf=ida,{given}", key=key_text) == (3, 0)


def test_a_miss_is_explained_in_the_reading_that_fits():
    (mark,) = ca.check(ca.parse(story("jug", "jug") + "@expect c cf=jug,ida")).results
    assert [(miss.item, miss.found) for miss in mark.misses] == [("cf", "ida,jug")]


def test_the_readings_are_not_listed():
    """There are 2 ** 24 of them."""
    chance = random.Random(0)
    assert score("---\n".join(story(*[chance.choice(["cup", "jug"])] * 2, n=n) for n in range(24))) == (48, 0)


def test_a_search_that_is_cut_short_says_so(monkeypatch):
    monkeypatch.setattr(readings, "_MOST_LISTED", 1)
    (discourse,) = ca.parse(story("jug", "cup"))
    paper = Paper(prepare(discourse, ca.load_theory(), {}, 10), answers_in(discourse, "bfp"))
    assert [readings.best_fit(paper, search).exact for search in ("incremental", "global")] == [True, False]
    assert not readings.best_fit(paper, "incremental", deadline=0).exact
