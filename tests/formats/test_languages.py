"""Universal Dependencies beyond English, and the lexicons."""

from pathlib import Path

import pytest
from treebank import conllu

import centering_asp as ca
from centering_asp.formats.languages import Lexicons

PERSONAL = "PronType=Prs"
OLA = "Ola/0/root/(e1)"


def read(*lines, name="story.conllu", **how):
    (discourse,) = ca.parse(conllu(*lines), name, **how)
    return discourse


def mentions(*lines, **how):
    line = read(*lines, **how).lines[-1]
    return {line.text[span.start : span.end]: span.tags for span in line.spans if not span.tags.clause}


def referents(*lines, **how):
    return ca.analyze(read(*lines, **how), "lrc").utterances[-1].referents


@pytest.mark.parametrize(
    ("features", "gender", "number"),
    [
        ("Gender=Fem,Neut|Number=Plur,Sing", "fem/neut", "pl/sg"),
        ("Gender=Com|Number=Coll", "masc/fem", "sg"),
        ("Gender=Com,Masc|Number=Dual,Plur", "masc/fem", "pl"),
        ("Number=Count", None, "pl"),
        ("Number=Inv", None, None),
    ],
)
def test_features_with_several_values(features, gender, number):
    (tags,) = mentions(f"ugn/0/root/(e1)/{features}").values()
    assert (tags.gender, tags.number) == (gender, number)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("∅/1/nsubj/(e1) cantan/0/root//Number=Plur|Person=3/VERB", (True, None, "pl")),
        ("∅/1/nsubj/(e1) cantas/0/root//Number=Sing|Person=2/VERB", (False, None, "sg")),
        ("∅/1/nsubj/(e1)/Number=Sing cantan/0/root//Number=Plur|Person=3/VERB", (True, None, "sg")),
        ("∅/1/obj/(e1) canto/0/root//Number=Sing|Person=1/VERB", (True, None, None)),
        (
            "∅/2/nsubj/(e1) han/2/aux//Number=Plur|Person=3/AUX cantado/0/root//Gender=Masc|Number=Sing/VERB",
            (True, None, "pl"),
        ),
        ("∅/2/nsubj/(e1) está/2/cop//Number=Sing|Person=3/AUX sola/0/root//Gender=Fem/ADJ", (True, "fem", "sg")),
        (
            "∅/1/nsubj/(e1) zpíval/0/root//Gender=Masc|Number=Sing|Voice=Act/VERB jsem/1/aux//Person=1/AUX",
            (False, "masc", "sg"),
        ),
        ("∅/1/nmod:poss/(e1) fırınımız/0/root//Number=Sing|Number[psor]=Plur|Person[psor]=1", (False, None, "pl")),
    ],
)
def test_a_zero_takes_what_it_lacks_from_the_words_that_agree_with_it(words, expected):
    zero = mentions(OLA, words)[""]
    assert (zero.open, zero.gender, zero.number) == expected


@pytest.mark.parametrize(
    ("language", "subject"),
    [
        ("es", "∅/1/nsubj/(e2) llamo/0/root//Number=Sing|Person=1/VERB"),
        ("es", "∅/1/nsubj/(e2) llamas/0/root//Number=Sing|Person=2/VERB"),
        ("nl", f"bel/0/root//_/VERB ik/1/nsubj/(e2)/Person=1|{PERSONAL}/PRON"),
    ],
)
def test_a_third_person_is_not_an_earlier_speaker_or_addressee(language, subject, centering, write):
    lines = f"# lang = {language}", f"{subject} Ola/1/obj/(e1)", "∅/1/nsubj/(e1) viene/0/root//Person=3/VERB"
    assert referents(*lines) == ("ola",)
    (converted,) = ca.parse(centering("convert", write("story.conllu", conllu(*lines))).out)
    analysis = ca.analyze(converted, "lrc")
    assert (analysis.utterances[-1].referents, analysis.warnings) == (("ola",), ())


@pytest.mark.parametrize(
    ("language", "word", "features", "form"),
    [
        ("es", "se", "Case=Dat", "pron"),
        ("es", "se", "Case=Dat|Reflex=Yes", "refl"),
        ("es", "se", "Person=3", "refl"),
        ("de", "sich", "Case=Dat", "refl"),
    ],
)
def test_the_features_decide_if_a_reflexive_is_also_a_pronoun(language, word, features, form, centering, write):
    lines = f"# lang = {language}", OLA, f"{word}/0/root/(e1)/{features}|{PERSONAL}/PRON"
    assert (mentions(*lines)[word].form, mentions(*lines)[word].open) == (form, form == "pron")
    (converted,) = ca.parse(centering("convert", write("story.conllu", conllu(*lines))).out)
    assert ca.analyze(converted).utterances[-1].mentions[0].open == (form == "pron")


@pytest.mark.parametrize(
    ("word", "features", "expected"),
    [
        ("sitt", "Gender=Neut|Number=Sing", (None, None)),
        ("sitt", "Gender=Neut|Number=Sing|Reflex=Yes", (None, None)),
        ("hennes", "Gender=Fem|Number=Sing", ("fem", "sg")),
    ],
)
def test_without_a_lexicon_a_possessive_loses_the_features_of_its_noun(word, features, expected):
    line = f"{word}/2/nmod:poss/(e1)/{features}|Poss=Yes|{PERSONAL}/PRON fat/0/root//Gender=Neut|Number=Sing"
    tags = mentions(OLA, line, language="sv")[word]
    assert (tags.gender, tags.number) == expected


@pytest.mark.parametrize(
    ("language", "noun", "kind", "gender", "expected"),
    [
        ("ru", "врач", "person", "Masc", "masc/fem"),
        ("ru", "стол", "object", "Masc", "masc"),
        ("ru", "Олег", "person", "Masc", "masc"),
        ("fr", "témoin", "", "Masc", "masc/fem"),
        ("es", "alfarero", "person", "Masc", "masc"),
        ("cs", "děvče", "", "Neut", "neut/fem"),
        ("cs", "batole", "person", "Neut", "neut/masc/fem"),
    ],
)
def test_a_pronoun_for_a_person_may_follow_the_sex(language, noun, kind, gender, expected):
    (tags,) = mentions(f"{noun}/0/root/(e1-{kind})/Gender={gender}|Number=Sing", language=language).values()
    assert tags.gender == expected


@pytest.mark.parametrize(
    ("words", "number"),
    [
        ("blue/0/root/(e1)/_/ADJ", None),
        ("the/2/det/(e1 latter/0/root/e1)/_/ADJ", None),
        ("the/2/det/(e1 best/0/root//_/ADJ of/4/case bowls/2/nmod/e1)", None),
        ("several/0/root/(e1)/_/ADJ", "pl"),
        ("most/0/root/(e1/_/ADJ of/3/case bowls/1/nmod/e1)", "pl"),
        ("most/0/root/(e1/_/ADJ of/3/case clay/1/nmod/e1)", "sg"),
        ("a/2/det/(e1 lot/0/root of/4/case bowls/2/nmod/e1)", "sg/pl"),
        ("one/0/root/(e1/_/NUM of/3/case bowls/1/nmod/e1)", "sg"),
        ("two/0/root/(e1/_/NUM of/3/case crew/1/nmod/e1)", "pl"),
        ("20/0/root/(e1/_/NUM of/3/case bowls/1/nmod/e1)", "pl"),
        ("1990/0/root/(e1)/_/NUM", None),
    ],
)
def test_the_number_of_adjectives_and_quantities(words, number):
    (tags,) = mentions(words, language="en").values()
    assert tags.number == number


def test_a_gapped_clause_takes_its_roles_from_the_enhanced_graph():
    words = (
        "Mira/2/nsubj/(e1) sold/0/root bowls/2/obj and/5/cc|5.1:cc Otto/2/conj|5.1:nsubj/(e2) ∅/2/conj:and "
        "jugs/5/orphan|5.1:obj/(e3)"
    )
    (discourse,) = ca.parse(conllu(words).replace("_\tPRON", "sell\tVERB"))
    found = [span.tags.role or span.tags.clause for span in discourse.lines[0].spans]
    assert found == ["subj", "tensed", "subj", "obj"]


@pytest.mark.parametrize(
    ("language", "word", "upos", "features", "owner"),
    [
        ("fr", "leur", "DET", "Number=Sing|Poss=Yes", "pair"),
        ("fra", "ses", "DET", "Number=Plur|Poss=Yes", "ola"),
        ("fr-CA", "l'", "PRON", "Person=3", "ola"),
        ("it", "loro", "DET", "Poss=Yes", "pair"),
        ("ita", "suoi", "PRON", "Gender=Masc|Number=Plur|Poss=Yes", "ola"),
        ("spa", "les", "PRON", "Person=3", "pair"),
        ("ces", "její", "DET", "Gender=Masc|Poss=Yes", "ola"),
    ],
)
def test_the_lexicon_gives_a_pronoun_its_agreement(language, word, upos, features, owner):
    nouns = {"ola": "Ola/1/{}/(e1)/Gender=Fem|Number=Sing", "pair": "pair/1/{}/(e2)/Gender=Masc|Number=Plur"}
    # The right one is ranked lower.
    first = " ".join(noun.format("obj" if name == owner else "nsubj") for name, noun in nouns.items())
    second = f"{word}/0/root/({'e1' if owner == 'ola' else 'e2'})/{features}|{PERSONAL}/{upos}"
    assert referents(f"saw/0/root {first}", second, language=language) == (owner,)


def test_the_lexicon_tells_first_persons_and_reflexives_that_the_features_do_not():
    assert not mentions(OLA, f"mon/0/root/(e1)/Poss=Yes|{PERSONAL}/DET", language="fr")["mon"].open
    assert mentions(OLA, f"si/0/root/(e1)/Person=3|{PERSONAL}/PRON", language="it")["si"].form == "refl"


@pytest.mark.parametrize(
    ("articles", "pronouns", "language"),
    [
        ("la le", "elle leur", "fr"),
        ("la el", "ella se", "es"),
        ("la il", "lei si", "it"),
        ("", "ho se mu", "cs"),
        ("la el el un", "ell es seva", "und"),
    ],
)
def test_the_language_is_guessed_only_if_its_lexicon_fits(articles, pronouns, language):
    words = [f"{word}/1/det//PronType=Art/DET" for word in articles.split()]
    words += [f"{word}/1/obj//{PERSONAL}/PRON" for word in pronouns.split()]
    assert read(" ".join([OLA, *words])).language == language


def test_the_option_overrides_the_comment_and_the_comment_the_name_of_a_release():
    name = "ca_corpus-corefud-dev.conllu"
    found = read(OLA, name=name), read("# lang = es", OLA, name=name), read("# lang = es", OLA, language="IT")
    assert [discourse.language for discourse in found] == ["ca", "es", "it"]


@pytest.mark.parametrize("command", ["analyze", "convert", "evaluate", "stats --theory bfp", "coherence score"])
def test_the_option_is_the_same_as_the_directive(command, centering, write):
    text = "[Odile]{subj fem} allume [le four]{obj masc}.\n[Il]{subj ?four} chauffe.\n[Elle]{subj ?odile} attend.\n"
    expected = centering(*command.split(), write("four.ctr", "@language fr\n" + text))
    found = centering(*command.split(), write("four.ctr", "@language de\n" + text), "--language", "fr")
    assert found == expected and (found.status, found.err) == (0, "")


def test_a_name_is_no_language_code():
    with pytest.raises(ca.InputError, match="'French' is not a language code"):
        ca.parse("[Odile] dort.", language="French")


@pytest.mark.parametrize("language", ["fr", "es", "it", "cs"])
def test_no_word_of_a_lexicon_is_both_a_participant_and_a_third_person(language):
    lexicon = Lexicons()[language]
    assert lexicon.third_person and lexicon.participants.keys().isdisjoint(lexicon.third_person)
    assert lexicon.referring_pronouns <= lexicon.third_person.keys()


def test_trees_are_read_with_the_lexicons_of_the_theory(centering, write):
    story = "Quill/2/nsubj/(e1-person) met/0/root Tess/2/obj/(e2-person)", "She/2/nsubj/(e2-person) sang/0/root"
    write("two.conllu", conllu(*story) + conllu(*story, name="again"))
    centering("rules", "copy", "mine")
    write("mine/lexicon/en.toml", Path("mine/lexicon/en.toml").read_text().replace('"aaron",', '"quill",'))

    def evaluated(theories):
        return centering("evaluate", "two.conllu", "--theory", theories, "--jobs", "2", "--format", "json").json

    assert [evaluated(theory)["results"][0]["correct"] for theory in ("lrc", "mine/lrc.lp")] == [0, 2]
    (warning,) = evaluated("lrc,mine/lrc.lp")["warnings"]
    assert "different lexicons" in warning["message"]
    assert "[Quill]{subj masc" in centering("convert", "two.conllu", "--theory", "mine/lrc.lp").out
    assert ca.read("two.conllu", theory="mine/lrc.lp")[0].lines[0].spans[0].tags.gender == "masc"
