"""`analyze --format conllu` and `--format jsonlines`."""

import json
import re
from pathlib import Path

import pytest
from treebank import KILN, POTTERY, conllu

ODD = (
    "Mira's*2 Mira/3/nsubj/(e1-person-1-Note:kept)|Gloss=x 's/3/cop late/0/root",
    "∅/1/nsubj/(e1-person-1)/Person=3|Number=Sing sold/0/root bowls/1/obj/(e2[1:2]-object-1) today/1/advmod "
    "of/5/case clay/2/nmod/(e2[2:2]-object-1)",
    "The/2/det/(e3-object-2|Bridge=e2<e3:part rim/3/nsubj/e3) cracked/0/root",
    "He/2/nsubj/(e2-object-1)/Gender=Masc|Number=Dual|PronType=Prs left/0/root",
)
PAIR = (
    "Mira/2/nsubj/(e1-person-1) met/0/root Tess/2/obj/(e2-person-1)",
    "They/2/nsubj/(e1-person-1) left/0/root",
    "It/2/nsubj/(e1-person-1) cracked/0/root",
)
CORPUS = conllu(*POTTERY) + conllu(*ODD, name="odd", header="") + conllu(*PAIR, name="pair", header="")
UNANNOTATED = re.sub(r"\t[^\t\n]*Entity=.*", "\t_", conllu(*POTTERY) + conllu(*PAIR, name="pair"))


def table(centering, *arguments):
    return [
        (u["label"], u["text"], u["cb"], u["cf"], u["transition"], [(m["entity"], m["open"]) for m in u["mentions"]])
        for document in centering("analyze", *arguments, "--format", "json").json["documents"]
        for u in document["utterances"]
    ]


def rows(text):
    return [line.split("\t") for line in text.splitlines() if line[:1].isdigit()]


@pytest.mark.parametrize("options", [(), ("--set", "unit=clause")], ids=["lines", "clauses"])
@pytest.mark.parametrize("text", [CORPUS, UNANNOTATED], ids=["annotated", "drafted"])
def test_conllu_keeps_the_columns_and_reads_back_alike(centering, write, text, options):
    assert centering("analyze", write("in.conllu", text), *options, "--output", "out.conllu").status == 0
    written = Path("out.conllu").read_text(encoding="utf-8")
    assert [row[:9] for row in rows(written)] == [row[:9] for row in rows(text)]
    assert table(centering, "out.conllu", *options) == table(centering, "in.conllu", *options)
    assert rows(centering("analyze", "out.conllu", *options, "--format", "conllu").out) == rows(written)


@pytest.mark.parametrize("lines", [POTTERY, ODD])
def test_the_annotated_coreference_is_written_as_it_came(centering, write, lines):
    text = conllu(*lines)
    assert rows(
        centering("analyze", write("a.conllu", text), "--coreference=annotated", "--format=conllu").out
    ) == rows(text)


def test_it_holds_the_reading_s_coreference_and_centers(centering, write):
    written = centering("analyze", write("a.conllu", conllu(*PAIR)), "--format", "conllu").out
    assert [row[9] for row in rows(written) if row[3] == "PRON"] == [
        "Entity=(e3--1)|SplitAnte=e1<e3,e2<e3",
        "Entity=(e4--1)",
    ]
    assert "# centering_cf = mira+tess\n# centering_transition = no-cb\n" in written


def test_annotated_coreference_changes_the_table(centering, write):
    name = write("a.conllu", conllu(*POTTERY))
    assert [table(centering, name, *more)[1][2] for more in ((), ("--coreference", "annotated"))] == ["mira", "tess"]


def test_the_dsl_reads_back_alike(centering):
    centering("analyze", "examples", "--output", "all.conllu")
    assert table(centering, "all.conllu") == table(centering, "examples")


def test_corrected_coreference_outweighs_the_embedded_dsl(centering, write):
    written = centering("analyze", write("a.ctr", "[Ada] rang [Bea].\n[She] left."), "--format", "conllu").out
    edited = written.replace("She\t_\t_\t_\t_\t0\t_\t_\tEntity=(e1)", "She\t_\t_\t_\t_\t0\t_\t_\tEntity=(e2)")
    assert table(centering, write("b.conllu", edited), "--coreference", "annotated")[1][2] == "bea"


def test_udapi_loads_it(centering, write, caplog):
    udapi = pytest.importorskip("udapi")
    write("mixed/a.conllu", CORPUS)
    write("mixed/b.ctr", "[Ada] fired [[her] jar].\n[The lid]{of:?} cracked [when []{subj} cooled]{clause:tensed}.")
    centering("analyze", "mixed", "--output", "out.conllu")
    loaded, found = udapi.Document("out.conllu"), table(centering, "mixed")
    assert len(loaded.coref_mentions) == sum(len(row[-1]) for row in found)
    assert sum(len(mention.bridging) for mention in loaded.coref_mentions) == 3
    assert not [record.message for record in caplog.records if record.levelname != "INFO"]


def test_jsonlines_has_the_reading_s_clusters(centering, write):
    centering("analyze", write("a.conllu", conllu(*KILN) + conllu(*PAIR, name="pair")), "--output", "out.jsonl")
    first, second = map(json.loads, Path("out.jsonl").read_text(encoding="utf-8").splitlines())
    assert first == {
        "doc_key": "story",
        "sentences": [["Mira", "built", "a", "kiln"], ["She", "sold", "it"]],
        "clusters": [[[0, 0], [4, 4]], [[2, 3], [6, 6]]],
        "entities": ["mira", "kiln"],
    }
    assert second["entities"] == ["mira", "tess", "mira+tess", None]


def test_a_parsed_file_is_written_with_its_trees(model, centering, write):
    centering("analyze", write("a.ctr", "[Mary] built [a kiln].\n[She]{?mary} sold [it]{not:mary}."), "-o", "a.jsonl")
    centering("analyze", "a.jsonl", "--output", "a.conllu")
    assert rows(Path("a.conllu").read_text(encoding="utf-8"))[0][6:8] == ["2", "nsubj"]
    assert table(centering, "a.conllu") == table(centering, "a.jsonl")


@pytest.mark.parametrize("name", ["work.conllu", "work.jsonl"])
def test_no_annotation_is_replaced_and_no_answer_handed_out(centering, write, name):
    assert "the file exists" in centering("analyze", "examples/bakery.ctr", "--output", write(name, "mine")).err
    assert Path(name).read_text(encoding="utf-8") == "mine"
    assert centering("analyze", "examples/bakery.ctr", "--blank", "--output", f"new-{name}").status == 2
