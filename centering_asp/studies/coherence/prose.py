"""Lets the grid and the coherence commands read .txt files, each as the draft that `annotate` makes of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ... import limits
from ...batch import Progress
from ...discourse import Discourse, Line
from ...errors import CenteringError, InputError, Place, missing_extra
from ...files import read_text
from ...formats import prose as text
from ...formats.dsl import parse_dsl
from ...formats.inputs import Options
from ...formats.languages import Lexicons, language_code
from ...formats.sources import Inputs, Ready, Source, find_sources


@dataclass(frozen=True)
class _Prose:
    path: str | Path
    options: Options

    @property
    def id(self) -> str:
        return Path(self.path).stem

    def load(self) -> Discourse:
        from ...formats.prose.draft import annotate

        place = Place(str(self.path))
        (draft,) = parse_dsl(annotate(read_text(self.path, limits.TEXT_BYTES), place.file), place.file)
        lines = tuple(_unplaced(line, place) for line in draft.lines)
        return self.options.divide(self.options.apply(replace(draft, id=self.id, place=place, lines=lines)))


def _unplaced(line: Line, file: Place) -> Line:
    """The draft's lines and columns are not the file's, so no message may point at them."""
    return replace(line, place=file, spans=tuple(replace(span, column=0) for span in line.spans))


def find_texts(
    inputs: Inputs, segments: str = "written", language: str | None = None, lexicons: Sequence[Lexicons] = ()
) -> list[Source]:
    """As `find_sources`, with plain text too. If none of that can be read, annotated files still are."""
    sources = list(find_sources(inputs, segments, language, lexicons, prose=_Prose))
    plain = [source for source in sources if isinstance(source, _Prose)]
    try:
        if plain:
            _check_parser(Place(str(plain[0].path)), language)
    except CenteringError as error:
        if len(plain) == len(sources):
            raise
        return [_refused(source, error) if isinstance(source, _Prose) else source for source in sources]
    return sources


def _refused(source: _Prose, cause: CenteringError) -> Ready:
    return Ready(source.id, InputError(cause.message, Place(str(source.path)), cause.hint))


def _check_parser(place: Place, language: str | None) -> None:
    if language and language_code(language) != "en":
        raise InputError("plain text can be read only in English", place, "Annotate it as .ctr or CoNLL-U.")
    if not text.is_installed():
        missing = missing_extra("reading plain text", "text")
        raise InputError(missing.message, place, missing.hint)
    from ...formats.prose.parser import load_parser

    load_parser(text.DEFAULT_MODEL)


def drafted(sources: Sequence[Source], progress: Progress) -> list[Source]:
    """The sources with their prose read in this process, so that no worker has to load spaCy again."""
    done: list[Source] = []
    for source in sources:
        if progress and isinstance(source, _Prose):
            progress(len(done), len(sources))
        done.append(_ready(source) if isinstance(source, _Prose) else source)
    return done


def _ready(source: _Prose) -> Ready:
    try:
        return Ready(source.id, source.load())
    except CenteringError as error:
        return Ready(source.id, error)
