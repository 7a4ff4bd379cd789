"""Seeded random discourses, as DSL text and as the structure that brute_force.py reads."""

import random
from dataclasses import replace
from functools import partial
from itertools import count

from annotation import Clause, Discourse, Mention, Utterance, group

ROLES = ["subj", "obj", "obj", "obj2", "obl", "adj", "poss"]
CLAUSES = ["tensed", "untensed", "untensed", "complement", "relative", "speech"]
SORTS = ["person", "tool"]
KINDS = ["fem", "fem", "fem", "masc", "masc", "neut", "pl", ""]
PRONOUNS = {
    "en": {"she": ["fem sg"], "her": ["fem sg"], "he": ["masc sg"], "it": ["neut sg"], "they": ["pl"]},
    "de": {"sie": ["fem sg", "pl"], "ihr": ["fem sg", "pl"], "ihm": ["masc sg", "neut sg"], "er": ["masc sg"]},
}
REFLEXIVES = {"en": {"herself": ["fem sg"], "himself": ["masc sg"], "themselves": ["pl"]}, "de": {"sich": [""]}}
PLURALS = {"en": "they", "de": "ihnen"}
CONJUNCTIONS = {"en": "and", "de": "und"}
PARTICIPANTS = {"en": {"I": "speaker", "you": "addressee"}, "de": {"ich": "speaker", "du": "addressee"}}


def features(tags):
    return frozenset(("number" if tag in ("sg", "pl") else "gender", tag) for tag in tags.split())


class _Writer:
    sorts = SORTS

    def __init__(self, seed, entities, kinds, most_open, most_open_in_all):
        self.random = random.Random(seed)
        self.language = self.random.choice(["en", "en", "de"])
        self.kinds = {f"e{n}": self.random.choice(kinds) for n in range(1, entities + 1)}
        self.most_open, self.open_left = most_open, most_open_in_all
        self.introduced, self.clause_ids, self.mentions = set(), count(), []

    def chance(self, probability):
        return self.random.random() < probability

    def perhaps(self, probability, choices):
        return self.random.choice(list(choices)) if self.chance(probability) else None

    def discourse(self, length):
        lines, declared, utterances = [f"@language {self.language}"], {}, []
        for entity, kind in self.kinds.items():
            if self.chance(0.15):
                lines.append(f"@entity {entity} {kind}")
                declared[entity] = features(kind if kind == "pl" else f"{kind} sg")
                self.introduced.add(entity)
        for number in range(length):
            starts_segment = number > 0 and self.chance(0.1)
            self.mentions = []
            lines += ["---"] * starts_segment + [f"Then {self.clause((), ())}."]
            utterances.append(Utterance(tuple(self.mentions), starts_segment))
        return Discourse(tuple(utterances), declared, "\n".join(lines) + "\n")

    def clause(self, clauses, inside):
        roles = [self.random.choice(ROLES) for _ in range(self.random.randint(1, 2 if clauses else 3))]
        if self.chance(0.5 if clauses else 0.8):
            roles[self.random.randrange(len(roles))] = "subj"
        parts = [self.mention(role, clauses, inside) for role in roles]
        if len(clauses) < 2 and self.chance(0.2):
            parts.append(self.subclause(clauses, inside))
        return " met ".join(parts)

    def subclause(self, clauses, inside):
        clause = Clause(next(self.clause_ids), self.random.choice(CLAUSES), self.in_mention(clauses, inside))
        return f"[so {self.clause((*clauses, clause), inside)}]{{clause:{clause.kind}}}"

    def in_mention(self, clauses, inside):
        """Whether the innermost brackets are a mention's."""
        return bool(inside) and self.mentions[inside[-1]].clauses == clauses

    def may_open(self):
        return self.open_left > 0 and sum(mention.open for mention in self.mentions) < self.most_open

    def mention(self, role, clauses, inside):
        entity, excluded, kind = None, None, None
        if self.may_open() and self.chance(0.45 if self.introduced else 0.15):
            self.open_left -= 1
            form, word, ways = self.pronoun(role) if self.chance(0.92) else ("def", "the one", [""])
            excluded = self.perhaps(0.1, self.kinds)
            tags = ["?", excluded and f"not:{excluded}", form == "def" and "def"]
        elif self.chance(0.06):
            word, entity = self.random.choice(list(PARTICIPANTS[self.language].items()))
            form, ways, tags = "pron", [""], []
        elif self.introduced and self.chance(0.08):
            entity = self.random.choice(sorted(self.introduced))
            form, word, ways = self.pronoun(role)
            tags = [f"={entity}"]
        else:
            entity = self.random.choice(list(self.kinds))
            kind = self.kinds[entity] if self.chance(0.85) else ""
            singular = entity not in self.introduced and kind != "pl"
            self.introduced.add(entity)
            form, word, ways = "name", entity.title(), [f"{kind} sg" if singular else kind]
            tags = [f"={entity}", kind, self.perhaps(0.05, self.kinds) and f"of:{self.random.choice(list(self.kinds))}"]
            tags.append(self.perhaps(0.1, ["evoked", "unused", "inferable", "anchored", "new"]))
        sort, pred = self.perhaps(0.12, self.sorts), self.chance(0.06)
        tags += [role, sort and f"sort:{sort}", pred and "pred", self.perhaps(0.06, ["topic", "empathy"])]
        here = (*inside, len(self.mentions))
        ways = tuple(map(features, ways))
        self.mentions.append(Mention(entity, role, form, ways, sort, pred, excluded, clauses, inside))
        if form in ("name", "def") and len(inside) < 2 and self.chance(0.15):
            nested = self.chance(0.7) or len(clauses) > 1
            word += f" of {self.mention('poss', clauses, here) if nested else self.subclause(clauses, here)}"
        return f"[{word}]{{{' '.join(filter(None, tags))}}}"

    def pronoun(self, role):
        if self.chance(0.15):
            return "zero", "", [""]
        form, words = ("refl", REFLEXIVES) if role != "subj" and self.chance(0.2) else ("pron", PRONOUNS)
        return form, *self.random.choice(list(words[self.language].items()))


class _ControlWriter(_Writer):
    """Mostly untensed clauses, with every kind of control and raising, and a reflexive more often."""

    def clause(self, clauses, inside):
        roles = self.random.choices(ROLES, k=1 if clauses else self.random.randint(0, 2))
        raising = bool(clauses) and clauses[-1].opens_with_mention
        if self.chance(0.8 if raising or not clauses else 0.1):
            roles = ["subj", *roles[: self.random.randint(0, 1) if clauses else None]]
        parts = [partial(self.mention, role) for role in roles or ["obl"]]
        if len(clauses) < 2 and self.chance(0.35 if clauses else 0.8):
            parts.insert(0 if not raising and self.chance(0.2) else len(parts), self.subclause)
        return " met ".join(part(clauses, inside) for part in parts)

    def subclause(self, clauses, inside):
        kind = "untensed" if self.chance(0.9) else self.random.choice(CLAUSES)
        control = self.perhaps(0.5, ["subj", "obj", "obj", "none"]) if kind == "untensed" else None
        opening = self.random.choice(["to ", "so ", ""])
        to = opening == "to " and self.language == "en"
        clause = Clause(next(self.clause_ids), kind, self.in_mention(clauses, inside), control, to, not opening)
        tags = f"clause:{kind} control:{control}" if control else f"clause:{kind}"
        return f"[{opening}{self.clause((*clauses, clause), inside)}]{{{tags}}}"

    def pronoun(self, role):
        if self.chance(0.25):
            return "refl", *self.random.choice(list(REFLEXIVES[self.language].items()))
        return super().pronoun(role)


class _GroupWriter(_ControlWriter):
    """Also coordinations, named groups, many plural pronouns, and participants who could be half of a pair."""

    sorts = (*SORTS, "thing")

    def clause(self, clauses, inside):
        return super().clause(clauses, inside) if self.chance(0.4) else _Writer.clause(self, clauses, inside)

    def mention(self, role, clauses, inside):
        add = partial(self.add, role=role, clauses=clauses, inside=inside)
        if self.introduced and self.may_open() and self.chance(0.2):
            return add(PLURALS[self.language], None, "pron", ["pl"])
        if self.chance(0.04):
            word, entity = self.random.choice(list(PARTICIPANTS[self.language].items()))
            return add(word, entity, "pron", ["fem sg"], "fem sg")
        if len(self.introduced) < 3 or self.chance(0.75):
            return super().mention(role, clauses, inside)
        parts = self.random.sample(sorted(self.introduced), self.random.choice([2, 2, 2, 3]))
        if self.chance(0.65):
            return self.coordination(parts, role, clauses, inside)
        word, form = self.random.choice([("the team", "def"), (PLURALS[self.language], "pron")])
        return add(word, group(*parts), form, ["pl"], f"={'+'.join(parts)}")

    def coordination(self, entities, role, clauses, inside):
        here = len(self.mentions)
        whole = Mention(group(*entities), role, "def", (features("pl"),), clauses=clauses, inside=inside)
        self.mentions.append(whole)
        add = partial(self.add, role=role if self.chance(0.3) else "adj", clauses=clauses, inside=(*inside, here))
        words, texts = [], []
        for entity in entities:
            if self.may_open() and self.chance(0.4):
                word, ways = self.random.choice(list(PRONOUNS[self.language].items()))
                texts.append(add(word, None, "pron", ways))
            else:
                texts.append(add(word := entity.title(), entity, "name", [""]))
            words.append(word.lower())
        conjunction = CONJUNCTIONS[self.language]
        if any(mention.open for mention in self.mentions[here:]):
            conjuncts = tuple(range(here + 1, len(self.mentions)))
            self.mentions[here] = replace(whole, entity=f"_{conjunction}_".join(words), conjuncts=conjuncts)
        return f"[{f' {conjunction} '.join(texts)}]{{{role}}}"

    def add(self, word, entity, form, ways, *tags, role, clauses, inside):
        self.open_left -= entity is None
        self.mentions.append(Mention(entity, role, form, tuple(map(features, ways)), clauses=clauses, inside=inside))
        return f"[{word}]{{{' '.join([role, *tags])}}}"


WRITERS = {None: _Writer, "control": _ControlWriter, "groups": _GroupWriter}


def generate(seed, utterances=5, entities=5, kinds=KINDS, most_open=3, most_open_in_all=10**6, rich_in=None):
    """A discourse that uses the parts of the DSL that bear on BFP. `kinds` are the entities' agreement tags.

    Only one that is `rich_in` "control" has control tags and raising. One rich in "groups" has groups as well.
    """
    return WRITERS[rich_in](seed, entities, kinds, most_open, most_open_in_all).discourse(utterances)


def generate_look_alikes(seed, utterances=30):
    """Many entities of few kinds, and a rare kind that sends a pronoun a long way back."""
    kinds = ["fem"] * 5 + ["masc"] * 2 + ["pl"]
    return generate(seed, utterances, entities=24, kinds=kinds, most_open=2)


def random_discourse(seed, **sizes):
    """The DSL text of `generate`."""
    return generate(seed, **sizes).text
