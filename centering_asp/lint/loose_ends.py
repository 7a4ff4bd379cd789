"""Names that tie two rules together, where only one of the two has the name."""

from collections.abc import Iterable, Iterator, Sequence

from ..asp.patterns import is_variable, may_equal, parse
from ..asp.rule import TOP_LEVEL, Rule
from ..asp.rule_file import RuleFile, own_rules
from ..asp.terms import Signature
from ..errors import Notice, suggest
from ..solve.reach import DECLARED
from ..theory import predicates as known
from ..theory.library import bundled_modules

# For each predicate, the argument that holds the name.
_Slots = dict[Signature, int]
_COUNTED: _Slots = {known.COST: 1, known.VIOLATION: 1, known.VIOLATION_AT: 1}


def loose_ends(files: Sequence[RuleFile]) -> Iterator[Notice]:
    # An @entity line writes to the memory too.
    properties = [f"{DECLARED}(_)", "is(_,_)"]
    yield from _unwritten(files, known.RECALLED, {known.REMEMBER: 2, known.RECALLED: 2}, properties, "remembers")
    yield from _unwritten(files, known.SHELVED, {known.SHELVE: 1, known.SHELVED: 1}, [DECLARED], "fills the shelf")
    yield from _idle_priorities(files)


def _unwritten(
    files: Sequence[RuleFile], memory: Signature, writing: _Slots, given: list[str], verb: str
) -> Iterator[Notice]:
    for file, rule in own_rules(files):
        for atom in rule.body:
            if atom.signature == memory:
                name, written = atom.arguments[writing[memory]], [*given, *_names(_rules(files), writing)]
                if not _is_among(name, written, files):
                    hint = suggest(name, written, "Check its spelling in the rule that should write it.")
                    yield Notice(f"no rule {verb} {name}", file.place_of(atom.node, name), hint)


def _idle_priorities(files: Sequence[RuleFile]) -> Iterator[Notice]:
    for file, rule in own_rules(files):
        for name in _names([rule], {known.PRIORITY: 0}):
            counted = _counted(files)
            # A file that serves several settings may rank what only some of them have.
            if not _is_among(name, counted, files) and name not in _counted(bundled_modules()):
                hint = suggest(name, counted, "docs/rules.md lists the bundled names.")
                message = f"no cost or violation is called {name}, so this priority has no effect"
                yield Notice(message, file.place_of(rule.node, name), hint)


def _counted(files: Sequence[RuleFile]) -> list[str]:
    """The names of costs and violations, each variable followed back to the rules that fill it."""
    slots, names = list(_COUNTED.items()), []
    for signature, index in slots:  # it grows
        for rule in _rules(files):
            for name in _names([rule], {signature: index}):
                if not (source := _source(name, rule)):
                    names.append(name)
                elif source not in slots:
                    slots.append(source)
    return names


def _source(term: str, rule: Rule) -> tuple[Signature, int] | None:
    """The argument of a derived predicate from which a variable takes its values."""
    for atom in rule.body if is_variable(term) else ():
        given = atom.signature in known.TABLE and known.TABLE[atom.signature].given
        if atom.positive and atom.scope == TOP_LEVEL and term in atom.arguments and not given:
            return atom.signature, atom.arguments.index(term)
    return None


def _is_among(name: str, others: Iterable[str], files: Sequence[RuleFile]) -> bool:
    values = {node.name: str(node.value) for file in files for node in file.constants}
    return any(may_equal(parse(values.get(name, name)), parse(values.get(other, other))) for other in others)


def _names(rules: Iterable[Rule], slots: _Slots) -> list[str]:
    return [head.arguments[slots[head.signature]] for rule in rules for head in rule.heads if head.signature in slots]


def _rules(files: Sequence[RuleFile]) -> Iterator[Rule]:
    return (rule for file in files for rule in file.rules)
