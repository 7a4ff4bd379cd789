"""Sentences in Universal Dependencies, with their mentions and the stretches of words that those cover."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, TypeVar

from ...errors import Notice, Place
from ..names import fold

# The entity of a pronoun that nobody has resolved. It is left open, or to the lexicon if it is "I" or "you".
NO_ENTITY = ""
T = TypeVar("T")


@dataclass(slots=True)
class Word:
    """`head` indexes the sentence's words, and is None at the root. An `empty` word is not in the text.

    `controller` is the word that the enhanced graph gives as this one's understood subject.
    """

    form: str
    lemma: str
    upos: str
    features: Mapping[str, str]
    head: int | None
    relation: str
    space_after: bool = True
    empty: bool = False
    controller: int | None = None
    base_relation: str = field(init=False)

    def __post_init__(self) -> None:
        self.base_relation = self.relation.partition(":")[0]

    @property
    def spelling(self) -> str:
        """The form as a lexicon lists it: French "l'" is l, and the "-il" of "dit-il" is il."""
        return fold(self.form).strip("-").rstrip("'")

    def has(self, feature: str, value: str) -> bool:
        return feature in self.features and value in self.features[feature].split(",")


@dataclass(slots=True)
class Phrase:
    """A mention: the indices of its words, in order. `head` is None where the tree has to tell.

    `bracket` is what opens it in CorefUD. `chosen` is the entity that a theory gave it, where the file has no other.
    """

    entity: str
    words: list[int]
    head: int | None = None
    kind: str = ""
    bridges: list[str] = field(default_factory=list)
    members: list[str] = field(default_factory=list)
    bracket: str = ""
    chosen: str | None = None


@dataclass
class Tree:
    """`fused` gives each multiword token, under its first word, its last word and its spelling."""

    words: list[Word]
    place: Place
    phrases: list[Phrase] = field(default_factory=list)
    fused: dict[int, tuple[int, str]] = field(default_factory=dict)
    starts_paragraph: bool = False
    starts_turn: bool = False
    speaker: str | None = None
    addressee: str | None = None
    sent_id: str | None = None
    word_ids: tuple[str, ...] = ()
    source: str = ""

    @cached_property
    def _children(self) -> list[list[int]]:
        children: list[list[int]] = [[] for _ in self.words]
        for index, word in enumerate(self.words):
            if word.head is not None:
                children[word.head].append(index)
        return children

    def children(self, index: int, *relations: str) -> list[int]:
        """The dependents of a word: all of them, or those with one of these relations."""
        found = self._children[index]
        return (
            [child for child in found if self.words[child].base_relation in relations] if found and relations else found
        )

    def subtree(self, index: int) -> set[int]:
        found, waiting = {index}, [index]
        while waiting:
            new = [child for child in self._children[waiting.pop()] if child not in found]
            found.update(new)
            waiting += new
        return found

    def ancestors(self, index: int) -> Iterator[int]:
        # Empty nodes take their heads from the enhanced graph, which may have cycles.
        for _ in self.words:
            if (head := self.words[index].head) is None:
                return
            yield (index := head)

    def first_conjunct(self, index: int) -> int:
        if self.words[index].base_relation != "conj":
            return index
        return next((link for link in self.ancestors(index) if self.words[link].base_relation != "conj"), index)

    def head_of(self, phrase: Phrase) -> int:
        """The annotated head, or else the word nearest the root, leftmost first.

        An empty node gives way to a word of the text, unless it is annotated as the head and has features to give.
        """
        if phrase.head is not None and (not self.words[phrase.head].empty or self.words[phrase.head].features):
            return phrase.head
        inside = set(phrase.words)
        tops = [index for index in phrase.words if self.words[index].head not in inside] or phrase.words
        overt = [index for index in tops if not self.words[index].empty and self.words[index].upos != "PUNCT"]
        if not overt and phrase.head is not None:
            return phrase.head
        if len(tops := overt or tops) == 1:
            return tops[0]
        return min(tops, key=lambda i: (self.words[i].upos == "PUNCT", sum(1 for _ in self.ancestors(i))))


@dataclass
class Document:
    id: str
    place: Place
    trees: list[Tree] = field(default_factory=list)
    meta: dict[str, str] = field(default_factory=dict)
    language: str | None = None
    warnings: list[Notice] = field(default_factory=list)


@dataclass
class Stretch(Generic[T]):
    """The words from `first` to `last`, both included. The DSL can hold neither a gap nor a crossing."""

    first: int
    last: int
    head: int
    content: T


def around_head(tree: Tree, words: Collection[int], head: int, content: T) -> Stretch[T]:
    """The unbroken run of some words that holds their head. An empty node breaks no run."""

    def edge(step: int) -> int:
        found = index = head
        while 0 <= (index := index + step) < len(tree.words) and (index in words or tree.words[index].empty):
            found = index if index in words else found
        return found

    return Stretch(edge(-1), edge(1), head, content)


def uncross(stretches: Sequence[Stretch[T]]) -> None:
    """Shrinks each stretch until it crosses none of those before it."""
    for number, new in enumerate(stretches):
        crossed = True
        while crossed:
            crossed = False
            for old in stretches[:number]:
                if old.first < new.first <= old.last < new.last:
                    new.first, new.last = (old.last + 1, new.last) if new.head > old.last else (new.first, old.last)
                elif new.first < old.first <= new.last < old.last:
                    new.first, new.last = (new.first, old.first - 1) if new.head < old.first else (old.first, new.last)
                else:
                    continue
                crossed = True
