"""The answers to a query, in one document or as a concordance of many."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..errors import Notice
from ..results import QueryAnswer, QueryResult
from ..studies.tallies import Concordance
from . import words
from .screen import Screen
from .terminal import title

_CUT_SHORT = "a limit came before the last reading. There may be more answers, and none is known to hold in all."
_NO_FURTHER = "These look no further for an antecedent than the preferred readings do. --assume tries any referent."


def query(result: QueryResult, screen: Screen) -> Iterator[str]:
    yield from title(result, screen)
    yield from answers(result, screen)


def answers(result: QueryResult, screen: Screen) -> Iterator[str]:
    yield from _hits(result, screen)
    if result.variables:
        found = words.count(len(result.answers), "answer") if result.answers else "No answers"
        scope = "the readings examined" if result.truncated else words.readings(result.readings, result)
        yield from [""] * bool(result.answers)
        yield from screen.paragraph(f"{found} in {scope}.")
    if result.truncated:
        yield from screen.caution(f"Cut short: {_CUT_SHORT}{' Try a higher --time-limit or --limit.' * result.proven}")
    elif not (result.answers or result.preferred_only):
        yield from screen.paragraph(_NO_FURTHER)
    yield from _slips(result.warnings, screen)


def concordance(result: Concordance, screen: Screen) -> Iterator[str]:
    ids = Counter(document.id for document in result.documents)
    documents = [replace(d, id=f"{d.file}:{d.id}") if ids[d.id] > 1 else d for d in result.documents]
    for document in documents:
        if document.answers:
            yield from title(document, screen)
            yield from _hits(document, screen)
            yield ""
    totals = result.totals
    found = words.count(totals.answers, "answer") if totals.answers else "No answers"
    where = f"{totals.documents_with_answers:,} of " * bool(totals.answers) + words.count(totals.documents, "document")
    certain = f", {totals.in_all:,} of them true in all readings" * (totals.in_all < totals.answers)
    yield from screen.paragraph(f"{found} in {where}{certain}.")
    if cut_short := [document.id for document in documents if document.truncated]:
        yield from screen.caution(f"Cut short in {', '.join(cut_short)}: {_CUT_SHORT}")
    yield from _slips(result.warnings, screen)


def _hits(result: QueryResult, screen: Screen) -> Iterator[str]:
    if not result.variables:
        yield from screen.paragraph(_yes_or_no(result))
        if excerpts := [(f"({u.label})", u.text) for answer in result.answers for u in answer.utterances]:
            yield ""
            yield from screen.items(excerpts)
    elif result.answers:
        quoted = any(answer.utterances for answer in result.answers)
        rows = [
            [*(str(value) for _, value in answer.bindings), _true_in(answer, result), *[_sentences(answer)] * quoted]
            for answer in result.answers
        ]
        yield from screen.table([*result.variables, "True in", *["Utterance"] * quoted], rows)


def _true_in(answer: QueryAnswer, result: QueryResult) -> str:
    if answer.count is None or result.readings == 1:
        return answer.holds
    return f"{answer.holds} ({answer.count:,} of {result.readings:,})"


def _sentences(answer: QueryAnswer) -> str:
    return "\n".join(f"({excerpt.label}) {excerpt.text}" for excerpt in answer.utterances)


def _yes_or_no(result: QueryResult) -> str:
    answer, scope = next(iter(result.answers), None), words.readings(result.readings, result)
    if result.truncated:
        return "True in at least one reading." if answer else "Not known: true in none of the readings examined."
    if answer and answer.holds == "some":
        return f"In some: true in {f'{answer.count:,}' if answer.count else 'some but not all'} of {scope}."
    scope = f"the only {scope.removeprefix('1 ')}" if result.readings == 1 else f"all {scope}"
    return f"{'Yes: true' if answer else 'No: false'} in {scope}."


def _slips(warnings: Sequence[Notice], screen: Screen) -> Iterator[str]:
    """Standard error may be out of sight, and an answer to the wrong question looks like any other."""
    if slips := [("-", f"{slip.message}. {slip.hint}".strip()) for slip in warnings if slip.is_about_query]:
        yield ""
        yield from screen.caution("But the query may not ask what you meant:")
        yield from screen.items(slips)
