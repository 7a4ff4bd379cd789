"""Turns a document of trees into a discourse.

A third-person pronoun or zero whose entity has been mentioned before is left open, with that entity as its
?NAME answer. Nothing else that the corpus says about such a pronoun is used.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ... import limits
from ...discourse import DEFAULT_ADDRESSEE, DEFAULT_SPEAKER, Discourse, Extent, Line, LineBuilder, Span, Tags
from ...errors import LimitError
from ..languages import Lexicons
from ..lexicon import Lexicon
from ..segments import by_walker
from .clauses import clause_tags, coordination_tags, find_clauses, main_clause_tags
from .control import find_controls
from .lacks import find_lacks
from .language import control_verbs, guess_language, has_natural_gender
from .model import NO_ENTITY, Document, Stretch, Tree, around_head, uncross
from .naming import name_entities
from .phrases import Described, describe, sort_of, type_tags


def to_discourse(document: Document, segments: str, lexicons: Sequence[Lexicons]) -> Discourse:
    """`lexicons` are those of each theory that will analyse it. The first one's are used."""
    language = document.language or guess_language(document, lexicons[0])
    lexicon, *others = (theirs[language] for theirs in lexicons)
    natural_gender = has_natural_gender(document, lexicon)
    verbs = control_verbs(language, lexicons[0])

    sentences = [_lay_out(tree, lexicon, natural_gender) for tree in document.trees]
    opened = _open_pronouns(sentences)
    given = [
        (tree, mention)
        for tree, stretches in zip(document.trees, sentences, strict=True)
        for mention in _mentions(stretches)
        if id(mention) not in opened and mention.phrase.entity != NO_ENTITY
    ]
    voices = _voices(document.trees, sentences)
    names = name_entities(given, {entity: speaker for speaker, entity in voices.items()})
    names = _chosen_groups(document, names) | names

    lines: list[Line] = []
    for tree, stretches in zip(document.trees, sentences, strict=True):
        text, spans = _spell(tree, list(_tagged(tree, stretches, opened, names, verbs, lexicon)))
        if text or spans:
            speaker, addressee = _participants(tree, stretches, voices)
            starts = not lines or (tree.starts_paragraph and segments in ("paragraph", "walker"))
            parties = names.get(speaker or "", DEFAULT_SPEAKER), names.get(addressee or "", DEFAULT_ADDRESSEE)
            heads = tuple(tree.word_ids[stretch.head] for stretch in stretches) if tree.word_ids else ()
            label, tags = str(len(lines) + 1), main_clause_tags(tree)
            if tree.starts_turn:
                tags += (("turn", "new"),)
            lines.append(
                Line(
                    label,
                    text,
                    spans,
                    tree.place,
                    starts,
                    *parties,
                    tags,
                    sent_id=tree.sent_id,
                    heads=heads,
                    extents=tuple(map(_extent, _mentions(stretches))) if tree.source else (),
                    source=tree.source,
                )
            )
    meta = dict(document.meta)
    title = meta.pop("title", None)
    mentions = [list(_mentions(stretches)) for stretches in sentences]
    warnings = (*document.warnings, *find_lacks(document, mentions, language, [lexicon, *others], natural_gender))
    found = Discourse(
        document.id, tuple(lines), document.place, title, language, tuple(meta.items()), warnings=warnings
    )
    return by_walker(found, lexicon) if segments == "walker" else found


_Piece = Stretch[Described | str]


def _lay_out(tree: Tree, lexicon: Lexicon, natural_gender: bool) -> list[_Piece]:
    """A sentence's mentions and clauses, nested, each before those inside it."""
    described = [describe(tree, phrase, lexicon, natural_gender) for phrase in tree.phrases]
    mentions: list[_Piece] = [around_head(tree, set(m.phrase.words), m.head, m) for m in described]
    mentions.sort(key=lambda stretch: stretch.last - stretch.first)
    clauses: list[_Piece] = [Stretch(c.first, c.last, c.head, c.content) for c in find_clauses(tree)]
    pieces = [*mentions, *clauses]
    uncross(pieces)
    # On equal spans a mention holds the clause that its own head leads, and stands inside any other.
    heads = {(clause.first, clause.last, clause.head) for clause in clauses}

    def order(piece: _Piece) -> tuple[int, int, int]:
        outside = isinstance(piece.content, Described) and (piece.first, piece.last, piece.head) in heads
        return piece.first, -piece.last, 0 if outside else 1 if isinstance(piece.content, str) else 2

    return sorted(pieces, key=order)


def _mentions(stretches: Sequence[_Piece]) -> Iterator[Described]:
    return (stretch.content for stretch in stretches if isinstance(stretch.content, Described))


def _extent(mention: Described) -> Extent:
    phrase = mention.phrase
    return Extent(tuple(phrase.words), mention.head, phrase.entity, phrase.kind, phrase.bracket)


def _chosen_groups(document: Document, names: Mapping[str, str]) -> dict[str, str]:
    """The names of the groups that only a theory's reading has formed."""
    return {
        phrase.chosen: "+".join(names[member] for member in phrase.members)
        for tree in document.trees
        for phrase in tree.phrases
        if phrase.chosen and phrase.members and all(member in names for member in phrase.members)
    }


def _open_pronouns(sentences: Sequence[Sequence[_Piece]]) -> set[int]:
    opened, seen = set(), {NO_ENTITY}
    for mention in (mention for stretches in sentences for mention in _mentions(stretches)):
        entity = mention.phrase.entity
        if mention.person == 3 and entity in seen and (mention.tags.form != "refl" or entity == NO_ENTITY):
            opened.add(id(mention))
        seen.add(entity)
    return opened


def _tagged(
    tree: Tree, pieces: Sequence[_Piece], opened: set[int], names: Mapping[str, str], verbs: Lexicon, lexicon: Lexicon
) -> Iterator[Stretch[Tags]]:
    controls = find_controls(tree, pieces, verbs)
    for piece in pieces:
        if isinstance(piece.content, str):
            own = clause_tags(tree, piece.head)
            if piece.content == "tensed":
                own += coordination_tags(tree, piece.head, lexicon)
            tags = Tags(clause=piece.content, control=controls.get(piece.head), own=own)
        else:
            tags = _mention_tags(piece.content, id(piece.content) in opened, names)
        yield Stretch(piece.first, piece.last, piece.head, tags)


def _mention_tags(content: Described, is_open: bool, names: Mapping[str, str]) -> Tags:
    phrase = content.phrase
    if is_open:
        return replace(content.tags, open=True, answer=names.get(phrase.chosen or phrase.entity))
    bridges = (names[entity] for entity in phrase.bridges if entity in names and entity != phrase.entity)
    return replace(
        content.tags,
        entity=names.get(phrase.entity),
        sort=sort_of(phrase) or content.tags.sort,
        bridges=tuple(dict.fromkeys(bridges)),
        own=(*content.tags.own, *type_tags(phrase)),
    )


def _spell(tree: Tree, stretches: Sequence[Stretch[Tags]]) -> tuple[str, tuple[Span, ...]]:
    forms = ["" if word.empty else word.form for word in tree.words]
    spaces = [word.space_after and not word.empty for word in tree.words]
    for index, word in enumerate(tree.words):
        spaces[index] |= word.empty and (index == 0 or spaces[index - 1])
    for first, (last, spelling) in tree.fused.items():
        cut = any(first < stretch.first <= last or first <= stretch.last < last for stretch in stretches)
        if not cut:
            forms[first : last + 1] = [spelling, *[""] * (last - first)]
        # "she" + "'ll" join up again, but "zu" + "dem" do not spell "zum".
        spaces[first:last] = [cut and "".join(forms[first : last + 1]) != spelling] * (last - first)

    builder, waiting, around = LineBuilder(), list(reversed(stretches)), list[Stretch[Tags]]()
    for index, (form, space) in enumerate(zip(forms, spaces, strict=True)):
        while waiting and waiting[-1].first == index:
            around.append(waiting.pop())
            builder.open()
        if len(around) > limits.NESTING:
            raise LimitError(f"the sentence nests deeper than the limit of {limits.NESTING}", tree.place)
        builder.add(form)
        while around and around[-1].last == index:
            builder.close(around.pop().content)
        if space:
            builder.add(" ")
    return builder.finish()


def _unquoted(stretches: Sequence[_Piece], person: int) -> Iterator[str]:
    """The entities of a sentence's "I" or "you", outside quoted speech."""
    quoted = [stretch for stretch in stretches if stretch.content == "speech"]
    for mention in _mentions(stretches):
        individual = person == 2 or mention.tags.number != "pl"
        if mention.person == person and individual and not any(q.first <= mention.head <= q.last for q in quoted):
            yield mention.phrase.entity


def _voices(trees: Sequence[Tree], sentences: Sequence[Sequence[_Piece]]) -> dict[str, str]:
    """For each speaker that the corpus names, the entity that they call "I" most often."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for tree, stretches in zip(trees, sentences, strict=True):
        if tree.speaker:
            counts[tree.speaker].update(_unquoted(stretches, 1))
    return {speaker: found.most_common(1)[0][0] for speaker, found in counts.items() if found}


def _participants(tree: Tree, stretches: Sequence[_Piece], voices: Mapping[str, str]) -> tuple[str | None, str | None]:
    # In a sentence that reports speech, the named speaker is the one reported, whom a pronoun may well mean.
    named = {} if any(stretch.content == "speech" for stretch in stretches) else voices
    speaker = next(_unquoted(stretches, 1), named.get(tree.speaker or ""))
    return speaker, next(_unquoted(stretches, 2), named.get(tree.addressee or ""))
