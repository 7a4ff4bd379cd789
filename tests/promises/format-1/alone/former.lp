% Prefer an entity that has been the Cb before.
remember(U, E, was_cb) :- cb(U, E).
priority(former_cb, 150).
cost(U, former_cb, 1, M) :- mention(U, M), open(M), refers(M, E), not recalled(U, E, was_cb).
