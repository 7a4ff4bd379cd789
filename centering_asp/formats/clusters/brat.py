"""Reads brat's standoff format: NAME.ann, whose offsets count the characters of NAME.txt beside it.

    T1  Person 0 4     Mira             a mention; 0 4;9 12 is a discontinuous one
    R1  Coreference Arg1:T2 Arg2:T1     links two mentions, as `*  Coreference T1 T2 T3` links several
    T9  Mira-3 0 4     Mira             LitBank labels the span again, with its entity

The triggers of events are no mentions. A text with a space before its full stops has a sentence on each line.
"""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ... import limits
from ...errors import InputError, Place
from ...files import is_file
from ..gaps import Lack, gap
from ..inputs import File, Options
from ..prose.parser import load_parser, parse
from ..trees.model import Document, Tree
from .documents import Clustered, Marked, add_mentions, model_for, note_parser, unparsed

_MENTION = re.compile(r"(T\d+)\s+(\S+) (\d{1,9} \d{1,9}(?:;\d{1,9} \d{1,9})*)\s+(.*)")
_LINK = re.compile(r"(?:R\d+|\*)\s+(\S+) (.*)")
_TRIGGER = re.compile(r"E\d+\s+\S+:(T\d+)")
_OTHER_LINE = re.compile(r"[AMNE]\d+\s|#")
_COREFERENCE = re.compile(r"co-?ref|ident|^anaph|^cataph|equiv|alias|^same|^appos", re.IGNORECASE)
_ENTITY_LABEL = re.compile(r".+-\d+")
# ACE's types, as in PROP_PER, and their usual longer names. A label such as Mention says nothing.
_KINDS = {
    "per": "person", "person": "person", "org": "organization", "organization": "organization", "loc": "place",
    "location": "place", "gpe": "place", "fac": "place", "facility": "place", "veh": "object", "vehicle": "object",
}  # fmt: skip
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")
_OTHER_LINKS = Lack(
    "other-links", "some relations are not read as coreference", "relation", "Name one Coreference, if that is meant."
)

_Offsets = tuple[tuple[int, int], ...]


class _Annotation(NamedTuple):
    label: str
    offsets: _Offsets
    words: str
    place: Place


def find_documents(file: File, options: Options) -> list[Clustered]:
    texts = map(file.origin.with_suffix, (".txt", ".TXT")) if isinstance(file.origin, Path) else ()
    beside = next(filter(is_file, texts), None)
    if beside is None or beside == file.origin:
        hint = "Keep the annotation as NAME.ann and its text as NAME.txt in one folder, and name the .ann file."
        raise InputError("this is brat's annotation, without its text", Place(file.name), hint)
    return [Clustered(file.stem, partial(_read, file, File(str(beside), beside), options), options)]


def _read(file: File, beside: File, options: Options) -> Document:
    lines = re.split(r"\r\n?|\n", file.text().lstrip("\ufeff"))
    places = [Place(file.name, number, 1, line) for number, line in enumerate(lines, 1) if line.strip()]
    annotations, document = dict(_annotations(places)), Document("", Place(file.name))
    text = _as_counted(beside.text(limits.TEXT_BYTES), list(annotations.values()), beside.name)
    _add_trees(document, text, options)
    starts, ends = _bounds(document.trees, text)

    entities = _entities(annotations, places, document)
    kinds = {one.offsets: kind for one in annotations.values() if (kind := _kind(one.label))}
    mentions = {}
    for one in annotations.values():
        words = {n for start, end in one.offsets for n in range(bisect_right(ends, start), bisect_left(starts, end))}
        if not words:
            raise InputError("this mention covers no word", one.place)
        mentions[one.offsets] = Marked(entities[one.offsets], sorted(words), kinds.get(one.offsets, ""))
    add_mentions(document, mentions.values())
    return document


def _annotations(places: Sequence[Place]) -> Iterator[tuple[str, _Annotation]]:
    triggers = {event[1] for place in places if (event := _TRIGGER.match(place.text.strip()))}
    for place in places:
        line = " ".join(place.text.split())
        if found := _MENTION.fullmatch(line):
            offsets = tuple((int(start), int(end)) for start, end in map(str.split, found[3].split(";")))
            if found[1] not in triggers:
                yield found[1], _Annotation(found[2], offsets, found[4], place)
        elif not _LINK.match(line) and not _OTHER_LINE.match(line):
            raise InputError("this is no line of brat's", place, "A mention is: T1, a tab, TYPE 0 4, a tab, its words.")


def _kind(label: str) -> str | None:
    return _KINDS.get(label.lower().rpartition("_")[2])


def _as_counted(text: str, annotations: Sequence[_Annotation], name: str) -> str:
    """Saving a text again may change its line ends or add a byte order mark. The quoted words show what was counted."""

    def misfits(version: str) -> list[_Annotation]:
        quoted = (" ".join(version[start:end] for start, end in one.offsets) for one in annotations)
        return [one for one, words in zip(annotations, quoted, strict=True) if words.split() != one.words.split()]

    plain = re.sub(r"\r\n?", "\n", text.lstrip("\ufeff"))
    best = min((plain, text, plain.replace("\n", "\r\n")), key=lambda version: len(misfits(version)))
    for one in misfits(best):
        hint = "The text has changed since it was annotated."
        raise InputError(f"{name} does not have these words at these offsets", one.place, hint)
    return best.replace("\ufeff", " ")


def _add_trees(document: Document, text: str, options: Options) -> None:
    """Given words are parsed later, as in the other formats. Running text needs spaCy to find its words."""
    place, lines = document.place, [words for line in text.splitlines() if (words := line.split())]
    if 2 * sum(not any(map(str.isalnum, words[-1])) for words in lines) > len(lines):
        document.trees = [unparsed(words, place) for words in lines]
        return
    model = model_for(unparsed(text.split(), place).words, place, options)
    paragraphs = [" ".join(words) for block in _PARAGRAPH_BREAK.split(text) if (words := block.split())]
    document.trees = list(parse(paragraphs, load_parser(model), place))
    note_parser(document, model)


def _bounds(trees: Sequence[Tree], text: str) -> tuple[list[int], list[int]]:
    """Where each word starts and ends. One that was respelt, such as -LRB-, runs to the next space."""
    starts, ends, chunk = [], [0], re.compile(r"\S+")
    for word in (word for tree in trees for word in tree.words):
        found = chunk.search(text, ends[-1])
        assert found
        starts.append(found.start())
        ends.append(found.start() + len(word.form) if found[0].startswith(word.form) else found.end())
    return starts, ends[1:]


def _entities(annotations: dict[str, _Annotation], places: Sequence[Place], document: Document) -> dict[_Offsets, str]:
    """The entity of each span."""
    clusters = {one.offsets: [one.offsets] for one in annotations.values()}

    def join(one: _Offsets, other: _Offsets) -> None:
        smaller, larger = sorted((clusters[one], clusters[other]), key=len)
        if smaller is not larger:
            larger += smaller
            clusters.update(dict.fromkeys(smaller, larger))

    labelled: dict[str, _Offsets] = {}
    for one in annotations.values():
        if _ENTITY_LABEL.fullmatch(one.label):
            join(one.offsets, labelled.setdefault(one.label, one.offsets))
    others: Counter[str] = Counter()
    for place in places:
        if not (link := _LINK.match(" ".join(place.text.split()))):
            continue
        if not _COREFERENCE.search(link[1]):
            others[link[1]] += 1
            continue
        names = [argument.rpartition(":")[2] for argument in link[2].split()]
        for name in names:
            if name not in annotations:
                raise InputError(f"there is no mention {name}", place)
            join(annotations[name].offsets, annotations[names[0]].offsets)
    if others:
        document.warnings.append(gap(_OTHER_LINKS, document.place, others))
    return {offsets: str(cluster[0]) for offsets, cluster in clusters.items()}
