"""Constructions that no tag marks, and that a line's words show: coordination, clitic doubling and quotation."""

import re
from collections.abc import Iterator

from ..asp.terms import Function, quote
from ..discourse import DEFAULT_ADDRESSEE, DEFAULT_SPEAKER, Line, Span
from ..formats.defaults import PRONOUN_FORMS, Expression, is_quoted, speech_clause
from ..formats.lexicon import Lexicon
from ..formats.names import fold, members, trim
from ..theory import predicates as known
from .units import Unit

_WORD_OR_STOP = re.compile(r"\w+|[;:]")
_STOPS = frozenset(";:")
# How many words, outside other mentions, may part a dative clitic from its phrase: "le ha dado ya a Eva".
_FURTHEST_DATIVE = 5


def construction_facts(unit: Unit, lexicon: Lexicon) -> Iterator[Function]:
    line = unit.line
    for index, clause in unit.clauses.items():
        if index is not None and _is_coordinated(line, line.spans[index], lexicon):
            yield known.COORDINATED(clause)
    if any(mention.participant and _has_only_marks(line, mention) for mention in unit.mentions):
        yield from (known.IN_QUOTES(term) for term, mention in unit.terms.items() if _has_only_marks(line, mention))
    terms = {mention.index: term for term, mention in unit.terms.items()}
    for term, mention in unit.terms.items():
        yield from (known.DISJUNCT(terms[index], term) for index in mention.disjuncts)
        if members(mention.entity or "") and lexicon.may_have_gendered_plurals:
            yield known.GENDERED_GROUP(term)
        if mention.form not in PRONOUN_FORMS:
            continue
        if is_of_any_person(mention, lexicon):
            yield known.ANY_PERSON(term)
        elif mention.open and (unit.embedded or is_quoted(line, mention.index)):
            parties = (party for party in map(quote, _parties(unit, mention)) if party not in unit.participants)
            yield from (known.QUOTED_PARTY(term, party) for party in parties)
        if trim(fold(mention.text)) in lexicon.clitics:
            doubled = (other for other in unit.mentions if _doubles(unit, mention, other, lexicon))
            if phrase := next(doubled, None):
                yield known.DOUBLES(term, terms[phrase.index])
                yield known.PREDICATIVE(term)


def is_of_any_person(mention: Expression, lexicon: Lexicon) -> bool:
    return mention.form == "refl" and trim(fold(mention.text)) in lexicon.any_person


def _has_only_marks(line: Line, mention: Expression) -> bool:
    return is_quoted(line, mention.index) and speech_clause(line, mention.index) is None


def _parties(unit: Unit, quoted: Expression) -> list[str]:
    """The @speaker and the @addressee, and the "I" and "you" that are quoted along with a mention."""
    line, clause = unit.line, speech_clause(unit.line, quoted.index)
    names = [line.speaker, line.addressee]
    for other in unit.mentions:
        if other.participant and is_quoted(line, other.index) and speech_clause(line, other.index) == clause:
            names.append(str(other.entity))
    return [name for name in dict.fromkeys(names) if name not in (DEFAULT_SPEAKER, DEFAULT_ADDRESSEE)]


def _is_coordinated(line: Line, clause: Span, lexicon: Lexicon) -> bool:
    """Its coordinator, or a semicolon, may stand on either side of the bracket. "So that" is none."""
    if clause.tags.clause != "tensed":
        return False
    if tagged := dict(clause.tags.own).get("coordinated"):
        return tagged == "yes"
    before, words = _words(line.text[: clause.start])[-1:], _words(line.text[clause.start : clause.end])
    if words and words[0] in lexicon.coordinators:
        return lexicon.relatives.isdisjoint(words[1:2])
    return not (lexicon.coordinators | _STOPS).isdisjoint(before)


def _doubles(unit: Unit, clitic: Expression, phrase: Expression, lexicon: Lexicon) -> bool:
    """The two share a role, and stand too near to be in two clauses that the writer has not bracketed."""
    role, line = clitic.tags.role, unit.line
    if role not in ("subj", "obj", "obj2") or (phrase.tags.role, phrase.span.parent) != (role, clitic.span.parent):
        return False
    if phrase.form in ("refl", "zero") or phrase.tags.predicative or phrase.participant or phrase is clitic:
        return False
    if phrase.form == "pron" and trim(fold(phrase.text)) in lexicon.clitics and phrase.index > clitic.index:
        return False
    left, right = sorted((clitic.span, phrase.span), key=lambda span: span.start)
    others = [span for span in line.spans if left.end <= span.start < right.start]
    between = "".join(
        " " if any(span.start <= at < span.end for span in others) else line.text[at]
        for at in range(left.end, right.start)
    )
    words = _words(between)
    if not (lexicon.coordinators | lexicon.relatives | _STOPS).isdisjoint(words):
        return False
    if role == "obj2":
        preposition = [*_words(line.text[: phrase.span.start])[-2:], *_words(phrase.text)[:1]]
        return len(words) <= _FURTHEST_DATIVE and not lexicon.dative_markers.isdisjoint(preposition)
    if left is clitic.span:
        # Any other is doubled ahead of itself only by a strong pronoun: "lo vi a él".
        return role == "obj" and phrase.form == "pron" and not lexicon.dative_markers.isdisjoint(words[-1:])
    # "Paul, il dort", "Paul dort-il" and "a Raúl no lo vi", but not "Paul dort, il rêve".
    return not words or (len(words) == 1 and "," not in between and (role == "obj" or between.endswith("-")))


def _words(text: str) -> list[str]:
    return _WORD_OR_STOP.findall(fold(text))
