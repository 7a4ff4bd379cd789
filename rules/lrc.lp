% Left-right centering (Tetreault 2001): search the utterance so far before the previous Cf.

#include "core/centering.lp".
#include "search/left-right.lp".
#include "preferences/search-order.lp".

setting(ranking, possessor_first).
