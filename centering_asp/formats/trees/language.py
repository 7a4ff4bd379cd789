"""Tells a document's language from its grammatical words, and what kind of gender it has."""

from collections import Counter
from collections.abc import Sequence

from ..languages import Lexicons
from ..lexicon import Lexicon
from .agreement import agreement
from .model import Document, Word

UNKNOWN_LANGUAGE = "und"
# Catalan shares over half of its articles with Spanish, so a bare majority is not enough.
_ENOUGH_OF_EACH, _ENOUGH_OF_ALL = 0.7, 0.9


def guess_language(document: Document, lexicons: Lexicons) -> str:
    """The language whose lexicon knows most of them, provided that it knows the pronouns and the articles well."""
    known = {language: lexicons[language] for language in lexicons.languages}
    overt = [word for tree in document.trees for word in tree.words if not word.empty]
    grammatical = [word for word in overt if word.upos in ("PRON", "DET", "ADP", "CCONJ", "_")]
    spellings = Counter(word.spelling for word in grammatical)
    scores = {code: sum(spellings[word] for word in lexicon.grammatical_words) for code, lexicon in known.items()}
    ranked = sorted(filter(scores.get, scores), key=lambda code: (-scores[code], code != "en"))
    return next((code for code in ranked if _fits(known[code], grammatical)), UNKNOWN_LANGUAGE)


def control_verbs(language: str, lexicons: Lexicons) -> Lexicon:
    """A lexicon that has them. A text may be too short to show its language, and then those of all languages count."""
    if language != UNKNOWN_LANGUAGE:
        return lexicons[language]
    every = [lexicons[code] for code in lexicons.languages]
    return Lexicon(
        subject_control=frozenset(verb for lexicon in every for verb in lexicon.subject_control),
        object_control={word: verbs for lexicon in every for word, verbs in lexicon.object_control.items()},
    )


def has_natural_gender(document: Document, lexicon: Lexicon) -> bool:
    """Whether most nouns have no gender. Without nouns, the lexicon tells."""
    nouns = ["Gender" in word.features for tree in document.trees for word in tree.words if word.upos == "NOUN"]
    return 2 * sum(nouns) <= len(nouns) if nouns else lexicon.natural_gender


def _fits(lexicon: Lexicon, words: Sequence[Word]) -> bool:
    articles = [word for word in words if word.upos == "DET" and word.has("PronType", "Art")]
    classes = [
        [_knows_pronoun(lexicon, word) for word in words if word.has("PronType", "Prs")],
        [word.spelling in lexicon.grammatical_words for word in articles],
    ]
    if any(classes):
        # Among few pronouns, one that the tagger got wrong must not decide.
        nearly_all = sum(map(sum, classes)) >= _ENOUGH_OF_ALL * sum(map(len, classes))
        return nearly_all or all(sum(known) >= _ENOUGH_OF_EACH * len(known) for known in classes)
    # Without features, the parts of speech must do; and without those, any word that is a pronoun.
    if tagged := [word.spelling in lexicon.grammatical_words for word in words if word.upos in ("PRON", "DET")]:
        return 2 * sum(tagged) > len(tagged)
    return any(word.upos == "_" and lexicon.is_personal(word.spelling) for word in words)


def _knows_pronoun(lexicon: Lexicon, word: Word) -> bool:
    """The genders must fit too: Swedish "den" is not the German one."""
    listed = {way.gender for way in lexicon.third_person.get(word.spelling, ())}
    gender = None if word.has("Poss", "Yes") else agreement(word)[0]
    if listed and None not in listed and gender and "/" in gender:
        return listed.issuperset(gender.split("/"))
    return word.spelling in lexicon.grammatical_words
