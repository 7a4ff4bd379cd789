"""The vocabulary between braces, and guesses at which tag a writer meant."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from ..discourse import COMMON, OwnTags, Tags
from ..errors import suggest
from .names import fold

ROLES = ("subj", "obj", "obj2", "obl", "adj", "poss")
FORMS = ("pron", "refl", "rel", "name", "def", "indef")
GENDERS = ("masc", "fem", "neut")
NUMBERS = ("sg", "pl")
CLAUSES = ("tensed", "untensed", "complement", "relative", "speech")
CONTROLLERS = ("subj", "obj", "none")
STATUSES = ("evoked", "unused", "inferable", "containing", "anchored", "new")
# The values of the tag phrase:, for a mention that is neither a personal pronoun nor a noun phrase of its own.
COMPOUND, PRO_FORM, ADVERB, CLAUSE = NO_NOUN_PHRASE = ("compound", "pro_form", "adverb", "clause")
_GROUPS = {
    "role": ROLES,
    "gender": GENDERS,
    "number": NUMBERS,
    "form": FORMS,
    "status": STATUSES,
}
# Each tag sets one field of Tags: a word to a fixed value, a prefix to the name after it.
_WORDS: dict[str, tuple[str, str | bool]] = {
    **{word: (group, word) for group, words in _GROUPS.items() for word in words},
    **{f"clause:{kind}": ("clause", kind) for kind in CLAUSES},
    **{f"control:{role}": ("control", role) for role in CONTROLLERS},
    "s": ("role", "subj"),
    "o": ("role", "obj"),
    "x": ("role", "adj"),
    "com": ("gender", COMMON),
    "pred": ("predicative", True),
    "topic": ("topic", True),
    "empathy": ("empathy", True),
    "stress": ("stress", True),
    "?": ("open", True),
    "of:?": ("open_bridge", True),
}
_PREFIXES = {
    "=": "entity",
    "?": "answer",
    "sort:": "sort",
    "not:": "excluded",
    "of:?": "bridge_answer",
    "of:": "bridges",
}
_REPEATABLE = ("excluded", "bridges", "own")
_GROUP_NAMES = {
    "entity": "referent",
    "open": "referent",
    "answer": "referent",
    "open_bridge": "antecedent that the theory finds",
    "bridge_answer": "antecedent that the theory finds",
    "clause": "clause kind",
    "control": "controller",
}
_BUILT_IN_KEYS = ("clause", "control", "sort", "not", "of")
# Words that differ from one of those by a letter, and are no slip for it.
_ORDINARY_KEYS = frozenset([
    "if", "off", "oh", "ok", "on", "or", "ob", "ou",
    "bot", "dot", "got", "hot", "knot", "lot", "mot", "nat", "net", "no", "nod", "nom", "nor", "nota", "note", "now",
    "nut", "pot", "rot",
    "dort", "fort", "mort", "ort", "port", "short", "snort", "soft", "sore", "sport", "wort",
])  # fmt: skip
_USUAL_SORTS = ("person", "thing")
# Anything beyond ASCII is allowed, since \w leaves out the vowel signs of some scripts.
_NOT_IN_A_KEY = re.compile(r"(?![\w.-])[\x00-\x7f]")
# What a tag stands for, and what other schemes call it. Letters alone would turn prep into pred.
_OTHER_NAMES = {
    "subj": "subject nsubj nom nominative",
    "obj": "object direct dobj do acc accusative",
    "obj2": "indirect iobj io dat dative",
    "obl": "oblique prep preposition prepositional pp pobj",
    "adj": "adjunct adv adverbial",
    "poss": "possessive possessor gen genitive",
    "masc": "masculine male man boy m he",
    "fem": "feminine female woman girl f she",
    "neut": "neuter neutral inanimate n it",
    "com": "common uter c",
    "sg": "singular sing",
    "pl": "plural they",
    "pron": "pronoun pronominal",
    "refl": "reflexive reciprocal",
    "name": "proper propn",
    "def": "definite",
    "indef": "indefinite",
    "evoked": "old given",
    "new": "brand-new",
    "pred": "predicative predicate appositive",
    "stress": "stressed accented contrastive emphatic",
    "sort:person": "person human",
}
_MEANINGS = {name: tag for tag, names in _OTHER_NAMES.items() for name in names.split()}
_OTHER_CLAUSES = {
    "untensed": "inf infinitive infinitival gerund gerundive participle participial nonfinite non-finite xcomp",
    "tensed": "finite adverbial subordinate",
    "speech": "quote quoted quotation",
}
_SHORTEST_GUESS = 3
_LEAST_LIKENESS = 0.8


class TagError(Exception):
    """A wrong tag, for the parser to place in its file."""

    def __init__(self, tag: str, message: str, hint: str) -> None:
        self.tag, self.message, self.hint = tag, message, hint


def read_tags(written: Iterable[str]) -> Tags:
    """The tags of a mention or a clause."""
    return _read_tags(tuple(written))


@lru_cache(maxsize=4096)
def _read_tags(written: tuple[str, ...]) -> Tags:
    fields: dict[str, Any] = {}
    used: dict[str, str] = {}
    for tag in written:
        field, value = _read_tag(tag)
        group = _GROUP_NAMES.get(field, field)
        if field in _REPEATABLE:
            fields[field] = (*fields.get(field, ()), value)
        elif group in used:
            hint = "Keep one of them."
            if group in ("gender", "number") and fields[field] != value:
                hint += f" If it agrees in either way, write {used[group]}/{tag}."
            raise TagError(tag, f"'{used[group]}' and '{tag}' both give the {group}", hint)
        else:
            fields[field], used[group] = value, tag
    if "answer" in fields:
        fields["open"] = True
    if "bridge_answer" in fields:
        fields["open_bridge"] = True
    return Tags(**fields)


def read_line_tags(written: Sequence[str]) -> OwnTags:
    """The tags of an utterance, which has none built in."""
    for tag in written:
        word = fold(tag)
        if word in _WORDS or word.startswith(tuple(_PREFIXES)):
            hint = f"Put it after a span, as in [words]{{{tag}}}. An utterance takes only KEY:VALUE tags of your own."
            raise TagError(tag, f"'{tag}' cannot describe an utterance", hint)
        if ":" not in word:
            hint = "An utterance takes KEY:VALUE tags, with _ for spaces. For the braces themselves, write \\{ and \\}."
            raise TagError(tag, f"unknown tag '{tag}'", hint)
    return read_tags(written).own


def built_in() -> Iterator[tuple[str, bool, str]]:
    """Each built-in tag, whether a name follows it, and what it gives."""
    yield from ((word, False, _GROUP_NAMES.get(field, field)) for word, (field, _) in _WORDS.items())
    yield from ((prefix, True, _GROUP_NAMES.get(field, field)) for prefix, field in _PREFIXES.items())


def is_tag(word: str) -> bool:
    try:
        _read_tag(word)
    except TagError:
        return False
    return True


def tag_called(word: str) -> str:
    """The tag that a word is another name for, or else the word itself."""
    return _MEANINGS.get(word, word)


def is_own_key(key: str) -> bool:
    """Whether a KEY:VALUE tag of the user's own can have this key."""
    return not _NOT_IN_A_KEY.search(key) and not _built_in_like(key, "")


def _read_tag(tag: str) -> tuple[str, object]:
    word = fold(tag)
    if word in _WORDS:
        return _WORDS[word]
    for prefix, field in _PREFIXES.items():
        if word == prefix:
            raise TagError(tag, f"'{tag}' needs a name", f"Write {prefix}NAME, without a space.")
        if word.startswith(prefix):
            return field, word.removeprefix(prefix)
    key, colon, value = word.partition(":")
    if "/" in word and not colon and "=" not in word:
        return _read_alternatives(tag)
    if not colon or key in ("clause", "control"):
        raise TagError(tag, f"unknown tag '{tag}'", _hint_for_unknown(word))
    if not key or not value:
        missing = "value" if key else "key"
        raise TagError(tag, f"'{tag}' needs a {missing}", f"Write {key or 'KEY'}:{value or 'VALUE'}, without a space.")
    if odd := _NOT_IN_A_KEY.search(key):
        raise TagError(tag, f"a key cannot hold '{odd[0]}'", "Separate tags with spaces or commas.")
    if meant := _built_in_like(key, value):
        hint = f"{meant}\nFor a tag of your own, choose another key, as in my_{word}."
        raise TagError(tag, f"'{tag}' is too like a built-in tag", hint)
    return "own", (key, value)


def _read_alternatives(tag: str) -> tuple[str, str]:
    """Several genders, or several numbers."""
    parts = fold(tag).split("/")
    usage = "A slash joins genders or numbers, without spaces: neut/fem, sg/pl. Separate other tags with spaces."
    if unknown := next((part for part in parts if part and part not in _WORDS), None):
        meant = tag_meant(unknown, (*GENDERS, *NUMBERS))
        raise TagError(tag, f"unknown tag '{unknown}'", f"Did you mean '{meant}'? {usage}" if meant else usage)
    fields = {_WORDS[part][0] if part else None for part in parts}
    if fields not in ({"gender"}, {"number"}):
        raise TagError(tag, f"'{tag}' is not a choice of genders or of numbers", usage)
    values = (value for part in parts for value in (("masc", "fem") if part == COMMON else [part]))
    return str(fields.pop()), "/".join(dict.fromkeys(values))


def _built_in_like(key: str, value: str) -> str | None:
    """What to write instead, if the tag seems meant for the bundled rules, which would take no notice of it."""
    for built_in in _BUILT_IN_KEYS:
        if within_a_slip(key, built_in) and _is_slip(key, value, built_in):
            return f"Did you mean '{built_in}:{value}'?"
    for group, words in _GROUPS.items():
        if key == group or (value in words and (group.startswith(key) or within_a_slip(key, group))):
            return f"The {group} is a bare word: {value if value in words else ', '.join(words)}."
    if key in ("entity", "referent"):
        return f"To name an entity, write ={value}."
    if key in _WORDS and value in ("yes", "true"):
        return f"Did you mean '{key}'?"
    return None


def _is_slip(key: str, value: str, built_in: str) -> bool:
    """Where the built-in key has few values, the value tells: cause:tensed is a slip, and cause:rain is not."""
    if key == built_in or (built_in == "sort" and value in _USUAL_SORTS):
        return True
    if built_in in ("clause", "control"):
        return clause_meant(f"{built_in}:{value}") in _WORDS
    return key not in _ORDINARY_KEYS


def _hint_for_unknown(word: str) -> str:
    if word.startswith("clause") or word in CLAUSES:
        spellings = [f"clause:{kind}" for kind in CLAUSES]
        return suggest(clause_meant(word), spellings, f"The kinds of clause are {', '.join(CLAUSES)}.")
    if word.startswith("control"):
        return f"Write one of: {', '.join(f'control:{role}' for role in CONTROLLERS)}."
    if "=" in word:
        return f"Did you mean '{word.replace('=', ' =', 1)}', or the tag of your own '{word.replace('=', ':', 1)}'?"
    meant = tag_meant(word, [known for known in (*_WORDS, *_PREFIXES) if len(known) > 1])
    otherwise = f"To name an entity, write ={word}; a name has _ for spaces.\nA tag of your own is KEY:VALUE."
    return f"Did you mean '{meant}'? {otherwise}" if meant else otherwise


def tag_meant(word: str, tags: Collection[str]) -> str | None:
    """The tag that a word is another name for, or a misspelling or the start of."""
    import difflib

    if word in _MEANINGS:
        return _MEANINGS[word]
    spellings = {tag: tag for tag in tags} | {n: tag for n, tag in _MEANINGS.items() if len(n) > _SHORTEST_GUESS}
    near = [s for s in spellings if within_a_slip(word, s) or (len(word) >= _SHORTEST_GUESS and s.startswith(word))]
    found = difflib.get_close_matches(word, near or spellings, n=1, cutoff=0 if near else _LEAST_LIKENESS)
    return spellings[found[0]] if found else None


def clause_meant(tag: str) -> str:
    """The clause: tag that another name for its kind stands for, or else the tag itself."""
    kind = tag.removeprefix("clause:")
    return next((f"clause:{ours}" for ours, names in _OTHER_CLAUSES.items() if kind in names.split()), tag)


def within_a_slip(one: str, other: str) -> bool:
    """Whether at most one letter was added, dropped or changed, or two neighbours were swapped."""
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    swapped = one[1::-1] + one[2:]
    return other in (one[1:], swapped) or other[1:] in (one, one[1:])
