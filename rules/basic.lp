% Strube and Hahn (1999), Table 3: each pronoun, from the left, takes the first element of the Cf that fits.

#include "core/centering.lp".
#include "search/cf-first.lp".
#include "preferences/search-order.lp".

setting(ranking, grammatical).
