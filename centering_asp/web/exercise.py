"""The blank table that a student fills in on the page. It is marked as `check` marks its download."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from ..marking.answers import REFERENT, Answer
from ..marking.hand_ins import REFERENTS, Cell
from ..marking.marks import Miss
from ..marking.misses import find_misses
from ..marking.readings import best_fit
from ..marking.replies import CENTERS, replies_in, table_paper
from ..marking.sheets import Sheet, sheet
from ..report import words
from ..report.data import as_csv_file
from ..report.views.analysis import sheets_csv
from ..results import Mention, Utterance
from .scene import SECONDS, Scene, read_scene
from .workspace import Workspace


@dataclass(frozen=True)
class Box:
    """One question. It is `checked` with this answer, if any, and `miss` then says what is wrong with it."""

    name: str
    checked: str = ""
    miss: Miss | None = None


@dataclass(frozen=True)
class Row:
    utterance: Utterance
    referents: dict[Mention, Box]
    centers: dict[str, Box]

    @property
    def boxes(self) -> list[Box]:
        return [*self.referents.values(), *self.centers.values()]


def exercise_rows(scene: Scene) -> list[Row]:
    """An empty box is not marked, as its reason would give its answer away."""
    blank, answers = sheet(scene.discourse, scene.theory, time_limit=SECONDS), scene.workspace.answers
    misses = {answer.question: miss for answer, miss in _misses(scene, blank)}

    def box(row: Utterance, item: str | int, question: tuple[str, str, int | None]) -> Box:
        name = _name(blank, row, item)
        return Box(name, answers[name], misses.get(question)) if answers.get(name, "").strip() else Box(name)

    return [
        Row(
            row,
            {one: box(row, one.number, (row.line, REFERENT, one.number)) for one in row.mentions if one.open},
            {item: box(row, item, (row.label, item, None)) for item in CENTERS},
        )
        for row in blank.utterances
    ]


def download_answers(workspace: Workspace) -> bytes:
    """The blank CSV of every document in the text, filled in."""
    scene = read_scene(workspace)
    blanks = (sheet(discourse, scene.theory, time_limit=SECONDS) for discourse in scene.documents)
    sheets = [replace(blank, theory=scene.theory_name) for blank in blanks]
    cells = (cell for blank in sheets for cell in _cells(blank, workspace.answers))
    return as_csv_file(sheets_csv(sheets, {(cell.document, cell.label, cell.item): cell.text for cell in cells}))


def _name(blank: Sheet, row: Utterance, item: str | int) -> str:
    """A referent goes by its mention's number."""
    return f"{blank.id} ({row.label}) {item}"


def _cells(blank: Sheet, answers: Mapping[str, str]) -> Iterator[Cell]:
    for row in blank.utterances:
        written = {item: answers.get(_name(blank, row, item), "").strip() for item in CENTERS}
        referents = [answers.get(_name(blank, row, one.number), "").strip() for one in row.mentions if one.open]
        if any(referents):
            pairs = zip(words.open_mentions(row), referents, strict=True)
            written[REFERENTS] = "; ".join(f"{mention} = {referent}".strip() for mention, referent in pairs)
        yield from (Cell(row.label, item, text, document=blank.id) for item, text in written.items() if text)


def _misses(scene: Scene, blank: Sheet) -> Iterator[tuple[Answer, Miss]]:
    if cells := list(_cells(blank, scene.workspace.answers)):
        paper = table_paper(scene.task, replies_in(cells, blank.utterances, scene.workspace.file_name).answers)
        yield from find_misses(paper, best_fit(paper, "incremental").path, only_given=True)
