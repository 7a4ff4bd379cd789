"""How entities are spelt."""

import unicodedata
from collections import Counter

_STRAIGHT_QUOTES = str.maketrans("‘’‚ʼ′´“”„", "''''''\"\"\"")


def straighten(text: str) -> str:
    return text.translate(_STRAIGHT_QUOTES)


def fold(text: str) -> str:
    """The spelling under which names and words are compared."""
    if text.isascii():
        return text.lower()
    # Turkish İ is the one letter whose lower case is two characters.
    return unicodedata.normalize("NFC", straighten(text).replace("İ", "i").lower())


def trim(text: str) -> str:
    """The text without the punctuation and spaces at its edges."""
    if text[:1].isalnum() and text[-1].isalnum():
        return text
    edges = "".join(c for c in set(text) if not c.isalnum() and unicodedata.category(c)[0] in "PZ")
    return text.strip(edges)


def members(name: str) -> tuple[str, ...]:
    """The entities that a name such as ann+bo groups; none for any other name."""
    parts = tuple(name.split("+"))
    return parts if len(parts) > 1 and all(parts) else ()


class DistinctNames:
    def __init__(self, separator: str) -> None:
        self._separator = separator
        self._taken, self._repeats = set[str](), Counter[str]()

    def claim(self, wanted: str) -> str:
        """The name itself the first time, and after that with 2, 3 and so on."""
        name = wanted
        while name in self._taken:
            self._repeats[wanted] += 1
            name = f"{wanted}{self._separator}{self._repeats[wanted] + 1}"
        self._taken.add(name)
        return name
