"""Variables that were written without their capital, which ASP takes for constants."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..asp.patterns import constants, parse
from ..asp.rule import Atom, Rule
from ..asp.rule_file import RuleFile, own_rules
from ..asp.terms import Function
from ..errors import Notice
from ..solve.locality import Clocks, infer_clocks
from ..theory import predicates as known

_TIMED = known.positions("UMX")
_NUMBERED = {known.POSITION: 1, known.DEPTH: 1, known.CF: 2, known.BRIDGE: 2}
_NO_ONES_NAME = ("e", "entity")


def needs_a_capital(word: str) -> str:
    return f"A variable needs a capital: write {word[0].upper()}{word[1:]}."


def small_variables(files: Sequence[RuleFile]) -> dict[Rule, Notice]:
    """The first in each of the user's rules."""
    rules = [rule for file in files for rule in file.rules if not rule.minimises]
    own = own_rules(files)
    if not own:
        return {}
    defined = {node.name for file in files for node in file.constants}
    # These may be helpers, whose arguments are whatever the user likes.
    helpers = {found for _, rule in own for found in rule.derives if found not in known.PUBLIC - known.SINCE_FORMAT_2}
    tables = helpers & {found for _, rule in own if rule.is_fact for found in rule.derives}
    clocks = infer_clocks(rules, tables) | {p: at for p, at in _TIMED.items() if p in known.PUBLIC - helpers}
    notices: dict[Rule, Notice] = {}
    for file, rule in own:
        atoms = [head for head in rule.heads if head.signature not in helpers]
        atoms += [atom for atom in rule.body if atom.signature not in tables]
        for atom, word, problem in (*_misplaced(atoms, clocks), *_letters_for_entities(rule)):
            if word not in defined:
                notices.setdefault(rule, Notice(problem, file.place_of(atom.node, word), needs_a_capital(word)))
    return notices


def _misplaced(atoms: Sequence[Atom], clocks: Clocks) -> Iterator[tuple[Atom, str, str]]:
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
