"""Marks every file under every theory."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from .. import limits
from ..batch import Progress, require_jobs
from ..discourse import Discourse
from ..errors import CenteringError, InputError, Notice, Place
from ..files import STANDARD_INPUT, display_name
from ..formats.sources import Inputs, find_sources
from ..runner import Allowance, run_each
from ..solve.describe import doubts
from ..solve.search import Search, best_reading, is_proven
from ..solve.step import CENTERS
from ..solve.task import prepare
from ..solve.theories import DEFAULT_THEORY, Theory
from ..theory.assembly import Request
from .answers import Answer, answers_in, answers_to, idle_answers, short_tables, unasked_answers
from .folders import tables_in
from .marks import Mark, Marking, Miss
from .misses import find_misses
from .theories import Entry, find_entries, is_folder

_NOT_PROVEN = "the reading that was compared is not proven best"


@dataclass(frozen=True)
class _File:
    """Its documents, or the reason why it cannot be read."""

    name: str
    content: tuple[Discourse, ...] | CenteringError

    @property
    def documents(self) -> tuple[Discourse, ...]:
        if isinstance(self.content, CenteringError):
            raise self.content
        return self.content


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
    files = list(_files(inputs, language, warnings))
    added = (rules,) if isinstance(rules, str | Path) else tuple(rules)
    adjustments = Request(settings=dict(settings or {}), rules=added, edits=edits)
    asked = None if key is None else _read(key, language)
    marker = _Marker(asked, [entry.name for entry in entries], adjustments, search, time_limit)
    if asked:
        _vouch_for(marker.mark_all([asked], entries, jobs, None))
    else:
        warnings += short_tables([one for file in files if isinstance(file.content, tuple) for one in file.content])
    return Marking(marker.mark_all(files, entries, jobs, progress), tuple(warnings))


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
    name = item.place.file if isinstance(item, Discourse) else display_name(item)
    try:
        return _File(name, tuple(source.load() for source in find_sources(item, language=language)))
    except CenteringError as error:
        return _File(name, error.with_traceback(None))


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
        warnings = [notice for discourse in file.documents for notice in idle_answers(discourse, self.theories)]
        if not any(answers_in(discourse, entry.name) for discourse in file.documents):
            under = f" under {entry.name}" if any(discourse.expectations for discourse in file.documents) else ""
            hint = "Answers are lines such as @expect b cb=ann, and ?NAME on a pronoun."
            error = InputError(f"the file has no answer to check{under}", Place(file.name), hint)
            return Mark(file.name, entry.name, error=error, warnings=tuple(warnings))
        theory, notices = entry.load(self.adjustments)
        warnings += notices
        if asked := self._asked_of(file):
            warnings += (w for one in file.documents for w in unasked_answers(one, asked.get(one.id), entry.name))
        total, misses = 0, list[Miss]()
        for discourse, answers in self._questions(file, entry.name):
            if not answers:
                warnings.append(Notice(f"'{discourse.id}' has no answer to check", discourse.place))
                continue
            task = prepare(discourse, theory, {}, self.seconds)
            path = best_reading(task, CENTERS, self.search)
            warnings += [*task.warnings, *doubts(task, path)]
            if not is_proven(path):
                warnings.append(Notice(_NOT_PROVEN, discourse.place))
            total += len(answers)
            misses += find_misses(task, path, answers)
        return Mark(file.name, entry.name, total - len(misses), len(misses), tuple(misses), None, tuple(warnings))

    def _questions(self, file: _File, theory: str) -> Iterator[tuple[Discourse, Sequence[Answer]]]:
        if self.key is None:
            yield from ((discourse, answers_in(discourse, theory)) for discourse in file.documents)
            return
        given = {discourse.id: discourse for discourse in file.documents}
        for name, key in self._asked_of(file).items():
            yield key, answers_to(key, given.get(name), theory)

    def _asked_of(self, file: _File) -> dict[str, Discourse]:
        """The key's documents, under the IDs that the file should have for them."""
        asked = self.key.documents if self.key else ()
        # A file of one document is named after its writer, and so is the document.
        if len(file.documents) == len(asked) == 1:
            return {file.documents[0].id: asked[0]}
        return {discourse.id: discourse for discourse in asked}
