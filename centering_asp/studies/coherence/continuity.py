"""How steadily a text keeps its center. rules/coherence/continuity.lp defines it."""

import re
from collections import Counter
from collections.abc import Iterator

from clingo.ast import AST

from ...asp.dependencies import show
from ...asp.solver import Solver
from ...asp.terms import hyphenate, spell
from ...discourse import ANNOTATED, Discourse
from ...errors import InputError, Notice, Place
from ...lint.rules import lint, refuse_errors
from ...lint.subjects import Rules
from ...prepare.facts import as_text
from ...solve.theories import Theory, rule_set
from ...theory.predicates import CONTINUITY, TRANSITION, TRANSITION_RANK
from ...theory.settings import rules_in_force
from .passage import Passage

_FILE = "coherence/continuity.lp"
_FORM = f"Derive one {CONTINUITY('Earned', 'Possible')}, with whole numbers and Earned from 0 to Possible."
# A shorter word before the full stop may be an abbreviation.
_SENTENCE_BREAK = re.compile(r"(?:\w{3}\.|[!?]) (\w)")


def run_together(discourse: Discourse) -> Iterator[Notice]:
    """Warns of a typed line with several sentences. A corpus and a parser have divided their texts already."""
    for line in discourse.lines if ANNOTATED not in discourse.meta else ():
        starts = (found.start(1) for found in _SENTENCE_BREAK.finditer(line.text) if found[1].isupper())
        if line.place.line and any(not any(span.start < at < span.end for span in line.spans) for at in starts):
            message = f"({line.label}) has several sentences, and the joins between them are not judged"
            yield Notice(message, line.place, "To compare texts, give each sentence a line.")


class Continuity:
    """The rules are those of the theory's folder, or else the bundled ones."""

    def __init__(self, theory: Theory, seconds: float) -> None:
        self._theory, self._seconds = theory, seconds
        files = rule_set(theory).apart(_FILE)
        refuse_errors(Rules(files))
        self._place, rules = Place(files[-1].name), rules_in_force(files)
        if not any(CONTINUITY in rule.derives for rule in rules):
            raise InputError(f"nothing derives {spell(CONTINUITY)}", self._place, _FORM)
        self.warnings: tuple[Notice, ...] = lint(Rules(files))
        constants = (node for file in files for node in file.constants)
        self._statements: list[AST] = [*constants, *(rule.node for rule in rules), *show([CONTINUITY])]
        ranked = sorted((rank, name) for name, rank in rule_set(theory).facts(TRANSITION_RANK) if isinstance(rank, int))
        self._transitions = [hyphenate(name) for _, name in ranked]

    def __reduce__(self) -> tuple[type["Continuity"], tuple[Theory, float]]:
        """Syntax trees cannot be pickled, so a worker process parses the same texts again."""
        return Continuity, (self._theory, self._seconds)

    def __call__(self, passage: Passage) -> float | None:
        """None if the text has nothing to judge."""
        subject = f"the continuity of '{passage.id}'"
        answer = Solver(self._statements, as_text(passage.reading), subject, self._place, self._seconds).best()
        match found := answer[CONTINUITY] if answer else []:
            case [(int(earned), int(possible))] if 0 <= earned <= possible:
                return earned / possible if possible else None
        derived = ", ".join(str(CONTINUITY(*row)) for row in found[:3]) or "no answer"
        raise InputError(f"for {subject}, these rules give {derived}", self._place, _FORM)

    def transitions(self, passage: Passage) -> dict[str, int]:
        """The count of each of the theory's transitions, best first."""
        counts = Counter(hyphenate(atom.arguments[1]) for atom in passage.reading if atom.signature == TRANSITION)
        return {name: counts[name] for name in (*self._transitions, *sorted(counts))}
