"""Every worker and every theory gets the rules that were loaded, whatever has become of their files."""

import os
from pathlib import Path

import pytest

import centering_asp as ca

STORY = """
(a) [Mira]{subj fem} sang.
(b) [Mira]{subj} met [Tess]{obj fem}.
(c) [She]{subj ?tess} left.
"""
# Without this rule the pronoun is Mira, and so is missed.
NOT_MIRA = "violation(U, not_mira) :- mention(U, M), open(M), refers(M, mira).\n"
METRIC = "priority(has_cb, 1). cost(U, has_cb, 7, once) :- cb(U, _).\n"
FATES = {"deleted": Path.unlink, "changed": lambda path: path.write_text("% Nothing is left.\n")}


@pytest.fixture
def corpus(write):
    return [write(name, STORY) for name in ("one.ctr", "two.ctr")]


@pytest.fixture
def pipe():
    """The path that a shell gives for <(echo RULES)."""
    if not Path("/dev/fd").is_dir():
        pytest.skip("pipes have no paths here")
    reading, writing = os.pipe()
    os.write(writing, NOT_MIRA.encode())
    os.close(writing)
    yield f"/dev/fd/{reading}"
    os.close(reading)


def assert_workers_get_the_rule(corpus, theory):
    alone, shared = (ca.evaluate(corpus, [theory], jobs=jobs) for jobs in (1, 2))
    assert shared == alone
    assert (shared.results[0].correct, shared.failures) == (2, ())


def test_the_rule_decides(corpus):
    assert ca.evaluate(corpus).results[0].correct == 0


def test_rules_from_a_pipe(corpus, pipe):
    assert_workers_get_the_rule(corpus, ca.load_theory(rules=[pipe]))


@pytest.mark.parametrize("fate", FATES)
def test_a_theory_and_its_includes_after_loading(fate, corpus, write):
    files = [write("mine.lp", '#include "bfp.lp". #include "not-mira.lp".'), write("not-mira.lp", NOT_MIRA)]
    theory = ca.load_theory("mine.lp")
    for file in files:
        FATES[fate](Path(file))
    assert_workers_get_the_rule(corpus, theory)


@pytest.mark.parametrize("fate", FATES)
def test_a_metric_after_loading(fate, corpus, write):
    def inputs():
        """They are read after the metric, and before any worker starts."""
        FATES[fate](Path("metric.lp"))
        yield from corpus

    alone, shared = (ca.score_coherence(inputs(), write("metric.lp", METRIC), jobs=jobs) for jobs in (1, 2))
    assert shared == alone
    assert [text.score for text in shared.texts] == [-7, -7]


def test_each_compared_theory_gets_rules_from_a_pipe(centering, corpus, pipe):
    compared = centering("compare", corpus[0], "--theory=bfp,lrc", "--rules", pipe, "--format=json").document
    assert [(column["name"], column["correct"]) for column in compared["columns"]] == [("bfp", 1), ("lrc", 1)]
