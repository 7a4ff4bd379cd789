% The Cf and the Cp (Grosz, Joshi and Weinstein 1995).
% realization/ derives occurs(Utterance, Entity, Key) from the keys of ranking/. Smaller keys rank higher.

% The forward-looking centers, Cf, list each realized entity once, at its best mention.
outranked(Utterance, Entity, Key) :-
    occurs(Utterance, Entity, Key), occurs(Utterance, Entity, Better), Better < Key.
best(Utterance, Entity, Key) :- occurs(Utterance, Entity, Key), not outranked(Utterance, Entity, Key).

listed(Utterance, Key) :- best(Utterance, Entity, Key).
ranked(Utterance, Key, Rank) :-
    listed(Utterance, Key), Rank - 1 = #count { Other : listed(Utterance, Other), Other < Key }.

cf(Utterance, Entity, Rank) :- best(Utterance, Entity, Key), ranked(Utterance, Key, Rank).

% The preferred center, Cp, is the first of them.
cp(Utterance, Entity) :- cf(Utterance, Entity, 1).

% A mention tagged of:? finds its antecedent among them.
#include "../realization/functional-anaphors.lp".
