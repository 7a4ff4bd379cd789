"""The table of formats, the tokens that a document keeps, limits that are met before the work, and old files."""

import pytest

import centering_asp as ca
from centering_asp import limits
from centering_asp.errors import LimitError
from centering_asp.formats import dsl
from centering_asp.formats.corefud import sentences
from centering_asp.formats.languages import Lexicons
from centering_asp.formats.prose import draft
from centering_asp.formats.sources import parse_text
from centering_asp.formats.table import CONLLU, DSL, FORMATS, PROSE, TABLE, UNMARKED, identify
from centering_asp.solve import task

KILN = """\
# sent_id = k1
1-2\tMira's\t_\t_\t_\t_\t_\t_\t_\t_
1\tMira\tMira\tPROPN\tNNP\tNumber=Sing\t3\tnsubj\t_\tEntity=(e1-person-1)|Note=kept
2\t's\tbe\tAUX\tVBZ\t_\t3\tcop\t_\t_
3\tlate\tlate\tADJ\tJJ\t_\t0\troot\t_\t_
3.1\tlate\tlate\tADJ\tJJ\t_\t_\t_\t3:conj\t_
"""


def unreached(*_):
    pytest.fail("the work began")


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        ("Mira left.", "a.ctr", DSL),
        ("[Mira] left.", "a", DSL),
        (KILN, "a.txt", CONLLU),
        ("Mira left.", "a.txt", PROSE),
        ("Mira left.", "a.md", UNMARKED),
        ("Mira\tleft", "a.txt", TABLE),
    ],
)
def test_the_format_of_a_file(text, name, expected):
    assert identify(text.encode(), name) is expected


def test_each_format_is_read_or_says_what_to_do():
    assert all(bool(row.read) != bool(row.remedy) for row in FORMATS)


def test_a_row_reads_what_it_writes():
    (story,) = ca.parse("(a) [Mira]{subj fem} left.\n(b) [She]{subj ?mira} ran.")
    (again,) = ca.parse(DSL.write(story))
    assert [(line.text, line.spans) for line in again.lines] == [(line.text, line.spans) for line in story.lines]


def test_a_line_keeps_every_token_and_column():
    (line,) = ca.parse(KILN)[0].lines
    assert line.source == KILN.strip()
    assert [token.id for token in line.tokens] == ["1-2", "1", "2", "3", "3.1"]
    assert line.tokens[1].xpos == "NNP"


@pytest.mark.parametrize(
    "last",
    [
        "Rain.\n" * limits.UTTERANCES,
        "x" * (limits.LINE_CHARACTERS + 1),
        "[x]" * (limits.SPANS + 1),
        "[" * 41 + "]" * 41,
    ],
    ids=["utterances", "line", "spans", "nesting"],
)
def test_no_line_is_parsed_in_a_file_past_a_limit(monkeypatch, last):
    monkeypatch.setattr(dsl, "parse_line", unreached)
    with pytest.raises(LimitError):
        ca.parse(f"[Mira] left.\n{last}")


def test_only_the_utterances_of_one_document_count(monkeypatch):
    monkeypatch.setattr(limits, "UTTERANCES", 2)
    document = "# a note\n[Mira] left.\n@gloss so\n \n ---\n{}\n—\n--- [She] ran " + "\\[" * 600 + "\n"
    assert [len(found.lines) for found in ca.parse(f"@document a\n{document} @Document b\n{document}")] == [2, 2]


@pytest.mark.parametrize("limit", ["UTTERANCES", "MENTIONS"])
def test_no_tree_is_built_in_a_document_past_a_limit(monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    monkeypatch.setattr(sentences, "_read_tree", unreached)
    with pytest.raises(LimitError):
        ca.parse(KILN + "\n" + KILN.replace("(e1-person-1)", "(e1-person-1)(e2-person-1)"))


def test_a_crowded_utterance_is_refused_before_the_rest_is_prepared(monkeypatch):
    monkeypatch.setattr(task, "interpret", unreached)
    with pytest.raises(LimitError, match="open mentions"):
        ca.analyze(ca.parse("[Mira] left.\n" + "[it] " * (limits.OPEN_MENTIONS + 1))[0])


@pytest.mark.parametrize("text", ["Go. " * (limits.UTTERANCES + 1), "é " * 400_000], ids=["sentences", "bytes"])
def test_prose_past_a_limit_is_not_parsed(monkeypatch, text):
    monkeypatch.setattr(draft, "load_parser", unreached)
    with pytest.raises(LimitError):
        draft.annotate(text)


def test_the_control_verbs_are_the_lexicon_s():
    words = [("Mira", 2, "nsubj", "Entity=(e1)"), ("beloven", 0, "root", "_"), ("Otto", 2, "obj", "Entity=(e2)")]
    rows = [*words, ("zingen", 2, "xcomp", "_")]
    text = "".join(f"{n}\t{w}\t{w}\tVERB\t_\t_\t{h}\t{r}\t_\t{m}\n" for n, (w, h, r, m) in enumerate(rows, 1))
    for lexicon, expected in (("", "obj"), ('subject_control = ["beloven"]', "subj")):
        (found,) = parse_text(text, "a.conllu", language="nl", lexicons=[Lexicons({"lexicon/nl.toml": lexicon})])
        assert found.lines[0].spans[-1].tags.control == expected


def test_an_old_name_keeps_its_article_whoever_names_the_language():
    text = "[Un rat]{new} mord [l'arbre].\n[Un rat]{new} suit [la pie]{not:un_rat of:l'arbre}."
    (story,) = parse_text(text, "old.ctr", language="fr")
    names = [span.tags.entity for line in story.lines for span in line.spans]
    assert names == ["un_rat", "l'arbre", "un_rat_2", None]
