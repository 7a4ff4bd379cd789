"""Pairs the cells of a hand-in with a discourse's utterances and mentions, and with what is asked about them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from ..errors import InputError, Notice, Place
from ..formats.expectations import split_values
from ..formats.names import fold, trim
from ..results import ZERO, Mention, Utterance
from ..solve.task import Task
from .answers import REFERENT, Answer, replies_to
from .hand_ins import REFERENTS, Cell
from .misses import Paper
from .sheets import blank_rows
from .spellings import WORDS_FOR_NONE

CENTERS = ("cb", "cf", "transition")
# Outside UTF-8, a spreadsheet saves the sign of a zero as ?.
_WORDS_FOR_ZERO = (ZERO, "ø", "0", "zero", "?")
_IS = r"(?:=>?|:|-+>|→|\[|\(|[-–—] |is )"


def table_paper(task: Task, given: Sequence[Answer], asked: Sequence[Answer] | None = None) -> Paper:
    """Unless a key has `asked` for less, it has every cell of the blank table."""
    rows = blank_rows(task)
    replies = replies_to(_whole_table(rows) if asked is None else asked, [*_implied(given, rows), *given])
    if asked is not None:
        return Paper(task, replies)
    labels, questions = {row.label for row in rows}, {reply.question for reply in replies}
    extra = [one for one in given if one.mention or (one.item != REFERENT and one.label in labels)]
    return Paper(task, replies, [one for one in extra if one.question not in questions])


def _whole_table(rows: Sequence[Utterance]) -> list[Answer]:
    """The questions of a blank table, as answers that are left out."""
    questions: list[Answer] = []
    for row in rows:
        questions += (Answer(row.line, REFERENT, one.number, None, None) for one in row.mentions if one.open)
        questions += (Answer(row.label, item, None, None, None) for item in CENTERS)
    return questions


def _implied(given: Sequence[Answer], rows: Sequence[Utterance]) -> Iterator[Answer]:
    """A Cf gives its Cp. An empty cell means none beside "no Cb", and beside the Cf that opens a segment."""
    opening = {row.label for row in rows if row.starts_segment}
    for answer in given:
        values = answer.values or ()
        if answer.item == "cf":
            yield replace(answer, item="cp", values=values[:1])
        if answer.item == "cf" and answer.label in opening:
            yield from (replace(answer, item=item, values=()) for item in ("cb", "transition"))
        if answer.item == "transition" and values and values[0] in WORDS_FOR_NONE:
            yield replace(answer, item="cb", values=())


@dataclass
class Replies:
    answers: list[Answer] = field(default_factory=list)
    warnings: list[Notice] = field(default_factory=list)


def replies_in(cells: Sequence[Cell], rows: Sequence[Utterance], file: str) -> Replies:
    replies, by_row = Replies(), defaultdict[Utterance, list[Cell]](list)
    finder = _Rows(rows)
    if (sentences := {_plain(cell.sentence) for cell in cells} - {""}) and sentences.isdisjoint(finder.sentences):
        raise InputError("this sheet has none of the key's sentences", Place(file), "It is for another discourse.")
    for cell in cells:
        if row := finder.find(cell):
            by_row[row].append(cell)
        else:
            message = f"the key has no utterance ({cell.label}), so the answers for it are ignored"
            replies.warnings.append(Notice(message, Place(file, cell.line or 0), "Keep the sheet's labels."))
    for row, written in by_row.items():
        centers = (Answer(row.label, c.item, None, _values(c.text), c.line) for c in written if c.item != REFERENTS)
        replies.answers += centers
        _add_referents([cell for cell in written if cell.item == REFERENTS], row, replies, file)
    first: dict[object, Answer] = {}
    for answer in replies.answers:
        if (earlier := first.setdefault(answer.question, answer)).values != answer.values:
            message = f"line {earlier.line} gives another {answer.item} of ({answer.label})"
            raise InputError(message, Place(file, answer.line or 0), "Keep one.")
    return Replies(list(first.values()), list(dict.fromkeys(replies.warnings)))


class _Rows:
    """A spreadsheet may turn a label such as 1.10 into a number or a date, so a row's sentence counts first."""

    def __init__(self, rows: Sequence[Utterance]) -> None:
        self._labels = {fold(row.label): row for row in rows} | {row.label: row for row in rows}
        self._sentences = {_plain(row.text): row for row in rows}
        self.sentences = Counter(_plain(row.text) for row in rows)

    def find(self, cell: Cell) -> Utterance | None:
        if (sentence := _plain(cell.sentence)) and self.sentences[sentence] == 1:
            return self._sentences[sentence]
        spellings = (cell.label, trim(cell.label), fold(trim(cell.label)), cell.label.replace(",", "."))
        return next((self._labels[label] for label in spellings if label in self._labels), None)


def _values(written: str) -> tuple[str, ...]:
    return tuple(filter(None, split_values(written)))


def _plain(sentence: str) -> str:
    """What any encoding leaves of it."""
    return re.sub("[^a-z0-9]", "", sentence.lower())


def _add_referents(cells: Sequence[Cell], row: Utterance, replies: Replies, file: str) -> None:
    """A sheet has a gap for each zero too, though its referent may be given."""
    gaps = [mention for mention in row.mentions if mention.open or not mention.text]
    opened = [mention for mention in gaps if mention.open]
    entries = [(cell, *entry) for cell in cells for entry in _entries(cell.text, gaps)]
    waiting = list(gaps if len(entries) == len(gaps) else opened)
    for cell, words, number, value in entries:
        fitting = [one for one in waiting if not words or words in _names(one)]
        fitting = [one for one in opened[number - 1 : number] if one in fitting] or fitting
        if fitting:
            waiting.remove(fitting[0])
            if value:
                replies.answers.append(Answer(row.line, REFERENT, fitting[0].number, _values(value), cell.line))
        elif split_values(value) and (gaps or value not in WORDS_FOR_NONE):
            message = f"({row.label}) has no mention left for the referent '{value}', so it is ignored"
            replies.warnings.append(
                Notice(message, Place(file, cell.line or 0), "Write them as in: She = Ann; it = cup")
            )


def _names(mention: Mention) -> tuple[str, ...]:
    return (fold(mention.text), fold(mention.text).split()[-1]) if mention.text else _WORDS_FOR_ZERO


def _entries(text: str, gaps: Sequence[Mention]) -> Iterator[tuple[str, int, str]]:
    """A mention's words and its number among the open ones, where they are written, and its referent."""
    text = fold(text)
    names = sorted({name for gap in gaps for name in _names(gap)}, key=len, reverse=True)
    named = rf"(?<![^\s,;])[\"']?({'|'.join(map(re.escape, names))})[\"']?\s*(?:\(?(\d+)\)?\s*)?{_IS}"
    if keys := list(re.finditer(named, text)) if names else []:
        for key, end in zip(keys, [*(key.start() for key in keys[1:]), len(text)], strict=True):
            value = re.split(r"[;\n\])]|,[^,]*=|\band\s*$", text[key.end() : end])[0]
            yield key[1], int(key[2] or 0), value.strip(" ,")
    elif "=" in text:
        yield text, 0, text
    elif len(gaps) == 1:
        yield "", 0, text
    else:
        values = re.split(r"[,;>/\n]", text)
        values = text.split() if len(values) == 1 and len(text.split()) == len(gaps) else values
        yield from (("", 0, value.strip()) for value in values)
