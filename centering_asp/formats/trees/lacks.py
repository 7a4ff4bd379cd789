"""Finds what a document lacks that the reader relies on."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..gaps import Gap, Lack, gap
from ..lexicon import Lexicon
from .language import UNKNOWN_LANGUAGE
from .model import Document, Word
from .phrases import Described, is_typed

RELATIONS = frozenset([
    "acl", "advcl", "advmod", "amod", "appos", "aux", "case", "cc", "ccomp", "clf", "compound", "conj", "cop", "csubj",
    "dep", "det", "discourse", "dislocated", "expl", "fixed", "flat", "goeswith", "iobj", "list", "mark", "nmod",
    "nsubj", "nummod", "obj", "obl", "orphan", "parataxis", "punct", "reparandum", "root", "vocative", "xcomp",
])  # fmt: skip
_PARSE = "Run a Universal Dependencies parser, such as UDPipe, over the words, and keep the MISC column."

_NO_SYNTAX = Lack(
    "no-syntax", "there is no syntax", "sentence", f"Their mentions have no role and no clause.\n{_PARSE}"
)
_NO_FEATURES = Lack(
    "no-features", "the FEATS column is empty", "sentence", f"Their nouns are all taken as singular.\n{_PARSE}"
)
_OTHER_LABELS = Lack(
    "other-labels",
    "some labels are not those of Universal Dependencies 2",
    "word",
    f"A mention under such a label has no role.\n{_PARSE}",
)
_NO_TYPES = Lack(
    "no-types",
    "there are no entity types",
    "mention",
    "The nouns show no gender either, so a pronoun for a person also agrees with a thing, and accuracy falls.\n"
    "Give each mention its etype, as in Entity=(e1-person-1).",
)
_NO_LEXICON = Lack(
    "no-corpus-lexicon",
    "there is no lexicon for the language",
    "pronoun",
    "They agree by their features alone, and a possessive often has none of its owner's.\n"
    "Name the language with --language CODE, or add lexicon/CODE.toml to a copy of the rules.",
)
_NO_PERSON = Lack(
    "no-person",
    "personal pronouns without a Person feature are taken as third person",
    "pronoun",
    'An "I" or a "you" among them is resolved and scored like a "she".\n'
    "Add Person=1 or Person=2 to those, or list them under [participants] in a lexicon.",
)
_OTHER_LEXICON = Lack(
    "other-lexicon",
    "the theories have different lexicons, and the trees were read with the first one's",
    "sentence",
    "To read them with another theory's, put it first or run it alone.",
)


def find_lacks(
    document: Document,
    sentences: Sequence[Sequence[Described]],
    language: str,
    lexicons: Sequence[Lexicon],
    natural_gender: bool,
) -> Iterator[Gap]:
    """`sentences` has the mentions of each tree, and `lexicons` each theory's for this language."""
    heads = [(m, tree.words[m.head]) for tree, found in zip(document.trees, sentences, strict=True) for m in found]
    mentions = [mention for mention, _ in heads]
    words = [word for tree in document.trees for word in tree.words if not word.empty]
    unparsed = sum(all(word.relation in ("_", "") for word in tree.words) for tree in document.trees)
    labels = Counter(word.relation for word in words if word.base_relation not in RELATIONS)
    del labels["_"], labels[""]
    pronouns = sum(mention.person == 3 for mention in mentions)
    featureless = pronouns and not unparsed and not any(word.features for word in words)
    untyped = pronouns and natural_gender and not any(is_typed(mention.phrase) for mention in mentions)
    unlisted = sum(bool(m.person) or head.upos == "PRON" for m, head in heads) if lexicons[0] == Lexicon() else 0
    personless = Counter(head.spelling for mention, head in heads if _person_is_assumed(mention, head, lexicons[0]))
    found = {
        _NO_SYNTAX: Counter({"": unparsed}),
        _OTHER_LABELS: labels,
        _NO_FEATURES: Counter({"": len(document.trees) if featureless else 0}),
        _NO_TYPES: Counter({"": len(mentions) if untyped else 0}),
        _NO_LEXICON: Counter({"unknown" if language == UNKNOWN_LANGUAGE else language: unlisted}),
        _NO_PERSON: personless,
        _OTHER_LEXICON: Counter({"": len(document.trees) if any(other != lexicons[0] for other in lexicons) else 0}),
    }
    return (gap(lack, document.place, cases) for lack, cases in found.items() if cases.total())


def _person_is_assumed(mention: Described, head: Word, lexicon: Lexicon) -> bool:
    stated = "Person" in head.features or "Person[psor]" in head.features
    return mention.person == 3 and mention.tags.form == "pron" and not stated and not lexicon.third_person
