"""Checks on a user's search: its sources, the places in them, and the memory that it reads."""

from collections.abc import Collection, Iterator

from ..asp.patterns import is_compound, is_variable, parse
from ..asp.rule import CONSTANT, Atom
from ..asp.terms import Signature
from ..errors import Notice, Place, suggest
from ..theory.predicates import DECLARED, FINDS, RECALLED, REMEMBER, SHELVE, SHELVED, SOURCE_ORDER
from .registry import check
from .subjects import Rules

_LAST_ORDER = 7
# These come after every source that is searched. A theory with more sources moves them back.
_RESERVED = ("assumption", "nowhere")


def unordered_source(source: object, place: Place) -> Notice:
    hint = f"Add a fact such as source_order({source}, 1), with a number from 0 to {_LAST_ORDER}."
    return Notice(f"the source {source} has no source_order, so the search order passes it over", place, hint)


def unnumbered_place(value: object, place: Place) -> Notice:
    hint = "Fold its parts into one number, as in 1000 * (U - Then) + Rank."
    return Notice(f"the place {value} is no number, so the search order passes it over", place, hint)


@check("source-order", Rules)
def orders_out_of_range(rules: Rules) -> Iterator[Notice]:
    for file, _, head in rules.own_heads(SOURCE_ORDER):
        if _is_out_of_range(head, rules.constants, last := _last_order(rules)):
            message = f"the source order {head.arguments[1]} is not a number from 0 to {last}"
            hint = "Leaving a mention unresolved comes next. For more room: source_order(assumption, 98; nowhere, 99)."
            yield Notice(message, file.place_of(head.node), hint)


@check("unordered-search", Rules)
def unordered_searches(rules: Rules) -> Iterator[Notice]:
    for file, _, head in rules.own_heads(FINDS):
        source, place = head.arguments[2:]
        if not is_variable(source) and not rules.may_be_among(
            source, (one.arguments[0] for one in rules.heads(SOURCE_ORDER))
        ):
            yield unordered_source(source, file.place_of(head.node))
        if _is_no_number(place, rules.constants):
            yield unnumbered_place(place, file.place_of(head.node))


def _last_order(rules: Rules) -> int:
    facts = (rule.heads[0] for rule in rules.every if rule.is_fact and SOURCE_ORDER in rule.derives)
    orders = {fact.arguments[0]: fact.arguments[1] for fact in facts}
    return min((int(orders[name]) - 1 for name in _RESERVED if orders.get(name, "").isdecimal()), default=_LAST_ORDER)


def _is_out_of_range(head: Atom, defined: Collection[str], last: int) -> bool:
    source, order = head.arguments
    outside = order.lstrip("-").isdecimal() and not 0 <= int(order) <= last
    return source not in _RESERVED and (outside or _is_no_number(order, defined))


def _is_no_number(term: str, defined: Collection[str]) -> bool:
    return is_compound(parse(term)) or (bool(CONSTANT.fullmatch(term)) and term not in defined)


@check("never-remembered", Rules)
def unwritten_properties(rules: Rules) -> Iterator[Notice]:
    # An @entity line writes to the memory too.
    yield from _unwritten(rules, RECALLED, REMEMBER, 2, [f"{DECLARED}(_)", "is(_,_)"], "remembers")


@check("never-shelved", Rules)
def unwritten_shelves(rules: Rules) -> Iterator[Notice]:
    yield from _unwritten(rules, SHELVED, SHELVE, 1, [DECLARED], "fills the shelf")


def _unwritten(
    rules: Rules, reading: Signature, writing: Signature, index: int, given: list[str], verb: str
) -> Iterator[Notice]:
    """`index` is the argument that holds the name."""
    written = [*given, *(head.arguments[index] for head in (*rules.heads(writing), *rules.heads(reading)))]
    for file, rule in rules.own:
        for atom in rule.body:
            if atom.signature == reading and not rules.may_be_among(name := atom.arguments[index], written):
                hint = suggest(name, written, "Check its spelling in the rule that should write it.")
                yield Notice(f"no rule {verb} {name}", file.place_of(atom.node, name), hint)
