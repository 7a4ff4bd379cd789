"""Seeded random discourses, as DSL text and as the structure that brute_force.py reads."""

import random
from itertools import count

from brute_force import Discourse, Mention, Utterance

ROLES = ["subj", "obj", "obj", "obj2", "obl", "adj", "poss"]
CLAUSES = ["tensed", "untensed", "untensed", "complement", "relative", "speech"]
SORTS = ["person", "tool"]
KINDS = ["fem", "fem", "fem", "masc", "masc", "neut", "pl", ""]
PRONOUNS = {
    "en": {"she": ["fem sg"], "her": ["fem sg"], "he": ["masc sg"], "it": ["neut sg"], "they": ["pl"]},
    "de": {"sie": ["fem sg", "pl"], "ihr": ["fem sg", "pl"], "ihm": ["masc sg", "neut sg"], "er": ["masc sg"]},
}
REFLEXIVES = {"en": {"herself": ["fem sg"], "himself": ["masc sg"], "themselves": ["pl"]}, "de": {"sich": [""]}}
PARTICIPANTS = {"en": {"I": "speaker", "you": "addressee"}, "de": {"ich": "speaker", "du": "addressee"}}


def features(tags):
    return frozenset(("number" if tag in ("sg", "pl") else "gender", tag) for tag in tags.split())


class _Writer:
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
        return Discourse(tuple(utterances), declared, frozenset(["speaker", "addressee"]), "\n".join(lines) + "\n")

    def clause(self, clauses, inside):
        roles = [self.random.choice(ROLES) for _ in range(self.random.randint(1, 2 if clauses else 3))]
        if self.chance(0.5 if clauses else 0.8):
            roles[self.random.randrange(len(roles))] = "subj"
        parts = [self.mention(role, clauses, inside) for role in roles]
        if len(clauses) < 2 and self.chance(0.2):
            parts.append(self.subclause(clauses, inside))
        return " met ".join(parts)

    def subclause(self, clauses, inside):
        kind = self.random.choice(CLAUSES)
        return f"[so {self.clause((*clauses, (next(self.clause_ids), kind)), inside)}]{{clause:{kind}}}"

    def mention(self, role, clauses, inside):
        may_open = self.open_left > 0 and sum(mention.open for mention in self.mentions) < self.most_open
        entity, excluded, kind = None, None, None
        if may_open and self.chance(0.45 if self.introduced else 0.15):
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
        sort, pred = self.perhaps(0.12, SORTS), self.chance(0.06)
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


def generate(seed, utterances=5, entities=5, kinds=KINDS, most_open=3, most_open_in_all=10**6):
    """A discourse that uses every part of the DSL that bears on BFP. `kinds` are the entities' agreement tags."""
    return _Writer(seed, entities, kinds, most_open, most_open_in_all).discourse(utterances)


def generate_look_alikes(seed, utterances=30):
    """Many entities of few kinds, and a rare kind that sends a pronoun a long way back."""
    return generate(seed, utterances, entities=24, kinds=["fem"] * 5 + ["masc"] * 2 + ["pl"], most_open=2)


def random_discourse(seed, **sizes):
    """The DSL text of `generate`."""
    return generate(seed, **sizes).text
