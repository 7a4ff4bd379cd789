% Brennan, Friedman and Pollard (1987): construct the candidates, filter them, rank them by transition.
% A file that stands beside a setting is loaded only while the setting has that value.

#include "core/foundation.lp".

% Stage 1. Construct. Look for each pronoun's antecedents, first in the previous Cf ...
#include "search/cf-first.lp".

% ... and make a candidate of every way to choose among them.
#include "core/candidates.lp".

% Each candidate has a Cf, ranked by grammatical role, and from that a Cp and a Cb.
#include "realization/direct.lp".   setting(realization, direct).
#include "ranking/grammatical.lp".  setting(ranking, grammatical).
#include "core/centers.lp".

% Stage 2. Filter. A pronoun must agree with its referent, and differ from the mentions that syntax sets apart.
#include "filters/agreement.lp".
#include "filters/contra-index.lp".

% Rule 1: if anything from the previous Cf is a pronoun, so is the Cb.
#include "rule1/gjw95.lp".  setting(rule1, gjw95).

% Stage 3. Classify each candidate by its transition ...
#include "transitions/table.lp".  setting(transitions, bfp).

% ... and rank them. Rule 2: continue, then retain, then smooth shift, then rough shift.
#include "rule2/transitions.lp".  setting(rule2, transitions).

% The paper takes two things for granted, so they come before both rules. Every pronoun gets a referent if it
% can, and from the previous Cf if it can. That whole list is one step of the search: the rules choose within it.
#include "preferences/resolve-all.lp".
#include "preferences/search-order.lp".
one_step(previous_cf).
