"""Checks for plain text that looks meant as annotation.

They are found in the line as it was typed, since a backslash says that text is what the writer wanted.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from ...discourse import Line
from ...errors import Notice, Place
from ...formats.defaults import Text
from ...formats.names import fold
from ...formats.syntax import wide_bracket
from ...formats.tags import GENDERS, NUMBERS, ROLES, is_tag, tag_called
from ..registry import check

_RULE = re.compile(r" *([-*_=~+\u2010-\u2015\u2212\u2500] *)+$")
_COMMENT = re.compile(r" *(%|//|/\*|<!--)")
# These also open dialogue and starred examples, but such a line has mentions.
_HEADING = re.compile(r" *(--|\*\*|==)")
# Within a sentence, # is a number sign or marks an odd example.
_LATE_COMMENT = re.compile(r"(?:[.!?][\"'”’]? +|[\]}] +(?=\S+ \D))(#|//)")
_WIDE_LABEL = re.compile(r" *（\w{1,3}）")
_ENCLOSED = re.compile(r"[(（<\[](?<!\\.)([^()（）<>\[\]{}\\]+)[)）>\]](?!\{)")
# Tags that no one would write in a sentence, as they might "new" or "name".
_TELLTALE = re.compile("|".join([*ROLES, *GENDERS, *NUMBERS, "pron", "refl", "indef", r"(=|clause:|sort:)\w.*"]))
_BEFORE_A_TAG = " ,/:|"
_CLOSING_TAGS = re.compile(rf"(?<=\w)([{_BEFORE_A_TAG}]{{1,2}}({_TELLTALE.pattern}))+$")
# Their names in a grammar, which mean tags even after a space.
_SPELT_OUT = frozenset(
    ["subject", "object", "oblique", "adjunct", "possessor", "masculine", "feminine", "neuter", "singular", "plural"]
)


@check("foreign-notation", Text)
def stray_marks(text: Text) -> Iterator[Notice]:
    """Comments, boundaries and tags in another notation than ours."""
    return filter(None, map(stray_mark, text.discourse.lines))


def stray_mark(line: Line) -> Notice | None:
    finders = _foreign_line, _wide_brackets, _late_comment, _misplaced_tags, _tags_inside
    return next(filter(None, (find(line) for find in finders)), None)


def _stretch(line: Line, start: int, end: int) -> Place:
    return replace(line.place, column=start + 1, length=end - start)


def _foreign_line(line: Line) -> Notice | None:
    source = line.place.text
    if _RULE.match(source):
        remedy = "For a segment boundary, write ---."
    elif _COMMENT.match(source) or (not line.spans and _HEADING.match(source)):
        remedy = "A comment starts with #, and a segment boundary is --- alone."
    else:
        return None
    return Notice(
        "this line is read as an utterance",
        _stretch(line, len(source) - len(source.lstrip()), len(source.rstrip())),
        f"{remedy} If it is one, give it a label.",
    )


def _late_comment(line: Line) -> Notice | None:
    if not (found := _LATE_COMMENT.search(line.place.text)):
        return None
    hint = f"A comment takes a line of its own, which starts with #. If it is plain text, write \\{found[1]}."
    return Notice(
        "this is read as part of the utterance", _stretch(line, found.start(1), len(line.place.text.rstrip())), hint
    )


def _wide_brackets(line: Line) -> Notice | None:
    if found := wide_bracket(line.place.text):
        column, message, hint = found
        return Notice(message, _stretch(line, column - 1, column), hint)
    if label := _WIDE_LABEL.match(line.place.text):
        hint = "For a label, type ( ) at half width. For the character itself, write \\（."
        return Notice(
            f"the full-width {label[0].strip()} is read as text",
            _stretch(line, label[0].index("（"), label.end()),
            hint,
        )
    return None


def _misplaced_tags(line: Line) -> Notice | None:
    source = line.place.text
    for found in _ENCLOSED.finditer(source, line.place.column):
        # "[the kiln](s)" is one kiln or more.
        if found[0] != "(s)" and (tags := _as_tags(found[1], before=source[: found.start()])):
            square = found[0].startswith("[")
            literal = f"\\[{found[1]}\\]" if square else f"\\{found[0]}"
            hint = f"Tags go in braces, as in [words]{{{tags}}}. If it is plain text, write {literal}."
            message = f"{found[0]} is read as {'a mention' if square else 'text'}, not as tags"
            return Notice(message, _stretch(line, *found.span()), hint)
    return None


def _tags_inside(line: Line) -> Notice | None:
    for span in line.spans:
        written = line.text[span.start : span.end]
        settled = span.tags.entity or span.tags.open or span.tags.clause
        if not settled and (found := _CLOSING_TAGS.search(written)):
            words, tags = written[: found.start()], found[0].strip(_BEFORE_A_TAG)
            hint = f"Tags go in braces, as in [{words}]{{{tags}}}. If they are its words, give it a =NAME."
            return Notice(f"'{tags}' is read as part of the mention, not as tags", line.place_of(span), hint)
    return None


def _as_tags(written: str, before: str) -> str | None:
    """The tags that some words seem to be. Directly after a span, one sign is enough. Elsewhere it takes both."""
    words = fold(written).replace(",", " ").split()
    if before.endswith("]") or (before.rstrip().endswith("]") and not _SPELT_OUT.isdisjoint(words)):
        meant = [tag_called(word) for word in words]
        if meant != words and all(map(is_tag, meant)):
            return " ".join(meant)
    telltale = any(_TELLTALE.fullmatch(word.partition("/")[0]) for word in words)
    all_tags = bool(words) and all(map(is_tag, words))
    return written if (telltale or all_tags if before.endswith("]") else telltale and all_tags) else None
