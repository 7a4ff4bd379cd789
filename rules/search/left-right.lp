% The search of left-right centering (Tetreault 2001): the utterance so far, and only then the earlier Cfs.

#include "previous-cf.lp".
#include "same-utterance.lp".
#include "split-antecedents.lp".
#include "older.lp".

source_order(to_the_left, 1; previous_cf, 2; speech, 3; older, 4; declared, 5; to_the_right, 6).

% A reflexive searches from right to left.
looks_backwards(Mention) :- open(Mention), form(Mention, refl).
