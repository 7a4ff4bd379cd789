"""Checks on variables: one that nothing gives a value, that lacks its capital, or that stands in the wrong place."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product

from ..asp.diagnostics import safety_error, safety_report
from ..asp.patterns import ANONYMOUS, constants, is_variable, parse
from ..asp.rule import TOP_LEVEL, Atom, Rule
from ..asp.terms import Function, Signature
from ..errors import Notice
from ..theory import predicates as known
from .registry import Severity, check
from .subjects import Rules, WholeTheory

_TIMED = known.positions("UMX")
_NUMBERED = {known.POSITION: 1, known.DEPTH: 1, known.CF: 2, known.BRIDGE: 2}
_NO_ONES_NAME = ("e", "entity")


def needs_a_capital(word: str) -> str:
    return f"A variable needs a capital: write {word[0].upper()}{word[1:]}."


@check("unsafe", Rules, Severity.ERROR)
def unsafe_variables(rules: Rules) -> Iterator[Notice]:
    if report := safety_report(node for file in rules.files for node in file.nodes):
        for file in rules.files:
            if own := safety_report(file.nodes):
                error = safety_error(own, file.name, file.lines)
                yield Notice(error.message, error.place, error.hint)
                return
        yield Notice(f"the rule files do not fit together: {report.split('error: ')[-1].splitlines()[0]}")


@check("no-capital", WholeTheory, Severity.MISLEADS)
def small_variables(theory: WholeTheory) -> Iterator[Notice]:
    """ASP takes them for constants. This finds the first in each of the user's rules."""
    if not theory.own:
        return
    # These may be helpers, whose arguments are whatever the user likes.
    helpers = {found for _, rule in theory.own for found in rule.derives if found not in known.PUBLIC}
    tables = helpers & {found for _, rule in theory.own if rule.is_fact for found in rule.derives}
    clocks = theory.clocks(tables)
    clocks |= {signature: at for signature, at in _TIMED.items() if signature in known.PUBLIC}
    for file, rule in theory.own:
        atoms = [head for head in rule.heads if head.signature not in helpers]
        atoms += [atom for atom in rule.body if atom.signature not in tables]
        slips = (*_misplaced(atoms, clocks), *_letters_for_entities(rule))
        for atom, word, problem in islice((slip for slip in slips if slip[1] not in theory.constants), 1):
            yield Notice(problem, file.place_of(atom.node, word), needs_a_capital(word))


def _misplaced(atoms: Sequence[Atom], clocks: Mapping[Signature, tuple[int, ...]]) -> Iterator[tuple[Atom, str, str]]:
    """No utterance, mention or number is a constant."""
    for atom in atoms:
        wanted = dict.fromkeys(clocks.get(atom.signature, ()), "an utterance or a mention")
        if atom.signature in _NUMBERED:
            wanted[_NUMBERED[atom.signature]] = "a number"
        for index, kind in wanted.items():
            # A tuple is a key, such as (Reflexive, unbound), and may hold anything.
            for word in () if _is_tuple(term := atom.arguments[index]) else sorted(constants(term)):
                if word[0].islower():
                    yield atom, word, f"{word} has no capital, so it is a constant, but {kind} belongs here"


def _is_tuple(text: str) -> bool:
    return isinstance(term := parse(text), Function) and not term.name


def _letters_for_entities(rule: Rule) -> Iterator[tuple[Atom, str, str]]:
    """An entity can be called x, so a letter is suspect only if it seems to join two atoms."""
    uses = Counter(argument for atom in (*rule.heads, *rule.body) for argument in atom.arguments)
    for atom in rule.body:
        if atom.signature in known.WITH_AN_ENTITY:
            word = atom.arguments[1]
            if word in _NO_ONES_NAME or (len(word) == 1 and word.islower() and uses[word] > 1):
                yield atom, word, f"{word} has no capital, so it matches only an entity that is called {word}"


@check("swapped-arguments", Rules)
def swapped_arguments(rules: Rules) -> Iterator[Notice]:
    """They show as one variable for an utterance and for a mention. This finds the first in each rule."""
    hint = "Check the order of the arguments. The utterance comes first, as in mention(U, M)."
    # What the user derives can have any arguments.
    fixed = (known.PUBLIC & known.TABLE.keys()).difference(*(rule.derives for _, rule in rules.own))
    for file, rule in rules.own:
        atoms = [atom for atom in rule.body if atom.signature in fixed]
        for (name, one), (same, other) in product(_variables_for(atoms, "U"), _variables_for(atoms, "M")):
            if name == same and (_binds_for(one, other) or _binds_for(other, one)):
                message = f"{name} is an utterance in {one}, but a mention or a clause in {other}"
                yield Notice(message, file.place_of(one.node, name), hint)
                break


@check("swapped-factor", WholeTheory, Severity.MISLEADS)
def misplaced_in_factors(theory: WholeTheory) -> Iterator[Notice]:
    hint = "The form is factor(Mention, Entity, Name). refers(M, E) gives a mention's entity."
    for file, rule, head in theory.own_heads(known.FACTOR) if theory.is_ours(known.FACTOR) else ():
        mention, entity, _ = head.arguments
        utterances, mentions = (dict(_variables_for(rule.body, kind)) for kind in "UM")
        for name, wanted, others in ((entity, "entity", utterances | mentions), (mention, "mention", utterances)):
            if name in others:
                message = f"the {wanted} belongs here, but {name} is something else in {others[name]}"
                yield Notice(message, file.place_of(head.node, name), hint)
                break


def _variables_for(atoms: Sequence[Atom], kind: str) -> Iterator[tuple[str, Atom]]:
    """Those that stand for an utterance, U, or for a mention or a clause, M."""
    for atom in (atom for atom in atoms if atom.signature in known.TABLE):
        for letter, argument in zip(known.TABLE[atom.signature].shape, atom.arguments, strict=True):
            if letter == kind and is_variable(argument) and argument != ANONYMOUS:
                yield argument, atom


def _binds_for(one: Atom, other: Atom) -> bool:
    return one.positive and one.scope in (TOP_LEVEL, other.scope)
