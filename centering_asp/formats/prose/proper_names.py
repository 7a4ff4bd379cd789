"""Tells which names are one, and whether their bearer is a person."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from ..lexicon import Agreement, Lexicon
from ..trees.model import Tree
from ..trees.phrases import PERSON
from .noun_phrases import is_personal
from .nouns import PLACE, TIME, Noun, lemma_of

_NAMESAKES = 20


def group_names(nouns: Sequence[Noun], trees: Sequence[Tree], lexicon: Lexicon) -> list[list[Noun]]:
    """The mentions of each bearer of a name. They are all given the category that they show together."""
    bearers: list[list[Noun]] = []
    by_word: dict[str, list[list[Noun]]] = defaultdict(list)
    for noun in (noun for noun in nouns if noun.is_name):
        words = _without_titles(noun, lexicon)
        namesakes = (known for word in words[::-1] for known in islice(reversed(by_word[word]), _NAMESAKES))
        bearer = next((known for known in namesakes if _is_called(known, noun, lexicon)), None)
        if bearer is None:
            bearers.append(bearer := [])
            for word in {*words, _initials(noun)}:
                by_word[word].append(bearer)
        bearer.append(noun)
    for bearer in bearers:
        category, sure = _category(bearer, trees, lexicon)
        gender = next((noun.gender for noun in bearer if noun.gender), None)
        likely = likely_gender(bearer, trees, lexicon)
        for noun in bearer:
            noun.category, noun.sure, noun.gender, noun.likely_gender = category, sure, gender, likely
    return bearers


def _without_titles(noun: Noun, lexicon: Lexicon) -> tuple[str, ...]:
    """Without all that comes before the last title, too: "former Prime Minister Lind"."""
    titles = [at for at, part in enumerate(noun.parts[:-1]) if part in lexicon.titles or part in lexicon.people]
    return noun.parts[titles[-1] + 1 :] if titles else noun.parts


def _initials(noun: Noun) -> str:
    words = (noun.tree.words[index] for index in noun.phrase.words)
    return "".join(word.form[0] for word in words if word.upos == "PROPN").lower()


def _is_called(bearer: Sequence[Noun], noun: Noun, lexicon: Lexicon) -> bool:
    first = bearer[0]
    known, words = _without_titles(first, lexicon), _without_titles(noun, lexicon)
    if TIME in (first.category, noun.category):
        return first.parts == noun.parts
    if noun.gender and any(other.gender not in (None, noun.gender) for other in (first, bearer[-1])):
        return False
    if known == words:
        # The University of Oslo is not the University of Bergen.
        ours, theirs = (_complement(one) for one in (noun, first))
        return not (ours and theirs) or ours == theirs
    if noun.word.form.isupper() and len(words) == 1 and words[0] == _initials(first):
        return True
    if words[:-1] == known and words[-1] in lexicon.legal_forms:
        return True
    if first.category in (PERSON, None):
        # "Quinn" is Nora Quinn. So is a later "Nora Quinn", if she has only had a title before.
        return set(words) <= set(known) or (known == words[-1:] and known != first.parts)
    # "Northstar" is Northstar Ferries, but "Oslo" is not Oslo Airport, nor "York" New York.
    if noun.category == PLACE and noun.sure:
        return False
    return words == known[: len(words)] or (
        not first.sure and first.category != PLACE and words == known[-len(words) :]
    )


def _complement(noun: Noun) -> set[str]:
    return {word.spelling for word in noun.dependents("nmod") if word.upos == "PROPN" and noun.article != "none"}


def _category(bearer: Sequence[Noun], trees: Sequence[Tree], lexicon: Lexicon) -> tuple[str | None, bool]:
    """The small models take many an unknown first name for a firm or a town, so what the bearer does counts too."""
    if certain := Counter(noun.category for noun in bearer if noun.sure):
        return certain.most_common(1)[0][0], True
    labels = Counter(noun.category for noun in bearer if noun.category)
    labelled = labels.most_common(1)[0][0] if labels else None
    if not lexicon.natural_gender or any(noun.article != "none" or noun.word.form.isupper() for noun in bearer):
        return labelled, False
    if any(_does_as_people_do(noun, lexicon) for noun in bearer):
        return PERSON, True
    pronouns = Counter(gender for noun in bearer for gender in _pronouns_after(noun, trees, lexicon))
    personal, neuter = pronouns["masc"] + pronouns["fem"], pronouns["neut"]
    if neuter > personal:
        return (None if labelled == PERSON else labelled), False
    longest = max(len(noun.parts) for noun in bearer)
    acts = any(_acts(noun) for noun in bearer)
    if personal:
        return PERSON, labelled in (PERSON, None) or longest == 1
    if acts and (longest == 1 or not labelled):
        return PERSON, False
    if longest == 1 and labelled != PERSON and any(_is_near_people(noun, trees, lexicon) for noun in bearer):
        return (None if labelled else PERSON), False
    return labelled, False


def _is_near_people(noun: Noun, trees: Sequence[Tree], lexicon: Lexicon) -> bool:
    """Whether it is an argument, with a "he" or a "she" in its sentence or the next."""
    words = (word for tree in trees[noun.sentence : noun.sentence + 2] for word in tree.words)
    is_argument = noun.word.base_relation in ("obj", "obl")
    return is_argument and any(word.spelling in lexicon.referring_pronouns for word in words)


def _does_as_people_do(noun: Noun, lexicon: Lexicon) -> bool:
    word = noun.word
    if word.head is None or word.base_relation != "nsubj":
        return word.relation == "vocative"
    return lemma_of(noun.tree.words[word.head]) in lexicon.personal_verbs


def _acts(noun: Noun) -> bool:
    word = noun.tree.words[noun.tree.first_conjunct(noun.head)]
    return word.base_relation in ("nsubj", "iobj") or word.relation == "nmod:poss"


def likely_gender(mentions: Sequence[Noun], trees: Sequence[Tree], lexicon: Lexicon) -> str | None:
    """From a word that shows it, else from the pronouns that follow, else from the ending of a first name."""
    shown = Counter(noun.gender for noun in mentions if noun.gender)
    shown = shown or Counter(g for noun in mentions for g in _pronouns_after(noun, trees, lexicon) if g != "neut")
    if shown:
        return shown.most_common(1)[0][0]
    names = (_without_titles(noun, lexicon)[0] for noun in mentions if noun.is_name)
    return "fem" if next(names, "").endswith(tuple(lexicon.feminine_endings)) else None


def _pronouns_after(noun: Noun, trees: Sequence[Tree], lexicon: Lexicon) -> Iterator[str]:
    """The genders of the pronouns that seem to go on from a subject: its verb's possessives, and the next subject.

    An "it" that only is something, as in "It was long", shows nothing.
    """
    if noun.word.base_relation not in ("nsubj", "root"):
        return
    following = trees[noun.sentence + 1 : noun.sentence + 2]
    for tree, start in ((noun.tree, noun.head + 1), *((tree, 0) for tree in following)):
        for head in (head for head in map(tree.head_of, tree.phrases) if head >= start):
            word = tree.words[head]
            if word.base_relation == "nsubj" and not is_personal(tree, head, lexicon):
                return
            gender = lexicon.third_person.get(word.spelling, (Agreement(),))[0].gender
            acts = word.relation == "nsubj" and word.head is not None
            if gender == "neut" and acts and word.head is not None:
                acts = bool(tree.children(word.head, "obj", "ccomp"))
            if gender and (acts or word.has("Poss", "Yes") or word.has("Reflex", "Yes")):
                yield gender
                return
