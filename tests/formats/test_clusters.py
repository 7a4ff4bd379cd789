"""CoNLL-2012, jsonlines and brat, and CoNLL-U without coreference."""

import json
import re

import pytest
from treebank import KILN, conllu

import centering_asp as ca
from centering_asp.formats import prose

SENTENCES = [["Mary", "built", "a", "kiln", "."], ["She", "sold", "it", "to", "her", "brother", "."]]
MARKS = [["(0)", "-", "(1", "1)", "-"], ["(0)", "-", "(1)", "-", "(2|(0)", "2)", "-"]]
CLUSTERS = [[[0, 0], [5, 5], [9, 9]], [[2, 3], [7, 7]], [[9, 10]]]
JSONLINES = json.dumps({"doc_key": "kiln", "sentences": SENTENCES, "clusters": CLUSTERS})
CONLL = (
    "#begin document (kiln); part 000\n"
    + "\n".join(
        "".join(f"kiln\t0\t{n}\t{word}\tXX\t*\t-\t-\t-\t-\t*\t{marks[n]}\n" for n, word in enumerate(words))
        for words, marks in zip(SENTENCES, MARKS, strict=True)
    )
    + "#end document\n"
)
TEXT = "Mary built a kiln.\nShe sold it to her brother.\n"
SPANS = ["0 4\tMary", "11 17\ta kiln", "19 22\tShe", "28 30\tit", "34 37\ther", "34 45\ther brother"]
MENTIONS = "".join(f"T{n}\tMention {span}\n" for n, span in enumerate(SPANS, 1))
BRAT = MENTIONS + "R1\tCoreference Arg1:T4 Arg2:T2\n*\tCoreference T1 T3 T5\n"
LABELLED = MENTIONS + "".join(
    f"T{n}\t{label} {span}\n"
    for n, (label, span) in enumerate(zip(["m-0", "k-1", "m-0", "k-1", "m-0", "b-2"], SPANS, strict=True), 11)
)
EXPECTED = [(None, ("mary", "kiln"), []), ("mary", ("mary", "kiln", "brother"), ["mary", "kiln", "mary"])]


def table(path, **how):
    (found,) = ca.read(path, **how)
    return [(u.cb, u.cf, [m.answer for m in u.mentions if m.open]) for u in ca.analyze(found).utterances]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.conll", CONLL),
        ("a.v4_gold_conll", "\ufeff" + CONLL.replace("\t", "   ").replace("\n", "\r\n")),
        ("a.txt", CONLL.replace("*\t-\n", "_\t\n")),
        ("a.jsonlines", JSONLINES),
        ("a.json", json.dumps([json.loads(JSONLINES)], indent=2)),
        ("a.jsonl", JSONLINES.replace('"clusters"', '"clusters": [], "predicted_clusters"')),
        ("kiln.ann", BRAT),
        ("kiln.ann", LABELLED),
    ],
    ids=["CoNLL", "spaces", "empty column", "jsonlines", "indented", "predicted", "relations", "labels"],
)
def test_each_format_gives_the_same_discourse(model, write, name, content):
    write("kiln.txt", TEXT)
    assert table(write(name, content)) == EXPECTED
    (found,) = ca.read(name)
    assert (found.id, found.warnings, found.lines[0].text) == ("kiln", (), "Mary built a kiln.")
    assert [span.tags.sort for span in found.lines[0].spans] == ["person", "thing"]


def test_brat_survives_a_text_that_was_saved_on_windows(model, write):
    write("kiln.txt", "\ufeff" + TEXT.replace("\n", "\r\n"))
    assert table(write("kiln.ann", BRAT)) == EXPECTED


def test_another_relation_joins_no_entities(model, write):
    write("kiln.txt", TEXT)
    (found,) = ca.read(write("kiln.ann", BRAT + "R2\tOwns Arg1:T1 Arg2:T2\n"))
    assert (table("kiln.ann"), [warning.code for warning in found.warnings]) == (EXPECTED, ["other-links"])


def test_a_file_s_own_trees_need_no_parser(write, monkeypatch):
    monkeypatch.setattr(prose, "is_installed", lambda: False)
    marks = iter(["(0)", "_", "(1", "1)", "(0)", "_", "(1)"])
    rows = re.sub(r"\t[^\t\n]+\n", lambda _: f"\t_\t{next(marks)}\n", conllu(*KILN, name="", header=""))
    assert table(write("a.conll", f"#begin document (a);\n{rows}"))[1] == ("mira", ("mira", "kiln"), ["mira", "kiln"])
    with pytest.raises(ca.InputError, match="needs the extra 'text'"):
        ca.read(write("b.conll", CONLL))


def test_documents_and_parts_have_ids_of_their_own(model, write):
    found = ca.read(write("a.conll", CONLL + CONLL.replace("part 000", "part 001") + CONLL))
    assert [(one.id, one.lines[0].place.line) for one in found] == [("kiln", 2), ("kiln-1", 17), ("kiln-2", 32)]


def test_speakers_paragraphs_and_a_mention_over_two_sentences(model, write):
    record = {
        "sentences": [["I", "left", "."], ["Rain", "fell", "."]],
        "speakers": [["Ida"] * 3, ["-"] * 3],
        "paragraphs": [[0, 2], [3, 5]],
        "clusters": [[[0, 0]], [[1, 3]]],
    }
    (found,) = ca.read(write("a.jsonl", json.dumps(record)), segments="paragraph")
    assert (found.lines[0].speaker, found.lines[1].starts_segment) == ("ida", True)
    assert "cut-mention" in [warning.code for warning in found.warnings]


def test_another_language_is_not_parsed_as_english(model, centering, write):
    words = ["Ella", "compra", "la", "leche", "y", "el", "pan", "en", "la", "tienda", "de", "los", "abuelos"]
    name = write("a.jsonl", json.dumps({"sentences": [words], "clusters": []}))
    assert "parser for 'xx'" in centering("analyze", name, "--language", "xx").err
    assert "the language is given as 'es'" in centering("analyze", name, "--language=es", "--model=en_core_web_sm").err
    assert "@language en" not in centering("convert", name).out
    assert "@language en" in centering("convert", name, "--model", "en_core_web_sm").out


@pytest.mark.parametrize(
    ("name", "content", "line", "message"),
    [
        ("a.conll", CONLL.replace("\t1)", "\t-"), 4, "the mention of 1 is never closed"),
        ("a.conll", CONLL.replace("\t(1\n", "\t-\n"), 5, "1) closes a mention that is not open"),
        ("a.conll", CONLL.replace("(2|", "(2;"), 12, "cannot read the coreference"),
        ("a.conll", CONLL.replace("\n\n", "\n"), 7, "not numbered in order"),
        ("a.conll", "#begin document (a);\n#end document\n", 1, "has no words"),
        ("a.jsonl", f"{JSONLINES}\n{JSONLINES[:-9]}", 2, "this is not JSON"),
        ("a.jsonl", "\n" + JSONLINES.replace("[9, 10]", "[9, 12]"), 2, "[9, 12] is no stretch"),
        ("a.jsonl", JSONLINES.replace('"clusters"', '"chains"'), 1, '"clusters" is missing'),
        ("a.jsonl", JSONLINES.replace('"clusters"', '"subtoken_map": [], "clusters"'), 1, "word pieces"),
        ("a.json", '{"format_version": 1}', 1, 'no document with "sentences"'),
        ("kiln.ann", BRAT.replace("11 17", "12 18"), 2, "kiln.txt does not have these words"),
        ("kiln.ann", BRAT.replace("Arg1:T4", "Arg1:T9"), 7, "there is no mention T9"),
    ],
    ids=range(12),
)
def test_a_mistake_is_named_by_its_line(model, write, name, content, line, message):
    write("kiln.txt", TEXT)
    with pytest.raises(ca.InputError, match=re.escape(message)) as caught:
        ca.read(write(name, content))
    assert (caught.value.place.file, caught.value.place.line) == (name, line)


def without_coreference(text):
    return re.sub(r"Entity=\S+|# global.Entity.*\n", lambda found: "_" if found[0][0] == "E" else "", text)


def test_trees_without_coreference_are_drafted(write, monkeypatch):
    monkeypatch.setattr(prose, "is_installed", lambda: False)
    first, second = ca.read(write("a.conllu", without_coreference(conllu(*KILN) + conllu(*KILN, name="again"))))
    assert [u.referents for u in ca.analyze(second).utterances] == [(), ("mira", "kiln")]
    assert [warning.code for warning in first.warnings] == ["drafted"]


def test_a_draft_needs_a_lexicon(write):
    with pytest.raises(ca.InputError, match="'sv' has no lexicon"):
        ca.read(write("a.conllu", without_coreference(conllu(*KILN))), language="sv")
