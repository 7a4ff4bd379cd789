"""Every theory, and every value of every setting, on generated discourses."""

from functools import cache
from unittest import mock

import pytest
from generators import random_discourse
from plain_clingo import atoms, best_model

import centering_asp as centering
from centering_asp import limits
from centering_asp.solve import program
from centering_asp.solve.stepwise import stepwise_readings
from centering_asp.solve.task import prepare
from centering_asp.theory.encoders import theories_without_encoder
from centering_asp.theory.predicates import DERIVED_BY

THEORIES = theories_without_encoder()
BFP = centering.load_theory("bfp")
VALUES = [(name, value) for name, values in BFP.options.items() for value in values if value != BFP.settings[name]]

# Each value under bfp, and each theory under the values that change most of what it sees.
VARIANTS = [
    *((theory, ()) for theory in THEORIES),
    *(("bfp", (pair,)) for pair in VALUES if pair[0] != "bridging"),
    ("bfp", (("realization", "indirect"), ("bridging", "antecedent-first"))),
    *((theory, (("realization", "indirect"), ("unit", "clause"), ("transitions", "poesio"))) for theory in THEORIES),
]


def spell(variant):
    return " ".join([variant[0], *map("=".join, variant[1])])


def cases(variants, quick):
    """All but the first few are slow."""
    return [pytest.param(v, id=spell(v), marks=[pytest.mark.slow] * (n >= quick)) for n, v in enumerate(variants)]


@cache
def load(variant):
    return centering.load_theory(variant[0], settings=dict(variant[1]))


def discourse(seed):
    return centering.parse(random_discourse(seed, utterances=4, most_open=2))[0]


def seeds(variant, count):
    return range(100 * VARIANTS.index(variant), 100 * VARIANTS.index(variant) + count)


def assert_plain_clingo_agrees(text, theory, search="incremental"):
    utterances = centering.analyze(text, theory, search=search).utterances
    assert best_model(centering.export(text, theory, search=search)) == atoms(utterances)


@pytest.mark.parametrize("variant", cases(VARIANTS, len(VARIANTS) - len(THEORIES)))
def test_plain_clingo_finds_the_same_reading(variant):
    for seed in seeds(variant, 2):
        assert_plain_clingo_agrees(discourse(seed), load(variant))
    assert_plain_clingo_agrees(discourse(seed), load(variant), "global")


@pytest.mark.parametrize("variant", cases(VARIANTS, len(THEORIES)))
def test_renumbering_the_utterances_changes_no_atom(variant):
    task = prepare(discourse(seeds(variant, 1)[0]), load(variant), {}, seconds=10)

    def everything_derived():
        path = next(stepwise_readings(task, task.program.derives | {DERIVED_BY}))
        return [set(choice.answer.only(choice.answer.atoms)) for choice in path]

    assert task.program.utterance_numbers
    with mock.patch.object(program, "FEWEST_RENUMBERED", 0):
        renumbered = everything_derived()
    assert everything_derived() == renumbered


@pytest.mark.parametrize("variant", cases(VARIANTS, len(THEORIES)))
@mock.patch.object(limits, "GRAPH_EDGES", 30)  # test_graph.py has the larger graphs
def test_the_commands_agree(variant):
    theory, text = load(variant), discourse(seeds(variant, 1)[0])
    comparison = centering.compare(text, [theory, BFP])
    utterances = comparison.columns[0].analysis.utterances
    assert {row.label for row in comparison.rows} == {u.line for u in utterances}

    first = centering.readings(text, theory, limit=2, preferred_only=False).readings[0]
    assert first.preferred
    assert atoms(first.utterances) == atoms(utterances)

    answers = centering.query(text, "cp(U, E)", theory, limit=1).answers
    assert [tuple(value for _, value in answer.bindings) for answer in answers if answer.readings] == [
        (number, u.cp) for number, u in enumerate(utterances, 1) if u.cp
    ]

    busiest = max(utterances, key=lambda u: len(u.referents))
    explanation = centering.explain(text, busiest.label, theory, limit=5)
    assert explanation.utterance.referents == busiest.referents
    assert {"cf", "cb"} <= {reason.topic for reason in explanation.reasons}
    for rival in explanation.utterance.candidates[1:]:
        assert rival.reasons
        assert not any("{}" in reason.text or "costs " in reason.text for reason in rival.reasons)


@pytest.mark.slow
@pytest.mark.parametrize(("turn", "name"), list(enumerate(THEORIES)))
def test_a_mix_of_settings_is_answered_or_refused_at_load(turn, name):
    """Over the theories, every value of every setting takes a turn."""
    for shift in range(2):
        settings = {
            setting: list(values)[(turn + shift * (nth + 1)) % len(values)]
            for nth, (setting, values) in enumerate(BFP.options.items())
        }
        while True:
            try:
                theory = centering.load_theory(name, settings=settings)
                break
            except centering.InputError as error:
                assert "make no sense together" in error.message
                del settings[
                    next(setting for setting in ("bridging", "rule2", "rule1", "ranking") if setting in settings)
                ]
        assert_plain_clingo_agrees(discourse(10_000 + 2 * turn + shift), theory)
