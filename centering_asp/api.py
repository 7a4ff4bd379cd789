"""The functions that the commands use, and that `centering_asp` exports."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from itertools import groupby, islice
from pathlib import Path
from typing import Any, overload

from . import limits
from .batch import Progress
from .discourse import Discourse
from .errors import CenteringError, InputError, Notice
from .explanation import query as queries
from .explanation.answers import answers
from .explanation.candidates import contexts, described, grounds, review
from .explanation.compare import as_assumptions, comparison_rows, first_parting
from .explanation.survey import branches, forks, regrouped
from .explanation.weighing import weighings
from .prepare.task import Coreference, History, Task, is_gold, prepare, with_answers, with_coreference
from .readers.sources import find_sources, parse_text
from .results import (
    Analysis,
    Comparison,
    ComparisonColumn,
    Derivation,
    Explanation,
    Explanations,
    Illustrated,
    QueryResult,
    Reading,
    Readings,
    Reason,
    Searched,
)
from .solve.describe import doubts
from .solve.merging import build_graph
from .solve.search import Search, best_reading, every_reading, is_global, is_proven
from .solve.step import CENTERS, LISTING, Scope
from .solve.whole import export_program, facts_text
from .theory.loading import DEFAULT_THEORY, Theory, as_theory, distinct_names, lexicons_of, load_theories
from .theory.predicates import BREACH, STRAYED, WENT

Assume = Mapping[str, str | None] | None

READINGS = 20
QUERY_READINGS = 500


def read(
    path: str | Path, *, segments: str = "document", language: str | None = None, theory: Theory | str | None = None
) -> tuple[Discourse, ...]:
    """The documents of a .ctr or CoNLL-U file, or of a folder of them; "-" is standard input.

    `language` overrides the files' own. CoNLL-U is read with the lexicons of `theory`, or else the bundled ones.
    """
    return tuple(source.load() for source in find_sources(path, segments, language, lexicons_of(theory)))


def parse(
    text: str,
    name: str = "<text>",
    *,
    segments: str = "document",
    language: str | None = None,
    theory: Theory | str | None = None,
) -> tuple[Discourse, ...]:
    """The documents of some text in the DSL or in CoNLL-U. `name` stands for the file in messages."""
    return parse_text(text, name, segments, language, lexicons_of(theory))


def analyze(
    discourse: Discourse,
    theory: Theory | str = DEFAULT_THEORY,
    *,
    candidates: bool = False,
    limit: int | None = None,
    assume: Assume = None,
    search: Search = "incremental",
    time_limit: float = limits.SECONDS,
    rejected: bool = True,
) -> Analysis:
    """The best reading. With `candidates`, each utterance lists up to `limit` of them, best first.

    Unless `rejected`, a long list has only those that survive the filters.
    """
    task = _task(discourse, theory, assume, time_limit)
    path = best_reading(task, CENTERS, search)
    if candidates:
        utterances = tuple(review(*made, _if_any(limit), rejected) for made in contexts(task, path))
    else:
        utterances = described(task, path)
    return Analysis(**_about(task, search, is_proven(path), *doubts(task, path)), utterances=utterances)


def readings(
    discourse: Discourse,
    theory: Theory | str = DEFAULT_THEORY,
    *,
    preferred_only: bool = True,
    limit: int = READINGS,
    assume: Assume = None,
    search: Search = "incremental",
    time_limit: float = limits.SECONDS,
    possible: bool = False,
    progress: Progress = None,
) -> Readings:
    """How many readings there are and where they part, and the first `limit` of them, best first."""
    task = _task(discourse, theory, assume, time_limit)
    return survey(task, search, _scope(preferred_only, possible), _positive(limit), progress=progress)


def survey(
    task: Task,
    search: Search,
    scope: Scope,
    limit: int,
    most_steps: int = limits.GRAPH_STEPS,
    progress: Progress = None,
) -> Readings:
    shown = CENTERS if scope == Scope.PREFERRED else LISTING
    graph = every_reading(task, shown, search, scope, limit, most_steps, progress)
    paths = [[edge.choice for edge in path] for path in islice(graph.paths(), limit)]
    graph = regrouped(task, graph) if is_global(search) else graph
    return Readings(
        **_about(task, search, all(map(is_proven, paths)), *doubts(task, paths[0])),
        readings=tuple(Reading(all(choice.preferred for choice in path), described(task, path)) for path in paths),
        truncated=not graph.complete or graph.count > limit,
        count=graph.count if graph.complete else None,
        choices=tuple(forks(task, graph)),
        branches=tuple(branches(task, graph)) if graph.complete else (),
        preferred_only=scope == Scope.PREFERRED,
        possible=scope == Scope.POSSIBLE,
    )


def illustrate(
    discourse: Discourse,
    theory: Theory | str,
    analysis: Analysis,
    *,
    assume: Assume = None,
    search: Search = "incremental",
    time_limit: float = limits.SECONDS,
) -> Illustrated:
    """Adds the graph of readings, on a small budget. Unlike `survey`, it looks for no readings where that fails."""
    about = {field.name: getattr(analysis, field.name) for field in fields(Searched)}
    found = None
    if ties := sum(utterance.ambiguous for utterance in analysis.utterances):
        found = Readings(**about, readings=(Reading(True, analysis.utterances),), truncated=True)
        # A long text with many ties seldom fits the budget, and to find that out takes longer than its analysis.
        promising = len(analysis.utterances) <= limits.PAGE_GRAPH_UTTERANCES or ties <= limits.PAGE_GRAPH_TIES
        if promising and not is_global(search):
            task = _task(discourse, theory, assume, time_limit)
            with suppress(CenteringError):  # trouble on a path that the analysis does not take must not cost the page
                if graph := build_graph(task, CENTERS, Scope.PREFERRED, limits.PAGE_GRAPH_STEPS):
                    found = replace(found, count=graph.count, branches=tuple(branches(task, graph)))
    return Illustrated(**about, utterances=analysis.utterances, readings=found)


def query(
    discourse: Discourse,
    body: str,
    theory: Theory | str = DEFAULT_THEORY,
    *,
    preferred_only: bool = True,
    limit: int = QUERY_READINGS,
    assume: Assume = None,
    search: Search = "incremental",
    time_limit: float = limits.SECONDS,
    possible: bool = False,
    coreference: Coreference = "theory",
    progress: Progress = None,
) -> QueryResult:
    """The answers to an ASP body, and whether each holds in all of the readings or in some."""
    task = _task(with_coreference(_one(discourse), coreference), theory, assume, time_limit)
    asked, scope = queries.parse_query(body, task), _scope(preferred_only, possible)
    shown = asked.reads if scope == Scope.PREFERRED else asked.reads | {WENT, STRAYED, BREACH}
    graph = every_reading(task, shown, search, scope, _positive(limit), progress=progress)
    found, exact = answers(asked, task, graph, limit)
    proven = is_proven([edge.choice for edge in next(graph.paths())])
    return QueryResult(
        **_about(task, search, proven, *queries.query_slips(body, task, asked.patterns)),
        query=body,
        variables=asked.variables,
        answers=found,
        readings=graph.count,
        preferred_only=scope == Scope.PREFERRED,
        truncated=not exact,
        possible=possible,
        file=discourse.place.file,
    )


@overload
def explain(
    discourse: Discourse,
    label: str,
    theory: Theory | str = ...,
    *,
    history: History = ...,
    limit: int | None = ...,
    assume: Assume = ...,
    search: Search = ...,
    time_limit: float = ...,
    rejected: bool = ...,
) -> Explanation: ...
@overload
def explain(
    discourse: Discourse,
    label: None = None,
    theory: Theory | str = ...,
    *,
    history: History = ...,
    limit: int | None = ...,
    assume: Assume = ...,
    search: Search = ...,
    time_limit: float = ...,
    rejected: bool = ...,
) -> Explanations: ...
def explain(
    discourse: Discourse,
    label: str | None = None,
    theory: Theory | str = DEFAULT_THEORY,
    *,
    history: History = "own",
    limit: int | None = None,
    assume: Assume = None,
    search: Search = "incremental",
    time_limit: float = limits.SECONDS,
    rejected: bool = True,
) -> Explanation | Explanations:
    """Why an utterance, or each, has its referents, centers and transition; with `assume`, why not those assumed."""
    task, limit = _task(discourse, theory, assume, time_limit), _if_any(limit)
    units, gold = task.units if label is None else [task.unit(label)], is_gold(history)
    explained, warnings = [], dict.fromkeys(task.warnings)
    # Utterances with the same answers before them share a reading.
    for past, sharing in groupby(units, lambda unit: with_answers(task, before=unit.number) if gold else task):
        path, numbers = best_reading(past, CENTERS, search), [unit.number for unit in sharing]
        about: dict[str, Any] = _about(task, search, is_proven(path)) | {"warnings": ()}
        warnings |= dict.fromkeys(doubts(past, path))
        for made in islice(contexts(past, path), numbers[0] - 1, numbers[-1]):
            utterance, reasons = review(*made, limit, rejected), grounds(*made)
            explained.append(Explanation(**about, utterance=utterance, reasons=reasons, weighings=weighings(*made)))
    if label is not None:
        return replace(explained[0], warnings=tuple(warnings))
    about = _about(task, search, all(one.proven for one in explained)) | {"warnings": tuple(warnings)}
    return Explanations(**about, explanations=tuple(explained))


def why(
    discourse: Discourse,
    atom: str,
    theory: Theory | str = DEFAULT_THEORY,
    *,
    assume: Assume = None,
    search: Search = "incremental",
    time_limit: float = limits.SECONDS,
) -> Derivation:
    """How an atom is derived in the best reading or, if it does not hold, where each rule for it stops."""
    from .explanation.question import parse_question
    from .explanation.why import derive

    task = _task(discourse, theory, assume, time_limit)
    asked = parse_question(atom, task)
    path = best_reading(task, CENTERS, search)
    holds, steps = derive(task, path, asked)
    about = _about(task, search, is_proven(path), *queries.query_slips(atom, task, [asked]))
    return Derivation(**about, atom=str(asked), holds=holds, steps=tuple(steps))


def export(
    discourse: Discourse,
    theory: Theory | str = DEFAULT_THEORY,
    *,
    facts: bool = False,
    assume: Assume = None,
    search: Search = "incremental",
) -> str:
    """Rules and facts as a standalone program whose optimum is the best reading. `facts` leaves out the rules."""
    task = _task(discourse, theory, assume, limits.SECONDS)
    return facts_text(task) if facts else export_program(task, everywhere=is_global(search))


def compare(
    discourse: Discourse,
    theories: Sequence[Theory | str],
    *,
    assume: Assume = None,
    search: Search = "incremental",
    time_limit: float = limits.SECONDS,
) -> Comparison:
    """The best reading under each theory, lined up, with the rules on which they part."""
    loaded = load_theories(theories)
    names = distinct_names(loaded)
    analyses = [analyze(discourse, theory, assume=assume, search=search, time_limit=time_limit) for theory in loaded]
    rows = tuple(comparison_rows(discourse, analyses))
    reasons: dict[Reason, dict[str, None]] = {}
    # An assumption changes what a theory would be asked to defend, and a global choice has no one reason.
    for column, (ours, theirs) in ({} if assume or is_global(search) else first_parting(analyses)).items():
        for judge, rival in ((0, theirs), (column, ours)):
            found = explain(
                discourse, rival.label, loaded[judge], limit=1, assume=as_assumptions(rival), time_limit=time_limit
            )
            for reason in found.utterance.reasons:
                reasons.setdefault(replace(reason, topic=rival.label), {})[names[judge]] = None
    scores = [sum(row.values[i] == (row.answer,) for row in rows if row.answer) for i in range(len(loaded))]
    return Comparison(
        id=discourse.id,
        title=discourse.title,
        columns=tuple(map(ComparisonColumn, names, scores, analyses)),
        rows=rows,
        answers=sum(row.answer is not None for row in rows),
        reasons=tuple(replace(r, text=f"({r.topic}) {', '.join(by)}: {r.text}") for r, by in reasons.items()),
        warnings=analyses[0].warnings,
        proven=all(analysis.proven for analysis in analyses),
    )


def _task(discourse: Discourse, theory: Theory | str, assume: Assume, seconds: float) -> Task:
    return prepare(_one(discourse), as_theory(theory), assume or {}, seconds)


def _one(discourse: Discourse) -> Discourse:
    if not isinstance(discourse, Discourse):
        raise TypeError("expected one Discourse; read() and parse() return a tuple of them")
    return discourse


def _scope(preferred_only: bool, possible: bool) -> Scope:
    return Scope.POSSIBLE if possible else Scope.PREFERRED if preferred_only else Scope.ALL


def _positive(limit: int) -> int:
    if limit < 1:
        raise InputError(f"the limit must be at least 1, not {limit}")
    return limit


def _if_any(limit: int | None) -> int | None:
    return None if limit is None else _positive(limit)


def _about(task: Task, search: Search, proven: bool, *warnings: Notice) -> dict[str, Any]:
    discourse = task.text.discourse
    about = {"id": discourse.id, "title": discourse.title, "theory": task.rules.name}
    return about | {"warnings": (*task.warnings, *warnings), "proven": proven, "search": search}
