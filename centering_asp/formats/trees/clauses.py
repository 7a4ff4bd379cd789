"""Finds the clauses of a dependency tree, and their kinds."""

from collections.abc import Iterator

from .model import Tree
from .nesting import Stretch, around_head

_QUOTES = frozenset(['"', "“", "”", "„", "«", "»", "‘", "’", "‚", "``", "''", "「", "」"])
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
        case "xcomp":
            return "untensed"
    return None


def _is_finite(tree: Tree, index: int, has_subject: bool) -> bool:
    verbs = [tree.words[verb] for verb in (index, *tree.children(index, "aux", "cop"))]
    if any(verb.has("VerbForm", "Fin") for verb in verbs):
        return True
    # A Slavic past tense is a participle with a subject, and some treebanks have no verb forms at all.
    marked = any("VerbForm" in verb.features for verb in verbs)
    return has_subject and (not marked or (verbs[0].has("Tense", "Past") and verbs[0].has("Voice", "Act")))


def _is_quoted(tree: Tree, clause: Stretch[str]) -> bool:
    def quote_near(index: int) -> bool:
        return any(word.form in _QUOTES for word in tree.words[max(index - 1, 0) : index + 2])

    opened, closed = quote_near(clause.first), quote_near(clause.last) or quote_near(clause.last + 1)
    # A quotation may have begun in an earlier sentence, or go on into the next.
    return (opened and closed) or (closed and clause.first == 0) or (opened and clause.last >= len(tree.words) - 2)


def _is_stop(tree: Tree, index: int) -> bool:
    return tree.words[index].upos == "PUNCT" and tree.words[index].form not in _QUOTES
