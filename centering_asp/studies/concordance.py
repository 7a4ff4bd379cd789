"""One query over many documents."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from .. import limits
from ..api.all_readings import QUERY_READINGS, query
from ..batch import Batch, Progress
from ..discourse import Discourse
from ..errors import InputError, Notice, Place
from ..explanation.query import NO_GUESS
from ..formats.gaps import once_a_corpus
from ..formats.sources import Inputs, Source, find_sources
from ..results.readings import QueryResult
from ..solve.search import Search
from ..solve.task import Coreference
from ..solve.theories import DEFAULT_THEORY, Theory, as_theory, lexicons_of
from .tallies import Concordance, Totals

Ask = Callable[[Discourse], QueryResult]


def concordance(
    inputs: Inputs,
    body: str,
    theory: Theory | str = DEFAULT_THEORY,
    *,
    preferred_only: bool = True,
    possible: bool = False,
    coreference: Coreference = "theory",
    limit: int = QUERY_READINGS,
    search: Search = "incremental",
    segments: str = "written",
    language: str | None = None,
    jobs: int = 1,
    time_limit: float = limits.SECONDS,
    progress: Progress = None,
) -> Concordance:
    """The answers to an ASP body in each document, and their totals."""
    loaded = as_theory(theory)
    ask = partial(
        query,
        body=body,
        theory=loaded,
        preferred_only=preferred_only,
        possible=possible,
        coreference=coreference,
        limit=limit,
        search=search,
        time_limit=time_limit,
    )
    return ask_each(list(find_sources(inputs, segments, language, lexicons_of(loaded))), ask, jobs, progress)


def ask_each(sources: Sequence[Source], ask: Ask, jobs: int, progress: Progress) -> Concordance:
    """`ask` goes to the workers, so it must pickle."""
    batch, results = Batch(sources, partial(_answer_or_mistake, ask), jobs, progress), []
    for result in batch:
        if isinstance(result, Notice):
            raise InputError(result.message, result.place, result.hint)
        results.append(result)
    if not results and len({failure.message for failure in batch.failures}) == 1:
        raise batch.failures[0]
    if len(results) > 1:
        slips = tuple(_common_slips(results))
        results = [replace(r, warnings=(*(w for w in r.warnings if not w.is_about_query), *slips)) for r in results]
    warnings = dict.fromkeys(warning for result in results for warning in result.warnings)
    return Concordance(tuple(results), _totals(results), tuple(batch.failures), once_a_corpus(warnings))


def _answer_or_mistake(ask: Ask, discourse: Discourse) -> QueryResult | Notice:
    """A mistake in the query is no failure of this document, and would be the same in the next."""
    try:
        return ask(discourse)
    except InputError as error:
        if (mistake := Notice(error.message, error.place, error.hint)).is_about_query:
            return mistake
        error.place = error.place or discourse.place
        raise


def _common_slips(results: Sequence[QueryResult]) -> Iterator[Notice]:
    """Each slip in the query once. A name is missing only if no document has it."""
    everywhere = "nothing in these documents"
    hints = defaultdict[tuple[str, Place | None], Counter[str]](Counter)
    for result in results:
        for slip in (warning for warning in result.warnings if warning.is_about_query):
            hints[slip.message.replace(f"nothing in '{result.id}'", everywhere), slip.place][slip.hint] += 1
    for (message, place), votes in hints.items():
        if votes.total() == len(results) or not message.startswith(everywhere):
            yield Notice(message, place, next((h for h, _ in votes.most_common() if NO_GUESS not in h), NO_GUESS))


def _totals(results: Sequence[QueryResult]) -> Totals:
    return Totals(
        documents=len(results),
        documents_with_answers=sum(bool(result.answers) for result in results),
        answers=sum(len(result.answers) for result in results),
        in_all=sum(answer.holds == "all" for result in results for answer in result.answers),
        truncated=sum(result.truncated for result in results),
    )
