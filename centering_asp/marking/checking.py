"""Marks every file under every theory."""

import math
import time
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import TypeVar

from .. import limits
from ..batch import Progress, require_jobs
from ..discourse import Discourse
from ..errors import CenteringError, InputError, Notice, Place
from ..files import STANDARD_INPUT, display_name
from ..formats.inputs import File
from ..formats.languages import Lexicons
from ..formats.sources import Inputs, find_sources, identity, rereadable, sources_in
from ..runner import Allowance, run_each
from ..solve.describe import doubts
from ..solve.search import Search, is_proven
from ..solve.task import prepare
from ..solve.theories import DEFAULT_THEORY, Theory, lexicons_of
from ..theory.assembly import Request
from .answers import Answer, answers_in, answers_to, idle_answers, short_tables, unasked_answers
from .folders import tables_in
from .marks import Mark, Marking, Miss
from .misses import Paper, find_misses
from .readings import best_fit
from .theories import Entry, find_entries, is_folder

T = TypeVar("T", "_File", Entry)
_NOT_ALL = "the equally preferred readings are too many to compare, so one of them may fit the answers better"
_NOT_PROVEN = "the reading that was compared is not proven best"


@dataclass(frozen=True)
class _File:
    """It is read anew for each theory, whose lexicons decide what a treebank's pronouns are."""

    name: str
    content: File | Discourse | CenteringError
    language: str | None = None

    def documents(self, lexicons: Sequence[Lexicons] = ()) -> list[Discourse]:
        if isinstance(self.content, CenteringError):
            raise self.content
        if isinstance(self.content, Discourse):
            return [source.load() for source in find_sources(self.content, language=self.language)]
        return [source.load() for source in sources_in(self.content, self.language, lexicons)]

    @property
    def origin(self) -> Hashable:
        return identity(self.name) if isinstance(self.content, File) else id(self)


def check(
    inputs: Inputs,
    theories: Theory | str | Path | Iterable[Theory | str | Path] = DEFAULT_THEORY,
    *,
    key: str | Path | Discourse | None = None,
    settings: Mapping[str, str] | None = None,
    rules: Iterable[str | Path] = (),
    edits: str | Path | None = None,
    language: str | None = None,
    search: Search = "incremental",
    time_limit: float = limits.SECONDS,
    jobs: int = 1,
    progress: Progress = None,
) -> Marking:
    """Compares each file's @expect and ?NAME with each theory's analysis. A theory may be a folder of them.

    With a `key`, each file must answer what the key answers, about the key's discourse. `settings`, `rules` and
    `edits` apply to the theories that are not loaded yet. Each pair runs in a worker process, and fails alone.
    """
    if not 0 < time_limit < math.inf:
        raise InputError(f"the time limit must be a positive number of seconds, not {time_limit}")
    require_jobs(jobs)
    wanted = [theories] if isinstance(theories, Theory | str | Path) else theories
    entries, warnings = list[Entry](), list[Notice]()
    for found, passed_over in map(find_entries, wanted):
        entries += found
        warnings += passed_over
    if not entries:
        raise InputError("no theory is given")
    entries = _once_each(entries, _origin_of, warnings)
    files = _once_each(list(_files(inputs, language, warnings)), lambda file: file.origin, warnings)
    added = (rules,) if isinstance(rules, str | Path) else tuple(rules)
    adjustments = Request(settings=dict(settings or {}), rules=added, edits=edits)
    asked = None if key is None else _read(key, language)
    marker = _Marker(asked, [entry.name for entry in entries], adjustments, search, time_limit)
    if asked:
        _vouch_for(marker.mark_all([asked], entries, jobs, None))
    else:
        warnings += short_tables(list(_readable(files)))
    return Marking(marker.mark_all(files, entries, jobs, progress), tuple(dict.fromkeys(warnings)))


def _files(inputs: Inputs, language: str | None, warnings: list[Notice]) -> Iterator[_File]:
    for item in [inputs] if isinstance(inputs, str | Path | Discourse) else inputs:
        if isinstance(item, Discourse) or item == STANDARD_INPUT or not is_folder(Path(item)):
            yield _read(item, language)
            continue
        tables, passed_over = tables_in(Path(item))
        warnings += passed_over
        yield from (_read(table, language) for table in tables)
        if not tables:
            yield _File(str(item), InputError("the folder has no .ctr file", Place(str(item))))


def _read(item: str | Path | Discourse, language: str | None) -> _File:
    if isinstance(item, Discourse):
        return _File(item.place.file, item, language)
    try:
        return _File(display_name(item), rereadable(item), language)
    except CenteringError as error:
        return _File(display_name(item), error.with_traceback(None))


def _readable(files: Iterable[_File]) -> Iterator[Discourse]:
    for file in files:
        with suppress(CenteringError):
            yield from file.documents()


def _origin_of(entry: Entry) -> Hashable:
    return entry.theory if isinstance(entry.theory, Theory) else identity(entry.name)


def _once_each(named: Sequence[T], origin: Callable[[T], Hashable], warnings: list[Notice]) -> list[T]:
    """A link may bear another student's name, so that gets a warning."""
    kept: dict[Hashable, T] = {}
    for item in named:
        first = kept.setdefault(origin(item), item)
        if Path(first.name).absolute() != Path(item.name).absolute():
            warnings.append(Notice(f"this is the same file as {first.name}, and is marked there", Place(item.name)))
    return list(kept.values())


def _vouch_for(key_marks: Iterable[Mark]) -> None:
    """The theory is the judge, so a key that disagrees with it would mark its own answers wrong."""
    for mark in key_marks:
        if mark.error:
            raise mark.error
        for miss in mark.misses:
            message = f"the key and {mark.theory} disagree on the {miss.item} of ({miss.label})"
            raise InputError(message, Place(mark.file, miss.line or 0), "To see why, check the key itself.")


@dataclass(frozen=True)
class _Marker:
    key: _File | None
    theories: list[str]
    adjustments: Request
    search: Search
    seconds: float

    def mark_all(self, files: list[_File], entries: list[Entry], jobs: int, progress: Progress) -> tuple[Mark, ...]:
        pairs, marks = list(product(files, entries)), list[Mark]()
        in_all = limits.SUBMISSION_TIME_LIMITS * self.seconds + limits.START_SECONDS
        outcomes = run_each(self._mark, pairs, jobs, Allowance(in_all, limits.SUBMISSION_BYTES))
        for (file, entry), outcome in zip(pairs, outcomes, strict=True):
            marks.append(outcome if isinstance(outcome, Mark) else Mark(file.name, entry.name, error=outcome))
            if progress:
                progress(len(marks), len(pairs))
        return tuple(marks)

    def _mark(self, file: _File, entry: Entry) -> Mark:
        theory, notices = entry.load(self.adjustments)
        documents = file.documents(lexicons_of(theory))
        warnings = [notice for discourse in documents for notice in idle_answers(discourse, self.theories)]
        if not any(answers_in(discourse, entry.name) for discourse in documents):
            under = f" under {entry.name}" if any(discourse.expectations for discourse in documents) else ""
            hint = "Answers are lines such as @expect b cb=ann, and ?NAME on a pronoun."
            error = InputError(f"the file has no answer to check{under}", Place(file.name), hint)
            return Mark(file.name, entry.name, error=error, warnings=tuple(warnings))
        warnings += notices
        asked = _asked_of(documents, self.key.documents(lexicons_of(theory))) if self.key else None
        if asked:
            warnings += (w for one in documents for w in unasked_answers(one, asked.get(one.id), entry.name))
        total, misses, deadline = 0, list[Miss](), time.monotonic() + self.seconds
        for discourse, answers in _questions(documents, asked, entry.name):
            if not answers:
                warnings.append(Notice(f"'{discourse.id}' has no answer to check", discourse.place))
                continue
            task = prepare(discourse, theory, {}, self.seconds)
            paper = Paper(task, answers)
            path, exact = best_fit(paper, self.search, deadline)
            warnings += [*task.warnings, *doubts(task, path)]
            if not is_proven(path):
                warnings.append(Notice(_NOT_PROVEN, discourse.place))
            elif not exact:
                warnings.append(Notice(_NOT_ALL, discourse.place))
            total += len(answers)
            misses += find_misses(paper, path)
        return Mark(file.name, entry.name, total - len(misses), len(misses), tuple(misses), None, tuple(warnings))


def _questions(
    documents: Sequence[Discourse], asked: Mapping[str, Discourse] | None, theory: str
) -> Iterator[tuple[Discourse, Sequence[Answer]]]:
    if asked is None:
        return ((discourse, answers_in(discourse, theory)) for discourse in documents)
    given = {discourse.id: discourse for discourse in documents}
    return ((key, answers_to(key, given.get(name), theory)) for name, key in asked.items())


def _asked_of(documents: Sequence[Discourse], key: Sequence[Discourse]) -> dict[str, Discourse]:
    """The key's documents, under the IDs that a file should have for them."""
    # A file of one document is named after its writer, and so is the document.
    if len(documents) == len(key) == 1:
        return {documents[0].id: key[0]}
    return {discourse.id: discourse for discourse in key}
