"""BFP by trying every assignment, in plain Python. It shares no code with the package or its rules."""

from dataclasses import dataclass, field
from itertools import combinations, zip_longest

ROLE_RANK = {"subj": 1, "obj": 2, "obj2": 3, "obl": 4, "adj": 5, "poss": 5}
TRANSITIONS = ["continue", "retain", "smooth-shift", "rough-shift", "no-cb"]
# A step of the search is (source, place). The sizes matter only to a global search, which adds them up.
PREVIOUS_CF, LEFT, OLDER, DECLARED, RIGHT, NOWHERE = 1, 2, 4, 5, 6, 9
PLACES_IN_A_CF = 1000


@dataclass(frozen=True)
class Mention:
    """Open if it has no entity. Each of its `ways` to agree is a set of (feature, value).

    `clauses` are the (id, kind) of those around it, outermost first; `inside` numbers the mentions around it.
    """

    entity: str | None
    role: str
    form: str
    ways: tuple = (frozenset(),)
    sort: str | None = None
    pred: bool = False
    excluded: str | None = None
    clauses: tuple = ()
    inside: tuple = ()

    @property
    def open(self):
        return self.entity is None

    @property
    def pronoun(self):
        return self.form in ("pron", "refl", "zero")

    @property
    def argument(self):
        return self.role in ("subj", "obj", "obj2", "obl") and not self.pred

    @property
    def sorts(self):
        return {("sort", self.sort)} if self.sort else set()


@dataclass(frozen=True)
class Utterance:
    mentions: tuple
    starts_segment: bool = False


@dataclass(frozen=True)
class Discourse:
    """`declared` maps entities to their features. `text` is the same discourse in the DSL."""

    utterances: tuple
    declared: dict
    participants: frozenset
    text: str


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
    preferred: bool = False
    ambiguous: bool = False

    @property
    def status(self):
        return "preferred" if self.preferred else "rejected" if self.violations else "dispreferred"


def search(discourse, state, utterance, previous, so_far):
    """Where the next mention, an open one, first meets each entity."""
    mentions, here = utterance.mentions, len(so_far)
    met = [(entity, (PREVIOUS_CF, rank)) for rank, entity in enumerate(previous, 1)]
    met += [(entity, (LEFT, i + 1)) for i, entity in enumerate(so_far) if not mentions[i].pred]
    for age, cf in enumerate(reversed(state.cfs), 1):
        met += [(entity, (OLDER, PLACES_IN_A_CF * age + rank)) for rank, entity in enumerate(cf, 1)]
    met += [(entity, (DECLARED, rank)) for rank, entity in enumerate(discourse.declared, 1)]
    met += [(m.entity, (RIGHT, i + 1)) for i, m in enumerate(mentions) if i > here and not m.pred]
    steps = {None: (NOWHERE, 0)}
    for entity, step in met:
        if entity not in discourse.participants:
            steps.setdefault(entity, step)
    return steps


def assignments(discourse, state, utterance, previous, so_far=(), steps=()):
    if len(so_far) == len(utterance.mentions):
        yield so_far, steps
    elif entity := utterance.mentions[len(so_far)].entity:
        yield from assignments(discourse, state, utterance, previous, (*so_far, entity), steps)
    else:
        for entity, step in search(discourse, state, utterance, previous, so_far).items():
            yield from assignments(discourse, state, utterance, previous, (*so_far, entity), (*steps, step))


def agrees(wanted, known):
    return all(pair in known or all(pair[0] != feature for feature, _ in known) for pair in wanted)


def check_features(mentions, entities, before):
    """The agreement and sort violations, and what is known of each entity afterwards."""
    known = dict(before)
    for mention in mentions:
        if not mention.open:
            certain = mention.ways[0] if len(mention.ways) == 1 else frozenset()
            known[mention.entity] = known.get(mention.entity, frozenset()) | certain | mention.sorts
    broken, after = [], dict(known)
    for mention, entity in zip(mentions, entities, strict=True):
        if entity is None:
            continue
        # Only an open mention is checked against the pronouns to its left.
        facts = (after if mention.open else known).get(entity, frozenset())
        fitting = [way for way in mention.ways if agrees(way, facts)]
        if mention.open:
            broken += ["agreement"] * (not fitting) + ["sort"] * (not agrees(mention.sorts, facts))
        after[entity] = after.get(entity, frozenset()).union(mention.sorts, *(fitting or mention.ways))
    return broken, after


def must_differ(left, index, right):
    if left.pred or right.pred or not (left.open or right.open):
        return False
    same_clause = left.clauses == right.clauses
    coarguments = same_clause and left.argument and right.argument and "refl" not in (left.form, right.form)
    contained = same_clause and index in right.inside
    commanded = right.clauses[: len(left.clauses)] == left.clauses
    return coarguments or contained or (left.pronoun and left.role == "subj" and not right.pronoun and commanded)


def binders(reflexive, mentions):
    domain = [reflexive.clauses]
    while (
        domain[-1]
        and domain[-1][-1][1] == "untensed"
        and not any(m.argument and m.role == "subj" and m.clauses == domain[-1] for m in mentions)
    ):
        domain.append(domain[-1][:-1])
    return [i for i, m in enumerate(mentions) if m.argument and m.form != "refl" and m.clauses in domain]


def contra_indexings(mentions, entities):
    count = sum(
        entities[i] is not None and entities[i] == entities[j] and must_differ(mentions[i], i, mentions[j])
        for i, j in combinations(range(len(mentions)), 2)
    )
    for mention, entity in zip(mentions, entities, strict=True):
        if entity is None:
            continue
        count += mention.open and entity == mention.excluded
        if mention.form == "refl" and not mention.pred and (others := binders(mention, mentions)):
            decided_here = mention.open or any(mentions[i].open and entities[i] for i in others)
            count += decided_here and all(entities[i] != entity for i in others)
    return count


def judge(state, utterance, previous, entities, steps):
    mentions = utterance.mentions
    realized = [i for i, mention in enumerate(mentions) if entities[i] and not mention.pred]
    realized.sort(key=lambda i: (len(mentions[i].clauses), ROLE_RANK[mentions[i].role], i))
    cf = tuple(dict.fromkeys(entities[i] for i in realized))
    cb = next((entity for entity in previous if entity in cf), None)
    transition = cheap = None
    if state.cfs and not utterance.starts_segment:
        transition = "no-cb" if cb is None else TRANSITIONS[2 * (state.cb not in (None, cb)) + (cb != cf[0])]
        cheap = cb is not None and cb == previous[0]
    pronouns = {entities[i] for i in realized if mentions[i].pronoun}
    rule1 = bool(pronouns & set(previous)) and cb not in pronouns
    broken, features = check_features(mentions, entities, state.features)
    broken += ["contra-index"] * contra_indexings(mentions, entities)
    referents = tuple(entity for mention, entity in zip(mentions, entities, strict=True) if mention.open)
    searched = tuple(n for source, place in steps for n in (source, 0 if source == PREVIOUS_CF else place))
    cost = (len(broken), referents.count(None), searched, rule1, TRANSITIONS.index(transition) + 1 if transition else 0)
    violations = tuple(sorted({*broken, *["rule1"] * rule1}))
    after = State((*state.cfs, cf), cb, features)
    return Candidate(referents, cb, cf, transition, cheap, violations, cost, steps, after)


def candidates(discourse, state):
    """Every candidate of the next utterance, best first."""
    utterance = discourse.utterances[len(state.cfs)]
    previous = state.cfs[-1] if state.cfs and not utterance.starts_segment else ()
    found = [judge(state, utterance, previous, *way) for way in assignments(discourse, state, utterance, previous)]
    found.sort(key=lambda candidate: (candidate.cost, candidate.steps))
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
