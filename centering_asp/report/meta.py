"""The @meta lines of documents as further columns of a table, so that conditions can be told apart."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol


class _Document(Protocol):
    @property
    def meta(self) -> Mapping[str, str]: ...


class MetaColumns:
    """A column for each key that some document has. A key that is already a column gets meta_ in front."""

    def __init__(self, documents: Iterable[_Document], columns: Sequence[str]) -> None:
        self._keys = list(dict.fromkeys(key for document in documents for key in document.meta))
        self.header = [*columns, *(f"meta_{key}" if key in columns else key for key in self._keys)]

    def of(self, document: _Document) -> list[str | None]:
        return [document.meta.get(key) for key in self._keys]
