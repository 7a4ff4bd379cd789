"""Reads one document of CoNLL-U into trees.

Beyond plain words: multiword tokens (3-4), empty nodes (3.1) with their heads in DEPS, `nsubj:xsubj` there,
columns left as _, `# newpar`, `# speaker`, `# addressee`, and `# meta::KEY`. brackets.py reads the coreference.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import Any

from conllu.exceptions import ParseException
from conllu.parser import DEFAULT_FIELDS, parse_comment_line, parse_id_value, parse_int_value, parse_line

from ..discourse import ANNOTATED
from ..errors import InputError, Place
from ..files import clean_text
from .brackets import Header, SentenceBrackets, read_header
from .names import fold
from .trees.model import Document, Tree, Word

# What a .ctr file keeps of a corpus's metadata; the rest, such as summaries, can be long.
_META = {"title": "title", "header": "title", "genre": "genre", "author": "author", "sourceurl": "source"}
_LANGUAGE = re.compile(r"[a-z]{2,3}")
_CONTROLLED = re.compile(r"([\d.]+):nsubj(?::pass)?:xsubj")
# Only these columns need conllu's parsers. The others are read as they are needed.
_PARSERS: dict[str, Any] = {
    "id": lambda columns, index: parse_id_value(columns[index]),
    "head": lambda columns, index: parse_int_value(columns[index]),
}
_COLUMNS = "A word's line has ten columns with tabs between: ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC."

_Numbered = tuple[int, str]


def read_document(text: str, name: str, document_id: str, first_line: int, header: str) -> Document:
    """`header` is the global.Entity in force where the text begins."""
    document = Document(document_id, Place(name, first_line), meta=dict([ANNOTATED]))
    fields = read_header(header, document.place)
    for block in _blocks(text, first_line):
        comments: dict[str, str] = {}
        for number, line in block:
            if line.startswith("#"):
                for key, value in parse_comment_line(line):
                    comments[key] = " ".join(clean_text(value or "", name).split()) if key != "text" else ""
                    if key == "global.Entity":
                        fields = read_header(comments[key], Place(name, number, 1, line))
        _note_metadata(document, comments)
        if rows := [row for row in block if not row[1].startswith("#")]:
            tree = _read_tree(rows, name, fields)
            tree.starts_paragraph = any(key.split()[0] == "newpar" for key in comments)
            tree.speaker = comments.get("speaker") or comments.get("speaker_id")
            tree.addressee = comments.get("addressee")
            document.trees.append(tree)
    return document


def _blocks(text: str, first_line: int) -> Iterator[list[_Numbered]]:
    lines = enumerate((line.strip().lstrip("\ufeff") for line in text.split("\n")), first_line)
    return (list(block) for filled, block in groupby(lines, lambda row: bool(row[1])) if filled)


def _note_metadata(document: Document, comments: Mapping[str, str]) -> None:
    for written, value in comments.items():
        key = fold(written).removeprefix("meta::")
        if key in _META:
            document.meta.setdefault(_META[key], value)
        elif key in ("lang", "language") and _LANGUAGE.fullmatch(value):
            document.language = value


def _read_tree(rows: Sequence[_Numbered], name: str, header: Header) -> Tree:
    tokens = [(_parse_row(line, place := Place(name, number, 1, line)), place) for number, line in rows]
    nodes = [(token, place) for token, place in tokens if not _is_range(token["id"])]
    indices = {_spell_id(token["id"]): index for index, (token, _) in enumerate(nodes)}
    brackets, words, expected = SentenceBrackets(header), [], 1
    for index, (token, place) in enumerate(nodes):
        empty = not isinstance(token["id"], int)
        if not empty and token["id"] != expected:
            raise InputError(f"word {expected} should come here", place, "A blank line ends each sentence.")
        expected += not empty
        head, relation = str(token["head"] or 0), token["deprel"]
        if empty:
            head, _, relation = token["deps"].partition("|")[0].partition(":")
        if head not in indices and head not in ("0", "_"):
            raise InputError(f"the head {head} is not a word of this sentence", place)
        misc = _attributes(token["misc"])
        brackets.add(index, misc, place)
        form, lemma, features = _clean(token["form"], place), token["lemma"], _features(token["feats"])
        spaced = misc.get("SpaceAfter") != "No"
        words.append(
            Word(form, _clean(lemma, place), token["upos"], features, indices.get(head), relation, spaced, empty)
        )

    for index, (token, _) in enumerate(nodes):
        for verb in _CONTROLLED.findall(token["deps"]):
            # Of conjoined subjects, the first stands for all.
            if verb in indices and words[indices[verb]].controller is None:
                words[indices[verb]] = replace(words[indices[verb]], controller=index)

    tree = Tree(words, Place(name, rows[0][0]), brackets.finish())
    for token, place in tokens:
        if _is_range(token["id"]):
            first, last = (indices.get(str(token["id"][end])) for end in (0, 2))
            if first is None or last is None:
                raise InputError("this multiword token covers words that the sentence lacks", place)
            tree.fused[first] = last, _clean(token["form"], place)
            if "SpaceAfter=No" in token["misc"]:
                words[last] = replace(words[last], space_after=False)
    return tree


def _parse_row(line: str, place: Place) -> dict[str, Any]:
    try:
        token: dict[str, Any] = parse_line(line, DEFAULT_FIELDS, _PARSERS)
    except ParseException as error:
        column = re.search(r"field '(\w+)'", str(error))
        message = f"cannot read the {column[1].upper()} column" if column else "this line has no columns"
        raise InputError(message, place, _COLUMNS) from None
    columns = max(len(token), line.count("\t") + 1)
    if columns != len(DEFAULT_FIELDS) or token["id"] is None:
        problem = f"has {columns} columns" if columns != len(DEFAULT_FIELDS) else "has no ID"
        raise InputError(f"this line {problem}", place, _COLUMNS)
    return token


def _is_range(identifier: int | tuple[int, str, int]) -> bool:
    return not isinstance(identifier, int) and identifier[1] == "-"


def _spell_id(identifier: int | tuple[int, str, int]) -> str:
    return str(identifier) if isinstance(identifier, int) else "".join(map(str, identifier))


def _attributes(column: str) -> dict[str, str]:
    return {name: value for name, _, value in (pair.partition("=") for pair in column.split("|"))}


_features = lru_cache(maxsize=4096)(_attributes)


def _clean(text: str, place: Place) -> str:
    if text.isascii() and text.isprintable():
        return text
    try:
        return clean_text(text, place.file)
    except InputError as error:
        raise InputError(error.message, place, error.hint) from None
