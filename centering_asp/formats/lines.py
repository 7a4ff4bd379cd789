"""Assembles a line's plain text and its nested spans, for every reader."""

from ..discourse import Span, Tags


class LineBuilder:
    """Takes text and brackets from left to right, and keeps one space between words."""

    def __init__(self) -> None:
        self._text = ""
        self._spans: dict[int, Span] = {}
        self._open: list[tuple[int, int]] = []

    @property
    def depth(self) -> int:
        return len(self._open)

    def add(self, text: str) -> None:
        if text.startswith(" ") and self._text and not self._text.endswith(" "):
            self._text += " "
        if words := " ".join(text.split()):
            self._text += f"{words} " if text.endswith(" ") else words

    def open(self) -> None:
        self._open.append((len(self._spans) + len(self._open), len(self._text)))

    def close(self, tags: Tags, column: int = 0) -> None:
        number, start = self._open.pop()
        words = self._text[start:]
        start += len(words) - len(words.lstrip())
        parent = self._open[-1][0] if self._open else None
        self._spans[number] = Span(start, start + len(words.strip()), parent, tags, column)

    def finish(self) -> tuple[str, tuple[Span, ...]]:
        text = self._text.rstrip()
        spans: list[Span] = []
        for _, span in sorted(self._spans.items()):
            # A zero may stand in a space that was trimmed from the span or the line around it.
            outer = None if span.parent is None else spans[span.parent]
            low, high = (outer.start, outer.end) if outer else (0, len(text))
            start, end = (min(max(offset, low), high) for offset in (span.start, span.end))
            spans.append(Span(start, end, span.parent, span.tags, span.column))
        return text, tuple(spans)
