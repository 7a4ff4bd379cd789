"""Mentions drafted from trees, and trees parsed from given words."""

from centering_asp.errors import Place
from centering_asp.formats.lexicon import bundled_lexicon
from centering_asp.formats.prose import DEFAULT_MODEL
from centering_asp.formats.prose.mentions import draft_mentions
from centering_asp.formats.prose.parser import parse_given
from centering_asp.formats.prose.tiger import from_tiger
from centering_asp.formats.prose.universal import to_universal
from centering_asp.formats.trees.model import Document, Phrase, Tree, Word

PLACE = Place("test")


def tree(text):
    """Each word is FORM/UPOS/HEAD/RELATION/FEATURES, with heads counted from 1."""
    words = []
    for token in text.split():
        form, upos, head, relation, *features = token.split("/")
        features = dict(feature.split("=") for feature in features)
        words.append(Word(form, form, upos, features, int(head) - 1 if int(head) else None, relation))
    return Tree(words, PLACE)


def test_german_trees_get_their_mentions():
    trees = [
        tree("Eine/DET/2/det/Definite=Ind Töpferin/NOUN/3/nsubj/Gender=Fem kam/VERB/0/root"),
        tree("Es/PRON/2/expl regnete/VERB/0/root"),
        tree(
            "Die/DET/2/det/Definite=Def Töpferin/NOUN/3/nsubj/Gender=Fem rief/VERB/0/root "
            "ihren/DET/5/det:poss/Poss=Yes Hund/NOUN/3/obj/Gender=Masc"
        ),
    ]
    draft_mentions(Document("d", PLACE, trees), bundled_lexicon("de"))
    found = {" ".join(one.words[i].form for i in phrase.words): phrase for one in trees for phrase in one.phrases}
    assert list(found) == ["Eine Töpferin", "Die Töpferin", "ihren", "ihren Hund"]
    assert found["Eine Töpferin"].entity == found["Die Töpferin"].entity != found["ihren Hund"].entity
    assert (found["ihren"].entity, found["Die Töpferin"].kind) == ("", "")


def test_given_words_and_sentences_are_kept(model):
    forms = ["Mira", "fired", "the", "well-made", "pot", ".", "It", "cracked", "."]
    given = Tree([Word(form, "_", "_", {}, None, "_") for form in forms], PLACE, [Phrase("pot", [2, 3, 4])])
    document = Document("d", PLACE, [given])
    parse_given(document, DEFAULT_MODEL)
    (parsed,) = document.trees
    assert ([word.form for word in parsed.words], parsed.phrases, document.language) == (forms, given.phrases, "en")
    assert (parsed.words[4].relation, [word.head for word in parsed.words].count(None)) == ("obj", 1)


def test_tiger_s_dependencies_become_universal():
    given = tree(
        "Uta/PROPN/4/sb und/CCONJ/1/cd Jan/PROPN/2/cj haben/AUX/0/root/VerbForm=Fin ihren/DET/6/nk/Poss=Yes "
        "Ofen/NOUN/9/oa im/ADP/9/mo Hof/NOUN/7/nk gebaut/VERB/4/oc/VerbForm=Part"
    )
    words = to_universal(from_tiger(given.words))
    assert [f"{word.relation}:{word.head}" for word in words] == [
        *("nsubj:8", "cc:2", "conj:0", "aux:8", "nmod:poss:5", "obj:8", "case:7", "obl:8", "root:None")
    ]
