% Rule 1 after Gordon, Grosz and Gilliom (1993, cited from Poesio and others 2004).

#include "violable.lp".

% The Cb must always be a pronoun.
violation(Utterance, rule1) :- cb(Utterance, Center), not pronominalized(Utterance, Center).

% In words.
message(Utterance, rule1, ("the Cb, {}, is not a pronoun", Center)) :-
    violation(Utterance, rule1), cb(Utterance, Center).

% For `centering stats`: where the rule applies at all.
at_stake(Utterance, rule1) :- cb(Utterance, _).
