"""Reads answers that come without their discourse: a filled-in sheet, or a list of them.

A sheet is the CSV of a blank table. A spreadsheet may have changed its delimiter and encoding, and a student may have
put a name above it, sorted it, or moved its columns. A list has lines such as "(b) She = Ann; Cb: Ann".
"""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from .. import limits
from ..errors import InputError, LimitError, Place
from ..files import SAVE_AS_UTF8, clean_discourse
from ..formats.expectations import ITEMS
from ..formats.inputs import File
from ..formats.names import fold
from ..formats.table import START_BYTES

REFERENTS = "referents"
_ANSWERS = (REFERENTS, *ITEMS)
_DELIMITERS = ",;\t|"
_UNREADABLE = "\ufffd"

_ITEM = re.compile(rf"(?<![^\s,;)])({'|'.join(_ANSWERS)})\s*(\(\w+\)\s*)?[=:]|^\s*@expect\b", re.IGNORECASE)
_KEY = re.compile(r"(?<![^\s,;=:])([^\s,;=:()]+)\s*(\(\w+\))?\s*[=:]")
_LABEL = re.compile(
    r"\s*(?:[-*•]\s+)?(?:@expect\s+\(?(?P<expected>[^\s()=:,]+)\)?|\(?(?P<bracketed>[^\s()=:,]+)\)"
    rf"|(?!(?:{'|'.join(_ANSWERS)})\b)(?P<bare>[^\s()=:,]+?)(?=[.:,]?(?:\s*$|\s+[^\s,;=:]+\s*[=:])))[.:,]?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Cell:
    """What was written for one `item` of an utterance. A sheet has the utterance's `sentence` too.

    An answer in a list may be limited to one `theory`.
    """

    label: str
    item: str
    text: str
    line: int | None = None
    document: str = ""
    sentence: str = ""
    theory: str | None = None


@dataclass(frozen=True)
class HandIn:
    """A sheet names the `theories` that it was made under."""

    cells: tuple[Cell, ...]
    theories: frozenset[str] = frozenset()


def is_hand_in(start: bytes) -> bool:
    text = _loosely(start)
    return bool(_delimiter(text)) or _is_list(text)


def read_hand_in(file: File) -> HandIn | None:
    """None for any other kind of file."""
    with file.open() as stream:
        if not is_hand_in(data := stream.read(START_BYTES)):
            return None
        data += stream.read(limits.FILE_BYTES)
    if len(data) > limits.FILE_BYTES:
        raise LimitError(f"the file is over the limit of {limits.FILE_BYTES:,} bytes", Place(file.name))
    if not (delimiter := _delimiter(_loosely(data[:START_BYTES]))):
        return HandIn(tuple(_listed(clean_discourse(file.text(), file.name))))
    if b"\0" in data:
        raise InputError("the file is not UTF-8", Place(file.name), SAVE_AS_UTF8)
    try:
        return _read_sheet(_loosely(data), delimiter, file.name)
    except csv.Error as error:
        raise InputError(f"cannot read the sheet: {error}", Place(file.name), "Save it again as CSV.") from None


def _loosely(data: bytes) -> str:
    """Excel's plain CSV is not UTF-8, which matters only in an answer. Without NULs, UTF-16 is known, to be refused."""
    return data.replace(b"\0", b"").decode("utf-8-sig", errors="replace")


def _heading(cell: str) -> str:
    return fold(cell).strip(f' "\t\r\n\u00a0{_UNREADABLE}')


def _is_header(row: list[str]) -> bool:
    headings = set(map(_heading, row))
    return "label" in headings and not headings.isdisjoint(_ANSWERS)


def _delimiter(start: str) -> str | None:
    return next((mark for line in start.splitlines() for mark in _DELIMITERS if _is_header(line.split(mark))), None)


def _read_sheet(text: str, delimiter: str, name: str) -> HandIn:
    rows = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    header, document, cells, theories = list[str](), "", list[Cell](), set[str]()
    for row in rows:
        if _is_header(row):
            header = list(map(_heading, row))
            if twice := [item for item in ("label", *_ANSWERS) if header.count(item) > 1]:
                raise InputError(f"two columns are called {twice[0]}", Place(name, rows.line_num), "Keep one.")
            continue
        values = {heading: _as_typed(value, name) for heading, value in zip(header, row, strict=False)}
        answers = {item: values[item] for item in _ANSWERS if values.get(item)}
        if answers and any(map(str.strip, row[len(header) :])):
            hint = f'Put a cell that holds a "{delimiter}" in double quotes, as a spreadsheet does.'
            raise InputError("this row has more cells than the header", Place(name, rows.line_num), hint)
        if any(_UNREADABLE in answer for answer in answers.values()):
            raise InputError("the file is not UTF-8", Place(name, rows.line_num), "Save it again as “CSV UTF-8”.")
        document = values.get("document") or document
        theories.update([values["theory"]] if answers and values.get("theory") else [])
        label, sentence = values.get("label", ""), values.get("text", "")
        cells += (Cell(label, item, answer, rows.line_num, document, sentence) for item, answer in answers.items())
    if not header:
        raise InputError("cannot read the sheet: a quotation mark is left open", Place(name), "Save it again as CSV.")
    return HandIn(tuple(cells), frozenset(theories))


def _as_typed(cell: str, name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a cell for a formula."""
    return re.sub(r"^'(?=[-=+@])", "", clean_discourse(cell, name).strip())


def _is_list(start: str) -> bool:
    """A discourse has brackets outside its answers."""
    lines = [line for line in start.splitlines() if not line.lstrip().startswith("#")]
    others = (line for line in lines if not _ITEM.search(line) or "]{" in line)
    return any(map(_ITEM.search, lines)) and not any("[" in line for line in others)


def _listed(text: str) -> Iterator[Cell]:
    """A line without a label goes on from the one before. What stands above the first label is a heading."""
    document, label = "", ""
    for number, line in enumerate(text.split("\n"), 1):
        first, _, rest = line.strip().partition(" ")
        if fold(first) == "@document":
            document, label = rest.strip(), ""
        elif fold(first) == "@expect" or not first.startswith(("#", "@")):
            if found := _LABEL.match(line):
                label, line = found["expected"] or found["bracketed"] or found["bare"], line[found.end() :]
            if label or _ITEM.search(line):
                yield from _on_a_line(line, Cell(label, "", "", number, document))


def _on_a_line(line: str, where: Cell) -> Iterator[Cell]:
    """Any key but an item's is the words of a mention."""
    keys = list(_KEY.finditer(line))
    ends = [*(key.start() for key in keys[1:]), len(line)]
    pairs = [(key, line[key.end() : end].strip(" ,;|")) for key, end in zip(keys, ends, strict=False)]
    where = replace(where, theory=next((value for key, value in pairs if fold(key[1]) == "theory"), None))
    for key, value in pairs:
        if value and fold(key[1]) in _ANSWERS:
            yield replace(where, item=fold(key[1]), text=value)
        elif value and fold(key[1]) != "theory":
            yield replace(where, item=REFERENTS, text=f"{key[0]} {value}")
