"""Checks for a pronoun without brackets of its own, which no theory would see.

It is found in the line as it was typed, since a backslash says that the writer left it out on purpose.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...errors import Notice
from ...formats.defaults import PRONOUN_FORMS, Expression, Sentence, Text
from ...formats.lexicon import Agreement, Lexicon
from ...formats.names import fold
from ..registry import check
from .stray_text import stray_mark

_PIECE = re.compile(r"\\.\w*|\{[^}]*\}|[\[\]]|\w+(?:[-/]\w+)*")
_AFTER_A_WORD = re.compile(r"(?<=\w )")
_AFTER_A_SPAN = re.compile(r"(?<=[\]}] )")
_NEXT_WORDS = re.compile(r"(?:[ '’]+[\w'’]+){0,4}")


@check("bare-pronoun", Text)
def bare_pronouns(text: Text) -> Iterator[Notice]:
    lexicon = text.lexicon
    if text.is_corpus:
        return
    articles = {article.rstrip("'") for article in lexicon.definite_articles | lexicon.indefinite_articles}
    other_words = articles | lexicon.demonstratives | lexicon.prepositions | lexicon.lookalikes
    suspects = lexicon.referring_pronouns | ({*lexicon.third_person, *lexicon.participants} - other_words)
    earlier: list[Expression] = []
    for sentence in text.sentences:
        earlier += sentence.mentions
        for word, mention in _without_brackets(sentence, suspects, lexicon):
            if mention is None and _is_idle_possessor(word, sentence, earlier, lexicon):
                continue
            # In a comment, or in the wrong kind of bracket, a bare pronoun is no second mistake.
            if _may_refer(word, earlier, lexicon) and not stray_mark(sentence.line):
                place = replace(sentence.line.place, column=word.start() + 1, length=len(word[0]))
                hint = f"Write [{word[0]}] with its role. To leave it out on purpose, write \\{word[0]}."
                if fold(word[0]) in lexicon.possessives:
                    hint += f"\nA possessor stands inside its phrase: [[{word[0]}]{{poss}} ...]."
                yield Notice(f"'{word[0]}' has no brackets, so it is not a mention", place, hint)


def _without_brackets(
    sentence: Sentence, suspects: frozenset[str], lexicon: Lexicon
) -> Iterator[tuple[re.Match[str], Expression | None]]:
    """Each such word, with the mention that it stands directly in."""
    mentions = {mention.span.column: mention for mention in sentence.mentions}
    around: list[Expression | None] = [None]
    for piece in _PIECE.finditer(sentence.line.place.text):
        word = piece[0]
        if word == "[":
            around.append(mentions.get(piece.end()))
        elif word == "]":
            around.pop()
        elif fold(word) in suspects and word != sentence.line.label and not _belongs_to(around[-1], word, lexicon):
            yield piece, around[-1]


def _is_idle_possessor(
    word: re.Match[str], sentence: Sentence, earlier: Sequence[Expression], lexicon: Lexicon
) -> bool:
    """As in "[Bo] lost his way": the phrase is left out as a whole, and the subject that owns it is there already."""
    following = _following(word)[:1]
    if fold(word[0]) not in lexicon.possessives or not following or lexicon.is_grammatical(following[0]):
        return False
    subjects = [one for one in sentence.mentions if one.tags.role in ("subj", None) and one.span.column < word.end()]
    if fold(word[0]) not in lexicon.third_person:
        return any(subject.participant for subject in subjects)
    for subject in subjects:
        aliases = [subject, *(one for one in earlier if subject.entity and one.entity == subject.entity)]
        ways = lexicon.third_person[fold(word[0])]
        if not subject.participant and all(_fits(ways, alias) for alias in aliases):
            return True
    return False


def _fits(ways: Sequence[Agreement], mention: Expression) -> bool:
    return any(way.fits(theirs) for way in ways for theirs in mention.agreement)


def _following(word: re.Match[str]) -> list[str]:
    """The next few words, as far as any bracket or punctuation."""
    found = _NEXT_WORDS.match(word.string, word.end())
    return fold(found[0]).split() if found else []


def _belongs_to(mention: Expression | None, word: str, lexicon: Lexicon) -> bool:
    """Whether the word is just part of a mention, as in [He Wei], [Her Majesty]{name} or [she herself]{=ada}."""
    if mention is None:
        return False
    if mention.form in PRONOUN_FORMS or fold(mention.text) == fold(word) or fold(word) in lexicon.reflexives:
        return True
    if fold(word) in lexicon.possessives:
        return mention.tags.form == "name"
    return (
        mention.tags.entity is not None or not word.islower() or fold(mention.text).startswith((f"{word}'", f"{word} "))
    )


def _may_refer(word: re.Match[str], earlier: Sequence[Expression], lexicon: Lexicon) -> bool:
    line, spelling = word.string, fold(word[0])
    if len(spelling) > 1 and not word[0].islower() and _AFTER_A_WORD.match(line, word.start()):
        return False  # Doctor He, the US
    if spelling in lexicon.reflexives and _AFTER_A_SPAN.match(line, word.start()):
        return False  # [Bo] himself
    if spelling in lexicon.referring_pronouns:
        return True
    if spelling in lexicon.participants:
        # A text may leave out its "I" and "you" altogether.
        return lexicon.participants[spelling] in {lexicon.participants.get(fold(one.text)) for one in earlier}
    ways = lexicon.third_person[spelling]
    singular = all(way.number == "sg" for way in ways) and spelling not in lexicon.possessives
    if singular and not lexicon.impersonal_words.isdisjoint(_following(word)):
        return False
    # Two singulars can make a plural.
    others = [one for one in earlier if one.entity and not one.participant]
    if len(others) > 1 and any(way.number == "pl" for way in ways):
        return True
    return any(_fits(ways, one) for one in others)
