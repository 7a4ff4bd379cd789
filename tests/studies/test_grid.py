"""The entity grid, its transitions, and the entity graph over it."""

import csv
from pathlib import Path

import pytest

import centering_asp as ca
from centering_asp.studies.coherence.passage import make_passage
from centering_asp.studies.coherence.scorers import EntityGraph

CHOIR = """
[The choir]{S} chose [a cantata]{O}.
[It]{S =cantata} gives [solos]{O pl} to [tenors]{X pl}.
[The choir]{S} will record [it]{O}.
"""
# The roles of Barzilay and Lapata's (2008) Table 1.
PUBLISHED = [
    "SOSXO----------",
    "--O--XSO-------",
    "--SO----SOO----",
    "--S--------S---",
    "------------SO-",
    "-XS-----------O",
]
RIVALS = "[Ada]{subj fem} met [Bea]{obj fem}.\n[She]{subj ?bea} waved.\n"


def from_roles(rows):
    return "\n".join(
        " ".join(f"[item{n}]{{{role} =e{n:02}}}" for n, role in enumerate(row) if role != "-") + " stood."
        for row in rows
    )


def grid(text, *arguments, **how):
    return ca.grid(*ca.parse(text), *arguments, **how)


def spelt(rows):
    return ["".join(row) for row in rows]


def occurring(values):
    return {name: value for name, value in values.items() if value}


def test_a_predicative_has_no_column_and_fills_no_cell():
    found = grid("[Ada]{S} is [a tenor]{pred}.\n[Bea]{S} is [the soloist]{pred =ada}.")
    assert (found.entities, spelt(found.rows)) == (("ada", "bea"), ["S-", "-S"])


def test_a_small_grid_as_json(centering):
    found = centering("grid", "-", "--format", "json", stdin=CHOIR).document
    assert found["entities"] == ["choir", "cantata", "solos", "tenors"]
    assert spelt(found["rows"]) == ["SO--", "-SOX", "SO--"]
    assert occurring(found["probabilities"]) == dict.fromkeys(["S-", "-S", "OS", "SO", "-O", "O-", "-X", "X-"], 1 / 8)
    assert len(found["probabilities"]) == 16


def test_the_published_transition_counts():
    found = grid(from_roles(PUBLISHED))
    assert spelt(found.rows) == PUBLISHED
    assert list(found.counts) == [first + second for first in "SOX-" for second in "SOX-"]
    assert list(found.counts.values()) == [1, 1, 0, 6, 1, 0, 0, 7, 0, 0, 0, 2, 5, 6, 2, 44]
    assert found.probabilities == {name: count / 75 for name, count in found.counts.items()}


@pytest.mark.parametrize(
    ("projection", "plain", "by_distance"),
    [("unweighted", 1.667, 0.936), ("weighted", 2.0, 1.053), ("roles", 13.667, 7.283)],
)
def test_the_graph_scores_of_the_published_grid(projection, plain, by_distance):
    passage = make_passage(*ca.parse(from_roles(PUBLISHED)), ca.load_theory("bfp"), "auto", 10)
    objectives = [EntityGraph("graph", projection, divided).objective(passage) for divided in (False, True)]
    assert [round(o.total(range(6)) / o.unit, 3) for o in objectives] == [plain, by_distance]


@pytest.mark.parametrize(("roles", "cell"), [("obl obj2", "O"), ("obj poss subj", "S"), ("poss adj obl", "X")])
def test_the_highest_role_wins(roles, cell):
    assert grid(" ".join(f"[Ada]{{{role}}}" for role in roles.split())).rows == ((cell,),)


@pytest.mark.parametrize(
    ("length", "counts"),
    [(1, {"S": 3, "O": 3, "X": 1, "-": 5}), (3, {"S-S": 1, "OSO": 1, "-O-": 1, "-X-": 1}), (4, {})],
)
def test_other_lengths(length, counts):
    found = grid(CHOIR, length=length)
    assert occurring(found.counts) == counts
    assert ["too short" in notice.message for notice in found.warnings] == [True] * (not counts)


def test_a_long_transition_is_listed_only_if_it_occurs():
    assert grid(from_roles(["S", "O"] * 20), length=39).counts == {"SO" * 19 + "S": 1, "OS" * 19 + "O": 1}


def test_salience_counts_each_group_apart(centering):
    found = centering("grid", "-", "--salience", "--format", "json", stdin=CHOIR).document
    assert occurring(found["salient"]) == dict.fromkeys(["S-", "-S", "OS", "SO"], 1 / 4)
    assert occurring(found["non_salient"]) == dict.fromkeys(["-O", "O-", "-X", "X-"], 1 / 4)
    assert occurring(grid(CHOIR, salience=3).salient) == {"OS": 1 / 2, "SO": 1 / 2}
    assert grid(CHOIR, salience=9).salient == {}


def test_without_syntax_a_cell_only_says_present():
    found = grid(CHOIR, syntax=False)
    assert spelt(found.rows) == ["XX--", "-XXX", "XX--"]
    assert found.counts == {"XX": 2, "X-": 3, "-X": 3, "--": 0}


def test_a_wide_grid_is_turned_and_keeps_every_cell(centering):
    rows = [row + "S" for row in PUBLISHED * 20]
    lines = centering("grid", "-", stdin=from_roles(rows)).out.splitlines()
    assert max(map(len, lines)) <= 80
    for number, column in enumerate(zip(*rows, strict=True)):
        shown = ["".join(line.split()[1:]) for line in lines if line.startswith(f"e{number:02} ")]
        assert "".join(shown) == "".join(column)


def test_csv_of_one_document_and_of_several(centering):
    def table(text):
        return list(csv.reader(centering("grid", "-", "--format", "csv", stdin=text).out.splitlines()))

    assert table(RIVALS) == [["utterance", "ada", "bea"], ["1", "S", "O"], ["2", "-", "S"]]
    assert table("@document a\n[Ada]{S} ran.\n@document b\nCall [Bea]{O}.\n") == [
        ["document", "utterance", "entity", "role"],
        ["a", "1", "ada", "S"],
        ["b", "1", "bea", "O"],
    ]


def test_cells_follow_the_rules(centering, write):
    text, cells = "[Ada]{subj} gave [Bea]{obj2} [a key]{obj} at [noon]{adj}.", Path("mine/grid/cells.lp")
    centering("rules", "copy", "mine")
    cells.write_text(cells.read_text().replace("obj2, o", "obj2, x").replace("adj, x; ", ""))
    assert spelt(grid(text).rows) == ["SOOX"]
    assert spelt(grid(text, "mine/bfp.lp").rows) == ["SXO"]
    assert spelt(grid(text, ca.load_theory("bfp", rules=[write("up.lp", "grid_role(adj, o).")])).rows) == ["SOOO"]


@pytest.mark.parametrize(
    ("options", "row"),
    [
        ("", "-S"),
        ("--theory recency --coreference theory", "-S"),
        ("--coreference theory", "S-"),
        ("--coreference annotated", "-S"),
    ],
)
def test_who_resolves_an_open_mention(centering, options, row):
    assert spelt(centering("grid", "-", *options.split(), "--format=json", stdin=RIVALS).document["rows"]) == [
        "SO",
        row,
    ]


def test_texts_with_too_little_in_them(centering):
    assert "There are no entities." in centering("grid", "-", stdin="@title Weather\nIt rained.\nIt ended.").out
    one = centering("grid", "-", stdin="[Ada]{S} slept.")
    assert one.status == 0
    assert "too short to have transitions of length 2" in one.err
