"""The `verb` and `connective` tags of a clause. They come from the tree alone, never from its coreference."""

from collections.abc import Iterator

from ...discourse import OwnTags
from .model import Tree, Word
from .naming import plain_name


def clause_tags(tree: Tree, head: int) -> OwnTags:
    found = [("verb", _verb(tree, head)), *(("connective", words) for words in _connectives(tree, head))]
    # A missing lemma is "_", and has no plain name.
    return tuple((key, value) for key, words in found if (value := plain_name(words)))


def main_clause_tags(tree: Tree) -> OwnTags:
    roots = (index for index, word in enumerate(tree.words) if word.head is None and word.relation == "root")
    return next((clause_tags(tree, root) for root in roots), ())


def _verb(tree: Tree, head: int) -> str:
    word = tree.words[head]
    if word.upos != "VERB" and (copulas := tree.children(head, "cop")):
        return tree.words[copulas[0]].lemma
    # Some treebanks call a passive participle an adjective.
    return word.lemma if word.upos in ("VERB", "AUX") or (word.upos == "ADJ" and tree.children(head, "aux")) else ""


def _connectives(tree: Tree, head: int) -> Iterator[str]:
    """Subordinators in a row are one connective, as in "as if"; "and then" is two."""
    found: list[list[int]] = []
    for child in tree.children(head, "mark", "cc", "advmod"):
        if _connects(tree, child, head):
            words = [child, *tree.children(child, "fixed")]
            if found and found[-1][-1] == child - 1 and _is_mark(tree, found[-1][0]) and _is_mark(tree, child):
                found[-1] += words
            else:
                found.append(words)
    return (" ".join(tree.words[index].form for index in words) for words in found)


def _connects(tree: Tree, index: int, head: int) -> bool:
    word = tree.words[index]
    if word.base_relation == "mark":
        return word.upos != "PART"  # the "to" of an infinitive links nothing
    if index > head:
        return False
    if word.base_relation == "cc":
        return word.relation != "cc:preconj"
    # "When" joins a subordinate clause, but in a main clause it asks a question.
    if tree.words[head].head is not None:
        return _is_wh(word)
    return word.upos == "ADV" and not _is_wh(word) and _opens_sentence(tree, index)


def _is_mark(tree: Tree, index: int) -> bool:
    return tree.words[index].base_relation == "mark"


def _is_wh(word: Word) -> bool:
    return word.upos == "SCONJ" or word.has("PronType", "Int") or word.has("PronType", "Rel")


def _opens_sentence(tree: Tree, index: int) -> bool:
    return all(word.upos in ("PUNCT", "CCONJ", "INTJ") or word.empty for word in tree.words[:index])
