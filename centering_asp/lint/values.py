"""Checks for values that a rule asks for, and that cannot occur."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from clingo import ast

from ..asp.patterns import constants, is_variable, may_match, variables
from ..asp.rule import TOP_LEVEL, Atom, Rule
from ..asp.terms import Signature, quote, string, unquote
from ..errors import Notice, suggest
from ..formats import tags
from ..formats.names import fold
from ..theory import predicates as known
from .registry import Severity, check
from .subjects import Rules
from .variables import needs_a_capital

_VALUE = re.compile(r'[a-z]\w*|"(?:[^"\\]|\\.)*"|-?\d+')
_NUMBER = re.compile("0|-?[1-9][0-9]{0,8}")
# Words whose letters would suggest the wrong value, or none.
_SYNONYMS = {"male": "masc", "man": "masc", "female": "fem", "woman": "fem", "singular": "sg", "sing": "sg"}
_SYNONYMS |= {"iobj": "obj2", "old": "evoked", "given": "evoked", "subject": "s", "object": "o", "other": "x"}


class _Listed(NamedTuple):
    noun: str
    values: Sequence[str]

    def objection(self, value: str) -> tuple[str, str] | None:
        if value in self.values:
            return None
        word, listing = fold(unquote(value)).replace("-", "_"), f"It can be {', '.join(self.values)}."
        # The values are abbreviations, so "plural" is nearer to pl than its letters say.
        meant = [v for v in self.values if v in (word, _SYNONYMS.get(word))]
        meant += [v for v in self.values if word.startswith(v) or v.startswith(word)]
        hint = f"Did you mean '{meant[0]}'? {listing}" if meant else suggest(word, self.values, listing)
        return f"there is no {self.noun} {value}", f"{hint}\n{needs_a_capital(value)}" if _is_letter(value) else hint


class _Spelt(NamedTuple):
    """Any text can occur, but only in one spelling."""

    noun: str
    spell: Callable[[str], str]

    def objection(self, value: str) -> tuple[str, str] | None:
        if (right := self.spell(unquote(value))) == value:
            return None
        hint = f"Write {right}.\n{needs_a_capital(value)}" if _is_letter(value) else f"Write {right}."
        return f"no {self.noun} is spelt {value}", hint


class _Derived(NamedTuple):
    noun: str
    names: set[str]

    def objection(self, value: str) -> tuple[str, str] | None:
        if value in self.names or _NUMBER.fullmatch(value):
            return None
        otherwise = needs_a_capital(value) if _is_letter(value) else "The settings in force decide which there are."
        hint = suggest(unquote(value), filter(str.isidentifier, self.names), otherwise)
        return f"no rule gives the {self.noun} {value}", hint


class _TagKey:
    def objection(self, value: str) -> tuple[str, str] | None:
        if not tags.is_own_key(fold(unquote(value))):
            hint = "The built-in tags are in role/2, form/2, marks/3, tagged/2, bridge/3 and subclause/3."
            return f"no tag of your own can have the key {value}", hint
        return _Spelt("tag's key", _name).objection(value)


def _is_letter(value: str) -> bool:
    return len(value) == 1 and value.islower()


def _name(text: str) -> str:
    return quote(fold(text))


_Kind = _Listed | _Spelt | _Derived | _TagKey
_ROLE, _CLAUSE = _Listed("role", tags.ROLES), _Listed("kind of clause", tags.CLAUSES)
_CELL = _Listed("grid cell", ("s", "o", "x"))
_FEATURES: dict[str, _Kind] = {
    "gender": _Listed("gender", (*tags.GENDERS, "com")),
    "number": _Listed("number", tags.NUMBERS),
    "sort": _Spelt("sort", _name),
}
_KINDS: dict[tuple[Signature, int], _Kind] = {
    (known.ROLE, 1): _ROLE,
    (known.ROLE_RANK, 0): _ROLE,
    (known.GRID_ROLE, 0): _ROLE,
    (known.GRID_ROLE, 1): _CELL,
    (known.GRID, 2): _CELL,
    (known.FORM, 1): _Listed("form", (*tags.FORMS, "zero")),
    (known.TAGGED, 1): _Listed("built-in tag", ("topic", "empathy", "stress", *tags.STATUSES)),
    (known.STATUS, 1): _Listed("information status", tags.STATUSES),
    (known.SUBCLAUSE, 2): _CLAUSE,
    (known.PART_OF, 2): _CLAUSE,
    (known.MARKS, 1): _Listed("feature", (*_FEATURES,)),
    (known.MAY_MARK, 2): _Listed("feature", ("gender", "number")),
    (known.WORD, 1): _Spelt("word", lambda text: string(fold(text))),
    (known.TAG, 1): _TagKey(),
    (known.TAG, 2): _Spelt("tag's value", lambda text: text if _NUMBER.fullmatch(text) else _name(text)),
    **{(predicate, 1): _Spelt("entity", _name) for predicate in known.WITH_AN_ENTITY},
}
_DERIVED: dict[tuple[Signature, int], str] = {
    (known.TRANSITION, 1): "transition",
    (known.TRANSITION_RANK, 0): "transition",
    (known.VIOLATION, 1): "violation",
}
# A fact of these is about a value that something else must give.
_TABLES = (known.TRANSITION_RANK, known.ROLE_RANK, known.GRID_ROLE)
_SOURCES: dict[_Kind, tuple[Signature, int]] = {_ROLE: (known.ROLE, 1), _CELL: (known.GRID, 2)}


@check("impossible-value", Rules, Severity.SPOILS)
def impossible_values(rules: Rules) -> Iterator[Notice]:
    vocabulary = _Vocabulary(rules)
    for file, rule in rules.own:
        for atom in (*rule.body, *(head for head in rule.heads if head.signature in _TABLES)):
            for index, value in enumerate(atom.arguments):
                if objection := vocabulary.objection(atom, index, value):
                    yield Notice(objection[0], file.place_of(atom.node, value), objection[1])


@check("impossible-comparison", Rules)
def impossible_comparisons(rules: Rules) -> Iterator[Notice]:
    vocabulary = _Vocabulary(rules)
    for file, rule in rules.own:
        for variable, value, scope in _compared(rule):
            for atom, index in _binding(rule, variable, scope):
                if objection := vocabulary.objection(atom, index, value):
                    yield Notice(objection[0], file.place_of(rule.node, value), objection[1])


@check("capital-value", Rules)
def values_with_capitals(rules: Rules) -> Iterator[Notice]:
    """As in role(M, Subj), where the variable has no other use."""
    vocabulary = _Vocabulary(rules)
    for file, rule in rules.own:
        lone = [name for name in variables(rule.text) if len(name) > 1 and variables(rule.text).count(name) == 1]
        for name in lone:
            for atom, index in _binding(rule, name, TOP_LEVEL):
                if isinstance(kind := vocabulary.kind(atom, index), _Listed) and name.lower() in kind.values:
                    message = f"{name} is a variable, as it has a capital, so it matches any {kind.noun}"
                    yield Notice(message, file.place_of(atom.node, name), f"Write {name.lower()}, or _ for any.")


class _Vocabulary:
    """What each argument of a predicate can hold, under these rules."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def objection(self, atom: Atom, index: int, value: str) -> tuple[str, str] | None:
        if not _VALUE.fullmatch(value) or value in self._rules.constants or not (kind := self.kind(atom, index)):
            return None
        objection = kind.objection(value)
        return None if objection and self._is_added(atom, index, value, kind) else objection

    def kind(self, atom: Atom, index: int) -> _Kind | None:
        if noun := _DERIVED.get((atom.signature, index)):
            return _Derived(noun, self._names)
        if atom.signature in (known.MARKS, known.MAY_MARK) and index == len(atom.arguments) - 1:
            return _FEATURES.get(atom.arguments[-2])
        if atom.signature == known.SETTING and self._options:
            if index == 0:
                return _Listed("setting", (*self._options,))
            name = atom.arguments[0]
            return _Listed(f"{name} value", self._options[name]) if name in self._options else None
        return _KINDS.get((atom.signature, index))

    def _is_added(self, atom: Atom, index: int, value: str, kind: _Kind) -> bool:
        """Whether a rule of the user's may derive what the annotation cannot say."""
        if isinstance(kind, _Derived):
            return False
        signature, arguments = atom.signature, [*atom.arguments[:index], value, *atom.arguments[index + 1 :]]
        if signature in _TABLES:
            signature, index = _SOURCES[kind]
            arguments = [value if other == index else "_" for other in range(signature[1])]
        return any(may_match(head.arguments, arguments) for _, _, head in self._rules.own_heads(signature))

    @cached_property
    def _heads(self) -> list[tuple[Rule, Atom]]:
        return [(rule, head) for rule in self._rules.every for head in rule.heads]

    @cached_property
    def _names(self) -> set[str]:
        """Every name that a rule could pass on to a transition or a violation."""
        heads = (head for rule, head in self._heads if not (rule.own and head.signature in _TABLES))
        terms = [argument for head in heads for argument in head.arguments]
        terms += [str(node.value) for file in self._rules.files for node in file.constants]
        return constants(" ".join(terms))

    @cached_property
    def _options(self) -> dict[str, list[str]]:
        options: dict[str, list[str]] = {}
        for _, head in self._heads:
            if head.signature in (known.OPTION, known.OPTION_WITH_FILE):
                options.setdefault(head.arguments[0], []).append(head.arguments[1])
        return options


def _compared(rule: Rule) -> Iterator[tuple[str, str, int]]:
    """Each variable that is tested for being a term, or for not being it."""
    for left, right, relation, scope in rule.comparisons:
        if relation in (ast.ComparisonOperator.Equal, ast.ComparisonOperator.NotEqual, None):
            yield from ((one, other, scope) for one, other in ((left, right), (right, left)) if is_variable(one))


def _binding(rule: Rule, variable: str, scope: int) -> Iterator[tuple[Atom, int]]:
    """The arguments from which a variable takes its values."""
    for atom in rule.body:
        if atom.positive and atom.scope in (TOP_LEVEL, scope) and variable in atom.arguments:
            yield atom, atom.arguments.index(variable)
