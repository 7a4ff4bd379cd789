"""A search that needs many conflicts is started again with a timer, and must give the same answer."""

import clingo

from centering_asp.asp.rule_file import parse_statements
from centering_asp.asp.solver import Solver

# Eight pigeons, seven holes. That one must stay outside takes thousands of conflicts to prove.
PIGEONS = """
{ in(P, 1..7) } 1 :- P = 1..8.  :- in(P, H), in(Q, H), P < Q.
out(P) :- P = 1..8, not in(P, _).  #show out/1.
#minimize { 1@2, P : out(P); P@1, P : out(P) }.
"""


def test_a_long_search_gives_the_optimum():
    best = Solver(parse_statements(PIGEONS, "pigeons"), "", "the pigeons", seconds=60).best()
    assert (best["out", 1], best.cost, best.proven) == ([(1,)], {2: 1, 1: 1}, True)


def test_a_search_that_runs_out_of_time_settles_and_can_go_on(monkeypatch):
    # A browser has no threads.
    solve = clingo.Control.solve
    monkeypatch.setattr(clingo.Control, "solve", lambda *given, **more: solve(*given, async_=False, **more))
    crowd = PIGEONS.replace("1..7", "1..14").replace("1..8", "1..15")
    solver = Solver(parse_statements(crowd, "pigeons"), "", "the pigeons", strategy=[])
    solver.allow(0.05)
    assert [solver.best(settle=True).proven for _ in range(2)] == [False, False]
    assert solver.any_answer([], optimising=False)["out", 1]
