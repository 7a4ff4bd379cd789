"""Checks that what stands in brackets is read as the kind of mention or clause that was meant."""

import re
from collections.abc import Iterator

from ...discourse import Tags
from ...errors import Notice
from ...formats.defaults import PRONOUN_FORMS, Expression, Text
from ...formats.doubts import doubt_about_form
from ...formats.lexicon import Lexicon
from ...formats.names import fold
from ..registry import check

_EDITORIAL = re.compile(r"[\d\W]+|sic!?|citation needed|emphasis added")


@check("no-mentions", Text)
def no_mentions(text: Text) -> Iterator[Notice]:
    if not any(sentence.mentions for sentence in text.sentences):
        hint = "Bracket each noun phrase, as in [Nora]{subj fem} owns [a bakery]{obj neut}."
        if text.is_corpus:
            hint = "No word of this document has Entity= in its MISC column, so it counts for nothing."
        yield Notice(f"'{text.discourse.id}' has no mentions", text.discourse.place, hint)


@check("no-lexicon", Text)
def no_lexicon(text: Text) -> Iterator[Notice]:
    """Without a lexicon, an untagged pronoun would silently become an entity of its own."""
    mentions = [mention for sentence in text.sentences for mention in sentence.mentions]
    if mentions and text.lexicon == Lexicon() and not any(mention.open or mention.tags.entity for mention in mentions):
        message = f"the language '{text.discourse.language}' has no lexicon, so no word is known as a pronoun"
        yield Notice(message, text.discourse.place, "Tag each pronoun, as in [hon]{subj pron fem sg}.")


@check("ignored-tag", Text)
def ignored_tags(text: Text) -> Iterator[Notice]:
    for line in text.discourse.lines:
        for span in line.spans:
            tags = span.tags
            if tags.clause and tags != Tags(clause=tags.clause, own=tags.own, control=tags.control):
                hint = "To make it a mention too, bracket it twice: [[words]{clause:KIND}]{tags}."
                yield Notice("a clause's other tags are ignored", line.place_of(span), hint)
            elif tags.control and tags.clause != "untensed":
                hint = f"Only an untensed clause has one: [to leave]{{clause:untensed control:{tags.control}}}."
                yield Notice("this controller is ignored", line.place_of(span), hint)


@check("editorial-brackets", Text)
def editorial_brackets(text: Text) -> Iterator[Notice]:
    for sentence in text.sentences:
        for mention in sentence.mentions:
            if _EDITORIAL.fullmatch(fold(mention.text)) and mention.span.tags == Tags():
                hint = f"If it is plain text, write \\[{mention.text}\\]."
                yield Notice(f"[{mention.text}] is read as a mention", sentence.line.place_of(mention.span), hint)


@check("hidden-pronoun", Text)
def hidden_pronouns(text: Text) -> Iterator[Notice]:
    for sentence in text.sentences:
        outer = {span.parent for span in sentence.line.spans}
        for mention in sentence.mentions:
            if mention.tags.form:
                continue
            doubt = doubt_about_form(mention, text.lexicon)
            if not doubt and mention.index not in outer:
                doubt = _pronoun_with_more(mention, text.lexicon)
            if doubt:
                yield Notice(doubt[0], sentence.line.place_of(mention.span), doubt[1])


def _pronoun_with_more(mention: Expression, lexicon: Lexicon) -> tuple[str, str] | None:
    """As in [he himself] and [they all]."""
    first, _, rest = mention.text.partition(" ")
    if not rest or mention.open or mention.tags.entity or mention.form in (*PRONOUN_FORMS, "name") or first.isupper():
        return None
    if fold(first) not in lexicon.third_person or fold(first) in lexicon.determiners:
        return None
    hint = f"Close the bracket after the pronoun: [{first}]{{tags}} {rest}. If it is none, give it a =NAME."
    return f"[{mention.text}] is not read as a pronoun", hint
