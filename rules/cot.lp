% Centering in Optimality Theory (Beaver 2004): six ranked constraints in place of filters and rules.

#include "core/centering.lp".
#include "constraints/beaver.lp".

% The search supplies the candidates and breaks ties. It is no constraint.
#include "search/cf-first.lp".
