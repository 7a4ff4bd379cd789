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
from ..solve.theories import DEFAULT_THEORY, Theory, lexicons_of
from ..theory.assembly import Request
from .answers import Answer, answers_in, idle_answers, short_tables
from .folders import tables_in
from .hand_ins import HandIn, read_hand_in
from .marks import Mark, Marking, Miss
from .misses import Paper, find_misses
from .papers import Examiner, has_answers, has_table
from .readings import best_fit
from .theories import Entry, find_entries, is_folder

T = TypeVar("T", "_File", Entry)
_NOT_ALL = "the equally preferred readings are too many to compare, so one of them may fit the answers better"
_NOT_PROVEN = "the reading that was compared is not proven best"


@dataclass(frozen=True)
class _File:
    """It is read anew for each theory, whose lexicons decide what a treebank's pronouns are."""

    name: str
    content: File | Discourse | HandIn | CenteringError
    language: str | None = None

    def documents(self, lexicons: Sequence[Lexicons] = ()) -> list[Discourse]:
        if isinstance(self.content, CenteringError):
            raise self.content
        if isinstance(self.content, HandIn):
            hint = "Name the discourse that they are about with --key FILE."
            raise InputError("the file has answers, but no discourse", Place(self.name), hint)
        if isinstance(self.content, Discourse):
            return [source.load() for source in find_sources(self.content, language=self.language)]
        return [source.load() for source in sources_in(self.content, self.language, lexicons)]

    @property
    def origin(self) -> Hashable:
        return identity(self.name) if isinstance(self.content, File | HandIn) else id(self)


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

    With a `key`, each file must answer what the key answers, about the key's discourse; or the whole table, if
    it answers nothing. A file may then be a filled-in sheet, or hold only answers. `settings`, `rules` and `edits`
    apply to the theories that are not loaded yet. Each pair runs in a worker process, and fails alone.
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
        warnings += marker.vouch_for(asked, files, entries, jobs)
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
            yield _File(
                str(item), InputError("the folder has no .ctr file, sheet or list of answers", Place(str(item)))
            )


def _read(item: str | Path | Discourse, language: str | None) -> _File:
    if isinstance(item, Discourse):
        return _File(item.place.file, item, language)
    try:
        file = rereadable(item)
        return _File(display_name(item), read_hand_in(file) or file, language)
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


@dataclass(frozen=True)
class _Marker:
    key: _File | None
    theories: list[str]
    adjustments: Request
    search: Search
    seconds: float

    def vouch_for(self, key: _File, files: list[_File], entries: list[Entry], jobs: int) -> Iterator[Notice]:
        """The theory is the judge, so a key that disagrees with it would mark its own answers wrong.

        Where every file is asked for the whole table, the key's ?NAME decides nothing, and gets only a warning.
        """
        if not has_answers(documents := key.documents()):
            return
        is_binding = has_table(documents) or any(not one.expectations for one in _readable(files) if has_answers([one]))
        for mark in self.mark_all([key], entries, jobs, None):
            if mark.error:
                raise mark.error
            for miss in mark.misses:
                message = f"the key and {mark.theory} disagree on the {miss.item} of ({miss.label})"
                if is_binding:
                    raise InputError(message, Place(mark.file, miss.line or 0), "To see why, check the key itself.")
                yield Notice(message, Place(mark.file, miss.line or 0), "The theory's answer is the one that counts.")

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
        examiner = Examiner(theory, entry.name, self.seconds)
        warnings, lexicons = examiner.warnings, lexicons_of(theory)
        key = self.key.documents(lexicons) if self.key else None
        if key and isinstance(file.content, HandIn):
            papers = examiner.hand_in_papers(file.content, key, file.name)
        else:
            documents = file.documents(lexicons)
            warnings += (notice for discourse in documents for notice in idle_answers(discourse, self.theories))
            if not any(answers_in(discourse, entry.name) for discourse in documents):
                under = f" under {entry.name}" if has_table(documents) else ""
                hint = "Answers are lines such as @expect b cb=ann, and ?NAME on a pronoun."
                error = InputError(f"the file has no answer to check{under}", Place(file.name), hint)
                return Mark(file.name, entry.name, error=error, warnings=tuple(warnings))
            papers = examiner.copy_papers(documents, key) if key else examiner.own_papers(documents)
        warnings += notices
        passed, misses, deadline = 0, list[Miss](), time.monotonic() + self.seconds
        for paper in papers:
            wrong = dict(self._misses(paper, deadline, warnings))
            passed += sum(answer not in wrong for answer in paper.asked)
            misses += wrong.values()
        return Mark(file.name, entry.name, passed, len(misses), tuple(misses), None, tuple(warnings))

    def _misses(self, paper: Paper, deadline: float, warnings: list[Notice]) -> Iterable[tuple[Answer, Miss]]:
        discourse = paper.task.text.discourse
        if not paper.asked:
            warnings.append(Notice(f"'{discourse.id}' has no answer to check", discourse.place))
            return ()
        path, exact = best_fit(paper, self.search, deadline)
        warnings += [*paper.task.warnings, *doubts(paper.task, path)]
        if not is_proven(path):
            warnings.append(Notice(_NOT_PROVEN, discourse.place))
        elif not exact:
            warnings.append(Notice(_NOT_ALL, discourse.place))
        return find_misses(paper, path)
