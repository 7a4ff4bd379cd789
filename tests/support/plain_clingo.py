"""Solves an exported program with nothing but clingo, and puts an analysis in the same shape."""

import re

import clingo

# A split antecedent is group(ann,bo) to clingo, and ann+bo or bo+ann in an analysis.
PAIR = re.compile(r"group\((\w+),(\w+)\)|(\w+)\+(\w+)")


def with_pairs_alike(found):
    return {PAIR.sub(lambda names: "+".join(sorted(filter(None, names.groups()))), atom) for atom in found}


def best_model(program):
    """The shown atoms of the best answer, or None if there is none."""
    control = clingo.Control(["--opt-strategy=usc,oll,stratify", "--models=0", "--warn=none"])
    control.add(program)
    control.ground([("base", [])])
    models = []
    control.solve(on_model=lambda model: models.append(model.symbols(shown=True)))
    return with_pairs_alike(map(str, models[-1])) if models else None


def atoms(utterances):
    """The atoms that `best_model` gives for the same reading, if every name is a plain constant."""
    found = set()
    for u, utterance in enumerate(utterances, 1):
        found |= {f"{name}({u},{entity})" for name in ("cb", "cp") if (entity := getattr(utterance, name))}
        found |= {f"cf({u},{entity},{rank})" for rank, entity in enumerate(utterance.cf, 1)}
        found |= {f"refers(m({u},{n}),{m.entity})" for n, m in enumerate(utterance.mentions, 1) if m.entity}
        found |= {f"violation({u},{name.replace('-', '_')})" for name in utterance.violations}
        found |= set(utterance.shown)
        if utterance.transition:
            found.add(f"transition({u},{utterance.transition.replace('-', '_')})")
    return with_pairs_alike(found)
