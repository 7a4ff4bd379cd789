"""People's ratings: reading them as spreadsheets save them, and a model's agreement with them."""

import random

import pytest
from scipy import stats

import centering_asp as ca
from centering_asp.studies.coherence.ratings import agreement, read_ratings

IDS = ["early", "café", "late"]
RATINGS = {"early": 1, "café": 3.5, "late": 5}


@pytest.mark.parametrize(
    "content",
    [
        "document,rating\nearly,1\ncafé,3.5\nlate,5\n",
        "\ufeffDocument;Rating\r\nearly;1\r\ncafé;3,5\r\nlate;5\r\n;\r\n",
        "document\trating\rearly\t1\rcafe\u0301\t3.50\rlate\t5",
        'sep=,\n"document","rating"\n"early","1"\n"café","3,5"\n"late","5E+00"\n',
        "Spring survey,,\n,,\n,Doc_ID , Score\n,EARLY , 1\n\n,café.ctr,3.5\n,drafts\\late.ctr,+5\n",
        'rater,rating,note,file\na,1,"odd,\nvery",early\na,3,,café\nb,4,,café\nb,n/a,,late\nc,5,,late\nc,,,early\n',
        "document,rating\nearly,1\ndocument,rating\ncafé,3.5\nlate,5,,\n",
        "id,file,rating\n1,early,1\n2,café,3.5\n3,late,5\n",
    ],
)
def test_the_ways_of_saving_one_table(write, content):
    assert read_ratings(write("r.csv", content), IDS) == RATINGS


@pytest.mark.parametrize(
    ("content", "message", "line"),
    [
        ("document,rating\nearly,1\nlate,good\n", "the rating 'good' is not a number", 3),
        ("document,rating\nearly,1\nlate,1e999\n", "not a number", 3),
        ("document,rating\nearly,3,5\nlate,1\n", "more cells than the header", 2),
        ("document,rating\nearly,1\nlaet,2\nnoon,3\n", "unknown documents: 'laet', 'noon'", 3),
        ("document,rating\nearly,1\n,2\n", "names no document", 3),
        ("document,rating,rating\nearly,1,2\nlate,2,5\n", "several columns are called 'rating'", 1),
        ("document,rating\nearly,1\nearly,2\n", "fewer than two documents", None),
        ("early,1\nlate,2\n", "not a table of ratings", None),
        ("", "not a table of ratings", None),
    ],
)
def test_a_table_that_cannot_be_trusted(write, content, message, line):
    with pytest.raises(ca.InputError, match=message) as caught:
        read_ratings(write("r.csv", content), IDS)
    assert (caught.value.place.line or None) == line


@pytest.mark.parametrize("ids", [["late", "late", "early"], ["Late", "LATE", "early"]])
def test_a_name_that_fits_several_documents(write, ids):
    with pytest.raises(ca.InputError, match="several documents"):
        read_ratings(write("r.csv", "document,rating\nearly,1\nlate,2\n"), ids)


def compared(people, model, lengths=None):
    return agreement(*(dict(enumerate(values)) for values in (people, model, lengths or [2] * len(people))))


@pytest.mark.parametrize("seed", range(5))
def test_the_correlations_are_scipys(seed):
    chance = random.Random(seed)
    people, model, lengths = ([chance.randint(1, top) for _ in range(15)] for top in (4, 9, 20))
    found = compared(people, model, lengths)
    assert found.spearman == pytest.approx(stats.spearmanr(people, model).statistic)
    assert found.kendall == pytest.approx(stats.kendalltau(people, model).statistic)
    assert found.length == pytest.approx(stats.spearmanr(lengths, model).statistic)


def test_the_interval_is_near_a_bootstraps():
    chance = random.Random(0)
    people = [chance.randint(1, 5) for _ in range(150)]
    model = [rating + chance.gauss(0, 3) for rating in people]
    samples = (chance.choices(list(zip(people, model, strict=True)), k=150) for _ in range(400))
    rhos = sorted(stats.spearmanr(sample).statistic for sample in samples)
    assert compared(people, model).interval == pytest.approx((rhos[10], rhos[-11]), abs=0.03)


def test_few_documents_or_a_perfect_agreement_have_no_interval():
    assert compared(range(9), [1, 0, *range(2, 9)]).interval is None
    assert compared(range(10), [1, 0, *range(2, 10)]).interval is not None
    assert compared(range(10), range(10)).interval is None


def test_pairs_rated_alike_are_left_out_and_tied_scores_earn_a_half():
    assert compared([1, 2, 2, 3], [5, 5, 9, 7]).pairwise == 3.5 / 5


def test_a_text_without_a_score_is_left_out():
    found = compared([1, 2, 3], [0, None, 1])
    assert (found.documents, found.pairwise) == (2, 1)


def test_equal_ratings_have_no_correlation():
    found = compared([2, 2], [1, 3])
    assert (found.documents, found.spearman, found.kendall, found.pairwise) == (2, None, None, None)


def test_the_command(centering, write):
    for name, subjects in {"early": "ABABA", "café": "AABB", "late": "AAAA", "unrated": "AB"}.items():
        write(f"drafts/{name}.ctr", "\n".join(f"[{letter}na]{{S}} sang." for letter in subjects))
    command = ("coherence", "evaluate", "drafts", "--model", "m.nocb", "--ratings", "r.csv")
    write("r.csv", "document,rating\nearly,1\ncafé,3.5\nlate,5\n")
    found = centering(*command, "--format", "json").json
    (result,) = found["results"]
    perfect = {"documents": 3, "spearman": 1, "kendall": 1, "pairwise": 1, "interval": None}
    assert result["ratings"] == found["continuity"] == pytest.approx(perfect | {"length": -(0.75**0.5)})
    assert [line.split() for line in centering(*command).out.splitlines()[-3:]] == [
        ["m.nocb", "3", "1.00", "-", "1.00", "100.0", "-0.87"],
        ["continuity", "3", "1.00", "-", "1.00", "100.0", "-0.87"],
        ["length", "3", "-0.87", "-", "-0.82", "16.7", "1.00"],
    ]
    rows = centering(*command, "--format", "csv").out.splitlines()
    assert [row.partition(",")[0] for row in rows] == ["model", "m.nocb", "chance", "continuity", "length"]
    write("r.csv", "document,rating\nerly,1\nlate,5\n")
    outcome = centering(*command)
    assert (outcome.status, outcome.out) == (2, "")
    assert "unknown documents: 'erly'" in outcome.err
    assert "'early'" in outcome.err
