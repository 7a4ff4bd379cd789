"""A discourse made ready for a theory."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Literal

from ..asp.solver import Answer, Solver
from ..asp.terms import Function
from ..discourse import ANNOTATED, Discourse
from ..errors import InputError, Notice
from ..formats.defaults import Expression, Sentence, Text, interpret
from ..formats.lexicon import Lexicon
from ..formats.names import straighten
from ..lint.discourse import check_discourse
from ..prepare.assumptions import list_labels, read_assumptions
from ..prepare.evidence import Chances, chances, evidence_facts
from ..prepare.facts import Assumptions, unit_facts
from ..prepare.groups import Groups
from ..prepare.units import Unit, check_sizes, make_units
from ..theory.encoders import asks_for_evidence, weighted_encoder
from ..theory.predicates import QUOTED, SEPARATE, UNIT
from .outline import lost_look_back, outlined
from .program import Program
from .theories import Theory, TheoryRules, rule_set

History = Literal["own", "gold"]
HISTORIES = ("own", "gold")
Coreference = Literal["auto", "annotated", "theory"]
COREFERENCES = ("auto", "annotated", "theory")


@dataclass(frozen=True)
class Task:
    rules: TheoryRules
    text: Text
    groups: Groups
    units: list[Unit]
    assumptions: Assumptions
    seconds: float
    evidence: Mapping[int, Sequence[Function]]

    @property
    def program(self) -> Program:
        return self.rules.program

    @property
    def lexicon(self) -> Lexicon:
        return self.text.lexicon

    @cached_property
    def warnings(self) -> tuple[Notice, ...]:
        return (*self.text.discourse.warnings, *check_discourse(self.text), *lost_look_back(self.units, self.rules))

    def facts(self, unit: Unit, free: bool = False) -> list[Function]:
        """What the rules are told of an utterance; if it is `free`, without the assumptions."""
        facts = unit_facts(unit, {} if free else self.assumptions, self.lexicon)
        return [*facts, *self.evidence.get(unit.number, ())]

    @cached_property
    def sentences(self) -> Mapping[str, Sentence]:
        """Under the labels of their lines."""
        return {sentence.line.label: sentence for sentence in self.text.sentences}

    def mention(self, term: Function) -> Expression | None:
        number = term.arguments[0] if term.arguments else None
        return (
            self.units[number - 1].terms.get(term)
            if isinstance(number, int) and 0 < number <= len(self.units)
            else None
        )

    def utterance_of(self, atom: Function) -> int | None:
        for index in self.program.clocks.get(atom.signature, ()):
            clock = atom.arguments[index]
            if isinstance(
                number := clock.arguments[0] if isinstance(clock, Function) and clock.arguments else clock, int
            ):
                return number
        return None

    def unit(self, label: str) -> Unit:
        labels = {unit.line.label: unit for unit in self.units}
        wanted = straighten(label).strip("()")
        if wanted not in labels:
            parts = [known for known in labels if known.startswith(f"{wanted}.")]
            raise InputError(
                f"'{self.text.discourse.id}' has no utterance labelled '{label}'", hint=list_labels(parts or labels)
            )
        return labels[wanted]


def prepare(
    discourse: Discourse, theory: Theory, assume: Mapping[str, str | None], seconds: float, found: Chances | None = None
) -> Task:
    """What has been `found` takes the place of the encoder's own evidence."""
    if not 0 < seconds < math.inf:
        raise InputError(f"the time limit must be a positive number of seconds, not {seconds}")
    rules = rule_set(theory)
    lexicon = rules.lexicon(discourse.language)
    cutting = partial(_cut, rules.program, seconds) if UNIT in rules.program.derives else None
    check_sizes(discourse, lexicon, cutting)
    text = interpret(discourse, lexicon)
    units = outlined(make_units(text, cutting), text, rules, seconds)
    groups = Groups(text)
    assumptions = read_assumptions(assume, units, text, groups)
    found = _ask_encoder(rules, text) if found is None else found
    return Task(rules, text, groups, units, assumptions, seconds, evidence_facts(text, units, found) if found else {})


def _ask_encoder(rules: TheoryRules, text: Text) -> Chances:
    if not asks_for_evidence(rules.files):
        return {}
    return chances(text.sentences, *weighted_encoder(rules.assembly, text.discourse))


def _cut(program: Program, seconds: float, facts: str) -> Answer:
    statements = program.deriving([UNIT, SEPARATE, QUOTED])
    return Solver(statements, facts, "the units", seconds=seconds, blame=program.suspects.blame).best() or Answer()


def is_gold(history: str) -> bool:
    if history not in HISTORIES:
        raise InputError(f"there is no history '{history}'", hint=f"The choices are: {', '.join(HISTORIES)}.")
    return history == "gold"


def with_coreference(discourse: Discourse, coreference: str) -> Discourse:
    """The discourse with its ?NAME answers taken as given, if that is asked for. auto does so for a corpus."""
    if coreference not in COREFERENCES:
        hint = f"The choices are: {', '.join(COREFERENCES)}."
        raise InputError(f"there is no coreference '{coreference}'", hint=hint)
    given = coreference == "annotated" or (coreference == "auto" and ANNOTATED in discourse.meta)
    return answers_as_given(discourse) if given else discourse


def answers_as_given(discourse: Discourse) -> Discourse:
    lines = (
        replace(line, spans=tuple(replace(span, tags=span.tags.answers_as_given()) for span in line.spans))
        for line in discourse.lines
    )
    return replace(discourse, lines=tuple(lines))


def with_answers(task: Task, before: int | None = None) -> Task:
    """The task with each ?NAME answer assumed: everywhere, or in the utterances before one."""
    answers = {
        term: task.groups.term(mention.tags.answer)
        for unit in task.units[: None if before is None else before - 1]
        for term, mention in unit.terms.items()
        if mention.open and mention.tags.answer
    }
    return replace(task, assumptions={**answers, **task.assumptions})
