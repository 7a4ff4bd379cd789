% word/2 meant nothing to format 1, so a file could have its own.
word(mira, short; studio, long).
violation(U, wordless) :- mention(U, M), open(M), role(M, subj), refers(M, E), not word(E, _).
violation(U, worded) :- mention(U, M), word(M, _).
