"""Numbers the names that repeat."""

from collections import Counter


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
