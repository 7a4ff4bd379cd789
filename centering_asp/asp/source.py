"""The text of a rule file, split into code, strings and comments as gringo splits it.

Block comments nest. Inside one a quotation mark means nothing, but a % still comments out the rest of its line,
even if the closing *% stands there.
"""

import re
from dataclasses import dataclass, field

from ..errors import Place

_OUTSIDE = re.compile(r'"(?:[^"\\\n]|\\.)*"|%\*|(?:%|#!).*')
_INSIDE = re.compile(r"\*%|%\*|%.*")
_OPEN, _CLOSE = "%*", "*%"


@dataclass
class BlockComment:
    """`end` is None if it is never closed. `hiders` are the line comments inside it that hide a *%."""

    start: int
    end: int | None = None
    nests: bool = False
    hiders: list[re.Match[str]] = field(default_factory=list)


class Source:
    """`code` is the text with blanks for its comments and for what its strings hold, so offsets are the same."""

    def __init__(self, name: str, lines: list[str]) -> None:
        self.name, self.lines, self.text = name, lines, "\n".join(lines)
        self.comments: list[BlockComment] = []
        pieces, done = [], 0
        while found := _OUTSIDE.search(self.text, done):
            start, end = found.span()
            if found[0] == _OPEN:
                self.comments.append(comment := _block_comment(self.text, start))
                end = comment.end or len(self.text)
            blank = re.sub(".", " ", self.text[start:end])
            pieces += [self.text[done:start], f'"{blank[2:]}"' if found[0][0] == '"' else blank]
            done = end
        self.code = "".join([*pieces, self.text[done:]])

    def place(self, offset: int) -> Place:
        line = self.text.count("\n", 0, offset)
        return Place(self.name, line + 1, offset - self.text.rfind("\n", 0, offset), self.lines[line])

    def offset(self, line: int, column: int) -> int:
        return sum(len(text) + 1 for text in self.lines[: line - 1]) + column - 1

    def code_before(self, offset: int) -> str:
        return self.code[:offset].rstrip()


def _block_comment(text: str, start: int) -> BlockComment:
    comment, depth = BlockComment(start), 1
    for found in _INSIDE.finditer(text, start + len(_OPEN)):
        if found[0] == _OPEN:
            comment.nests, depth = True, depth + 1
        elif found[0] == _CLOSE:
            depth -= 1
        elif found[0].count(_CLOSE) > found[0].count(_OPEN):
            comment.hiders.append(found)
        if not depth:
            comment.end = found.end()
            break
    return comment
