"""What is said of a corpus that lacks something, and of a file in another format."""

import bz2
import gzip
import lzma
from pathlib import Path

import pytest
from treebank import KILN, POTTERY, conllu

import centering_asp as ca

GOOD = conllu(*KILN)
UNTYPED = GOOD.replace("-person-", "--").replace("-object-", "--")
GERMAN = "Ofen/0/root/(e1)/Gender=Masc|Number=Sing/NOUN", "er/2/nsubj/(e1) kam/0/root"


def messages(text):
    return [warning.message for warning in ca.parse(text, "story.conllu")[0].warnings]


def blank(text, *columns):
    rows = (line.split("\t") for line in text.split("\n"))
    return "\n".join("\t".join("_" if at in columns else cell for at, cell in enumerate(row)) for row in rows)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (UNTYPED, "there are no entity types: 4 mentions"),
        (blank(GOOD, 3, 5, 6, 7), "there is no syntax: 2 sentences"),
        (blank(GOOD, 5), "the FEATS column is empty: 2 sentences"),
        (GOOD.replace("\tobj", "\tdobj"), "not those of Universal Dependencies 2 (dobj): 2 words"),
        (conllu("# lang = nl", *KILN), "there is no lexicon for the language (nl): 2 pronouns"),
        (conllu("Mira/0/root/(1-person-new)", header=""), "do not fit the usual eid-etype-head-other: 1 mention"),
        (conllu("Mira/0/root/(e1", "Holt/0/root/e1)"), "cut at the end of its first: 1 mention"),
    ],
    ids=["types", "syntax", "features", "labels", "lexicon", "header", "cut"],
)
def test_each_gap_is_named_and_counted(text, message):
    (found,) = messages(text)
    assert found.endswith(f"{message} in 1 document")


@pytest.mark.parametrize(
    "text", [conllu(*POTTERY), conllu(*KILN, header=""), conllu(*GERMAN)], ids=["full", "usual fields", "genders"]
)
def test_a_corpus_that_has_what_it_needs_gets_no_warning(text):
    assert messages(text) == []


@pytest.mark.parametrize("command", ["analyze", "convert", "evaluate --jobs 2", "stats --theory bfp --jobs 1"])
def test_a_corpus_gets_one_warning(command, centering, write):
    write("corpus/a.conllu", UNTYPED * 2)
    write("corpus/b.conllu", GOOD + UNTYPED)
    status, _, err = centering(*command.split(), "corpus")
    assert (status, err.count("no entity types")) == (0, 1)
    assert "a.conllu:1: warning: there are no entity types: 12 mentions in 3 documents" in err


def test_a_query_gets_one_warning_and_an_analysis_its_own(write):
    (warning,) = ca.concordance(write("a.conllu", UNTYPED * 2), "cb(U, E)").warnings
    (own,) = ca.analyze(ca.read("a.conllu")[1]).warnings
    assert warning.message.endswith("8 mentions in 2 documents") and own.message.endswith("4 mentions in 1 document")


def test_pronouns_without_a_person_are_counted():
    words = "Du/0/root/(e1)/PronType=Prs/PRON", "du/0/root/(e1)/PronType=Prs/PRON"
    *_, found = messages(conllu("# lang = sv", *words, "vi/0/root/(e2)/Person=1|PronType=Prs/PRON"))
    assert found.endswith("are taken as third person (du): 2 pronouns in 1 document")


@pytest.mark.parametrize("command", ["analyze", "convert", "evaluate --jobs 1", "stats --theory bfp --jobs 1"])
def test_a_folder_gets_one_warning_for_the_corpus_files_that_are_not_read(command, centering, write):
    write("corpus/a.conllu", GOOD * 2)
    write("corpus/b.ctr", "[Mira] sang.")
    for name in ("README.md", "LICENSE.txt", "ratings.csv", "ratings.tsv", "a.conllu.gz"):
        write(f"corpus/{name}", "")
    assert centering(*command.split(), "corpus").err == ""
    for name in ("c.conllu.gz", "d.jsonlines", "e.tsv", "more/f.ann"):
        write(f"corpus/{name}", "")
    status, _, err = centering(*command.split(), "corpus")
    assert (status, err.count("warning")) == (0, 1)
    assert "corpus: warning: 4 files are not read (c.conllu.gz, d.jsonlines, e.tsv, ...)" in err


@pytest.mark.parametrize(("name", "packer"), [("a.conllu.gz", gzip), ("a.conllu", bz2), ("a.ctr.xz", lzma)])
def test_a_compressed_file_is_to_be_unpacked(name, packer, centering, write):
    Path(write(name, "")).write_bytes(packer.compress(GOOD.encode()))
    status, _, err = centering("evaluate", name)
    assert status == 2 and "is compressed" in err and "Unpack it" in err


def cfs(*lines, **how):
    return [utterance.cf for utterance in ca.analyze(ca.parse(conllu(*lines, **how))[0]).utterances]


def test_without_a_header_a_type_before_a_number_is_no_entity():
    line = "Mira/2/nsubj/(person-1) met/0/root a/4/det/(person-2 potter/2/obj/person-2)"
    assert cfs(line, "Tess/0/root/(person-1)", header="") == [("mira", "potter"), ("mira",)]


@pytest.mark.parametrize(("first", "rest"), [("(e1-person-2", "e1)"), ("(e1[1:2])", "(e1[2:2])")])
def test_a_mention_is_cut_at_the_end_of_its_sentence(first, rest):
    lines = f"Mira/0/root/{first}", f"Holt/0/root/{rest} Tess/1/dep/(e2)", "Mira/0/root/(e1)"
    assert cfs(*lines) == [("mira",), ("tess",), ("mira",)]


def test_mentions_marked_as_coreferring_with_nothing_share_no_entity():
    line = "lid/0/root/(NOCOREF:Gen--1 of/3/case pot/1/nmod/(NOCOREF:Gen--1)NOCOREF:Gen)"
    assert cfs(line, "pot/0/root/(NOCOREF:Gen--1)") == [("lid", "pot"), ("pot_2",)]


def test_a_repeated_member_counts_once():
    group = "They/0/root/(e3)|SplitAnte=e1<e3,e2<e3,e1<e3"
    assert cfs("Mira/0/root/(e1) Tess/1/dep/(e2)", group)[1] == ("mira+tess",)


def test_a_column_may_hold_two_spaces_and_so_may_the_gap_between_columns():
    assert ca.parse(GOOD.replace("Mira", "Mira  Holt"))[0].lines[0].text == "Mira Holt built a kiln"
    assert ca.parse(GOOD.replace("\t", "   "), "a.conllu") == ca.parse(GOOD, "a.conllu")


def test_a_paragraph_may_start_at_a_word():
    marked = "Tess/0/root/(e3) sang/1/dep/|NewPar=Yes"
    (discourse,) = ca.parse(conllu(*KILN, marked), segments="paragraph")
    assert [line.starts_segment for line in discourse.lines] == [True, False, True]


@pytest.mark.parametrize(
    ("name", "content", "named", "remedy"),
    [
        ("a.tsv", "#FORMAT=WebAnno TSV 3.3\n\n1-1\t0-4\tMira\tperson[1]\n", "WebAnno", "CoNLL-2012"),
        ("a.ann", "T1\tPerson 0 4\tMira\n", "brat", "NAME.txt"),
        ("a.conllu", conllu("Mira/0/root/|coref_chains=unit-repr-id0"), "Stanza", "Entity="),
        ("a.conllu", conllu("Mira/0/root/|ClusterId=c1|MentionSpan=1"), "CorefUD 0.x", "read.OldCorefUD"),
        ("a.tsv", "word\tentity\nMira\t[1]\n", "a table", "Entity="),
        ("a.txt", "1\tMira\tperson[a]\n2\tsang\t_\n", "a table", "Entity="),
        ("a.md", "Mira built a kiln [1]. She sold it.", "plain text", "centering annotate a.md"),
    ],
)
def test_another_format_is_named_with_its_remedy(name, content, named, remedy, centering, write):
    status, out, err = centering("analyze", write(name, content))
    assert (status, out) == (2, "")
    assert named in err.splitlines()[0] and remedy in err


@pytest.mark.parametrize("text", ["(a)\t[Mira] sang.\n(b)\t[She] left.", "{verb:sing} [Mira] sang."])
def test_the_dsl_is_read_under_any_name(text, write):
    assert ca.analyze(ca.read(write("story.txt", text))[0]).utterances[0].cf == ("mira",)
