"""Reads one document of CoNLL-U into trees.

Beyond plain words: multiword tokens (3-4), empty nodes (3.1) with their heads in DEPS, columns left as _, spaces
inside a column, `# newpar` and `NewPar=Yes`, `# speaker`, `# addressee`, `# lang` and `# meta::KEY`. brackets.py
reads the coreference, and enhanced.py the rest of DEPS.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from pathlib import PurePath
from typing import Any

from conllu.exceptions import ParseException
from conllu.parser import DEFAULT_FIELDS, parse_comment_line, parse_id_value, parse_int_value

from ..discourse import ANNOTATED
from ..errors import InputError, Place
from ..files import clean_text
from .brackets import Brackets, read_header
from .enhanced import edges, enhance
from .languages import LANGUAGE_CODE
from .names import fold
from .trees.model import Document, Tree, Word

# What a .ctr file keeps of a corpus's metadata; the rest, such as summaries, can be long.
_META = {"title": "title", "header": "title", "genre": "genre", "author": "author", "sourceurl": "source"}
# As in fr_democrat-corefud-dev.conllu.
_RELEASED_NAME = re.compile(r"([a-z]{2,3})_[a-z0-9]+-(coref)?ud\b")
_TAB_OR_SPACES = re.compile(r"\t| {2,}")
# Only these columns need conllu's parsers. The others are read as they are needed.
_PARSERS: dict[str, Callable[[str], Any]] = {"id": parse_id_value, "head": parse_int_value}
_COLUMNS = "A word's line has ten columns with tabs between: ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC."

_Numbered = tuple[int, str]


def read_document(text: str, name: str, document_id: str, first_line: int, header: str | None) -> Document:
    """`header` is the global.Entity in force where the text begins."""
    document = Document(document_id, Place(name, first_line), meta=dict([ANNOTATED]))
    if released := _RELEASED_NAME.match(PurePath(name).name):
        document.language = released[1]
    brackets = Brackets(read_header(header, document.place) if header else None)
    for block in _blocks(text, first_line):
        comments: dict[str, str] = {}
        for number, line in block:
            if line.startswith("#"):
                for key, value in parse_comment_line(line):
                    comments[key] = " ".join(clean_text(value or "", name).split()) if key != "text" else ""
                    if key == "global.Entity":
                        brackets.header = read_header(comments[key], Place(name, number, 1, line))
        _note_metadata(document, comments)
        if rows := [row for row in block if not row[1].startswith("#")]:
            tree = _read_tree(rows, name, brackets)
            tree.starts_paragraph |= any(key.split()[0] == "newpar" for key in comments)
            tree.speaker = comments.get("speaker") or comments.get("speaker_id")
            tree.addressee = comments.get("addressee")
            tree.sent_id = comments.get("sent_id")
            document.trees.append(tree)
    document.warnings += brackets.end_document()
    return document


def _blocks(text: str, first_line: int) -> Iterator[list[_Numbered]]:
    lines = enumerate((line.strip().lstrip("\ufeff") for line in text.split("\n")), first_line)
    return (list(block) for filled, block in groupby(lines, lambda row: bool(row[1])) if filled)


def _note_metadata(document: Document, comments: Mapping[str, str]) -> None:
    for written, value in comments.items():
        key = fold(written).removeprefix("meta::")
        if key in _META:
            document.meta.setdefault(_META[key], value)
        elif key in ("lang", "language") and LANGUAGE_CODE.fullmatch(fold(value)):
            document.language = fold(value)


def _read_tree(rows: Sequence[_Numbered], name: str, brackets: Brackets) -> Tree:
    tokens = [(_parse_row(line, place := Place(name, number, 1, line)), place) for number, line in rows]
    nodes = [(token, place) for token, place in tokens if not _is_range(token["id"])]
    indices = {_spell_id(token["id"]): index for index, (token, _) in enumerate(nodes)}
    words, expected = [], 1
    for index, (token, place) in enumerate(nodes):
        empty = not isinstance(token["id"], int)
        if not empty and token["id"] != expected:
            raise InputError(f"word {expected} should come here", place, "A blank line ends each sentence.")
        expected += not empty
        head, relation = str(token["head"] or 0), token["deprel"]
        if empty:
            head, relation = edges(token["deps"])[0]
        elif relation == "ROOT":  # as spaCy writes it
            relation = "root"
        if head not in indices and head not in ("0", "_"):
            raise InputError(f"the head {head} is not a word of this sentence", place)
        misc = _attributes(token["misc"])
        brackets.add(index, misc, place)
        form, lemma, features = _clean(token["form"], place), token["lemma"], _features(token["feats"])
        spaced = misc.get("SpaceAfter") != "No"
        words.append(
            Word(form, _clean(lemma, place), token["upos"], features, indices.get(head), relation, spaced, empty)
        )

    enhance(words, [token["deps"] for token, _ in nodes], indices)
    tree = Tree(words, Place(name, rows[0][0]), brackets.end_sentence())
    tree.starts_paragraph = any("NewPar=Yes" in token["misc"] for token, _ in tokens)
    for token, place in tokens:
        if _is_range(token["id"]):
            first, last = (indices.get(str(token["id"][end])) for end in (0, 2))
            if first is None or last is None:
                raise InputError("this multiword token covers words that the sentence lacks", place)
            tree.fused[first] = last, _clean(token["form"], place)
            if "SpaceAfter=No" in token["misc"]:
                words[last] = replace(words[last], space_after=False)
    tree.word_ids = tuple(indices)
    return tree


def _parse_row(line: str, place: Place) -> dict[str, Any]:
    # conllu's own parse_line also splits at two spaces, which a column may hold.
    columns = line.split("\t")
    if len(columns) < len(DEFAULT_FIELDS):
        columns = _TAB_OR_SPACES.split(line)
    if len(columns) == 1:
        raise InputError("this line has no columns", place, _COLUMNS)
    token: dict[str, Any] = dict(zip(DEFAULT_FIELDS, map(str.strip, columns), strict=False))
    for name, parse in _PARSERS.items():
        try:
            token[name] = parse(token.get(name, "_"))
        except ParseException:
            raise InputError(f"cannot read the {name.upper()} column", place, _COLUMNS) from None
    if len(columns) != len(DEFAULT_FIELDS) or token["id"] is None:
        problem = f"has {len(columns)} columns" if len(columns) != len(DEFAULT_FIELDS) else "has no ID"
        raise InputError(f"this line {problem}", place, _COLUMNS)
    return token


def _is_range(identifier: int | tuple[int, str, int]) -> bool:
    return not isinstance(identifier, int) and identifier[1] == "-"


def _spell_id(identifier: int | tuple[int, str, int]) -> str:
    return str(identifier) if isinstance(identifier, int) else "".join(map(str, identifier))


def _attributes(column: str) -> dict[str, str]:
    return {name: value for name, _, value in (pair.partition("=") for pair in column.split("|")) if name != "_"}


_features = lru_cache(maxsize=4096)(_attributes)


def _clean(text: str, place: Place) -> str:
    if text.isascii() and text.isprintable() and "  " not in text:
        return text
    try:
        return " ".join(clean_text(text, place.file).split())
    except InputError as error:
        raise InputError(error.message, place, error.hint) from None
