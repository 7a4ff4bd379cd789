"""Finds the clauses of a dependency tree, with their kinds and tags, such as `verb` and `connective`.

These come from the tree alone, never from its coreference.
"""

from collections.abc import Iterator

from ...discourse import OwnTags
from ..lexicon import Lexicon
from .model import Stretch, Tree, Word, around_head
from .naming import plain_name

_QUOTES = frozenset(['"', "'", "“", "”", "„", "«", "»", "‘", "’", "‚", "``", "''", "「", "」"])
_CLAUSAL = ("acl", "ccomp", "csubj", "advcl", "parataxis", "conj", "xcomp")
_SUBJECTS = ("nsubj", "csubj", "expl")


def find_clauses(tree: Tree) -> Iterator[Stretch[str]]:
    for index, word in enumerate(tree.words):
        if word.head is None or (kind := _kind(tree, index)) is None:
            continue
        clause = around_head(tree, tree.subtree(index), index, kind)
        if word.base_relation in ("ccomp", "parataxis", "dep") and _is_quoted(tree, clause):
            clause.content = "speech"
        while clause.first < index and _is_stop(tree, clause.first):
            clause.first += 1
        while clause.last > index and _is_stop(tree, clause.last):
            clause.last -= 1
        if not all(inner.empty for inner in tree.words[clause.first : clause.last + 1]):
            yield clause


def _kind(tree: Tree, index: int) -> str | None:
    word = tree.words[index]
    if word.relation.endswith(":relcl"):
        return "relative"
    if word.base_relation not in _CLAUSAL:
        return None
    has_subject = bool(tree.children(index, *_SUBJECTS))
    if word.upos not in ("VERB", "AUX") and not has_subject and not tree.children(index, "cop"):
        return None
    finite = _is_finite(tree, index, has_subject)
    match word.base_relation:
        case "acl" if finite and any(tree.words[child].has("PronType", "Rel") for child in tree.children(index)):
            return "relative"
        case "acl" | "ccomp" | "csubj":
            return "complement" if finite else "untensed"
        case "advcl" | "parataxis":
            return "tensed" if finite else "untensed"
        case "conj":
            # Without a subject of its own it is a conjoined verb phrase.
            return "tensed" if finite and has_subject else "untensed"
    return "untensed"


def _is_finite(tree: Tree, index: int, has_subject: bool) -> bool:
    verbs = [tree.words[verb] for verb in (index, *tree.children(index, "aux", "cop"))]
    if any(verb.has("VerbForm", "Fin") for verb in verbs):
        return True
    # A Slavic past tense is a participle with a subject, and some treebanks have no verb forms at all.
    marked = any("VerbForm" in verb.features for verb in verbs)
    return has_subject and (not marked or (verbs[0].has("Tense", "Past") and verbs[0].has("Voice", "Act")))


def _is_quoted(tree: Tree, clause: Stretch[str]) -> bool:
    def quote_near(index: int) -> bool:
        return any(map(_is_quote, tree.words[max(index - 1, 0) : index + 2]))

    opened, closed = quote_near(clause.first), quote_near(clause.last) or quote_near(clause.last + 1)
    # A quotation may have begun in an earlier sentence, or go on into the next.
    return (opened and closed) or (closed and clause.first == 0) or (opened and clause.last >= len(tree.words) - 2)


def _is_quote(word: Word) -> bool:
    """The apostrophe of "the boys' room" is a particle."""
    return word.form in _QUOTES and word.upos != "PART"


def _is_stop(tree: Tree, index: int) -> bool:
    return tree.words[index].upos == "PUNCT" and not _is_quote(tree.words[index])


def clause_tags(tree: Tree, head: int) -> OwnTags:
    found = [("verb", _verb(tree, head)), *(("connective", words) for words in _connectives(tree, head))]
    if _is_passive(tree, head):
        found.append(("voice", "passive"))
    # A missing lemma is "_", and has no plain name.
    return tuple((key, value) for key, words in found if (value := plain_name(words)))


def coordination_tags(tree: Tree, head: int, lexicon: Lexicon) -> OwnTags:
    """For a tensed clause that stands beside its parent, where no word of the lexicon shows it."""
    shown = any(tree.words[child].spelling in lexicon.coordinators for child in tree.children(head, "cc"))
    return (("coordinated", "yes"),) if tree.words[head].base_relation == "conj" and not shown else ()


def _is_passive(tree: Tree, head: int) -> bool:
    return any(tree.words[child].relation.endswith(":pass") for child in tree.children(head))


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
