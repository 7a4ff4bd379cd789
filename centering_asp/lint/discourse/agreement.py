"""Checks for a gender or a number that will mislead the agreement filter."""

from collections.abc import Iterator

from ...errors import Notice
from ...formats.defaults import PRONOUN_FORMS, Expression, Sentence, Text, name_from_words
from ...formats.doubts import looks_conjoined, looks_plural
from ...formats.lexicon import Lexicon
from ..registry import check


@check("second-gender", Text)
def second_genders(text: Text) -> Iterator[Notice]:
    """Where gender is grammatical, each noun for an entity has its own: "der Wagen", "das Auto"."""
    if text.is_corpus:
        return
    given = {(tags.entity, tags.entity): (tags.genders, "in its @entity line") for tags in text.declared if tags.gender}
    for sentence in text.sentences:
        for mention in sentence.mentions:
            entity, genders = mention.entity, mention.tags.genders
            if not (entity and genders) or mention.form in PRONOUN_FORMS:
                continue
            by_noun = mention.tags.entity and not text.lexicon.natural_gender
            key = entity, name_from_words(mention.text, text.lexicon) if by_noun else entity
            earlier, where = given.setdefault(key, (genders, f"on line {sentence.line.place.line}"))
            if set(earlier).isdisjoint(genders):
                message = f"'{entity}' is {mention.tags.gender} here, but {'/'.join(earlier)} {where}"
                both = "/".join([*earlier, *genders])
                hint = f"Mend one, or give this another =NAME. If it agrees in either way, tag it {both}."
                yield Notice(message, sentence.line.place_of(mention.span), hint)
            earlier += [gender for gender in genders if gender not in earlier]


@check("untagged-plural", Text)
def untagged_plurals(text: Text) -> Iterator[Notice]:
    """Nouns that were taken as singular, although a plural pronoun probably means them."""
    mentions = [mention for sentence in text.sentences for mention in sentence.mentions]
    if text.is_corpus or not any(mention.open and _is_plural(mention) for mention in mentions):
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
                        yield _taken_as_singular(noun, home, mention, sentence, text.lexicon)
                # A real plural serves later pronouns, unless a suspect stands before it in its line.
                earlier, rivalled = [], True
            elif not rivalled and mention.entity not in settled and looks_plural(mention, text.lexicon):
                suspects.append((sentence, mention))
        suspects = suspects or earlier


def _is_plural(mention: Expression) -> bool:
    """A pronoun must be; a noun need only be able to be."""
    plural = [way.number == "pl" for way in mention.agreement]
    return all(plural) if mention.open else any(plural)


def _taken_as_singular(
    noun: Expression, home: Sentence, pronoun: Expression, later: Sentence, lexicon: Lexicon
) -> Notice:
    message = f"[{noun.text}] is taken as singular, so [{pronoun.text}] on line {later.line.place.line} cannot mean it"
    hint = "Tag it pl if it is plural, or else sg."
    if looks_conjoined(noun.text, lexicon):
        hint += " For a group, bracket each member too: [[Ann] and [Bo]]."
    return Notice(message, home.line.place_of(noun.span), hint)
