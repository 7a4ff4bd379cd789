"""The vocabulary between braces."""

from collections.abc import Iterable
from typing import Any

from ..discourse import Tags
from ..errors import suggest
from .names import fold

ROLES = ("subj", "obj", "obj2", "obl", "adj", "poss")
FORMS = ("pron", "refl", "rel", "name", "def", "indef")
GENDERS = ("masc", "fem", "neut")
NUMBERS = ("sg", "pl")
_CLAUSES = ("tensed", "untensed", "complement", "relative", "speech")
_GROUPS = {
    "role": ROLES,
    "gender": GENDERS,
    "number": NUMBERS,
    "form": FORMS,
    "status": ("evoked", "unused", "inferable", "anchored", "new"),
}
# Each tag sets one field of Tags: a word to a fixed value, a prefix to the name after it.
_WORDS: dict[str, tuple[str, str | bool]] = {
    **{word: (group, word) for group, words in _GROUPS.items() for word in words},
    **{f"clause:{kind}": ("clause", kind) for kind in _CLAUSES},
    "s": ("role", "subj"),
    "o": ("role", "obj"),
    "x": ("role", "adj"),
    "pred": ("predicative", True),
    "topic": ("topic", True),
    "empathy": ("empathy", True),
    "?": ("open", True),
}
_PREFIXES = {"=": "entity", "?": "answer", "sort:": "sort", "not:": "excluded", "of:": "bridges"}
_REPEATABLE = ("excluded", "bridges")
_GROUP_NAMES = {"entity": "referent", "open": "referent", "answer": "referent", "clause": "clause kind"}


class TagError(Exception):
    """A wrong tag, for the parser to place in its file."""

    def __init__(self, tag: str, message: str, hint: str) -> None:
        self.tag, self.message, self.hint = tag, message, hint


def read_tags(written: Iterable[str]) -> Tags:
    fields: dict[str, Any] = {}
    used: dict[str, str] = {}
    for tag in written:
        field, value = _read_tag(tag)
        group = _GROUP_NAMES.get(field, field)
        if field in _REPEATABLE:
            fields[field] = (*fields.get(field, ()), value)
        elif group in used:
            raise TagError(tag, f"'{used[group]}' and '{tag}' both give the {group}", "Keep one of them.")
        else:
            fields[field], used[group] = value, tag
    if "answer" in fields:
        fields["open"] = True
    return Tags(**fields)


def _read_tag(tag: str) -> tuple[str, str | bool]:
    word = fold(tag)
    if word in _WORDS:
        return _WORDS[word]
    for prefix, field in _PREFIXES.items():
        if word == prefix:
            raise TagError(tag, f"'{tag}' needs a name", f"Write {prefix}NAME, without a space.")
        if word.startswith(prefix):
            return field, word.removeprefix(prefix)
    if word.startswith("clause") or word in _CLAUSES:
        spellings = [f"clause:{kind}" for kind in _CLAUSES]
        hint = suggest(word, spellings, f"The kinds of clause are {', '.join(_CLAUSES)}.")
    else:
        known = [*(known for known in _WORDS if len(known) > 1), *_PREFIXES]
        # The tags are abbreviations, so "female" is nearer to fem than its letters say.
        known = [short for short in known if word.startswith(short)] or known
        hint = suggest(
            word[: len(known[0])] if len(known) == 1 else word,
            known,
            f"To name an entity, write ={word}; a name has _ for spaces.",
        )
    raise TagError(tag, f"unknown tag '{tag}'", hint)
