% Weighted factors, learned from a corpus: each pronoun takes the antecedent for which most speaks.
% Strube and Hahn (1999, section 6) set such models against centering. Here its notions are factors among others.

#include "core/centering.lp".
#include "search/cf-first.lp".
#include "filters/excuses.lp".

% What speaks for or against an antecedent ...
#include "factors/distance.lp".
#include "factors/nearness.lp".
#include "factors/antecedent.lp".
#include "factors/history.lp".
#include "factors/features.lp".
#include "factors/syntax.lp".
#include "factors/centers.lp".

% ... and how much, as `centering fit` found it.
#include "factors/weights.lp".

% Every pronoun gets a referent if it can. The weights choose it, and on a draw the search does.
#include "preferences/resolve-all.lp".
#include "preferences/weighing.lp".
#include "preferences/search-order.lp".

% The weights may prefer anything that the search finds, so all of it is listed among the candidates.
lists_all_it_finds.
