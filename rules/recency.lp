% A baseline: each pronoun takes the most recent mention that passes the filters.

#include "core/centering.lp".
#include "search/most-recent.lp".
#include "preferences/search-order.lp".
