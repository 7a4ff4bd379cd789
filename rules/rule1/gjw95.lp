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
