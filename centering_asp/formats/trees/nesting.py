"""Reduces discontinuous and crossing spans, which the DSL cannot hold, to nested ones around their heads."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from .model import Tree

T = TypeVar("T")


@dataclass
class Stretch(Generic[T]):
    """The words from `first` to `last`, both included."""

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
