"""Guesses which tag a writer meant."""

import difflib
from collections.abc import Collection

# What a tag stands for, and what other schemes call it. Letters alone would turn prep into pred.
_OTHER_NAMES = {
    "subj": "subject nsubj nom nominative",
    "obj": "object direct dobj do acc accusative",
    "obj2": "indirect iobj io dat dative",
    "obl": "oblique prep preposition prepositional pp pobj",
    "adj": "adjunct adv adverbial",
    "poss": "possessive possessor gen genitive",
    "masc": "masculine male man boy m he",
    "fem": "feminine female woman girl f she",
    "neut": "neuter neutral inanimate n it",
    "com": "common uter c",
    "sg": "singular sing",
    "pl": "plural they",
    "pron": "pronoun pronominal",
    "refl": "reflexive reciprocal",
    "name": "proper propn",
    "def": "definite",
    "indef": "indefinite",
    "evoked": "old given",
    "new": "brand-new",
    "pred": "predicative predicate appositive",
    "stress": "stressed accented contrastive emphatic",
    "sort:person": "person human",
}
_MEANINGS = {name: tag for tag, names in _OTHER_NAMES.items() for name in names.split()}
_OTHER_CLAUSES = {
    "untensed": "inf infinitive infinitival gerund gerundive participle participial nonfinite non-finite xcomp",
    "tensed": "finite adverbial subordinate",
    "speech": "quote quoted quotation",
}
_SHORTEST_GUESS = 3
_LEAST_LIKENESS = 0.8


def tag_meant(word: str, tags: Collection[str]) -> str | None:
    """The tag that a word is another name for, or a misspelling or the start of."""
    if word in _MEANINGS:
        return _MEANINGS[word]
    spellings = {tag: tag for tag in tags} | {n: tag for n, tag in _MEANINGS.items() if len(n) > _SHORTEST_GUESS}
    near = [s for s in spellings if within_a_slip(word, s) or (len(word) >= _SHORTEST_GUESS and s.startswith(word))]
    found = difflib.get_close_matches(word, near or spellings, n=1, cutoff=0 if near else _LEAST_LIKENESS)
    return spellings[found[0]] if found else None


def clause_meant(tag: str) -> str:
    """The clause: tag that another name for its kind stands for, or else the tag itself."""
    kind = tag.removeprefix("clause:")
    return next((f"clause:{ours}" for ours, names in _OTHER_CLAUSES.items() if kind in names.split()), tag)


def within_a_slip(one: str, other: str) -> bool:
    """Whether at most one letter was added, dropped or changed, or two neighbours were swapped."""
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    swapped = one[1::-1] + one[2:]
    return other in (one[1:], swapped) or other[1:] in (one, one[1:])
