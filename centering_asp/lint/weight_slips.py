"""Factors and weights of a user's that would count for nothing."""

from collections.abc import Callable, Iterator, Sequence

from ..asp.patterns import is_variable, may_equal, parse
from ..asp.rule import CONSTANT, STRING, Atom, Rule
from ..asp.rule_file import RuleFile, own_rules
from ..asp.terms import Signature, Term, spell
from ..errors import InputError, Notice, suggest
from ..theory.library import bundled_modules
from ..theory.predicates import FACTOR, LABEL, MESSAGE, WEIGHT
from .swaps import variables_for

NOT_WEIGHED = 'Use --theory weighted, or add #include "preferences/weighing.lp". to the file that has the factors.'


def misplaced_in_factors(files: Sequence[RuleFile]) -> dict[Rule, Notice]:
    found = {}
    for file, rule, head in _own_heads(files, FACTOR) if _is_ours(FACTOR, files) else ():
        mention, entity, _ = head.arguments
        utterances, mentions = (dict(variables_for(rule.body, kind)) for kind in "UM")
        for name, wanted, others in ((mention, "mention", utterances), (entity, "entity", utterances | mentions)):
            if name in others:
                hint = "The form is factor(Mention, Entity, Name). refers(M, E) gives a mention's entity."
                message = f"the {wanted} belongs here, but {name} is something else in {others[name]}"
                found[rule] = Notice(message, file.place_of(head.node, name), hint)
    return found


def weight_slips(files: Sequence[RuleFile], facts: Callable[[Signature], list[tuple[Term, ...]]]) -> Iterator[Notice]:
    """`facts` says what holds of a predicate. A weight that is no number is refused."""
    used = {shown for file in files for shown, _ in file.shows}.union(*(r.reads for file in files for r in file.rules))
    for signature in [signature for signature in (FACTOR, WEIGHT) if signature not in used]:
        for _, rule, _ in _own_heads(files, signature)[:1]:
            yield Notice(f"this theory does not read {spell(signature)}, so it has no effect", rule.place, NOT_WEIGHED)
            return
    if (weights := _own_heads(files, WEIGHT)) and _is_ours(WEIGHT, files):
        names = _factor_names(files, [name for name, _ in (*facts(LABEL), *facts(MESSAGE))])
        defined = {node.name for file in files for node in file.constants}
        for file, _, head in weights:
            name, value = head.arguments
            if value not in defined and (CONSTANT.fullmatch(value) or STRING.fullmatch(value)):
                hint = "The form is weight(Name, N). Scale fractions up, as in 250 for 2.5."
                raise InputError(f"the weight {value} is not a whole number", file.place_of(head.node, value), hint)
            if name not in names and not any(may_equal(parse(name), parse(other)) for other in names):
                hint = suggest(name, names, "The theory's own weight facts show how the names are spelt.")
                yield Notice(f"no factor is called {name}", file.place_of(head.node, name), hint)


def _factor_names(files: Sequence[RuleFile], worded: Sequence[Term]) -> list[str]:
    """Those that a bundled rule weighs or gives, and whatever the user's rules may give."""
    stated = [head.arguments[0] for head in _heads(bundled_modules(), WEIGHT)]
    given = [parse(head.arguments[2]) for head in _heads(files, FACTOR)]
    own = [head for _, rule in own_rules(files) for head in rule.heads if head.signature != WEIGHT]
    return [
        *stated,
        *(str(name) for name in worded if any(may_equal(name, pattern) for pattern in given)),
        *(term for head in own for term in head.arguments if not is_variable(term)),
        *(head.arguments[2] for head in own if head.signature == FACTOR),
    ]


def _is_ours(signature: Signature, files: Sequence[RuleFile]) -> bool:
    """Unless a bundled rule reads it, the user is free to mean something else by it."""
    return any(signature in rule.reads and not rule.own for file in files for rule in file.rules)


def _heads(files: Sequence[RuleFile], signature: Signature) -> list[Atom]:
    return [head for file in files for rule in file.rules for head in rule.heads if head.signature == signature]


def _own_heads(files: Sequence[RuleFile], signature: Signature) -> list[tuple[RuleFile, Rule, Atom]]:
    return [(file, rule, head) for file, rule in own_rules(files) for head in rule.heads if head.signature == signature]
