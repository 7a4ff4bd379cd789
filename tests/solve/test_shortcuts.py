"""What is left out of a step, or solved in one go, changes no answer."""

from unittest import mock

import pytest
from generators import random_discourse

import centering_asp as ca
from centering_asp.solve import runs, stepwise
from centering_asp.solve.context import Context, Stage
from centering_asp.solve.slices import Slicer
from centering_asp.solve.step import CENTERS
from centering_asp.solve.task import prepare, with_answers
from centering_asp.theory.encoders import theories_without_encoder

PLAIN = """\
[Ida]{subj fem} met [Tom]{obj masc}.
[Tom]{subj} gave [Ida]{obj2} [a jug]{obj neut}.
[The jug]{subj} leaked.
[Ida]{subj} thanked [Tom]{obj}.
[She]{subj} left.
"""


def task_for(text, theory="bfp", rules=()):
    return prepare(ca.parse(text)[0], ca.load_theory(theory, rules=rules), {}, seconds=10)


def atoms(task):
    return [set(c.answer.only(c.answer.atoms)) for c in next(stepwise.stepwise_readings(task, CENTERS))]


def assert_runs_change_nothing(task):
    with mock.patch.object(stepwise, "solve_run", return_value=[]):
        one_by_one = atoms(task)
    assert atoms(task) == one_by_one


def test_a_run_ends_before_an_open_mention():
    assert len(runs.solve_run(Context(task_for(PLAIN)))) == 4


@pytest.mark.parametrize("theory", theories_without_encoder())
def test_a_run_gives_what_its_steps_would(theory):
    texts = [PLAIN, random_discourse(1, utterances=6, most_open=0), random_discourse(2, utterances=4, most_open=1)]
    loaded = ca.load_theory(theory)
    for text in texts:
        assert_runs_change_nothing(prepare(ca.parse(text)[0], loaded, {}, seconds=10))


@pytest.mark.parametrize(
    ("rules", "length"),
    [
        ("former(U, E) :- previous(B, U), cp(B, E), not cp(U, E). #show former/2.", 4),
        ("third(U) :- utterance(U), U \\ 3 = 0. #show third/1.", 4),
        ("odd(U) :- utterance(U), not odd(U - 1). #show odd/1.", 0),
        ("remember(U, E, led) :- cp(U, E). again(U) :- cp(U, E), recalled(U, E, led). #show again/1.", 0),
        ("{ aside(U) } :- utterance(U). #show aside/1.", 0),
    ],
)
def test_own_rules_join_a_run_unless_they_choose_recall_or_loop(rules, length, tmp_path):
    (file := tmp_path / "mine.lp").write_text(rules, encoding="utf-8")
    task = task_for(PLAIN * 5, rules=[file])
    assert len(runs.solve_run(Context(task))) == length
    assert_runs_change_nothing(task)


@pytest.mark.parametrize(("pronoun", "grounded"), [("[She]{subj}", False), ("[They]{subj}", True)])
def test_a_rule_is_grounded_only_if_one_mention_meets_its_conditions(pronoun, grounded):
    task = task_for(f"{pronoun} fed [the cats]{{obj pl}}.")
    context = Context(task)
    rules = task.program.slicer.for_facts(context.step().facts, context.shown).rules
    assert any(("wants_a_group", 2) in rule.derives for rule in rules) == grounded


@pytest.mark.parametrize("theory", theories_without_encoder())
def test_assumed_pronouns_leave_nothing_to_choose_and_the_same_centers(theory):
    text = PLAIN.replace("[She]{subj}", "[She]{subj ?ida}") + "[He]{subj ?tom} called [her]{obj ?ida}.\n"

    def centers():
        path = next(stepwise.stepwise_readings(with_answers(task_for(text, theory)), CENTERS))
        return [set(choice.answer.only(CENTERS)) for choice in path]

    with mock.patch.object(Slicer, "_unassumed", return_value=()):
        with_the_choice = centers()
    assert centers() == with_the_choice


@pytest.mark.parametrize(
    ("assume", "alone"), [({}, False), ({"6.He": "tom"}, False), ({"6.He": "tom", "6.it": None}, True)]
)
def test_one_pronoun_that_is_not_assumed_keeps_the_choice(assume, alone):
    task = prepare(ca.parse(PLAIN + "[He]{subj} took [it]{obj}.")[0], ca.load_theory(), assume, seconds=10)
    assert next(stepwise.stepwise_readings(task, CENTERS))[-1].alone == alone


@pytest.mark.parametrize("production", ["cb", "mccoy-strube", "henschel", "hearer", "learned"])
def test_rounds_that_are_solved_apart_in_one_program_give_what_each_would(production):
    (discourse,) = ca.parse(PLAIN * 2 + random_discourse(3, utterances=12, most_open=1))
    theory = ca.load_theory(settings={"production": production, "advice": "all"})
    with mock.patch.object(runs, "_shared_out", wraps=runs._shared_out) as shared_out:
        together = ca.forms(discourse, theory)
    assert any(max(call.args[1]) > len(discourse.lines) for call in shared_out.call_args_list)
    with mock.patch.object(runs, "_as_one", return_value=None):
        assert ca.forms(discourse, theory) == together


def test_steps_do_not_grow_with_the_ties_before_them():
    scene = "[Ida]{{subj fem}} put [jug{0}]{{obj neut}} by [pot{0}]{{obl neut}}.\n"
    scene += "[She]{{subj}} dried [it]{{obj}}.\n[It]{{subj}} shone.\n"
    set_up, sizes = Stage.set_up, {}

    def measured(stage, unit, *arguments):
        step = set_up(stage, unit, *arguments)
        sizes[unit.number] = max(len(step.facts), sizes.get(unit.number, 0))
        return step

    with mock.patch.object(Stage, "set_up", measured):
        assert ca.readings(ca.parse("".join(map(scene.format, range(10))))[0], limit=1).count == 2**10
    assert sizes[29] == sizes[17]
