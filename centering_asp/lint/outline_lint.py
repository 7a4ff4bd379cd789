"""Rules in outline/ that take it for a part of the theory. It is a program apart, which runs first."""

from collections.abc import Iterator, Sequence

from ..asp.rule_file import RuleFile, own_rules
from ..asp.terms import spell
from ..errors import Notice
from ..theory.predicates import PARTICIPANT, PREVIOUS, PUBLIC, TABLE
from .rules import known_predicates, lint


def lint_outline(outline: Sequence[RuleFile], theory: Sequence[RuleFile]) -> list[Notice]:
    """Where the general lint has a warning at the same place, the one from here says more."""
    notices = {notice.place: notice for notice in (*_out_of_reach(outline, theory), *_idle_shows(outline))}
    return [*notices.values(), *(notice for notice in lint(outline) if notice.place not in notices)]


def _out_of_reach(outline: Sequence[RuleFile], theory: Sequence[RuleFile]) -> Iterator[Notice]:
    known = known_predicates(outline)
    read = {PREVIOUS, PARTICIPANT}.union(*(rule.reads for file in outline for rule in file.rules))
    inputs = ", ".join(spell(signature) for file in outline for signature in file.declarations)
    for file, rule in own_rules(outline):
        for atom in rule.body:
            if atom.signature not in known and atom.signature in known_predicates(theory) | TABLE.keys():
                message = f"the outline cannot see {spell(atom.signature)}, so it is never true here"
                yield Notice(message, file.place_of(atom.node), f"It runs before the theory, and sees only {inputs}.")
        for atom in rule.heads:
            if atom.signature in PUBLIC - read:
                hint = f"The outline hands on only {spell(PREVIOUS)} and {spell(PARTICIPANT)}. Move this to the theory."
                yield Notice(f"the theory never sees this {spell(atom.signature)}", file.place_of(atom.node), hint)


def _idle_shows(outline: Sequence[RuleFile]) -> Iterator[Notice]:
    for _, place in (show for file in outline for show in file.shows):
        yield Notice("#show has no effect in the outline", place, "`centering why` answers for the outline's atoms.")
