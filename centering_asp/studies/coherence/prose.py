"""Finds the texts whose coherence is judged. A folder of them may hold plain and annotated ones side by side."""

from collections.abc import Sequence

from ...batch import Progress
from ...errors import CenteringError
from ...formats.drafts import Prose
from ...formats.languages import Lexicons
from ...formats.sources import Inputs, Ready, Source, find_sources


def find_texts(
    inputs: Inputs, segments: str = "written", language: str | None = None, lexicons: Sequence[Lexicons] = ()
) -> list[Source]:
    return list(find_sources(inputs, segments, language, lexicons, mixed=True))


def drafted(sources: Sequence[Source], progress: Progress) -> list[Source]:
    """The sources with their prose read in this process, so that no worker has to load spaCy again."""
    done: list[Source] = []
    for source in sources:
        if progress and isinstance(source, Prose):
            progress(len(done), len(sources))
        done.append(_ready(source) if isinstance(source, Prose) else source)
    return done


def _ready(source: Prose) -> Ready:
    try:
        return Ready(source.id, source.load())
    except CenteringError as error:
        return Ready(source.id, error)
