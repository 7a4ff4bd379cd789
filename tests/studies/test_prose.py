"""The commands on .txt files."""

import os

import pytest

import centering_asp as ca
from centering_asp.formats import prose as text
from centering_asp.formats.prose import draft
from centering_asp.formats.table import is_prose

STEADY = "The Pottery\n\nMarta opened a shop. She bought a kiln [sic]. She fired some bowls.\n\nHer brother left."
JUMPY = "Marta opened a shop. A neighbour had a kiln. The shop pleased Marta."
DSL = "[Ada] rang [Bea].\n[Ada] left."


@pytest.mark.parametrize(
    ("content", "name", "plain"),
    [
        (STEADY, "a.txt", True),
        ("\tAda rang [1].\r\n\tBea left [2].", "A.TXT", True),
        (JUMPY, "a.ctr", False),
        (DSL, "a.txt", False),
        ("It rained.\nIt cleared.\n[Ada] left.", "a.txt", False),
        ("(a) It rained.\n(b) It cleared.\n(c) It froze.\n(d) [Ada] left.", "a.txt", False),
        ("Ada kept [a diary](diary.html). She loosed [sic] it.", "a.txt", True),
        ("It rained.\nIt cleared.\n[Ada]{subj} left.", "a.txt", False),
        ("1\tAda\n2\trang", "a.txt", False),
    ],
)
def test_what_is_plain_text(content, name, plain):
    assert is_prose(content, name) == plain


@pytest.fixture
def texts(write):
    write("texts/Steady Draft.txt", STEADY)
    write("texts/jumpy.txt", JUMPY)
    return "texts"


def test_a_text_scores_as_its_draft(model, centering, texts):
    def findings(inputs):
        (found,) = ca.score_coherence(inputs).texts
        return found.score, found.continuity, found.transitions, found.weakest_joins

    assert findings("texts/Steady Draft.txt") == findings(ca.parse(ca.annotate(STEADY)))
    outcome = centering("coherence", "score", texts, "--jobs", 1)
    assert (outcome.status, outcome.err.count("warning"), outcome.err.count("drafted by machine")) == (0, 1, 1)
    assert outcome.out.splitlines()[4].split()[:4] == ["Steady", "Draft", "0.70", "2"]


def test_the_other_commands_read_it_too(model, centering, write, texts):
    grids = centering("grid", texts, "--format", "json").json["documents"]
    assert [(grid["id"], len(grid["rows"])) for grid in grids] == [("Steady Draft", 5), ("jumpy", 3)]
    assert len(centering("coherence", "order", texts, "--document", "jumpy", "--format=json").document["order"]) == 3
    ratings = write("r.csv", "file,rating\njumpy.txt,1\nsteady draft.txt,5\n")
    assert ca.evaluate_coherence(texts, tasks=(), ratings=ratings).continuity.pairwise == 1


@pytest.mark.parametrize(
    "command",
    [
        "analyze",
        "compare --theory bfp,lrc",
        "explain",
        "readings",
        "why cb(2,marta)",
        "query cb(U,marta)",
        "export",
        "convert",
        "stats --theory bfp",
        "evaluate --theory bfp",
    ],
)
def test_every_command_takes_a_text_and_says_that_it_drafted_it(model, centering, write, command):
    name, *more = command.split()
    outcome = centering(name, write("a.txt", STEADY), *more)
    assert outcome.out
    assert (outcome.status, outcome.err.count("drafted by machine")) == (0, 1)
    assert "a.txt:0" not in outcome.err


def test_a_note_beside_a_corpus_is_not_part_of_it(write, texts):
    write("texts/story.ctr", DSL)
    assert [found.id for found in ca.read(texts)] == ["story"]


def test_no_worker_parses_and_a_bad_file_stops_no_other(model, centering, write, texts, monkeypatch):
    write("texts/empty.txt", "")
    annotate, parsers = draft.annotate, []
    monkeypatch.setattr(draft, "annotate", lambda *given, **how: parsers.append(os.getpid()) or annotate(*given, **how))
    found = ca.score_coherence(texts, jobs=2)
    assert parsers == [os.getpid()] * 3
    assert (found.documents, [failure.place.file for failure in found.failures]) == (2, ["texts/empty.txt"])


@pytest.mark.parametrize("command", ["grid", "coherence score", "analyze", "stats"])
def test_a_missing_extra_is_named_once(centering, texts, monkeypatch, command):
    monkeypatch.setattr(text, "is_installed", lambda: False)
    outcome = centering(*command.split(), texts)
    assert (outcome.status, outcome.out) == (2, "")
    assert outcome.err.count("reading plain text needs the extra 'text'") == 1


def test_annotated_files_need_no_extra(write, texts, monkeypatch):
    monkeypatch.setattr(text, "is_installed", lambda: False)
    write("texts/story.ctr", DSL)
    found = ca.score_coherence([texts, write("old.txt", DSL)])
    assert [one.id for one in found.texts] == ["story", "old"]
    assert [failure.place.file for failure in found.failures] == ["texts/Steady Draft.txt", "texts/jumpy.txt"]


def test_an_annotated_file_replaces_only_its_own_text(model, write, texts):
    write("texts/jumpy.ctr", DSL)
    write("texts/README.txt", JUMPY)
    found = ca.score_coherence(texts)
    assert [one.file for one in found.texts] == ["texts/Steady Draft.txt", "texts/jumpy.ctr"]
    assert [warning.message for warning in found.warnings if warning.code != "drafted"] == [
        "1 file is not read (jumpy.txt)"
    ]


def test_blank_lines_gain_nothing(model, write):
    parts = ["Marta opened a shop. She bought a kiln. She fired some bowls.", "A dog barked.", "The bus was late."]
    found = ca.score_coherence([write("close.txt", " ".join(parts)), write("airy.txt", "\n\n".join(parts))])
    assert [one.continuity for one in found.texts] == [0.5, 0.5]


def test_another_language_is_refused(centering, texts):
    assert "only in English" in centering("grid", texts, "--language", "de").err
