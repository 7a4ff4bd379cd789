"""Real corpora, which are not part of the project. docs/evaluation.md says how to get them."""

import os
from pathlib import Path

import pytest

import centering_asp as ca
from centering_asp.formats.dsl_writer import write_dsl
from centering_asp.formats.sources import find_sources

FOLDER = os.environ.get("CENTERING_CORPORA")
pytestmark = pytest.mark.skipif(not FOLDER, reason="CENTERING_CORPORA does not name the folder of the corpora")
CORPORA = Path(FOLDER or ".").resolve()


def count_mentions(discourse):
    return sum(not span.tags.clause for line in discourse.lines for span in line.spans)


@pytest.mark.parametrize(
    ("corpus", "documents", "mentions"),
    [
        pytest.param("gum/train", 177, 49_649, marks=pytest.mark.slow),
        ("gum/dev", 30, 7_897),
        ("pcc", 171, 5_296),
        ("czech", 48, 3_072),
        ("format-samples", 33, 194),
    ],
)
def test_every_mention_is_read(corpus, documents, mentions):
    counts = [count_mentions(source.load()) for source in find_sources(CORPORA / corpus)]
    assert (len(counts), sum(counts)) == (documents, mentions)


# The baselines are those of separate implementations in plain Python, on the same documents.
@pytest.mark.slow
@pytest.mark.parametrize(
    ("corpus", "pronouns", "theory", "baseline"),
    [
        ("gum/dev", 731, "recency", 52.3),
        ("gum/dev", 731, "bfp", 50.3),
        ("gum/dev", 731, "functional", 50.2),
        ("gum/dev", 731, "lrc", 66.1),
        ("pcc", 494, "lrc", 71.7),
    ],
)
def test_accuracy_is_near_the_baseline_or_above(corpus, pronouns, theory, baseline):
    evaluation = ca.evaluate(CORPORA / corpus, [theory])
    (result,) = evaluation.results
    assert evaluation.failures == ()
    assert result.pronouns == pytest.approx(pronouns, rel=0.03)
    assert 100 * result.accuracy >= baseline - 3


@pytest.mark.slow
@pytest.mark.parametrize("corpus", ["gum/dev", "pcc", "czech"])
def test_a_converted_document_gives_the_same_analysis(corpus):
    sources = list(find_sources(CORPORA / corpus, "walker"))
    theories = ca.load_theory("functional-extended"), ca.load_theory("bfp", settings={"unit": "clause"})
    for source in (sources[0], sources[-1]):
        original = source.load()
        (converted,) = ca.parse(write_dsl(original))
        for theory in theories:
            assert ca.analyze(converted, theory).utterances == ca.analyze(original, theory).utterances


@pytest.mark.slow
def test_the_default_coherence_model_on_unseen_documents():
    evaluation = ca.evaluate_coherence(CORPORA / "gum/dev", tasks=["discrimination", "insertion"])
    (result,) = evaluation.results
    assert (evaluation.documents, evaluation.utterances) == (30, 1575)
    assert result.discrimination >= 0.98
    assert result.insertion >= 0.17
