"""`readings` and `query` as they are shown: counts, differences, the drawing, limits, and the concordance."""

import csv
import io
import os
import sys
from xml.etree import ElementTree

import pytest
from treebank import KILN, conllu

import centering_asp as ca
from centering_asp import limits
from centering_asp.cli import console

TIE = "examples/tie.ctr"
JSON = ("--format", "json")
RETAIN_THEN_SHIFT = "transition(U, retain), previous(U, V), transition(V, (smooth_shift; rough_shift))"
SHIFT = """
[Ada]{subj fem} runs [a mill]{obj neut}.
[She]{subj ?ada} works late.
[Bo]{subj masc} visits [her]{obj ?ada}.
[He]{subj ?bo} brings [soup]{obj neut}.
"""


def shelves(count):
    """Two readings for each shelf, whatever the others have."""
    scene = "(a#) [Ada]{subj fem} put [jar#]{obj neut} on [shelf#]{obl neut}.\n(b#) [She]{subj} wiped [it]{obj}.\n"
    return "".join(scene.replace("#", str(number)) for number in range(count))


def flowing(text):
    return " ".join(text.split())


def rows_of(outcome):
    return list(csv.DictReader(io.StringIO(outcome.out)))


def words_in(svg):
    return [text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]


@pytest.fixture
def small_graph(monkeypatch):
    monkeypatch.setattr(limits, "GRAPH_CANDIDATES", 1)


def test_readings_open_with_the_count_and_go_on_by_difference(centering, write):
    out = flowing(centering("readings", write("s.ctr", shelves(11)), "--limit", 4).out)
    assert out.startswith("s (bfp) 2,048 preferred readings, which part at 11 places.")
    assert "b0 She wiped [it]. jar0 (1,024) shelf0 (1,024)" in out
    assert out.endswith(
        "2 1 b10 it = shelf10 3 1 b9 it = shelf9 4 3 b10 it = shelf10 Cut short at 4 readings. --limit lists more."
    )


def test_both_searches_part_at_the_same_places():
    (story,) = ca.parse(shelves(2))
    for search in ("incremental", "global"):
        places = [(c.label, set(c.entities), c.readings) for c in ca.readings(story, search=search).choices]
        assert places == [("b0", {"jar0", "shelf0"}, (2, 2)), ("b1", {"jar1", "shelf1"}, (2, 2))]


def test_a_place_in_a_long_sentence_is_shown_with_the_words_around_it(centering, write):
    text = shelves(1).replace("wiped [it]{obj}", f"{'very ' * 9}gently wiped [it]{{obj}}{' again' * 9}")
    out = flowing(centering("readings", write("s.ctr", text)).out.replace("jar0 (1)", "").replace("shelf0 (1)", ""))
    assert "b0 … very very very gently wiped [it] again again again again …" in out


def test_possible_lies_between_preferred_and_all(centering, write):
    file = write("s.ctr", SHIFT.replace("Bo]{subj masc", "Bo]{subj fem").replace("[He]", "[She]"))
    counts = [centering("readings", file, *o, *JSON).document["count"] for o in ((), ("--possible",), ("--all",))]
    assert counts[0] < counts[1] <= counts[2]
    assert f"in all {counts[1]} possible readings" in centering("query", file, "cb(2, ada)", "--possible").out


def test_the_drawing_shows_what_differs_and_folds_the_rest(centering):
    shown = words_in(centering("readings", TIE, "--format", "svg").out)
    assert {"2 preferred readings", "them", "They", "chisels", "clamps"} <= set(shown)
    assert (shown.count("50%"), shown.count("the same in every reading")) == (4, 1)


def test_rare_ways_share_a_box(centering, write):
    things = " ".join(f"[cup{n}]{{obl neut}}" for n in range(10))
    file = write("s.ctr", f"[Ada]{{subj fem}} saw {things}.\n[She]{{subj}} took [it]{{obj}}.")
    shown = words_in(centering("readings", file, "--format", "svg").out)
    assert (shown.count("10%"), shown.count("others"), shown.count("20%")) == (8, 1, 1)


@pytest.mark.parametrize("form", ["svg", "html"])
def test_text_stays_text_in_the_drawing(centering, write, form):
    out = centering("readings", write("s.ctr", shelves(1).replace("wiped", "<b> & wiped")), "--format", form).out
    assert "<b>" not in out
    assert "&lt;b&gt; &amp; wiped" in out[out.index("<svg") : out.index("</svg>")]


def test_readings_as_handouts(centering):
    assert "| 2 | 1 | b | them = clamps; Cb clamps |" in centering("readings", TIE, "--format", "markdown").out
    assert "them = clamps; Cb clamps" in centering("readings", TIE, "--format", "latex").out
    rows = rows_of(centering("readings", TIE, "--format", "csv"))
    assert [(r["reading"], r["cb"]) for r in rows if r["label"] == "c"] == [("1", "chisels"), ("2", "clamps")]


def test_the_report_has_the_graph_where_there_is_a_tie_and_it_is_small(centering, monkeypatch):
    assert "2 preferred readings" in centering("analyze", TIE, "--format", "html").out
    assert "The readings" not in centering("analyze", "examples/bakery.ctr", "--format", "html").out
    monkeypatch.setattr(limits, "PAGE_GRAPH_STEPS", 0)
    assert "too large for this page" in centering("analyze", TIE, "--format", "html").out


def test_the_report_of_a_long_text_has_the_graph_only_if_there_are_few_ties(centering, write, monkeypatch):
    monkeypatch.setattr(limits, "PAGE_GRAPH_UTTERANCES", 1)
    assert "8 preferred readings" in centering("analyze", write("s.ctr", shelves(3)), "--format", "html").out
    assert "too large for this page" in centering("analyze", write("s.ctr", shelves(4)), "--format", "html").out


def test_readings_past_a_limit_are_not_counted(centering, write, small_graph):
    file = write("s.ctr", shelves(3))
    assert "At least 2 preferred readings. The graph" in centering("readings", file, "--limit", 2).out
    status, out, err = centering("readings", file, "--limit", 2, "--format", "svg")
    assert (status, out) == (3, "")
    assert "cannot be drawn" in err


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("refers(b0.it, shelf0)", "Not known: true in none of the readings examined."),
        ("refers(b0.it, jar0)", "True in at least one reading."),
        ("refers(b0.it, E)", "jar0 some (b0) She wiped it. 1 answer in the readings examined."),
    ],
)
def test_a_query_past_a_limit_claims_nothing(centering, write, small_graph, body, verdict):
    out = flowing(centering("query", write("s.ctr", shelves(3)), body, "--limit", 2).out)
    assert verdict in out
    assert "Cut short" in out


def test_an_answer_shows_the_label_the_words_and_the_sentence(centering):
    out = flowing(centering("query", TIE, "refers(M, clamps), open(M)").out)
    assert "“them” some (1 of 2) (b) Vera borrowed them after lunch." in out


def test_a_word_in_place_of_a_mention_gets_the_right_form_with_the_answer(centering):
    assert "as in c.They" in flowing(centering("query", TIE, "refers(they, clamps)").out)


@pytest.mark.parametrize("form", ["text", "html"])
def test_a_global_search_says_whether_it_is_proven(centering, monkeypatch, form):
    assert "proven" not in centering("analyze", TIE, "--format", form).out
    assert "has proven" in centering("analyze", TIE, "--search", "global", "--format", form).out
    monkeypatch.setattr(limits, "WHOLE_UTTERANCES", 0)
    assert "not proven" in centering("analyze", TIE, "--search", "global", "--format", form).out


@pytest.fixture
def corpus(write):
    write("corpus/1.ctr", SHIFT)
    write("corpus/2.ctr", f"{SHIFT}[Cy]{{subj fem}} calls [him]{{obj ?bo}}.\n[She]{{subj ?cy}} is cross.")
    # Here the theory would find a shift, and the annotation has none.
    write("corpus/3.ctr", SHIFT.replace("?bo", "?dan"))
    return "corpus"


def test_the_concordance_agrees_with_stats(centering, corpus):
    after = centering("stats", corpus, "--theory", "bfp", "--jobs", 1, *JSON).json["results"][0]["pairs"]["retain"]
    asked = ("query", corpus, RETAIN_THEN_SHIFT, "--jobs", 1)
    totals = centering(*asked, "--coreference", "annotated", *JSON).json["totals"]
    assert totals["answers"] == after.get("smooth-shift", 0) + after.get("rough-shift", 0) == 3
    assert centering(*asked, "--coreference", "annotated").out.endswith("3 answers in 2 of 3 documents.\n")
    assert centering(*asked).out.endswith("4 answers in 3 of 3 documents.\n")


def test_the_concordance_as_csv_from_workers(centering, corpus):
    outcome = centering("query", corpus, RETAIN_THEN_SHIFT, "--coreference=annotated", "--jobs=2", "--format=csv")
    assert [(row["document"], row["U"], row["holds"], row["text"]) for row in rows_of(outcome)] == [
        ("1", "3", "all", "Bo visits her. | He brings soup."),
        ("2", "3", "all", "Bo visits her. | He brings soup."),
        ("2", "5", "all", "Cy calls him. | She is cross."),
    ]


def test_the_answers_from_several_paths_join_the_rows_of_stats(centering, write):
    paths = [write(f"{name}/dev.conllu", conllu(KILN[0], f"# sent_id = {name}-2", KILN[1])) for name in "ab"]
    answers = rows_of(centering("query", *paths, "cb(U, E)", "--jobs=1", "--format=csv"))
    utterances = rows_of(centering("stats", *paths, "--theory=bfp", "--jobs=1", "--per-utterance"))
    found = [(row["file"], row["sent_id"], row["E"]) for row in answers]
    assert found == [(row["file"], row["sent_id"], row["cb"]) for row in utterances if row["cb"]]
    assert [sent_id for _, sent_id, _ in found] == ["a-2", "b-2"]
    assert f"{paths[1]}:story" in centering("query", *paths, "cb(U, E)", "--jobs=1").out


def test_a_name_is_missing_only_if_no_document_has_it(corpus):
    def slips(body):
        return [warning.message for warning in ca.concordance(corpus, body).warnings if warning.is_about_query]

    assert slips("cp(U, cy)") == []
    assert slips("cp(U, zed)") == ["nothing in these documents or the rules is called zed"]


def test_a_bad_query_is_reported_once_and_a_bad_document_costs_no_other(centering, corpus, write):
    status, out, err = centering("query", corpus, "cbb(U, E)", "--jobs", 1)
    assert (status, out, err.count("there is no predicate")) == (2, "", 1)
    write("corpus/0.ctr", "[Ada]{sbj} slept.")
    status, out, err = centering("query", corpus, "cp(1, E)", "--jobs", 1)
    assert (status, out.splitlines()[-1]) == (2, "3 answers in 3 of 3 documents.")
    assert "0.ctr" in err


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a terminal")
def test_progress_is_drawn_on_a_terminal_and_wiped(monkeypatch):
    monkeypatch.setattr(console, "QUIET_SECONDS", 0)
    reading, writing = os.openpty()
    with os.fdopen(reading, "rb", buffering=0) as screen, os.fdopen(writing, "w", encoding="utf-8") as terminal:
        monkeypatch.setattr(sys, "stderr", terminal)
        line = console.ProgressLine()
        line(1, 4)
        with line:
            drawn = screen.read(100)
        assert drawn.startswith(b"[###---------] 1/4")
        os.write(writing, b"!")
        while not drawn.endswith(b"!"):
            drawn += screen.read(100)
        assert drawn.split(b"\r")[-2].isspace()


PAIR = "(a) [Ida]{subj fem} rang [Tom]{obj masc}.\n(b) [They]{subj} met."


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("refers(b.They, ida+tom)", "Yes: true"),
        ('refers(b.They, "ida+tom")', "Yes: true"),
        ('cp(1, "ida")', "Leave out the quotes."),
        ("cb(9, E)", "there is no utterance 9"),
        ('transition(U, "no-cb")', "Write no_cb."),
    ],
)
def test_a_name_as_people_type_it_gets_an_answer_or_the_right_form(centering, write, body, said):
    assert said in centering("query", write("pair.ctr", PAIR), body).out


def test_a_word_that_is_also_an_entity_is_no_slip(centering, write):
    assert centering("query", write("pair.ctr", PAIR), 'word(M, "ida"), cp(U + 1, _), mention(U, M)').err == ""
