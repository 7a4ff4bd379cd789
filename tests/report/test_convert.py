"""`convert`: the .ctr file says what the CoNLL-U said."""

from pathlib import Path

import pytest
from treebank import KILN, POTTERY, conllu

import centering_asp as ca

AWKWARD = (
    r"[17]/2/dep {b}\/0/root/(e1) \[/2/obj/(e2) ]{subj}/2/dep",
    "@title/0/root/(e3) #1/1/dep",
    "---/0/root",
    "(a)/0/root =SUM(1)/1/obj/(e4) -/1/obl/(e5) ?/1/dep/(e6)",
)
GERMAN = (
    "Die/2/det/(e1 Katze/3/nsubj/e1)/Gender=Fem|Number=Sing/NOUN sah/0/root Jan/3/obj/(e2)/Gender=Masc|Number=Sing",
    "Sie/2/nsubj/(e1) ging/0/root zum*2 zu/5/case dem/5/det/(e3 Ofen/2/obl/e3)/Gender=Masc|Number=Sing/NOUN",
    "∅/1/nsubj/(e1)/Gender=Fem kam/0/root er/1/obj/(e2)",
)


def test_it_reads_as_a_person_would_write_it(centering, write):
    lines = centering("convert", write("a.conllu", conllu(*KILN))).out.splitlines()
    assert lines[:2] == ["@document story", "@language en"]
    assert lines[-3:] == [
        "",
        "(1){verb:built} [Mira]{subj sort:person =mira} built [a kiln]{obj sort:thing =kiln type:object}",
        "(2){verb:sold} [She]{subj sort:person ?mira} sold [it]{obj sort:thing ?kiln}",
    ]


@pytest.mark.parametrize(
    "how",
    [
        ["--theory=bfp"],
        ["--theory=functional-extended"],
        ["--theory=s-list"],
        ["--theory=cot"],
        ["--theory=lrc", "--set=unit=clause"],
    ],
    ids=" ".join,
)
def test_the_analysis_is_the_same(how, centering, write):
    write("a.conllu", conllu(*POTTERY) + conllu(*GERMAN, name="german") + conllu(*AWKWARD, name="awkward"))
    write("a.ctr", centering("convert", "a.conllu", "--segments=paragraph").out)
    before, after = (
        centering("analyze", file, *how, "--segments=paragraph", "--candidates", "--format=json").json["documents"]
        for file in ("a.conllu", "a.ctr")
    )
    assert len(before) == 3
    assert [document["utterances"] for document in after] == [document["utterances"] for document in before]


def test_awkward_text_stays_text(centering, write):
    converted = centering("convert", write("a.conllu", conllu(*AWKWARD))).out
    utterances = centering("analyze", "-", "--format=json", stdin=converted).document["utterances"]
    assert [u["text"] for u in utterances] == [r"[17] {b}\ \[ ]{subj}", "@title #1", "---", "(a) =SUM(1) - ?"]
    assert [len(u["mentions"]) for u in utterances] == [2, 1, 0, 3]


@pytest.mark.parametrize(
    ("lemma", "verb"),
    [
        ("Re-Fire", "re_fire"),
        ("fire up", "fire_up"),
        ("{fire},[a]:b", "fire_a_b"),
        ("_fire_", "fire"),
        ("焼く", "焼く"),
    ],
)
def test_any_lemma_reads_back(lemma, verb, centering, write):
    corpus = conllu(*KILN).replace("built\tbuilt", f"built\t{lemma}")
    converted = centering("convert", write("a.conllu", corpus)).out
    for (discourse,) in (ca.parse(corpus, "a.conllu"), ca.parse(converted)):
        assert discourse.lines[0].tags == (("verb", verb),)


def test_own_tags_are_written_where_they_stood(centering, write):
    line = "(a){act:tell act:warn} [Mira]{subj theta:agent} left [when [it] cracked]{clause:tensed tense:past}"
    assert centering("convert", write("a.ctr", line)).out.splitlines()[-1] == line


def test_an_untensed_clause_names_its_controller(centering, write):
    words = "Mira/2/nsubj/(e1) saw/0/root Otto/2/obj/(e2) leave/2/xcomp and/6/cc sang/2/conj"
    written = centering("convert", write("story.conllu", conllu(words))).out
    assert "[leave]{clause:untensed control:obj verb:leave} [and sang]{clause:untensed control:subj " in written


def test_a_pronouns_answer_changes_nothing_but_its_own_tag(centering, write):
    corpus = conllu(*POTTERY)
    one = centering("convert", write("a.conllu", corpus)).out
    other = centering(
        "convert", write("b.conllu", conllu(*(s.replace("She/2/nsubj/(e2", "She/2/nsubj/(e1") for s in POTTERY)))
    ).out
    assert one != other == one.replace("?tess", "?mira")


def test_converting_twice_changes_nothing(centering, write):
    converted = centering("convert", write("a.conllu", conllu(*POTTERY)), "--segments=paragraph").out
    assert "\n---\n" in converted
    assert centering("convert", write("a.ctr", converted)).out == converted


def test_an_id_that_two_files_share_is_numbered(centering, write):
    for name in "ab":
        write(f"corpus/{name}.conllu", conllu(*KILN))
    documents = centering("analyze", "-", "--format=json", stdin=centering("convert", "corpus").out).json["documents"]
    assert [document["id"] for document in documents] == ["story", "story-2"]


def test_output_has_a_visible_file_for_each_document(centering, write):
    write("a.conllu", "".join(conllu(*KILN, name=name) for name in ("one-1.2", "../up", "up", ".dot", "?!")))
    assert centering("convert", "a.conllu", "--output", "out")[:2] == (0, "")
    names = sorted(path.name for path in Path("out").iterdir())
    assert names == ["document.ctr", "dot.ctr", "one-1.2.ctr", "up-2.ctr", "up.ctr"]
    converted, original = (
        centering("evaluate", path, "--format", "json").json["results"][0] for path in ("out", "a.conllu")
    )
    assert (converted["pronouns"], converted["correct"]) == (original["pronouns"], original["correct"]) == (10, 10)


def test_output_overwrites_nothing(centering, write):
    write("out/story.ctr", "My edits.")
    write("a.conllu", conllu(*KILN) + conllu(*KILN, name="other"))
    status, _, err = centering("convert", "a.conllu", "--output", "out")
    assert status == 2 and "story.ctr: error: the file exists" in err
    assert Path("out/story.ctr").read_text(encoding="utf-8") == "My edits."
    assert Path("out/other.ctr").read_text(encoding="utf-8").startswith("@document other\n")
