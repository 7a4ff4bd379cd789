"""Where a mention's default form or number may be wrong. The checks warn there, and the writer spells the tag out."""

import re
from itertools import pairwise

from .defaults import PRONOUN_FORMS, Expression, name_from_words
from .lexicon import Lexicon
from .names import fold, trim

_ASIDE = re.compile("[,(:;]")
_COUNT = re.compile("[2-9]|[1-9][0-9]")


def doubt_about_form(mention: Expression, lexicon: Lexicon) -> tuple[str, str] | None:
    """A message and a hint, if the mention is read as a noun phrase but may be meant as a pronoun."""
    if mention.form in PRONOUN_FORMS or lexicon.first_word(fold(mention.text))[1]:
        return None
    written = trim(mention.text)
    word, apostrophe, _ = fold(written).partition("'")
    abbreviation = word in lexicon.abbreviations and written[: len(word)].isupper()
    if apostrophe and lexicon.is_pronoun(word) and not abbreviation:
        hint = f"Close the bracket after the pronoun: [{written[: len(word)]}]{{tags}}{written[len(word) :]}."
        return f"[{written}] is not read as a pronoun", hint
    if apostrophe or mention.open or mention.tags.entity:
        return None
    if abbreviation:
        return f"[{written}] is read as a name", "Tag it name if it is one, or stress if it is a stressed pronoun."
    if word in lexicon.demonstratives and not mention.tags.status:
        hint = "Tag it pron for the theory to resolve it, or =NAME to say what it is."
        return f"[{written}] is read as an entity called '{mention.entity}'", hint
    return None


def looks_plural(mention: Expression, lexicon: Lexicon) -> bool:
    if mention.entity is None or mention.form in PRONOUN_FORMS:
        return False
    if looks_conjoined(mention.text, lexicon):
        return True
    words: list[str] = []
    for word in map(trim, _ASIDE.split(fold(mention.text))[0].split()):
        if words and (word in lexicon.prepositions or word in lexicon.relatives):
            break
        words.append(word)
    if not words or words[0] in lexicon.indefinite_articles:
        return not lexicon.plural_words.isdisjoint(words[1:2])  # a few
    noun = name_from_words(words[-1], lexicon)
    if noun in lexicon.plural_words:
        return True
    if mention.form != "name" and (words[0] in lexicon.plural_words or _is_counted(words, lexicon)):
        return True
    # Capitals at the head of a line may hide a common noun, as in "Dogs bark".
    person = mention.tags.gender or noun in lexicon.masculine or noun in lexicon.feminine
    if mention.form == "name" and (person or mention.tags.form or mention.span.start or len(words) > 1):
        return False
    return noun.endswith(tuple(lexicon.plural_endings)) and not noun.endswith(tuple(lexicon.singular_endings))


def _is_counted(words: list[str], lexicon: Lexicon) -> bool:
    """As in "the three deer" and "12 sheep"."""
    count, *rest = (words[1:] if words[0] in lexicon.determiners else words) or [""]
    return len(rest) in (1, 2) and (count in lexicon.numerals or bool(lexicon.numerals and _COUNT.fullmatch(count)))


def looks_conjoined(text: str, lexicon: Lexicon) -> bool:
    """As in "Ann, Bo and Cy" and "a cat and a dog", but not "a black and white cat" or "Ann and Bo's cat"."""
    words = text.split()
    if any(fold(word).endswith(tuple(lexicon.possessive_endings)) for word in words[:-1]):
        return False
    for word, following in pairwise(words):
        if word in lexicon.conjunctions:
            folded = trim(fold(following))
            return following[0].isupper() or folded in lexicon.determiners or lexicon.is_personal(folded)
        aside = _ASIDE.search(word) and not following[0].isupper() and following not in lexicon.conjunctions
        if aside or word in lexicon.prepositions or word in lexicon.relatives:
            break
    return False
