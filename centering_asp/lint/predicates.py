"""Checks on the names of predicates: those that nothing derives, that nothing reads, or that are taken."""

import difflib
from collections.abc import Iterable, Iterator, Sequence

from ..asp.rule import Atom, Rule
from ..asp.rule_file import RuleFile
from ..asp.terms import Signature, spell
from ..errors import Notice, Place
from ..theory import predicates as known
from ..theory.library import SOLVING, bundled_modules, is_module, parse_bundled
from ..theory.own_names import as_written
from .registry import Severity, check
from .subjects import Outline, Rules, WholeTheory, known_predicates

TAKEN_NAME = "taken-name"
_READ_BY_PYTHON = {signature for signature, entry in known.TABLE.items() if not entry.given}
_HANDED_ON = {known.PREVIOUS, known.PARTICIPANT}
# A rule can add to this input to good effect, as in marks(M, gender, fem) :- word(M, "the queen").
_OPEN_INPUT = {known.MARKS, known.TAGGED, known.TAG, known.BRIDGE, known.PREDICATIVE, known.PREVIOUS, known.RECALLED}
_RESTORE = "The program knows it by that name. Restore the name."


def did_you_mean(signature: Signature, choices: Iterable[Signature], cutoff: float = 0.6) -> str:
    """The same letters in another order count as near, however short the name."""
    others = sorted(set(choices) - {signature}, key=lambda other: (abs(other[1] - signature[1]), other))
    nearest = [name for name, _ in others if len(name) > 3 and sorted(name) == sorted(signature[0])]
    nearest = nearest or difflib.get_close_matches(signature[0], [name for name, _ in others], 1, cutoff)
    return next((f"Did you mean {spell(other)}?" for other in others if other[0] in nearest), "")


@check("underived", Rules, Severity.SPOILS)
def underived_conditions(rules: Rules) -> Iterator[Notice]:
    elsewhere = known_predicates(rules.theory) | known.TABLE.keys() if isinstance(rules, Outline) else set()
    for file, rule in rules.own:
        for atom in (atom for atom in rule.body if atom.signature not in rules.known):
            if atom.signature in elsewhere:
                inputs = ", ".join(spell(signature) for one in rules.files for signature in one.declarations)
                message = f"the outline cannot see {spell(atom.signature)}, so it is never true here"
                hint = f"It runs before the theory, and sees only {inputs}."
            else:
                message = f"nothing derives {spell(atom.signature)}, so it is never true"
                hint = did_you_mean(atom.signature, rules.known) or "docs/rules.md lists the predicates."
            yield Notice(message, file.place_of(atom.node), hint)


@check("misspelt-head", Rules, Severity.SPOILS)
def misspelt_heads(rules: Rules) -> Iterator[Notice]:
    """A helper that nothing reads may be there for a query, so only one that seems meant for another is marked."""
    wanted = (_READ_BY_PYTHON | _HANDED_ON).union(*(rule.reads for rule in rules.every))
    wanted = wanted.union(*(rule.derives for rule in rules.every if not rule.own))
    # -p rules out p, though no rule reads it.
    in_use = wanted | rules.used | {(f"-{name}", arity) for name, arity in rules.known}
    for file, rule in rules.own:
        for head in (head for head in rule.heads if head.signature not in in_use and not _is_marked(head)):
            if hint := _meant_in_edit(head, rule, file) or did_you_mean(head.signature, wanted, 0.8):
                message = f"nothing reads {spell(head.signature)}, so this rule has no effect"
                yield Notice(message, file.place_of(head.node), hint)


def _meant_in_edit(head: Atom, rule: Rule, file: RuleFile) -> str:
    """In an edited file, the head may be that of a rule which the original has and the file lacks."""
    kept = {one.text for one in file.rules}
    gone = [one for one in parse_bundled(file.original).rules if one.text not in kept] if file.original else []
    twins = [one for one in gone if one.text.partition("(")[2] == rule.text.partition("(")[2]]
    meant = set[Signature]().union(*(one.derives for one in twins or gone))
    return "" if head.signature in meant else did_you_mean(head.signature, meant, 0 if twins else 0.6)


def _is_marked(head: Atom) -> bool:
    return as_written(head.signature[0]) != head.signature[0]


@check("unused-namesake", WholeTheory)
def unused_namesakes(theory: WholeTheory) -> Iterator[Notice]:
    """A helper with an internal name that its own file never uses was probably meant to add to ours."""
    unused = {head.signature: (file, head) for file, rule in reversed(theory.own) for head in rule.heads}
    for signature, (file, head) in unused.items():
        if _is_marked(head) and signature not in theory.used:
            ours = as_written(signature[0]), signature[1]
            where = _where(ours, [*theory.files, *theory.assembly.bookkeeping]) or _where(ours, bundled_modules())
            message = f"nothing reads this file's {spell(ours)}: it is apart from the program's of that name{where}"
            hint = "Only documented predicates can be added to. To change another, use `centering rules edit`."
            yield Notice(message, file.place_of(head.node), hint)


@check(TAKEN_NAME, WholeTheory, Severity.MISLEADS)
def taken_names(theory: WholeTheory) -> Iterator[Notice]:
    """The bundled modules share one namespace, and so do their edits. Any file can add to the input."""
    together, seen = [*theory.files, *theory.assembly.bookkeeping], set[Signature]()
    for file, rule in theory.own:
        for head in (head for head in rule.heads if head.signature not in seen):
            if owner := _owner(head.signature, file, together):
                seen.add(head.signature)
                message = f"{spell(head.signature)} is {owner}, and this rule adds to it"
                yield Notice(message, file.place_of(head.node), f"Rename your predicate, as in my_{head.signature[0]}.")


def _owner(signature: Signature, file: RuleFile, files: Sequence[RuleFile]) -> str | None:
    """Whose name it is, if not this file's."""
    if signature in _OPEN_INPUT or signature in _by_right(file):
        return None
    homes = [other for other in files if signature in other.predicates and signature in _by_right(other)]
    if signature in known.TABLE and known.TABLE[signature].given:
        return f"input that the program writes{_where(signature, homes)}"
    if homes and is_module(file.original) and signature not in known.PUBLIC:
        return f"a predicate of the bundled rules{_where(signature, homes)}"
    return None


def _by_right(file: RuleFile) -> frozenset[Signature]:
    """What a bundled file derives or declares, however it is edited."""
    return parse_bundled(file.original).predicates if file.original else frozenset()


def _where(signature: Signature, files: Sequence[RuleFile]) -> str:
    places = [rule.place for file in files for rule in file.rules if signature in rule.derives and not rule.own]
    places += [file.declarations[signature] for file in files if signature in file.declarations]
    return f" ({Place(places[0].file, places[0].line)})" if places else ""


@check("lost-essential", WholeTheory, Severity.ERROR)
def lost_essentials(theory: WholeTheory) -> Iterator[Notice]:
    """Without these the table would be wrong."""
    # The bookkeeping derives a referent only where one is assumed.
    files = [file for file in theory.files if not (file.original or "").startswith(SOLVING)]
    yield from _lost(files, [known.REFERS, known.CF, *([known.REPORTED] if theory.heads(known.TRANSITION) else [])])


@check("lost-output", WholeTheory)
def lost_outputs(theory: WholeTheory) -> Iterator[Notice]:
    """A theory may do without the rest of what Python reads, but is told what it lacks."""
    yield from _lost(theory.files, [signature for signature, entry in known.TABLE.items() if entry.lost])


def _lost(files: Sequence[RuleFile], wanted: Iterable[Signature]) -> Iterator[Notice]:
    derived = set[Signature]().union(*(rule.derives for file in files for rule in file.rules))
    for signature in (signature for signature in wanted if signature not in derived):
        homes = [file for file in reversed(files) if signature in _by_right(file)]
        home = max(homes, key=lambda file: (file.original or "").startswith("core/"), default=None)
        message = f"nothing derives {spell(signature)}, so this theory is without {known.TABLE[signature].lost}"
        yield Notice(message, Place(home.name) if home else None, _RESTORE)


@check("renamed-input", WholeTheory)
def renamed_inputs(theory: WholeTheory) -> Iterator[Notice]:
    for file in theory.files:
        if file.original == "core/input.lp" and file.defined - known.TABLE.keys():
            for signature in sorted(_by_right(file) - theory.known):
                message = f"the discourse comes as {spell(signature)}, which this file does not declare"
                yield Notice(message, Place(file.name), _RESTORE)


@check("idle-show", Rules)
def idle_shows(rules: Rules) -> Iterator[Notice]:
    for signature, place in (show for file in rules.files for show in file.shows):
        if isinstance(rules, Outline):
            yield Notice("#show has no effect in the outline", place, "`centering why` answers for its atoms.")
        elif signature is None:
            yield Notice("only a predicate can be shown", place, "Derive the term in a rule, and #show name/n.")
        elif signature not in rules.known:
            hint = did_you_mean(signature, rules.known) or "Derive it in a rule, or remove this line."
            yield Notice(f"nothing derives {spell(signature)}, so there is nothing to show", place, hint)
        elif isinstance(rules, WholeTheory) and rules.heads(signature) and signature not in rules.clocks(()):
            hint = "Give it the utterance as its first argument, or ask for it with `centering query`."
            yield Notice("this is about no utterance, so it is not shown", place, hint)


@check("lost-in-outline", Outline)
def heads_for_the_theory(outline: Outline) -> Iterator[Notice]:
    hint = f"The outline hands on only {' and '.join(map(spell, sorted(_HANDED_ON, reverse=True)))}."
    for file, rule in outline.own:
        for head in rule.heads:
            if head.signature in known.PUBLIC - outline.used - _HANDED_ON:
                message = f"the theory never sees this {spell(head.signature)}"
                yield Notice(message, file.place_of(head.node), f"{hint} Move this to the theory.")
