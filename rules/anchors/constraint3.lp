% Constraint 3 as a filter on a proposed Cb (Brennan, Friedman and Pollard 1987, step 2b).

% Go through the previous Cf, and keep in order the entities that are in the proposed Cf.
in_proposed_cf(Utterance, Entity) :- occurs(Utterance, Entity, Key).
shared(Utterance, Entity, Rank) :-
    previous(Before, Utterance), cf(Before, Entity, Rank), in_proposed_cf(Utterance, Entity).

% The proposed Cb must be the first of them.
kept_later(Utterance, Entity) :- shared(Utterance, Entity, Rank), shared(Utterance, Other, Higher), Higher < Rank.
kept_first(Utterance, Entity) :- shared(Utterance, Entity, Rank), not kept_later(Utterance, Entity).
violation(Utterance, constraint3) :- kept_first(Utterance, Entity), not cb(Utterance, Entity).

% If none is kept, it must be NIL: a Cb that is not in the Cf never passes.
violation(Utterance, constraint3) :-
    previous(Before, Utterance), cb(Utterance, Center), not in_proposed_cf(Utterance, Center).

% Every Cf has a Cb that passes. So where no anchor survives, this filter is not the one to give way.
priority(constraint3, 510).

% In words.
label(constraint3, "Constraint 3").
message(Utterance, constraint3, ("the Cb must be {}, the highest of the previous Cf that is realized here", Entity)) :-
    kept_first(Utterance, Entity).
message(Utterance, constraint3, "the Cb must be NIL, as nothing in the previous Cf is realized here") :-
    previous(_, Utterance), not kept_first(Utterance, _).
message(Utterance, cb, ("{} is the highest element of the previous Cf that is realized here", Entity)) :-
    kept_first(Utterance, Entity), cb(Utterance, Entity).
message(Utterance, cb, "no element of the previous Cf is realized here") :-
    previous(_, Utterance), not kept_first(Utterance, _), not cb(Utterance, _).
