"""Rules that clingo accepts, but that cannot do what their author meant. Each gets a warning."""

import difflib
from collections.abc import Iterable, Iterator, Sequence

from ..asp.rule import CONSTANT, Rule
from ..asp.rule_file import RuleFile
from ..asp.terms import Signature, spell
from ..errors import Notice
from ..theory.predicates import (
    COLUMN,
    COST,
    FORGET,
    LABEL,
    MENTION,
    MESSAGE,
    MESSAGE_HERE,
    NOTE,
    OPTION,
    OPTION_WITH_FILE,
    PRIORITY,
    REFUSE,
    REMEMBER,
    RENAMED,
    SALIENCE,
    SETTING,
    SHELVE,
    STATUS,
    TAG,
    TRANSITION,
    VIOLATION,
    WORD,
)
from .loose_ends import loose_ends
from .misreadings import semicolons_for_or, single_quotes, swallowed_lines
from .searches import search_slips
from .swaps import swapped_arguments
from .values import Vocabulary

_OPTIONS = {OPTION, OPTION_WITH_FILE}
# What Python reads from an answer, besides what other rules read.
_OUTPUTS: set[Signature] = {MESSAGE, MESSAGE_HERE, LABEL, NOTE, COLUMN, STATUS, SETTING, *_OPTIONS, REFUSE}
_OUTPUTS |= {REMEMBER, FORGET, SHELVE}


def lint(files: Sequence[RuleFile]) -> tuple[Notice, ...]:
    """Every warning about files that are solved together."""
    vocabulary = Vocabulary(files)
    notices = (
        *swallowed_lines(files),
        *find_slips(files),
        *vocabulary.impossible_comparisons(),
        *vocabulary.values_with_capitals(),
        *semicolons_for_or(files),
        *single_quotes(files),
        *swapped_arguments(files),
        *loose_ends(files),
        *search_slips(files),
        *_unknown_shows(files),
    )
    return tuple(dict.fromkeys(notices))  # a pool makes several rules of one statement


def find_slips(files: Sequence[RuleFile]) -> tuple[Notice, ...]:
    """Those that are sure to spoil a result, so that a metric, which cannot warn, is refused for them."""
    rules = [rule for file in files for rule in file.rules]
    return (
        *_unknown_predicates(files, rules),
        *Vocabulary(files).impossible_values(),
        *_costs_without_priority(rules),
        *_circular_renamings(rules),
        *_missing_ranking(files, rules),
    )


def known_predicates(files: Iterable[RuleFile]) -> set[Signature]:
    found: set[Signature] = set().union(*(file.predicates for file in files))
    # An older copy of core/input.lp does not declare these two, but gets them with its mentions.
    return found | {TAG, WORD} if MENTION in found else found


def did_you_mean(signature: Signature, known: Iterable[Signature], cutoff: float = 0.6) -> str:
    others = sorted(set(known) - {signature}, key=lambda other: (abs(other[1] - signature[1]), other))
    nearest = difflib.get_close_matches(signature[0], [name for name, _ in others], 1, cutoff)
    return next((f"Did you mean {spell(other)}?" for other in others if other[0] in nearest), "")


def _unknown_predicates(files: Sequence[RuleFile], rules: Sequence[Rule]) -> Iterator[Notice]:
    known = known_predicates(files)
    shown = {signature for file in files for signature, _ in file.shows if signature}
    read = _OUTPUTS.union(shown, *(rule.reads for rule in rules))
    read |= {(f"-{name}", arity) for name, arity in known}  # -p rules out p, though no rule reads it
    bundled = _OUTPUTS | set().union(*(rule.derives for rule in rules if not rule.own)) | {VIOLATION, COST}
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


def _unknown_shows(files: Sequence[RuleFile]) -> Iterator[Notice]:
    for signature, place in (show for file in files for show in file.shows):
        if signature and signature not in (known := known_predicates(files)):
            hint = did_you_mean(signature, known) or "Derive it in a rule, or remove this line."
            yield Notice(f"nothing derives {spell(signature)}, so there is nothing to show", place, hint)


def _costs_without_priority(rules: Sequence[Rule]) -> Iterator[Notice]:
    heads = [(rule, head) for rule in rules for head in rule.heads]
    ranked = {head.arguments[0] for _, head in heads if head.signature == PRIORITY}
    if any(name[0].isupper() for name in ranked):
        return
    for rule, head in heads:
        if head.signature == COST and CONSTANT.fullmatch(name := head.arguments[1]) and name not in ranked:
            hint = f"Add a fact such as priority({name}, 150). Rule 1 has 200, and Rule 2 has 100."
            yield Notice(f"the cost {name} has no priority, so it never counts", rule.place, hint)


def _circular_renamings(rules: Sequence[Rule]) -> Iterator[Notice]:
    for rule in rules:
        renamed = {head.arguments[0] for head in rule.heads if head.signature == RENAMED}
        if any(atom.signature == TRANSITION and atom.arguments[0] in renamed for atom in rule.body):
            message = "this renames the transition that it reads, which deletes every candidate that it matches"
            yield Notice(message, rule.place, "Write transition in the head, in place of renamed.")


def _missing_ranking(files: Sequence[RuleFile], rules: Sequence[Rule]) -> Iterator[Notice]:
    if SALIENCE in known_predicates(files) or not any(SALIENCE in rule.reads for rule in rules):
        return
    heads = [(rule, head) for rule in rules if rule.own for head in rule.heads]
    places = [rule.place for rule, head in heads if head.signature in _OPTIONS and head.arguments[0] == "ranking"]
    hint = "A ranking needs a rule such as salience(M, N) :- position(M, N)."
    for place in places[-1:]:
        yield Notice("nothing derives salience/2 under this ranking, so every Cf is empty", place, hint)
