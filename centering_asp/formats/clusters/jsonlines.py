"""Reads and writes jsonlines, as neural coreference systems do: an object for each document.

    {"doc_key": "kiln", "sentences": [["Mira", "left", "."], ["She", "ran", "."]], "clusters": [[[0, 0], [3, 3]]]}

A mention is its first and last word, counted from 0 through the document. A system's "predicted_clusters" stand in
for "clusters". "speakers" and "paragraphs" are read too. Objects may be indented, or stand in a list.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import accumulate

from ... import limits
from ...errors import InputError, Place
from ...files import place_at
from ..gaps import Lack, gap
from ..inputs import File, Options
from ..readings import Analysed, sentences
from ..trees.model import Document
from .documents import Clustered, Marked, add_mentions, distinct, unparsed

_BETWEEN_OBJECTS = re.compile(r"[\s\ufeff,\[\]]*")
_FORM = 'A document is {"doc_key": "a", "sentences": [["Mira", "left"], ...], "clusters": [[[0, 0], ...], ...]}.'
_TWO_SETS = Lack(
    "predicted-clusters",
    'there are two sets of clusters, and the "predicted_clusters" were read',
    "cluster",
    'To read the "clusters", take the other key out.',
)


def find_documents(file: File, options: Options) -> list[Clustered]:
    text, found = file.text(limits.DOCUMENT_BYTES), list[Clustered]()
    start, line = 0, 1
    while (gap_end := _skip(text, start)) < len(text):
        line += text.count("\n", start, gap_end)
        try:
            record, start = json.JSONDecoder().raw_decode(text, gap_end)
        except json.JSONDecodeError as error:
            raise InputError("this is not JSON", place_at(file.name, text, error.pos), f"{error.msg}.") from None
        except (RecursionError, ValueError):
            raise InputError("this JSON nests too deep, or has too long a number", Place(file.name, line)) from None
        place = Place(file.name, line)
        if not isinstance(record, dict) or "sentences" not in record:
            raise InputError('this is JSON, but no document with "sentences"', place, _FORM)
        name = " ".join(str(record.get("doc_key") or file.stem).split())
        # As text, a document takes a fraction of the memory.
        found.append(Clustered(name, partial(_read, text[gap_end:start], place), options))
        line += text.count("\n", gap_end, start)
    if not found:
        raise InputError("the file has no document", Place(file.name), _FORM)
    return distinct(found)


def _skip(text: str, start: int) -> int:
    between = _BETWEEN_OBJECTS.match(text, start)
    return between.end() if between else start


def _read(text: str, place: Place) -> Document:
    # A data frame may have turned 3 into 3.0.
    record = json.loads(text, parse_float=lambda number: int(value) if (value := float(number)).is_integer() else value)
    if "subtoken_map" in record:
        hint = "Give the system's output over whole words and sentences, or as CoNLL-2012."
        raise InputError('with "subtoken_map", the "sentences" are windows of word pieces', place, hint)
    if not _is_nested(written := record["sentences"], 2, str):
        raise InputError('"sentences" is not a list of lists of words', place, _FORM)
    speakers = record.get("speakers")
    if not _is_nested(speakers, 2, str) or len(speakers) != len(written):
        speakers = [[] for _ in written]
    trees = [unparsed(words, place, "".join(who[:1])) for words, who in zip(written, speakers, strict=True) if words]
    document, starts = Document("", place, trees), [0, *accumulate(len(tree.words) for tree in trees)]
    if _is_nested(paragraphs := record.get("paragraphs"), 2, int):
        firsts = {first for paragraph in paragraphs for first in paragraph[:1]}
        for tree, start in zip(trees, starts, strict=False):
            tree.starts_paragraph = start in firsts
    key = "predicted_clusters" if "predicted_clusters" in record else "clusters"
    add_mentions(document, _mentions(record, key, starts[-1], place))
    if record.get("clusters") and record["clusters"] != record[key]:
        document.warnings.append(gap(_TWO_SETS, place, Counter({"": len(record[key])})))
    return document


def _is_nested(value: object, depth: int, kind: type) -> bool:
    if not depth:
        return type(value) is kind
    return isinstance(value, list) and all(_is_nested(item, depth - 1, kind) for item in value)


def _mentions(
    record: Mapping[str, Sequence[Sequence[list[int]]]], key: str, words: int, place: Place
) -> Iterator[Marked]:
    if not _is_nested(record.get(key), 3, int):
        raise InputError(f'"{key}" is missing, or is not a list of lists of mentions', place, _FORM)
    for number, cluster in enumerate(record[key]):
        for mention in cluster:
            if len(mention) != 2 or not 0 <= mention[0] <= mention[1] < words:
                hint = f"A mention is its first and last word, counted through the document from 0 to {words - 1}."
                raise InputError(f"the mention {mention} is no stretch of the words", place, hint)
            yield Marked(str(number), range(mention[0], mention[1] + 1))


def write_jsonlines(documents: Iterable[Analysed]) -> Iterator[str]:
    """The format has no place for a zero, and a discontinuous mention takes in its gaps."""
    for discourse, analysis in documents:
        words: list[list[str]] = []
        clusters = defaultdict[str | int, list[list[int]]](list)
        done = 0
        for sentence in sentences(discourse, analysis):
            nodes = [token for token in sentence.tokens if "-" not in token.id]
            overt = [index for index, token in enumerate(nodes) if "." not in token.id]
            numbers = {index: number for number, index in enumerate(overt, done)}
            for extent, mention in sentence.mentions:
                if inside := [numbers[index] for index in extent.words if index in numbers]:
                    clusters[mention.entity or len(clusters)].append([inside[0], inside[-1]])
            words.append([nodes[index].form for index in overt])
            done += len(overt)
        names = [name if isinstance(name, str) else None for name in clusters]
        record = {"doc_key": discourse.id, "sentences": words, "clusters": list(clusters.values()), "entities": names}
        yield json.dumps(record, ensure_ascii=False) + "\n"
