"""Checks the names of entities: those that name nothing, and those that merge or part by accident."""

import re
import unicodedata
from collections.abc import Iterator

from ...discourse import Line
from ...errors import Notice, suggest
from ...formats.defaults import Expression, Text
from ...formats.names import fold
from ..registry import check

_ACCENT = re.compile("[\u0300-\u036f]")
_SHORTEST_CONFUSABLE = 5
_MOST_SUGGESTIONS = 20


@check("unknown-entity", Text)
def unknown_names(text: Text) -> Iterator[Notice]:
    found = 0
    for line, mention in _mentions(text):
        tags = mention.tags
        answers = (("?", [tags.answer]), ("of:?", [tags.bridge_answer]))
        for prefix, names in (*answers, ("not:", tags.excluded), ("of:", tags.bridges)):
            for name in filter(None, names):
                if not text.knows(name):
                    found += 1
                    choices = text.entities if found <= _MOST_SUGGESTIONS else ()
                    hint = suggest(name, choices, f"Tag a mention ={name}, or declare it with @entity.")
                    yield Notice(f"{prefix}{name} names no entity", line.place_of(mention.span), hint)


@check("doubtful-name", Text)
def doubtful_names(text: Text) -> Iterator[Notice]:
    """Names taken from the words: those that merge by accident, and those that nearly merge."""
    seen = {str(tags.entity) for tags in text.declared}
    spellings = {spelling: name for name in sorted(seen) for spelling in _near_spellings(name)}
    deliberate, lexicon = set(seen), text.lexicon
    for line, mention in _mentions(text):
        name, tagged = mention.entity, mention.tags.entity is not None
        if name is None:
            continue
        first, rest = lexicon.first_word(fold(mention.text))
        if name not in seen:
            near = _near_spellings(name)
            other = next((spellings[spelling] for spelling in near if spelling in spellings), None)
            if other and other + "s" != name and name + "s" != other and not (tagged and other in deliberate):
                hint = f"They are two entities. If you meant one, mend the spelling or tag this ={other}."
                yield Notice(f"'{name}' is nearly the same name as '{other}'", line.place_of(mention.span), hint)
            spellings.update(dict.fromkeys(near, name))
        elif rest and not tagged and (first in lexicon.indefinite_articles or first in lexicon.possessives):
            hint = f"Tag it new if it is another one, or ={name} if it is the same."
            yield Notice(f"[{mention.text}] is taken to be the earlier '{name}'", line.place_of(mention.span), hint)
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


def _mentions(text: Text) -> Iterator[tuple[Line, Expression]]:
    for sentence in text.sentences:
        for mention in sentence.mentions:
            yield sentence.line, mention
