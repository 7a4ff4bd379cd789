"""Which documents of a file a command works on."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from ..batch import Batch
from ..discourse import Discourse
from ..errors import InputError, suggest
from ..formats.sources import Source, find_sources
from ..theory.loading import Theory, lexicons_of
from .options import as_in_a_file

T = TypeVar("T")
Finder = Callable[..., Iterable[Source]]


def select(
    file: str,
    how: dict[str, Any],
    theories: Sequence[Theory],
    only_one_for: str | None = None,
    find: Finder = find_sources,
) -> Sequence[Source]:
    """All of them, or the one asked for. Takes --document, --segments and --language out of `how`."""
    document = how.pop("document")
    sources = list(find(file, how.pop("segments"), how.pop("language"), lexicons_of(*theories)))
    only_one_for = only_one_for or ("--assume" if how.get("assume") else None)
    ids = [source.id for source in sources]
    listed = f"The documents are: {', '.join(ids[:10])}{', ...' if len(ids) > 10 else '.'}"
    if document is not None:
        document = document if document in ids else as_in_a_file(document, "--document")
        if document in ids:
            return [sources[ids.index(document)]]
        if len(sources) == 1:
            sources[0].load()  # what is wrong with the file comes first
        raise InputError(f"{file} has no document '{document}'", hint=suggest(document, ids, listed))
    if only_one_for and len(sources) > 1:
        message = f"{file} has {len(sources)} documents, and {only_one_for} takes one"
        raise InputError(message, hint=f"Choose with --document ID. {listed}")
    return sources


def the_one(file: str, how: dict[str, Any], theory: Theory, command: str) -> Discourse:
    return select(file, how, [theory], command)[0].load()


def each(
    file: str, how: dict[str, Any], function: Callable[..., T], *arguments: Any, find: Finder = find_sources
) -> Batch[T]:
    """Calls function(discourse, *arguments, **how) for each document. The last argument is the theory, or a list."""
    theories = arguments[-1] if isinstance(arguments[-1], list) else arguments[-1:]
    return Batch(select(file, how, theories, find=find), lambda discourse: function(discourse, *arguments, **how))
