"""The Compare tab: the page's own theory first, and its rivals after it."""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace

from .. import CenteringError, Comparison, Theory, compare, evaluate, parse
from ..api.comparing import comparison_rows
from ..report.blocks import Blocks, Paragraph
from ..report.views import corpora
from ..results import Reason
from ..results.explanations import ComparisonColumn
from ..solve.theories import distinct_names
from .problems import Problem, as_problems
from .rule_folder import edited_theory, shown_name, stock_rules, stock_theory
from .scene import SECONDS, Scene, analysis_of
from .workspace import Rules

# To say why two theories part takes longer than to run both.
_MOST_EXPLAINED = 4


@dataclass(frozen=True)
class Columns:
    """Theories by the names of their columns, and the mistakes that keep each further rival out.

    The rivals that are `pending` did not get their turn in time.
    """

    theories: dict[str, Theory]
    left_out: dict[str, tuple[Problem, ...]]
    pending: list[str]


def columns_of(scene: Scene, seconds: float = math.inf) -> Columns:
    """A rival is a theory as bundled, or a file of the user's without the page's settings and added files.

    Analyses are cached, so a page that asks again for those that are pending gets further each time.
    """
    rules, rivals, deadline = scene.workspace.rules, scene.workspace.rivals, time.monotonic() + seconds
    columns = Columns({f"{scene.theory_name} (yours)": scene.theory}, {}, [])
    for file, name in zip(rivals, map(shown_name, rivals), strict=True):
        if time.monotonic() > deadline:
            columns.pending.append(name)
            continue
        try:
            own = Rules(file, rules.files, added=(), originals=rules.originals)
            theory = stock_theory(name, {}) if file in stock_rules() else edited_theory(own)
            analysis_of(scene.discourse, theory)
            columns.theories[name] = theory
        except CenteringError as error:
            columns.left_out[name] = as_problems(error)
    return columns


def compared(scene: Scene, columns: Columns) -> Comparison:
    theories = list(columns.theories.values())
    if len(theories) > _MOST_EXPLAINED or columns.pending:
        return _lined_up(scene, columns)
    result = compare(scene.discourse, theories, time_limit=SECONDS)
    names = dict(zip(reversed(distinct_names(theories)), reversed(columns.theories), strict=True))
    renamed = (replace(column, name=name) for column, name in zip(result.columns, columns.theories, strict=True))
    return replace(result, columns=tuple(renamed), reasons=tuple(_renamed(result.reasons, names)))


def _lined_up(scene: Scene, columns: Columns) -> Comparison:
    discourse = scene.discourse
    analyses = [analysis_of(discourse, theory) for theory in columns.theories.values()]
    rows = tuple(comparison_rows(discourse, analyses))
    answered = [row for row in rows if row.answer]
    correct = [sum(row.values[index] == (row.answer,) for row in answered) for index in range(len(analyses))]
    scored = tuple(map(ComparisonColumn, columns.theories, correct, analyses))
    return Comparison(discourse.id, discourse.title, scored, rows, len(answered), (), (), proven=True)


def _renamed(reasons: tuple[Reason, ...], names: dict[str, str]) -> Iterator[Reason]:
    """Each starts with its label and the theories that give it."""
    for reason in reasons:
        theories, _, text = reason.text.removeprefix(f"({reason.topic}) ").partition(": ")
        ours = ", ".join(names.get(name, name) for name in theories.split(", "))
        yield replace(reason, text=f"({reason.topic}) {ours}: {text}")


def scores(scene: Scene, columns: Columns) -> Blocks:
    """Over this discourse and the user's others. Breakdowns of so few pronouns would say nothing."""
    texts = {scene.workspace.name: scene.workspace.text} | scene.workspace.others
    documents = [document for name, text in texts.items() for document in parse(text, f"{name}.ctr")]
    found = evaluate(documents, list(columns.theories.values()), time_limit=SECONDS)
    named = (replace(result, theory=name) for result, name in zip(found.results, columns.theories, strict=True))
    yield from corpora.accuracies(replace(found, results=tuple(named)))
    yield from (Paragraph(f"Left out: {failure.message}.") for failure in found.failures)
