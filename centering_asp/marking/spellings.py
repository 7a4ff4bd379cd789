"""What students write for an entity, a list of them, a transition, or nothing."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from ..asp.terms import hyphenate
from ..errors import suggest
from ..formats.defaults import PRONOUN_FORMS, name_from_words
from ..formats.names import fold, members, trim
from ..results import ZERO, Candidate
from ..solve.task import Task
from ..theory.predicates import TRANSITION_RANK

WORDS_FOR_NONE = ("none", "nil", "null", "nothing", "undefined", "n/a", "na", "no cb", "no-cb", "nocb", "?", "ø", ZERO)
# The papers use these forms of the same words.
_WORD_FORMS = {
    **dict.fromkeys(["continuation", "continuing", "continues"], "continue"),
    **dict.fromkeys(["retention", "retaining", "retains"], "retain"),
    **dict.fromkeys(["center", "centre"], ""),
    "shifting": "shift",
}
_SHORTEST_START = 3
_RANK = re.compile(r"(?:^|\s)\d+[.)]\s*")
# As in "She (Lena)" and "it = bike".
_ASIDE = re.compile(r"[()\[\]=:]")

# A group is its members, in any order.
_Entity = frozenset[str]


class Spellings:
    """Words count for an entity only if they can stand for no other."""

    def __init__(self, task: Task) -> None:
        self._task, self._text = task, task.text

    def is_none(self, given: Sequence[str]) -> bool:
        return not given or (len(given) == 1 and given[0] in WORDS_FOR_NONE and not self._text.knows(given[0]))

    def same_entities(self, given: Sequence[str], found: Sequence[str], here: Candidate) -> bool:
        """In order. "Ann and Bo" may be a group or two entities, so each way to read the words is followed."""
        wanted, reached = list(map(_entity, found)), {0}
        for words in given:
            ways = list(self._readings(words, here))
            reached = {done + len(way) for done in reached for way in ways if wanted[done : done + len(way)] == way}
        return len(wanted) in reached

    def same_name(self, given: str, found: str) -> bool:
        """smooth-shift is also Smooth shift, and smooth or SS unless the theory ranks another such transition."""
        if _letters(given) == _letters(found):
            return True
        written = "".join(_WORD_FORMS.get(word, word) for word in _words(given))
        names = {_letters(name): name for name in (*self._transitions, found)}
        meant = [written] if written in names else [key for key, name in names.items() if _shortens(written, name)]
        return meant == [_letters(found)]

    def doubts(self, given: Sequence[str], here: Candidate) -> Iterator[str]:
        """About words that name no entity, or several."""
        for words in () if self.is_none(given) else given:
            if any(all(map(self._text.entities.issuperset, way)) for way in self._readings(words, here)):
                continue
            if several := self._called(words, here):
                yield f"“{words}” could be {' or '.join(sorted(several))}."
            else:
                yield f"No mention is called {words}. {suggest(words, self._text.entities)}".strip()

    def _readings(self, words: str, here: Candidate) -> Iterator[list[_Entity]]:
        yield [_entity("_".join(words.split()))]
        if self._text.knows("_".join(words.split())):
            return
        if entity := self._only(words, here):
            yield [entity]
        links = "|".join(map(re.escape, sorted(self._text.lexicon.conjunctions)))
        joined = re.split(rf"[+&]|(?<!\S)(?:{links})(?!\S)", words)
        for parts in (joined, _RANK.split(words), [word for word in words.split() if not self._is_article(word)]):
            entities = [self._only(part, here) for part in parts if part.strip()]
            known = [entity for entity in entities if entity]
            if known and known == entities:
                yield known
                if parts is joined:
                    yield [frozenset[str]().union(*known)]

    def _only(self, words: str, here: Candidate) -> _Entity | None:
        entities = self._called(words, here)
        if not entities:
            entities = {entity for part in _ASIDE.split(words) for entity in self._called(part, here)}
        return _entity(entities.pop()) if len(entities) == 1 else None

    def _called(self, words: str, here: Candidate) -> set[str]:
        """The entities that the words fit best: by name, by a whole mention, or by some words of either."""
        if not trim(words):
            return set()
        name = name_from_words(words, self._text.lexicon)
        nearby = [(fold(one.text), one.entity) for one in here.mentions if one.entity and not one.open]
        partly = {entity for phrase, entity in self._phrases if set(_words(name)) <= set(_words(phrase))}
        fits = (
            {entity for phrase, entity in nearby if phrase == trim(words)},
            {name} if self._text.knows(name) else set(),
            {entity for phrase, entity in self._phrases if phrase == name},
            {entity for phrase, entity in self._phrases if entity in partly and _words(phrase)[-1:] == [name]},
            partly if _words(name) and not self._text.lexicon.is_pronoun(name) else set(),
        )
        return next(filter(None, fits), set())

    def _is_article(self, word: str) -> bool:
        lexicon = self._text.lexicon
        is_article = word in lexicon.definite_articles or word in lexicon.indefinite_articles
        return is_article and not self._text.knows(word)

    @cached_property
    def _phrases(self) -> set[tuple[str, str]]:
        """Each entity under its name, and under the name that each of its nouns would give it."""
        mentions = (mention for sentence in self._text.sentences for mention in sentence.mentions)
        nouns = [(one.text, one.entity) for one in mentions if one.entity and one.form not in PRONOUN_FORMS]
        phrases = {(name_from_words(text, self._text.lexicon), entity) for text, entity in nouns}
        return phrases | {(entity, entity) for entity in self._text.entities}

    @cached_property
    def _transitions(self) -> list[str]:
        return [hyphenate(name) for name, _ in self._task.rules.facts(TRANSITION_RANK)]


def same_names(given: Sequence[str], found: Sequence[str]) -> bool:
    """In any order."""
    return set(map(_letters, given)) == set(map(_letters, found))


def _entity(name: str) -> _Entity:
    return frozenset(members(fold(name)) or [fold(name)])


def _words(name: str) -> list[str]:
    return [trim(word) for word in re.split(r"[-_ ]", fold(name)) if trim(word)]


def _letters(name: str) -> str:
    return "".join(_words(name))


def _shortens(short: str, name: str) -> bool:
    initials = "".join(word[0] for word in _words(name))
    return (len(short) >= _SHORTEST_START and _letters(name).startswith(short)) or (
        short == initials and len(short) > 1
    )
