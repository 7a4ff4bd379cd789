"""What these formats share: their words become trees, which spaCy parses if the file has not."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from ... import limits
from ...discourse import ANNOTATED, Discourse, Token
from ...errors import InputError, LimitError, Place, missing_extra
from ...files import clean_text
from .. import prose
from ..corefud.brackets import CUT
from ..gaps import gap
from ..inputs import Options
from ..languages import short_code
from ..lexicon import Lexicon
from ..names import DistinctNames
from ..prose.mentions import draft_mentions
from ..prose.parser import load_parser, model_name, parse_given
from ..trees.conversion import to_discourse
from ..trees.lacks import RELATIONS
from ..trees.model import Document, Phrase, Tree, Word

# How the Penn Treebank and OntoNotes spell some punctuation.
_ESCAPES = {
    "-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}",
    "/.": ".", "/?": "?", "/-": "-", "``": "“", "''": "”",
}  # fmt: skip
_JOINS_THE_LAST = re.compile(r"[.,;:!?%…)\]}”’]+|n['’]t|['’](s|d|m|ll|re|ve)", re.IGNORECASE)
_JOINS_THE_NEXT = re.compile(r"[(\[{“‘¿¡]|\w{1,6}['’]")
_NO_SPEAKER = ("", "-", "_", "*")
# In running text, about a third of the words are grammatical ones of its own language. A few words show nothing.
_LEAST_SHARE, _FEWEST_KNOWN, _ENOUGH_WORDS = 0.15, 3, 50


class Marked(NamedTuple):
    """A mention. Its words are counted through the whole document."""

    entity: str
    words: Sequence[int]
    kind: str = ""


@dataclass(frozen=True)
class Clustered:
    """A document that `read` gives with its mentions, whether or not it has trees."""

    id: str
    read: Callable[[], Document]
    options: Options

    def load(self) -> Discourse:
        document, options = self.read(), self.options
        document.id, document.language = self.id, options.language or document.language
        document.meta.update([ANNOTATED])
        _check_limits(document)
        if all(word.relation == "_" for tree in document.trees for word in tree.words):
            model = model_for([word for tree in document.trees for word in tree.words], document.place, options)
            parse_given(document, model)
            note_parser(document, model)
        _draft_kinds(document, options)
        for number, tree in enumerate(document.trees, 1):
            if not tree.source:
                tree.word_ids = tuple(str(index + 1) for index in range(len(tree.words)))
                tree.source = "\n".join(_as_conllu(tree, f"{'_'.join(self.id.split())}-{number}"))
        return options.apply(to_discourse(document, options.segments, options.lexicons))


def distinct(sources: Iterable[Clustered]) -> list[Clustered]:
    """Files that were joined may repeat an ID, and --document must reach each."""
    ids = DistinctNames("-")
    return [replace(source, id=ids.claim(source.id)) for source in sources]


def unparsed(written: Sequence[str], place: Place, speaker: str = "") -> Tree:
    """These formats do not say where the spaces were, so punctuation tells."""
    forms = [" ".join(clean_text(_ESCAPES.get(form, form), place.file).split()) or "_" for form in written]
    words = [
        Word(form, "_", "_", {}, None, "_", not (_JOINS_THE_NEXT.fullmatch(form) or _JOINS_THE_LAST.fullmatch(after)))
        for form, after in zip(forms, [*forms[1:], ""], strict=True)
    ]
    return Tree(words, place, speaker=None if speaker in _NO_SPEAKER else " ".join(speaker.split()))


def add_mentions(document: Document, mentions: Iterable[Marked]) -> None:
    starts = [0, *accumulate(len(tree.words) for tree in document.trees)]
    cut: list[Place] = []
    for entity, words, kind in sorted(mentions, key=lambda mention: (mention.words[0], -mention.words[-1])):
        number = bisect_right(starts, words[0]) - 1
        tree, inside = document.trees[number], words[: bisect_right(words, starts[number + 1] - 1)]
        tree.phrases.append(Phrase(entity, [word - starts[number] for word in inside], kind=kind))
        if len(inside) < len(words):
            cut.append(tree.place)
    if cut:
        document.warnings.append(gap(CUT, cut[0], Counter({"": len(cut)})))


def model_for(words: Sequence[Word], place: Place, options: Options) -> str:
    """The one that was asked for, or else spaCy's small one for the language. The wrong one would parse in silence."""
    if not prose.is_installed():
        missing = missing_extra("a file without trees", "text")
        raise InputError(missing.message, place, missing.hint)
    if options.model:
        if options.language and (parsed := load_parser(options.model).lang) != short_code(options.language):
            message = f"the spaCy model parses '{parsed}', but the language is given as '{options.language}'"
            raise InputError(message, place, "Leave out --language, or choose another --model.")
        return options.model
    language = short_code(options.language) if options.language else _language_of(words, options)
    if language is None:
        hint = "Name its language with --language CODE, or a spaCy model for it with --model."
        raise InputError("the text has no trees, and is in no language that has a lexicon", place, hint)
    model = prose.DEFAULT_MODEL if language == "en" else f"{language}_core_news_sm"
    try:
        load_parser(model)
    except InputError as error:
        hint = f"{error.hint}\nOr choose another model with --model, or another language with --language."
        raise InputError(f"the text needs a parser for '{language}', but {error.message}", place, hint) from None
    return model


def note_parser(document: Document, model: str) -> None:
    parser = load_parser(model)
    document.meta["parser"], document.language = model_name(parser), document.language or parser.lang
    if parser.lang == "en":
        # Its labels have been translated, all but a few that bear on no mention.
        for tree in document.trees:
            tree.words = [w if w.base_relation in RELATIONS else replace(w, relation="dep") for w in tree.words]


def _language_of(words: Sequence[Word], options: Options) -> str | None:
    lexicons, spellings = options.lexicons[0], Counter(word.spelling for word in words if word.form[:1].isalpha())
    scores = {code: sum(spellings[word] for word in lexicons[code].grammatical_words) for code in lexicons.languages}
    best = max(scores, key=lambda code: (scores[code], code == "en"))
    if scores[best] >= max(_LEAST_SHARE * spellings.total(), _FEWEST_KNOWN):
        return best
    return "en" if spellings.total() < _ENOUGH_WORDS else None


def _check_limits(document: Document) -> None:
    if not document.trees:
        raise InputError("the document has no words", document.place)
    if len(document.trees) > limits.UTTERANCES:
        raise LimitError(f"the document is over the limit of {limits.UTTERANCES:,} utterances", document.place)
    for tree in document.trees:
        if len(tree.phrases) > limits.MENTIONS:
            raise LimitError(f"the sentence has more than the limit of {limits.MENTIONS} mentions", tree.place)
        if sum(len(word.form) for word in tree.words) > limits.LINE_CHARACTERS:
            raise LimitError(f"the sentence is over the limit of {limits.LINE_CHARACTERS:,} characters", tree.place)


def _draft_kinds(document: Document, options: Options) -> None:
    """An entity without a type is a person or a thing if a draft would say so of most of its nouns."""
    if document.language is None or (lexicon := options.lexicons[0][document.language]) == Lexicon():
        return
    draft = replace(document, trees=[replace(tree) for tree in document.trees])
    draft_mentions(draft, lexicon)
    votes = defaultdict[str, Counter[str]](Counter)
    for tree, drafted in zip(document.trees, draft.trees, strict=True):
        kinds = {drafted.head_of(phrase): phrase.kind for phrase in drafted.phrases}
        for phrase in tree.phrases:
            if kind := phrase.kind or kinds.get(tree.head_of(phrase)):
                votes[phrase.entity][kind] += 1
    for phrase in (phrase for tree in document.trees for phrase in tree.phrases):
        phrase.kind = phrase.kind or max(votes[phrase.entity], key=votes[phrase.entity].__getitem__, default="")


def _as_conllu(tree: Tree, name: str) -> Iterator[str]:
    if tree.starts_paragraph:
        yield "# newpar"
    yield f"# sent_id = {name}"
    if tree.speaker:
        yield f"# speaker = {tree.speaker}"
    yield f"# text = {''.join(f'{word.form} ' if word.space_after else word.form for word in tree.words).strip()}"
    for number, word in zip(tree.word_ids, tree.words, strict=True):
        features = "|".join(f"{key}={word.features[key]}" for key in sorted(word.features) if key != "NamedEntity")
        head, misc = "0" if word.head is None else str(word.head + 1), "" if word.space_after else "SpaceAfter=No"
        token = Token(number, word.form, word.lemma, word.upos, "", features, head, word.relation, "", misc)
        yield "\t".join(column or "_" for column in token)
