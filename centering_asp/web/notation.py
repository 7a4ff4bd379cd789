"""What the editors and the legend know of the two languages. It all comes from the readers and the rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from .. import limits
from ..asp.terms import Signature
from ..formats import dsl, syntax, tags
from ..theory.predicates import PUBLIC
from .rule_folder import stock_rules

_DECLARATION = re.compile(r"^#defined (\w+)/(\d+)\. +% (\(.*?\))(?:: (.*))?$", re.MULTILINE)
# For the kinds of tag whose names do not say enough.
_TAG_MEANINGS = {
    "role": "grammatical role",
    "form": "the form of the phrase, if its words do not show it",
    "status": "information status",
    "clause kind": "the span is a clause of this kind",
    "controller": "the understood subject of an untensed clause",
    "predicative": "a description, which does not enter the Cf",
    "topic": "a topic, such as a Japanese wa phrase",
    "empathy": "the empathy locus",
    "stress": "a stressed mention",
    "referent": "= fixes the referent; ? leaves it to the theory",
    "sort": "what kind of thing it is",
    "excluded": "rules out a referent",
    "bridges": "what it belongs to, as in [the lid]{of:pot}",
}
# The rules describe the facts that they are given. These are the predicates that they derive.
_DERIVED = {
    "refers(Mention, Entity)": "the mention's referent",
    "salience(Mention, Key)": "a smaller key stands higher in the Cf",
    "cf(Utterance, Entity, Rank)": "the forward-looking centers, from rank 1",
    "cp(Utterance, Entity)": "the preferred center",
    "cb(Utterance, Entity)": "the backward-looking center",
    "transition(Utterance, Name)": "continue, retain, smooth_shift, ...",
    "cheap(Utterance)": "the Cb is the previous Cp",
    "violation(Utterance, Name)": "derive it to reject a candidate",
    "violation(Utterance, Name, Where)": "for a filter that can be broken more than once",
    "cost(Utterance, Name, Weight, Key)": "derive it to make a candidate less preferred",
    "priority(Name, Level)": "the highest level decides first",
    "renamed(Utterance, Name)": "replaces the transition",
    "transition_rank(Name, Rank)": "Rule 2 prefers a smaller rank",
    "role_rank(Role, Rank)": "a smaller rank stands higher in the Cf",
    "grid(Utterance, Entity, Cell)": "a cell of the entity grid",
    "grid_role(Role, Cell)": "the cell that a role earns",
    "label(Name, Text)": "what explanations call a filter or a preference",
    "message(Name, Text)": "how they describe it",
    "message(Utterance, Name, Text)": "the same, for one candidate",
    "setting(Name, Value)": "chooses a value, or tests it",
    "option(Name, Value)": "declares a value of a setting",
    "option(Name, Value, File)": "the same, and choosing it loads the file",
    "refuse(Text)": "stops with this message",
    "remember(Utterance, Entity, Property)": "later utterances are to recall this",
    "forget(Utterance, Entity, Property)": "they are not",
    "shelve(Utterance, Shelf, Entity, Rank)": "keeps an entity for later searches",
    "finds(Mention, Entity, Source, Place)": "the search for an antecedent meets the entity",
    "source_order(Source, N)": "the order of the search",
    "one_step(Source)": "other preferences choose within this source",
    "known(Utterance, Entity, Feature, Value)": "a gender, number or sort that the entity has",
    "may_bind(Binder, Mention)": "the reflexive may refer to the binder",
    "is_a(Kind, Wider)": "one kind of thing belongs to another, for bridging",
    "part_of(Kind, Whole)": "one kind of thing is a part of another",
    "theta_rank(Role, Rank)": "the order of thematic roles",
    "factor(Mention, Entity, Name)": "speaks for or against a referent, in a weighted theory",
    "weight(Name, N)": "how much a factor counts",
    "encoder_gives(Mention, Entity, Least)": "the encoder gives the entity at least this percentage",
    "encoder_model(Language, Name)": "the pretrained encoder for a language",
    "encoder_weights(Fingerprint, Weights)": "how much each of its features counts",
    "to_word(Utterance, Mention, Entity)": "the form of this mention is to be chosen",
    "for_pronoun(Mention, Why)": "a reason for a pronoun",
    "against_pronoun(Mention, Why)": "a reason against one",
    "predicted(Mention, Form)": "pronoun or full",
    "try_pronoun(Mention)": "derive it to learn how a pronoun here would be heard",
    "heard_as(Mention, Entity)": "what the best readings take such a pronoun for",
    "form_factor(Mention, Name)": "speaks for or against a pronoun, in learned production",
    "form_weight(Name, N)": "how much such a factor counts",
    "advice(Where, Kind, Message)": "advice on a mention or an utterance",
    "reword(Mention, Words)": "what to put in its place",
    "remedy(Where, Message)": "or else what to do",
}


@dataclass(frozen=True)
class Entry:
    """`word` is what completion types, and `usage` what the legend shows."""

    word: str
    usage: str
    meaning: str


def vocabulary() -> dict[str, list[Entry]]:
    return {
        "tags": [
            Entry(tag, tag + "NAME" * takes_name, _TAG_MEANINGS.get(kind, kind))
            for tag, takes_name, kind in tags.built_in()
        ],
        "directives": [Entry(word, *usage.partition(", ")[::2]) for word, usage in dsl.USAGE.items()],
        "predicates": list(_predicates()),
    }


def _predicates() -> Iterator[Entry]:
    described: dict[Signature, Entry] = {}
    declarations = stock_rules()["core/input.lp"] + stock_rules()["encoder/evidence.lp"]
    for name, arity, arguments, meaning in _DECLARATION.findall(declarations):
        described[name, int(arity)] = Entry(name, name + arguments, meaning)
    for usage, meaning in _DERIVED.items():
        name = usage.partition("(")[0]
        described[name, usage.count(",") + 1] = Entry(name, usage, meaning)
    yield from (entry for predicate, entry in described.items() if predicate in PUBLIC)
    yield from (Entry(name, f"{name}/{arity}", "") for name, arity in sorted(PUBLIC - described.keys()))


def tokens(line: str) -> list[tuple[str, str]]:
    """The grammar's terminals for as much of a line as it can read, each with its text."""
    return [(token.type, str(token)) for token in syntax.tokens(re.sub(r"\s", " ", line[: limits.LINE_CHARACTERS]))]
