"""Reads the Entity, Bridge and SplitAnte attributes of CorefUD.

    Entity=(e1-person-2(e2-place-1)   opens a mention of e1, and opens and closes one of e2
    Entity=e1)                        closes the innermost open mention of e1
    Entity=(e3[1/2]-...)              is the first of the two parts of a discontinuous mention
    Bridge=e1<e4:part                 e4, which opens here, is a functional anaphor of e1
    SplitAnte=e1<e5,e2<e5             e5 is the group of e1 and e2

`# global.Entity` names the fields and their order. An entity may nest in itself, and two mentions may share
a span. A mention that runs on into the next sentence is an error.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ..errors import InputError, Place
from .trees.model import Phrase

DEFAULT_HEADER = "eid-etype-head-other"
_BRACKET = re.compile(r"\(([^()]+)(\))?|([^()]+)\)")
_PART = re.compile(r"(.+?)(?:\[(\d+)/(\d+)\])?")
_LINK = re.compile(r"([^<]+)<([^<:]+)(?::.*)?")
_FORM = "Write Entity=(ID-... to open a mention, Entity=ID) to close it, or Entity=(ID-...) for one word."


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


@dataclass
class _Mention:
    phrase: Phrase
    head: str
    place: Place
    parts_left: int


@dataclass
class SentenceBrackets:
    """Takes a sentence's words from left to right."""

    header: Header
    _mentions: list[_Mention] = field(default_factory=list)
    _open: list[tuple[str, _Mention]] = field(default_factory=list)

    def add(self, index: int, misc: Mapping[str, str], place: Place) -> None:
        for _, mention in self._open:
            mention.phrase.words.append(index)
        written, done, first_new = misc.get("Entity", ""), 0, len(self._mentions)
        if "Entity" in misc:
            place = replace(place, column=place.text.rfind("Entity=") + 1)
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
        for attribute in ("Bridge", "SplitAnte", "Split"):
            for link in filter(None, misc.get(attribute, "").split(",")):
                self._link(attribute, link, first_new, place)

    def _begin(self, text: str, index: int, place: Place) -> str:
        header = self.header
        values = text.split("-", header.size - 1)
        values += [""] * (header.size - len(values))
        if not (name := _PART.fullmatch(values[header.entity])):
            raise InputError(f"the mention ({text} names no entity", place, _FORM)
        entity, part, parts = name[1], int(name[2] or 1), int(name[3] or 1)
        if part == 1:
            kind, head = ("" if at is None else values[at] for at in (header.kind, header.head))
            mention = _Mention(Phrase(entity, [], kind=kind), head, place, parts)
            self._mentions.append(mention)
        else:
            unfinished = [m for m in self._mentions if m.phrase.entity == entity and m.parts_left == parts - part + 1]
            if not unfinished:
                raise InputError(f"{name[0]} continues a mention that has not begun in this sentence", place)
            mention = unfinished[-1]
        mention.parts_left -= 1
        if index not in mention.phrase.words[-1:]:
            mention.phrase.words.append(index)
        self._open.append((name[0], mention))
        return name[0]

    def _end(self, name: str, place: Place) -> None:
        for position in reversed(range(len(self._open))):
            if name in (self._open[position][0], self._open[position][1].phrase.entity):
                del self._open[position]
                return
        raise InputError(
            f"{name}) closes a mention that is not open", place, "A mention opens and closes in one sentence."
        )

    def _link(self, attribute: str, text: str, first_new: int, place: Place) -> None:
        if not (link := _LINK.fullmatch(text)):
            raise InputError(f"cannot read {attribute}={text}", place, f"Write {attribute}=ANTECEDENT<ANAPHOR.")
        for mention in [*self._mentions[first_new:], *reversed(self._mentions[:first_new])]:
            if mention.phrase.entity == link[2]:
                (mention.phrase.bridges if attribute == "Bridge" else mention.phrase.members).append(link[1])
                return

    def finish(self) -> list[Phrase]:
        for name, mention in self._open:
            raise InputError(
                f"the mention of {name} is never closed", mention.place, f"Close it with {name}) in the same sentence."
            )
        for mention in self._mentions:
            phrase = mention.phrase
            if mention.parts_left:
                raise InputError(f"the discontinuous mention of {phrase.entity} lacks a part", mention.place)
            # A head that lies outside the mention, as in some released files, is left to the tree.
            if mention.head.isdecimal() and 1 <= int(mention.head) <= len(phrase.words):
                phrase.head = phrase.words[int(mention.head) - 1]
        return [mention.phrase for mention in self._mentions]
