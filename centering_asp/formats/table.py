"""The table of formats: how each is told from the others, and what reads and writes it.

A new format is a row in `FORMATS`, with a function that gives a source for each document of a file.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple

from .. import limits
from ..discourse import Discourse
from ..errors import InputError, Place
from ..files import refuse_packed
from . import dsl
from .drafts import Prose
from .inputs import Divided, File, Options, Source
from .readings import Analysed

# A format shows itself within this many bytes.
START_BYTES = 65_536

_DSL_MARKS = re.compile(
    r"[\]］][{｛]|^\s*@(document|language|title|entity|expect|speaker|addressee)\b", re.MULTILINE | re.IGNORECASE
)
# A footnote's [12] is no mention.
_MENTION = re.compile(r"[\[［](?!\d+\])")
# Nor, in a text, is an editor's remark or a link. But a line with a label and a bracket is no running text.
_LIKELY_MENTION = re.compile(r"[\[［](?!(\d+|sic!?|citation needed|\.\.\.|…|[ x])\]|[^\]]{0,200}\]\()")
_LABEL = re.compile(r"\(\w{1,3}\)")
_SENTENCE_END = r"(?<=[.!?])\s|\n"
_WORD_LINE = r"(?m)^[0-9]+([-.][0-9]+)?(\t[^\t\n]+){9}"


class Format(NamedTuple):
    """`fits` is given a file's start and its name. A format that has no reader is refused, with its `remedy`."""

    name: str
    suffixes: tuple[str, ...]
    fits: Callable[[str, str], bool]
    read: Callable[[File, Options], Sequence[Source]] | None = None
    write: Callable[[Discourse], str] | None = None
    write_readings: Callable[[Iterable[Analysed]], Iterator[str]] | None = None
    remedy: str = ""
    piped_bytes: int = limits.FILE_BYTES

    def sources(self, file: File, options: Options) -> Sequence[Source]:
        if self.read is None:
            argument = "-" if file.name == "<stdin>" else file.name
            raise InputError(f"this is {self.name}", Place(file.name), self.remedy.replace("{file}", argument))
        return self.read(file, options)


def identify(start: bytes, name: str, without: Collection[Format] = ()) -> Format:
    """The first format that fits. The DSL takes what is left."""
    refuse_packed(start, name)
    text = start[:START_BYTES].decode(errors="replace")
    return next((row for row in FORMATS if row not in without and row.fits(text, name)), DSL)


def is_prose(start: str, name: str) -> bool:
    """Plain text may have the odd [sic], but the DSL has brackets in a third of its sentences or more."""
    if _suffix(name) not in PROSE.suffixes or _DSL_MARKS.search(start):
        return False
    lines = _content(start)
    if _most(["\t" in line for line in lines]) or any(_LABEL.match(s) and _LIKELY_MENTION.search(s) for s in lines):
        return False
    sentences = re.split(_SENTENCE_END, "\n".join(lines))
    return 3 * sum(bool(_LIKELY_MENTION.search(sentence)) for sentence in sentences) < len(sentences)


def _is_dsl(start: str, name: str) -> bool:
    return _suffix(name) in DSL.suffixes


def _is_conllu(start: str, name: str) -> bool:
    return _suffix(name) in CONLLU.suffixes or bool(re.search(_WORD_LINE, start))


def _is_table(start: str, name: str) -> bool:
    lines = _doubtful_content(start)
    # In the DSL, one tab may well follow a label.
    tabs = 2 if any(map(_MENTION.search, lines)) else 1
    return bool(lines) and (_most([line.count("\t") >= tabs for line in lines]) or _suffix(name) in (".tsv", ".csv"))


def _is_unmarked(start: str, name: str) -> bool:
    lines = _doubtful_content(start)
    return bool(lines) and not any(map(_MENTION.search, lines))


def _shown_by(signature: str, *endings: str) -> Callable[[str, str], bool]:
    def fits(start: str, name: str) -> bool:
        shown = name.lower().endswith(endings) or re.search(signature, start.lstrip("\ufeff"), re.MULTILINE)
        return bool(shown) and not _DSL_MARKS.search(start)

    return fits


def _suffix(name: str) -> str:
    return PurePath(name).suffix.lower()


def _content(start: str) -> list[str]:
    return [line.strip() for line in start.split("\n") if line.strip() and not line.lstrip("\ufeff ").startswith("#")]


def _doubtful_content(start: str) -> list[str]:
    """Nothing, if the file is plainly in the DSL. NUL marks one that is not UTF-8, which has a message of its own."""
    return [] if "\0" in start or _DSL_MARKS.search(start) else _content(start)


def _most(answers: Sequence[bool]) -> bool:
    return 2 * sum(answers) > len(answers)


def _read_dsl(file: File, options: Options) -> Sequence[Source]:
    return [Divided(source, options) for source in dsl.find_documents(file, options)]


# A short run is mostly start-up, so what it does not need is imported when it is called.
def _read_conllu(file: File, options: Options) -> Sequence[Source]:
    from .corefud.documents import find_documents

    return find_documents(file, options)


def _read_conll2012(file: File, options: Options) -> Sequence[Source]:
    from .clusters.conll2012 import find_documents

    return find_documents(file, options)


def _read_jsonlines(file: File, options: Options) -> Sequence[Source]:
    from .clusters.jsonlines import find_documents

    return find_documents(file, options)


def _read_brat(file: File, options: Options) -> Sequence[Source]:
    from .clusters.brat import find_documents

    return find_documents(file, options)


def _read_prose(file: File, options: Options) -> Sequence[Source]:
    return [Prose(file, options)]


def _write_conllu(documents: Iterable[Analysed]) -> Iterator[str]:
    from .corefud.writer import write_conllu

    return write_conllu(documents)


def _write_jsonlines(documents: Iterable[Analysed]) -> Iterator[str]:
    from .clusters.jsonlines import write_jsonlines

    return write_jsonlines(documents)


def _write_dsl(discourse: Discourse) -> str:
    from .dsl_writer import write_dsl

    return write_dsl(discourse)


_WHAT_IS_READ = "Coreference is read from CoNLL-U with CorefUD's Entity=, CoNLL-2012, jsonlines and brat."

DSL = Format("the DSL", (".ctr",), _is_dsl, _read_dsl, _write_dsl)
CONLLU = Format(
    "CoNLL-U",
    (".conllu", ".conll"),
    _is_conllu,
    _read_conllu,
    write_readings=_write_conllu,
    piped_bytes=limits.DOCUMENT_BYTES,
)
CONLL_2012 = Format(
    "CoNLL-2012",
    ("_conll",),
    _shown_by(r"(?i)^[ \t]*# ?begin document\b", "_conll"),
    _read_conll2012,
    piped_bytes=limits.DOCUMENT_BYTES,
)
JSONLINES = Format(
    "jsonlines",
    (".jsonl", ".jsonlines"),
    _shown_by(r'\A\s*(\[\s*)?\{\s*"', ".jsonl", ".jsonlines"),
    _read_jsonlines,
    write_readings=_write_jsonlines,
    piped_bytes=limits.DOCUMENT_BYTES,
)
BRAT = Format("brat", (".ann",), _shown_by(r"^T\d+\t\S+ \d+ \d+", ".ann"), _read_brat)
PROSE = Format("plain text", (".txt",), is_prose, _read_prose)
TABLE = Format(
    "a table, but not CoNLL-U",
    (".tsv", ".conllup"),
    _is_table,
    remedy=f"{_WHAT_IS_READ}\nIf it is a discourse in the DSL, name it .ctr.",
)
UNMARKED = Format(
    "plain text, with no mentions",
    (),
    _is_unmarked,
    remedy="For English, draft the mentions: centering annotate {file} --output draft.ctr\n"
    "Or bracket each noun phrase, as in [Nora]{subj fem} owns [a bakery]{obj neut}.",
)

FORMATS = (
    DSL,
    CONLL_2012,
    Format("WebAnno TSV, which is not read", (".tsv",), _shown_by(r"\A\s*#FORMAT=WebAnno"), remedy=_WHAT_IS_READ),
    BRAT,
    JSONLINES,
    Format("XML, which is not read", (), _shown_by(r"\A\s*<(\?xml|!DOCTYPE)"), remedy=_WHAT_IS_READ),
    CONLLU,
    PROSE,
    TABLE,
    UNMARKED,
)
# What `analyze --format` calls those that can hold a reading.
FOR_READINGS = {"conllu": CONLLU, "jsonlines": JSONLINES}
