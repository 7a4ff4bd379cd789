"""Recognises an "it" that refers to nothing. English treebanks mark it, but spaCy's models do not."""

from ..names import fold
from ..trees.model import Tree

_WEATHER_VERBS = frozenset(["rain", "snow", "drizzle", "hail", "sleet", "thunder", "pour"])
_WEATHER = frozenset(["cloudy", "foggy", "rainy", "snowy", "stormy", "sunny", "windy", "raining", "snowing"])
_TIMES = frozenset(["time", "o'clock", "noon", "midnight", "dawn", "dusk", "morning", "afternoon", "evening", "night"])
_COPULAS = frozenset(["be", "become", "get", "remain", "seem", "feel", "prove"])
_RAISING_VERBS = frozenset(["seem", "appear", "happen", "turn", "follow", "matter", "occur", "look", "sound"])
# "It took an hour to get there", "it helps to ask".
_EFFORT_VERBS = frozenset(["take", "cost", "help", "hurt", "pay", "make"])
_JUDGING_VERBS = frozenset(["make", "find", "think", "consider", "deem"])
_CLAUSES = ("ccomp", "xcomp", "advcl", "csubj")


def is_pleonastic(tree: Tree, index: int) -> bool:
    word = tree.words[index]
    if fold(word.form) != "it" or word.head is None:
        return False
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
