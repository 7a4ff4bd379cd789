"""Reads the Entity, Bridge and SplitAnte attributes of CorefUD.

    Entity=(e1-person-2(e2-place-1)   opens a mention of e1, and opens and closes one of e2
    Entity=e1)                        closes the innermost open mention of e1
    Entity=(e3[1/2]-...)              is the first of the two parts of a discontinuous mention
    Bridge=e1<e4:part                 e4, which opens here, is a functional anaphor of e1
    SplitAnte=e1<e5,e2<e5             e5 is the group of e1 and e2

`# global.Entity` names the fields and their order. An entity may nest in itself, and two mentions may share
a span. A mention that runs on into the next sentence is cut at the end of its first. AnCora gives the mentions
that corefer with nothing a few shared IDs, such as NOCOREF:Gen.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ...errors import InputError, Place
from ..gaps import Gap, Lack, gap
from ..trees.model import Phrase

DEFAULT_HEADER = "eid-etype-head-other"
LINKS = ("Bridge", "SplitAnte", "Split")
ATTRIBUTES = frozenset(["Entity", *LINKS])
_BRACKET = re.compile(r"\(([^()]+)(\))?|([^()]+)\)")
_PART = re.compile(r"(.+?)(?:\[(\d+)/(\d+)\])?")
_LINK = re.compile(r"([^<]+)<([^<:]+)(?::.*)?")
# Early releases of GUM have (person-3. Under the usual header, a type is no number and a head is one.
_STARTS_WITH_TYPE = re.compile(r"[A-Za-z_]+-[a-z]?\d")
_MISFIT = re.compile(rf"{_STARTS_WITH_TYPE.pattern}|[^-]*-\d|[^-]*-[^-]*-[^-\d]")
_FORM = "Write Entity=(ID-... to open a mention, Entity=ID) to close it, or Entity=(ID-...) for one word."
_NO_COREFERENCE = "NOCOREF"
CUT = Lack(
    "cut-mention",
    "a mention that runs into the next sentence is cut at the end of its first",
    "mention",
    "If the sentences were split wrongly, join them.",
)
_NO_HEADER = Lack(
    "no-entity-header",
    f"there is no global.Entity line, and the brackets do not fit the usual {DEFAULT_HEADER}",
    "mention",
    "Their fields were guessed. Name them at the top of the file, as in: # global.Entity = etype-eid",
)


@dataclass(frozen=True)
class Header:
    """Which of a bracket's fields are the entity, its type and the mention's head."""

    size: int
    entity: int
    kind: int | None
    head: int | None


def read_header(text: str, place: Place) -> Header:
    names = text.strip().lower().split("-")

    def position(*spellings: str) -> int | None:
        return next((names.index(name) for name in spellings if name in names), None)

    if (entity := position("eid", "grp")) is None:
        raise InputError("global.Entity has no field eid or GRP", place, f"The usual one is {DEFAULT_HEADER}.")
    return Header(len(names), entity, position("etype", "entity", "type"), position("head"))


_USUAL, _TYPE_FIRST = (read_header(text, Place("")) for text in (DEFAULT_HEADER, "etype-eid-other"))


@dataclass
class _Mention:
    """`written` is the entity's ID in the file."""

    phrase: Phrase
    written: str
    head: str
    place: Place
    parts_left: int
    cut: bool = False


@dataclass
class Brackets:
    """Takes a document's words from left to right. Without a `header`, it goes by the usual one."""

    header: Header | None
    _mentions: list[_Mention] = field(default_factory=list)
    _open: list[tuple[str, _Mention]] = field(default_factory=list)
    _cut: list[_Mention] = field(default_factory=list)
    _guessed: list[Place] = field(default_factory=list)

    def extend(self, index: int) -> None:
        """Adds a word to the mentions that are open."""
        for _, mention in self._open:
            if not mention.cut:
                mention.phrase.words.append(index)

    def read(self, index: int, misc: Mapping[str, str], place: Place) -> None:
        """Takes in the attributes of the word that was added last."""
        written, done, first_new = misc.get("Entity", ""), 0, len(self._mentions)
        if "Entity" in misc:
            place = Place(place.file, place.line, place.text.rfind("Entity=") + 1, place.text)
        while done < len(written):
            if not (bracket := _BRACKET.match(written, done)):
                raise InputError(f"cannot read Entity={written}", place, _FORM)
            done = bracket.end()
            closing = bracket[3]
            if bracket[1]:
                name = self._begin(bracket[1], index, place)
                closing = name if bracket[2] else None
            if closing:
                self._end(closing, place)
        for attribute in LINKS:
            for link in filter(None, misc.get(attribute, "").split(",")):
                self._link(attribute, link, first_new, place)

    def _begin(self, text: str, index: int, place: Place) -> str:
        header = self._header_of(text)
        if self.header is None and _MISFIT.match(text):
            self._guessed.append(place)
        values = text.split("-", header.size - 1)
        values += [""] * (header.size - len(values))
        if not (name := _PART.fullmatch(values[header.entity])):
            raise InputError(f"the mention ({text} names no entity", place, _FORM)
        entity, part, parts = name[1], int(name[2] or 1), int(name[3] or 1)
        if part == 1:
            kind, head = ("" if at is None else values[at] for at in (header.kind, header.head))
            own = f"{entity} {place.line} {len(self._mentions)}" if entity.startswith(_NO_COREFERENCE) else entity
            mention = _Mention(Phrase(own, [], kind=kind, bracket=text), entity, head, place, parts)
            self._mentions.append(mention)
        else:
            begun = (*self._cut, *self._mentions)
            unfinished = [m for m in begun if m.written == entity and m.parts_left == parts - part + 1]
            if not unfinished:
                raise InputError(f"{name[0]} continues a mention that has not begun", place)
            mention = unfinished[-1]
        mention.parts_left -= 1
        if not mention.cut and index not in mention.phrase.words[-1:]:
            mention.phrase.words.append(index)
        self._open.append((name[0], mention))
        return name[0]

    def _header_of(self, text: str) -> Header:
        return self.header or (_TYPE_FIRST if _STARTS_WITH_TYPE.match(text) else _USUAL)

    def _end(self, text: str, place: Place) -> None:
        # Some files repeat the opening bracket's fields.
        fields, at = text.split("-"), self._header_of(text).entity
        names = {text, *fields[at : at + 1]}
        for position, (name, mention) in reversed(list(enumerate(self._open))):
            if names & {name, mention.written}:
                del self._open[position]
                return
        hint = _FORM if self.header else "If the ID is not the first field, name the fields in a line # global.Entity."
        raise InputError(f"{text}) closes a mention that is not open", place, hint)

    def _link(self, attribute: str, text: str, first_new: int, place: Place) -> None:
        if not (link := _LINK.fullmatch(text)):
            raise InputError(f"cannot read {attribute}={text}", place, f"Write {attribute}=ANTECEDENT<ANAPHOR.")
        for mention in [*self._mentions[first_new:], *reversed(self._mentions[:first_new])]:
            if mention.written == link[2]:
                linked = mention.phrase.bridges if attribute == "Bridge" else mention.phrase.members
                if link[1] not in linked:
                    linked.append(link[1])
                return

    def end_sentence(self) -> list[Phrase]:
        mentions, self._mentions = self._mentions, []
        for mention in mentions:
            phrase = mention.phrase
            if mention.parts_left or any(mention is other for _, other in self._open):
                mention.cut = True
                self._cut.append(mention)
            # A head that lies outside the mention, as in some released files, is left to the tree.
            if mention.head.isdecimal() and 1 <= int(mention.head) <= len(phrase.words):
                phrase.head = phrase.words[int(mention.head) - 1]
        return [mention.phrase for mention in mentions]

    def end_document(self) -> Iterator[Gap]:
        for name, mention in self._open:
            raise InputError(f"the mention of {name} is never closed", mention.place, f"Close it with {name}).")
        for mention in self._cut:
            if mention.parts_left:
                raise InputError(f"the discontinuous mention of {mention.written} lacks a part", mention.place)
        for lack, places in ((_NO_HEADER, self._guessed), (CUT, [mention.place for mention in self._cut])):
            if places:
                yield gap(lack, places[0], Counter({"": len(places)}))
