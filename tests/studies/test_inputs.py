"""Each document counts once, and every kind of input follows the options."""

import os
from pathlib import Path

import pytest
from treebank import KILN, conllu

import centering_asp as ca

STORY = "@meta genre tale\n[Ada]{subj fem} rang [Bea]{obj fem}.\n[She]{subj ?ada} left.\n"
PARAGRAPHS = """[Ada]{subj fem} rang.
---
[She]{subj ?ada} left.
---
[Bo]{subj masc} fed [[his]{poss ?bo} cat]{obj neut}.
---
[The cat]{subj neut} bit [her]{obj ?ada}.
"""


@pytest.fixture
def names(write):
    write("all/news/a.ctr", STORY)
    write("all/b.ctr", STORY)
    Path("link.ctr").symlink_to("all/b.ctr")
    os.link("all/b.ctr", "all/same.ctr")
    return ["all", "all/", "all/news", "all/news/../b.ctr", "link.ctr", Path("all/b.ctr").absolute()]


def test_a_document_counts_once(names):
    assert ca.evaluate(names).results[0].pronouns == 2
    assert ca.stats(names, ["bfp"]).results[0].utterances == 4
    assert len(ca.score_coherence(names, "graph").texts) == 2
    assert len(ca.concordance(names, "cb(U, E)").documents) == 2


def test_each_path_still_has_all_its_documents(names):
    for result in (ca.evaluate(names), ca.stats(names, ["bfp"])):
        found = [(part.path, part.documents) for part in result.results[0].by_path]
        assert found == [("all", 2), ("all/news/../b.ctr", 1), ("all/news", 1)]


def test_a_submission_is_marked_once_under_each_theory(names, write):
    write("class/ann.lp", '#include "bfp.lp".\ntransition_rank(rough_shift, 45).')
    found = ca.check([*names[:3], "all/b.ctr"], ["class", "./class/ann.lp"])
    assert [mark.file for mark in found.results] == ["all/b.ctr", "all/news/a.ctr"]
    assert [warning.place.file for warning in found.warnings] == ["all/same.ctr"]


def starts(discourse):
    return [line.starts_segment for line in discourse.lines]


def test_segments_in_a_typed_discourse(write):
    file = write("story.ctr", PARAGRAPHS)
    assert starts(*ca.read(file)) == starts(*ca.read(file, segments="paragraph")) == [True] * 4
    assert starts(*ca.read(file, segments="document")) == [True, False, False, False]
    assert starts(*ca.read(file, segments="walker")) == [True, False, True, False]
    for inputs in (file, ca.read(file)):
        assert sum(ca.stats(inputs, ["bfp"], segments="walker").results[0].transitions.values()) == 2


def test_segments_in_a_treebank_that_is_already_read(write):
    read = ca.read(write("kiln.conllu", conllu(KILN[0], "# newpar", KILN[1])))
    assert ca.stats(read, ["bfp"]).results[0].transitions == {"continue": 1}
    assert ca.stats(read, ["bfp"], segments="paragraph").results[0].transitions == {}


def test_segments_without_a_paragraph_are_pointed_out(write):
    found = ca.evaluate(write("story.ctr", STORY.replace("\n", "\n\n")), segments="paragraph")
    assert [warning.code for warning in found.warnings] == ["no-paragraphs"]


def test_a_misnamed_file_is_pointed_out(write):
    write("all/a.ctr", STORY)
    write("all/b.ctr.txt", STORY)
    assert [warning.message for warning in ca.evaluate("all").warnings] == ["1 file is not read (b.ctr.txt)"]


def test_answers_fix_the_referents_for_coherence():
    (answered,), (fixed,) = (ca.parse(STORY.replace("?ada", tag)) for tag in ("?bea", "=bea"))
    assert ca.score_coherence(answered).texts == ca.score_coherence(fixed).texts
    assert ca.grid(answered).rows[1] == ("-", "S")
    assert ca.grid(answered, assume={"2.She": "ada"}).rows[1] == ("S", "-")
    (unanswered,) = ca.parse(STORY.replace("?ada", ""))
    assert [warning.code for warning in ca.grid(unanswered, coreference="annotated").warnings] == ["unanswered"]


def test_a_genre_that_leaves_nothing_out_is_pointed_out(centering, write):
    pytest.importorskip("sklearn")
    files = write("a.ctr", STORY), write("b.ctr", STORY.replace("tale", "news"))
    err = centering("coherence", "train", *files, "-o", "m.json", "--exclude-genre", "News,tael", "--jobs=1").err
    assert err.count("no document has the genre") == 1 and "'tael'" in err
