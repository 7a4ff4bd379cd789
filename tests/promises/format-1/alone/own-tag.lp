% tag/3 meant nothing to format 1, so a file could have its own.
tag(tess, part, guest; mira, part, host).
violation(U, guest_first) :- cp(U, E), tag(E, part, guest), mention(U, M), open(M), role(M, subj), refers(M, E).
