"""Reads people's coherence ratings from CSV, and measures how far a model agrees with them."""

import csv
import io
import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path
from statistics import NormalDist, StatisticsError, correlation, fmean

from ... import limits
from ...errors import InputError, Place, suggest
from ...files import read_text
from ...formats.names import fold
from .findings import RatingAgreement
from .ordering import kendall_tau

_DOCUMENT = ("document", "document id", "doc", "doc id", "file", "filename", "id", "name", "text")
_RATING = ("rating", "score", "coherence")
_DELIMITERS = ",;\t"
_NUMBER = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?")
_MISSING = ("", "-", "na", "n/a", "#n/a", "nan", "null")
_SUFFIX = re.compile(r"\.(ctr|conllu?|txt)$")
_FEWEST_FOR_AN_INTERVAL = 10
_FORM = "It needs a header row with the columns document and rating, then a row for each rating."


def read_ratings(path: str | Path, ids: Sequence[str]) -> dict[str, float]:
    """The mean rating of each document that is named. A name is its ID or its file's, in any case."""
    known: dict[str, list[str]] = {}
    for document in ids:
        known.setdefault(_key(document), []).append(document)
    ratings: dict[str, list[float]] = {}
    unknown: list[tuple[str, Place]] = []
    for name, written, place in _rows(read_text(path, limits.FILE_BYTES).removeprefix("\ufeff"), str(path)):
        if _key(written) in _MISSING:
            continue
        rating = _number(written, place)
        if not name:
            raise InputError("this row names no document", place, "Repeat the document's name in each of its rows.")
        alike = known.get(_key(name), [])
        fitting = [document for document in alike if document == name] or alike
        if not fitting:
            unknown.append((name, place))
        elif len(fitting) > 1:
            raise InputError(f"several documents are called '{name}'", place, "Give each its own @document ID.")
        else:
            ratings.setdefault(fitting[0], []).append(rating)
    if unknown:
        names = list(dict.fromkeys(f"'{name}'" for name, _ in unknown))
        listed = ", ".join(names[:5]) + (f" and {len(names) - 5} more" if len(names) > 5 else "")
        hint = suggest(unknown[0][0], ids, "A document is named by its ID, or by its file's name if it has none.")
        raise InputError(f"the ratings name unknown documents: {listed}", unknown[0][1], hint)
    if len(ratings) < 2:
        raise InputError("the file rates fewer than two documents", Place(str(path)), _FORM)
    return {document: fmean(values) for document, values in ratings.items()}


def _number(written: str, place: Place) -> float:
    plain = written.replace("−", "-").replace(",", ".")
    if not _NUMBER.fullmatch(plain) or not math.isfinite(float(plain)):
        raise InputError(f"the rating '{written}' is not a number", place, "Write it as in 4 or 3.5.")
    return float(plain)


def _key(name: str) -> str:
    return _SUFFIX.sub("", fold(name).replace("\\", "/").rpartition("/")[2] if "." in name else fold(name))


def _rows(text: str, name: str) -> Iterator[tuple[str, str, Place]]:
    """The header row shows which delimiter the spreadsheet used. Whatever stands above it is a title."""
    lines = re.split(r"\r\n?|\n", text)
    for delimiter in _DELIMITERS:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        try:
            rows = [([" ".join(cell.split()) for cell in row], reader.line_num) for row in reader]
        except csv.Error as error:
            raise InputError(f"cannot read the CSV: {error}", Place(name, reader.line_num), _FORM) from None
        for start, (header, header_line) in enumerate(rows):
            headings = [fold(cell).replace("_", " ") for cell in header]
            document, rating = (
                next((headings.index(h) for h in wanted if h in headings), None) for wanted in (_DOCUMENT, _RATING)
            )
            if document is None or rating is None:
                continue
            if headings.count(headings[rating]) > 1:
                hint = "Give each rating a row of its own; a document's ratings are averaged."
                raise InputError(f"several columns are called '{header[rating]}'", Place(name, header_line), hint)
            for cells, line in rows[start + 1 :]:
                place = Place(name, line, 1, lines[min(line, len(lines)) - 1])
                if any(cells[len(header) :]):
                    hint = 'If a number has a decimal comma, put it in quotes: "3,5".'
                    raise InputError("this row has more cells than the header", place, hint)
                if any(cells) and cells != header:
                    cells += [""] * len(header)
                    yield cells[document], cells[rating], place
            return
    raise InputError("this is not a table of ratings", Place(name), _FORM)


def agreement(
    ratings: Mapping[str, float], scores: Mapping[str, float | None], lengths: Mapping[str, int]
) -> RatingAgreement:
    """`pairwise` is over the pairs that people rated differently; a tie in the scores earns a half."""
    scored = {document: score for document in ratings if (score := scores.get(document)) is not None}
    people, model = [ratings[document] for document in scored], list(scored.values())
    pairs = combinations(zip(people, model, strict=True), 2)
    judged = [((a > c) == (b > d) if b != d else 0.5) for (a, b), (c, d) in pairs if a != c]
    rho = _spearman(people, model)
    return RatingAgreement(
        documents=len(scored),
        spearman=rho,
        kendall=kendall_tau(people, model),
        pairwise=fmean(judged) if judged else None,
        interval=None if rho is None else _interval(rho, len(scored)),
        length=_spearman([lengths[document] for document in scored], model),
    )


def _spearman(first: Sequence[float], second: Sequence[float]) -> float | None:
    try:
        return correlation(_ranks(first), _ranks(second))
    except StatisticsError:
        return None


def _interval(rho: float, documents: int) -> tuple[float, float] | None:
    """By Fisher's z, with Bonett and Wright's (2000) variance for Spearman's rho. A perfect rho has no z."""
    if documents < _FEWEST_FOR_AN_INTERVAL or math.isclose(abs(rho), 1):
        return None
    margin = NormalDist().inv_cdf(0.975) * math.sqrt((1 + rho**2 / 2) / (documents - 3))
    return math.tanh(math.atanh(rho) - margin), math.tanh(math.atanh(rho) + margin)


def _ranks(values: Sequence[float]) -> list[float]:
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]
