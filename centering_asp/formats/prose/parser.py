"""Runs spaCy, and gives its sentences as trees that each fit on a line of the DSL."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from ... import limits
from ...errors import InputError, Place, missing_extra
from ..lexicon import bundled_lexicon
from ..names import straighten
from ..trees.model import Document, Tree, Word
from . import is_installed
from .sentences import divided, with_capitals
from .tiger import from_tiger
from .universal import to_universal

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc, Span, Token

# spaCy's memory grows with what it parses at once.
_CHUNK_CHARACTERS, _CHUNKS_AT_ONCE, _SENTENCES_AT_ONCE = 10_000, 16, 256
# Each word heads at most three spans: a mention, a group and a clause. So these keep a line within its limits.
_MOST_WORDS, _MOST_CHARACTERS = 120, 3_000
_NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "DET")


@lru_cache(maxsize=1)
def load_parser(model: str | Path) -> "Language":
    if not is_installed():
        raise missing_extra("annotating text", "text")
    import spacy

    if not spacy.util.is_package(str(model)) and not (Path(model) / "config.cfg").is_file():
        if Path(model).exists() or not str(model).isidentifier():
            hint = "Give the folder that holds the model's config.cfg, or the name of an installed model."
            raise InputError("there is no spaCy model here", Place(str(model)), hint)
        raise InputError(f"the spaCy model '{model}' is not installed", hint=f"Run: python -m spacy download {model}")
    try:
        parser = spacy.load(model)
    except Exception as error:  # a damaged model fails in whichever library reads that part of it
        reason = str(error).strip().partition("\n")[0]
        raise InputError(f"cannot load the spaCy model '{model}'", hint=f"spaCy says: {reason}") from None
    hint = "Choose one with a tagger and a parser, such as en_core_web_sm."
    if "parser" not in parser.pipe_names:
        raise InputError(f"the spaCy model '{model}' has no parser", hint=hint)
    if not _tags_words(parser):
        raise InputError(f"the spaCy model '{model}' has no tagger that gives parts of speech", hint=hint)
    return parser


def _tags_words(parser: "Language") -> bool:
    """Several components can do it, so this tries them. The lemmatizer would only complain if none does."""
    return parser("Potters shape clay.", disable=["lemmatizer"]).has_annotation("POS", require_complete=True)


@lru_cache(maxsize=1)
def known_nouns(parser: "Language") -> frozenset[str]:
    """Those that the model's lemmatizer lists, if it has such a list."""
    lookups = getattr(dict(parser.pipeline).get("lemmatizer"), "lookups", None)
    return frozenset(lookups.get_table("lemma_index", {}).get("noun", ()) if lookups else ())


def model_name(parser: "Language") -> str:
    return " ".join(f"{parser.lang}_{parser.meta['name']} {parser.meta['version']}".split())


def parse(paragraphs: Sequence[str], parser: "Language", place: Place) -> Iterator[Tree]:
    """The sentences of some paragraphs. A line break ends one."""
    lexicon = bundled_lexicon(parser.lang)
    chunks = [(chunk, not number) for paragraph in paragraphs for number, chunk in enumerate(_chunks(paragraph))]
    # Straight quotes are as long as curly ones, so the parse of the one fits the other. So it is with capitals.
    texts = with_capitals([straighten(text) for text, _ in chunks], parser, known_nouns(parser), lexicon)
    parsed = parser.pipe((divided(parser.make_doc(text), lexicon) for text in texts), batch_size=_CHUNKS_AT_ONCE)
    for (text, first), document in zip(chunks, parsed, strict=True):
        for span in (piece for sentence in document.sents for piece in _pieces(sentence)):
            words = _words(span, [text[token.idx : token.idx + len(token)] for token in span], parser)
            yield Tree(words, place, starts_paragraph=first and span.start == 0)


def parse_given(document: Document, model: str | Path) -> None:
    """Parses a document whose words and sentences are given, with a spaCy model of any language.

    It reads each word's `form` and `space_after`, and replaces the trees by parsed ones with the same words, phrases
    and other fields. A document without a language gets the model's.
    """
    parser = load_parser(model)
    parsed = parser.pipe((_tokenized(tree, parser) for tree in document.trees), batch_size=_SENTENCES_AT_ONCE)
    document.trees = [
        replace(tree, words=_words(sentence[:], [word.form for word in tree.words], parser))
        for tree, sentence in zip(document.trees, parsed, strict=True)
    ]
    document.language = document.language or parser.lang


def _tokenized(tree: Tree, parser: "Language") -> "Doc":
    from spacy.tokens import Doc

    forms = [straighten(word.form) or "_" for word in tree.words]
    starts: list[bool | int | None] = [not index for index in range(len(forms))]
    return Doc(parser.vocab, forms, [word.space_after for word in tree.words], sent_starts=starts)


def _words(span: "Span", forms: Sequence[str], parser: "Language") -> list[Word]:
    words = [_word(token, span, form) for token, form in zip(span, forms, strict=True)]
    labels = parser.pipe_labels["parser"]
    if "sb" in labels:
        return to_universal(from_tiger(words))
    return to_universal(words) if "pobj" in labels else words


def _chunks(paragraph: str) -> Iterator[str]:
    for line in paragraph.split("\n"):
        while len(line) > _CHUNK_CHARACTERS:
            stop = line.rfind(". ", _CHUNK_CHARACTERS // 2, _CHUNK_CHARACTERS) + 1
            cut = stop or line.rindex(" ", 0, _CHUNK_CHARACTERS)
            yield line[:cut]
            line = line[cut + 1 :]
        yield line


def _pieces(span: "Span") -> Iterator["Span"]:
    """The sentence; or if it is too much for one utterance, its parts, cut at punctuation near the middle."""
    if len(span) == 1 or _fits(span):
        yield span
        return
    half = len(span) // 2
    cut = min(range(1, len(span)), key=lambda at: abs(at - half) + half / 2 * (not span[at - 1].is_punct))
    yield from _pieces(span[:cut])
    yield from _pieces(span[cut:])


def _fits(span: "Span") -> bool:
    def depth(token: "Token") -> int:
        above = (word for word in (token, *token.ancestors) if span.start <= word.i < span.end)
        return sum(2 if word.pos_ in _NOMINAL else 1 for word in above)

    return (
        len(span) <= _MOST_WORDS
        and len(span.text) <= _MOST_CHARACTERS
        and sum(token.pos_ == "PRON" for token in span) <= limits.OPEN_MENTIONS
        and max(map(depth, span)) < limits.NESTING
    )


def _word(token: "Token", span: "Span", form: str) -> Word:
    features = token.morph.to_dict() | ({"NamedEntity": token.ent_type_} if token.ent_type_ else {})
    if token.tag_ in ("WDT", "WP", "WP$"):
        features["PronType"] = "Rel"
    # The tagger takes "the oven" for a name, and "Ines" for a plural, more often than they are.
    upos = "NOUN" if token.pos_ == "PROPN" and token.is_lower else token.pos_
    determined = any(child.pos_ == "DET" or child.dep_ == "det" for child in token.lefts)
    if upos == "PROPN" and token.ent_type_ != "NORP" and not determined:
        features["Number"] = "Sing"
    lemma = token.lemma_
    if token.lang_ == "en" and (token.lower_ == "'em" or (token.lower_ == "em" and upos == "PRON")):
        upos, lemma, features = "PRON", "them", {"PronType": "Prs", "Person": "3", "Number": "Plur"}
    head = token.head.i - span.start if token.head != token and span.start <= token.head.i < span.end else None
    return Word(form, lemma, upos, features, head, token.dep_.lower(), bool(token.whitespace_))
