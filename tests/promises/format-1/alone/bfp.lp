% Brennan, Friedman and Pollard (1987): construct the candidates, filter them, rank them by transition.

#include "core/centering.lp".
#include "search/cf-first.lp".
#include "preferences/resolve-all.lp".
#include "preferences/search-order.lp".

setting(ranking, grammatical).
setting(transitions, bfp).
setting(rule1, gjw95).
setting(rule2, transitions).

% The whole previous Cf is one step of the search, so Rule 1 and Rule 2 choose within it.
one_step(previous_cf).
