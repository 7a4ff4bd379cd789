% The search of Strube and Hahn (1999, section 5.1): the previous Cf, the utterance so far, then older Cfs.
% Declared entities and cataphora come last.

#include "previous-cf.lp".
#include "same-utterance.lp".
#include "split-antecedents.lp".
#include "older.lp".

source_order(previous_cf, 1; to_the_left, 2; speech, 3; older, 4; declared, 5; to_the_right, 6).
