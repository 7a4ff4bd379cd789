"""Results as data: JSON, and the rows of CSV, in which text stays text."""

import csv
import io
import json
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

from ..errors import CenteringError, Notice
from ..results import Candidate, Utterance

FORMAT_VERSION = 1
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_json(**content: object) -> str:
    return json.dumps({"format_version": FORMAT_VERSION, **content}, default=_plain, ensure_ascii=False)


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))


def fields_of(result: Any) -> dict[str, Any]:
    return {name: getattr(result, name) for name in _field_names(type(result))}  # type: ignore[arg-type]


def _plain(value: Any) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Notice | CenteringError):
        place = value.place
        where = {name: (place and getattr(place, name)) or None for name in ("file", "line", "column", "end")}
        code = value.code if isinstance(value, Notice) else ""
        return {"message": value.message, "hint": value.hint, **where, "code": code or None}
    if not is_dataclass(value):
        raise TypeError(f"no JSON for {value!r}")
    plain = fields_of(value)
    if isinstance(value, Candidate):
        plain["notes"] = [{"entity": entity, "note": note} for entity, note in value.notes]
        plain["tableau"] = dict(value.tableau) or None
    if isinstance(value, Utterance) and value.candidates is None:
        del plain["candidates"], plain["truncated"], plain["antecedents"], plain["survivors_only"]
    if "bindings" in plain:
        plain["bindings"] = dict(value.bindings)
    return plain


def csv_row(cells: Iterable[object]) -> str:
    """One line, without its line break. None is an empty cell, and a tuple is its items with spaces between."""
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(map(_cell, cells))
    return line.getvalue()[:-1]


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, tuple):
        value = " ".join(map(str, value))
    # A spreadsheet would run such a cell as a formula. A lone dash is safe, and is what the entity grid writes.
    if isinstance(value, str) and value != "-" and value.lstrip(" ").startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value


def as_csv_file(rows: Iterable[str]) -> bytes:
    """Without a byte order mark, Excel misreads every accent."""
    return "".join(f"{row}\n" for row in rows).encode("utf-8-sig", "backslashreplace")
