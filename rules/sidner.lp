% Sidner (1981): a pronoun in agent position tries the actor focus first, and any other the discourse focus.

#include "core/centering.lp".
#include "focus/pi-rules.lp".
#include "focus/closure.lp".
#include "focus/ambiguity.lp".
#include "preferences/search-order.lp".

% The Cf gives the potential foci their order: by thematic role, with themes first and agents last (section 4).
setting(ranking, thematic).
theta_rank(experiencer, 40; agent, 70).

#show actor_focus/2.
#show discourse_focus/2.
#show ambiguous_with/2.
