"""Rules that are said in fewer words have the same answers."""

import pytest

from centering_asp.asp.dependencies import show
from centering_asp.asp.patterns import statement
from centering_asp.asp.rule import added_rule
from centering_asp.asp.shortening import shortened
from centering_asp.asp.solver import Solver

FACTS, GIVEN, OUT = "f(1,a). f(2,b). f(x,x). g(2).", [("f", 2), ("g", 1)], ("out", 1)


def answers(statements):
    found = Solver([*statements, *show([OUT]), statement("#minimize { 0@0 }.")], FACTS, "the rules").ranked(99)
    return sorted(sorted(map(str, answer[OUT])) for answer in found)


@pytest.mark.parametrize(
    ("program", "rules_left"),
    [
        ("p(X) :- f(X,a) | out(X) :- f(X,_), not p(X)", 1),
        ("p(Y,X) :- f(X,Y), not never(X,_) | q(X,Y) :- p(X,Y) | out(X) :- q(X,_), not not q(X,2)", 1),
        ("p(X) :- g(X) | { out(X) } :- p(X+1)", 1),
        ("p(X) :- f(X,X) | out(1) :- p(_)", 2),
        ("p(X) :- f(X,Y) | out(X) :- f(X,_), not p(X)", 2),
        ("p(X) :- g(X) | p(X) :- f(X,a) | out(X) :- p(X)", 3),
        ("p(X) :- g(X) | out(N) :- N = #count { X : p(X) }", 2),
        ("p(X) :- g(X) | { out(1..2) } | not p(X) :- out(X)", 3),
        ("g(X) :- f(X,a) | out(X) :- g(X)", 2),
        ("out(X) :- f(X,_), not never(X+1)", 1),
    ],
)
def test_the_answers_stay(program, rules_left):
    rules = [added_rule(f"{text}.") for text in program.split(" | ")]
    short = shortened(rules, GIVEN, kept=[OUT])
    assert len(short) == rules_left
    assert answers(short) == answers([rule.node for rule in rules])
