"""Adds the rules of production to a theory whose settings or rules need them."""

from dataclasses import replace

from ..asp.rule import Rule
from ..asp.terms import Signature
from ..files import RULES
from ..theory import predicates as known
from ..theory.assembly import Assembly
from ..theory.library import bundled_modules, parse_bundled
from ..theory.settings import Options, declared_options, normalise

_FILE, _ADVICE = "production/forms.lp", "production/quiet.lp"
_SETTINGS = (known.PRODUCTION, "advice")
_CHOOSING = (known.SETTING, known.OPTION, known.OPTION_WITH_FILE)


def with_rules_of_production(assembly: Assembly) -> Assembly:
    """They come before the added files, which may then override their facts."""
    request, rules = assembly.request, [rule for file in assembly.written for rule in file.rules if rule.own]
    if any(file.original == _FILE for file in assembly.written):
        return assembly
    named = {*map(normalise, request.settings), *(name for rule in rules for name in _settings_in(rule))}
    # A theory of the user's may have a setting called advice, and mean something else by it.
    if known.PRODUCTION not in named:
        named -= declared_options(assembly.written).keys()
    if named.isdisjoint(_SETTINGS) and not any(map(_is_about_forms, rules)):
        return assembly
    return Assembly(replace(request, rules=(RULES / _FILE, *request.rules)), assembly.rule_set.files)


def offered_options(assembly: Assembly) -> Options:
    """The theory's settings, and then those that would add the rules of production to it."""
    own, theirs = declared_options(assembly.written), declared_options(map(parse_bundled, (_FILE, _ADVICE)))
    productions = theirs[known.PRODUCTION] | own.get(known.PRODUCTION, {})
    return own | {name: own.get(name, values) for name, values in theirs.items()} | {known.PRODUCTION: productions}


def is_of_production(signature: Signature) -> bool:
    """Whether only the rules of production have a predicate."""
    folders = {str(file.original).partition("/")[0] for file in bundled_modules() if signature in file.predicates}
    return folders == {known.PRODUCTION}


def _settings_in(rule: Rule) -> list[str]:
    return [head.arguments[0] for head in rule.heads if head.signature in _CHOOSING]


def _is_about_forms(rule: Rule) -> bool:
    derived = {known.FOR_PRONOUN, known.AGAINST_PRONOUN, known.FORM_FACTOR, known.FORM_WEIGHT, known.ADVICE}
    return known.TO_WORD in rule.reads or not derived.isdisjoint(rule.derives)
