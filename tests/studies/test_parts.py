"""Results for each path given, and for each document."""

import re
from dataclasses import asdict

import pytest
from treebank import KILN, POTTERY, conllu

import centering_asp as ca

PATHS = ["old", "bad.ctr", "new.conllu"]


@pytest.fixture(autouse=True)
def corpora(write):
    """bfp gets 4 of POTTERY's 6 pronouns, and both of KILN's."""
    write("old/a.conllu", conllu("Mira/0/root/(e1", name="broken") + conllu(*POTTERY))
    write("old/b.ctr", "[Rain]{subj} fell.")
    write("bad.ctr", "[Rain fell.")
    write("new.conllu", conllu("# sent_id = k1", KILN[0], "# sent_id = k2", KILN[1]))


def test_accuracy():
    (result,) = ca.evaluate(PATHS).results
    assert [(p.path, p.documents, p.correct, p.pronouns) for p in result.by_path] == [
        ("old", 2, 4, 6),
        ("bad.ctr", 0, 0, 0),
        ("new.conllu", 1, 2, 2),
    ]
    assert [(d.path, d.file, d.document, d.accuracy) for d in result.by_document] == [
        ("old", "old/a.conllu", "story", 4 / 6),
        ("old", "old/b.ctr", "b", None),
        ("new.conllu", "new.conllu", "story", 1),
    ]


def test_a_path_has_the_counts_that_it_has_alone():
    (together,), (alone,) = (ca.stats(paths, ["bfp"]).results for paths in (PATHS, "old"))
    assert together.by_path[0] == alone.by_path[0]
    whole, part = asdict(alone), asdict(alone.by_path[0])
    assert {name for name in part if part[name] != whole.get(name)} == {"path", "documents"}
    for parts in (together.by_path, together.by_document):
        assert {name: sum(p.transitions[name] for p in parts) for name in together.transitions} == together.transitions
        assert sum(p.mentions for p in parts) == together.mentions


@pytest.mark.parametrize(
    ("command", "lines"),
    [
        ("evaluate", ["old +2 +6 +66.7 +-", "old/a.conllu:story +6 +66.7", "b +0 +-"]),
        ("evaluate --format=csv", ["bfp,path,new.conllu,2,2,1.0", "bfp,document,b,0,0,"]),
        ("stats", ["new.conllu +1 +100.0( +0.0)+ +100.0", "bad.ctr +0( +-)+", "new.conllu:story +1 +100.0.*"]),
        ("stats --format=csv", ["bfp,path_totals,old,utterances,7", "bfp,document_transitions,b,continue,0"]),
        ("stats --per-utterance", ["bfp,story,,2,She sold it,.*,new.conllu,k2", "bfp,b,.*,old/b.ctr,1"]),
    ],
)
def test_tables(centering, command, lines):
    out = centering(*command.split(), *PATHS, "--theory=bfp", "--jobs=1").out
    assert [line for line in lines if not re.search(f"^{line}$", out, re.M)] == []


def test_the_text_lists_neither_one_part_nor_very_many(centering, write):
    assert not re.search("by (path|document)", centering("evaluate", "new.conllu").out)
    many = write("many.ctr", "".join(f"@document d{n}\n[Rain]{{subj}} fell.\n" for n in range(41)))
    out = centering("stats", many, "--theory=bfp", "--jobs=1").out
    assert "each of the 41 documents" in out and "d40" not in out
