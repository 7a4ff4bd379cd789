"""Sentences of real text: coordination, quantifiers, reflexives of any person, clitics and quotations."""

import pytest
from treebank import conllu

import centering_asp as ca
from centering_asp.theory.encoders import theories_without_encoder

BESIDE = "[Ida]{subj fem} knows [Uma]{obj fem}.\n[She]{subj} knocked"
COUPLES = "@language fr\n[Noé]{subj masc} voit [Léa]{obj fem}, [Eva]{obj fem} et [Guy]{obj masc}.\n"
FILLER = "".join(f"[Les motos {n}]{{subj fem pl}} passent.\n" for n in range(12))
QUOTING = "[Ida]{subj fem} met [Tom]{obj masc}.\n@speaker ida\n@addressee tom\n"
SPANISH = "@language es\n[Hugo]{subj masc} entró.\n"


def referents(text, theory="bfp", name="t.ctr", **options):
    return ca.analyze(ca.parse(text, name)[0], theory, **options).utterances[-1].referents


@pytest.mark.parametrize("theory", ["bfp", "lrc"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (BESIDE + ", [but [Tom]{subj masc} ignored [Ida]{obj}]{clause:tensed}.", "ida"),
        (BESIDE + " and [[Tom]{subj masc} ignored [Ida]{obj}]{clause:tensed}.", "ida"),
        (BESIDE + "; [[Tom]{subj masc} ignored [Ida]{obj}]{clause:tensed}.", "ida"),
        (BESIDE + " [so that [Tom]{subj masc} heard [Ida]{obj}]{clause:tensed}.", "uma"),
        (BESIDE + " to say [it was late [and [Ida]{subj} slept]{clause:tensed}]{clause:complement}.", "uma"),
        (COUPLES + "[[Noé] et [Léa]]{subj} suivent [[Eva] et [Léa]]{obj}.\n[Elles]{subj} rient.", "eva+léa"),
        (COUPLES + "[[Eva] et [Léa]]{subj} suivent [[Guy] et [Léa]]{obj}.\n[Ils]{subj} rient.", "guy+léa"),
        (
            COUPLES + "[[Eva] et [Léa]]{subj} suivent [[Guy] et [Noé]]{obj}.\n" + FILLER + "[Ils]{subj} rient.",
            "guy+noé",
        ),
        (COUPLES + "[Elles]{subj} rient.", "léa+eva"),
        ("[Tom]{masc} met [Max]{masc}.\n[Either [Tom] or [Max]]{subj} rang [Ida]{obj fem}.\n[She]{subj} sang.", "ida"),
        ("[[Tom]{masc} or [Eva]{fem}]{subj} rang [Ida]{obj fem}.\n[She]{subj} sang.", "tom_or_eva"),
        ("[Tom]{subj masc} waited.\n[No guest]{subj} came.\n[He]{subj} left.", "tom"),
        ("[Ida]{subj fem} slept.\n[Neither [Tom]{masc} nor [Max]{masc}]{subj} moved.\n[She]{subj} woke.", "ida"),
        ("[Ida]{subj fem} lit [a lamp]{obj neut}.\n[None of the wires]{subj} held.\n[It]{subj} died.", "lamp"),
        ('@speaker ida\n[Ida]{subj fem} met [Tom]{obj masc}.\n"[I]{subj} am done," [she]{subj} said.', "ida"),
        ("[Nobody]{subj} lost [[his]{poss} hat]{obj neut}.", "nobody"),
        ("[Tom]{subj masc} sat.\n[Nobody]{subj} lost [a hat]{obj neut}.\n[He]{subj} left.", "tom"),
        ("[The cooks]{subj pl} sat.\n[You]{subj} know [one another]{obj}.", "addressee"),
        ("[I]{subj} introduced [the cooks]{obj pl} to [each other]{obl}.", "cooks"),
        ("[[Ida]{fem} and [I]]{subj} drew [each other]{obj}.", "ida+speaker"),
        (
            "@language cs\n[Petr]{subj masc} spí.\n[Ty]{subj} dáš [Petrovi]{obj2 =petr} [[svou]{poss} knihu]{obj}.",
            "addressee",
        ),
        (SPANISH + "A [Raúl]{obj masc} no [lo]{obj} conoce [Eva]{subj fem}.", "raúl"),
        (SPANISH + "[Eva]{subj fem} [le]{obj2} escribió [al cartero]{obj2 masc}.", "cartero"),
        (SPANISH + "[Eva]{subj fem} [lo]{obj} vio y llamó a [Raúl]{obj masc}.", "hugo"),
        ("@language fr\n[Guy]{subj masc} entre.\n[Noé]{subj masc}, [il]{subj} dort.", "noé"),
        ("@language fr\n[Léa]{subj fem} voit [Guy]{obj masc}.\n[Le chat]{subj masc} pense à [lui]{obj2}.", "guy"),
        (
            "@language fr\n[Léa]{subj fem} voit [Guy]{obj masc}.\n[Le chef]{subj masc} vient de [lui]{obj2} parler.",
            "léa",
        ),
        ("@language it\n[Ada]{subj fem} ha [due zie]{obj fem pl}.\n[Ugo]{subj masc} [le]{obj} vede.", "due_zie"),
        ("@language de\n[Jan]{subj masc} trifft [Max]{obj masc}.\n[Sie]{subj} lachen.", "jan+max"),
        (
            "[Ida]{subj fem} sat.\n‘[Go]{clause:tensed},’ said [she]{subj}; ‘[[I]{subj =ida} stay]{clause:tensed}.’",
            "ida",
        ),
        (QUOTING + '["Sit,"]{clause:speech} [she]{subj} said.', "ida"),
        (QUOTING + '["[You]{subj} won,"]{clause:speech} [Eva]{subj fem} told [him]{obj}.', "tom"),
    ],
)
def test_a_pronoun(text, expected, theory):
    assert referents(text, theory) == (expected,)


def test_a_quotation_does_not_call_its_speaker_she():
    text = '[Ida]{subj fem} met [Uma]{obj fem}.\n@speaker ida\n["[She]{subj} left,"]{clause:speech} [Ida]{subj} said.'
    assert referents(text) == ("uma",)


@pytest.mark.parametrize("theory", theories_without_encoder())
def test_every_theory_binds_a_reciprocal_to_we(theory):
    assert referents("[The cooks]{subj pl} sat.\n[We]{subj} drew [each other]{obj}.", theory) == ("we",)


@pytest.mark.parametrize(
    ("language", "first", "second"),
    [
        ("fr", "le four", "au four"),
        ("it", "l'orto", "nell'orto"),
        ("de", "der Hof", "im Hof"),
        ("es", "el río", "del río"),
    ],
)
def test_a_fused_article_is_no_part_of_a_name(language, first, second):
    (discourse,) = ca.parse(f"@language {language}\n[{first}]\n[{second}]")
    assert ca.analyze(discourse).utterances[1].cb is not None


def test_a_stored_name_with_a_fused_article_stays():
    assert referents("@language de\n[im Hof]{masc}\n[er]{?im_hof}") == ("im_hof",)


@pytest.mark.parametrize(
    ("sentences", "expected"),
    [
        (["Ola/2/nsubj/(e1) kom/0/root///VERB", "han/2/nsubj/(e1)/_/PRON lo/0/root///VERB"], "ola"),
        (
            [
                "Mira/2/nsubj/(e1-person) came/0/root",
                "She/2/nsubj/(e1-person) sang/0/root Tom/4/nsubj/(e2-person) saw/2/conj Mira/4/obj/(e1-person)",
            ],
            "mira",
        ),
    ],
)
def test_a_pronoun_in_a_tree(sentences, expected):
    language = "# lang = en" if expected == "mira" else "# lang = nb"
    assert referents(conllu(language, *sentences), name="t.conllu") == (expected,)


def test_what_there_is_introduces_is_existential():
    (discourse,) = ca.parse(conllu("# lang = en", "There/2/expl///PRON is/0/root bowls/2/nsubj/(e1)"), "t.conllu")
    assert ("existential", "yes") in discourse.lines[0].spans[0].tags.own


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        ("clay/2/compound/(e1) bowls/3/nsubj cracked/0/root", "compound"),
        ("this/2/nsubj/(e1) cracked/0/root", "pro_form"),
        ("Mira/2/nsubj sang/0/root there/2/advmod/(e1)//ADV", "adverb"),
        ("Mira/2/nsubj/(e1 sang/0/root/e1)", "clause"),
        ("this/2/det/(e1 bowl/3/nsubj/e1) cracked/0/root", None),
        ("it/2/nsubj/(e1) cracked/0/root", None),
    ],
)
def test_a_mention_that_is_no_noun_phrase_says_what_it_is(sentence, kind):
    (discourse,) = ca.parse(conllu("# lang = en", sentence), "t.conllu")
    assert dict(discourse.lines[0].spans[0].tags.own).get("phrase") == kind


def test_an_empty_node_is_no_head_beside_a_spoken_one():
    sold = "Mira/2/nsubj/(e1-person) sold/0/root one/4/nummod/(e2-object ∅/2/obj bowls/2/obj/e2)"
    assert referents(conllu(sold, "They/2/nsubj/(e2-object) cracked/0/root"), name="t.conllu") == ("bowls",)
