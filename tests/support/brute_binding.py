"""Contra-indexing for brute_force.py: which mentions must differ, and which may bind a reflexive."""

from itertools import combinations

from annotation import members

DEFINITIONS = [
    "control:subj",
    "control:obj by obj",
    "control:obj by obj2",
    "control:obj by obl",
    "control:none",
    "untagged control",
    "no control in a mention",
    "no control of to after an object",
    "no control of to after a person",
    "nested control",
    "an understood subject differs",
    "an understood subject binds",
    "a reflexive reaches out",
    "no raising in a mention",
    "no raising under control:none",
    "a raised subject differs",
    "only from a subject to its left",
    "a raised reflexive is bound",
    "conjuncts differ",
    "a member is no co-argument",
    "a member is no controller",
    "a member is no co-argument by raising",
    "unless one contains the other",
    "named pronouns are contra-indexed",
]


class Binding:
    """Of one utterance. A mention goes by its number, and a clause by the path to it, which for the main one is ()."""

    def __init__(self, mentions, people, without):
        self.mentions, self.people = mentions, people
        self.holds = dict.fromkeys(DEFINITIONS, True) | dict.fromkeys(without, False)
        pairs = list(combinations(range(len(mentions)), 2))
        self.distinct = [pair for pair in pairs if self.must_differ(*pair)]
        self.disjoint = [pair for pair in self.distinct if self.must_not_overlap(*pair)]
        self.reflexives = {i: self.binders(i) for i, m in enumerate(mentions) if m.form == "refl" and not m.pred}

    def arguments(self, path, role=None):
        return [i for i, m in enumerate(self.mentions) if m.argument and m.clauses == path and role in (None, m.role)]

    def subjectless(self, path):
        return bool(path) and path[-1].kind == "untensed" and not self.arguments(path, "subj")

    def subjects(self, path):
        return self.arguments(path, "subj") or (self.understood(path) if self.holds["nested control"] else [])

    def understood(self, path):
        if not self.subjectless(path):
            return []
        parent, clause, holds = path[:-1], path[-1], self.holds
        if clause.control == "subj":
            return self.subjects(parent) if holds["control:subj"] else []
        if clause.control == "obj":
            objects = (self.arguments(parent, r) for r in ("obj", "obj2", "obl") if holds[f"control:obj by {r}"])
            return next(filter(None, objects), [])
        has_object = self.arguments(parent, "obj") or self.arguments(parent, "obj2")
        has_person = any(map(self.may_be_person, self.arguments(parent, "obl")))
        uncontrolled = (
            (clause.control == "none" and holds["control:none"])
            or (clause.in_mention and holds["no control in a mention"])
            or (clause.opens_with_to and has_object and holds["no control of to after an object"])
            or (clause.opens_with_to and has_person and holds["no control of to after a person"])
        )
        return self.subjects(parent) if holds["untagged control"] and not uncontrolled else []

    def may_be_person(self, i):
        mention = self.mentions[i]
        personal = mention.pronoun and ("gender", "neut") not in mention.certain
        return personal or (mention.given and mention.entity in self.people)

    def raised(self, i):
        path = self.mentions[i].clauses
        if not path or path[-1].kind != "untensed" or i not in self.arguments(path, "subj"):
            return False
        clause = path[-1]
        return (
            clause.opens_with_mention
            and all(earlier.clauses != path for earlier in self.mentions[:i])
            and not (clause.in_mention and self.holds["no raising in a mention"])
            and not (clause.control == "none" and self.holds["no raising under control:none"])
        )

    def plain_argument(self, i):
        return self.mentions[i].argument and self.mentions[i].form != "refl"

    def coarguments(self, i, j):
        same_clause = self.mentions[i].clauses == self.mentions[j].clauses
        return same_clause and self.plain_argument(i) and self.plain_argument(j)

    def controls(self, i, j):
        """Whether either is the understood subject of the other's clause."""
        return self.holds["an understood subject differs"] and any(
            self.plain_argument(lower) and upper in self.understood(self.mentions[lower].clauses)
            for upper, lower in ((i, j), (j, i))
        )

    def raised_under(self, upper, lower):
        return (
            self.holds["a raised subject differs"]
            and self.raised(lower)
            and self.plain_argument(lower)
            and upper in self.subjects(self.mentions[lower].clauses[:-1])
        )

    def must_differ(self, i, j):
        left, right = self.mentions[i], self.mentions[j]
        if any(i in m.conjuncts and j in m.conjuncts for m in self.mentions) and self.holds["conjuncts differ"]:
            return True
        if left.pred or right.pred:
            return False
        commands = right.clauses[: len(left.clauses)] == left.clauses
        return (
            self.coarguments(i, j)
            or self.controls(i, j)
            or self.raised_under(i, j)
            or (self.raised_under(j, i) and not self.holds["only from a subject to its left"])
            or (left.clauses == right.clauses and i in right.inside)
            or (left.pronoun and left.role == "subj" and not right.pronoun and commands)
        )

    def must_not_overlap(self, i, j):
        if i in self.mentions[j].inside and self.holds["unless one contains the other"]:
            return False
        return (
            (self.coarguments(i, j) and self.holds["a member is no co-argument"])
            or (self.controls(i, j) and self.holds["a member is no controller"])
            or (self.raised_under(i, j) and self.holds["a member is no co-argument by raising"])
        )

    def binders(self, i):
        path = self.mentions[i].clauses
        raised = self.raised(i) and self.holds["a raised reflexive is bound"]
        return self.binders_in(path) + (self.binders_in(path[:-1]) if raised else [])

    def binders_in(self, path):
        own = list(filter(self.plain_argument, self.arguments(path)))
        if understood := self.understood(path):
            return own + (understood if self.holds["an understood subject binds"] else [])
        reaches_out = self.subjectless(path) and self.holds["a reflexive reaches out"]
        return own + (self.binders_in(path[:-1]) if reaches_out else [])

    def violations(self, entities):
        """For each one, the mentions that it is among."""
        for i, j in self.distinct:
            one, other = entities[i], entities[j]
            if one and other and (one == other or ((i, j) in self.disjoint and is_member(one, other))):
                yield i, j
        for i, mention in enumerate(self.mentions):
            if entities[i] and entities[i] == mention.excluded:
                yield (i,)
        for i, binders in self.reflexives.items():
            if entities[i] and binders and all(entities[binder] != entities[i] for binder in binders):
                among = [j for j in (i, *binders) if entities[j]]
                # The annotation alone is not at fault while an unresolved mention might be the binder.
                if len(among) > len(binders) or not all(self.mentions[j].given for j in among):
                    yield among

    def judge(self, entities):
        """How many violations are the theory's doing, and how many the annotation's."""
        among = [[self.mentions[i] for i in violation] for violation in self.violations(entities)]
        annotated = [mentions for mentions in among if all(m.given for m in mentions)]
        starred = sum(any(m.named_pronoun for m in mentions) for mentions in annotated)
        return len(among) - len(annotated), starred if self.holds["named pronouns are contra-indexed"] else 0


def is_member(one, other):
    """Whether either is a member of the other."""
    return one in members(other) or other in members(one)
