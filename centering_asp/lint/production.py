"""Checks on a theory of production: its factors, their weights, and what it can see."""

from collections.abc import Iterator

from ..asp.terms import Signature, spell
from ..errors import Notice, suggest
from ..theory import predicates as known
from .registry import check
from .subjects import WholeTheory

# Each has a mention first, and says something of its form.
_HIDDEN: set[Signature] = {known.FORM, known.WORD, known.MARKS, known.TAG, known.TAGGED, known.OPEN, ("pronoun", 1)}


@check("hidden-form", WholeTheory)
def looks_at_the_hidden_form(theory: WholeTheory) -> Iterator[Notice]:
    for file, rule in theory.own:
        hidden = {atom.arguments[1] for atom in rule.body if atom.signature == known.TO_WORD} - {"_"}
        for atom in rule.body:
            if atom.signature in _HIDDEN and atom.arguments[0] in hidden:
                message = f"{atom} never holds here: a mention's form, features and tags are hidden while it is chosen"
                hint = "referent_is(M, Feature, Value) has what earlier mentions say of its entity."
                yield Notice(message, file.place_of(atom.node), hint)


@check("form-not-weighed", WholeTheory)
def unread_factors(theory: WholeTheory) -> Iterator[Notice]:
    """Until a theory of production is chosen, `fit` may yet choose the learned one."""
    if known.PRODUCTION not in theory.assembly.chosen:
        return
    unread = (one for one in (known.FORM_FACTOR, known.FORM_WEIGHT) if one not in theory.used)
    for _, rule, head in [found for one in unread for found in theory.own_heads(one)][:1]:
        message = f"this theory of production does not read {spell(head.signature)}, so it has no effect"
        yield Notice(message, rule.place, "Use --set production=learned.")


@check("unknown-form-factor", WholeTheory)
def weights_for_no_factor(theory: WholeTheory) -> Iterator[Notice]:
    names = [head.arguments[1] for head in theory.heads(known.FORM_FACTOR)]
    for file, _, head in theory.own_heads(known.FORM_WEIGHT) if known.FORM_WEIGHT in theory.used else ():
        if not theory.may_be_among(name := head.arguments[0], names):
            hint = suggest(name, names, "rules/production/weights.lp shows how the names are spelt.")
            yield Notice(f"no factor is called {name}", file.place_of(head.node, name), hint)
