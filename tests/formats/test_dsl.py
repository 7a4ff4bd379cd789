"""The discourse DSL: what a file means, and what its mistakes are told."""

import unicodedata

import pytest

from centering_asp import InputError, LimitError, analyze, limits, load_theory, parse
from centering_asp.formats.defaults import interpret
from centering_asp.formats.languages import Lexicons
from centering_asp.lint.discourse import check_discourse
from centering_asp.solve.task import prepare

BFP = load_theory()


def document(text):
    (discourse,) = parse(text, "t.ctr")
    return discourse


def interpreted(text):
    discourse = document(text)
    lexicon = Lexicons()[discourse.language]
    return interpret(discourse, lexicon)


def mentions(text):
    return [mention for sentence in interpreted(text).sentences for mention in sentence.mentions]


def last(text):
    return analyze(document(text), BFP).utterances[-1]


def test_labels_comments_and_segments():
    lines = document("# note\n(a'.1-b) One.\n\n  # note\nTwo.\n---\n(é) Three.\n(…) Four.\n(so to say) Five.").lines
    assert [(line.label, line.text, line.starts_segment) for line in lines] == [
        ("a'.1-b", "One.", True),
        ("2", "Two.", False),
        ("é", "Three.", True),
        ("4", "(…) Four.", False),
        ("5", "(so to say) Five.", False),
    ]


@pytest.mark.parametrize("rule", ["---", " ----- ", "—", "—-", "–-"])
def test_a_segment_starts_without_cb_or_transition(rule):
    utterance = last(f"[Ada]{{subj fem}} sat.\n{rule}\n[She]{{subj}} rose.")
    assert (utterance.label, utterance.cb, utterance.transition, utterance.referents) == ("2", None, None, ("ada",))


def test_only_the_first_label_is_one():
    assert [line.text for line in document("(a){n:1} (b) One.\n{n:2}(b) (c) Two.").lines] == ["(b) One.", "(c) Two."]


def test_a_backslash_makes_any_character_text():
    (line,) = document(r"\# \[1\] \{x\} \\ [a\]b]").lines
    assert (line.text, len(line.spans)) == (r"# [1] {x} \ a]b", 1)


def test_spans_nest_in_text_order():
    assert [m.text for m in mentions("[[[her] aunt]'s dog] and []")] == ["her aunt's dog", "her aunt", "her", ""]


@pytest.mark.parametrize("tags", ["subj fem =ada", "=ADA,Fem, S", " FEM  =Ada SUBJ "])
def test_tags_come_in_any_order_and_case(tags):
    (mention,) = mentions(f"[x]{{{tags}}}")
    assert (mention.tags.role, mention.tags.gender, mention.entity) == ("subj", "fem", "ada")


def test_own_tags_are_folded_and_may_repeat():
    (line,) = document("[[Ada]{Theta:Agent subj, theta:source} left]{at:10:30 clause:tensed}").lines
    assert [span.tags.own for span in line.spans] == [(("at", "10:30"),), (("theta", "agent"), ("theta", "source"))]
    assert (line.spans[0].tags.clause, line.spans[1].tags.role) == ("tensed", "subj")


@pytest.mark.parametrize("key", ["verb", "case", "pos", "ref", "rel", "topic", "clause_type", "my_note", "कारक"])
def test_a_key_of_ones_own(key):
    assert mentions(f"[Ada]{{{key}:x}}")[0].tags.own == ((key, "x"),)


@pytest.mark.parametrize(
    ("heading", "label"),
    [("(a){Verb:sit}", "a"), ("(a) { verb:sit, } ", "a"), ("{verb:sit} (a) ", "a"), ("  {verb:sit} ", "1")],
)
def test_tags_on_an_utterance(heading, label):
    (line,) = document(f"{heading}[Ada] sat.").lines
    assert (line.label, line.tags, line.text, line.spans[0].start) == (label, (("verb", "sit"),), "Ada sat.", 0)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{k:line} [when [Bo] left]{clause:tensed k:when} [Ada] sat", ["k:when", "k:line"]),
        ("{k:line} [Ada] sat [when [Bo] left]{clause:tensed}", ["k:line", ""]),
        ("{k:line} [Ada] tried [to sit]{clause:untensed k:to}", ["k:line"]),
        ("{k:line n:1} [[Ada] sat]{clause:tensed k:sat} and [[Bo] left]{clause:tensed}", ["k:sat n:1", ""]),
        (
            "[Ada] sat [as [[Bo] left]{clause:tensed} and [[Cy] came]{clause:tensed}]{clause:tensed k:as}",
            ["", "k:as", ""],
        ),
    ],
)
def test_a_clause_that_becomes_a_unit_takes_its_tags_along(text, expected):
    units = prepare(document(text), load_theory(settings={"unit": "clause"}), {}, 10).units
    assert [" ".join(map(":".join, unit.line.tags)) for unit in units] == expected


def test_roles_rank_the_cf():
    assert last("[u] [v]{poss} [w]{obl} [x]{obj2} [y]{O} [z]{S} [p]{pred}").cf == tuple("zyxwuv")


def test_a_subordinate_subject_ranks_below_the_main_clause():
    assert last("[When [Bo]{subj} left]{clause:tensed} [Ada]{subj} ate [soup]{obj}").cf == ("ada", "soup", "bo")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("[An old sailor] [the Old  Sailor's] [“old sailor,”]", ["old_sailor"] * 3),
        ("[Ada’s] [A] [this boat]", ["ada", "a", "this_boat"]),
        ("[a cat] [a cat]{new} [a cat]{new} [the cat]", ["cat", "cat_2", "cat_3", "cat"]),
        ("[Jürgen] [ОЛЬГА] [猫] [सीता] [İpek]", ["jürgen", "ольга", "猫", "सीता", "ipek"]),
        ("@language de\n[eine Linde] [der Linde]", ["linde", "linde"]),
        ("@language en-GB\n[the lorry]", ["lorry"]),
        ("@language nl\n[de kat]", ["de_kat"]),
        ("@language fra\n[le chat] [l'arbre] [L’arbre]", ["chat", "arbre", "arbre"]),
        ("[[Ada] and [Bo]] [the pair]{=bo+ada}", ["ada+bo", "ada", "bo", "ada+bo"]),
        ("[[Ada] with [Bo]]", ["ada_with_bo", "ada", "bo"]),
        ("[I] [you] [we]\n@speaker Ada\n@addressee Bo\n[me] [your]", ["speaker", "addressee", "we", "ada", "bo"]),
        ("[a man [[who]{subj} sang]{clause:relative}]{=man}", ["man", "man"]),
        ("[the cook], [who]{subj} sang", ["cook", "cook"]),
    ],
)
def test_entities_are_named_after_their_words(text, names):
    assert [mention.entity for mention in mentions(text)] == names


@pytest.mark.parametrize(
    ("span", "form", "is_open"),
    [
        ("[she]", "pron", True),
        ("[she]{=ada}", "pron", False),
        ("[]", "zero", True),
        ("[herself]", "refl", True),
        ("[I]", "pron", False),
        ("[Ada]", "name", False),
        ("[IT]", "name", False),
        ("[IT]{stress}", "pron", True),
        ("[HERSELF]", "refl", True),
        ("[NASA]", "name", False),
        ("[the cook]", "def", False),
        ("[the cook]{?}", "def", True),
        ("[a cook]", "indef", False),
        ("[yon]{pron}", "pron", True),
    ],
)
def test_form_and_openness(span, form, is_open):
    (mention,) = mentions(f"{span} came.")
    assert (mention.form, mention.open) == (form, is_open)


@pytest.mark.parametrize(
    ("text", "referent"),
    [
        ("[Bo]{subj masc} met [Ada]{obj fem}\n[She]{subj}", "ada"),
        ("[Bo]{subj masc} met [Ada]{obj fem}\n[She]{subj masc}", "bo"),
        ("[Kim]{subj} sat\n[She]{subj} rose\n[He]{subj}", None),
        ("[the crew]{subj} sat\n[They]{subj}", None),
        ("[[Ada] and [Bo]]{subj} sat\n[They]{subj}", "ada+bo"),
        ("[Ada]{subj sort:person} has [tea]{obj sort:drink}\n[]{subj sort:drink}", "tea"),
        ("[Ada]{subj fem} met [Eve]{obj fem}\n[She]{subj not:ada}", "eve"),
        ("[Ada]{subj fem} met [Eve]{obj fem}\n[She]{subj ?eve}", "ada"),
        ("@entity Ada fem\n[She]{subj}", "ada"),
        ("@speaker ada\n[Ada]{subj fem} sat\n[She]{subj}", None),
        ("@language de\n[Udo]{subj masc} malt [Boote]{obj pl}\n[Sie]{subj}", "boote"),
        ("@language de\n[Uta]{subj fem} malt [ein Kind]{obj neut}\n[ihm]{obj}", "kind"),
        ("[Ada]{subj fem} met [Bo]{obj masc}\nThen [HE]{subj} sat", "bo"),
        ("[the ship]{subj neut/fem} lost [her]{poss} mast", "ship"),
        ("[the ship]{subj neut/fem} sank\n[He]{subj}", None),
        ("[the crew]{subj sg/pl} lost [their]{poss} way", "crew"),
        ("@entity crew sg/pl\n[They]{subj}", "crew"),
        ("@entity cook com\n[She]{subj}", "cook"),
        ("[the cook]{subj com} has [a pan]{obj neut}\n[It]{subj}", "pan"),
        ("[the pan]{subj neut} hit [Bo]{obj masc}\n[hen]{pron com}", "bo"),
        ("[Kim]{subj} sat\n[They]{subj sg/pl}", "kim"),
        ("[the band]{subj} sat\n[the group]{subj ? sg/pl}", "band"),
    ],
)
def test_tags_steer_resolution(text, referent):
    assert last(text).referents == (referent,)


def test_stress_reaches_the_rules():
    task = prepare(document("[HE] told [her] that [I] saw [Bo]{stress} in [US]"), BFP, {}, 10)
    facts = [str(fact) for fact in task.facts(task.units[0])]
    assert [fact for fact in facts if "stress" in fact] == ["tagged(m(1,1),stress)", "tagged(m(1,4),stress)"]


def test_a_gap_stands_for_the_mention_that_its_clause_modifies():
    assert mentions("[the jug [[Bo]{subj} made []{obj rel}]{clause:relative}]{=jug}")[-1].entity == "jug"


def test_a_lexicon_key_may_have_several_values():
    text = '[third_person]\n"com sg" = ["den"]\n"neut sg/pl" = ["det"]'
    assert Lexicons({"lexicon/sv.toml": text})["sv"].third_person == {
        "den": (("masc", "sg"), ("fem", "sg")),
        "det": (("neut", "sg"), ("neut", "pl")),
    }


def test_status_is_inferred():
    text = "[Ada] sat\n[Ada] [she] [the lid]{of:ada} [Bo] [[Ada]'s hat] [a cup] [a jug]{unused}"
    utterance = analyze(document(text), "functional").utterances[-1]
    statuses = [mention.information_status for mention in utterance.mentions]
    assert statuses == ["evoked", "evoked", "inferable", "unused", "anchored", "evoked", "new", "unused"]


def test_documents_share_only_the_preamble():
    one, two = parse("@language de\n@meta Genre a tale\n@document one\n@title Eins\n[x]\n@document two\n[y]")
    assert (one.id, one.title, one.language, one.meta) == ("one", "Eins", "de", (("genre", "a tale"),))
    assert (two.id, two.title, two.language, [line.label for line in two.lines]) == ("two", None, "de", ["1"])


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("[Ada]{sbj}", "1:7", "Did you mean 'subj'?"),
        ("[Ada]{female}", "1:7", "Did you mean 'fem'?"),
        ("[Ada]{objekt}", "1:7", "Did you mean 'obj'?"),
        ("[Ada]{relative}", "1:7", "clause:relative"),
        ("ok\n[Ada]{subj obj}", "2:12", "both give the role"),
        ("[Ada]{=a ?}", "1:10", "both give the referent"),
        ("[Ada]{= a}", "1:7", "needs a name"),
        ("[Ada]{agent}", "1:7", "A tag of your own is KEY:VALUE"),
        ("[Ada]{theta=agent}", "1:7", "'theta:agent'"),
        ("[Ada]{theta: agent}", "1:7", "Write theta:VALUE, without a space"),
        ("[Ada]{:agent}", "1:7", "needs a key"),
        ("[Ada]{subj;theta:agent}", "1:7", "cannot hold ';'"),
        ("[Ada]{srot:person}", "1:7", "Did you mean 'sort:person'?"),
        ("[Ada]{cluase:tensed}", "1:7", "Did you mean 'clause:tensed'?"),
        ("[Ada]{clause:tense}", "1:7", "Did you mean 'clause:tensed'?"),
        ("[Ada]{nt:bo}", "1:7", "Did you mean 'not:bo'?"),
        ("[Ada]{nto:odd}", "1:7", "as in my_nto:odd"),
        ("[Ada]{cause:tensed}", "1:7", "Did you mean 'clause:tensed'?"),
        ("[Ada]{op:neg}", "1:7", "as in my_op:neg"),
        ("[Ada]{role:subj}", "1:7", "The role is a bare word: subj."),
        ("[Ada]{gender:female}", "1:7", "masc, fem, neut"),
        ("[Ada]{num:pl}", "1:7", "The number is a bare word: pl."),
        ("[Ada]{entity:ada}", "1:7", "write =ada"),
        ("[Ada]{topic:yes}", "1:7", "Did you mean 'topic'?"),
        ("(a){verb:sit subj} [Ada]", "1:14", "cannot describe an utterance"),
        ("{sort:event} [Ada]", "1:2", "cannot describe an utterance"),
        ("{laughs} [Ada]", "1:2", "write \\{"),
        (" {verb:sit}", "1:2", "have no utterance"),
        ("(a) {verb:sit [Ada]", "1:5", "'{' is never closed"),
        ("(a){verb:sit}{n:1} [Ada]", "1:14", "one pair of braces"),
        ("[Ada] sat {verb:sit}", "1:11", "or open the line"),
        ("@entity ada age:9", "1:13", "not an entity"),
        ("[Ada] {subj}", "1:7", "must follow ']'"),
        ("[Ada]{subj", "1:6", "'{' is never closed"),
        ("so [Ada\nsat]", "1:4", "'[' is never closed"),
        ("Ada] sat", "1:4", "closes nothing"),
        ("Ada \\", "1:5", "ends in a backslash"),
        ("@titel x", "1:1", "Did you mean '@title'?"),
        ("@speaker", "1:1", "@speaker NAME"),
        ("@entity ada subj", "1:13", "not an entity"),
        ("@entity ada\n@entity Ada", "2:9", "declared twice"),
        ("x\n@language de", "2:1", "one language"),
        ("@document a\n@document a", "2:1", "already a document"),
        ("(a) x\n(a) y", "2:1", "already used on line 1"),
        ("(a)", "1:1", "has no utterance"),
    ],
)
def test_an_error_has_its_place_line_and_remedy(text, place, words):
    with pytest.raises(InputError) as caught:
        parse(text, "t.ctr")
    error = caught.value
    assert str(error).startswith(f"t.ctr:{place}: error: ")
    assert words in str(error)
    assert text.split("\n")[error.place.line - 1] in str(error)
    assert error.hint


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Nothing here.", "has no mentions"),
        ("", "has no mentions"),
        ("[Ada] said so [17].", "[17] is read as a mention"),
        ("[Ada] sed [sic] so.", "[sic] is read as a mention"),
        ("[Marianne]\n[Mariane]", "nearly the same name"),
        ("[a man]\n[a man]", "the earlier 'man'"),
        ("[\\her mother]\n[\\her mother]", "the earlier 'her_mother'"),
        ("[Ada]\n[she]{?adda}", "?adda names no entity"),
        ("[she]{not:bo}", "not:bo names no entity"),
        ("[the lid]{of:pot}", "of:pot names no entity"),
        ("[[Ada] sat]{clause:tensed subj}", "other tags are ignored"),
        ("@language nld\n[Zij] zat.", "has no lexicon"),
    ],
)
def test_a_likely_slip_gets_one_warning(text, words):
    (warning,) = check_discourse(interpreted(text))
    assert words in warning.message


@pytest.mark.parametrize(
    "text",
    ["[a man]\n[the man] [a man]{new}", "[chair] [chairs]", "[she]{?ada} [Ada]", "[[Ada] sat]{clause:tensed verb:sit}"],
)
def test_deliberate_annotation_gets_none(text):
    assert check_discourse(interpreted(text)) == ()


@pytest.mark.parametrize(
    "text",
    [
        "x" * (limits.LINE_CHARACTERS + 1),
        "[" * 5000 + "x" + "]" * 5000,
        "[x]" * (limits.MENTIONS + 1),
        "[it]" * (limits.OPEN_MENTIONS + 1),
    ],
    ids=["line", "nesting", "mentions", "open"],
)
def test_limits_are_refused_at_their_line(text):
    with pytest.raises(LimitError, match=r"t\.ctr:1:.*limit of"):
        last(text)


@pytest.mark.parametrize(("limit", "words"), [("FILE_BYTES", "bytes"), ("UTTERANCES", "utterances")])
def test_a_file_over_a_limit_exits_3(centering, monkeypatch, limit, words):
    monkeypatch.setattr(limits, limit, 2)
    status, _, err = centering("analyze", "examples/bakery.ctr")
    assert status == 3
    assert f"limit of 2 {words}" in err


CLEAN = "@title Tea\n(a') [Zoë]{subj fem} took [Noël's cup]{obj neut}.\n(b) [She]{subj ?zoë} hid [it]{obj}.\n"


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.rstrip(),
        CLEAN.replace(" ", "\t"),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace("\n", "  \n\n  "),
        CLEAN.replace("(a')", "(a’)"),
        unicodedata.normalize("NFD", CLEAN),
    ],
    ids=["bom", "crlf", "cr", "no-newline", "tabs", "no-break", "indented", "curly", "decomposed"],
)
def test_however_it_was_saved_a_file_reads_alike(centering, write, saved):
    expected = centering("analyze", write("t.ctr", CLEAN))
    assert "She[zoë] hid it[noël_cup]" in expected.out
    assert centering("analyze", write("t.ctr", saved)) == expected


@pytest.mark.parametrize("encoding", ["latin-1", "utf-16", "utf-16-le"])
def test_another_encoding_is_named_as_the_cause(centering, write, encoding):
    status, _, err = centering("analyze", write("t.ctr", CLEAN.encode(encoding)))
    assert status == 2
    assert "not UTF-8" in err


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("# fr\nrelatives = [“qui”]", "fr.toml:2:14: error: the lexicon is not valid TOML"),
        ('relatives = ["qui"\n', "fr.toml:1:19: error: the lexicon is not valid TOML"),
        ("relative = []", "Did you mean 'relatives'?"),
        ('natural_gender = "no"', "must be true or false"),
        ('relatives = "qui"', "must be a list of words"),
        ('[third_person]\nfemale = ["elle"]', "not an agreement"),
    ],
)
def test_a_mistake_in_a_lexicon(write, folder, text, words):
    with pytest.raises(InputError) as caught:
        Lexicons({"lexicon/fr.toml": text})["fr"]
    assert words in str(caught.value)
