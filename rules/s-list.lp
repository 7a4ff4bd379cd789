% Strube (1998): one salience list, ordered by information status and updated word by word.

#include "core/centering.lp".
#include "search/salience-list.lp".
#include "preferences/search-order.lp".

setting(ranking, functional_extended).
