"""What a file says the analysis will be, in @expect values and ?NAME answers, and how those pair with a key's."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from operator import itemgetter
from pathlib import Path, PurePath

from ..discourse import Discourse, Line, Span
from ..errors import Notice, Place, suggest
from ..files import is_file
from ..formats.expectations import ITEMS
from ..formats.names import fold
from ..theory.library import bundled_theories

REFERENT = "referent"
_STRAY = re.compile(rf"@expect\b|^ *expect\b.*\b({'|'.join(ITEMS)}) *=", re.IGNORECASE)
# By where they start and end among a line's letters, and then by their number.
_Places = dict[tuple[int, int], dict[int, Span]]


@dataclass(frozen=True)
class Answer:
    """For a referent, `label` is the line's and `mention` counts its mentions. `values` is None if none is given."""

    label: str
    item: str
    mention: int | None
    values: tuple[str, ...] | None
    line: int | None

    @property
    def question(self) -> tuple[str, str, int | None]:
        return self.label, self.item, self.mention


def answers_in(discourse: Discourse, theory: str) -> list[Answer]:
    """Those that hold under a theory."""
    referents = [
        Answer(line.label, REFERENT, number, (span.tags.answer,), line.place.line)
        for line in discourse.lines
        for number, span in mentions_of(line).items()
        if span.tags.answer
    ]
    return referents + [
        Answer(expected.label, expected.item, None, expected.values, expected.place.line)
        for expected in discourse.expectations
        if expected.theory is None or is_called(theory, expected.theory)
    ]


def answers_about(key: Discourse, discourse: Discourse | None, theory: str) -> list[Answer]:
    """Those of a student's copy of the key's discourse, with their mentions numbered as in the key."""
    if discourse is None:
        return []
    numbers = _numbers_in(key, discourse)
    given = answers_in(discourse, theory)
    return [replace(answer, mention=numbers.get((answer.label, answer.mention))) for answer in given]


def replies_to(asked: Sequence[Answer], given: Sequence[Answer]) -> list[Answer]:
    """One for each question. Of several, the last counts."""
    replies = {answer.question: answer for answer in given}
    return [replies.get(one.question, replace(one, values=None, line=None)) for one in asked]


def _numbers_in(key: Discourse, discourse: Discourse) -> dict[tuple[str, int | None], int]:
    """The key's number for each mention that it shares with a discourse, by its label and its number there."""
    lines = {line.label: line for line in key.lines}
    return {
        (line.label, ours): theirs
        for line in discourse.lines
        if line.label in lines
        for ours, theirs in counterparts(line, lines[line.label]).items()
    }


def idle_answers(discourse: Discourse, theories: Collection[str]) -> Iterator[Notice]:
    """Warnings for what was meant as an answer, but is never compared."""
    for line in discourse.lines:
        if _STRAY.search(line.place.text):
            hint = "Write @expect at the start of a line of its own."
            yield Notice("this is read as an utterance, not as an answer", line.place, hint)
    limited = {(e.theory, replace(e.place, column=0)): None for e in discourse.expectations if e.theory}
    known = [*(info.name for info in bundled_theories()), *theories] if limited else []
    for name, place in limited:
        files = (folder / file for folder in (Path(), Path(place.file).parent) for file in (name, f"{name}.lp"))
        if not any(is_called(theory, name) for theory in known) and not any(map(is_file, files)):
            hint = suggest(name, known, "Name a bundled theory, or a rule file.")
            yield Notice(f"there is no theory '{name}', so this line is not compared", place, hint)


def unasked_answers(discourse: Discourse, key: Discourse | None, theory: str) -> Iterator[Notice]:
    """Warnings for answers about a document, an utterance or a mention that the key does not have."""
    given = answers_in(discourse, theory)
    if key is None:
        if given:
            message = f"the key has no document '{discourse.id}', so its answers are ignored"
            yield Notice(message, discourse.place, "Keep the sheet's @document lines.")
        return
    labels = {line.label for line in key.lines}
    for label, line in sorted({answer.label: answer.line for answer in reversed(given)}.items(), key=itemgetter(1)):
        if labels.isdisjoint((label, label.rpartition(".")[0])):
            message = f"the key has no utterance ({label}), so the answers for it are ignored"
            yield Notice(message, Place(discourse.place.file, line or 0), "Keep the sheet's labels.")
    numbers = _numbers_in(key, discourse)
    for copy in discourse.lines:
        for number, span in mentions_of(copy).items():
            if span.tags.answer and copy.label in labels and (copy.label, number) not in numbers:
                message = f"the key has no such mention in ({copy.label}), so ?{span.tags.answer} is ignored"
                yield Notice(message, copy.place_of(span), "Keep the sheet's words and brackets.")


def short_tables(discourses: Sequence[Discourse]) -> Iterator[Notice]:
    """Without a key, an answer that is left out is no miss. So of two tables for one text, the shorter is named."""
    by_text = defaultdict[tuple[str, ...], list[Discourse]](list)
    for discourse in discourses:
        if not any(expected.theory for expected in discourse.expectations):
            by_text[tuple(line.text for line in discourse.lines)].append(discourse)
    for tables in by_text.values():
        sizes = {table.place.file: len(answers_in(table, "")) for table in tables}
        fullest = max(sizes, key=sizes.__getitem__)
        for file, size in sizes.items():
            if 0 < size < sizes[fullest]:
                message = f"this file answers less than {fullest} does: {size} against {sizes[fullest]}"
                yield Notice(message, Place(file), "With --key FILE, an answer that is left out is a miss.")


def is_called(theory: str, name: str) -> bool:
    """class/ann/bfp.lp answers to its path, to ann/bfp and to bfp."""
    whole, end = (PurePath(fold(text).replace("_", "-").removesuffix(".lp")).parts for text in (theory, name))
    return whole[-len(end) :] == end


def mentions_of(line: Line) -> dict[int, Span]:
    return dict(enumerate((span for span in line.spans if not span.tags.clause), 1))


def counterparts(copy: Line, key: Line) -> dict[int, int]:
    """The key's number for each mention of the copy that has the same words in the same place.

    A student's copy of a line may have other brackets, spacing or slips.
    """
    shared = SequenceMatcher(None, _letters(copy.text), _letters(key.text), autojunk=False).get_matching_blocks()
    theirs, found = _places(key), dict[int, int]()
    for (start, end), mentions in _places(copy).items():
        for here, there, size in shared:
            if here <= start and end <= here + size:
                found.update(_paired(mentions, theirs.get((start - here + there, end - here + there), {})))
    return found


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _places(line: Line) -> _Places:
    places: _Places = defaultdict(dict)
    for number, span in mentions_of(line).items():
        places[len(_letters(line.text[: span.start])), len(_letters(line.text[: span.end]))][number] = span
    return places


def _paired(ours: dict[int, Span], theirs: dict[int, Span]) -> Iterator[tuple[int, int]]:
    """Zeros can share a place. If one of them is left out, only their roles tell the others apart."""
    if len(ours) == len(theirs):
        return zip(ours, theirs, strict=True)
    by_role = {span.tags.role: number for number, span in theirs.items()}
    return ((number, by_role[span.tags.role]) for number, span in ours.items() if span.tags.role in by_role)
