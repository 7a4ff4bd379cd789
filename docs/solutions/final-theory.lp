% Exercise 5. Word order, no Rule 1, and parallelism for every pronoun but the subject.
#include "bfp.lp".

setting(rule1, off).

option(ranking, word_order).
setting(ranking, word_order).
salience(M, N) :- setting(ranking, word_order), position(M, N).

had_role(U, E, Role) :- previous(Before, U), mention(Before, M), refers(M, E), role(M, Role).

% Subjects are left to Rule 2.
cost(U, parallelism, 1, M) :-
    mention(U, M), open(M), refers(M, E), role(M, Role), Role != subj, not had_role(U, E, Role).
priority(parallelism, 150).

message(U, parallelism, ("gives {} a new role", E)) :- cost(U, parallelism, _, M), mention(U, M), refers(M, E).
