"""Asks rules/outline/ what each utterance looks back to, and who takes part in it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ..asp.dependencies import show
from ..asp.rule import Rule
from ..asp.solver import Answer, Solver
from ..asp.terms import Function, Signature, Term, quote, sort_key
from ..discourse import DEFAULT_ADDRESSEE, DEFAULT_SPEAKER
from ..errors import InputError, Notice, Place
from ..formats.defaults import Text, is_quoted
from ..prepare.constructions import is_of_any_person
from ..prepare.facts import as_text
from ..prepare.units import Unit
from ..theory import predicates as known
from .suspects import Suspects
from .theories import TheoryRules

# They mark an "I" or a "you" that has no word in the lexicon, such as a zero.
_DEICTIC_TAGS = frozenset([("person", "1"), ("person", "2")])


def outlined(units: Sequence[Unit], text: Text, rules: TheoryRules, seconds: float) -> list[Unit]:
    answer = solve_outline(rules, outline_facts(units, text), [known.PREVIOUS, known.PARTICIPANT], seconds)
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


def solve_outline(
    rules: TheoryRules, facts: Iterable[Function], shown: Collection[Signature], seconds: float
) -> Answer:
    every = [rule for file in rules.outline for rule in file.rules]
    fixed = [*(node for file in rules.outline for node in file.constants), *show(shown)]
    text, suspects, place = as_text(facts), Suspects(every), Place(rules.outline[0].name)

    def solve(without: Collection[Rule] = ()) -> Answer | None:
        statements = [*fixed, *(rule.node for rule in every if rule not in without)]
        return Solver(statements, text, "the outline", place, seconds, blame=suspects.blame_in_a_step).best()

    if answer := solve():
        return answer
    culprit = suspects.culprit(solve)
    hint = "The outline has no candidates to choose among, so it must not rule out or contradict what it derives."
    raise InputError("this rule leaves the outline with no answer", culprit.place if culprit else place, hint)


def lost_look_back(units: Sequence[Unit], rules: TheoryRules) -> Iterator[Notice]:
    """Warns if no utterance looks back, though the text runs on."""
    runs_on = any(not (one.embedded or other.line.starts_segment) for one, other in pairwise(units))
    if runs_on and not any(unit.previous for unit in units) and known.PREVIOUS not in rules.program.derives:
        hint = "Restore the rules for previous/2. `centering why FILE 'previous(_, 2)'` shows where they stop."
        yield Notice("no utterance looks back to another, so none has a Cb", Place(rules.outline[0].name), hint)


def _the_one(earlier: list[Term], unit: Unit, rules: TheoryRules) -> int | None:
    match earlier:
        case []:
            return None
        case [int(before)] if 0 < before < unit.number:
            return before
    message = f"{unit} looks back to {' and '.join(map(str, earlier))}"
    raise InputError(message, Place(rules.outline[0].name), "An utterance can look back to one earlier utterance.")


def outline_facts(units: Sequence[Unit], text: Text) -> Iterator[Function]:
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
        if any(span.tags.clause == "speech" for span in line.spans):
            yield known.QUOTES(number)
        for mention in sentence.mentions:
            if mention.entity is None or is_of_any_person(mention, text.lexicon):
                continue
            entity = quote(mention.entity)
            if mention.participant or not _DEICTIC_TAGS.isdisjoint(mention.tags.own):
                yield known.DEICTIC(number, entity, "quoted" if is_quoted(line, mention.index) else "direct")
            elif mention.negative:
                yield known.DENIED(number, entity)
            else:
                yield known.SPOKEN_OF(number, entity)
            if mention.nameless:
                yield known.NAMELESS(number, entity)
