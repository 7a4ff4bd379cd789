% A pronoun prefers an antecedent that had the same role.
priority(parallel, 150).
had_role(U, E, Role) :- previous(Before, U), mention(Before, M), refers(M, E), role(M, Role).
cost(U, parallel, 1, M) :- mention(U, M), open(M), refers(M, E), role(M, Role), not had_role(U, E, Role).

label(parallel, "parallelism").
message(U, parallel, ("gives {} a new role", E)) :- cost(U, parallel, _, M), mention(U, M), refers(M, E).
