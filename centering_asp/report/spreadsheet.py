"""CSV in which text stays text."""

import csv
import io
from collections.abc import Iterable

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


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
