"""Reading CoNLL-U with CorefUD coreference."""

import re

import pytest
from treebank import HEADER, KILN, POTTERY, conllu

import centering_asp as ca
from centering_asp.formats.dsl_writer import write_dsl

GOOD = conllu(*KILN)


def read(*lines, segments="document", **how):
    (discourse,) = ca.parse(conllu(*lines, **how), "story.conllu", segments=segments)
    return discourse


def mentions(*lines, **how):
    """The last sentence's mentions, under their words."""
    line = read(*lines, **how).lines[-1]
    return {line.text[span.start : span.end]: span.tags for span in line.spans if not span.tags.clause}


def shape(*lines):
    """The last sentence with its brackets, and each entity or clause kind."""
    written = write_dsl(read(*lines)).splitlines()[-1]
    written = re.sub(r"^\(\d+\)(\{.*?\})? ", "", written)
    return re.sub(r"\{[^{}]*?(?:=|(\?)|clause:)([^ {}]*)[^{}]*\}", r"\1\2", written)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Mira/2/nsubj/(e1) sang/0/root", ["verb:sang"]),
        ("Mira/3/nsubj/(e1) is/3/cop potter/0/root", ["verb:is"]),
        ("Mira/3/nsubj/(e1) 'll/3/aux sing/0/root", ["verb:sing"]),
        ("Mira/3/nsubj/(e1) is/3/aux:pass tired/0/root///ADJ", ["verb:tired voice:passive"]),
        ("Mira/0/root/(e1)", [""]),
        ("Mira/2/nsubj/(e1) _/0/root///VERB", [""]),
        ("And/4/cc then/4/advmod///ADV Mira/4/nsubj/(e1) sang/0/root", ["verb:sang connective:and connective:then"]),
        ("Mira/3/nsubj/(e1) then/3/advmod///ADV sang/0/root", ["verb:sang"]),
        ("Why/3/advmod//PronType=Int/ADV Mira/3/nsubj/(e1) sang/0/root", ["verb:sang"]),
        ("Mira/2/nsubj/(e1) sang/0/root and/4/cc left/2/conj", ["verb:sang", "verb:left connective:and"]),
        ("Mira/2/nsubj/(e1) came/0/root to/4/mark///PART sing/2/advcl", ["verb:came", "verb:sing"]),
        (
            "sing/0/root so/5/mark that/2/fixed Jon/5/nsubj/(e1) left/1/advcl",
            ["verb:sing", "verb:left connective:so_that"],
        ),
        ("sing/0/root as/5/mark if/5/mark Jon/5/nsubj/(e1) left/1/advcl", ["verb:sing", "verb:left connective:as_if"]),
        (
            "sing/0/root when/4/advmod//PronType=Int/ADV Jon/4/nsubj/(e1) left/1/advcl",
            ["verb:sing", "verb:left connective:when"],
        ),
    ],
)
def test_verb_and_connective_of_the_line_and_of_each_clause(words, expected):
    (line,) = read(words).lines
    found = [line.tags, *(span.tags.own for span in line.spans if span.tags.clause)]
    assert [" ".join(map(":".join, tags)) for tags in found] == expected


@pytest.mark.parametrize(
    ("header", "bracket"),
    [
        ("eid-etype-head-other", "e1-person-1"),
        ("head-etype-eid", "1-person-e1"),
        ("entity-GRP-infstat-MIN", "person-7-new-1"),
        ("etype-eid-other", "person-e1-link:Mira-Holt"),
        ("", "e1-person-1"),
    ],
)
def test_the_header_orders_the_fields(header, bracket):
    lines = f"Mira/2/nsubj/({bracket}) left/0/root", f"She/2/nsubj/({bracket}) sang/0/root"
    first, second = read(*lines, header=header and f"# global.Entity = {header}").lines
    assert (first.spans[0].tags.entity, first.spans[0].tags.sort) == ("mira", "person")
    assert second.spans[0].tags.answer == "mira"


def test_a_header_holds_for_the_later_documents():
    line = "Mira/2/nsubj/(person-e1) met/0/root Tess/2/obj/(person-e2)"
    text = conllu(line, header="# global.Entity = etype-eid") + conllu(line, name="next", header="")
    assert ca.analyze(ca.parse(text)[1]).utterances[0].cf == ("mira", "tess")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        pytest.param(
            "the/2/det/(e1 lid/0/root of/5/case a/5/det/(e2 pot/2/nmod/e2)e1)",
            "[the lid of [a pot]pot]lid",
            id="nested",
        ),
        pytest.param(
            "a/2/det/(e1[1:2] potter/3/nsubj/e1[1:2]) came/0/root with/5/case/(e1[2:2] bowls/2/nmod/e1[2:2])",
            "[a potter]potter came with bowls",
            id="discontinuous",
        ),
        pytest.param(
            "bowls/3/nmod/(e1[1:2]-object-2) saw/0/root Mira/2/obj/(e1[2:2]-object-2)",
            "bowls saw [Mira]mira",
            id="the head is in the second part",
        ),
        pytest.param(
            "clay/2/dep/(e1-x-1 pot/0/root/e1)(e2-x-3 lid/2/dep rim/2/dep/e2)",
            "[clay pot]clay [lid rim]rim",
            id="crossing",
        ),
        pytest.param(
            "Mira/2/nmod:poss/(e1-person-2(e1-person-1) self/0/root/e1)", "[[Mira]mira self]mira", id="self-nested"
        ),
        pytest.param("Mira/0/root/(e1-person-1)(e2-place-1)", "[[Mira]mira_2]mira", id="one span"),
        pytest.param("Mira/0/root/(e1-person-1) Holt/1/dep/(e1-place-1)", "[Mira]mira [Holt]mira", id="two types"),
        pytest.param(
            "She'll*2 She/3/nsubj/(e1) 'll/3/aux sing/0/root", "[She]she'll sing", id="a mention cuts a token"
        ),
        pytest.param("ging/0/root zum*2 zu/4/case dem/4/det/(e1 Ofen/1/obl/e1)", "ging zu [dem Ofen]ofen", id="zu dem"),
        pytest.param("ging/0/root zum*2 zu/4/case/(e1 dem/4/det Ofen/1/obl/e1)", "ging [zum Ofen]ofen", id="zum"),
        pytest.param("Mira/0/root/(e1)|SpaceAfter=No ./1/punct", "[Mira]mira.", id="no space"),
    ],
)
def test_spans(line, expected):
    assert shape(line) == expected


def test_an_empty_node_is_a_zero():
    lines = "# lang = cs", "Jana/0/root/(e1)/Gender=Fem|Number=Sing", "∅/1/nsubj/(e1)/Gender=Fem odešla/0/root"
    zero = mentions(*lines)[""]
    assert (zero.role, zero.gender, zero.open, zero.answer) == ("subj", "fem", True, "jana")
    last = ca.analyze(read(*lines)).utterances[-1]
    assert (last.text, last.cb) == ("odešla", "jana")


def test_bridges_groups_speakers_and_metadata():
    discourse = read("# meta::title = Clay", "# meta::summary = Long.", *POTTERY)
    meta = dict(discourse.meta)
    assert (discourse.title, discourse.language, meta["genre"], meta.get("summary")) == ("Clay", "en", "fiction", None)
    assert discourse.lines[2].spans[0].tags.bridges == ("kiln",)
    assert discourse.lines[4].spans[0].tags.entity == "mira+tess"
    assert [line.speaker for line in discourse.lines[-2:]] == ["speaker", "ida"]


def test_speaker_and_addressee_are_no_antecedents():
    ask = "# speaker = Ida", "I/2/nsubj/(e1-person) thanked/0/root you/2/obj/(e2-person)"
    reply = "# speaker = Bo", "# addressee = Ida", "I/2/nsubj/(e2-person) met/0/root her/2/obj/(e3-person)"
    discourse = read("Tess/0/root/(e3-person)", *ask, *reply)
    assert [(line.speaker, line.addressee) for line in discourse.lines[1:]] == [("ida", "bo"), ("bo", "ida")]
    assert ca.analyze(discourse).utterances[-1].referents == ("tess",)


@pytest.mark.parametrize(
    ("segments", "starts"), [("document", [1]), ("paragraph", [1, 3, 4, 5, 6]), ("walker", [1, 4, 6])]
)
def test_segments(segments, starts):
    paragraphs = [
        KILN[1],  # a pronoun as the subject
        "Otto/2/nsubj/(e3-person) sold/0/root his/4/nmod:poss/(e3-person) bowls/2/obj",  # it fits a phrase before it
        "Otto/2/nsubj/(e3-person) met/0/root her/2/obj/(e1-person)",  # it fits none
        "Tess/2/nsubj/(e4-person) sang/0/root",
    ]
    lines = read(*KILN, *(line for first in paragraphs for line in ("# newpar", first)), segments=segments).lines
    assert [int(line.label) for line in lines if line.starts_segment] == starts


@pytest.mark.parametrize(("head", "name", "role"), [("1", "clay", None), ("", "pot", "subj"), ("9", "pot", "subj")])
def test_the_head_comes_from_its_field_or_else_the_tree(head, name, role):
    tags = mentions(f"clay/2/amod/(e1-object-{head} pot/3/nsubj/e1) cracked/0/root")["clay pot"]
    assert (tags.entity, tags.role) == (name, role)


@pytest.mark.parametrize(
    ("relation", "role"),
    [
        ("nsubj", "subj"),
        ("nsubj:pass", "subj"),
        ("obj", "obj"),
        ("iobj", "obj2"),
        ("obl", "obl"),
        ("obl:tmod", None),
        ("nmod:poss", "poss"),
        ("nmod", None),
    ],
)
def test_roles(relation, role):
    assert mentions(f"gave/0/root Mira/1/{relation}/(e1)")["Mira"].role == role


@pytest.mark.parametrize(("linker", "number"), [("and", "pl"), ("or", "sg")])
def test_a_coordination(linker, number):
    found = mentions("# lang = en", f"Mira/4/nsubj/(e3(e1) {linker}/3/cc Tess/1/conj/(e2)e3) sang/0/root")
    assert (found[f"Mira {linker} Tess"].number, found["Tess"].role) == (number, "subj")


@pytest.mark.parametrize(
    ("line", "predicative"),
    [
        ("Mira/3/nsubj is/3/cop potter/0/root/(e1)", True),
        ("Mira/0/root potter/1/appos/(e1)", True),
        ("came/0/root as/3/case potter/1/obl/(e1)", True),
        ("Mira/4/nsubj is/4/cop with/4/case potter/0/root/(e1)", False),
    ],
)
def test_predicatives(line, predicative):
    assert mentions(line)["potter"].predicative == predicative


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        ("when/5/mark Otto/5/nsubj left/2/advcl", "[when Otto left]tensed"),
        ("and/5/cc Otto/5/nsubj left/2/conj", "[and Otto left]tensed"),
        ("and/4/cc left/2/conj", "[and left]untensed"),
        ("to/4/mark leave/2/xcomp", "[to leave]untensed"),
        ("that/5/mark Otto/5/nsubj left/2/ccomp ./5/punct", "[that Otto left]complement ."),
        ('"/5/punct Otto/5/nsubj left/2/ccomp "/5/punct', '[" Otto left "]speech'),
        ("'/5/punct///PUNCT Otto/5/nsubj left/2/ccomp '/5/punct///PUNCT", "[' Otto left ']speech"),
        ("Otto/2/obj who/5/nsubj left/3/acl:relcl", "Otto [who left]relative"),
        ("Otto/2/obj who/5/nsubj left/3/acl", "Otto [who left]relative"),
    ],
)
def test_clause_kinds(rest, expected):
    assert shape(f"Mira/2/nsubj/(e1) said/0/root {rest}").endswith(expected)


MIRA, OTTO = "Mira/2/nsubj/(e1)", "Otto/2/obj/(e2)"


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (f"{MIRA} came/0/root sing/2/xcomp", "subj"),
        (f"{MIRA} saw/0/root {OTTO} sing/2/xcomp", "obj"),
        (f"{MIRA} saw/0/root Otto/2/iobj/(e2) sing/2/xcomp", "obj"),
        (f"{MIRA} promise/0/root///VERB {OTTO} to/5/mark sing/2/xcomp", "subj"),
        ("Mira/3/nsubj:pass/(e1) is/3/aux:pass told/0/root///VERB to/5/mark sing/3/xcomp", "subj"),
        (f"{MIRA} saw/0/root {OTTO} sing/2/xcomp and/6/cc leave/4/conj", "obj subj"),
        (f"{MIRA} saw/0/root Otto/2/obj/(e3(e2) and/5/cc Jon/3/conj/(e4)e3) sing/2/xcomp", "obj"),
        # The enhanced graph is asked where there is no object.
        (f"{MIRA} said/0/root to/4/case Otto/2/obl|5:nsubj:xsubj/(e2) sing/2/xcomp", "obj"),
        (f"Mira/2/nsubj|4:nsubj:xsubj/(e1) saw/0/root {OTTO} sing/2/xcomp", "obj"),
        # Adjuncts
        (f"{MIRA} met/0/root {OTTO} to/5/mark sing/2/advcl", "subj"),
        (f"{MIRA} thanked/0/root {OTTO} for/5/mark sing/2/advcl", "none"),
        ("bowls/3/nsubj:pass/(e1) is/3/aux:pass sold/0/root to/5/mark leave/3/advcl", "none"),
        (f"{MIRA} left/0/root odešel/2/advcl//Tense=Past|VerbForm=Part|Voice=Act/VERB", "none"),
        # Conjuncts
        (f"{MIRA} met/0/root {OTTO} and/5/cc left/2/conj", "subj"),
        (f"{MIRA} came/0/root Otto/4/nsubj/(e2) sang/2/conj and/6/cc left/2/conj", "none"),
        (f"{MIRA} saw/0/root {OTTO} sing/2/xcomp and/6/cc left/4/conj", "obj none"),
        (f"{MIRA} sings/0/root//Mood=Ind|VerbForm=Fin/VERB hush/2/conj//Mood=Imp|VerbForm=Fin/VERB", "none"),
        # The tree does not tell.
        (f"{MIRA} met/0/root {OTTO} to/5/mark sing/3/acl", "none"),
        (f"{MIRA} left/0/root sing/2/parataxis", "none"),
        ("sing/2/csubj cracked/0/root bowls/2/obj/(e1)", "none"),
        # The clause has a subject of its own, whether or not that is a mention.
        (f"{MIRA} left/0/root Otto/4/nsubj/(e2) sing/2/advcl", "none"),
        (f"{MIRA} left/0/root Otto/4/nsubj sing/2/advcl", "none"),
        (f"{MIRA} left/0/root it/4/expl sing/2/advcl", "none"),
        # The controller is no mention, so the tag would point at another.
        (f"{MIRA} saw/0/root Otto/2/obj in/5/case Rome/2/obl/(e2) sing/2/xcomp and/8/cc leave/6/conj", "none none"),
        # The clause of "left" has no span, so the span around "sing" is that of "came".
        (f"{MIRA} came/0/root Otto/4/nsubj/(e2) left/2/dep sing/4/xcomp", "none"),
        # A clause that is a mention too
        (f"{MIRA} came/0/root to/4/mark/(e2 sing/2/xcomp/e2)", "subj"),
    ],
)
def test_the_controller_of_each_untensed_clause(words, expected):
    (line,) = read(words).lines
    assert [span.tags.control for span in line.spans if span.tags.clause == "untensed"] == expected.split()


@pytest.mark.parametrize(
    ("line", "form"),
    [
        ("Mira/0/root/(e1)", "name"),
        ("the/2/det/(e1 pot/0/root/e1)", "def"),
        ("this/2/det/(e1 pot/0/root/e1)", "def"),
        ("his/2/nmod:poss/(e1 pot/0/root/e1)", "def"),
        ("a/2/det/(e1 pot/0/root/e1)", "indef"),
        ("she/0/root/(e1)", "pron"),
        ("herself/0/root/(e1)", "refl"),
        ("pot/0/root who/3/nsubj/(e1) left/1/acl:relcl", "rel"),
    ],
)
def test_forms(line, form):
    assert [tags.form for tags in mentions(line).values()] == [form]


def test_only_a_plain_third_person_pronoun_with_an_earlier_mention_is_open():
    found = mentions(KILN[0], "She/2/nsubj/(e1) gave/0/root herself/2/iobj/(e1) them/2/obj/(e3) I/2/dep/(e1)")
    assert [text for text, tags in found.items() if tags.open] == ["She"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("bowls/0/root/(e1-object)", (None, "pl", "thing")),
        ("Ofen/0/root/(e1)/Gender=Masc|Number=Sing/NOUN", ("masc", "sg", None)),
        ("aunt/0/root/(e1-person)", ("fem", "sg", "person")),
        ("Mrs/2/nmod:desc/(e1-person-2 John/0/root/e1)", ("fem", "sg", "person")),
        ("Victoria/0/root/(e1-place)", (None, "sg", "thing")),
        ("cat/0/root/(e1-animal)", (None, "sg", None)),
    ],
)
def test_agreement(line, expected):
    (tags,) = mentions("# lang = en", line).values()
    assert (tags.gender, tags.number, tags.sort) == expected


@pytest.mark.parametrize(("possessive", "gender", "owner"), [("seine", "Fem", "jan"), ("ihren", "Masc", "eva")])
def test_a_german_possessive_agrees_with_its_owner(possessive, gender, owner):
    entity = "e1" if owner == "eva" else "e2"
    discourse = read(
        "Eva/2/nsubj/(e1)/Gender=Fem|Number=Sing sah/0/root Jan/2/obj/(e2)/Gender=Masc|Number=Sing",
        f"{possessive}/2/det:poss/({entity})/Gender={gender}|Number=Sing|Poss=Yes|PronType=Prs/DET "
        f"Ding/3/nsubj//Gender={gender}/NOUN kam/0/root",
    )
    assert (discourse.language, ca.analyze(discourse).utterances[1].referents) == ("de", (owner,))


def test_a_language_without_a_lexicon_agrees_by_features():
    discourse = read(
        "Eva/2/nsubj/(e1)/Gender=Fem|Number=Sing ziet/0/root///VERB Luc/2/obj/(e2)/Gender=Masc|Number=Sing",
        "hij/2/nsubj/(e2)/Gender=Masc|Number=Sing|Person=3|PronType=Prs/PRON lacht/0/root///VERB",
    )
    assert (discourse.language, ca.analyze(discourse).utterances[1].referents) == ("und", ("luc",))


def test_names_are_readable_and_distinct():
    discourse = read(
        "a/2/det/(e1 potter/0/root/e1) pot/2/dep/(e2) pot/2/dep/(e3)", "Zoë/0/root/(e1 O'Hara/1/flat/e1) pot/1/dep/(e2)"
    )
    assert [span.tags.entity for span in discourse.lines[0].spans] == ["zoë_o_hara", "pot", "pot_2"]


def ids(outcome):
    return [document["id"] for document in outcome.json["documents"]]


def test_folders_and_files_of_many_documents(centering, write):
    write("corpus/a.conllu", GOOD + conllu(*KILN, name="other") + "# newdoc\n" + conllu(*KILN, name="") + GOOD)
    write("corpus/deep/b.conll", conllu(*KILN, name=""))
    write("corpus/deep/c.ctr", "@document third\n[Mira] left.")
    write("corpus/deep/d.ctr", "[Mira] left.\n@document fifth\n[Tess] left.")
    write("corpus/.hidden/e.conllu", GOOD)
    write("corpus/notes.txt", "Not a corpus.")
    expected = ["story", "other", "a-3", "story-2", "b", "third", "d", "fifth"]
    assert ids(centering("analyze", "corpus", "--format", "json")) == expected
    for one in ("story-2", "third"):
        assert ids(centering("analyze", "corpus", "--document", one, "--format", "json")) == [one]


def test_standard_input(centering):
    text = GOOD + conllu(*KILN, name="other")
    assert ids(centering("analyze", "-", "--format", "json", stdin=text)) == ["story", "other"]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.rstrip(),
        lambda text: text.replace("\n\n", "\n\n\n"),
    ],
    ids=["BOM", "CRLF", "no-break spaces", "no last line break", "more blank lines"],
)
def test_how_a_file_was_saved_makes_no_difference(saved, centering, write):
    text = conllu(*POTTERY) + conllu(*KILN, name="other")
    assert centering("convert", write("b.conllu", saved(text))) == centering("convert", write("a.conllu", text))


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("\tbuilt\tbuilt", "\tbuilt", 4, "cannot read the HEAD column"),
        ("root\t_\t_\n3\ta", "root\t_\n3\ta", 4, "this line has 9 columns"),
        ("2\tsold", "two\tsold", 9, "cannot read the ID column"),
        ("3\tit", "5\tit", 10, "word 3 should come here"),
        ("e2)\n\n", "e2)\n", 7, "word 5 should come here"),
        ("\t4\tdet", "\t14\tdet", 5, "the head 14 is not a word of this sentence"),
        ("1\tShe", "1-7" + "\t_" * 9 + "\n1\tShe", 8, "this multiword token covers words that the sentence lacks"),
        ("Entity=e2)", "_", 5, "the mention of e2 is never closed"),
        ("Entity=e2)", "Entity=e7)", 6, "e7) closes a mention that is not open"),
        ("Entity=e2)", "Entity=e2", 6, "cannot read Entity=e2"),
        ("Entity=e2)", "Entity=e2)|Bridge=e1", 6, "cannot read Bridge=e1"),
        ("(e2-object-1)", "(e2[1/2]-object-1)", 10, "the discontinuous mention of e2 lacks a part"),
        ("(e2-object-1)", "(e2[2/2]-object-1)", 10, "e2[2/2] continues a mention that has not begun"),
        ("(e2-object-1)", "(-object-1)", 10, "names no entity"),
        (HEADER, "# global.Entity = etype-head", 2, "global.Entity has no field eid or GRP"),
    ],
)
def test_a_mistake_is_named_by_file_and_line(old, new, line, message, centering, write):
    assert GOOD.count(old) == 1
    # A good document stands first, so that the lines are counted from the top of the file.
    status, _, err = centering("analyze", write("bad.conllu", conllu(*KILN, name="first") + GOOD.replace(old, new)))
    assert status == 2
    assert err.startswith(f"bad.conllu:{line + 11}:")
    assert message in err.splitlines()[0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (conllu("Mira/2/nsubj left/0/root"), "the file has no Entity annotation"),
        ("", "the file has no Entity annotation"),
        (GOOD.replace("\n", "\r"), "the lines end in CR alone"),
        (GOOD.replace("Mira", "Zoë").encode("latin-1"), "the file is not UTF-8"),
    ],
    ids=["plain UD", "empty", "CR", "Latin-1"],
)
def test_a_file_that_cannot_be_used_says_why(content, message, centering, write):
    status, out, err = centering("evaluate", write("bad.conllu", content))
    assert (status, out) == (2, "")
    assert err.startswith("bad.conllu") and message in err


@pytest.mark.parametrize("command", ["analyze", "convert", "evaluate", "stats"])
def test_bad_documents_are_counted_and_the_rest_are_done(command, centering, write):
    first, last = conllu(*KILN, name="first"), conllu(*POTTERY, name="last")
    write("good/a.conllu", first + last)
    write("mixed/a.conllu", first + GOOD.replace("Entity=e2)", "_") + last)
    write("mixed/b.ctr", "[Mira left.")
    status, out, err = centering(command, "mixed")
    assert (status, out) == (2, centering(command, "good").out)
    assert "a.conllu:16:" in err and "b.ctr:1:" in err and "2 documents of 4 could not be done" in err


def test_an_empty_folder(centering, write):
    write("corpus/notes.md", "Not a corpus.")
    status, _, err = centering("stats", "corpus")
    assert status == 2 and "the folder has no .ctr, .conllu or .txt file" in err
