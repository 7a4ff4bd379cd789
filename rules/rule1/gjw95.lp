% Rule 1 (Grosz, Joshi and Weinstein 1995).

#include "violable.lp".

% If anything from the previous Cf is a pronoun here, the Cb must be a pronoun too.
violation(Utterance, rule1) :-
    shared(Utterance, Entity, Rank), pronominalized(Utterance, Entity),
    cb(Utterance, Center), not pronominalized(Utterance, Center).

% In words.
message(Utterance, rule1, ("{} is a pronoun, but the Cb, {}, is not", Entity, Center)) :-
    shared(Utterance, Entity, Rank), pronominalized(Utterance, Entity),
    cb(Utterance, Center), not pronominalized(Utterance, Center).

% For `centering stats`: where the rule applies at all.
at_stake(Utterance, rule1) :- shared(Utterance, Entity, _), pronominalized(Utterance, Entity).
