% RAFT/RAPR (Suri and McCoy 1994): a subject pronoun tries the subject focus first, and any other the current focus.

#include "core/centering.lp".
#include "focus/rapr.lp".
#include "preferences/search-order.lp".

% The Cf gives the potential foci their order: the objects, then the rest from left to right (section 2.1).
role_rank((obl; adj; poss), 4).

#show subject_focus/2.
#show current_focus/2.
