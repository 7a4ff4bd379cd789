"""Finds the documents of a CoNLL-U file, each of which is read when its turn comes."""

import re
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path

from ... import limits
from ...discourse import Discourse
from ...errors import InputError, LimitError, Place
from ...files import decode
from ..drafts import draft_from_trees
from ..dsl import parse_dsl
from ..inputs import File, Options
from ..names import DistinctNames
from ..trees.conversion import to_discourse
from .embedded import extract
from .sentences import SPLIT_IT, read_document

_COMMENT = re.compile(r"[\s\ufeff]*#\s*(newdoc\b|global\.Entity\b)[^=]*(?:=(.*))?")
_ENTITY = re.compile(rb"[\s|]Entity=")
# Other notations for coreference, what gives each away, and the remedy.
_NOTATIONS = [
    (
        "CorefUD 0.x (ClusterId=)",
        rb"[\t|]ClusterId(\[\d+\])?=",
        "Convert it with udapi: udapy read.OldCorefUD files=FILE corefud.FixInterleaved write.Conllu files=new.conllu",
    ),
    (
        "Stanza's coref_chains",
        # Some releases of Stanza write the chains under the key ner.
        rb"[\t|](coref_chains=|ner=(start|middle|end|unit)-(repr-)?id\d)",
        "Coreference is read from CorefUD's Entity= in the MISC column, or from CoNLL-2012, jsonlines or brat.",
    ),
]


@dataclass
class Excerpt:
    """One document: the bytes `start:end` of a file. `header` is the global.Entity in force where it begins.

    The file is `annotated` if any of its documents has coreference.
    """

    id: str
    file: File
    options: Options
    start: int = 0
    end: int = 0
    line: int = 1
    header: str | None = None
    annotated: bool = True

    def load(self) -> Discourse:
        name, data = self.file.name, self._data()
        text = decode(data, name, self.line)
        if "\r" in text.strip() and "\n" not in text.strip():
            raise InputError("the lines end in CR alone", Place(name), "Save the file with LF or CRLF line ends.")
        if dsl := extract(text, self.line):
            found = replace(parse_dsl(dsl, name)[0], id=self.id, place=Place(name, self.line))
            return self.options.divide(self.options.apply(found))
        document = read_document(text, name, self.id, self.line, self.header)
        document.language = self.options.language or document.language
        if not self.annotated:
            _refuse_other_notations(data, name)
            draft_from_trees(document, self.options.lexicons[0])
        return self.options.apply(to_discourse(document, self.options.segments, self.options.lexicons))

    def _data(self) -> bytes:
        if self.end - self.start > limits.DOCUMENT_BYTES:
            message = f"the document is over the limit of {limits.DOCUMENT_BYTES:,} bytes"
            raise LimitError(message, Place(self.file.name, self.line), SPLIT_IT)
        with self.file.open() as stream:
            stream.seek(self.start)
            return stream.read(self.end - self.start)


def find_documents(file: File, options: Options) -> list[Excerpt]:
    if isinstance(file.origin, Path):
        return _excerpts(file, options)
    with file.open() as stream:
        data = stream.read()
    # Each may go to a worker, and should not take the whole corpus along.
    return [
        replace(one, file=File(file.name, data[one.start : one.end]), start=0, end=one.end - one.start)
        for one in _excerpts(File(file.name, data), options)
    ]


def _excerpts(file: File, options: Options) -> list[Excerpt]:
    """A document starts with the block of comments that holds its '# newdoc'."""
    found = [Excerpt(file.stem, file, options)]
    offset, block_start, block_line, header = 0, 0, 1, None
    has_words = annotated = False
    with file.open() as stream:
        for number, line in enumerate(iter(lambda: stream.readline(limits.DOCUMENT_BYTES), b""), 1):
            offset += len(line)
            if line[:1].isdigit():
                has_words, block_start, block_line = True, offset, number + 1
                annotated = annotated or bool(_ENTITY.search(line))
            elif comment := _COMMENT.match(line.decode(errors="replace")):
                value = " ".join(unicodedata.normalize("NFC", comment[2] or "").split())
                if comment[1] != "newdoc":
                    header = value
                    continue
                if has_words:
                    found[-1].end = block_start
                    found.append(Excerpt(file.stem, file, options, block_start, line=block_line, header=header))
                found[-1].id = value or f"{file.stem}-{len(found)}"
                has_words = False
    found[-1].end = offset
    # Files that were joined may repeat an ID, and --document must reach each.
    ids = DistinctNames("-")
    return [replace(excerpt, id=ids.claim(excerpt.id), annotated=annotated) for excerpt in found]


def _refuse_other_notations(data: bytes, name: str) -> None:
    for notation, signature, remedy in _NOTATIONS:
        if re.search(signature, data):
            raise InputError(f"the coreference is in {notation}, which is not read", Place(name), remedy)
