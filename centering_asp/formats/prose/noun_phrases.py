"""Finds the mentions of a parsed sentence: its noun phrases, pronouns and coordinations, but no empty "it"."""

from collections.abc import Iterator

from ..lexicon import Lexicon
from ..names import fold
from ..trees.model import NO_ENTITY, Phrase, Tree

_ARGUMENTS = ("nsubj", "obj", "iobj", "obl", "nmod", "appos", "conj", "xcomp", "root")
_NOT_MENTIONS = ("compound", "flat", "fixed", "amod", "nummod", "quantmod", "det", "expl", "case", "mark", "cc", "aux")
_MODIFIERS = ("det", "amod", "compound", "flat", "nummod", "quantmod", "nmod", "acl")
_WEATHER_VERBS = frozenset(["rain", "snow", "drizzle", "hail", "sleet", "thunder", "pour"])
_WEATHER = frozenset(["cloudy", "foggy", "rainy", "snowy", "stormy", "sunny", "windy", "raining", "snowing"])
_TIMES = frozenset(["time", "o'clock", "noon", "midnight", "dawn", "dusk", "morning", "afternoon", "evening", "night"])
_COPULAS = frozenset(["be", "become", "get", "remain", "seem", "feel", "prove"])
_RAISING_VERBS = frozenset(["seem", "appear", "happen", "turn", "follow", "matter", "occur", "look", "sound"])
# "It took an hour to get there", "it helps to ask".
_EFFORT_VERBS = frozenset(["take", "cost", "help", "hurt", "pay", "make"])
_JUDGING_VERBS = frozenset(["make", "find", "think", "consider", "deem"])
_CLAUSES = ("ccomp", "xcomp", "advcl", "csubj")


def find_phrases(tree: Tree, lexicon: Lexicon) -> Iterator[Phrase]:
    """In the order of their heads, a coordination after its first member. No entity is given yet."""
    heads = {index for index in range(len(tree.words)) if _heads_mention(tree, index, lexicon)}
    for head in sorted(heads):
        words = [head] if is_personal(tree, head, lexicon) else _extent(tree, head)
        yield Phrase(NO_ENTITY, words, head)
        if others := [other for other in _conjoined(tree, head, lexicon) if other in heads]:
            yield Phrase(NO_ENTITY, list(range(words[0], _extent(tree, others[-1])[-1] + 1)), head)


def is_personal(tree: Tree, index: int, lexicon: Lexicon) -> bool:
    word = tree.words[index]
    # German "die" and Spanish "la" are articles and relative pronouns too.
    is_article = word.relation == "det" and not word.has("Poss", "Yes") and word.spelling not in lexicon.possessives
    clipped = word.has("PronType", "Prs") and word.lemma in lexicon.third_person  # 'em
    listed = (lexicon.is_personal(word.spelling) or clipped) and word.upos in ("PRON", "DET")
    return listed and not is_article and modified_noun(tree, index) is None


def modified_noun(tree: Tree, pronoun: int) -> int | None:
    """The head that a relative pronoun's clause modifies."""
    clause = tree.words[pronoun].head
    is_relative = tree.words[pronoun].has("PronType", "Rel") and clause is not None
    return tree.words[clause].head if is_relative and clause and tree.words[clause].base_relation == "acl" else None


def _heads_mention(tree: Tree, index: int, lexicon: Lexicon) -> bool:
    word = tree.words[index]
    if is_personal(tree, index, lexicon):
        return not _is_pleonastic(tree, index)
    if word.base_relation in _NOT_MENTIONS or not any(map(str.isalnum, word.form)):
        return False
    if word.has("PronType", "Rel"):
        host = modified_noun(tree, index)
        return host is not None and host < index and _heads_mention(tree, host, lexicon)
    if word.upos in ("NOUN", "PROPN", "PRON"):
        return fold(word.form) not in ("there", "'s")
    counted = word.upos in ("NUM", "DET") or (word.upos == "ADJ" and bool(tree.children(index, "det", "case")))
    return counted and word.base_relation in _ARGUMENTS and word.head is not None


def _extent(tree: Tree, head: int) -> list[int]:
    """The head with its modifiers, and without its preposition, conjuncts and appositions."""
    inside = {head}
    for child in tree.children(head):
        word = tree.words[child]
        if word.base_relation in _MODIFIERS or (word.relation == "case" and child > head):
            inside |= tree.subtree(child)
    # What follows a name in brackets is an aside.
    if tree.words[head].upos == "PROPN" and [word.form for word in tree.words[head + 1 : head + 2]] == ["("]:
        inside = {index for index in inside if index <= head}
    words = [index for index in inside if tree.words[index].upos != "PUNCT" or index == head]
    first, last = min(words), max(words)
    # "the old (red) boat" and "a boat (a red one)" both keep their brackets whole.
    while last + 1 < len(tree.words) and _closes(tree, first, last + 1):
        last += 1
    return list(range(first, last + 1))


def _closes(tree: Tree, first: int, index: int) -> bool:
    mark, before = fold(tree.words[index].form), [fold(word.form) for word in tree.words[first:index]]
    opening = {")": "(", "]": "[", "}": "{"}.get(mark)
    return before.count(opening) > before.count(mark) if opening else mark == '"' and before.count(mark) % 2 == 1


def _conjoined(tree: Tree, head: int, lexicon: Lexicon) -> list[int]:
    """The later members of "A, B and C". "A or B" is no group."""
    others = [other for other in tree.children(head, "conj") if other > head]
    linkers = {fold(tree.words[linker].form) for other in others for linker in tree.children(other, "cc")}
    return others if linkers and linkers <= lexicon.conjunctions else []


def _is_pleonastic(tree: Tree, index: int) -> bool:
    word = tree.words[index]
    if fold(word.form) != "it" or word.head is None:
        return word.base_relation == "expl"
    if word.base_relation == "obj":
        return any(_is_empty_object(tree, word.head, predicate) for predicate in tree.children(word.head, "xcomp"))
    if word.base_relation != "nsubj":
        return word.base_relation == "expl"
    verb = word.head
    lemma = tree.words[verb].lemma.lower()
    predicates = [child for child in tree.children(verb, "xcomp") if tree.words[child].upos not in ("VERB", "AUX")]
    if lemma in _WEATHER_VERBS or any(_is_weather_verb(tree, child) for child in tree.children(verb, "xcomp")):
        return not tree.children(verb, "obj")
    if lemma in _COPULAS and predicates:
        return any(_is_setting(tree, predicate) or _is_extraposed(tree, verb, predicate) for predicate in predicates)
    if lemma in _RAISING_VERBS or word.relation == "nsubj:pass":
        return any(_introducer(tree, clause) in ("that", "like", "as", "whether", "") for clause in _after(tree, verb))
    if lemma in _EFFORT_VERBS:
        holders = [verb, *tree.children(verb, "obj")]
        return any(_introducer(tree, clause) == "to" for holder in holders for clause in _after(tree, holder))
    return False


def _is_empty_object(tree: Tree, verb: int, predicate: int) -> bool:
    """As in: makes it hard to leave; wants it to rain."""
    judged = tree.words[verb].lemma.lower() in _JUDGING_VERBS and tree.words[predicate].upos == "ADJ"
    return _is_extraposed(tree, predicate, predicate) if judged else _is_weather_verb(tree, predicate)


def _is_weather_verb(tree: Tree, index: int) -> bool:
    return tree.words[index].lemma.lower() in _WEATHER_VERBS and tree.words[index].upos == "VERB"


def _is_setting(tree: Tree, predicate: int) -> bool:
    """As in: it was noon. But not: it was a long night."""
    word = tree.words[predicate]
    dated = word.upos != "ADJ" and word.features.get("NamedEntity") in ("DATE", "TIME")
    return (dated or fold(word.form) in _WEATHER | _TIMES) and not tree.children(predicate, "det", "nmod")


def _is_extraposed(tree: Tree, verb: int, predicate: int) -> bool:
    """As in: it is hard to leave; it is a pity that he left; it was Nora who left."""
    for clause in (*_after(tree, verb), *_after(tree, predicate)):
        introducer = _introducer(tree, clause)
        if introducer == "to":
            # In "it is easy to read", "it" is what is read.
            if tree.words[predicate].upos != "ADJ" or len(tree.subtree(clause)) > 2:
                return not any(fold(tree.words[c].form) in ("too", "enough") for c in tree.children(predicate))
        elif introducer in ("that", "whether", "how", "why") or (
            not introducer and tree.words[predicate].upos == "ADJ"
        ):
            return True
    relative = (
        tree.words[child].has("PronType", "Rel")
        for clause in (*_after(tree, verb), *_after(tree, predicate))
        for child in tree.children(clause)
    )
    return tree.words[predicate].upos in ("PROPN", "PRON") and any(relative)


def _after(tree: Tree, head: int) -> list[int]:
    """The clauses that follow a word and depend on it."""
    clauses = (child for child in tree.children(head, *_CLAUSES, "acl") if child > head)
    return [clause for clause in clauses if tree.words[clause].upos in ("VERB", "AUX")]


def _introducer(tree: Tree, clause: int) -> str | None:
    """The word "to" or a subordinator such as "that"; "" for a bare complement; else None."""
    words = [tree.words[child] for child in tree.children(clause, "mark", "aux", "advmod") if child < clause]
    if any(fold(word.form) == "to" for word in words):
        return "to"
    marks = [fold(word.form) for word in words if word.relation == "mark" or word.upos == "SCONJ"]
    return marks[0] if marks else "" if tree.words[clause].relation == "ccomp" else None
