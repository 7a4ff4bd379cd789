"""Warnings about a gender or a number that will mislead the agreement filter."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ..errors import Notice
from ..formats.lexicon import Lexicon
from ..formats.names import fold, trim
from ..prepare.mentions import PRONOUN_FORMS, Expression, Sentence, Text, name_from_words

_ASIDE = re.compile("[,(:;]")
_COUNT = re.compile("[2-9]|[1-9][0-9]")


def second_genders(text: Text, lexicon: Lexicon) -> Iterator[Notice]:
    """Where gender is grammatical, each noun for an entity has its own: "der Wagen", "das Auto"."""
    given = {(tags.entity, tags.entity): (tags.genders, "in its @entity line") for tags in text.declared if tags.gender}
    for sentence in text.sentences:
        for mention in sentence.mentions:
            entity, genders = mention.entity, mention.tags.genders
            if not (entity and genders) or mention.form in PRONOUN_FORMS:
                continue
            by_noun = mention.tags.entity and not lexicon.natural_gender
            key = entity, name_from_words(mention.text, lexicon) if by_noun else entity
            earlier, where = given.setdefault(key, (genders, f"on line {sentence.line.place.line}"))
            if set(earlier).isdisjoint(genders):
                message = f"'{entity}' is {mention.tags.gender} here, but {'/'.join(earlier)} {where}"
                both = "/".join([*earlier, *genders])
                hint = f"Mend one, or give this another =NAME. If it agrees in either way, tag it {both}."
                yield Notice(message, sentence.line.place_of(mention.span), hint)
            earlier += [gender for gender in genders if gender not in earlier]


def untagged_plurals(text: Text, lexicon: Lexicon) -> Iterator[Notice]:
    """Nouns that were taken as singular, although a plural pronoun probably means them."""
    mentions = [mention for sentence in text.sentences for mention in sentence.mentions]
    if not any(mention.open and _is_plural(mention) for mention in mentions):
        return
    settled = {mention.entity for mention in mentions if mention.tags.number or _is_plural(mention)}
    settled |= {tags.entity for tags in text.declared if "pl" in tags.numbers}
    suspects: list[tuple[Sentence, Expression]] = []
    for sentence in text.sentences:
        earlier, suspects, rivalled = suspects, [], False
        for mention in sentence.mentions:
            if _is_plural(mention):
                for home, noun in (*earlier, *suspects) if mention.open else ():
                    if noun.entity not in settled and mention.tags.answer in (None, noun.entity):
                        settled.add(noun.entity)
                        yield _taken_as_singular(noun, home, mention, sentence, lexicon)
                # A real plural serves later pronouns, unless a suspect stands before it in its line.
                earlier, rivalled = [], True
            elif not rivalled and mention.entity not in settled and looks_plural(mention, lexicon):
                suspects.append((sentence, mention))
        suspects = suspects or earlier


def looks_plural(mention: Expression, lexicon: Lexicon) -> bool:
    if mention.entity is None or mention.form in PRONOUN_FORMS:
        return False
    if _looks_conjoined(mention.text, lexicon):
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
    count, *rest = words[words[0] in lexicon.determiners :] or [""]
    return len(rest) in (1, 2) and (count in lexicon.numerals or bool(lexicon.numerals and _COUNT.fullmatch(count)))


def _looks_conjoined(text: str, lexicon: Lexicon) -> bool:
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


def _is_plural(mention: Expression) -> bool:
    """A pronoun must be; a noun need only be able to be."""
    plural = [way.number == "pl" for way in mention.agreement]
    return all(plural) if mention.open else any(plural)


def _taken_as_singular(
    noun: Expression, home: Sentence, pronoun: Expression, later: Sentence, lexicon: Lexicon
) -> Notice:
    message = f"[{noun.text}] is taken as singular, so [{pronoun.text}] on line {later.line.place.line} cannot mean it"
    group = " For a group, bracket each member too: [[Ann] and [Bo]]." * _looks_conjoined(noun.text, lexicon)
    return Notice(message, home.line.place_of(noun.span), f"Tag it pl if it is plural, or else sg.{group}")
