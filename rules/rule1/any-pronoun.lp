% Rule 1 as Brennan, Friedman and Pollard (1987) filter by it, in step 2c. This is stricter than the rule that
% they state: a pronoun counts even if its entity is not in the previous Cf.

#include "violable.lp".

% If any entity is a pronoun, one such entity must be the Cb. So an utterance with a pronoun must have a Cb.
cb_is_pronoun(Utterance) :- cb(Utterance, Center), pronominalized(Utterance, Center).
violation(Utterance, rule1) :-
    previous(Before, Utterance), pronominalized(Utterance, Entity), not cb_is_pronoun(Utterance).

% In words.
message(Utterance, rule1, ("there is a pronoun, but none for the Cb, {}", Center)) :-
    violation(Utterance, rule1), cb(Utterance, Center).
message(Utterance, rule1, "there is a pronoun, but no Cb") :- violation(Utterance, rule1), not cb(Utterance, _).

% For `centering stats`: where the rule applies at all.
at_stake(Utterance, rule1) :- previous(Before, Utterance), pronominalized(Utterance, Entity).
