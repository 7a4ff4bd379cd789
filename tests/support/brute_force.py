"""BFP by trying every assignment, in plain Python. It shares no code with the package or its rules."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, starmap, zip_longest
from operator import itemgetter

import brute_binding
from annotation import PARTICIPANTS, group, members

ROLE_RANK = {"subj": 1, "obj": 2, "obj2": 3, "obl": 4, "adj": 5, "poss": 5}
TRANSITIONS = ["continue", "retain", "smooth-shift", "rough-shift", "no-cb"]
# A step of the search is (source, place). The sizes matter only to a global search, which adds them up.
PREVIOUS_CF, LEFT, TWO_PEOPLE, OLDER, DECLARED, RIGHT, ANY_TWO, NOWHERE = 1, 2, 3, 4, 5, 6, 7, 9
PLACES_IN_A_CF, PLACES_IN_A_PAIR = 1000, 250
PAIRED_FROM_THE_CF = 4
DEFINITIONS = [
    *brute_binding.DEFINITIONS,
    "a coordination is a group",
    "two people",
    "any two",
    "a pair from the left",
    "a pair from the first four",
    "no participant in a pair",
    "named pronouns agree",
    "a starred violation rejects nothing",
]


@dataclass(frozen=True)
class State:
    cfs: tuple = ()
    cb: str | None = None
    features: dict = field(default_factory=dict)


@dataclass
class Candidate:
    referents: tuple
    cb: str | None
    cf: tuple
    transition: str | None
    cheap: bool | None
    violations: tuple
    cost: tuple
    steps: tuple
    after: State
    rejected: bool
    preferred: bool = False
    ambiguous: bool = False

    @property
    def status(self):
        return "preferred" if self.preferred else "rejected" if self.rejected else "dispreferred"


def is_person(known):
    personal = {("gender", "masc"), ("gender", "fem"), ("gender", "com"), ("sort", "person")}
    return bool(personal & known) and ("sort", "thing") not in known


def agrees(wanted, known):
    sexes = {("gender", "masc"), ("gender", "fem")}
    if ("gender", "com") in known and not sexes & known:
        known = known | sexes
    return all(pair in known or all(pair[0] != feature for feature, _ in known) for pair in wanted)


def learn(features, mentions):
    """What is known of each entity, once these mentions have had their say."""
    known = defaultdict(frozenset, features)
    for mention in mentions:
        known[mention.entity] |= mention.certain | mention.sorts
    return known


class Turn:
    """The next utterance, in the state that the earlier ones have left."""

    def __init__(self, discourse, state):
        utterance = discourse.utterances[len(state.cfs)]
        self.state, self.mentions, self.declared = state, utterance.mentions, discourse.declared
        self.holds = dict.fromkeys(DEFINITIONS, True) | dict.fromkeys(discourse.without, False)
        self.follows = bool(state.cfs) and not utterance.starts_segment
        self.previous = state.cfs[-1] if self.follows else ()
        self.known = learn(state.features, (m for m in self.mentions if m.given))
        people = {entity for entity, known in self.known.items() if is_person(known)}
        self.binding = brute_binding.Binding(self.mentions, people, discourse.without)

    def assignments(self, so_far=(), steps=()):
        if len(so_far) == len(self.mentions):
            yield self.gathered(so_far), steps
        elif entity := self.mentions[len(so_far)].entity:
            yield from self.assignments((*so_far, entity), steps)
        else:
            for entity, step in self.search(self.gathered(so_far)).items():
                yield from self.assignments((*so_far, entity), (*steps, step))

    def gathered(self, entities):
        """With each coordination's referent, which it has only once its last conjunct is past."""
        entities = list(entities)
        for i, mention in enumerate(self.mentions[: len(entities)]):
            if mention.conjuncts and mention.conjuncts[-1] >= len(entities):
                entities[i] = None
            elif (parts := [entities[j] for j in mention.conjuncts]) and all(parts):
                entities[i] = group(*parts) if self.holds["a coordination is a group"] else mention.entity
        return entities

    def search(self, so_far):
        """Where the next mention, an open one, first meets each entity."""
        mentions, here = self.mentions, len(so_far)
        met = [((PREVIOUS_CF, rank), entity) for rank, entity in enumerate(self.previous, 1)]
        met += [((LEFT, i + 1), entity) for i, entity in enumerate(so_far) if not mentions[i].pred]
        for age, cf in enumerate(reversed(self.state.cfs), 1):
            met += [((OLDER, PLACES_IN_A_CF * age + rank), entity) for rank, entity in enumerate(cf, 1)]
        met += [((DECLARED, rank), entity) for rank, entity in enumerate(self.declared, 1)]
        met += [((RIGHT, i + 1), m.entity) for i, m in enumerate(mentions) if i > here and m.given and not m.pred]
        if any(("number", "pl") in way for way in mentions[here].ways):
            met += self.pairs(so_far)
        steps = {None: (NOWHERE, 0)}
        for step, entity in sorted(met, key=itemgetter(0)):
            if entity not in PARTICIPANTS:
                steps.setdefault(entity, step)
        return steps

    def pairs(self, so_far):
        """The split antecedents of the next mention, with their steps."""
        holds = self.holds
        leading = self.previous[: PAIRED_FROM_THE_CF if holds["a pair from the first four"] else None]
        places = {entity: rank for rank, entity in enumerate(leading, 1)}
        for i, entity in enumerate(so_far):
            if self.mentions[i].argument and holds["a pair from the left"]:
                places.setdefault(entity, max(len(leading), PAIRED_FROM_THE_CF) + i + 1)
        barred = PARTICIPANTS if holds["no participant in a pair"] else ()
        singular = [e for e in places if ("number", "sg") in self.known[e] and e not in barred and members(e) == {e}]
        for first, second in combinations(singular, 2):
            place = PLACES_IN_A_PAIR * places[first] + places[second]
            if is_person(self.known[first]) and is_person(self.known[second]) and holds["two people"]:
                yield (TWO_PEOPLE, place), group(first, second)
            if second in leading and holds["any two"]:
                yield (ANY_TWO, place), group(first, second)

    def check_features(self, entities):
        """The agreement and sort violations of the open mentions, and what is known of each entity afterwards."""
        broken, after = [], self.known.copy()
        for mention, entity in zip(self.mentions, entities, strict=True):
            if entity is None:
                continue
            # Only an open mention is checked against the pronouns to its left.
            facts = (after if mention.open else self.known)[entity]
            fitting = [way for way in mention.ways if agrees(way, facts)]
            if mention.open:
                plural = any(("number", "pl") in way for way in fitting)
                broken += ["agreement"] * bool(not fitting or (plural and members(entity) & PARTICIPANTS))
                broken += ["sort"] * (not agrees(mention.sorts, facts))
            after[entity] = after[entity].union(mention.sorts, *(fitting or mention.ways))
        return broken, after

    @cached_property
    def named_pronoun_disagrees(self):
        known = learn(self.state.features, (m for m in self.mentions if m.given and not m.pronoun))
        named = (m for m in self.mentions if m.named_pronoun and self.holds["named pronouns agree"])
        return any(not any(agrees(way, known[m.entity]) for way in m.ways) for m in named)

    def judge(self, entities, steps):
        mentions, state, previous = self.mentions, self.state, self.previous
        realized = [i for i, mention in enumerate(mentions) if entities[i] and not mention.pred]
        realized.sort(key=lambda i: (len(mentions[i].clauses), ROLE_RANK[mentions[i].role], i))
        cf = tuple(dict.fromkeys(entities[i] for i in realized))
        cb = next((entity for entity in previous if entity in cf), None)
        transition = cheap = None
        if self.follows:
            transition = "no-cb" if cb is None else TRANSITIONS[2 * (state.cb not in (None, cb)) + (cb != cf[0])]
            cheap = cb is not None and cb == previous[0]
        pronouns = {entities[i] for i in realized if mentions[i].pronoun}
        rule1 = bool(pronouns & set(previous)) and cb not in pronouns
        broken, features = self.check_features(entities)
        contra_indexed, as_annotated = self.binding.judge(entities)
        broken += ["contra-index"] * contra_indexed
        starred = ["contra-index"] * as_annotated + ["agreement"] * self.named_pronoun_disagrees
        referents = tuple(entity for mention, entity in zip(mentions, entities, strict=True) if mention.open)
        searched = tuple(n for source, place in steps for n in (source, 0 if source == PREVIOUS_CF else place))
        rank = TRANSITIONS.index(transition) + 1 if transition else 0
        cost = (len(broken), referents.count(None), searched, rule1, rank)
        violations = tuple(sorted({*broken, *starred, *["rule1"] * rule1}))
        rejected = bool(broken or rule1 or (starred and not self.holds["a starred violation rejects nothing"]))
        after = State((*state.cfs, cf), cb, features)
        return Candidate(referents, cb, cf, transition, cheap, violations, cost, steps, after, rejected)


def candidates(discourse, state):
    """Every candidate of the next utterance, best first."""
    turn = Turn(discourse, state)
    found = sorted(starmap(turn.judge, turn.assignments()), key=lambda candidate: (candidate.cost, candidate.steps))
    best = [candidate for candidate in found if candidate.cost == found[0].cost]
    for candidate in best:
        candidate.preferred, candidate.ambiguous = True, len(best) > 1
    return found


def listed(found):
    """Those that, for each mention, stay in the previous Cf or search no further than a preferred one."""
    furthest = [max(steps) for steps in zip(*(c.steps for c in found if c.preferred), strict=True)]
    return [
        candidate
        for candidate in found
        if all(step[0] == PREVIOUS_CF or step <= limit for step, limit in zip(candidate.steps, furthest, strict=True))
    ]


def complete(found):
    """Those that leave no more mentions unresolved than a preferred one."""
    return [candidate for candidate in found if candidate.referents.count(None) <= found[0].referents.count(None)]


def preferred(found):
    return [candidate for candidate in found if candidate.preferred]


def start(discourse):
    return State(features=discourse.declared)


def readings(discourse, among=preferred, state=None):
    """In order. `among` picks from each utterance's candidates: `preferred`, `listed`, or `list` for all."""
    state = state or start(discourse)
    if len(state.cfs) == len(discourse.utterances):
        yield ()
        return
    for candidate in among(candidates(discourse, state)):
        for rest in readings(discourse, among, candidate.after):
            yield (candidate, *rest)


def totals(reading):
    broken, unresolved, searched, rule1, transitions = zip(*(candidate.cost for candidate in reading), strict=True)
    by_mention = tuple(map(sum, zip_longest(*searched, fillvalue=0)))
    return sum(broken), sum(unresolved), by_mention, sum(rule1), sum(transitions)


def global_readings(discourse):
    """Every reading, by its totals and then by each utterance's tie-break."""
    return sorted(readings(discourse, list), key=lambda reading: (totals(reading), [c.steps for c in reading]))
