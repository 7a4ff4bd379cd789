"""Reads CoNLL-2012: a word on each line, with its coreference in the last column.

    #begin document (name); part 000
    name  0  0  Her   PRP$  ...  (3|(0)      opens a mention of 3, and opens and closes one of 0
    name  0  1  kiln  NN    ...  3)
    #end document

The word follows the column that numbers the words. LitBank leaves the last column empty where others write - or _.
Where the first ten columns are those of CoNLL-U, their trees are used. Constituency trees are not.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from ... import limits
from ...discourse import Token
from ...errors import InputError, Place
from ..corefud.sentences import read_document
from ..inputs import File, Options
from ..names import fold
from ..trees.language import guess_language
from ..trees.model import Document
from .documents import Clustered, Marked, add_mentions, distinct, unparsed

_BEGIN = re.compile(r"^[ \t\ufeff]*# ?begin document\b(.*)", re.MULTILINE | re.IGNORECASE)
_NAME = re.compile(r"\(?(.*?)\)?(?:;\s*(?:part\s*0*(\d*))?)?")
_COREFERENCE = re.compile(r"[-_*]?|((\(\d+\)?|\d+\))\|?)+")
_BRACKET = re.compile(r"(\(?)(\d+)(\)?)")
_WORD_ID = re.compile(r"\d+([-.]\d+)?")
_SPEAKER, _FULL_WIDTH = 9, 12
_HEAD = Token._fields.index("head")


class _Row(NamedTuple):
    place: Place
    columns: list[str]


def find_documents(file: File, options: Options) -> list[Clustered]:
    text = re.sub(r"\r\n?", "\n", file.text(limits.DOCUMENT_BYTES)).lstrip("\ufeff")
    begins = list(_BEGIN.finditer(text))
    names = [_name(begin[1]) or file.stem for begin in begins] or [file.stem]
    starts, line, found = [0, *(begin.start() for begin in begins[1:])], 1, []
    for name, start, end in zip(names, starts, [*starts[1:], len(text)], strict=True):
        found.append(Clustered(name, partial(_read, text[start:end], Place(file.name, line), options), options))
        line += text.count("\n", start, end)
    return distinct(found)


def _name(heading: str) -> str:
    """The first part has the document's own name."""
    found = _NAME.fullmatch(" ".join(heading.split()))
    assert found
    return f"{found[1]}-{found[2]}" if found[2] else found[1]


def _read(text: str, place: Place, options: Options) -> Document:
    lines = list(enumerate(text.split("\n"), place.line))
    begun = next((index for index, (_, line) in enumerate(lines) if _BEGIN.match(line)), 0)
    rows = (_row(Place(place.file, n, 1, line)) for n, line in lines[begun:] if not line.lstrip().startswith("#"))
    sentences = [list(block) for filled, block in groupby(rows, lambda row: any(row.columns)) if filled]
    words = [row for sentence in sentences for row in sentence]
    if words and all(_has_tree(row.columns) for row in words):
        document = _with_trees(sentences, place)
        document.language = options.language or guess_language(document, options.lexicons[0])
        words = [row for row in words if "-" not in row.columns[0] or _refuse_if_marked(row)]
    else:
        column = _word_column(sentences, place)
        trees = [unparsed([row.columns[column] for row in one], one[0].place, _speaker(one[0])) for one in sentences]
        document = Document("", place, trees)
    for tree in document.trees:
        tree.place = Place(tree.place.file, tree.place.line)
    add_mentions(document, _mentions(words))
    return document


def _row(place: Place) -> _Row:
    line = place.text.strip()
    return _Row(place, [column.strip() for column in line.split("\t")] if "\t" in line else line.split())


def _has_tree(columns: Sequence[str]) -> bool:
    if len(columns) <= len(Token._fields) or not _WORD_ID.fullmatch(columns[0]):
        return False
    return not columns[0].isdecimal() or (columns[_HEAD].isdecimal() and columns[_HEAD + 1][:1].isalpha())


def _with_trees(sentences: Sequence[Sequence[_Row]], place: Place) -> Document:
    """Each row stays on its line, for the messages."""
    kept = {row.place.line: "\t".join(row.columns[: len(Token._fields)]) for one in sentences for row in one}
    text = "\n".join(kept.get(line, "") for line in range(place.line, max(kept) + 1))
    return read_document(text, place.file, "", place.line, None)


def _refuse_if_marked(row: _Row) -> bool:
    if _BRACKET.search(row.columns[-1]):
        raise InputError("a multiword token has coreference", row.place, "Put the brackets on its words.")
    return False


def _word_column(sentences: Sequence[Sequence[_Row]], place: Place) -> int:
    for column in (2, 1, 0):
        if all(_counts_up(sentence, column) for sentence in sentences):
            return column + 1
    if all(len(row.columns) <= 2 for sentence in sentences for row in sentence):
        return 0
    odd = next(sentence for sentence in sentences if not _counts_up(sentence, 2))
    row = next(odd[end - 1] for end in range(1, len(odd) + 1) if not _counts_up(odd[max(end - 2, 0) : end], 2))
    hint = "A line has the document, the part, the word's number and the word, and last the coreference.\n"
    raise InputError("the words are not numbered in order", row.place, f"{hint}A blank line ends each sentence.")


def _counts_up(rows: Sequence[_Row], column: int) -> bool:
    if not all(len(row.columns) > column + 1 and row.columns[column].isdecimal() for row in rows):
        return False
    return len({int(row.columns[column]) - index for index, row in enumerate(rows)}) == 1


def _speaker(row: _Row) -> str:
    return fold(row.columns[_SPEAKER]) if len(row.columns) >= _FULL_WIDTH - 1 else ""


def _mentions(rows: Sequence[_Row]) -> Iterator[Marked]:
    opened = defaultdict[str, list[int]](list)
    for index, (place, columns) in enumerate(rows):
        written = columns[-1]
        if not _COREFERENCE.fullmatch(written):
            # An empty last column leaves another one last.
            if not re.search(r"^\(\d|\d\)$", written):
                continue
            raise InputError(f"cannot read the coreference {written}", place, "Write (3 to open, 3) to close, or (3).")
        for opens, entity, closes in _BRACKET.findall(written):
            if opens:
                opened[entity].append(index)
            if closes and not opened[entity]:
                raise InputError(f"{entity}) closes a mention that is not open", place)
            if closes:
                yield Marked(entity, range(opened[entity].pop(), index + 1))
    for entity, starts in opened.items():
        if starts:
            message = f"the mention of {entity} is never closed"
            raise InputError(message, rows[starts[0]].place, f"Close it with {entity}).")
