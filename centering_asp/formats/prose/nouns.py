"""What a noun phrase shows by itself: its words, its article, and whether it is a person or a thing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..lexicon import Lexicon
from ..names import fold
from ..trees.agreement import gender_of_person, noun_number
from ..trees.model import Phrase, Tree, Word
from ..trees.phrases import PERSON, THING
from .noun_phrases import is_personal, modified_noun
from .quotations import is_mark

ORGANIZATION, PLACE, TIME = "organization", "place", "time"
# spaCy's labels for names, in its English models and in the others.
_CATEGORIES = {
    **dict.fromkeys(("PERSON", "PER"), PERSON),
    "ORG": ORGANIZATION,
    **dict.fromkeys(("GPE", "LOC", "FAC"), PLACE),
    **dict.fromkeys(("DATE", "TIME"), TIME),
    **dict.fromkeys(("MONEY", "PERCENT", "EVENT", "LAW", "LANGUAGE", "PRODUCT", "WORK_OF_ART"), THING),
}


@dataclass(eq=False)
class Noun:
    """A mention that is no personal or relative pronoun. `sentence` numbers its tree.

    `parts` are its head and the rest of its name or compound. `modifiers` are the adjectives and nouns that narrow it.
    Its `category` is a person, a thing or a kind of thing. It is only a guess unless the noun is `sure`.
    The `likely_gender` helps to choose among people, and is too weak for a tag.
    """

    tree: Tree
    sentence: int
    head: int
    phrase: Phrase
    lemma: str
    is_name: bool
    parts: tuple[str, ...]
    modifiers: frozenset[str]
    article: str
    number: str | None
    gender: str | None
    category: str | None
    sure: bool
    likely_gender: str | None = None

    @property
    def word(self) -> Word:
        return self.tree.words[self.head]

    @property
    def sort(self) -> str | None:
        return self.category if self.category in (None, PERSON) else THING

    def dependents(self, *relations: str) -> list[Word]:
        return [self.tree.words[child] for child in self.tree.children(self.head, *relations)]


def find_nouns(trees: Sequence[Tree], lexicon: Lexicon) -> Iterator[Noun]:
    for number, tree in enumerate(trees):
        for head, phrase in sorted(single_phrases(tree).items()):
            is_pronoun = is_personal(tree, head, lexicon) or modified_noun(tree, head) is not None
            if not is_pronoun and tree.words[head].upos not in ("VERB", "AUX"):
                yield _noun(tree, number, head, phrase, lexicon)


def single_phrases(tree: Tree) -> dict[int, Phrase]:
    """The phrases by their heads, without the coordinations."""
    return {tree.head_of(phrase): phrase for phrase in reversed(tree.phrases)}


def share_a_clause(noun: Noun, other: Noun) -> bool:
    if noun.tree is not other.tree:
        return False
    ours, theirs = (noun.tree.words[noun.tree.first_conjunct(one.head)].head for one in (noun, other))
    return ours == theirs or ours == other.head or theirs == noun.head


def lemma_of(word: Word) -> str:
    return fold(word.form if word.lemma in ("", "_") else word.lemma)


def _noun(tree: Tree, sentence: int, head: int, phrase: Phrase, lexicon: Lexicon) -> Noun:
    word = tree.words[head]
    inside = sorted(_compound(tree, head))
    parts = tuple(fold(tree.words[index].form).rstrip(".") for index in inside)
    narrowing = {*inside, *tree.children(head, "amod", "nummod")} - {head}
    modifiers = frozenset(lemma_of(tree.words[index]) for index in narrowing)
    modifiers |= lexicon.contrasts.intersection(tree.words[det].spelling for det in tree.children(head, "det"))
    article = _article(tree, head, lexicon)
    # "The Customer" and "the Fox" are common nouns, whatever their capitals.
    listed = not {parts[-1], parts[-1].removesuffix("s")}.isdisjoint(lexicon.people | lexicon.people_or_things)
    is_name = word.upos == "PROPN" and not (listed and article != "none" and len(parts) == 1)
    # A bill is not Bill.
    shows_gender = article == "none" if is_name else lemma_of(word) not in lexicon.first_names
    gender = gender_of_person(tree, head, lexicon) if shows_gender else None
    number = noun_number(tree, head, lexicon)
    noun = Noun(
        tree, sentence, head, phrase, lemma_of(word), is_name, parts, modifiers, article, number, gender, None, True
    )
    noun.category, noun.sure = _name_category(noun, lexicon) if is_name else (_category(noun, lexicon), True)
    return noun


def _compound(tree: Tree, head: int) -> set[int]:
    titles = [child for child in tree.children(head, "nmod") if tree.words[child].relation == "nmod:desc"]
    return {head}.union(titles, *(_compound(tree, child) for child in tree.children(head, "compound", "flat")))


def _article(tree: Tree, head: int, lexicon: Lexicon) -> str:
    for word in (tree.words[child] for child in tree.children(head)):
        if word.relation.endswith(":poss") or word.has("Poss", "Yes"):
            return "possessive"
        if word.base_relation in ("det", "case") and word.spelling in lexicon.definite_articles:
            return "definite"
        if word.relation == "det" and word.spelling in lexicon.demonstratives:
            return "demonstrative"
        if word.relation == "det":
            return "indefinite" if word.spelling in lexicon.indefinite_articles else "quantifier"
    return "none"


def _category(noun: Noun, lexicon: Lexicon) -> str | None:
    word, spellings = noun.word, {noun.lemma, fold(noun.word.form)}
    if noun.gender or spellings & lexicon.people:
        return PERSON
    if _CATEGORIES.get(word.features.get("NamedEntity", "")) == TIME:
        return TIME
    if word.features.get("NamedEntity") in ("MONEY", "PERCENT") or any(map(str.isdigit, word.form)):
        return THING
    if not lexicon.people or spellings & (lexicon.people_or_things | lexicon.pairs):
        return None  # without a list of people, nothing tells them from things
    if noun.lemma in lexicon.organization_nouns or noun.lemma in lexicon.place_nouns:
        return ORGANIZATION if noun.lemma in lexicon.organization_nouns else PLACE
    ending = noun.lemma.endswith(tuple(lexicon.person_endings)) and not noun.lemma.endswith(
        tuple(lexicon.thing_endings)
    )
    return None if ending or word.upos in ("NUM", "ADJ", "DET") else THING


def _name_category(noun: Noun, lexicon: Lexicon) -> tuple[str | None, bool]:
    labelled, bare = _CATEGORIES.get(noun.word.features.get("NamedEntity", "")), noun.article == "none"
    if len(noun.parts) > 1 and noun.parts[-1] in lexicon.organization_words:
        return ORGANIZATION, True
    if noun.gender or (bare and noun.parts[0] in lexicon.titles):
        return PERSON, True
    if noun.parts[-1] in lexicon.places:
        return PLACE, True
    if labelled == TIME or _is_title_of_a_work(noun):
        return (TIME if labelled == TIME else THING), True
    if bare and any(word.spelling in lexicon.locatives for word in noun.dependents("case")):
        return (ORGANIZATION if labelled == ORGANIZATION else PLACE), labelled != PERSON
    if noun.lemma in lexicon.people:
        return PERSON, True
    if bare or labelled != PERSON:
        # "The Badger" may be anyone, where "the Thames" and "the BBC" are known not to be.
        doubtful = not bare and len(noun.parts) == 1 and labelled != PLACE and not noun.word.form.isupper()
        return (None if doubtful else labelled), False
    return None, False


def _is_title_of_a_work(noun: Noun) -> bool:
    before, after = noun.phrase.words[0] - 1, noun.phrase.words[-1] + 1
    words = noun.tree.words
    return before >= 0 and after < len(words) and is_mark(words[before].form) and is_mark(words[after].form)
