"""Results for a terminal or a pipe. Colour only repeats what the words and marks say."""

import os
from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ..results import Analysis, Candidate, Explanation, QueryResult, Readings, Reason, Result, Utterance
from . import words

_PIPE_WIDTH = 80
_ROWS_AT_ONCE = 200
_STATUS_STYLES = {"preferred": "green", "rejected": "red"}
_NOT_PROVEN = "The time limit ended the search, so this is not proven best. --time-limit allows more."


def make_console() -> Console:
    console = Console(markup=False, emoji=False, highlight=False)
    if not console.is_terminal and "COLUMNS" not in os.environ:
        console.width = _PIPE_WIDTH
    return console


def tables(
    headers: Sequence[str], rows: Sequence[Sequence[Text] | None], width: int
) -> Iterator[RenderableType]:
    """A table in slices of equal widths, so that a long one streams. None is a rule between rows."""
    cells = [row for row in rows if row is not None]
    widths = _fit([[header, *(row[i].plain for row in cells)] for i, header in enumerate(headers)], width)
    for start in range(0, max(len(rows), 1), _ROWS_AT_ONCE):
        table = Table(
            box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0), show_header=not start
        )
        for header, size in zip(headers, widths, strict=True):
            table.add_column(Text(header), width=size, overflow="fold")
        for row in rows[start : start + _ROWS_AT_ONCE]:
            table.add_row(*(row or [Text("╌" * size, "dim") for size in widths]))
        yield table


def plain_table(
    headers: Sequence[str], rows: Sequence[Sequence[str]], width: int
) -> Iterator[RenderableType]:
    return tables(headers, [[Text(cell) for cell in row] for row in rows], width)


def _fit(columns: Sequence[Sequence[str]], width: int) -> list[int]:
    """Narrows the column with most to spare, breaking a word only when nothing else is left."""
    wanted = [max(cell_len(line) for cell in column for line in cell.split("\n")) for column in columns]
    least = [
        max((cell_len(word) for cell in column for word in cell.split()), default=1) for column in columns
    ]
    widths = [max(1, min(size, width)) for size in wanted]
    while sum(widths) + 2 * (len(widths) - 1) > width and max(widths) > 1:
        roomy = [i for i, size in enumerate(widths) if size > least[i]]
        cramped = not roomy or max(widths) > width // 2
        widths[
            max(
                range(len(widths)) if cramped else roomy,
                key=lambda i: widths[i] if cramped else widths[i] / wanted[i] ** 0.5,
            )
        ] -= 1
    return widths


def title(result: Result) -> Iterator[RenderableType]:
    yield Text(words.heading(result), "bold")
    if not result.proven:
        yield Text(_NOT_PROVEN, "yellow")
    yield Text()


def analysis(result: Analysis, width: int) -> Iterator[RenderableType]:
    yield from title(result)
    yield from _reading(result.utterances, width)
    for utterance in result.utterances:
        if utterance.candidates and (utterance.referents or len(utterance.candidates) > 1):
            yield Text()
            yield Text(f"Candidates for ({utterance.label}) {utterance.text}", "bold")
            yield Text()
            yield from _candidates(utterance, width)


def _reading(utterances: Sequence[Utterance], width: int) -> Iterator[RenderableType]:
    rows: list[list[Text] | None] = []
    for utterance in utterances:
        if utterance.starts_segment and rows:
            rows.append(None)
        sentence = resolved(utterance)
        for remark in words.remarks(utterance):
            sentence.append(f"\n! {remark}", "yellow")
        rows.append([Text(utterance.label), sentence, *_centers(utterance)])
    return tables(["", "Utterance", "Cb", "Cf", "Transition"], rows, width)


def resolved(candidate: Candidate) -> Text:
    text = Text()
    for piece, mention in words.resolved_pieces(candidate):
        text.append(piece, mention and ("red" if mention.missed or not mention.entity else "cyan"))
    return text


def _centers(candidate: Candidate) -> list[Text]:
    cf = ", ".join(words.cf_items(candidate))
    return [Text(cell or words.NOTHING) for cell in (candidate.cb, cf, candidate.transition)]


def _candidates(utterance: Utterance, width: int) -> Iterator[RenderableType]:
    candidates = utterance.candidates or ()
    headings = [heading for heading, _ in utterance.tableau]
    rows = []
    for number, candidate in enumerate(candidates, 1):
        name = Text(words.assignment(candidate) or words.NOTHING)
        if headings:
            pointer = Text("☞" if candidate.status == "preferred" else "", "green")
            rows.append(
                [Text(str(number)), pointer, name, *map(Text, words.tableau_marks(candidate, candidates[0]))]
            )
        else:
            status = Text(candidate.status, _STATUS_STYLES.get(candidate.status, ""))
            rows.append([Text(str(number)), name, *_centers(candidate), status])
    headers = (
        ["", "", "Candidate", *headings]
        if headings
        else ["", "Candidate", "Cb", "Cf", "Transition", "Status"]
    )
    yield from tables(headers, rows, width)
    if reasons := [
        (f"{n}.", reason) for n, candidate in enumerate(candidates, 1) for reason in candidate.reasons
    ]:
        yield Text()
        yield _reasons(reasons)
    if utterance.truncated:
        yield Text("There are more candidates. --limit lists more.", "yellow")


def _reasons(reasons: Iterable[tuple[str, Reason]]) -> RenderableType:
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right", no_wrap=True)
    table.add_column(overflow="fold")
    for mark, reason in reasons:
        table.add_row(
            Text(mark), Text.assemble(reason.text, (f" ({words.source(reason)})" * bool(reason.file), "dim"))
        )
    return table


def readings(result: Readings, width: int) -> Iterator[RenderableType]:
    yield from title(result)
    for number, reading in enumerate(result.readings, 1):
        yield Text(f"Reading {number}: {'preferred' if reading.preferred else 'not preferred'}", "bold")
        yield Text()
        yield from _reading(reading.utterances, width)
        yield Text()
    listed = words.count(len(result.readings), "reading")
    yield (
        Text(f"Cut short at {listed}. --limit lists more.", "yellow")
        if result.truncated
        else Text(f"{listed}.")
    )


def query(result: QueryResult, width: int) -> Iterator[RenderableType]:
    yield from title(result)
    scope = words.count(result.readings, "preferred reading" if result.preferred_only else "reading")
    if not result.answers:
        yield Text(f"{'No answers' if result.variables else 'No'}: true in none of the {scope} examined.")
    else:
        rows = [
            [
                *(Text(str(value)) for _, value in answer.bindings),
                Text(f"{answer.holds} ({len(answer.readings)} of {result.readings})"),
            ]
            for answer in result.answers
        ]
        yield from tables([*result.variables, "True in"], rows, width)
        yield Text()
        yield Text(f"{words.count(len(rows), 'answer') if result.variables else 'Yes,'} in {scope}.")
    if result.truncated:
        yield Text(
            "Cut short: not every reading was examined, so nothing is claimed of all. --limit examines more.",
            "yellow",
        )


def explanation(result: Explanation, width: int) -> Iterator[RenderableType]:
    utterance = result.utterance
    yield from title(result)
    yield Text.assemble((f"({utterance.label}) ", "bold"), resolved(utterance))
    for remark in words.remarks(utterance):
        yield Text(f"! {remark}", "yellow")
    sections = [("Why", result.reasons)]
    if any(mention.assumed for mention in utterance.mentions):
        agrees = (Reason("assumption", "The theory prefers this candidate anyway."),)
        sections.insert(0, ("Your assumption", utterance.reasons or agrees))
    else:
        others = tuple(reason for candidate in utterance.candidates or () for reason in candidate.reasons)
        sections.append(("The other candidates", others))
    for name, reasons in sections:
        if reasons:
            yield Text(f"\n{name}", "bold")
            yield Padding(_reasons(("-", reason) for reason in reasons), (0, 0, 0, 1), expand=False)
    if utterance.truncated and sections[0][0] == "Why":
        yield Text("There are more candidates. --limit lists more.", "yellow")


def show(console: Console, parts: Iterable[RenderableType]) -> None:
    """Prints without the spaces that pad each line of a table."""
    for part in parts:
        with console.capture() as captured:
            console.print(part)
        console.file.write("".join(f"{line.rstrip()}\n" for line in captured.get().splitlines()))
