"""Brings a stored .ctr file up to date as it is loaded, so that nothing else needs to know its age."""

from dataclasses import replace
from itertools import count

from ..discourse import Discourse, Line
from .defaults import PRONOUN_FORMS, Expression, interpret, name_from_words
from .languages import Lexicons
from .lexicon import Lexicon
from .names import members

# The German lexicon has always had the other articles.
_GERMAN_FUSED = ("am", "ans", "aufs", "beim", "durchs", "fürs", "im", "ins", "übers", "ums", "vom", "zum", "zur")


def migrate(discourse: Discourse, lexicons: Lexicons) -> Discourse:
    """Until a lexicon had its article, [le chat] was called le_chat. Where a tag says so, it gets that =NAME."""
    language = discourse.language.partition("-")[0]
    spelt_out = set() if language == "en" else _long_names(discourse)
    if language == "de":
        spelt_out = {name for name in spelt_out if name.partition("_")[0] in _GERMAN_FUSED}
    if not spelt_out:
        return discourse
    named = {tags.entity for tags in discourse.declared}
    lines: list[Line] = []
    for sentence in interpret(discourse, lexicons[discourse.language]).sentences:
        spans = list(sentence.line.spans)
        for mention in sentence.mentions:
            name = mention.tags.entity
            if _is_named_by_its_words(mention) and (whole := name_from_words(mention.text, Lexicon())) in spelt_out:
                name = whole
                if mention.tags.status == "new" and whole in named:
                    name = next(fresh for number in count(2) if (fresh := f"{whole}_{number}") not in named)
                spans[mention.index] = replace(mention.span, tags=replace(mention.span.tags, entity=name))
            named.add(name)
        lines.append(replace(sentence.line, spans=tuple(spans)))
    return replace(discourse, lines=tuple(lines))


def _long_names(discourse: Discourse) -> set[str]:
    """The names in its tags that could begin with an article."""
    tagged = (*discourse.declared, *(span.tags for line in discourse.lines for span in line.spans))
    names = (name for tags in tagged for name in (tags.entity, tags.answer, *tags.excluded, *tags.bridges) if name)
    return {member for name in names for member in members(name) or [name] if "_" in member or "'" in member}


def _is_named_by_its_words(mention: Expression) -> bool:
    if mention.entity is None or mention.tags.entity or mention.form in PRONOUN_FORMS:
        return False
    return not members(mention.entity) and not mention.conjuncts
