"""Warnings about what a corpus lacks. Each document has its own, and they add up to one for the corpus."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..errors import Notice, Place

_MOST_EXAMPLES = 5


class Lack(NamedTuple):
    """A kind of gap. `unit` is what is counted."""

    code: str
    problem: str
    unit: str
    hint: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Gap(Notice):
    """`cases` counts each example, such as a label. The example "" is counted and not shown."""

    lack: Lack
    cases: tuple[tuple[str, int], ...]
    documents: int = 1


class FolderNotice(Notice):
    """Every document of a folder carries the same one."""

    __slots__ = ()


def gap(lack: Lack, place: Place | None, cases: Counter[str], documents: int = 1) -> Gap:
    examples = [example for example, _ in cases.most_common() if example]
    listed = first_few(examples, _MOST_EXAMPLES)
    extent = f"{_counted(cases.total(), lack.unit)} in {_counted(documents, 'document')}"
    message = f"{lack.problem}{f' ({listed})' if listed else ''}: {extent}"
    return Gap(message, place, lack.hint, lack.code, lack=lack, cases=tuple(cases.items()), documents=documents)


def once_a_corpus(notices: Iterable[Notice]) -> tuple[Notice, ...]:
    """The gaps of each kind as one, at the first of their places; then the other notices."""
    merged: dict[Lack, Gap] = {}
    folders, others = dict[Notice, None](), []
    for notice in notices:
        if isinstance(notice, FolderNotice):
            folders[notice] = None
        elif not isinstance(notice, Gap):
            others.append(notice)
        elif first := merged.get(notice.lack):
            cases = Counter(dict(first.cases)) + Counter(dict(notice.cases))
            merged[notice.lack] = gap(notice.lack, first.place, cases, first.documents + notice.documents)
        else:
            merged[notice.lack] = notice
    return (*folders, *merged.values(), *others)


def gaps_in(notices: Iterable[Notice]) -> tuple[Notice, ...]:
    return tuple(notice for notice in notices if isinstance(notice, Gap | FolderNotice))


def without_gaps(notices: Iterable[Notice]) -> tuple[Notice, ...]:
    return tuple(notice for notice in notices if not isinstance(notice, Gap | FolderNotice))


def first_few(names: Sequence[str], most: int) -> str:
    return ", ".join(names if len(names) <= most else [*names[:most], "..."])


def _counted(number: int, unit: str) -> str:
    return f"1 {unit}" if number == 1 else f"{number:,} {unit}s"
