"""The answers to a query, in one document or as a concordance of many."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...errors import Notice
from ...results.readings import QueryAnswer, QueryResult
from ...studies.tallies import Concordance
from .. import words
from ..blocks import Blocks, Item, Items, Paragraph, Span, Table
from ..data import csv_row
from .analysis import title

_CUT_SHORT = "a limit came before the last reading. There may be more answers, and none is known to hold in all."
_WHOSE = {
    "theory": "the theory's coreference",
    "annotated": "annotated coreference",
    "mixed": "partly annotated coreference",
}


def query(result: QueryResult) -> Blocks:
    yield from _title(result)
    yield from answers(result)


def _title(result: QueryResult) -> Blocks:
    return title(replace(result, theory=f"{result.theory}, {_WHOSE[result.coreference]}"))


def answers(result: QueryResult) -> Blocks:
    yield from _found(result)
    if result.variables:
        scope = "the readings examined" if result.truncated else words.readings(result.readings, result)
        yield Paragraph(f"{_so_many(len(result.answers))} in {scope}.")
    if result.truncated:
        advice = Span(" Try a higher --time-limit or --limit." if result.proven else "", "advice")
        yield Paragraph([f"Cut short: {_CUT_SHORT}", advice], caution=True, attached=True)
    elif result.out_of_reach:
        yield Paragraph([words.OUT_OF_REACH, Span(" --assume tries any.", "advice")], caution=True, attached=True)
    yield from _slips(result.warnings)


def concordance(result: Concordance) -> Blocks:
    ids = Counter(document.id for document in result.documents)
    documents = [replace(d, id=f"{d.file}:{d.id}") if ids[d.id] > 1 else d for d in result.documents]
    for document in documents:
        if document.answers:
            yield from _title(document)
            yield from _found(document)
    totals = result.totals
    where = words.count(totals.documents, "document")
    if totals.answers:
        where = f"{totals.documents_with_answers:,} of {where}"
    certain = f", {totals.in_all:,} of them true in all readings" if totals.in_all < totals.answers else ""
    yield Paragraph(f"{_so_many(totals.answers)} in {where}{certain}.")
    if not totals.answers and (used := dict.fromkeys(_WHOSE[document.coreference] for document in documents)):
        yield Paragraph(f"The query used {'; or '.join(used)}.", attached=True)
    if any(document.out_of_reach for document in documents):
        yield Paragraph(words.OUT_OF_REACH, caution=True, attached=True)
    if cut_short := [document.id for document in documents if document.truncated]:
        yield Paragraph(f"Cut short in {', '.join(cut_short)}: {_CUT_SHORT}", caution=True, attached=True)
    yield from _slips(result.warnings)


def _so_many(answers: int) -> str:
    return words.count(answers, "answer") if answers else "No answers"


def _found(result: QueryResult) -> Blocks:
    excerpts = [excerpt for answer in result.answers for excerpt in answer.utterances]
    if not result.variables:
        yield Paragraph(_yes_or_no(result))
        if excerpts:
            yield Items([Item(excerpt.text, f"({excerpt.label})") for excerpt in excerpts])
    elif result.answers:
        headers = [*result.variables, "True in"]
        rows = [[*(str(value) for _, value in answer.bindings), _true_in(answer, result)] for answer in result.answers]
        if excerpts:
            headers.append("Utterance")
            rows = [[*row, _sentences(answer)] for row, answer in zip(rows, result.answers, strict=True)]
        yield Table(headers, rows)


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
    if result.out_of_reach and not answer:
        return f"Not known: false in {scope}."
    return f"{'Yes: true' if answer else 'No: false'} in {scope}."


def _slips(warnings: Sequence[Notice]) -> Blocks:
    """Standard error may be out of sight, and an answer to the wrong question looks like any other."""
    if slips := [Item(f"{slip.message}. {slip.hint}".strip()) for slip in warnings if slip.is_about_query]:
        yield Paragraph("But the query may not ask what you meant:", caution=True)
        yield Items(slips, attached=True)


def answers_csv(results: Sequence[QueryResult]) -> Iterator[str]:
    """A row for each answer. A variable has a capital, so its column cannot clash with ours."""
    variables = results[0].variables if results else ()
    yield csv_row(["document", "theory", *variables, "holds", "count", "readings", "labels", "text", "file", "sent_id"])
    for result in results:
        for answer in result.answers:
            values = (value for _, value in answer.bindings)
            shares = [answer.holds, answer.count, None if result.truncated else result.readings]
            excerpts = [tuple(u.label for u in answer.utterances), " | ".join(u.text for u in answer.utterances)]
            origin = [result.file, tuple(u.sent_id for u in answer.utterances)]
            yield csv_row([result.id, result.theory, *values, *shares, *excerpts, *origin])
