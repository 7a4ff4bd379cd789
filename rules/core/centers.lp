% The centers (Grosz, Joshi and Weinstein 1995).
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

% The backward-looking center, Cb, is the highest element of the previous Cf that is realized here.
shared(Utterance, Entity, Rank) :-
    previous(Before, Utterance), cf(Before, Entity, Rank), occurs(Utterance, Entity, Key).

passed_over(Utterance, Rank) :- shared(Utterance, Entity, Rank), shared(Utterance, Other, Higher), Higher < Rank.
cb(Utterance, Entity) :- shared(Utterance, Entity, Rank), not passed_over(Utterance, Rank).

% In words.
message(Utterance, cb, ("{} is the highest element of the previous Cf that is realized here", Entity)) :-
    cb(Utterance, Entity), shared(Utterance, Entity, _).
message(Utterance, cb, "no element of the previous Cf is realized here") :-
    previous(_, Utterance), not cb(Utterance, _).
message(Utterance, cb, "a segment's first utterance has no previous Cf") :-
    utterance(Utterance), not previous(_, Utterance), not cb(Utterance, _).
