"""A discourse as generators.py writes it and brute_force.py reads it."""

from dataclasses import dataclass

PARTICIPANTS = frozenset(["speaker", "addressee"])


def members(entity):
    """Of a group. Any other entity is its own only member."""
    return set(entity.split("+"))


def group(*entities):
    """The one name of a set of entities."""
    return "+".join(sorted(set().union(*map(members, entities))))


@dataclass(frozen=True)
class Clause:
    number: int
    kind: str
    in_mention: bool
    control: str | None = None
    opens_with_to: bool = False
    opens_with_mention: bool = False


@dataclass(frozen=True)
class Mention:
    """Open if it has no entity. Each of its `ways` to agree is a set of (feature, value).

    `clauses` are those around it, outermost first; `inside` numbers the mentions around it.
    A coordination with an open mention in it numbers its `conjuncts`, and its `entity` is made of its words.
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
    conjuncts: tuple = ()

    @property
    def open(self):
        return self.entity is None

    @property
    def given(self):
        return not self.open and not self.conjuncts

    @property
    def pronoun(self):
        return self.form in ("pron", "refl", "zero")

    @property
    def named_pronoun(self):
        return self.pronoun and self.given and self.entity not in PARTICIPANTS

    @property
    def argument(self):
        return self.role in ("subj", "obj", "obj2", "obl") and not self.pred

    @property
    def certain(self):
        """The features that it has whichever way it agrees."""
        return self.ways[0] if len(self.ways) == 1 else frozenset()

    @property
    def sorts(self):
        return {("sort", self.sort)} if self.sort else set()


@dataclass(frozen=True)
class Utterance:
    mentions: tuple
    starts_segment: bool = False


@dataclass(frozen=True)
class Discourse:
    """`declared` maps entities to their features. `text` is the same discourse in the DSL.

    The brute force leaves out the definitions named in `without`, so that a test can tell whether they matter.
    """

    utterances: tuple
    declared: dict
    text: str
    without: frozenset = frozenset()
