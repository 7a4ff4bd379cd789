"""Rules that clingo accepts, but that cannot do what their author meant. Each gets a warning."""

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence

from ..asp.rule import CONSTANT, STRING, Rule
from ..asp.rule_file import RuleFile
from ..asp.terms import Signature, spell
from ..errors import Notice, suggest
from ..readers.tags import FORMS, ROLES

_OPTIONS = {("option", 2), ("option", 3)}
# What Python reads from an answer, besides what other rules read.
_OUTPUTS = {("message", 2), ("message", 3), ("label", 2), ("note", 3), ("column", 3), ("setting", 2)}
_OUTPUTS |= {*_OPTIONS, ("refuse", 1), ("remember", 3), ("shelve", 4), ("status", 2)}
# Arguments that name something: its position, and what it is.
_NAMED_IN_BODY = {
    ("transition", 2): (1, "transition"),
    ("violation", 2): (1, "violation"),
    ("role", 2): (1, "role"),
    ("form", 2): (1, "form"),
}
_NAMED_IN_HEAD = {
    ("transition_rank", 2): (0, "transition"),
    ("role_rank", 2): (0, "role"),
    ("grid_role", 2): (0, "role"),
}
_ANNOTATED = {"role": ROLES, "form": (*FORMS, "zero")}
_SALIENCE = ("salience", 2)
_NAME = re.compile(r"\b[a-z]\w*")


def find_slips(files: Sequence[RuleFile]) -> tuple[Notice, ...]:
    rules = [rule for file in files for rule in file.rules]
    return (
        *_unknown_predicates(files, rules),
        *_unknown_names(rules),
        *_costs_without_priority(rules),
        *_circular_renamings(rules),
        *_missing_ranking(files, rules),
    )


def known_predicates(files: Iterable[RuleFile]) -> set[Signature]:
    return set().union(*(file.defined.union(*(rule.derives for rule in file.rules)) for file in files))


def did_you_mean(signature: Signature, known: Iterable[Signature], cutoff: float = 0.6) -> str:
    others = sorted(set(known) - {signature}, key=lambda other: (abs(other[1] - signature[1]), other))
    nearest = difflib.get_close_matches(signature[0], [name for name, _ in others], 1, cutoff)
    return next((f"Did you mean {spell(other)}?" for other in others if other[0] in nearest), "")


def _unknown_predicates(files: Sequence[RuleFile], rules: Sequence[Rule]) -> Iterator[Notice]:
    known = known_predicates(files)
    read = _OUTPUTS.union(*(rule.reads for rule in rules))
    bundled = (
        _OUTPUTS | set().union(*(rule.derives for rule in rules if not rule.own)) | {("violation", 2), ("cost", 4)}
    )
    for file in files:
        for rule in (rule for rule in file.rules if rule.own):
            for atom in rule.body:
                if atom.signature not in known:
                    message = f"nothing derives {spell(atom.signature)}, so it is never true"
                    hint = did_you_mean(atom.signature, known) or "docs/rules.md lists the predicates."
                    yield Notice(message, file.place_of(atom.node), hint)
            for atom in rule.heads:
                if atom.signature not in read | bundled and (hint := did_you_mean(atom.signature, bundled, 0.8)):
                    message = f"nothing reads {spell(atom.signature)}, so this rule has no effect"
                    yield Notice(message, file.place_of(atom.node), hint)


def _unknown_names(rules: Sequence[Rule]) -> Iterator[Notice]:
    """A transition, violation, role or form that a user's rule asks for, and that cannot occur."""
    asked = [(rule, name, kind) for rule in rules if rule.own for name, kind in _names_asked_for(rule)]
    derived = _names_derived(rules) if asked else set()
    for rule, name, kind in asked:
        if name in _ANNOTATED.get(kind, derived):
            continue
        if known := _ANNOTATED.get(kind):
            hint = suggest(name, known, f"The {kind}s are {', '.join(known)}.")
            yield Notice(f"there is no {kind} {name}", rule.place_of(name), hint)
        else:
            hint = suggest(name, derived, "The settings in force decide which there are.")
            yield Notice(f"no rule gives the {kind} {name}", rule.place_of(name), hint)


def _names_asked_for(rule: Rule) -> Iterator[tuple[str, str]]:
    for atoms, named in ((rule.body, _NAMED_IN_BODY), (rule.heads, _NAMED_IN_HEAD)):
        for atom in atoms:
            if atom.signature in named:
                position, kind = named[atom.signature]
                if _NAME.fullmatch(atom.arguments[position]):
                    yield atom.arguments[position], kind


def _names_derived(rules: Sequence[Rule]) -> set[str]:
    heads = (head for rule in rules for head in rule.heads if not rule.own or head.signature not in _NAMED_IN_HEAD)
    return set(_NAME.findall(STRING.sub("", " ".join(argument for head in heads for argument in head.arguments))))


def _costs_without_priority(rules: Sequence[Rule]) -> Iterator[Notice]:
    heads = [(rule, head) for rule in rules for head in rule.heads]
    ranked = {head.arguments[0] for _, head in heads if head.signature == ("priority", 2)}
    if any(name[0].isupper() for name in ranked):
        return
    for rule, head in heads:
        if head.signature == ("cost", 4) and CONSTANT.fullmatch(name := head.arguments[1]) and name not in ranked:
            hint = f"Add a fact such as priority({name}, 150). Rule 1 has 200, and Rule 2 has 100."
            yield Notice(f"the cost {name} has no priority, so it never counts", rule.place, hint)


def _circular_renamings(rules: Sequence[Rule]) -> Iterator[Notice]:
    for rule in rules:
        renamed = {head.arguments[0] for head in rule.heads if head.signature == ("renamed", 2)}
        if any(atom.signature == ("transition", 2) and atom.arguments[0] in renamed for atom in rule.body):
            message = "this renames the transition that it reads, which deletes every candidate that it matches"
            yield Notice(message, rule.place, "Write transition in the head, in place of renamed.")


def _missing_ranking(files: Sequence[RuleFile], rules: Sequence[Rule]) -> Iterator[Notice]:
    if _SALIENCE in known_predicates(files) or not any(_SALIENCE in rule.reads for rule in rules):
        return
    heads = [(rule, head) for rule in rules if rule.own for head in rule.heads]
    places = [rule.place for rule, head in heads if head.signature in _OPTIONS and head.arguments[0] == "ranking"]
    hint = "A ranking needs a rule such as salience(M, N) :- position(M, N)."
    for place in places[-1:]:
        yield Notice("nothing derives salience/2 under this ranking, so every Cf is empty", place, hint)
