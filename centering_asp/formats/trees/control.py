"""The `control` tag of each untensed clause. It comes from the tree alone, never from its coreference.

The tree says which word is the understood subject. The tag can only point at a mention of the clause whose span is
around this one, so it is `none` wherever that would be another word.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ..lexicon import Lexicon
from ..names import fold
from .model import Stretch, Tree
from .phrases import Described

_Piece = Stretch[Described | str]


def find_controls(tree: Tree, pieces: Sequence[_Piece], lexicon: Lexicon) -> dict[int, str]:
    """The tag of each untensed clause, under its head. `pieces` are nested, each before those inside it."""
    if not any(piece.content == "untensed" for piece in pieces):
        return {}
    placed = list(_in_clauses(pieces))
    # Under a clause's head and a role, the heads of its mentions. A conjunct counts as the first one.
    arguments: dict[tuple[int | None, str | None], set[int]] = defaultdict(set)
    for piece, clause in placed:
        if isinstance(piece.content, Described):
            arguments[clause, piece.content.tags.role].add(tree.first_conjunct(piece.head))

    controls = {}
    for piece, parent in placed:
        if piece.content != "untensed":
            continue
        subject = None if arguments[piece.head, "subj"] else _understood_subject(tree, piece.head, lexicon)
        objects = arguments[parent, "obj"] or arguments[parent, "obj2"] or arguments[parent, "obl"]
        if subject is not None and {subject} in (arguments[parent, "subj"], objects):
            controls[piece.head] = "obj" if objects == {subject} else "subj"
            arguments[piece.head, "subj"] = {subject}
        else:
            controls[piece.head] = "none"
    return controls


def _in_clauses(pieces: Sequence[_Piece]) -> Iterator[tuple[_Piece, int | None]]:
    """Each piece, and the head of the innermost clause around it. The main clause is None."""
    around: list[_Piece] = []
    for piece in pieces:
        around = [clause for clause in around if clause.last >= piece.first]
        yield piece, around[-1].head if around else None
        if isinstance(piece.content, str):
            around.append(piece)


def _understood_subject(tree: Tree, verb: int, lexicon: Lexicon) -> int | None:
    """Follows a chain such as "wants to try to leave" up to the word that is the subject of all its verbs."""
    if _subjects(tree, verb):
        return None
    for _ in tree.words:  # a damaged tree may have a cycle
        if (controller := _controller(tree, verb, lexicon)) is not None:
            return controller
        if (above := _shares_subject_with(tree, verb, lexicon)) is None:
            return None
        if subjects := _subjects(tree, verb := above):
            return subjects[0] if tree.words[subjects[0]].base_relation == "nsubj" else None
    return None


def _subjects(tree: Tree, verb: int) -> list[int]:
    # The "sich" of "sich freuen" is an expl:pv, and no subject.
    found = tree.children(verb, "nsubj", "csubj", "expl")
    return [child for child in found if tree.words[child].relation != "expl:pv"]


def _controller(tree: Tree, verb: int, lexicon: Lexicon) -> int | None:
    """The subject of a complement, if it is the object of the verb above or the enhanced graph gives it."""
    word = tree.words[verb]
    if word.head is None or not (word.base_relation == "xcomp" or _acts_on_object(tree, word.head, verb, lexicon)):
        return None
    # The object comes first: enhanced graphs are often made by a program that misreads "you let me finish".
    objects = tree.children(word.head, "obj") or tree.children(word.head, "iobj")
    promises = fold(tree.words[word.head].lemma) in lexicon.subject_control
    return objects[0] if objects and not promises else word.controller


def _acts_on_object(tree: Tree, verb: int, gerund: int, lexicon: Lexicon) -> bool:
    marks = (fold(tree.words[mark].form) for mark in tree.children(gerund, "mark"))
    return any(fold(tree.words[verb].lemma) in lexicon.object_control.get(mark, ()) for mark in marks)


def _shares_subject_with(tree: Tree, verb: int, lexicon: Lexicon) -> int | None:
    """The verb whose subject this one has too. In acl, ccomp, csubj and parataxis the tree does not tell."""
    word = tree.words[verb]
    if word.head is None:
        return None
    match word.base_relation:
        case "xcomp":
            return word.head
        case "advcl" if _is_about_subject(tree, verb, word.head, lexicon):
            return word.head
        case "conj":
            # In "Ann came, Bo sat down and smiled" every conjunct hangs from the first.
            earlier = [other for other in tree.children(word.head, "conj") if other < verb and _subjects(tree, other)]
            partner = max(earlier, default=word.head)
            return partner if _inflected_alike(tree, verb, partner) else None
    return None


def _is_about_subject(tree: Tree, adjunct: int, verb: int, lexicon: Lexicon) -> bool:
    word = tree.words[adjunct]
    if word.has("Tense", "Past") and word.has("Voice", "Act"):
        return False  # a Slavic past tense, which has dropped a subject of its own
    if any(tree.words[child].relation.endswith(":pass") for child in tree.children(verb)):
        return False  # in "was sold to pay the rent" the seller pays
    marks = {fold(tree.words[mark].form) for mark in tree.children(adjunct, "mark")}
    return not tree.children(verb, "obj") or marks.isdisjoint(lexicon.object_control)


def _inflected_alike(tree: Tree, conjunct: int, partner: int) -> bool:
    """Not so in "it is late, so hurry". A conjunct that is not finite may share its partner's auxiliary."""
    own, other = _inflection(tree, conjunct), _inflection(tree, partner)
    if own is None or other is None:
        return own is None
    return all(own[name] == other[name] for name in own.keys() & other.keys() & {"Mood", "Person", "Number"})


def _inflection(tree: Tree, verb: int) -> Mapping[str, str] | None:
    words = (tree.words[index] for index in (verb, *tree.children(verb, "aux", "cop")))
    return next((word.features for word in words if word.has("VerbForm", "Fin")), None)
