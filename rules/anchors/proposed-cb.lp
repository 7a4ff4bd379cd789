% Brennan, Friedman and Pollard (1987), steps 1d and 1e: the Cb is proposed, whatever the Cf is.

% The possible Cbs are the entities of the previous Cf, and NIL. To choose none of them is to propose NIL.
{ cb(Utterance, Entity) : cf(Before, Entity, Rank) } 1 :- previous(Before, Utterance).

% Figure 7 does not say how a segment starts. In the paper's examples the first Cb is the subject, which is the Cp.
cb(Utterance, Entity) :- cp(Utterance, Entity), not previous(_, Utterance).

% In words.
message(Utterance, cb, "a segment's first utterance takes its Cp, if it has one") :-
    utterance(Utterance), not previous(_, Utterance).
