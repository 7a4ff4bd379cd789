"""Says the same as some rules in fewer words, since clingo takes time to prepare each rule and each condition.

A condition `not p(X)` is dropped if nothing gives p. That may leave a *synonym*: a predicate whose one rule only
repeats another atom, as in pronoun(M) :- form(M, pron). Its readers then read that atom, and the rule goes.
So does a rule that turns out to ask for an atom and for its absence, with whatever rests on it.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from clingo.ast import AST, ASTType

from .patterns import ANONYMOUS, is_variable, name_and_arguments, statement
from .rule import CONSTANT, TOP_LEVEL, Rule
from .terms import Function, Signature, Term


class _Synonym(NamedTuple):
    head: Function
    meaning: Function

    def apply(self, atom: Function) -> Function:
        values = dict(zip(self.head.arguments, atom.arguments, strict=True))
        return Function(self.meaning.name, tuple(values.get(term, term) for term in self.meaning.arguments))


def shortened(rules: Sequence[Rule], given: Collection[Signature], kept: Collection[Signature]) -> list[AST]:
    """Facts may have only the `given` predicates. The `kept` ones hold in the result just as they do in the rules."""
    derivations = Counter(signature for rule in rules for signature in rule.derives)
    absent = frozenset[Signature]().union(*map(_denied, rules)).difference(derivations, given)
    fixed = {*given, *kept}.union(*map(_read_inside, rules))
    synonyms, left = dict[Signature, _Synonym](), []
    for rule in rules:
        synonym = _as_synonym(rule, absent & rule.reads) if len(rule.requires) == 1 else None
        if synonym and derivations[signature := synonym.head.signature] == 1 and signature not in fixed:
            synonyms[signature] = synonym
        else:
            left.append(rule)
    changed = absent.union(synonyms)
    if void := {rule for rule in left if not changed.isdisjoint(rule.requires) and _is_void(rule, synonyms)}:
        return shortened(_applicable([rule for rule in rules if rule not in void], given), given, kept)
    return [rule.node if changed.isdisjoint(rule.reads) else _shortened(rule, absent, synonyms) for rule in left]


def _meaning(atom: Function, synonyms: Mapping[Signature, _Synonym]) -> Function:
    while atom.signature in synonyms:
        atom = synonyms[atom.signature].apply(atom)
    return atom


def _is_void(rule: Rule, synonyms: Mapping[Signature, _Synonym]) -> bool:
    """An interval or a _ may have one value where it holds, and another where it does not."""
    atoms = ((sign, atom) for sign, atom in _conditions(rule) if atom and all(map(_is_one_value, atom.arguments)))
    conditions = {(sign, _meaning(atom, synonyms)) for sign, atom in atoms}
    return any(("not ", atom) in conditions for sign, atom in conditions if not sign)


def _is_one_value(term: Term) -> bool:
    return term != ANONYMOUS and (is_variable(term) or bool(CONSTANT.fullmatch(str(term))))


def _applicable(rules: Sequence[Rule], given: Collection[Signature]) -> Sequence[Rule]:
    possible = set(given).union(*(rule.derives for rule in rules))
    left = [rule for rule in rules if rule.requires <= possible]
    return rules if len(left) == len(rules) else _applicable(left, given)


def _shortened(rule: Rule, absent: frozenset[Signature], synonyms: Mapping[Signature, _Synonym]) -> AST:
    conditions: list[str | int] = []
    for number, (sign, atom) in enumerate(_conditions(rule)):
        if atom is None:
            conditions.append(number)
        elif not _is_vacuous(sign, atom, absent):
            meaning = _meaning(atom, synonyms)
            conditions.append(number if meaning is atom else f"{sign}{meaning}")
    return _with_conditions(rule, tuple(conditions))


@lru_cache(maxsize=4096)
def _with_conditions(rule: Rule, conditions: tuple[str | int, ...]) -> AST:
    """Each is the number of one that the rule has, or the text of a new one."""
    old = rule.node.body
    return rule.node.update(body=[old[c] if isinstance(c, int) else statement(f":- {c}.").body[0] for c in conditions])


@lru_cache(maxsize=4096)
def _as_synonym(rule: Rule, absent: frozenset[Signature]) -> _Synonym | None:
    if rule.chooses or len(rule.heads) != 1 or rule.node.ast_type != ASTType.Rule:
        return None
    match [(sign, atom) for sign, atom in _conditions(rule) if not (atom and _is_vacuous(sign, atom, absent))]:
        case [("", Function() as meaning)]:
            head = Function(rule.heads[0].signature[0], rule.heads[0].arguments)
            # The two have the same variables, each once, and the meaning has nothing else but constants.
            variables = [str(term) for term in meaning.arguments if not CONSTANT.fullmatch(str(term))]
            plain = all(map(is_variable, variables)) and len(set(variables)) == len(variables)
            if plain and sorted(variables) == sorted(rule.heads[0].arguments):
                return _Synonym(head, meaning)
    return None


def _is_vacuous(sign: str, atom: Function, absent: frozenset[Signature]) -> bool:
    """Arithmetic must stay: where it is undefined, it keeps the rule from applying."""
    if sign != "not " or atom.signature not in absent:
        return False
    return all(is_variable(term) or CONSTANT.fullmatch(str(term)) for term in atom.arguments)


@lru_cache(maxsize=4096)
def _conditions(rule: Rule) -> list[tuple[str, Function | None]]:
    """Each with the `not`s before it. A comparison or an aggregate is None."""
    atoms = {str(atom) for atom in rule.body if atom.scope == TOP_LEVEL}
    found = []
    for text in map(str, rule.node.body):
        bare = text.removeprefix("not ").removeprefix("not ")
        found.append((text.removesuffix(bare), Function(*name_and_arguments(bare)) if bare in atoms else None))
    return found


@lru_cache(maxsize=4096)
def _denied(rule: Rule) -> frozenset[Signature]:
    return rule.reads - rule.requires


@lru_cache(maxsize=4096)
def _read_inside(rule: Rule) -> frozenset[Signature]:
    """What is read anywhere but in a plain condition: in an aggregate, say, or under `not` in the head."""
    has_plain_head = rule.heads or rule.minimises
    return frozenset(atom.signature for atom in rule.body if atom.scope != TOP_LEVEL or not has_plain_head)
