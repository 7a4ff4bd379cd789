% Brennan, Friedman and Pollard (1987), Figure 7 to the letter: propose every Cb with every Cf, filter, rank.
% Such a pair is an anchor. In bfp.lp the Cb follows from the Cf, and the previous Cf is searched first.

#include "core/foundation.lp".

% Stage 1. Construct. (a, b) Order the referring expressions by grammatical relation.
#include "realization/direct.lp".   setting(realization, direct).
#include "ranking/grammatical.lp".  setting(ranking, grammatical).

% (c) Expand each pronoun to the entities that agree with it. Each way to choose among them gives a Cf.
#include "anchors/expansion.lp".
#include "core/forward-centers.lp".

% (d, e) Pair each Cf with each possible Cb.
#include "anchors/proposed-cb.lp".

% Stage 2. Filter: (a) by contra-indices, (b) by Constraint 3, (c) by Rule 1.
#include "filters/contra-index.lp".
#include "anchors/constraint3.lp".
#include "rule1/any-pronoun.lp".  setting(rule1, any_pronoun).

% Stage 3. (a) Classify each anchor by its transition, and (b) rank them.
#include "transitions/table.lp".  setting(transitions, bfp).
#include "rule2/transitions.lp".  setting(rule2, transitions).

% The paper's anchors resolve every pronoun. One is left unresolved only if nothing agrees with it and passes (a).
#include "preferences/resolve-all.lp".
