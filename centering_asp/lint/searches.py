"""Slips in a user's search that show in its text. watches.py looks out for those that depend on the discourse."""

from collections.abc import Collection, Iterator, Sequence

from ..asp.patterns import is_compound, is_variable, may_equal, parse
from ..asp.rule import CONSTANT, Atom
from ..asp.rule_file import RuleFile, own_rules
from ..errors import Notice, Place
from ..theory.predicates import FINDS, SOURCE_ORDER

_LAST_ORDER = 7
# These come after every source that is searched. A theory with more sources moves them back.
_RESERVED = ("assumption", "nowhere")


def unordered_source(source: object, place: Place) -> Notice:
    hint = f"Add a fact such as source_order({source}, 1), with a number from 0 to {_LAST_ORDER}."
    return Notice(f"the source {source} has no source_order, so the search order passes it over", place, hint)


def unnumbered_place(value: object, place: Place) -> Notice:
    hint = "Fold its parts into one number, as in 1000 * (U - Then) + Rank."
    return Notice(f"the place {value} is no number, so the search order passes it over", place, hint)


def search_slips(files: Sequence[RuleFile]) -> Iterator[Notice]:
    defined = {node.name for file in files for node in file.constants}
    heads = [(file, head) for file, rule in own_rules(files) for head in rule.heads]
    last = _last_order(files)
    for file, head in heads:
        if head.signature == SOURCE_ORDER and _is_out_of_range(head, defined, last):
            message = f"the source order {head.arguments[1]} is not a number from 0 to {last}"
            hint = "Leaving a mention unresolved comes next. For more room: source_order(assumption, 98; nowhere, 99)."
            yield Notice(message, file.place_of(head.node), hint)
        elif head.signature == FINDS:
            *_, source, place = head.arguments
            if not is_variable(source) and source not in defined and not _is_ordered(source, files):
                yield unordered_source(source, file.place_of(head.node))
            if _is_no_number(place, defined):
                yield unnumbered_place(place, file.place_of(head.node))


def _last_order(files: Sequence[RuleFile]) -> int:
    facts = (rule.heads[0] for file in files for rule in file.rules if rule.is_fact and SOURCE_ORDER in rule.derives)
    orders = {fact.arguments[0]: fact.arguments[1] for fact in facts}
    return min((int(orders[name]) - 1 for name in _RESERVED if orders.get(name, "").isdecimal()), default=_LAST_ORDER)


def _is_out_of_range(head: Atom, defined: Collection[str], last: int) -> bool:
    source, order = head.arguments
    outside = order.lstrip("-").isdecimal() and not 0 <= int(order) <= last
    return source not in _RESERVED and (outside or _is_no_number(order, defined))


def _is_no_number(term: str, defined: Collection[str]) -> bool:
    return is_compound(parse(term)) or (bool(CONSTANT.fullmatch(term)) and term not in defined)


def _is_ordered(source: str, files: Sequence[RuleFile]) -> bool:
    heads = (head for file in files for rule in file.rules for head in rule.heads if head.signature == SOURCE_ORDER)
    return any(may_equal(parse(head.arguments[0]), parse(source)) for head in heads)
