"""A rule is either refused, or means the same step by step as in a whole program."""

import pytest
from generators import random_discourse
from plain_clingo import atoms, best_model

from centering_asp import InputError, analyze, export, load_theory, parse

# Each has the rule to be refused on its last line.
NOT_LOCAL = [
    "violation(U, x) :- cb(U, E), cb(U-2, E).",
    "violation(U, x) :- cb(U, E), cb(U+1, E).",
    "violation(U, x) :- cp(U, E), cb(_, E).",
    "violation(U, x) :- cp(U, E), cb(V, E), V < U.",
    "violation(U, x) :- cp(U, E), cb(V, E), V = U - 2.",
    "violation(U, x) :- cp(U, E), cb(1, E).",
    "violation(U, x) :- cp(U, E), cb(U-2..U-1, E).",
    "violation(U, x) :- previous(B, U), previous(A, B), cb(A, _).",
    "violation(B, x) :- previous(B, U), cb(U, _).",
    "violation(U, x) :- utterance(U), not utterance(U+1).",
    "violation(U, x) :- cb(U, E), #count { V : cb(V, E) } > 2.",
    "violation(U, x) :- cb(U, E), cf(V, E, _) : utterance(V).",
    "violation(U, x) :- mention(U, M), refers(M, E), refers(N, E), form(N, name).",
    "violation(U, x) :- cp(U, E), refers(m(U-2, 1), E).",
    "violation(U, x) :- utterance(U), ordinal(2).",
    "led(E, U) :- cp(U, E).\nviolation(U, x) :- cp(U, E), led(E, U-2).",
    "gap(U, U-2) :- utterance(U).\nviolation(U, x) :- gap(U, V), cb(V, _).",
    "seen(E) :- cb(U, E).",
    "seen(E) :- cb(_, E).",
    "shifted :- transition(_, rough_shift).",
    "priority(x, 600) :- cb(_, e1).",
    "{ strict }.",
    "1 { hero(e1); hero(e2) } 1.",
    "strict :- not lax.  lax :- not strict.",
    "shifts(U, N) :- shifts(U-1, N), utterance(U).\nshifts(0, 0).",
    ":- not cb(_, e1).",
    "previous(A, U) :- previous(B, U), previous(A, B), not cb(B, _).",
    "previous(U - 2, U) :- utterance(U).",
    ":- cb(1, E), cb(3, E).",
    ":- #count { U : transition(U, retain) } > 1.",
]
LOCAL = [
    "violation(U, x) :- cb(U, E), cb(V, E), V = U - 1.",
    "violation(U + 1, x) :- cp(U, E), cp(U + 1, E).",
    "violation(U + 1, x) :- cb(U, _).",
    "violation(3, x) :- cp(2, E), cp(3, E).",
    "violation(U, x) :- cp(U, E), refers(m(U-1, 1), E).",
    "violation(U, x) :- previous(B, U), not previous(_, B), cb(U, _).",
    "violation(U, x) :- previous(B, U), #count { E : cf(B, E, _), cf(U, E, _) } > 1.",
    "violation(U, x) :- previous(B, U), cf(U, E, _) : cp(B, E).",
    "led(E, U) :- cp(U, E).  violation(U, x) :- cp(U, E), led(E, U-1).",
    "-calm(U) :- cb(U, _).  violation(U, x) :- -calm(U-1), -calm(U).",
    "odd(1; 3; 5).  violation(U, x) :- odd(U), not cb(U, e1).",
    "hero(e1).  extra(E) :- hero(F), E = e2, not hero(E).  violation(U, x) :- cf(U, E, _), extra(E).",
    "named(M) :- form(M, name).  violation(U, x) :- mention(U-1, M), named(M), refers(M, E), cp(U, E).",
    "n(1, 0).  n(U, N+1) :- n(U-1, N), cb(U, _).  n(U, N) :- n(U-1, N), not cb(U, _).  violation(U, x) :- n(U, 2).",
    ":- transition(_, retain).",
    "previous(U - 1, U) :- utterance(U), U > 1.",
    ":- cb(U, E), cb(U + 1, E), open(m(U + 1, 1)), refers(m(U + 1, 1), E).",
]
DISCOURSES = [parse(random_discourse(seed, entities=3, kinds=["fem", ""], most_open=2))[0] for seed in (1, 2)]


@pytest.mark.parametrize("rules", NOT_LOCAL)
def test_a_rule_that_is_not_local_is_refused_with_its_place(rules, tmp_path):
    (path := tmp_path / "mine.lp").write_text(rules)
    with pytest.raises(InputError, match="utterance") as caught:
        load_theory(rules=[path])
    place = caught.value.place
    assert (place.file, place.line) == (str(path), rules.count("\n") + 1)
    assert str(caught.value).startswith(f"{path}:{place.line}:{place.column}: error")


def test_the_refusal_points_at_the_atom(tmp_path):
    (path := tmp_path / "mine.lp").write_text(NOT_LOCAL[0])
    with pytest.raises(InputError, match="further back") as caught:
        load_theory(rules=[path])
    assert NOT_LOCAL[0][caught.value.place.column - 1 :] == "cb(U-2, E)."


@pytest.mark.parametrize("rules", LOCAL)
def test_a_local_rule_means_the_same_in_the_export(rules, tmp_path):
    (path := tmp_path / "mine.lp").write_text(rules)
    theory = load_theory(rules=[path])
    for discourse in DISCOURSES:
        try:
            stepwise = atoms(analyze(discourse, theory).utterances)
        except InputError:
            stepwise = None
        assert stepwise == best_model(export(discourse, theory))
