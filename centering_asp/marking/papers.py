"""Works out what a file is asked, and about which discourses."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ..discourse import Discourse
from ..errors import InputError, Notice, Place
from ..formats.names import fold, trim
from ..solve.task import Task, prepare
from ..solve.theories import Theory
from .answers import answers_about, answers_in, is_called, replies_to, unasked_answers
from .hand_ins import HandIn
from .misses import Paper
from .replies import replies_in, table_paper
from .sheets import blank_rows


@dataclass(frozen=True)
class Examiner:
    """For one file under the theory with this `name`. Each method gives a paper for each discourse."""

    theory: Theory
    name: str
    seconds: float
    warnings: list[Notice] = field(default_factory=list)

    def own_papers(self, documents: Sequence[Discourse]) -> Iterator[Paper]:
        """Without a key, a file is asked what it answers."""
        return (Paper(self._task(discourse), answers_in(discourse, self.name)) for discourse in documents)

    def copy_papers(self, documents: Sequence[Discourse], key: Sequence[Discourse]) -> Iterator[Paper]:
        """For a copy of the key's discourses, with answers in it. If both give only referents, those are asked."""
        # A file of one document is named after its writer, and so is the document.
        asked = {documents[0].id: key[0]} if len(documents) == len(key) == 1 else {one.id: one for one in key}
        copies = {discourse.id: discourse for discourse in documents}
        self.warnings.extend(w for one in documents for w in unasked_answers(one, asked.get(one.id), self.name))
        for name, discourse in asked.items():
            task, given = self._task(discourse), answers_about(discourse, copies.get(name), self.name)
            if has_table(key) or (has_answers(key) and not has_table(documents)):
                yield Paper(task, replies_to(answers_in(discourse, self.name), given))
            else:
                yield table_paper(task, given)

    def hand_in_papers(self, hand_in: HandIn, key: Sequence[Discourse], file: str) -> Iterator[Paper]:
        """The whole table is asked, unless the key has a table of its own."""
        cells = [cell for cell in hand_in.cells if cell.theory is None or is_called(self.name, cell.theory)]
        if not cells:
            raise InputError("the file has no answer to check", Place(file), "Fill in the sheet, and save it again.")
        for other in sorted(name for name in hand_in.theories if not is_called(self.name, name)):
            self.warnings.append(Notice(f"this sheet is for {other}, but is marked under {self.name}", Place(file)))
        named, known = {_loosely(cell.document) for cell in cells}, {_loosely(discourse.id) for discourse in key}
        is_single = len(named) == len(key) == 1
        for name in () if is_single else sorted(named - known):
            message = f"the key has no document '{name}', so its answers are ignored"
            self.warnings.append(Notice(message, Place(file), "Keep the sheet's document column, or @document lines."))
        for discourse in key:
            task = self._task(discourse)
            own = [cell for cell in cells if is_single or _loosely(cell.document) == _loosely(discourse.id)]
            replies = replies_in(own, blank_rows(task), file)
            self.warnings.extend(replies.warnings)
            yield table_paper(task, replies.answers, answers_in(discourse, self.name) if has_table(key) else None)

    def _task(self, discourse: Discourse) -> Task:
        return prepare(discourse, self.theory, {}, self.seconds)


def _loosely(document: str) -> str:
    return trim(fold(unicodedata.normalize("NFKC", document)))


def has_table(documents: Sequence[Discourse]) -> bool:
    return any(discourse.expectations for discourse in documents)


def has_answers(documents: Sequence[Discourse]) -> bool:
    return has_table(documents) or any(answers_in(discourse, "") for discourse in documents)
