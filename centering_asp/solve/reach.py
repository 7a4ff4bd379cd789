"""Works out from the rules how much of the memory a step has to see.

Entities with the same properties on the same shelves are *look-alikes*. A step can do with the newest few of
them if the rules use an entity that nobody names only as a pronoun's referent, and never prefer it for being
older. So two things are followed from recalled/3 and shelved/5 through the rules: the entities that come in
bulk, and their age. A rule that does anything else with either *exposes* a property or a shelf, and then the
step sees every entity that has it.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from clingo.ast import ComparisonOperator as Relation

from ..asp.patterns import ANONYMOUS, ONE, Linear, is_variable, linear, may_match, parse, variables
from ..asp.rule import TOP_LEVEL, Atom, Comparison, Rule
from ..asp.terms import Function, Signature, Term
from ..theory.predicates import COST, DECLARED, FINDS, NAMING_GROUPS, OPEN, RECALLED, REFERS, SHELVED

# In a sum, the unknown is a part that is the same for all look-alikes, and the opaque is one that is not.
AGE, RANK, UNKNOWN, OPAQUE = "#age", "#rank", "#unknown", "#opaque"
_AT_MOST, _AT_LEAST = (Relation.LessThan, Relation.LessEqual), (Relation.GreaterThan, Relation.GreaterEqual)
# Ranks on a shelf lie within this of 0, so that 1000 * Age + Rank orders by age first.
RANKS = 500
_MOST_FORMS = 8


class Store(NamedTuple):
    """A kind of property, or a shelf. None is every one."""

    shelf: bool
    name: str | None


EVERY_SHELF = Store(True, None)


@dataclass(frozen=True)
class Reach:
    """Look-alikes can be told apart up to `horizon` utterances back.

    With `by_age_alone`, the search may ignore their ranks. With `never_tie`, the older of two always costs more.
    """

    exposed: frozenset[Store]
    horizon: int
    by_age_alone: bool
    never_tie: bool


class _Age(NamedTuple):
    """A value that differs among look-alikes, as a sum."""

    store: Store
    terms: tuple[tuple[str, int], ...]


class _Flow(NamedTuple):
    """What comes out at one argument of a rule's head: entities in bulk from a store, or an age."""

    rule: Rule
    head: Atom
    position: int
    content: Store | _Age


def kind_of(term: Term) -> str:
    """The name by which a store is known: weight for weight(80)."""
    return term.name if isinstance(term, Function) else str(term)


class Ages:
    """The variables of a rule that one of its atoms fills with ages: how long ago an entity was shelved, and its rank.

    `tests` compare a sum of them with 0.
    """

    def __init__(self, rule: Rule, atom: Atom, values: dict[int, Linear]) -> None:
        self.rule, self._atom, self._bound = rule, atom, [atom.arguments[index] for index in values]
        self._known: dict[str, Linear] = {}
        comparisons = list(rule.comparisons)
        for (index, value), term in zip(values.items(), self._bound, strict=True):
            if not is_variable(term) or term in self._known:
                comparisons.append(Comparison(term, term := f"Value{index}'", Relation.Equal, atom.scope))
            if term != ANONYMOUS:
                self._known[term] = value
        for equality in rule.equalities:
            for name, term in (equality[:2], equality[1::-1]):
                if _only_equated(rule, name) and name not in self._known and self.are_in(term):
                    self._known[name] = self.value(term)
                    comparisons.remove(equality)
        self.tests = [
            (self.value(f"({c.left})-({c.right})"), c) for c in comparisons if self.are_in(f"{c.left} {c.right}")
        ]

    def are_in(self, term: str) -> bool:
        return not self._known.keys().isdisjoint(variables(term))

    def value(self, term: str) -> Linear:
        total = linear(parse(term), self._known)
        return {OPAQUE: 1} if total is None else total

    def stand_elsewhere(self, followed: list[str]) -> bool:
        """Whether one of them is in another condition, or anywhere else that is not followed."""
        compared = (term for comparison in self.rule.comparisons for term in comparison[:2])
        seen = variables(" ".join([*followed, *self._bound, *compared]))
        return any(variables(self.rule.text).count(name) > seen.count(name) for name in self._known)

    @property
    def stay_within_the_horizon(self) -> bool:
        """Whether the rule wants only recent entities, as with U - Then <= 3."""
        return any(
            test.relation in (Relation.Equal, *(_AT_MOST if difference[AGE] > 0 else _AT_LEAST))
            for difference, test in self.tests
            if is_about_age(difference) and test.scope in (TOP_LEVEL, self._atom.scope)
        )


def is_about_age(difference: Linear) -> bool:
    return AGE in difference and difference.keys() <= {AGE, RANK, ONE}


def _only_equated(rule: Rule, name: str) -> bool:
    """Whether only an equation can give a variable its value."""
    bound = (term for atom in rule.body if atom.positive for term in atom.arguments)
    return is_variable(name) and name not in variables(" ".join(bound))


class MemoryFlow:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self._flows: dict[Signature, list[_Flow]] = defaultdict(list)
        self._exposed, self._horizon = set[Store](), 0
        changed: set[Signature] = {RECALLED, SHELVED}
        while changed:
            readers, changed = [rule for rule in rules if not changed.isdisjoint(rule.reads)], set()
            for flow in (flow for rule in readers for flow in list(self._passed_on(rule))):
                if flow not in self._flows[flow.head.signature]:
                    self._flows[flow.head.signature].append(flow)
                    changed.add(flow.head.signature)
        if _sorts_entities(rules):
            self._exposed.add(EVERY_SHELF)

        # A search that does not go by age has its ties settled by name.
        places = {flow.rule: dict(flow.content.terms) for flow in self._flows[FINDS] if isinstance(flow.content, _Age)}
        self._exposed |= {
            f.content for f in self._flows[FINDS] if isinstance(f.content, Store) and f.rule not in places
        }
        self._by_age_alone = not all(place.get(RANK) for place in places.values())
        edited = set().union(*(rule.derives for rule in rules if rule.own))
        costs = (flow.rule for flow in self._flows[COST] if not flow.rule.own)
        self._never_tie = any(edited.isdisjoint(rule.reads) for rule in costs)

    def reach(self, shown: Collection[Signature]) -> Reach:
        """What is shown, or carried to the next step, has to be complete."""
        exposed = {f.content for s in shown for f in self._flows.get(s, ()) if isinstance(f.content, Store)}
        exposed |= {Store(signature == SHELVED, None) for signature in (RECALLED, SHELVED) if signature in shown}
        return Reach(frozenset(self._exposed | exposed), self._horizon, self._by_age_alone, self._never_tie)

    def _passed_on(self, rule: Rule) -> Iterator[_Flow]:
        bulk: list[tuple[Atom, int, Store]] = []
        for atom in rule.body:
            if atom.signature == RECALLED:
                bulk.append((atom, 1, _store(atom)))
            elif atom.signature == SHELVED:
                now = linear(parse(atom.arguments[0])) or {UNKNOWN: 1}
                ages = Ages(rule, atom, {3: {**now, AGE: -1}, 4: {RANK: 1}})
                yield from self._follow(ages, _store(atom))
                bulk += [] if ages.stay_within_the_horizon else [(atom, 2, _store(atom))]
            for _, head, index, content in self._flows.get(atom.signature, ()):
                if not may_match(head.arguments, atom.arguments):
                    continue
                if isinstance(content, Store):
                    bulk.append((atom, index, content))
                else:
                    yield from self._follow(Ages(rule, atom, {index: dict(content.terms)}), content.store)
        yield from self._follow_entities(rule, bulk)

    def _follow_entities(self, rule: Rule, bulk: list[tuple[Atom, int, Store]]) -> Iterator[_Flow]:
        """An entity in bulk may pass through a rule by itself, or be chosen as the referent of an open mention."""
        places = {(id(atom), index) for atom, index, _ in bulk}
        loose: dict[str, list[tuple[Atom, Store]]] = defaultdict(list)
        for atom, index, store in bulk:
            if is_variable(name := atom.arguments[index]) and not _is_picked(rule, name, atom.scope, places):
                loose[name].append((atom, store))
        for name, uses in loose.items():
            # Whatever satisfies the rule satisfies its first condition on that entity.
            source = next((atom for atom, _ in uses if atom.positive), None)
            if source is None or len(loose) > 1 or not _passes_through(rule, name, source):
                self._exposed.update(store for _, store in uses)
                continue
            head, stores = rule.heads[0], [store for atom, store in uses if atom is source]
            if rule.chooses:
                resolves = head.signature == REFERS and rule.picks_one and OPEN in rule.requires
                self._exposed.update(store for store in stores if not (resolves and store.shelf))
            else:
                indices = [index for index, term in enumerate(head.arguments) if term == name]
                yield from (_Flow(rule, head, index, store) for index in indices for store in stores)

    def _follow(self, ages: Ages, store: Store) -> Iterator[_Flow]:
        """An age may be passed on, be compared with a number, or count as a cost that grows with it."""
        rule = ages.rule
        for difference, _ in ages.tests:
            if is_about_age(difference):
                span = abs(difference.get(ONE, 0)) + RANKS * abs(difference.get(RANK, 0))
                self._horizon = max(self._horizon, span // abs(difference[AGE]))
            else:
                self._exposed.add(store)
        weight = str(rule.node.weight) if rule.minimises else ""
        passed = [
            (h, i) for h in rule.heads for i, term in enumerate(h.arguments) if ages.are_in(term) and not rule.chooses
        ]
        if (ages.are_in(weight) and not _grows_with_age(ages.value(weight), store)) or ages.stand_elsewhere(
            [weight, *(head.arguments[index] for head, index in passed)]
        ):
            self._exposed.add(store)
        for head, index in passed:
            # Beyond its rule, a sum's other variables mean nothing. And a recursive sum has to stop somewhere.
            value = ages.value(head.arguments[index])
            terms = {name if name in (AGE, RANK, OPAQUE, ONE) else UNKNOWN: factor for name, factor in value.items()}
            endless = sum(flow.head is head for flow in self._flows[head.signature]) > _MOST_FORMS
            yield _Flow(rule, head, index, _Age(store, ((OPAQUE, 1),) if endless else tuple(sorted(terms.items()))))


def _store(atom: Atom) -> Store:
    term = parse(atom.arguments[2 if atom.signature == RECALLED else 1])
    named = (isinstance(term, str) and not is_variable(term)) or (
        isinstance(term, Function) and term.name.isidentifier()
    )
    return Store(atom.signature == SHELVED, kind_of(term) if named else None)


def _is_picked(rule: Rule, name: str, scope: int, bulk: Collection[tuple[int, int]]) -> bool:
    """Whether another condition gives the variable its value, as refers(M, E) does."""
    atoms = (atom for atom in rule.body if atom.positive and atom.scope in (TOP_LEVEL, scope))
    terms = (term for atom in atoms for index, term in enumerate(atom.arguments) if (id(atom), index) not in bulk)
    return any(name in variables(term) for term in terms)


def _passes_through(rule: Rule, name: str, source: Atom) -> bool:
    if len(rule.heads) != 1 or source.scope not in (TOP_LEVEL, rule.heads[0].scope):
        return False
    return [name] == list(dict.fromkeys(term for term in rule.heads[0].arguments if name in variables(term)))


def _grows_with_age(value: Linear, store: Store) -> bool:
    age, rank = value.get(AGE, 0), value.get(RANK, 0)
    return OPAQUE not in value and rank >= 0 and (store.name == DECLARED or age >= 2 * RANKS * rank)


def _sorts_entities(rules: Sequence[Rule]) -> bool:
    """Whether a rule orders entities by their names, in which look-alikes differ."""
    places: dict[Signature, set[int]] = defaultdict(set, {REFERS: {1}, RECALLED: {1}, SHELVED: {2}})
    changed = set(places)
    while changed:
        readers, changed = [rule for rule in rules if not changed.isdisjoint(rule.reads)], set()
        for rule in readers:
            held = {name for a in rule.body for i in places[a.signature] for name in variables(a.arguments[i])}
            for equality in rule.equalities:
                if not held.isdisjoint(both := variables(" ".join(equality[:2]))):
                    held.update(both)
            if not held.isdisjoint(rule.ordered) and rule.derives.isdisjoint(NAMING_GROUPS):
                return True
            for head in rule.heads:
                found = {i for i, term in enumerate(head.arguments) if not held.isdisjoint(variables(term))}
                if found - places[head.signature]:
                    places[head.signature] |= found
                    changed.add(head.signature)
    return False
