"""Asks rules/outline/ what each utterance looks back to, and who takes part in it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..asp.dependencies import show
from ..asp.solver import Answer, Solver
from ..asp.terms import Function, Term, quote, sort_key
from ..discourse import DEFAULT_ADDRESSEE, DEFAULT_SPEAKER
from ..errors import InputError, Place
from ..theory import predicates as known
from ..theory.rule_set import RuleSet
from .mentions import Text, is_quoted
from .units import Unit


def outlined(units: Sequence[Unit], text: Text, rules: RuleSet, seconds: float) -> list[Unit]:
    statements = [*(node for file in rules.outline for node in file.nodes), *show([known.PREVIOUS, known.PARTICIPANT])]
    facts = "".join(f"{fact}." for fact in _facts(units, text))
    answer = Solver(statements, facts, "the outline", Place(rules.outline[0].name), seconds).best() or Answer()
    earlier, present = defaultdict[Term, list[Term]](list), defaultdict[Term, list[Term]](list)
    for before, number in answer[known.PREVIOUS]:
        earlier[number].append(before)
    for number, entity in answer[known.PARTICIPANT]:
        present[number].append(entity)
    return [
        replace(
            unit,
            previous=_the_one(earlier[unit.number], unit, rules),
            participants=tuple(sorted(present[unit.number], key=sort_key)),
        )
        for unit in units
    ]


def _the_one(earlier: list[Term], unit: Unit, rules: RuleSet) -> int | None:
    match earlier:
        case []:
            return None
        case [int(before)] if 0 < before < unit.number:
            return before
    message = f"{unit} looks back to {' and '.join(map(str, earlier))}"
    raise InputError(message, Place(rules.outline[0].name), "An utterance can look back to one earlier utterance.")


def _facts(units: Sequence[Unit], text: Text) -> Iterator[Function]:
    lines = {sentence.line.label: number for number, sentence in enumerate(text.sentences, 1)}
    for unit in units:
        yield known.UTTERANCE(unit.number)
        yield known.IN_LINE(unit.number, lines[unit.line_label])
        if unit.line.starts_segment:
            yield known.OPENS_SEGMENT(unit.number)
        if unit.embedded:
            yield known.EMBEDDED(unit.number)
    yield from (known.SPOKEN_OF(0, quote(str(tags.entity))) for tags in text.declared)
    for number, sentence in enumerate(text.sentences, 1):
        line = sentence.line
        for role, name in ((known.SPEAKER, line.speaker), (known.ADDRESSEE, line.addressee)):
            if name not in (DEFAULT_SPEAKER, DEFAULT_ADDRESSEE):
                yield role(number, quote(name))
        for mention in sentence.mentions:
            if mention.entity is None:
                continue
            entity = quote(mention.entity)
            if mention.participant:
                yield known.DEICTIC(number, entity, "quoted" if is_quoted(line, mention.index) else "direct")
            else:
                yield known.SPOKEN_OF(number, entity)
            if mention.nameless:
                yield known.NAMELESS(number, entity)
