"""Which documents of a file a command works on."""

from collections.abc import Sequence

from .. import api
from ..discourse import Discourse
from ..errors import InputError, suggest
from .options import as_in_a_file


def select(file: str, document: str | None, only_one_for: str | None = None) -> Sequence[Discourse]:
    """All of them, or the one asked for. `only_one_for` names what cannot take several."""
    documents = api.read(file)
    ids = [discourse.id for discourse in documents]
    listed = f"The documents are: {', '.join(ids[:10])}{', ...' if len(ids) > 10 else '.'}"
    if document is not None:
        document = document if document in ids else as_in_a_file(document, "--document")
        if document not in ids:
            raise InputError(f"{file} has no document '{document}'", hint=suggest(document, ids, listed))
        return [documents[ids.index(document)]]
    if only_one_for and len(documents) > 1:
        message = f"{file} has {len(documents)} documents, and {only_one_for} takes one"
        raise InputError(message, hint=f"Choose with --document ID. {listed}")
    return documents
