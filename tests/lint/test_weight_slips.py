"""Factors and weights that would count for nothing."""

import pytest

import centering_asp as ca

LIKED = "factor(M, E, liked) :- open(M), finds(M, E, _, _). "


@pytest.mark.parametrize(
    ("theory", "rules", "message", "hint"),
    [
        ("weighted", LIKED + "weight(likes, 3).", "no factor is called likes", "'liked'"),
        ("weighted", "weight(role(object), 3).", "no factor is called role(object)", "'role(obj)'"),
        ("lappin-leass", "weight(subjet, 0).", "no factor is called subjet", "'subject'"),
        ("lappin-leass", LIKED + "weight(liked, 3).", "does not read factor/3", "weighing.lp"),
        ("bfp", "weight(was_cb, 3).", "does not read weight/2", "--theory weighted"),
        ("weighted", "factor(M, A, near) :- open(M), contains(A, M).", "the entity belongs here", "refers(M, E)"),
        ("weighted", "factor(U, E, top) :- cp(U, E).", "the mention belongs here", "factor(Mention"),
    ],
)
def test_a_slip_gets_one_warning(write, theory, rules, message, hint):
    (warning,) = ca.load_theory(theory, rules=[write("own.lp", rules)]).warnings
    assert message in warning.message
    assert hint in warning.hint


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("weight(was_cb, 2.5).", "ASP has no number 2.5"),
        ("weight(was_cb, +25).", "ASP has no number \\+25"),
        ('weight(was_cb, "2.5").', "not a whole number"),
        ("weight(25, was_cb).", "not a whole number"),
        ("factor(E, M, kept) :- open(M), mention(U, M), cb(U, E).", "the entity belongs here"),
    ],
)
def test_a_mistake_is_refused_by_its_cause(write, rules, message):
    with pytest.raises(ca.InputError, match=message):
        ca.load_theory("weighted", rules=[write("own.lp", rules)])


@pytest.mark.parametrize(
    ("theory", "rules"),
    [
        ("weighted", "#const much = 9. weight(form(zero), much). weight(type(city, pl), 4). " + LIKED),
        ("bfp", "weight(subj, heavy). violation(U, light) :- mention(U, M), role(M, R), not weight(R, heavy)."),
    ],
)
def test_sound_rules_get_no_warning_about_weights(write, theory, rules):
    warnings = ca.load_theory(theory, rules=[write("own.lp", rules)]).warnings
    assert not warnings


@pytest.mark.parametrize(
    ("rules", "messages"),
    [
        (LIKED + "weight(liked, 1/2).", ["1/2 counts as 0"]),
        (LIKED + "#const whole = 7. weight(liked, N) :- N = 10 * (whole / 2).", ["7/2 counts as 3"]),
        ("#const level = 301/2. priority(own, level). cost(U, own, 1, x) :- cb(U, _).", ["301/2 counts as 150"]),
        (LIKED + "weight(liked, 10/2). half(M, N / 2) :- position(M, N). #show half/2.", []),
    ],
)
def test_a_fraction_gets_a_warning(write, rules, messages):
    warnings = ca.load_theory("weighted", rules=[write("own.lp", rules)]).warnings
    assert [warning.message for warning in warnings] == messages
