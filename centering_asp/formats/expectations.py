"""Reads @expect lines: what a writer says the analysis will be."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from ..discourse import Expectation
from ..errors import InputError, Place, suggest
from .names import fold, straighten

USAGE = "@expect LABEL KEY=VALUE ..., as in @expect b cb=ann cf=ann,bea transition=continue"
ITEMS = ("cb", "cp", "cf", "transition", "violations")
_KEYS = (*ITEMS, "theory")
_LISTS = ("cf", "violations")

_LABEL = re.compile(r" *@\S+ +\(?([^ ()=:,]+)\)?[:,]?(?= |$)(?! *=)")
_KEY = re.compile(r"(?<=[ ,;])([^ ,;=]*) *=")
_BRACKETED = re.compile(r"\[(.*)\]|\{(.*)\}|<(.*)>")
_DASHES = str.maketrans("–—‑−", "----")
# Between the entities of a Cf. Some papers write "ranks above" as >, and others "comes before" as <.
_SEPARATOR = re.compile(r"->|[,;\n]|[<>≺≻→]+")
_PHRASE = re.compile(r"[^#%:=]+")
_UNIT = re.compile(r"\.\d+'*$")


def read_expectations(line: Place) -> list[Expectation]:
    """One for each value on the line."""
    if not (label := _LABEL.match(line.text)):
        raise InputError("this @expect has no label", line, f"Write {USAGE}.")
    keys = list(_KEY.finditer(line.text, label.end()))
    ends = [*(key.start() for key in keys), len(line.text)]
    if not keys or line.text[label.end() : ends[0]].strip():
        raise InputError("cannot read this @expect", replace(line, column=label.end() + 2), f"Write {USAGE}.")
    found: dict[str, Expectation] = {}
    for key, end in zip(keys, ends[1:], strict=True):
        item, place = fold(key[1]), replace(line, column=key.start() + 1)
        if item not in _KEYS:
            hint = suggest(item, _KEYS, f"The keys are: {', '.join(_KEYS)}. A referent goes on its mention, as ?NAME.")
            raise InputError(f"@expect has no key '{key[1]}'", place, hint)
        if item in found:
            raise InputError(f"{item}= is given twice", place, "Keep one.")
        found[item] = Expectation(straighten(label[1]), item, _values(item, line.text[key.end() : end], place), place)
    theory = found.pop("theory", None)
    if theory and not (found and theory.values):
        raise InputError("cannot read this @expect", theory.place, "Write theory=NAME beside the values it limits.")
    return [replace(expectation, theory=theory.values[0] if theory else None) for expectation in found.values()]


def split_values(written: str) -> tuple[str, ...]:
    """One value or a list, as people write them. A dash is none."""
    text = fold(written).translate(_DASHES).strip(" ,;\n")
    if bracketed := _BRACKETED.fullmatch(text):
        text = "".join(filter(None, bracketed.groups())).strip()
    return tuple(" ".join(value.split()) for value in _SEPARATOR.split(text)) if text.strip("-") else ()


def _values(item: str, written: str, place: Place) -> tuple[str, ...]:
    if not written.strip(" ,;"):
        raise InputError(f"{item}= has no value", place, f"For none, write {item}=-. To give no answer, leave it out.")
    values = split_values(written)
    if len(values) > 1 and item not in _LISTS:
        raise InputError(f"{item}= takes one value", place, f"Only {' and '.join(_LISTS)} are lists.")
    for value in values:
        words = value.split()
        phrase = _PHRASE.fullmatch(value) and set(words).isdisjoint(_KEYS)
        if not value.strip("-") or not (phrase or (len(words) == 1 and "=" not in value)):
            hint = "Write KEY=VALUE for each answer. A list takes commas or >."
            raise InputError(f"cannot read '{written.strip()}' as the value of {item}=", place, hint)
    return values


def add_expectation(new: Expectation, known: dict[tuple[str, str, str | None], Expectation]) -> None:
    """A value that is repeated counts once."""
    first = known.setdefault((new.label, new.item, new.theory), new)
    if first.values != new.values:
        raise InputError(f"line {first.place.line} expects another {new.item} of ({new.label})", new.place, "Keep one.")


def unknown_labels(expectations: Iterable[Expectation], labels: Collection[str]) -> Iterator[InputError]:
    """A label such as b.2 may be a unit of (b). Only a theory can tell."""
    for label, line in dict.fromkeys((e.label, replace(e.place, column=0)) for e in expectations):
        if label not in labels and _UNIT.sub("", label) not in labels:
            hint = suggest(fold(label), labels, "An @expect goes in the document that holds its utterance.")
            place = replace(line, column=len(line.text) - len(line.text.split(maxsplit=1)[1]) + 1)
            yield InputError(f"there is no utterance ({label})", place, hint)
