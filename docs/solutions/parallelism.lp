% Exercise 4. A pronoun prefers a referent that had the same role in the previous utterance.
had_role(U, E, Role) :- previous(Before, U), mention(Before, M), refers(M, E), role(M, Role).

cost(U, parallelism, 1, M) :- mention(U, M), open(M), refers(M, E), role(M, Role), not had_role(U, E, Role).

% Below Rule 1 (200), above Rule 2 (100).
priority(parallelism, 150).

message(U, parallelism, ("gives {} a new role", E)) :- cost(U, parallelism, _, M), mention(U, M), refers(M, E).
