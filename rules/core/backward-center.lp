% The backward-looking center, Cb, is the highest element of the previous Cf that is realized here
% (Grosz, Joshi and Weinstein 1995).

realized_in(Utterance, Entity) :- occurs(Utterance, Entity, Key).

shared(Utterance, Entity, Rank) :-
    previous(Before, Utterance), cf(Before, Entity, Rank), realized_in(Utterance, Entity).
passed_over(Utterance, Entity) :- shared(Utterance, Entity, Rank), shared(Utterance, Other, Higher), Higher < Rank.
cb(Utterance, Entity) :- shared(Utterance, Entity, Rank), not passed_over(Utterance, Entity).

% In words.
message(Utterance, cb, ("{} is the highest element of the previous Cf that is realized here", Entity)) :-
    cb(Utterance, Entity), shared(Utterance, Entity, _).
message(Utterance, cb, "no element of the previous Cf is realized here") :-
    previous(_, Utterance), not cb(Utterance, _).
message(Utterance, cb, "a segment's first utterance has no previous Cf") :-
    utterance(Utterance), not previous(_, Utterance), not cb(Utterance, _).
