"""No reading has both p and -p, whoever derives p."""

import pytest
from plain_clingo import atoms, best_model

import centering_asp as ca
from centering_asp.files import EXAMPLES

(BAKERY,) = ca.read(EXAMPLES / "bakery.ctr")
INES = "mention(U, M), open(M), refers(M, ines)"


@pytest.mark.parametrize(
    "rules",
    [f"-f(U) :- {INES}.  f(U) :- utterance(U).", f"-pronoun(M) :- {INES}.", f'-word(M, "she") :- {INES}, U = 4.'],
    ids=["own", "bundled", "input"],
)
def test_a_step_agrees_with_the_export(write, rules):
    theory = ca.load_theory(rules=[write("my.lp", rules)])
    utterances = ca.analyze(BAKERY, theory).utterances
    assert not theory.warnings
    assert utterances[3].referents[0] == "nora"
    assert atoms(utterances) == best_model(ca.export(BAKERY, theory))
