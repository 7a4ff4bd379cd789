"""The functions that the commands use, and that `centering_asp` exports."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from . import limits
from .asp.terms import Signature, Term
from .discourse import Discourse
from .errors import InputError, Notice
from .explanation import query as queries
from .explanation.candidates import contexts, described, review
from .explanation.compare import as_assumptions, comparison_rows, first_parting
from .prepare.task import History, Task, is_gold, prepare, with_answers
from .readers.sources import find_sources, parse_text
from .results import (
    Analysis,
    Comparison,
    ComparisonColumn,
    Derivation,
    Explanation,
    QueryAnswer,
    QueryResult,
    Reading,
    Readings,
    Reason,
)
from .solve.describe import doubts
from .solve.step import CENTERS, LISTING, Choice, Scope
from .solve.stepwise import stepwise_readings
from .solve.whole import export_program, facts_text, global_readings
from .theory.loading import DEFAULT_THEORY, Theory, as_theory, distinct_names, load_theories

Search = Literal["incremental", "global"]
Assume = Mapping[str, str | None] | None

CANDIDATES = 50
READINGS = 20
QUERY_READINGS = 500


def read(path: str | Path, *, segments: str = "document") -> tuple[Discourse, ...]:
    """The documents of a .ctr or CoNLL-U file, or of a folder of them; "-" is standard input."""
    return tuple(source.load() for source in find_sources(path, segments))


def parse(text: str, name: str = "<text>", *, segments: str = "document") -> tuple[Discourse, ...]:
    """The documents of some text in the DSL or in CoNLL-U. `name` stands for the file in messages."""
    return parse_text(text, name, segments)


def analyze(
    discourse: Discourse,
    theory: Theory | str = DEFAULT_THEORY,
    *,
    candidates: bool = False,
    limit: int = CANDIDATES,
    assume: Assume = None,
    search: Search = "incremental",
    time_limit: float = limits.SECONDS,
) -> Analysis:
    """The best reading. With `candidates`, each utterance lists up to `limit` of them, best first."""
    task = _task(discourse, theory, assume, time_limit)
    path = next(_paths(task, CENTERS, search))
    if candidates:
        utterances = tuple(review(context, choice, _positive(limit))[0] for context, choice in contexts(task, path))
    else:
        utterances = described(task, path)
    return Analysis(**_about(task, _proven([path]), *doubts(task, path)), utterances=utterances)


def readings(
    discourse: Discourse,
    theory: Theory | str = DEFAULT_THEORY,
    *,
    preferred_only: bool = True,
    limit: int = READINGS,
    assume: Assume = None,
    search: Search = "incremental",
    time_limit: float = limits.SECONDS,
) -> Readings:
    """Whole readings, best first, up to `limit`."""
    task = _task(discourse, theory, assume, time_limit)
    paths = list(islice(_paths(task, LISTING, search, not preferred_only, limit), _positive(limit) + 1))
    found = tuple(Reading(all(c.preferred for c in path), described(task, path)) for path in paths[:limit])
    return Readings(
        **_about(task, _proven(paths), *doubts(task, paths[0])), readings=found, truncated=len(paths) > limit
    )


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
) -> QueryResult:
    """The answers to an ASP body in up to `limit` readings. If there are more, none is said to hold in all."""
    task = _task(discourse, theory, assume, time_limit)
    asked = queries.parse_query(body, task)
    true_in: dict[tuple[Term, ...], list[int]] = {}
    paths, count, proven = _paths(task, LISTING | asked.reads, search, not preferred_only, limit), 0, True
    for count, path in enumerate(islice(paths, _positive(limit)), 1):
        proven &= _proven([path])
        for row in queries.answers(asked, task, path):
            true_in.setdefault(row, []).append(count)
    truncated = not proven or next(paths, None) is not None
    answers = tuple(
        QueryAnswer(
            tuple(zip(asked.variables, (queries.present(term, task) for term in row), strict=True)),
            "all" if len(true_in[row]) == count and not truncated else "some",
            tuple(true_in[row]),
        )
        for row in sorted(true_in, key=queries.order)
    )
    return QueryResult(
        **_about(task, proven, *queries.query_slips(body, task)),
        query=body,
        variables=asked.variables,
        answers=answers,
        readings=count,
        preferred_only=preferred_only,
        truncated=truncated,
    )


def explain(
    discourse: Discourse,
    label: str,
    theory: Theory | str = DEFAULT_THEORY,
    *,
    history: History = "own",
    limit: int = CANDIDATES,
    assume: Assume = None,
    search: Search = "incremental",
    time_limit: float = limits.SECONDS,
) -> Explanation:
    """Why an utterance has its referents, centers and transition; with `assume`, why not those assumed."""
    task = _task(discourse, theory, assume, time_limit)
    unit = task.unit(label)
    if is_gold(history):
        task = with_answers(task, before=unit.number)
    path = next(_paths(task, CENTERS, search))
    context, choice = next(islice(contexts(task, path), unit.number - 1, None))
    utterance, reasons = review(context, choice, _positive(limit))
    return Explanation(
        **_about(task, _proven([path]), *doubts(task, path)), utterance=utterance, reasons=tuple(reasons)
    )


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
    path = next(_paths(task, CENTERS, search))
    holds, steps = derive(task, path, asked)
    about = _about(task, _proven([path]), *queries.query_slips(atom, task))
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
    return facts_text(task) if facts else export_program(task, everywhere=_is_global(search))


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
    for column, (ours, theirs) in ({} if assume or _is_global(search) else first_parting(analyses)).items():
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
    if not isinstance(discourse, Discourse):
        raise TypeError("expected one Discourse; read() and parse() return a tuple of them")
    return prepare(discourse, as_theory(theory), assume or {}, seconds)


def _paths(
    task: Task, shown: frozenset[Signature], search: Search, worse_too: bool = False, limit: int = 1
) -> Iterator[list[Choice]]:
    if _is_global(search):
        return global_readings(task, shown, worse_too)
    return stepwise_readings(task, shown, Scope.ALL if worse_too else Scope.PREFERRED, limit)


def _is_global(search: str) -> bool:
    if search not in ("incremental", "global"):
        raise InputError(f"there is no search '{search}'", hint="The searches are: incremental, global.")
    return search == "global"


def _positive(limit: int) -> int:
    if limit < 1:
        raise InputError(f"the limit must be at least 1, not {limit}")
    return limit


def _proven(paths: list[list[Choice]]) -> bool:
    return all(choice.answer.proven for path in paths for choice in path)


def _about(task: Task, proven: bool, *warnings: Notice) -> dict[str, Any]:
    discourse = task.text.discourse
    about = {"id": discourse.id, "title": discourse.title, "theory": task.rules.name}
    return about | {"warnings": (*task.warnings, *warnings), "proven": proven}
