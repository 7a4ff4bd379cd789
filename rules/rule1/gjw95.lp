% Rule 1 (Grosz, Joshi and Weinstein 1995).

#include "violable.lp".

% An utterance that uses a pronoun for some member of the previous Cf has to use one for its Cb.
violation(Utterance, rule1) :-
    shared(Utterance, Entity, Rank), pronominalized(Utterance, Entity),
    cb(Utterance, Center), not pronominalized(Utterance, Center).

% In words.
message(Utterance, rule1, ("{} is a pronoun, but the Cb, {}, is not", Entity, Center)) :-
    shared(Utterance, Entity, Rank), pronominalized(Utterance, Entity),
    cb(Utterance, Center), not pronominalized(Utterance, Center).

% For `centering stats`: where the rule applies at all.
at_stake(Utterance, rule1) :- shared(Utterance, Entity, _), pronominalized(Utterance, Entity).
