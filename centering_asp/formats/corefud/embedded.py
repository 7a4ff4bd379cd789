"""Carries a discourse of the DSL through CoNLL-U, which has no place for its roles, clauses and tags.

Comments hold the DSL. They count only while the tokens and their coreference are the ones written with them.
"""

from collections.abc import Iterable, Iterator
from zlib import crc32

_DSL, _CHECKSUM = "# centering_dsl =", "# centering_checksum ="


def embed(dsl: str, rows: Iterable[str]) -> Iterator[str]:
    yield from (f"{_DSL} {line}" for line in dsl.split("\n") if line)
    yield _checksum(rows)


def extract(document: str, first_line: int) -> str | None:
    """The DSL, with each word at the line and column where the file has it."""
    if _CHECKSUM not in document:
        return None
    lines = [line.strip() for line in document.split("\n")]
    if _checksum(line for line in lines if line[:1].isdigit()) not in lines:
        return None
    kept = (line.replace(_DSL, " " * len(_DSL), 1) if line.startswith(_DSL) else "" for line in lines)
    return "\n" * (first_line - 1) + "\n".join(kept)


def _checksum(rows: Iterable[str]) -> str:
    columns = "".join(column for row in rows for column in row.split())
    return f"{_CHECKSUM} {crc32(columns.encode()):08x}"
