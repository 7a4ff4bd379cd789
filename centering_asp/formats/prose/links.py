"""Weighs which earlier noun a noun takes up, if any. scripts/fit_links.py learns the weights."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from ...encoder import Encoder, Question, Rows, load_encoder
from ...errors import InputError, Place
from ..lexicon import Lexicon
from ..trees.model import Tree
from .nouns import Noun, lemma_of, share_a_clause

WEIGHTS = Path(__file__).with_name("links.json")
# The candidates are the latest nouns, and the latest of those that have each of the noun's words.
_NEAR, _ALIKE = 30, 6
_STEPS = (0, 1, 2, 3, 5, 9, 20)


class Choice(NamedTuple):
    """A noun, and the features of each candidate for its antecedent. The first, None, stands for its being new."""

    noun: Noun
    candidates: list[Noun | None]
    features: list[list[str]]


class Weights(NamedTuple):
    """Logarithms of odds: for each feature, and for each number that the `encoder` gives, if there is one.

    Its evidence counts as far as it differs from the `average`.
    """

    features: Mapping[str, float]
    encoder: str = ""
    fingerprint: str = ""
    comparisons: Sequence[float] = ()
    average: float = 0.0


@cache
def bundled_weights(meaning: bool) -> Weights:
    return Weights(**json.loads(WEIGHTS.read_text(encoding="utf-8"))["meaning" if meaning else "structure"])


def links_encoder(folder: str | Path | None = None) -> Encoder:
    """The encoder for which the bundled weights were learned, from the hub or from a copy in a folder."""
    weights = bundled_weights(meaning=True)
    if folder is not None and not Path(folder).is_dir():
        raise InputError("there is no such folder", Place(str(folder)), f"Name one that holds {weights.encoder}.")
    encoder = load_encoder(str(folder or weights.encoder))
    if encoder.fingerprint != weights.fingerprint:
        hint = f"The weights for drafts were learned for {weights.encoder}, and would give noise with any other."
        raise InputError(f"'{folder or weights.encoder}' is not the expected encoder", hint=hint)
    return encoder


def choices(nouns: Sequence[Noun], lexicon: Lexicon) -> Iterator[Choice]:
    """One for each noun but a name that has come up before. The nouns' entities tell only which names are one."""
    with_word: dict[str, list[Noun]] = defaultdict(list)
    nouns = [noun for noun in nouns if noun.word.upos in ("NOUN", "PROPN", "NUM")]
    times = Counter[str]()
    for number, noun in enumerate(nouns):
        if not (noun.is_name and times[_key(noun)]):
            near = nouns[max(number - _NEAR, 0) : number] if noun.is_name or _is_definite(noun) else []
            alike = [other for word in _words(noun) for other in with_word[word][-_ALIKE:]]
            latest_first = sorted({*near, *alike}, key=lambda other: (-other.sentence, -other.head))
            candidates = [other for other in latest_first if _may_corefer(noun, other, lexicon)]
            features, ranks = [list(_alone(noun, lexicon))], Counter[str]()
            for other in candidates:
                match = _match(noun, other)
                features.append(list(_together(noun, other, match, ranks[match], times[_key(other)], lexicon)))
                ranks[match] += 1
            yield Choice(noun, [None, *candidates], features)
        times[_key(noun)] += 1
        for word in _words(noun):
            with_word[word].append(noun)


def scores(choice: Choice, weights: Weights, compared: "Rows | None" = None) -> list[float]:
    totals = [sum(weights.features.get(name, 0.0) for name in names) for names in choice.features]
    if compared is not None:
        import numpy as np

        evidence = np.nan_to_num(compared @ np.array(weights.comparisons) - weights.average)
        totals[1:] = [total + float(more) for total, more in zip(totals[1:], evidence, strict=True)]
    return totals


def comparisons(trees: Sequence[Tree], asked: Sequence[Choice], encoder: Encoder) -> Iterator[Rows]:
    """For each choice, what the encoder sees between the noun's head and each candidate's."""
    spelt = [[word.form + (" " if word.space_after else "") for word in tree.words] for tree in trees]
    for words in spelt:
        words[-1] = f"{words[-1].rstrip()} "
    starts = list(accumulate((len(word) for words in spelt for word in words), initial=0))
    firsts = list(accumulate(map(len, spelt), initial=0))

    def head(noun: Noun) -> list[tuple[int, int]]:
        start = starts[firsts[noun.sentence] + noun.head]
        return [(start, start + len(noun.word.form))]

    questions = (Question(head(one.noun), [head(other) for other in one.candidates if other]) for one in asked)
    return encoder.compare("".join(word for words in spelt for word in words), questions)


def _key(noun: Noun) -> str:
    return noun.phrase.entity if noun.is_name else noun.lemma


def _words(noun: Noun) -> set[str]:
    return {noun.lemma, *noun.parts} if noun.is_name else {noun.lemma}


def _is_definite(noun: Noun) -> bool:
    return noun.article in ("definite", "demonstrative", "possessive")


def _may_corefer(noun: Noun, other: Noun, lexicon: Lexicon) -> bool:
    if noun.tree is other.tree and (noun.head in other.phrase.words or other.head in noun.phrase.words):
        return False
    if share_a_clause(noun, other) and noun.lemma != other.lemma:
        return False
    if noun.gender and other.gender and noun.gender != other.gender:
        return False
    if noun.sure and other.sure and noun.sort and other.sort and noun.sort != other.sort:
        return False
    differ = noun.number and other.number and noun.number != other.number
    return not differ or other.is_name or (noun.lemma in lexicon.collectives and noun.lemma != other.lemma)


def _match(noun: Noun, other: Noun) -> str:
    if noun.lemma == other.lemma or noun.word.spelling == other.word.spelling:
        return "head"
    return "word" if _words(noun) & _words(other) or other.lemma in noun.modifiers else "none"


def _form(noun: Noun) -> str:
    if noun.is_name or noun.word.upos == "NUM":
        return "name" if noun.is_name else "numeral"
    return f"bare-{noun.number or 'sg'}" if noun.article == "none" else noun.article


def _step(count: int) -> int:
    return max(step for step in _STEPS if step <= count)


def _complements(noun: Noun) -> set[str]:
    return {lemma_of(word) for word in noun.dependents("nmod", "acl") if not word.relation.endswith(":poss")}


def _owners(noun: Noun) -> set[str]:
    return {word.spelling for word in noun.dependents() if word.relation.endswith(":poss")}


def _overlap(ours: set[str] | frozenset[str], theirs: set[str] | frozenset[str]) -> str:
    if ours == theirs:
        return "same" if ours else "neither"
    if not ours or not theirs:
        return "added" if ours else "dropped"
    return "fewer" if ours < theirs else "some" if ours & theirs else "other"


def _alone(noun: Noun, lexicon: Lexicon) -> Iterator[str]:
    form = _form(noun)
    yield f"new {form}"
    yield f"new {form} modifiers:{bool(noun.modifiers)} complements:{bool(_complements(noun))}"
    yield f"new role:{noun.word.base_relation}"
    yield f"new {form} subject:{noun.word.base_relation == 'nsubj'}"
    yield f"new category:{noun.category}"
    if noun.modifiers & lexicon.contrasts:
        yield "new contrast"
    if noun.lemma in lexicon.quantities:
        yield "new quantity"
    if noun.article == "none" and noun.dependents("case"):
        yield f"new {form} after-preposition"


def _together(noun: Noun, other: Noun, match: str, rank: int, times: int, lexicon: Lexicon) -> Iterator[str]:
    """`rank` counts the nearer candidates that match as this one does, and `times` the mentions of its word so far."""
    form, categories = _form(noun), f"{noun.category}>{other.category}"
    found = [
        form,
        f"{form}>{_form(other)}",
        f"sentences:{_step(noun.sentence - other.sentence)}",
        f"rank:{_step(rank)}",
        f"times:{_step(times)}",
        f"role:{other.word.base_relation}",
        f"modifiers:{_overlap(noun.modifiers, other.modifiers)}",
        f"complements:{_overlap(_complements(noun), _complements(other))}",
        f"owners:{_overlap(_owners(noun), _owners(other))}",
        f"numbers:{noun.number}>{other.number}",
        f"{categories} names:{noun.is_name}>{other.is_name}",
    ]
    if match == "head":
        found.append(f"{form} modifiers:{_overlap(noun.modifiers, other.modifiers)}")
        found.append(f"{form} far:{noun.sentence - other.sentence > 3}")
    if noun.word.base_relation == other.word.base_relation == "nsubj":
        found.append("subjects")
    if noun.tree is other.tree and noun.word.head == other.word.head:
        found.append("one-verb")
    if noun.gender and noun.gender == other.gender:
        found.append("gender")
    if noun.lemma in lexicon.any_person_nouns:
        found.append(f"any-person>{other.category}")
    return (f"{match} {feature}" for feature in found)
