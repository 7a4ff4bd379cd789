"""How entities are spelt."""

import unicodedata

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
