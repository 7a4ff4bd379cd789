"""Reads what has no mentions yet: plain text, and trees without coreference. Each says that it is a draft."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from .. import limits
from ..discourse import Discourse, Line
from ..errors import InputError, Notice, Place, missing_extra
from . import prose
from .dsl import parse_dsl
from .gaps import Lack, gap
from .inputs import File, Options
from .languages import Lexicons, short_code
from .lexicon import Lexicon

if TYPE_CHECKING:
    from .trees.model import Document

_DRAFTED = "drafted"
_FROM_TEXT = Lack(
    _DRAFTED,
    "this is plain text, so its mentions were drafted by machine",
    "sentence",
    "To see and correct the draft, run: centering annotate FILE --output draft.ctr",
)
_FROM_TREES = Lack(
    _DRAFTED,
    "there is no Entity annotation, so the mentions were drafted from the trees",
    "sentence",
    "To see and correct the draft, run: centering convert FILE --output draft.ctr",
)


def is_draft(discourse: Discourse) -> bool:
    return any(notice.code == _DRAFTED for notice in discourse.warnings)


@dataclass(frozen=True)
class Prose:
    """A text file, read as the draft that `annotate` makes of it."""

    file: File
    options: Options

    @property
    def id(self) -> str:
        return self.file.stem

    def check_parser(self) -> None:
        place, language = Place(self.file.name), self.options.language
        if language and short_code(language) != "en":
            hint = "Parse it into CoNLL-U first, or annotate it as a .ctr file."
            raise InputError("plain text can be read only in English", place, hint)
        if not prose.is_installed():
            missing = missing_extra("reading plain text", "text")
            raise InputError(missing.message, place, missing.hint)
        from .prose.parser import load_parser

        load_parser(self._model)

    def load(self) -> Discourse:
        from .prose import draft

        text, place = self.file.text(limits.TEXT_BYTES), Place(self.file.name)
        self.check_parser()
        (found,) = parse_dsl(draft.annotate(text, place.file, model=self._model), place.file)
        lines = tuple(_unplaced(line, place) for line in found.lines)
        found = replace(found, id=self.id, place=place, lines=lines, warnings=(_notice(_FROM_TEXT, place, lines),))
        return self.options.divide(self.options.apply(found))

    @property
    def _model(self) -> str:
        return self.options.model or prose.DEFAULT_MODEL


def _unplaced(line: Line, file: Place) -> Line:
    """The draft's lines and columns are not the file's, so no message may point at them."""
    return replace(line, place=file, spans=tuple(replace(span, column=0) for span in line.spans))


def draft_from_trees(document: "Document", lexicons: Lexicons) -> None:
    from .prose.mentions import draft_mentions
    from .trees.language import UNKNOWN_LANGUAGE, guess_language

    words = [word for tree in document.trees for word in tree.words]
    place = Place(document.place.file)
    if all(word.relation == "_" for word in words) or all(word.upos == "_" for word in words):
        hint = (
            "Centering needs coreference in the MISC column, as in CorefUD: Entity=(e1-person-1).\n"
            "Mentions can be drafted only from a parser's parts of speech and trees."
        )
        raise InputError("the file has no Entity annotation", place, hint)
    document.language = document.language or guess_language(document, lexicons)
    if (lexicon := lexicons[document.language]) == Lexicon():
        language = "its language" if document.language == UNKNOWN_LANGUAGE else f"the language '{document.language}'"
        hint = f"Name the language with --language ({', '.join(lexicons.languages)}), or add a lexicon with --edits."
        raise InputError(f"the file has no Entity annotation, and {language} has no lexicon to draft with", place, hint)
    draft_mentions(document, lexicon)
    document.warnings.append(_notice(_FROM_TREES, document.place, document.trees))


def _notice(lack: Lack, place: Place, sentences: Sequence[object]) -> Notice:
    return gap(lack, place, Counter({"": len(sentences)}))
