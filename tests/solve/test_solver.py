"""A search that needs many conflicts is started again in the background, and must give the same answer."""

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
