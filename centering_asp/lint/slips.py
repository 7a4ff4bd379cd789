"""Warnings about annotations that are legal but probably not what the writer meant."""

import re
import unicodedata
from collections.abc import Iterator

from ..discourse import ANNOTATED, Tags
from ..errors import Notice, Place, suggest
from ..formats.defaults import PRONOUN_FORMS, Expression, Text
from ..formats.doubts import doubt_about_form
from ..formats.lexicon import Lexicon
from ..formats.names import fold
from .feature_slips import second_genders, untagged_plurals
from .stray_text import bare_pronouns, stray_marks

_EDITORIAL = re.compile(r"[\d\W]+|sic!?|citation needed|emphasis added")
_ACCENT = re.compile("[\u0300-\u036f]")
_SHORTEST_CONFUSABLE = 5
_MOST_SUGGESTIONS = 20


def find_slips(text: Text, lexicon: Lexicon) -> tuple[Notice, ...]:
    slips = [*_no_pronouns(text, lexicon), *_odd_spans(text), *_unknown_names(text), *_doubtful_names(text, lexicon)]
    slips += [*_hidden_pronouns(text, lexicon), *stray_marks(text)]
    # A corpus leaves words out, and gives genders and numbers, by rules of its own.
    if ANNOTATED not in text.discourse.meta:
        slips += [*bare_pronouns(text, lexicon), *second_genders(text, lexicon), *untagged_plurals(text, lexicon)]
    if not any(sentence.mentions for sentence in text.sentences):
        hint = "Bracket each noun phrase, as in [Nora]{subj fem} owns [a bakery]{obj neut}."
        slips.append(Notice(f"'{text.discourse.id}' has no mentions", text.discourse.place, hint))
    return tuple(sorted(slips, key=lambda slip: (slip.place.line, slip.place.column) if slip.place else (0, 0)))


def _no_pronouns(text: Text, lexicon: Lexicon) -> Iterator[Notice]:
    """Without a lexicon, an untagged pronoun would silently become an entity of its own."""
    mentions = [mention for sentence in text.sentences for mention in sentence.mentions]
    if mentions and lexicon == Lexicon() and not any(mention.open or mention.tags.entity for mention in mentions):
        message = f"the language '{text.discourse.language}' has no lexicon, so no word is known as a pronoun"
        yield Notice(message, text.discourse.place, "Tag each pronoun, as in [hon]{subj pron fem sg}.")


def _odd_spans(text: Text) -> Iterator[Notice]:
    for line in text.discourse.lines:
        for span in line.spans:
            words = line.text[span.start : span.end]
            if span.tags.clause and span.tags != Tags(
                clause=span.tags.clause, own=span.tags.own, control=span.tags.control
            ):
                hint = "To make it a mention too, bracket it twice: [[words]{clause:KIND}]{tags}."
                yield Notice("a clause's other tags are ignored", line.place_of(span), hint)
            elif span.tags.control and span.tags.clause != "untensed":
                hint = f"Only an untensed clause has one: [to leave]{{clause:untensed control:{span.tags.control}}}."
                yield Notice("this controller is ignored", line.place_of(span), hint)
            elif _EDITORIAL.fullmatch(fold(words)) and span.tags == Tags():
                hint = f"If it is plain text, write \\[{words}\\]."
                yield Notice(f"[{words}] is read as a mention", line.place_of(span), hint)


def _hidden_pronouns(text: Text, lexicon: Lexicon) -> Iterator[Notice]:
    for sentence in text.sentences:
        outer = {span.parent for span in sentence.line.spans}
        for mention in sentence.mentions:
            if mention.tags.form:
                continue
            doubt = doubt_about_form(mention, lexicon)
            if doubt := doubt or (None if mention.index in outer else _pronoun_with_more(mention, lexicon)):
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


def _unknown_names(text: Text) -> Iterator[Notice]:
    found = 0
    for mention, place in _placed_mentions(text):
        tags = mention.tags
        answers = [tags.answer] if tags.answer else []
        for prefix, names in (("?", answers), ("not:", tags.excluded), ("of:", tags.bridges)):
            for name in names:
                if not text.knows(name):
                    found += 1
                    choices = text.entities if found <= _MOST_SUGGESTIONS else ()
                    hint = suggest(name, choices, f"Tag a mention ={name}, or declare it with @entity.")
                    yield Notice(f"{prefix}{name} names no entity", place, hint)


def _doubtful_names(text: Text, lexicon: Lexicon) -> Iterator[Notice]:
    """Names taken from the words: those that merge by accident, and those that nearly merge."""
    seen = {str(tags.entity) for tags in text.declared}
    spellings = {spelling: name for name in sorted(seen) for spelling in _near_spellings(name)}
    deliberate = set(seen)
    for mention, place in _placed_mentions(text):
        name, tagged = mention.entity, mention.tags.entity is not None
        if name is None:
            continue
        first, rest = lexicon.first_word(fold(mention.text))
        if name not in seen:
            near = _near_spellings(name)
            other = next((spellings[spelling] for spelling in near if spelling in spellings), None)
            if other and other + "s" != name and name + "s" != other and not (tagged and other in deliberate):
                hint = f"They are two entities. If you meant one, mend the spelling or tag this ={other}."
                yield Notice(f"'{name}' is nearly the same name as '{other}'", place, hint)
            spellings.update(dict.fromkeys(near, name))
        elif rest and not tagged and (first in lexicon.indefinite_articles or first in lexicon.possessives):
            hint = f"Tag it new if it is another one, or ={name} if it is the same."
            yield Notice(f"[{mention.text}] is taken to be the earlier '{name}'", place, hint)
        seen.add(name)
        if tagged:
            deliberate.add(name)


def _near_spellings(name: str) -> list[str]:
    """Two names that are one typing slip apart share one of these. Numbered names differ on purpose."""
    if not _SHORTEST_CONFUSABLE - 1 <= len(name) <= 40 or any(map(str.isdigit, name)):
        return []
    shorter = [name[:i] + name[i + 1 :] for i in range(1, len(name))] if len(name) >= _SHORTEST_CONFUSABLE else []
    unaccented = _ACCENT.sub("", unicodedata.normalize("NFD", name))
    return [name, unaccented, *shorter, f"{name[0]} {sorted(name)}"]


def _placed_mentions(text: Text) -> Iterator[tuple[Expression, Place]]:
    for sentence in text.sentences:
        for mention in sentence.mentions:
            yield mention, sentence.line.place_of(mention.span)
