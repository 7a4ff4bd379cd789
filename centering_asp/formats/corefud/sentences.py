"""Reads one document of CoNLL-U into trees.

Beyond plain words: multiword tokens (3-4), empty nodes (3.1) with their heads in DEPS, columns left as _, spaces
inside a column, `# newpar` and `NewPar=Yes`, `# speaker`, `# addressee`, `# lang` and `# meta::KEY`. brackets.py
reads the coreference. The enhanced graph in DEPS adds understood subjects, and fills the gaps of an ellipsis.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from pathlib import PurePath

from conllu.exceptions import ParseException
from conllu.parser import parse_comment_line, parse_id_value, parse_int_value

from ... import limits
from ...discourse import ANNOTATED, Token
from ...errors import InputError, LimitError, Place
from ...files import clean_text
from ..languages import LANGUAGE_CODE
from ..names import fold
from ..trees.model import NO_ENTITY, Document, Tree, Word
from .brackets import ATTRIBUTES, Brackets, read_header

# What a .ctr file keeps of a corpus's metadata; the rest, such as summaries, can be long.
_META = {"title": "title", "header": "title", "genre": "genre", "author": "author", "sourceurl": "source"}
# As in fr_democrat-corefud-dev.conllu.
_RELEASED_NAME = re.compile(r"([a-z]{2,3})_[a-z0-9]+-(coref)?ud\b")
_HEAD = Token._fields.index("head")
_TAB_OR_SPACES = re.compile(r"\t| {2,}")
# Mentions open in a word's Entity. The later parts of a discontinuous one are marked [2/3] and so on.
_OPENING = re.compile(r"\((?![^()]*\[(?!1/)\d+/\d+\])")
_ENTITY = re.compile(r"[\s|]Entity=([^|\t]*)")
# The comment that lists, by first and last word, the mentions whose entities a theory chose.
CHOSEN = "centering_chosen"
SPLIT_IT = "Start each document with a line '# newdoc id = ID'."
_COLUMNS = "A word's line has ten columns with tabs between: ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC."

_Numbered = tuple[int, str]
_NOMINAL = ("NOUN", "PROPN", "PRON", "NUM")


def read_document(text: str, name: str, document_id: str, first_line: int, header: str | None) -> Document:
    """`header` is the global.Entity in force where the text begins."""
    document = Document(document_id, Place(name, first_line), meta=dict([ANNOTATED]))
    if released := _RELEASED_NAME.match(PurePath(name).name):
        document.language = released[1]
    brackets = Brackets(read_header(header, document.place) if header else None)
    blocks = list(_blocks(text, first_line))
    _check_limits(blocks, document.place)
    for block in blocks:
        comments: dict[str, str] = {}
        for number, line in block:
            if line.startswith("#"):
                for key, value in parse_comment_line(line):
                    comments[key] = " ".join(clean_text(value or "", name).split()) if key != "text" else ""
                    if key == "global.Entity":
                        brackets.header = read_header(comments[key], Place(name, number, 1, line))
                        header = comments[key]
        _note_metadata(document, comments)
        if rows := [row for row in block if not row[1].startswith("#")]:
            tokens = [(number, _read_token(line, name, number)) for number, line in rows]
            tree = _read_tree(tokens, name, brackets)
            written = [line for _, line in block if line.startswith("#")]
            if header and not document.trees and "global.Entity" not in comments:
                written.insert(0, f"# global.Entity = {header}")
            tree.source = "\n".join([*written, *("\t".join(token) for _, token in tokens)])
            tree.starts_paragraph |= any(key.split()[0] == "newpar" for key in comments)
            tree.speaker = comments.get("speaker") or comments.get("speaker_id")
            tree.addressee = comments.get("addressee")
            tree.sent_id = comments.get("sent_id")
            _reopen(tree, comments.get(CHOSEN, "").split())
            document.trees.append(tree)
    document.warnings += brackets.end_document()
    return document


def _reopen(tree: Tree, chosen: Sequence[str]) -> None:
    for phrase in tree.phrases if chosen else ():
        if f"{tree.word_ids[phrase.words[0]]}-{tree.word_ids[phrase.words[-1]]}" in chosen:
            phrase.chosen, phrase.entity = phrase.entity, NO_ENTITY


def _blocks(text: str, first_line: int) -> Iterator[list[_Numbered]]:
    lines = enumerate((line.strip().lstrip("\ufeff") for line in text.split("\n")), first_line)
    return (list(block) for filled, block in groupby(lines, lambda row: bool(row[1])) if filled)


def _check_limits(blocks: Sequence[Sequence[_Numbered]], document: Place) -> None:
    sentences = [block for block in blocks if not block[-1][1].startswith("#")]
    if len(sentences) > limits.UTTERANCES:
        message = f"the document is over the limit of {limits.UTTERANCES:,} utterances"
        raise LimitError(message, document, SPLIT_IT)
    for block in sentences:
        if sum([line.count("(") for _, line in block]) <= limits.MENTIONS:
            continue
        rows = [(number, line) for number, line in block if not line.startswith("#")]
        entities = (entity for _, line in rows for entity in _ENTITY.findall(line))
        if sum(len(_OPENING.findall(entity)) for entity in entities) > limits.MENTIONS:
            message = f"the sentence has more than the limit of {limits.MENTIONS} mentions"
            raise LimitError(message, Place(document.file, rows[0][0]))


def _note_metadata(document: Document, comments: Mapping[str, str]) -> None:
    for written, value in comments.items():
        key = fold(written).removeprefix("meta::")
        if key in _META:
            document.meta.setdefault(_META[key], value)
        elif key in ("lang", "language") and LANGUAGE_CODE.fullmatch(fold(value)):
            document.language = fold(value)


def _read_tree(tokens: Sequence[tuple[int, Token]], name: str, brackets: Brackets) -> Tree:
    """Each token comes after the number of its line."""
    nodes = [(number, token) for number, token in tokens if "-" not in token.id]
    indices = {token.id: index for index, (_, token) in enumerate(nodes)}
    words, expected = [], 1
    for index, (number, token) in enumerate(nodes):
        if empty := "." in token.id:
            head, relation = _edges(token.deps)[0]
        elif token.id == str(expected):
            # spaCy writes ROOT.
            head, relation = token.head or "0", "root" if token.deprel == "ROOT" else token.deprel
            expected += 1
        else:
            message = f"word {expected} should come here"
            raise InputError(message, _place(token, name, number), "A blank line ends each sentence.")
        if head not in indices and head not in ("0", "_"):
            raise InputError(f"the head {head} is not a word of this sentence", _place(token, name, number))
        misc = _attributes(token.misc)
        brackets.extend(index)
        if not ATTRIBUTES.isdisjoint(misc):
            brackets.read(index, misc, _place(token, name, number))
        form, lemma = _clean(token.form, token, name, number), _clean(token.lemma, token, name, number)
        spaced = misc.get("SpaceAfter") != "No"
        words.append(
            Word(form, lemma, token.upos, _attributes(token.feats), indices.get(head), relation, spaced, empty)
        )

    _enhance(words, [token.deps for _, token in nodes], indices)
    tree = Tree(words, Place(name, tokens[0][0]), brackets.end_sentence(), word_ids=tuple(indices))
    tree.starts_paragraph = any("NewPar=Yes" in token.misc for _, token in tokens)
    for number, token in tokens:
        if "-" in token.id:
            first, last = map(indices.get, token.id.split("-"))
            if first is None or last is None:
                raise InputError(
                    "this multiword token covers words that the sentence lacks", _place(token, name, number)
                )
            tree.fused[first] = last, _clean(token.form, token, name, number)
            if "SpaceAfter=No" in token.misc:
                words[last].space_after = False
    return tree


def _place(token: Token, name: str, number: int) -> Place:
    return Place(name, number, 1, "\t".join(token))


def _read_token(line: str, name: str, number: int) -> Token:
    # conllu's own parse_line also splits at two spaces, which a column may hold.
    columns = line.split("\t")
    if len(columns) < len(Token._fields):
        columns = _TAB_OR_SPACES.split(line)
    columns = [column.strip() for column in columns]
    if len(columns) == 1:
        problem: str | None = "this line has no columns"
    else:
        problem = _fault_in(columns[0], columns[_HEAD] if len(columns) > _HEAD else "_", len(columns))
    if problem:
        raise InputError(problem, Place(name, number, 1, line), _COLUMNS)
    return Token._make(columns)


@lru_cache(maxsize=4096)
def _fault_in(identifier: str, head: str, columns: int) -> str | None:
    for column, parse, value in (("ID", parse_id_value, identifier), ("HEAD", parse_int_value, head)):
        try:
            parse(value)
        except ParseException:
            return f"cannot read the {column} column"
    if columns != len(Token._fields):
        return f"this line has {columns} columns"
    return "this line has no ID" if parse_id_value(identifier) is None else None


@lru_cache(maxsize=4096)
def _attributes(column: str) -> Mapping[str, str]:
    return {name: value for name, _, value in (pair.partition("=") for pair in column.split("|")) if name != "_"}


def _clean(text: str, token: Token, name: str, number: int) -> str:
    if text.isascii() and text.isprintable() and "  " not in text:
        return text
    try:
        return " ".join(clean_text(text, name).split())
    except InputError as error:
        raise InputError(error.message, _place(token, name, number), error.hint) from None


def _edges(deps: str) -> list[tuple[str, str]]:
    """Each head's ID with its relation. The edges of an understood subject come last."""
    found = [edge.partition(":")[::2] for edge in deps.split("|")]
    return sorted(found, key=lambda edge: edge[1].endswith(":xsubj"))


def _enhance(words: list[Word], columns: Sequence[str], indices: Mapping[str, int]) -> None:
    """`columns` has each word's DEPS, and `indices` the word of each ID."""
    has_gap = any(word.empty or word.base_relation == "orphan" for word in words)
    for index, deps in enumerate(columns):
        if not has_gap and "xsubj" not in deps:
            continue
        heads = [(indices[head], relation) for head, relation in _edges(deps) if head in indices]
        for verb, relation in heads:
            # Of conjoined subjects, the first stands for all.
            if relation in ("nsubj:xsubj", "nsubj:pass:xsubj") and words[verb].controller is None:
                words[verb] = replace(words[verb], controller=index)
        if not words[index].empty:
            _fill_gap(words, index, heads)


def _fill_gap(words: list[Word], index: int, heads: Sequence[tuple[int, str]]) -> None:
    """In "Ann fired the jugs and Bo the bowls", the basic tree makes Bo a conjunct and the bowls an orphan."""
    word = words[index]
    if word.base_relation != "orphan" and any(head == word.head for head, _ in heads):
        return
    for head, relation in heads:
        elided = words[head].empty and words[head].upos not in _NOMINAL
        if (elided or word.base_relation == "orphan") and not _is_under(words, head, index):
            words[index] = replace(word, head=head, relation=relation)
            return


def _is_under(words: Sequence[Word], index: int | None, top: int) -> bool:
    for _ in words:
        if index is None or index == top:
            break
        index = words[index].head
    return index == top
